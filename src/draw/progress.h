/* How much of the way to the exit lies behind a body, going around the walls. */
#ifndef DRAW_PROGRESS_H
#define DRAW_PROGRESS_H

#include "sim/game.h"

enum { PROGRESS_BLOCKS = 65000, PROGRESS_WHOLE = 1000 };

/* Zero `level` to start, and whenever the map has changed. */
typedef struct progress {
    const map *level;
    int32_t block; /* cells on a side: 1 unless the map is very large */
    int32_t width, height;
    uint16_t steps[PROGRESS_BLOCKS]; /* from each block to the nearest exit */
} progress;

/* The steps from a place, in units, to the nearest exit. More than PROGRESS_BLOCKS for no way. */
int32_t progress_left(progress *table, const map *level, int32_t x, int32_t y);
/* From 0 to PROGRESS_WHOLE, or -1 if no exit can be reached from the start or from the box. */
int32_t progress_of(progress *table, const map *level, hurtle_box box);

#endif
