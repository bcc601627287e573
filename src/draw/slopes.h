/* How a slope looks, and how a body stands on one. */
#ifndef DRAW_SLOPES_H
#define DRAW_SLOPES_H

#include "draw/canvas.h"
#include "map/map.h"

/* One character of a slope, as for sprite_cell. `wall` is for one that is wholly solid. */
cell slope_cell(look how, int32_t slope, int32_t zoom, int32_t column, int32_t row, cell wall);

/* Where to draw a box. One that rests on a slope touches it only with a corner and would seem to
 * float, so it is lowered until the middle of its base does. */
hurtle_box slope_seat(const map *level, hurtle_box box);

#endif
