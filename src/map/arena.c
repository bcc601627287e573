/* What a map with a "game:" line must have, and must not. */
#include "map/map.h"

enum { LARGEST_SIDE = 256, MOST_A_SIDE = 4 };

static place place_of_cell(const map *level, int32_t cell)
{
    return map_place(level, cell % level->width, cell / level->width);
}

static bool has_only_its_tiles(map *level, problem *fault)
{
    const int32_t game = map_setting(level, SETTING_GAME);
    hurtle_kinds allowed =
        TILES_WITH(TRAIT_FIXED | TRAIT_SLOPE | TRAIT_ONE_WAY | TRAIT_BOOST | TRAIT_DEADLY) |
        HURTLE_KIND(TILE_FLOOR) | HURTLE_KIND(TILE_WATER) | HURTLE_KIND(TILE_ICE);
    allowed |= game == GAME_FOOTBALL || game == GAME_FREE ? HURTLE_KIND(TILE_CRATE) : 0;
    allowed |= game == GAME_FOOTBALL ? HURTLE_KIND(TILE_TARGET) : 0;
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        const hurtle_kind kind = level->tiles[cell];
        if (!tile_in(kind, allowed))
            return FAIL(fault, place_of_cell(level, cell), "'%c' (%s) has no use in 'game: %s'",
                        TILE_CHARACTERS[kind], tile_table[kind].name, game_kind_names[game]);
        if (kind == TILE_CRATE && level->ball >= 0)
            return FAIL(fault, place_of_cell(level, cell), "a second ball; an arena has one 'o'");
        level->ball = kind == TILE_CRATE ? cell : level->ball;
    }
    return true;
}

static hurtle_box box_at(const map *level, int32_t cell)
{
    const int32_t size = map_setting(level, SETTING_SIZE);
    return (hurtle_box){cell % level->width * HURTLE_CELL, cell / level->width * HURTLE_CELL, size,
                        size};
}

/* The ball counts as the last start. */
static bool has_room(const map *level, int32_t index, problem *fault)
{
    const int32_t cell = index < level->start_count ? level->starts[index] : level->ball;
    const hurtle_box own = box_at(level, cell);
    bool clear = index < MAP_MAX_STARTS;
    if (!clear)
        return FAIL(fault, place_of_cell(level, cell), "with a ball, the limit is %d starts",
                    MAP_MAX_STARTS - 1);
    for (int32_t i = 0; i < index; i++)
        clear &= !hurtle_boxes_overlap(own, box_at(level, level->starts[i]));
    for (size_t i = 0; i < level->movers.count; i++) {
        const mover_plan *plan = &level->movers.items[i];
        clear &= !hurtle_boxes_overlap(
            own, (hurtle_box){plan->points[0][0] * HURTLE_CELL, plan->points[0][1] * HURTLE_CELL,
                              plan->size[0] * HURTLE_CELL, plan->size[1] * HURTLE_CELL});
    }
    for (int32_t y = own.y; y < own.y + own.height && clear; y += HURTLE_CELL)
        for (int32_t x = own.x; x < own.x + own.width; x += HURTLE_CELL)
            clear &= !tile_has((hurtle_kind)map_tile(level, x / HURTLE_CELL, y / HURTLE_CELL),
                               TRAIT_FIXED | TRAIT_SLOPE | TRAIT_DEADLY);
    return clear || FAIL(fault, place_of_cell(level, cell),
                         "a body does not fit here: it would start on a wall, spikes, a mover or "
                         "another body");
}

static bool is_a_pitch(const map *level, problem *fault)
{
    const place grid = {level->first_line, 1};
    int32_t starts[3] = {0}; /* left of the ball, in line with it, and right of it */
    int32_t goals[3] = {0};
    if (level->ball < 0)
        return FAIL(fault, grid, "football needs a ball; put an 'o' in the middle");
    for (int32_t i = 0; i < level->start_count; i++)
        starts[1 + map_side_of(level, level->starts[i])]++;
    for (int32_t cell = 0; cell < level->width * level->height; cell++)
        goals[1 + map_side_of(level, cell)] += level->tiles[cell] == TILE_TARGET;
    if (goals[0] == 0 || goals[1] > 0 || goals[2] == 0)
        return FAIL(fault, grid,
                    "football needs a goal of 'x' to the left of the ball, and one to its right");
    return (starts[0] == starts[2] && starts[1] == 0 && starts[0] <= MOST_A_SIDE) ||
           FAIL(fault, grid,
                "football needs as many starts to the left of the ball as to its right, and %d a "
                "side at most",
                MOST_A_SIDE);
}

bool map_check_arena(map *level, problem *fault)
{
    const place grid = {level->first_line, 1};
    const int32_t game = map_setting(level, SETTING_GAME);
    const int32_t fewest = game_fewest_players((game_kind)game);
    if (map_setting(level, SETTING_PHYSICS) > PHYSICS_WALK || map_setting(level, SETTING_STEP))
        return FAIL(fault, grid, "an arena's physics is drift or walk, with no 'step: on'");
    if (game != GAME_FREE && max32(level->width, level->height) > LARGEST_SIDE)
        return FAIL(fault, grid, "the arena is too large: the limit is %d cells each way",
                    LARGEST_SIDE);
    if (level->start_count < fewest)
        return FAIL(fault, grid, "%s needs %d starts or more; put an '@' for each player",
                    game_kind_names[game], (int)fewest);
    if (!has_only_its_tiles(level, fault))
        return false;
    for (int32_t i = 0; i < level->start_count + (level->ball >= 0); i++)
        if (!has_room(level, i, fault))
            return false;
    return game != GAME_FOOTBALL || is_a_pitch(level, fault);
}
