/* A round of a live room. No process is in charge: a room is just the players who name the same
 * round, and each works out its phase from the clock. Times are milliseconds since 1970. */
#ifndef LIVE_ROUND_H
#define LIVE_ROUND_H

#include "text/basics.h"

enum {
    ROUND_USUAL_SECONDS = 180,
    ROUND_LEAST_SECONDS = 3,
    ROUND_MOST_SECONDS = 1200,
    ROUND_COUNTDOWN = 3000,
    ROUND_PODIUM = 8000,
    ROUND_CUP = 1
};

typedef enum round_kind {
    ROUND_NONE, /* the player is alone on a level */
    ROUND_TIME_ATTACK,
    ROUND_RACE,
    ROUND_PARTY, /* which has rounds of its own. Its track is its one arena, or ROUND_CUP. */
    ROUND_KIND_COUNT
} round_kind;

/* Has no padding, since it is stored as it is. */
typedef struct live_round {
    uint64_t track; /* see map_identity */
    int64_t start;  /* 0 for a race that nobody has started yet */
    int32_t seconds;
    int32_t kind; /* a round_kind */
} live_round;

typedef enum round_phase {
    ROUND_GATHERING,
    ROUND_COUNTING_DOWN,
    ROUND_RUNNING,
    ROUND_OVER
} round_phase;

static inline int64_t round_end(const live_round *round)
{
    return round->start + (int64_t)round->seconds * 1000;
}

static inline round_phase round_phase_at(const live_round *round, int64_t now)
{
    return round->start == 0                                 ? ROUND_GATHERING
           : now < round->start && round->kind == ROUND_RACE ? ROUND_COUNTING_DOWN
           : now < round_end(round)                          ? ROUND_RUNNING
                                                             : ROUND_OVER;
}

static inline bool round_equal(const live_round *a, const live_round *b)
{
    return a->track == b->track && a->start == b->start && a->kind == b->kind &&
           (a->seconds == b->seconds || a->start == 0);
}

#endif
