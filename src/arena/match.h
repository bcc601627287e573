/* A match in play: its game, its replay, and the bots who take part. sim/match.h has the rules.
 *
 * Matches that start alike and are given the same inputs are the same, bots included. So processes
 * can share one by agreeing only on what the people press, and on who takes or leaves a seat. */
#ifndef ARENA_MATCH_H
#define ARENA_MATCH_H

#include "arena/bots.h"
#include "replay/replay.h"

/* It points into itself, so it must stay where it was started. */
typedef struct match {
    recorder
        recorder; /* its replay holds every key, the bots' too, and can be written at any tick */
    const game *game; /* the recorder's; game->now->checksum sums up every tick so far */
    bot_set bots;
} match;

/* The arena is borrowed. `seats` has a seat for each of its starts. */
void match_start(match *self, const map *arena, const uint8_t seats[], uint32_t seed);
/* Takes an input for each start. Where a bot sits, only `reseats` and `seat` are read. False, with
 * nothing done, once the match is over. */
bool match_step(match *self, const game_input inputs[]);
void match_end(match *self);

/* Seats up to `count` more of one kind, by match_next_seat. */
void match_fill_seats(const map *arena, uint8_t seats[], int32_t count, seat taker);

#endif
