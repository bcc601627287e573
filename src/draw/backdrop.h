/* The scenery of a palette. None of it may look like a tile or a wall. */
#ifndef DRAW_BACKDROP_H
#define DRAW_BACKDROP_H

#include "draw/painter.h"

/* Small marks on the floor, such as stars. `blur` stretches each by that many half cells, by axis.
 */
void backdrop_paint_marks(const painter *p, const map *level, const int32_t blur[2]);
/* Sky, hills and shadows. Call it last: they replace the floor's colour, wherever that still shows.
 */
void backdrop_paint_layers(const painter *p, const map *level);

#endif
