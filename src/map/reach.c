#include "map/reach.h"

#include "map/flood.h"

#include <stdlib.h>

int32_t reach_body_cells(const map *level)
{
    return (map_setting(level, SETTING_SIZE) + HURTLE_CELL - 1) / HURTLE_CELL;
}

bool *reach_room(const map *level, const hurtle_kind *cells, hurtle_kinds barred)
{
    const int32_t size = reach_body_cells(level);
    bool *room = memory_zeroed((size_t)level->width * (size_t)level->height, sizeof *room);
    int32_t *wide_rows = memory_zeroed((size_t)level->width, sizeof *wide_rows);
    for (int32_t row = level->height - 1; row >= 0; row--) {
        int32_t free_cells = 0;
        for (int32_t column = level->width - 1; column >= 0; column--) {
            const int32_t cell = row * level->width + column;
            free_cells = tile_in(cells[cell], barred) ? 0 : free_cells + 1;
            wide_rows[column] = free_cells >= size ? wide_rows[column] + 1 : 0;
            room[cell] = wide_rows[column] >= size;
        }
    }
    free(wide_rows);
    return room;
}

/* A moving body meets every new cell with an edge, so only the start needs its inside marked. */
static void touch_cells(const map *level, bool *touched, int32_t corner, bool inside)
{
    const int32_t last = reach_body_cells(level) - 1;
    for (int32_t down = 0; down <= last; down++) {
        const bool whole_row = inside || down == 0 || down == last;
        for (int32_t right = 0; right <= last; right += whole_row ? 1 : last)
            touched[corner + down * level->width + right] = true;
    }
}

/* The cells that the body can touch. It can reach a place where it overlaps `deadly`, but nothing
 * beyond that. A slope counts as open, since a body can pass through part of its cell. */
static bool *find_touched(const map *level, hurtle_kinds deadly)
{
    const hurtle_kinds fixed = TILES_FIXED | (level->count[TILE_KEY] ? 0 : HURTLE_KIND(TILE_DOOR));
    const int32_t start = level->start_row * level->width + level->start_column;
    bool *unseen = reach_room(level, level->tiles, fixed);
    bool *safe = reach_room(level, level->tiles, deadly);
    bool *touched = memory_zeroed((size_t)level->width * (size_t)level->height, sizeof *touched);
    touch_cells(level, touched, start, true);
    for (flood walk = flood_from(level->width, level->height, start); flood_step(&walk);) {
        if (safe[walk.from] && unseen[walk.to]) {
            unseen[walk.to] = false;
            touch_cells(level, touched, walk.to, false);
            flood_add(&walk, walk.to);
        }
    }
    free(safe);
    free(unseen);
    return touched;
}

/* A coin that is needed and out of reach, or else the first exit if all are; or -1. */
static int32_t first_out_of_reach(const map *level, hurtle_kinds deadly)
{
    const int32_t cells = level->width * level->height;
    bool *touched = find_touched(level, deadly);
    int32_t coin = -1;
    int32_t exit = -1;
    bool exit_touched = false;
    for (int32_t cell = cells - 1; cell >= 0; cell--) {
        const hurtle_kind kind = level->tiles[cell];
        if (kind == TILE_COIN && !touched[cell] && map_setting(level, SETTING_NEED_COINS))
            coin = cell;
        exit = kind == TILE_EXIT ? cell : exit;
        exit_touched |= kind == TILE_EXIT && touched[cell];
    }
    free(touched);
    return exit >= 0 && !exit_touched ? exit : coin;
}

bool reach_can_finish(const map *level, problem *doubt)
{
    const int32_t crates = level->count[TILE_CRATE] + level->count[TILE_CRATE_ON_TARGET];
    if (map_is_arena(level))
        return true;
    if (crates < map_targets(level))
        return FAIL(doubt, (place){level->first_line, 1}, "warning: %d targets but only %d crates",
                    (int)map_targets(level), (int)crates);
    if (level->count[TILE_EXIT] == 0 && map_targets(level) == 0)
        return true;
    /* A large body can touch a checkpoint as it dies, and come back on the far side of spikes. */
    const bool spikes_bar = level->count[TILE_SPIKES] > 0 &&
                            (reach_body_cells(level) == 1 || level->count[TILE_CHECKPOINT] == 0);
    int32_t cell = first_out_of_reach(level, 0);
    const bool walled = cell >= 0;
    if (!walled && spikes_bar)
        cell = first_out_of_reach(level, TILES_DEADLY);
    return cell < 0 ||
           FAIL(doubt, map_place(level, cell % level->width, cell / level->width),
                "warning: the body cannot reach %s%s",
                level->tiles[cell] == TILE_EXIT ? "the exit" : "this coin, which the exit needs",
                walled ? "" : ": spikes are in the way");
}
