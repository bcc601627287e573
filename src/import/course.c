/* Making a race of a grid that has only walls. */
#include "import/formats.h"

#include "map/flood.h"

#include <stdlib.h>
#include <string.h>

static bool scale_up(map *level, int32_t scale, problem *fault)
{
    const map small = *level;
    if (!grid_size(level, small.width * scale, small.height * scale, (place){small.first_line, 1},
                   fault))
        return false;
    for (int32_t row = 0; row < level->height; row++)
        for (int32_t column = 0; column < level->width; column++)
            level->tiles[row * level->width + column] =
                (hurtle_kind)map_tile(&small, column / scale, row / scale);
    free(small.tiles);
    return true;
}

static bool is_open(const map *level, int32_t cell)
{
    return level->tiles[cell] != TILE_WALL && level->tiles[cell] != COURSE_DEEP_WATER;
}

/* Marks the open region round a cell as seen. Returns its size, and leaves `cell` at its far end.
 */
static int32_t cross_region(const map *level, bool *seen, int32_t *cell)
{
    int32_t size = 0;
    flood walk = {level->width, level->height, .to = *cell};
    do {
        if (!seen[walk.to] && is_open(level, walk.to)) {
            seen[walk.to] = true;
            flood_add(&walk, walk.to);
            *cell = walk.to;
            size++;
        }
    } while (flood_step(&walk));
    return size;
}

/* The two far ends of the largest open region. False if no region has two cells. */
static bool find_ends(const map *level, int32_t *start, int32_t *exit)
{
    const size_t cells = (size_t)level->width * (size_t)level->height;
    bool *seen = memory_zeroed(cells, sizeof *seen);
    int32_t largest = 0;
    /* From the bottom right, so that an open map is raced from its top left. */
    for (int32_t cell = (int32_t)cells - 1; cell >= 0; cell--) {
        int32_t end = cell;
        const int32_t size = cross_region(level, seen, &end);
        *start = size > largest ? end : *start;
        largest = max32(largest, size);
    }
    memset(seen, false, cells * sizeof *seen);
    *exit = *start;
    cross_region(level, seen, exit);
    free(seen);
    return largest > 1;
}

bool course_lay_out(map *level, int32_t scale, problem *fault)
{
    if (!scale_up(level, scale, fault))
        return false;
    int32_t start = 0;
    int32_t exit = 0;
    if (!find_ends(level, &start, &exit))
        return FAIL(fault, (place){level->first_line, 1},
                    "no two open cells touch, so there is no room for a start and an exit");
    level->tiles[exit] = TILE_EXIT;
    level->tiles[start] = TILE_FLOOR;
    level->start_column = start % level->width;
    level->start_row = start / level->width;
    for (int32_t cell = 0; cell < level->width * level->height; cell++)
        if (level->tiles[cell] == COURSE_DEEP_WATER)
            level->tiles[cell] = TILE_WATER;
    return true;
}
