/* The tiles that can be painted, each named by its character: the start, and the table of tiles. */
#ifndef EDIT_PALETTE_H
#define EDIT_PALETTE_H

#include "draw/canvas.h"
#include "map/map.h"

/* All of them, in order. */
span palette_characters(void);
/* The index, or -1. */
int32_t palette_find(int32_t character);
/* These take any cell of a document. An unknown character lies on floor. */
tile palette_tile(uint8_t character);
const char *palette_name(uint8_t character);
/* Draws two columns in a map's colours, and returns the column after them. */
int32_t palette_paint_tile(canvas *page, int32_t column, int32_t row, uint8_t character,
                           map_palette colours);

#endif
