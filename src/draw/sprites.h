/* How each thing in the world looks, at every zoom, in Unicode and in ASCII. */
#ifndef DRAW_SPRITES_H
#define DRAW_SPRITES_H

#include "draw/canvas.h"
#include "map/tiles.h"

/* The tiles come first, under their own numbers. */
enum {
    SPRITE_DEEP_WALL = TILE_COUNT,
    SPRITE_SHUT_EXIT,
    SPRITE_PATROL,
    SPRITE_GHOST,
    SPRITE_MOVER,
    SPRITE_MOVER_ONE_WAY,
    SPRITE_MOVER_DEADLY,
    SPRITE_CRUMBLING,
    SPRITE_CRUMBLING_ONE_WAY,
    SPRITE_FALLING_APART,
    SPRITE_COUNT
};

/* One character of a sprite, which is 2 * zoom columns wide and zoom rows high. */
cell sprite_cell(look how, int32_t which, int32_t zoom, int32_t column, int32_t row);
/* The whole of it, at a zoom of 1. */
void sprite_paint(canvas *page, int32_t column, int32_t row, int32_t which);
/* The one colour that stands for a sprite in a small picture of a map. */
ink sprite_ink(int32_t which);

/* The block glyph with these quarters filled: 1 and 2 at the top, and 4 and 8 below them. */
static inline uint32_t quadrant_glyph(int32_t quarters)
{
    return U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[quarters];
}

#endif
