/* The shapes of the painting tools. */
#include "edit/sheet.h"
#include "support/test.h"

enum { SIDE = 12 };

#define SHEET(cells) (&(sheet){{0, 0, SIDE, SIDE}, cells})

static hurtle_vector any_point(uint64_t *seed)
{
    const int32_t column = roll(seed, 0, SIDE - 1);
    return (hurtle_vector){column, roll(seed, 0, SIDE - 1)};
}

TEST(a_line_has_both_ends_and_stays_within_half_a_cell)
{
    uint64_t seed = 1;
    for (int32_t round = 0; round < 2000; round++) {
        uint8_t visits[SIDE * SIDE] = {0};
        const hurtle_vector from = any_point(&seed);
        const hurtle_vector to = any_point(&seed);
        const int32_t across = to.x - from.x;
        const int32_t down = to.y - from.y;
        const int32_t longer = max32(abs32(across), abs32(down));
        sheet_line(SHEET(visits), from, to, 1);
        int32_t total = 0;
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            const int32_t off = (i % SIDE - from.x) * down - (i / SIDE - from.y) * across;
            assert_true(visits[i] == 0 || (visits[i] == 1 && 2 * abs32(off) <= longer));
            total += visits[i];
        }
        assert_int_equal(total, longer + 1);
        assert_true(visits[from.y * SIDE + from.x] && visits[to.y * SIDE + to.x]);
    }
}

TEST(a_rectangle_is_the_edge_of_a_block)
{
    uint64_t seed = 2;
    for (int32_t round = 0; round < 2000; round++) {
        uint8_t visits[SIDE * SIDE] = {0};
        const hurtle_vector a = any_point(&seed);
        const hurtle_vector b = any_point(&seed);
        const bool filled = round & 1;
        (filled ? sheet_block : sheet_rectangle)(SHEET(visits), a, b, 1);
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            const int32_t across = (i % SIDE - a.x) * (b.x - i % SIDE);
            const int32_t down = (i / SIDE - a.y) * (b.y - i / SIDE);
            assert_int_equal(visits[i], across >= 0 && down >= 0 && (filled || across * down == 0));
        }
    }
}

static void spread(const uint8_t *cells, uint8_t kind, int32_t column, int32_t row, uint8_t *seen)
{
    const int32_t i = row * SIDE + column;
    if (column < 0 || column >= SIDE || row < 0 || row >= SIDE || seen[i] || cells[i] != kind)
        return;
    seen[i] = 1;
    for (int32_t step = -1; step <= 1; step += 2) {
        spread(cells, kind, column + step, row, seen);
        spread(cells, kind, column, row + step, seen);
    }
}

TEST(a_fill_matches_a_recursive_one)
{
    uint64_t seed = 3;
    for (int32_t round = 0; round < 2000; round++) {
        uint8_t cells[SIDE * SIDE];
        uint8_t wanted[SIDE * SIDE] = {0};
        for (int32_t i = 0; i < SIDE * SIDE; i++)
            cells[i] = roll(&seed, 0, 2) == 0;
        const hurtle_vector from = any_point(&seed);
        spread(cells, cells[from.y * SIDE + from.x], from.x, from.y, wanted);
        for (int32_t i = 0; i < SIDE * SIDE; i++)
            wanted[i] = wanted[i] ? 2 : cells[i];
        sheet_fill(SHEET(cells), from, from, 2);
        sheet_fill(SHEET(cells), from, (hurtle_vector){SIDE, 0}, 3);
        assert_memory_equal(cells, wanted, sizeof wanted);
    }
}

TESTS(RUN(a_line_has_both_ends_and_stays_within_half_a_cell),
      RUN(a_rectangle_is_the_edge_of_a_block), RUN(a_fill_matches_a_recursive_one))
