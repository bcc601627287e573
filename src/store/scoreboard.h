/* A table of results, ranked with ties: of a level, a round, a cast, or many of those added up. */
#ifndef STORE_SCOREBOARD_H
#define STORE_SCOREBOARD_H

#include "map/map.h"
#include "text/buffer.h"
#include "text/player_name.h"

typedef struct score {
    player_name name;
    uint64_t name_hash; /* see player_name_hash */
    int32_t points;     /* more is better; over many levels, one for each that is finished */
    int32_t ticks;      /* of equal points, fewer is better */
    int32_t place;      /* from 1, once ranked; equal points and ticks share one */
    int64_t date;       /* seconds since 1970; of equals, the earlier is listed first */
    int32_t source;     /* the owner's number for where it came from; the last thing to sort by */
    int32_t medals[MEDAL_AUTHOR + 1]; /* how many of each */
} score;

/* Zero one to start, add rows, and free its items to end. */
typedef LIST(score) scoreboard;

score score_of(const player_name *name, int32_t points, int32_t ticks);

/* Each sorts the rows and sets their places. The first keeps every row. The others leave one row
 * for each name: its best, or the sum of them all. */
void scoreboard_rank(scoreboard *scores);
void scoreboard_rank_best(scoreboard *scores);
void scoreboard_rank_totals(scoreboard *scores);

/* The index of the name's first row, or -1. */
int32_t scoreboard_find(const scoreboard *scores, const player_name *name);

#endif
