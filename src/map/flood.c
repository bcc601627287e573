#include "map/flood.h"

#include "map/direction.h"

#include <stdlib.h>

flood flood_from(int32_t width, int32_t height, int32_t start)
{
    flood walk = {.width = width, .height = height};
    flood_add(&walk, start);
    return walk;
}

void flood_add(flood *walk, int32_t cell)
{
    LIST_ADD(&walk->rings[1], cell);
}

/* Keeping two rings, and not every cell that was met, keeps the largest maps in little memory. */
static bool next_ring(flood *walk)
{
    const flood old = *walk;
    walk->rings[0] = old.rings[1];
    walk->rings[1] = old.rings[0];
    walk->rings[1].count = walk->offered = 0;
    return walk->rings[0].count > 0;
}

bool flood_step(flood *walk)
{
    while (walk->offered < walk->rings[0].count * DIRECTION_COUNT || next_ring(walk)) {
        walk->from = walk->rings[0].items[walk->offered / DIRECTION_COUNT];
        const direction way = (direction)(walk->offered++ % DIRECTION_COUNT);
        int32_t to[2] = {walk->from % walk->width, walk->from / walk->width};
        to[direction_axis(way)] += direction_sign(way);
        walk->to = to[1] * walk->width + to[0];
        if (to[0] >= 0 && to[0] < walk->width && to[1] >= 0 && to[1] < walk->height)
            return true;
    }
    free(walk->rings[0].items);
    free(walk->rings[1].items);
    *walk = (flood){0};
    return false;
}
