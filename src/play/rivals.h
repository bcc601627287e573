/* The stored runs that a player races as ghosts, and how the race stands. */
#ifndef PLAY_RIVALS_H
#define PLAY_RIVALS_H

#include "draw/ghosts.h"
#include "replay/replay.h"

/* Both are borrowed. The name stands in sentences such as "You beat NAME by 0.25". */
typedef struct rival {
    const replay *run;
    const char *name;
} rival;

typedef struct split_time {
    int32_t respawn[2]; /* tells which checkpoint it is */
    int32_t tick;
} split_time;

typedef struct rival_run {
    const char *name;
    playback player;
    LIST(split_time) splits;
    bool finishes;
} rival_run;

/* Zero one to start. */
typedef struct rival_set {
    rival_run *runs;
    scene_ghost *ghosts; /* one for each run */
    int32_t count;
} rival_set;

void rivals_start(rival_set *set, const rival *rivals, int32_t count);
void rivals_seek(rival_set *set, int32_t tick);
/* Call when the game has just reached a checkpoint. Gives the ticks by which it is behind the first
 * rival, or false if that rival never reaches this checkpoint. */
bool rivals_gap(const rival_set *set, const game *sim, int32_t *gap);
/* Adds a line on each rival that finishes, for a player who finished in so many ticks. */
void rivals_add_result(buffer *out, const rival_set *set, int32_t ticks);
void rivals_end(rival_set *set);

#endif
