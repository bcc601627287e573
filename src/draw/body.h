/* Drawing the body. An `area` is the map columns and rows that it is quantised to. */
#ifndef DRAW_BODY_H
#define DRAW_BODY_H

#include "draw/painter.h"

/* Quantised to character cells, with its face. */
void body_paint(const painter *p, const game *sim, rect area);
/* The same before there is a game, marked with '@'. */
void body_paint_start(const painter *p, rect area);
/* Any box to a fraction of a cell, in block glyphs, which need Unicode. */
void box_paint_smooth(hurtle_box box, ink colour, const camera *view, canvas *page);
/* An arrow on the body, or just ahead of it if `outside`. Nothing if the heading is 0, 0. */
void body_paint_heading(const painter *p, rect area, const int32_t heading[2], bool outside);

#endif
