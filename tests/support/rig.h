/* One game on a small map, driven by scripts. Starting another ends the one before. */
#ifndef SUPPORT_RIG_H
#define SUPPORT_RIG_H

#include "sim/game.h"

enum { CELL = HURTLE_CELL };

/* In a map with no newline, '|' stands for the end of a line. Both give the game's live body. */
const body *rig_start(const char *text);
const body *rig_start_under(solver_id solver, const char *text);

/* Plays a script, such as "right*30 action". */
void rig_play(const char *keys);
/* Repeats a script until an event comes, and returns how many ticks that took. */
int32_t rig_play_until(const char *keys, game_event event);

const game *rig_game(void);
/* In how many ticks so far an event came, or the body ended in a mode. */
int32_t rig_events(game_event event);
int32_t rig_ticks_in(body_mode mode);
/* The least y that the body has had. */
int32_t rig_highest(void);
/* A row of the grid as it now is, in a map's characters. It lasts until the next call. */
const char *rig_row(int32_t row);

#define assert_at(self, x, y)                                                              \
    check((self)->at[0] == (x) && (self)->at[1] == (y), "the body is at %d,%d, not %d,%d", \
          (int)(self)->at[0], (int)(self)->at[1], (int)(x), (int)(y))

#endif
