/* The cells of a map, drawn. */
#ifndef DRAW_TERRAIN_H
#define DRAW_TERRAIN_H

#include "draw/painter.h"

/* Fills the camera's area. The cells are as they are in `sim`, or as in the file if it is NULL. */
void terrain_paint(const painter *p, const map *level, const game *sim);

#endif
