/* Colours by what they mean, and what each comes to on a given terminal. */
#ifndef DRAW_THEME_H
#define DRAW_THEME_H

#include "text/basics.h"

enum { GHOST_INKS = 8 };

typedef enum ink {
    /* These depend on a map's palette. */
    INK_FLOOR, /* the background of everything */
    INK_WALL,
    INK_WALL_DEEP,
    INK_WALL_TOP,
    INK_BACKDROP,
    INK_BACKDROP_BRIGHT,
    INK_LAYER, /* the first of four, for scenery */
    INK_SUN = INK_LAYER + 2,
    INK_SHADOW = INK_LAYER + 4,
    /* These do not. */
    INK_PANEL,
    INK_TEXT,
    INK_DIM,
    INK_FAINT,
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,
    INK_ON_BRIGHT, /* text on a body, a highlight or another bright background */
    INK_FLASH,
    INK_BODY,
    INK_SOFT, /* a quieter relative of the body's colour */
    INK_COIN,
    INK_WATER,
    INK_WAVE,
    INK_ICE,
    INK_GLINT, /* on ice */
    INK_CRATE,
    INK_BUMPER,
    INK_BRONZE,
    INK_SILVER,
    INK_MOVER,
    INK_MOVER_WAITING,
    INK_TRACK,
    INK_GHOST, /* the first of GHOST_INKS */
    INK_COUNT = INK_GHOST + GHOST_INKS,
    INK_TERMINAL = INK_COUNT /* the terminal's own, as in a cell that it has just erased */
} ink;

typedef enum theme { THEME_DARK, THEME_LIGHT, THEME_COLOUR_BLIND } theme;
extern const char *const theme_names[];

typedef enum colour_depth { DEPTH_MONO, DEPTH_8, DEPTH_256 } colour_depth;

/* What the terminal can show, and how the player likes it. */
typedef struct look {
    theme theme;
    colour_depth depth;
    bool unicode;
    bool wide_text; /* without Unicode, text in characters two columns wide is still shown */
} look;

enum { BOLD = 1, REVERSE = 2 };

typedef struct style {
    uint8_t fore, back; /* inks */
    uint8_t emphasis;   /* BOLD and REVERSE */
    uint8_t palette;    /* a map_palette; the first is also that of the menus */
} style;

/* A style as the terminal takes it. */
typedef struct pen {
    int16_t fore, back; /* colour numbers; -1 for the terminal's own */
    bool bold, reverse;
} pen;

/* Without colour, a bright background becomes reverse video. */
pen theme_pen(look how, style wanted);

/* As 0xRRGGBB, in xterm's usual colours, with reverse video applied. */
typedef struct cell_colours {
    uint32_t fore, back;
} cell_colours;
cell_colours theme_rgb(look how, style wanted);

#endif
