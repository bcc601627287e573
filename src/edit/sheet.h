/* A rectangle of cells to draw on: a map's grid, a copy of a part of it, or a preview. */
#ifndef EDIT_SHEET_H
#define EDIT_SHEET_H

#include "draw/canvas.h"
#include "map/line.h"

/* A cell holds its character, except that all floor is '.' and all beyond ASCII is CELL_FOREIGN. */
enum { CELL_FLOOR = '.', CELL_WALL = '#', CELL_FOREIGN = 0x80 };
enum { CELL_START = '@', CELL_START_ON_TARGET = '+' };

typedef struct sheet {
    rect area;                        /* on the map */
    uint8_t *cells;                   /* row by row; the owner frees them */
    int32_t changed_top, changed_end; /* the rows that were drawn on; the end is 0 for none */
} sheet;

/* All floor. */
sheet sheet_of(rect area);
sheet sheet_copy(const sheet *from, rect area);
/* Outside the sheet there is floor, and drawing does nothing. */
uint8_t sheet_get(const sheet *from, hurtle_vector at);
void sheet_put(sheet *onto, hurtle_vector at, uint8_t character);

/* What a tool draws between two cells. */
typedef void sheet_shape(sheet *onto, hurtle_vector from, hurtle_vector to, uint8_t character);
/* The rectangle is only the edge of the block. */
sheet_shape sheet_line, sheet_rectangle, sheet_block;
/* Flood fill: the cells that equal the one at `to`, and join it by their sides. */
sheet_shape sheet_fill;
/* A wedge of wall from corner to corner. It is a floor, unless there is more wall above than below.
 * With floor for the character, it is a block of floor. */
sheet_shape sheet_ramp;
/* Makes a slope of each corner in the area. */
void sheet_bevel(sheet *onto, rect area);

rect rect_between(hurtle_vector corner, hurtle_vector opposite);

/* The cells of a rectangle are counted row by row, from 0. */
static inline hurtle_vector rect_cell(rect area, int32_t index)
{
    return (hurtle_vector){area.left + index % area.width, area.top + index / area.width};
}

static inline int32_t rect_cell_count(rect area)
{
    return area.width * area.height;
}

static inline bool cell_is_start(uint8_t character)
{
    return character == CELL_START || character == CELL_START_ON_TARGET;
}

#endif
