/* Where the held-key table meets the game. */
#ifndef UI_STEERING_H
#define UI_STEERING_H

#include "game/map.h"
#include "input/held.h"

held_feel steering_feel(const map *level);
/* Samples the table for one tick, at a time in milliseconds. */
game_input steering_input(held_table *table, int64_t now);

#endif
