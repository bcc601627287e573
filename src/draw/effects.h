/* Decoration that a game leaves behind it: the trail, the flash of a hit, and sparks. */
#ifndef DRAW_EFFECTS_H
#define DRAW_EFFECTS_H

#include "draw/painter.h"

enum { TRAIL_TICKS = 7, MOST_BURSTS = 4, BURST_TICKS = 24 };

typedef struct burst {
    int32_t at[2]; /* its centre, in units */
    int32_t left;  /* ticks */
    ink colour;
    bool large;
} burst;

/* Zero one to start. */
typedef struct effects {
    int32_t trail[TRAIL_TICKS + 1][2]; /* where the body was, newest first */
    int32_t trail_count, ticks;
    hurtle_contact flash;
    int32_t flash_left; /* ticks */
    int32_t last_impact;
    burst bursts[MOST_BURSTS];
    int32_t next_burst;
} effects;

/* Call one of these for each tick: the second if the game did not step, to let them die away. */
void effects_observe(effects *fx, const game *sim);
void effects_fade(effects *fx, const game *sim);

void effects_paint_trail(const effects *fx, const game *sim, const painter *p);
void effects_paint_flashes(const effects *fx, const game *sim, const painter *p);

#endif
