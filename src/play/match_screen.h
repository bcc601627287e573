/* Matches against bots, for one person or for two at one keyboard. */
#ifndef PLAY_MATCH_SCREEN_H
#define PLAY_MATCH_SCREEN_H

#include "play/race.h"

typedef struct match_plan {
    const map *arena; /* borrowed; NULL goes round the built-in arenas... */
    int32_t first;    /* ...from this one */
    int32_t people;   /* 1 or 2 */
    int32_t bots;     /* -1 for one at every start that is left */
    seat strength;
    int32_t seed;       /* -1 for a new one in each match */
    const char *record; /* where to write the replay, or NULL */
} match_plan;

/* One person among fair bots. */
match_plan match_plan_usual(const map *arena);
/* Plays one match after another, until the player leaves. */
race_end play_matches(session *here, match_plan plan);

#endif
