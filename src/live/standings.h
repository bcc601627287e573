/* A round's results: a board whose runs every reader plays again. */
#ifndef LIVE_STANDINGS_H
#define LIVE_STANDINGS_H

#include "live/presence.h"
#include "store/board.h"

/* Zero one to start. A finished run is given to board_offer. */
typedef struct standings {
    live_round round;
    board board;
    int64_t last_look;
} standings;

/* Forgets any other round. */
void standings_start(standings *table, const char *folder, const live_round *round);
/* Call each tick. Looks for new results a few times a second, and takes a few milliseconds at most.
 */
void standings_update(standings *table, int64_t now);
/* Whether the round is a race that is over before its time: all have finished, or the winner did
 * long ago. `own_runs` is whether this process's player has yet to finish. */
bool standings_decide_race(const standings *table, const presence_table *present, bool own_runs,
                           int64_t now);
void standings_end(standings *table);

#endif
