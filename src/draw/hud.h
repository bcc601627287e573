/* A game with its bars and its note, which play, replays and casts all share. */
#ifndef DRAW_HUD_H
#define DRAW_HUD_H

#include "draw/bars.h"
#include "draw/scene.h"

/* Call before each paint. Lays out the scene between the two bars, with `spare_rows` left free
 * under it, and takes the readings. `still` means that the clock has stopped. */
void hud_layout(scene *view, const game *run, rect window, int32_t spare_rows, bool still);
/* Paints the scene and the two bars. */
void hud_paint(const hud *bars, const scene *view, const game *run, canvas *page);

/* The mark of a medal, one column wide. */
int32_t hud_medal(canvas *page, int32_t column, int32_t row, medal rank, ink back);
ink hud_medal_ink(medal rank);

#endif
