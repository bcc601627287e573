/* A game with its bars and its note, which play, replays and casts all share. */
#ifndef DRAW_HUD_H
#define DRAW_HUD_H

#include "draw/scene.h"

/* What is shown around a game, besides the game's own numbers. The texts are borrowed. */
typedef struct hud {
    const char *title;
    int32_t best;       /* ticks, or 0 */
    const char *source; /* of the held keys, such as "inferred"; NULL hides the keys */
    const char *hints;  /* for widget_keys */
    const char *note;   /* a line over the foot of the view, or NULL */
    const char *rival;  /* whom the player is `gap` ticks behind, or NULL */
    int32_t gap;
    const char *coach; /* for widget_keys: the controls, over the top of the view; or NULL */
} hud;

/* Call before each paint. Lays out the scene between the two bars, with `spare_rows` left free
 * under it, and takes the readings. `still` means that the clock has stopped. */
void hud_layout(scene *view, const game *sim, rect window, int32_t spare_rows, bool still);
/* Paints the scene and the two bars. */
void hud_paint(const hud *bars, const scene *view, const game *sim, canvas *page);
/* bars.c: the first and last rows alone. */
void bars_paint(const hud *bars, const scene *view, const game *sim, canvas *page);

/* The mark of a medal, one column wide. */
int32_t hud_medal(canvas *page, int32_t column, int32_t row, medal rank, ink back);
ink hud_medal_ink(medal rank);

#endif
