/* Bursts of small pieces that fly out from a point, and fade. */
#ifndef DRAW_SPARKS_H
#define DRAW_SPARKS_H

#include "draw/painter.h"

enum { BURST_TICKS = 40 }; /* of the longest */

typedef enum burst_kind {
    BURST_GLINT,
    BURST_DUST,
    BURST_RING,
    BURST_DEATH,
    BURST_FINISH
} burst_kind;

typedef struct burst {
    burst_kind kind;
    int32_t at[2]; /* its centre, in units */
    int32_t left;  /* ticks */
} burst;

burst burst_at(burst_kind kind, int32_t x, int32_t y);
/* With `falls`, the pieces have weight. */
void burst_paint(const burst *self, const painter *p, bool falls);

#endif
