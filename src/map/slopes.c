/* Which of the twenty slopes a '/', '\', '-' or '|' means. See "Slopes" in hurtle-map(5). */
#include "map/direction.h"
#include "map/map.h"

static char character_at(const map *level, int32_t column, int32_t row)
{
    return TILE_CHARACTERS[map_tile(level, column, row)];
}

static bool is_slash(char character)
{
    return character == '/' || character == '\\';
}

/* Counts the neighbours that would make one long slope with this cell, and gives the way to one. */
static int32_t find_partners(const map *level, int32_t column, int32_t row, direction *found)
{
    const char own = character_at(level, column, row);
    int32_t count = 0;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        int32_t at[2] = {column, row};
        at[direction_axis(way)] += direction_sign(way);
        const char other = character_at(level, at[0], at[1]);
        const char tip = "-|"[direction_axis(way)];
        if ((is_slash(own) && other == tip) || (own == tip && is_slash(other))) {
            *found = way;
            count++;
        }
    }
    return count;
}

/* How strongly a neighbour claims the solid half of a slope. */
static int32_t claim(const map *level, int32_t column, int32_t row, int32_t of_a_wall)
{
    const hurtle_kind kind = (hurtle_kind)map_tile(level, column, row);
    return kind == TILE_WALL ? of_a_wall : tile_has(kind, TRAIT_SLOPE);
}

/* Above 0 for a floor, and below 0 for a ceiling. Each weight beats all the lesser ones. */
static int32_t floor_evidence(const map *level, int32_t column, int32_t row, int32_t uphill)
{
    return claim(level, column, row + 1, 8) - claim(level, column, row - 1, 8) +
           claim(level, column + uphill, row, 4) - claim(level, column - uphill, row, 4);
}

/* `uphill` is 1 for '/' and -1 for '\'. */
static void put_slope(map *level, const int32_t at[2], int32_t shape, int32_t uphill, bool is_floor)
{
    const int32_t flips =
        ((uphill > 0) == is_floor ? 0 : HURTLE_FLIP_X) + (is_floor ? 0 : HURTLE_FLIP_Y);
    level->tiles[at[1] * level->width + at[0]] = (hurtle_kind)(TILE_SLOPE + shape + flips);
}

/* Returns what is wrong with the cell, or NULL. A tip is settled together with its slash. */
static const char *settle(map *level, int32_t column, int32_t row)
{
    const char own = character_at(level, column, row);
    direction way = DIRECTION_UP;
    const int32_t partners = find_partners(level, column, row, &way);
    if (own == '-')
        return partners == 1 ? NULL : "needs a '/' or '\\' on its left or its right, but not both";
    if (own == '|')
        return partners == 1 ? NULL : "needs a '/' or '\\' above it or below it, but not both";
    if (partners > 1)
        return "touches more than one '-' or '|', and a slope has only one tip";

    int32_t at[2] = {column, row};
    const int32_t uphill = own == '/' ? 1 : -1;
    if (partners == 0) {
        const int32_t evidence = floor_evidence(level, column, row, uphill);
        put_slope(level, at, HURTLE_SLOPE_45, uphill, evidence >= 0);
        return evidence ? NULL : "could be a floor or a ceiling; put a wall below it or above it";
    }
    const bool is_steep = direction_axis(way) == 1;
    const bool is_floor = direction_sign(way) == (is_steep ? -1 : -uphill);
    put_slope(level, at, (is_steep ? TILE_STEEP : TILE_GENTLE) - TILE_SLOPE, uphill, is_floor);
    at[direction_axis(way)] += direction_sign(way);
    put_slope(level, at, (is_steep ? TILE_STEEP_TIP : TILE_GENTLE_TIP) - TILE_SLOPE, uphill,
              is_floor);
    return NULL;
}

bool map_settle_slopes(map *level, problem *fault)
{
    bool is_clear = true;
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        if (tile_slope(level->tiles[cell]) == HURTLE_NO_SLOPE)
            continue;
        const int32_t column = cell % level->width;
        const int32_t row = cell / level->width;
        const char *wrong = settle(level, column, row);
        if (wrong && is_clear)
            is_clear = FAIL(fault, map_place(level, column, row), "the '%c' at %d,%d %s",
                            character_at(level, column, row), (int)column, (int)row, wrong);
    }
    return is_clear;
}
