#include "levels/distance.h"

#include "map/flood.h"
#include "map/reach.h"

#include <stdlib.h>

enum { CELL = HURTLE_CELL, UNTRIED_STEP = 48 * CELL };

/* The axes move independently, so a diagonal takes hardly longer than its longer side. */
static int32_t length_of(int32_t dx, int32_t dy)
{
    return max32(abs32(dx), abs32(dy)) + min32(abs32(dx), abs32(dy)) / 6;
}

/* A body that does not fill its cells is measured from where it is centred in them. */
static int32_t centred(const map *level, int32_t at)
{
    return max32(at - (reach_body_cells(level) * CELL - map_setting(level, SETTING_SIZE)) / 2, 0);
}

int32_t distance_cell_of(const map *level, const int32_t at[2])
{
    const int32_t column = min32((centred(level, at[0]) + CELL / 2) / CELL, level->width - 1);
    const int32_t row = min32((centred(level, at[1]) + CELL / 2) / CELL, level->height - 1);
    return row * level->width + column;
}

int32_t *distance_field(const map *level)
{
    const int32_t cells = level->width * level->height;
    int32_t *field = memory_zeroed((size_t)cells, sizeof *field);
    for (int32_t cell = 0; cell < cells; cell++)
        field[cell] = UNREACHED;
    return field;
}

void distance_add_goal(const map *level, int32_t *field, int32_t column, int32_t row, int32_t left)
{
    const int32_t reach = reach_body_cells(level) - 1;
    for (int32_t y = max32(row - reach, 0); y <= row; y++)
        for (int32_t x = max32(column - reach, 0); x <= column; x++)
            field[y * level->width + x] = min32(field[y * level->width + x], left);
}

/* A binary min-heap. Each item is a distance, with a cell in its low half. */
typedef LIST(uint64_t) heap;

static void heap_push(heap *queue, int32_t distance, int32_t cell)
{
    const uint64_t item = (uint64_t)distance << 32 | (uint32_t)cell;
    size_t at = queue->count;
    LIST_ADD(queue, item);
    for (; at > 0 && queue->items[(at - 1) / 2] > item; at = (at - 1) / 2)
        queue->items[at] = queue->items[(at - 1) / 2];
    queue->items[at] = item;
}

static uint64_t heap_pop(heap *queue)
{
    uint64_t *items = queue->items;
    const uint64_t least = items[0];
    const uint64_t last = items[--queue->count];
    size_t at = 0;
    for (size_t child = 1; child < queue->count; at = child, child = 2 * at + 1) {
        child += child + 1 < queue->count && items[child + 1] < items[child];
        if (items[child] >= last)
            break;
        items[at] = items[child];
    }
    items[at] = last;
    return least;
}

typedef struct terrain {
    const map *level;
    const uint8_t *steps;
    bool *room; /* for the body, by cell */
} terrain;

static bool *find_room(const game *run, hurtle_kinds barred)
{
    const map *level = run->map;
    hurtle_kind *cells = memory_zeroed((size_t)level->width * (size_t)level->height, sizeof *cells);
    /* A slope is a wall in the grid, but a body can pass through part of its cell. */
    for (int32_t cell = 0; cell < level->width * level->height; cell++)
        if (!tile_has(level->tiles[cell], TRAIT_SLOPE))
            cells[cell] = hurtle_grid_get(run->grid, cell % level->width, cell / level->width);
    bool *room = reach_room(level, cells, barred);
    free(cells);
    return room;
}

static bool was_tried(const terrain *land, int32_t cell, int32_t axis, int32_t sign)
{
    return sign == 0 || (axis == 1 && sign > 0) ||
           land->steps[cell] >> direction_of(axis, sign) & 1;
}

/* The cost of a step from a cell to its neighbour, or 0 if there is no way. */
static int32_t step_cost(const terrain *land, int32_t from, int32_t dx, int32_t dy)
{
    const int32_t below = from + dy * land->level->width;
    if (!land->room[from] || !land->room[from + dx] || !land->room[below])
        return 0;
    const int32_t length =
        length_of(dx * CELL, dy * CELL) * (land->level->tiles[from] == TILE_WATER ? 2 : 1);
    const bool tried = !land->steps ||
                       (was_tried(land, from, 0, dx) && was_tried(land, from + dx, 1, dy)) ||
                       (was_tried(land, from, 1, dy) && was_tried(land, below, 0, dx));
    return length + (tried ? 0 : UNTRIED_STEP);
}

static void relax_neighbours(const terrain *land, int32_t *field, int32_t cell, heap *queue)
{
    const int32_t width = land->level->width;
    const int32_t column = cell % width;
    const int32_t row = cell / width;
    for (int32_t y = max32(row - 1, 0); y <= min32(row + 1, land->level->height - 1); y++) {
        for (int32_t x = max32(column - 1, 0); x <= min32(column + 1, width - 1); x++) {
            const int32_t from = y * width + x;
            const int32_t cost =
                field[from] > field[cell] ? step_cost(land, from, column - x, row - y) : 0;
            if (cost > 0 && field[cell] + cost < field[from]) {
                field[from] = field[cell] + cost;
                heap_push(queue, field[from], from);
            }
        }
    }
}

void distance_spread(const game *run, hurtle_kinds barred, const uint8_t *steps, int32_t *field)
{
    const terrain land = {run->map, steps, find_room(run, barred)};
    heap queue = {0};
    for (int32_t cell = 0; cell < run->map->width * run->map->height; cell++) {
        if (!land.room[cell])
            field[cell] = UNREACHED;
        else if (field[cell] < UNREACHED)
            heap_push(&queue, field[cell], cell);
    }
    while (queue.count > 0) {
        const uint64_t item = heap_pop(&queue);
        const int32_t cell = (int32_t)(item & UINT32_MAX);
        if ((int32_t)(item >> 32) == field[cell])
            relax_neighbours(&land, field, cell, &queue);
    }
    free(queue.items);
    free(land.room);
}

int32_t distance_at(const map *level, const int32_t *field, const int32_t at[2])
{
    const int32_t x = centred(level, at[0]);
    const int32_t y = centred(level, at[1]);
    int32_t least = UNREACHED;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t column = min32((x + corner % 2 * (CELL - 1)) / CELL, level->width - 1);
        const int32_t row = min32((y + corner / 2 * (CELL - 1)) / CELL, level->height - 1);
        least = min32(least, field[row * level->width + column] +
                                 length_of(column * CELL - x, row * CELL - y));
    }
    return least;
}

static bool is_open(const map *level, int32_t column, int32_t row)
{
    return !tile_in((hurtle_kind)map_tile(level, column, row), TILES_FIXED | TILES_SLOPES);
}

int32_t *distance_for_crates(const map *level)
{
    int32_t *field = distance_field(level);
    flood walk = {level->width, level->height};
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        if (level->tiles[cell] == TILE_TARGET || level->tiles[cell] == TILE_CRATE_ON_TARGET) {
            field[cell] = 0;
            flood_add(&walk, cell);
        }
    }
    while (flood_step(&walk)) {
        const int32_t x = walk.to % level->width;
        const int32_t y = walk.to / level->width;
        const int32_t dx = x - walk.from % level->width;
        const int32_t dy = y - walk.from / level->width;
        const bool has_room =
            is_open(level, x + dx, y + dy) ||
            (map_setting(level, SETTING_PULL) && is_open(level, x - 2 * dx, y - 2 * dy));
        if (is_open(level, x, y) && has_room && field[walk.to] == UNREACHED) {
            field[walk.to] = field[walk.from] + 1;
            flood_add(&walk, walk.to);
        }
    }
    return field;
}
