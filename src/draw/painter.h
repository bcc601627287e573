/* Putting things on a canvas through a camera. All places are map columns and rows. */
#ifndef DRAW_PAINTER_H
#define DRAW_PAINTER_H

#include "draw/camera.h"

typedef struct painter {
    canvas *page;
    const camera *view;
    bool reduced;      /* leave out decoration */
    bool plain;        /* draw sprites in ASCII and one colour, which scroll in the fewest bytes */
    const map *ground; /* on whose slopes bodies stand, or NULL */
} painter;

/* The map columns and rows of a body, where it stands on the ground. */
rect painter_body_cells(const painter *p, hurtle_box box);
/* One character of a sprite. The place is counted from the sprite's corner, and wraps. */
cell painter_sprite_cell(const painter *p, int32_t which, int32_t column, int32_t row);
/* Fills an area with a sprite, repeated from the area's corner. */
void painter_sprite(const painter *p, rect area, int32_t which);
/* Whether a cell shows only empty ground or decoration. */
bool painter_is_ground(const cell *at);
/* Draws only on such ground, so that it never hides what matters. */
void painter_decorate(const painter *p, int32_t column, int32_t row, uint32_t glyph, ink colour);

#endif
