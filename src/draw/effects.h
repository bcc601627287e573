/* Decoration that a game leaves behind it: the trail, the flash of a hit, and sparks. */
#ifndef DRAW_EFFECTS_H
#define DRAW_EFFECTS_H

#include "draw/sparks.h"

enum { TRAIL_TICKS = 7, MOST_BURSTS = 4 };

/* Zero one to start. */
typedef struct effects {
    int32_t trail[TRAIL_TICKS + 1][2]; /* where the body was, newest first */
    int32_t trail_count, ticks;
    hurtle_contact flash;
    int32_t flash_left; /* ticks */
    int32_t last_impact;
    burst bursts[MOST_BURSTS];
    int32_t next_burst;
    hurtle_box wreck; /* where the body last died */
    int32_t shock;    /* ticks left, from then */
    int32_t blur[2];  /* half cells by which speed stretches the backdrop, on one axis or none */
} effects;

/* Call one of these for each tick: the second if the game did not step, to let them die away. */
void effects_observe(effects *fx, const game *sim);
void effects_fade(effects *fx, const game *sim);

/* Columns by which a death has knocked the picture aside. */
int32_t effects_shake(const effects *fx);
void effects_paint_trail(const effects *fx, const game *sim, const painter *p);
void effects_paint_flashes(const effects *fx, const game *sim, const painter *p);

#endif
