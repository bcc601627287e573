/* Things that move by themselves, and the tracks of movers. */
#ifndef DRAW_MOVERS_H
#define DRAW_MOVERS_H

#include "draw/painter.h"

/* The sprite that shows a mover's kind. */
int32_t movers_sprite(const mover_plan *plan);
int32_t thing_sprite(const thing *self);
void movers_paint_tracks(const painter *p, const map *level);
/* As they are in `sim`, or at their starts if that is NULL. */
void movers_paint(const painter *p, const map *level, const game *sim, bool smooth);
/* All the things that are not movers. */
void things_paint(const painter *p, const game *sim);
/* The map columns and rows of the body. A rider is placed relative to its platform, so that the two
 * always step to the next character together. */
rect movers_body_cells(const game *sim, int32_t zoom);

#endif
