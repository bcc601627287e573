#include "program/route.h"

#include <stdlib.h>

route_stops route_stops_along(int32_t at, int32_t size, int32_t end)
{
    const int32_t sign = end < at ? -1 : 1;
    route_stops stops = {0};
    while ((end - at) * sign >= 0) {
        LIST_ADD(&stops, at);
        const int32_t last = at + size - 1;
        const int32_t near = (sign > 0 ? ~at : at) & (HURTLE_CELL - 1);
        const int32_t far = (sign > 0 ? ~last : last) & (HURTLE_CELL - 1);
        at += sign * (min32(near, far) + 1);
    }
    return stops;
}

/* All by axis. */
typedef struct search {
    const hurtle_move *move;
    int32_t end[2], sign[2];
    route_stops stops[2];
} search;

/* A path's state is a bit for each axis that has been blocked somewhere on it. A set of states is
 * then a mask of four bits. Returns the set after that axis is blocked. */
static uint32_t after_block(uint32_t states, int32_t axis)
{
    uint32_t after = 0;
    for (uint32_t state = 0; state < 4; state++)
        after |= (states >> state & 1) << (state | 1U << axis);
    return after;
}

/* Whether the next step is free, from the last place before the stop that follows `stop`. */
static bool can_leave(const search *s, const size_t stop[2], int32_t axis)
{
    const route_stops *along = &s->stops[axis];
    int32_t from[2] = {s->stops[0].items[stop[0]], s->stops[1].items[stop[1]]};
    from[axis] =
        stop[axis] + 1 < along->count ? along->items[stop[axis] + 1] - s->sign[axis] : s->end[axis];
    hurtle_move step = *s->move;
    step.observer = NULL;
    step.box.x = from[0];
    step.box.y = from[1];
    step.dx = axis == 0 ? s->sign[0] : 0;
    step.dy = axis == 1 ? s->sign[1] : 0;
    const hurtle_result result = hurtle_sweep(NULL, &step);
    return result.x == from[0] + step.dx && result.y == from[1] + step.dy;
}

/* The states of the paths that lead to the end. */
static uint32_t states_at_end(const search *s)
{
    uint32_t *from_last_row = memory_zeroed(s->stops[0].count, sizeof *from_last_row);
    uint32_t states = 0;
    from_last_row[0] = 1;
    bool goes_on = true; /* some path leaves the last row */
    size_t j = 0;
    for (; j < s->stops[1].count && goes_on; j++) {
        uint32_t from_last_column = 0;
        goes_on = false;
        for (size_t i = 0; i < s->stops[0].count; i++) {
            bool is_free[2];
            states = from_last_row[i] | from_last_column;
            for (int32_t axis = 0; axis < 2; axis++) {
                is_free[axis] = states != 0 && can_leave(s, (size_t[]){i, j}, axis);
                states = is_free[axis] ? states : after_block(states, axis);
            }
            from_last_column = is_free[0] ? states : 0;
            from_last_row[i] = is_free[1] ? states : 0;
            goes_on |= is_free[1];
        }
    }
    free(from_last_row);
    return j == s->stops[1].count ? states : 0;
}

/* An axis that is blocked once can lose any number of its steps there. So an end is fair if a path
 * leads to it on which each axis that falls short is blocked somewhere. */
route route_to(const hurtle_move *move, int32_t x, int32_t y)
{
    const hurtle_box box = move->box;
    const search s = {
        move,
        {x, y},
        {sign32(x == box.x ? move->dx : x - box.x), sign32(y == box.y ? move->dy : y - box.y)},
        {route_stops_along(box.x, box.width, x), route_stops_along(box.y, box.height, y)}};
    uint32_t states = states_at_end(&s);
    free(s.stops[0].items);
    free(s.stops[1].items);
    if (states == 0)
        return ROUTE_TUNNELS;
    states &= x - box.x == move->dx ? 0xf : after_block(0xf, 0);
    if (states == 0)
        return ROUTE_SHORT_X;
    states &= y - box.y == move->dy ? 0xf : after_block(0xf, 1);
    return states == 0 ? ROUTE_SHORT_Y : ROUTE_FAIR;
}
