/* Where keys and the mouse become the game's input. Times are in milliseconds. */
#ifndef PLAY_STEERING_H
#define PLAY_STEERING_H

#include "draw/camera.h"
#include "input/bindings.h"

held_feel steering_feel(const map *level);
bool steering_takes_mouse(const map *level);
/* Gives an event to the table, and returns the control that its key is bound to. */
control steering_hear(held_table *table, const bindings *keys, const key_event *event, int64_t now);
/* Samples the table for one tick. */
game_input steering_input(held_table *table, int64_t now);
/* Adds the mouse, which is at a column and row of the canvas, to one tick's input. */
void steering_point(game_input *input, const game *sim, const camera *view, const int32_t mouse[2]);
/* Call after each step of the game. */
void steering_observe(held_table *table, const game *sim);

#endif
