#include "draw/progress.h"

#include "map/flood.h"

enum { SOLID = UINT16_MAX, UNREACHED = UINT16_MAX - 1 };

static int32_t block_at(const progress *table, int32_t column, int32_t row)
{
    return clamp32(row / table->block, 0, table->height - 1) * table->width +
           clamp32(column / table->block, 0, table->width - 1);
}

static void mark_blocks(progress *table, const map *level)
{
    table->level = level;
    table->block = 0;
    do {
        table->block++;
        table->width = (level->width + table->block - 1) / table->block;
        table->height = (level->height + table->block - 1) / table->block;
    } while (table->width * table->height > PROGRESS_BLOCKS);
    for (int32_t i = 0; i < table->width * table->height; i++)
        table->steps[i] = SOLID;
    for (int32_t row = 0; row < level->height; row++) {
        for (int32_t column = 0; column < level->width; column++) {
            const tile kind = map_tile(level, column, row);
            uint16_t *steps = &table->steps[block_at(table, column, row)];
            if (kind != TILE_WALL && *steps != 0)
                *steps = kind == TILE_EXIT ? 0 : UNREACHED;
        }
    }
}

/* A breadth-first search from all the exits at once. */
static void count_steps(progress *table)
{
    flood walk = {table->width, table->height};
    for (int32_t i = 0; i < table->width * table->height; i++)
        if (table->steps[i] == 0)
            flood_add(&walk, i);
    while (flood_step(&walk)) {
        if (table->steps[walk.to] == UNREACHED) {
            table->steps[walk.to] = (uint16_t)(table->steps[walk.from] + 1);
            flood_add(&walk, walk.to);
        }
    }
}

int32_t progress_left(progress *table, const map *level, int32_t x, int32_t y)
{
    if (table->level != level) {
        mark_blocks(table, level);
        count_steps(table);
    }
    return table->steps[block_at(table, hurtle_cell_of(x), hurtle_cell_of(y))];
}

int32_t progress_of(progress *table, const map *level, hurtle_box box)
{
    const int32_t whole = progress_left(table, level, level->start_column * HURTLE_CELL,
                                        level->start_row * HURTLE_CELL);
    const int32_t left = progress_left(table, level, box.x, box.y);
    if (whole == 0 || whole >= UNREACHED || left >= UNREACHED)
        return -1;
    return max32(whole - left, 0) * PROGRESS_WHOLE / whole;
}
