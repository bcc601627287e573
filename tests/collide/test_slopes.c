/* Slopes against the rule as it is written, its properties, and faults that other engines shipped.
 */
#include "slope_rule.h"
#include "support/grids.h"
#include "support/test.h"

enum { SIDE = 10, MOVES_PER_GRID = 40, C = HURTLE_CELL };

typedef struct trial {
    uint64_t seed;
    hurtle_grid *grid, *mirror;
    hurtle_move move;
} trial;

#define check_move(condition, m)                                                                 \
    check(condition, "%s: box %d,%d %dx%d by %d,%d, grips %d", #condition, (m).box.x, (m).box.y, \
          (m).box.width, (m).box.height, (m).dx, (m).dy, (m).grips)

static const hurtle_vector inclines[] = {{1, 1}, {2, 1}, {1, 2}, {1, -1}, {2, -1}, {1, -2}};

static void mirror_grid(const hurtle_grid *grid, hurtle_grid *mirror)
{
    const int32_t width = hurtle_grid_width(grid);
    for (int32_t row = 0; row < hurtle_grid_height(grid); row++)
        for (int32_t column = 0; column < width; column++) {
            const int32_t slope = hurtle_grid_slope(grid, column, row);
            hurtle_grid_set_slope(mirror, width - 1 - column, row,
                                  hurtle_grid_get(grid, column, row),
                                  slope < 0 ? slope : slope ^ HURTLE_FLIP_X);
        }
}

/* Loose tiles make every kind of corner, and long ramps make seams, wedges and shafts. */
static void new_grid(trial *t)
{
    grid_scatter(t->grid, t->mirror, &t->seed, roll(&t->seed, 0, 12));
    scatter_slopes(t->grid, t->mirror, &t->seed, roll(&t->seed, 0, 1) ? roll(&t->seed, 1, 30) : 1);
    for (int32_t side = -1; side <= 1; side += 2) {
        const hurtle_vector incline = inclines[roll(&t->seed, 0, 5)];
        const int32_t middle = (5 + side * roll(&t->seed, 1, 4)) * C;
        if (roll(&t->seed, 0, 1))
            fill_ramp(t->grid, incline, middle + 4 * C * incline.y / incline.x, side,
                      roll(&t->seed, 0, 2), roll(&t->seed, 6, 9));
    }
    mirror_grid(t->grid, t->mirror);
}

/* Most moves start where the last one ended, which is often against a face. */
static void for_moves(int32_t count, int32_t reach, void (*property)(trial *))
{
    trial t = {(uint64_t)count + (uint64_t)reach, hurtle_grid_create(SIDE, SIDE),
               hurtle_grid_create(SIDE, SIDE)};
    uint64_t *seed = &t.seed;
    hurtle_move *m = &t.move;
    for (int32_t i = 0; i < sample_size(count); i++) {
        if (i % MOVES_PER_GRID == 0)
            new_grid(&t);
        for (int32_t tries = 0; i % 8 == 0 && tries < (i % 64 ? 20 : 1); tries++) {
            const int32_t size = roll(seed, 0, 1)   ? C
                                 : roll(seed, 0, 9) ? roll(seed, 16, 600)
                                                    : roll(seed, 1, 3);
            const int32_t grain = roll(seed, 0, 1) ? ~0 : ~127;
            *m =
                (hurtle_move){t.grid,
                              {roll(seed, -50, SIDE * C) & grain, roll(seed, -50, SIDE * C) & grain,
                               size, roll(seed, 0, 3) ? size : roll(seed, 1, 400)},
                              roll(seed, -900, 900),
                              roll(seed, -900, 900),
                              HURTLE_SOLID};
            if (!hurtle_box_overlaps(t.grid, m->box, HURTLE_SOLID))
                break;
        }
        hurtle_result end = hurtle_sweep(NULL, m);
        const hurtle_vector along = inclines[roll(seed, 0, 5)];
        const int32_t length = roll(seed, -reach, reach) / 2;
        m->box.x = end.x;
        m->box.y = end.y;
        m->grips = roll(seed, 0, 2) == 0;
        m->dx = roll(seed, 0, 5) ? roll(seed, -reach, reach) : 0;
        m->dy = roll(seed, 0, 5) ? roll(seed, -reach, reach) : 0;
        if (roll(seed, 0, 5) == 0) { /* along a face, square on to one, or nearly so */
            m->dx = length * along.x + roll(seed, -2, 2) / 2;
            m->dy = length * along.y;
        }
        property(&t);
    }
    hurtle_grid_destroy(t.grid);
    hurtle_grid_destroy(t.mirror);
}

static void matches_the_rule(trial *t)
{
    const hurtle_result right = rule_move(&t->move, NULL);
    check_move(same_result(hurtle_sweep(NULL, &t->move), right), t->move);
}

TEST(a_million_moves_match_the_rule)
{
    for_moves(500000, 12, matches_the_rule);
    for_moves(450000, 150, matches_the_rule);
    for_moves(50000, 1500, matches_the_rule);
}

static void reports_the_same(trial *t)
{
    uint64_t sums[2];
    hurtle_move move = t->move;
    hurtle_observer observer = folding_observer(&sums[0], 0);
    move.observer = &observer;
    const hurtle_result fast = hurtle_sweep(NULL, &move);
    observer = folding_observer(&sums[1], 0);
    check_move(same_result(fast, hurtle_steps(NULL, &move)) && sums[0] == sums[1], move);
    check_move(same_result(fast, hurtle_sweep(NULL, &t->move)), move);
}

TEST(skipping_steps_loses_no_contact_and_no_cell)
{
    for_moves(80000, 1200, reports_the_same);
}

static void stays_out_splits_and_mirrors(trial *t)
{
    const hurtle_kinds wall = HURTLE_KIND(HURTLE_WALL);
    const int32_t parts = roll(&t->seed, 2, 9);
    hurtle_move move = t->move;
    const bool was_out = !hurtle_box_overlaps(t->grid, move.box, wall);
    hurtle_move whole = move;
    whole.dx *= parts;
    whole.dy *= parts;
    for (int32_t i = 0; i < parts; i++) {
        const hurtle_result part = hurtle_sweep(NULL, &move);
        move.box.x = part.x;
        move.box.y = part.y;
        for (int32_t cell = 0; cell < SIDE * SIDE && was_out; cell++)
            check_move(hurtle_grid_get(t->grid, cell % SIDE, cell / SIDE) != HURTLE_WALL ||
                           !rule_hits(t->grid, move.box, cell % SIDE, cell / SIDE),
                       t->move);
    }
    const hurtle_result end = hurtle_sweep(NULL, &whole);
    check_move(end.x == move.box.x && end.y == move.box.y, whole);
    whole.grid = t->mirror;
    whole.box.x = SIDE * C - whole.box.x - whole.box.width;
    whole.dx = -whole.dx;
    hurtle_result image = hurtle_sweep(NULL, &whole);
    image.x = SIDE * C - image.x - whole.box.width;
    check_move(same_result(image, end), t->move);
}

TEST(it_enters_no_solid_and_neither_the_frame_rate_nor_mirroring_matters)
{
    for_moves(100000, 60, stays_out_splits_and_mirrors);
    for_moves(20000, 2000, stays_out_splits_and_mirrors);
}

static void comes_to_rest(trial *t)
{
    if (t->move.box.width < 8 || t->move.box.height < 8)
        return;
    hurtle_move push = t->move;
    const int32_t times = 100000 / (abs(push.dx) + abs(push.dy) + 1);
    push.dx *= times;
    push.dy *= times;
    hurtle_move last = t->move;
    int64_t steps = 1;
    for (int32_t round = 0; round < 20 && steps > 0; round++) {
        const hurtle_result end = hurtle_sweep(NULL, &push);
        last.box = push.box = (hurtle_box){end.x, end.y, push.box.width, push.box.height};
        steps = 0;
        rule_move(&last, &steps);
    }
    check_move(steps == 0, last);
}

/* If one trembled for ever, a long move would cost its units. */
TEST(every_constant_push_comes_to_rest)
{
    for_moves(100000, 9, comes_to_rest);
    for_moves(20000, 300, comes_to_rest);
}

/* ---- Worked cases ---- */

static hurtle_grid *grid;
static hurtle_contact contacts[64];
static int32_t contact_count;

static void keep_contact(void *context, const hurtle_contact *contact)
{
    (void)context;
    contacts[contact_count++ % 64] = *contact;
}

static void start(void)
{
    hurtle_grid_destroy(grid);
    grid = hurtle_grid_create(48, 48);
}

static hurtle_result go(hurtle_box *box, int32_t dx, int32_t dy, bool grips)
{
    contact_count = 0;
    const hurtle_result end =
        hurtle_sweep(NULL, &(hurtle_move){grid, *box, dx, dy, 0,
                                          &(hurtle_observer){.contact = keep_contact}, grips});
    box->x = end.x;
    box->y = end.y;
    return end;
}

/* A box of one cell, set down on the ground. */
static hurtle_box standing_at(int32_t x)
{
    hurtle_box box = {x, 0, C, C};
    while (!hurtle_box_overlaps(grid, (hurtle_box){x, box.y + 1, C, C}, 0))
        box.y++;
    return box;
}

TEST(a_slide_is_the_exact_projection_and_one_contact_with_the_true_normal)
{
    uint64_t seed = 3;
    for (int32_t i = 0; i < 3; i++) {
        const hurtle_vector t = inclines[i];
        start();
        fill_ramp(grid, t, 24 * C + 24 * C * t.y / t.x, 1, 0, 47);
        for (int32_t round = 0; round < 300; round++) {
            const hurtle_box from = standing_at(22 * C + roll(&seed, 0, 2 * C));
            hurtle_box to = from;
            const hurtle_vector d = {roll(&seed, -1500, 1500), roll(&seed, -1500, 1500)};
            const int32_t press = d.x * t.y + d.y * t.x;
            const int32_t along = d.x * t.x - d.y * t.y;
            const hurtle_result end = go(&to, d.x, d.y, false);
            if (press < 20 || abs(along) < 30)
                continue;
            assert_int_equal((to.x - from.x) * t.x - (to.y - from.y) * t.y, along);
            assert_true(contact_count == 1 && contacts[0].normal_x == -t.y &&
                        contacts[0].normal_y == -t.x);
            assert_false(end.blocked_x || end.blocked_y);
        }
    }
}

/* Flat, 1:2, 45 degrees, 1:2 and flat, and then the same going down. */
static void start_hill(void)
{
    start();
    grid_fill(grid, 0, 40, 48, 8);
    fill_ramp(grid, inclines[1], 42 * C, 1, 4, 7);
    fill_ramp(grid, inclines[0], 46 * C, 1, 8, 10);
    fill_ramp(grid, inclines[1], 35 * C + 11 * C / 2, 1, 11, 12);
    grid_fill(grid, 13, 34, 11, 6);
    hurtle_grid *image = hurtle_grid_create(48, 48);
    mirror_grid(grid, image);
    for (int32_t cell = 0; cell < 48 * 48; cell++)
        if (cell % 48 >= 24)
            hurtle_grid_set_slope(grid, cell % 48, cell / 48,
                                  hurtle_grid_get(image, cell % 48, cell / 48),
                                  hurtle_grid_slope(image, cell % 48, cell / 48));
    hurtle_grid_destroy(image);
}

TEST(a_walker_keeps_its_speed_and_its_feet_over_a_hill_and_stands_still_anywhere)
{
    start_hill();
    for (int32_t speed = 7; speed < 11000; speed += speed / 2) {
        for (hurtle_box box = {0, 39 * C, C, C}; box.x + speed < 46 * C;) {
            const int32_t from = box.x;
            go(&box, speed, speed % 2 * 7, true);
            const hurtle_box there = box;
            assert_int_equal(box.x, from + speed);
            assert_true(go(&box, 0, 500, true).blocked_y && box.x == there.x && box.y == there.y);
            assert_true(contacts[0].normal_y < 0 &&
                        abs(contacts[0].normal_x) <= -contacts[0].normal_y);
        }
    }
}

TEST(a_slider_catches_on_no_seam_and_no_change_of_angle)
{
    start_hill();
    for (int32_t speed = 8; speed <= 3000; speed += 11) {
        hurtle_box box = {0, 39 * C, C, C};
        const int32_t ticks = 6000 / speed + 1;
        go(&box, speed * ticks, ticks, false);
        check(abs(box.y - 33 * C) < 4 && box.x > 13 * C, "%d: at %d,%d", speed, box.x,
              box.y - 33 * C);
    }
}

TEST(a_steep_face_cannot_be_walked_up_and_nothing_hangs_on_a_ceiling)
{
    start();
    grid_fill(grid, 0, 40, 48, 8);
    fill_ramp(grid, inclines[2], 60 * C, 1, 10, 20);
    hurtle_box box = {0, 39 * C, C, C};
    assert_true(go(&box, 90000, 50, true).blocked_x && box.y == 39 * C);
    box = standing_at(14 * C);
    go(&box, 90000, 9000, true);
    assert_int_equal(box.y, 39 * C);
    for (int32_t i = 0; i < 6; i++) {
        start();
        fill_ramp(grid, inclines[i], 20 * C + 24 * C * inclines[i].y / inclines[i].x, -1, 20, 28);
        box = (hurtle_box){24 * C, 40 * C, C, C};
        go(&box, 0, -21 * C, i % 2);
        const int32_t top = box.y;
        assert_true(contact_count > 0 && contacts[0].normal_y > 0);
        assert_false(go(&box, 0, 100, i % 2).blocked_y || box.y != top + 100);
    }
}

TEST(a_shaft_of_exactly_the_size_of_the_box_can_be_passed_both_ways)
{
    for (int32_t run = 1; run <= 2; run++) {
        start();
        fill_ramp(grid, inclines[run - 1], 40 * C, 1, 0, 47);
        fill_ramp(grid, inclines[run - 1], 39 * C - C / run, -1, 0, 47);
        const hurtle_vector pushes[] = {
            {1000, 0}, {-1000, 0}, {run * 500, -500}, {-run * 500, 500}, {0, 1000}};
        for (size_t i = 0; i < 5; i++) {
            hurtle_box box = {17 * C, 39 * C - 18 * C / run, C, C};
            go(&box, pushes[i].x, pushes[i].y, false);
            assert_true(abs(box.x - 17 * C) >= 500 && !hurtle_box_overlaps(grid, box, 0));
        }
    }
}

TEST(overlap_tests_and_rays_see_the_shape)
{
    start();
    assert_true(hurtle_grid_set_slope(grid, 1, 1, HURTLE_WALL, HURTLE_SLOPE_GENTLE_LOW));
    assert_true(hurtle_point_overlaps(grid, 511, 384, 0) &&
                !hurtle_point_overlaps(grid, 511, 383, 0));
    assert_false(hurtle_box_overlaps(grid, (hurtle_box){0, 0, 384, 448}, 0));
    hurtle_contact hit;
    assert_true(hurtle_raycast(grid, 383, 300, 0, 900, 0, &hit));
    assert_true(hit.y == 447 && hit.normal_x == -1 && hit.normal_y == -2 && hit.column == 1);
    assert_true(hurtle_raycast(grid, 900, 400, -900, 0, 0, &hit) && hit.x == 512 &&
                hit.normal_y == 0);
    assert_false(hurtle_raycast(grid, 900, 383, -800, 0, 0, NULL));
    assert_false(hurtle_grid_set_slope(grid, 1, 1, HURTLE_PLATFORM, 0) ||
                 hurtle_grid_set_slope(grid, 1, 1, HURTLE_WALL, HURTLE_SLOPE_COUNT));
    hurtle_grid_set(grid, 1, 1, HURTLE_WALL);
    assert_int_equal(hurtle_grid_slope(grid, 1, 1), HURTLE_NO_SLOPE);
}

TEST(a_turn_keeps_the_speed_along_the_face_and_no_contact_adds_energy)
{
    for (int32_t i = 0; i < 3 * 121 * 121; i++) {
        const hurtle_vector n = {-inclines[i % 3].y, -inclines[i % 3].x};
        const hurtle_vector v = {i / 3 % 121 - 60, i / 3 / 121 - 60};
        const hurtle_vector ends[] = {hurtle_turn(v, n), hurtle_reflect(v, n)};
        for (const hurtle_vector *w = ends; w < ends + 2; w++)
            assert_true(w->x * n.y - w->y * n.x == v.x * n.y - v.y * n.x &&
                        w->x * w->x + w->y * w->y <= v.x * v.x + v.y * v.y &&
                        w->x * n.x + w->y * n.y > -5);
    }
    const hurtle_vector up = hurtle_reflect((hurtle_vector){100, 0}, (hurtle_vector){-1, -1});
    assert_true(up.x == 0 && up.y == -100);
}

TESTS(RUN(a_million_moves_match_the_rule), RUN(skipping_steps_loses_no_contact_and_no_cell),
      RUN(it_enters_no_solid_and_neither_the_frame_rate_nor_mirroring_matters),
      RUN(every_constant_push_comes_to_rest),
      RUN(a_slide_is_the_exact_projection_and_one_contact_with_the_true_normal),
      RUN(a_walker_keeps_its_speed_and_its_feet_over_a_hill_and_stands_still_anywhere),
      RUN(a_slider_catches_on_no_seam_and_no_change_of_angle),
      RUN(a_steep_face_cannot_be_walked_up_and_nothing_hangs_on_a_ceiling),
      RUN(a_shaft_of_exactly_the_size_of_the_box_can_be_passed_both_ways),
      RUN(overlap_tests_and_rays_see_the_shape),
      RUN(a_turn_keeps_the_speed_along_the_face_and_no_contact_adds_energy))
