/* Whether a solver's answer is a place that the box can really get to. */
#ifndef PROGRAM_ROUTE_H
#define PROGRAM_ROUTE_H

#include "collide/hurtle.h"
#include "text/buffer.h"

typedef enum route {
    ROUTE_SHORT_X, /* a way leads there, but nothing on it holds the box back along this axis */
    ROUTE_SHORT_Y,
    ROUTE_FAIR,   /* some order of the move's unit steps ends there, each taken if it is free */
    ROUTE_TUNNELS /* every way there that does not turn back crosses something that blocks */
} route;

route route_to(const hurtle_move *move, int32_t x, int32_t y);

typedef LIST(int32_t) route_stops;
/* The start, and each place on the way to `end` at which a length comes to cover other cells. */
route_stops route_stops_along(int32_t at, int32_t size, int32_t end);

#endif
