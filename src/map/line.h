/* A straight line on a grid has one cell for each step along its longer axis. */
#ifndef MAP_LINE_H
#define MAP_LINE_H

#include "collide/hurtle.h"
#include "text/basics.h"

/* The first step is 0. */
static inline int32_t line_last_step(hurtle_vector from, hurtle_vector to)
{
    return max32(abs32(to.x - from.x), abs32(to.y - from.y));
}

/* The cell that is nearest to the true line. */
static inline hurtle_vector line_cell(hurtle_vector from, hurtle_vector to, int64_t step)
{
    const int64_t steps = max32(line_last_step(from, to), 1);
    const hurtle_vector by = {to.x - from.x, to.y - from.y};
    return (hurtle_vector){
        from.x + (int32_t)((2 * step * by.x + steps * sign32(by.x)) / (2 * steps)),
        from.y + (int32_t)((2 * step * by.y + steps * sign32(by.y)) / (2 * steps))};
}

#endif
