/* The bars above and below a game. */
#ifndef DRAW_BARS_H
#define DRAW_BARS_H

#include "draw/canvas.h"
#include "sim/game.h"

/* Zero one to start. Readings change a few times a second, as fast as anyone can read them. */
typedef struct gauges {
    int32_t clock; /* ticks */
    int32_t speed; /* cells a second */
    int32_t coins;
    bool still;        /* the clock has stopped, so show it exactly */
    int32_t travelled; /* as progress_of gives it; -1 shows no bar */
} gauges;

/* What is shown around a game, besides the game's own numbers. The texts are borrowed. */
typedef struct hud {
    const char *title;
    int32_t best;       /* ticks, or 0 */
    const char *source; /* of the held keys, such as "inferred"; NULL hides the keys */
    const char *hints;  /* for widget_keys */
    const char *note;   /* a line over the foot of the view, or NULL */
    const char *gap;    /* to a ghost, such as "-0.35 Ada", or NULL */
    bool behind;        /* whether that gap is bad news */
    const char *coach;  /* for widget_keys: the controls, over the top of the view; or NULL */
} hud;

/* Paints the first and last rows. */
void bars_paint(const hud *bars, const gauges *readings, const game *run, canvas *page);

#endif
