/* Several lanes kept in step on one map and one input. Time goes back by running them again
 * from a keyframe. */
#ifndef LAB_TRIAL_H
#define LAB_TRIAL_H

#include "lab/lane.h"

/* All borrowed. Any pointer but the map may be NULL. */
typedef struct trial_source {
    const map *map;
    lab_plan plan;
    const script *keys;
    const script *presses;   /* for a raw lane: the ticks in which a key's byte arrived */
    const replay *recording; /* its replies stand in for a program until anything is changed */
    hurtle_solver program;
    int32_t rules; /* a rules_version; 0 for the newest */
} trial_source;

typedef struct trial_keyframe {
    int32_t tick, parted_at;
    lane_state lanes[LAB_MAX_LANES];
    game_snapshot games[LAB_MAX_LANES];
} trial_keyframe;

/* It points into itself, so it must stay where it was started. */
typedef struct trial {
    trial_source source;
    map map; /* a copy, to paint on */
    lab_plan plan;
    script keys, presses;
    lane lanes[LAB_MAX_LANES];
    int32_t lanes_started;
    int32_t tick;
    int32_t parted_at; /* the first tick so far after which the boxes differed, or 0 */
    bool edited;       /* in anything but its lanes */

    int32_t goal;   /* the tick that it is on its way to */
    bool searching; /* it stops before the goal if a tick is notable */
    bool waiting;   /* the program had no answer yet when it was last asked */
    LIST(trial_keyframe) keyframes;
    int64_t work_since_keyframe, work_in_slice;
} trial;

void trial_start(trial *run, const trial_source *source);
void trial_end(trial *run);

int32_t trial_length(const trial *run);
/* Sets the goal, and works toward it for what is left of the current slice. A slice is a few
 * milliseconds, or one wait for the program, and is enough for all the work in most scenes. */
void trial_request(trial *run, int32_t tick);
/* The same, toward the next notable tick or else the end. */
void trial_search(trial *run);
bool trial_is_busy(const trial *run);
/* Begins a new slice, and works toward the goal. */
void trial_work(trial *run);
/* Goes to a tick, or as near as the run allows, however long that takes. */
void trial_seek(trial *run, int32_t tick);
/* Whether the boxes first parted in this tick, or a solver made its first mistake. */
bool trial_is_notable(const trial *run);
/* The first lane whose sprite is not where the first lane's is, or NULL. */
const lane *trial_lane_apart(const trial *run);

/* Each of these starts the lanes again, and requests the same tick. */
void trial_replan(trial *run, const lab_plan *plan);
void trial_paint(trial *run, hurtle_vector cell, tile kind);
void trial_restore(trial *run);

/* Drops any keys after this tick, and plays one more. The plan must be keyed, and the trial
 * not busy. */
void trial_drive(trial *run, const game_input *held, const game_input *pressed);

/* ---- summary.c ---- */

/* Adds a sentence on what has gone wrong so far, or on how the lanes compare. Returns the lane
 * whose mistake it tells of, or NULL. */
const lane *trial_explain(buffer *out, const trial *run);
/* Adds a word or two on how a lane has done, or nothing. Returns whether that is good or bad. */
typedef enum outcome_tone { TONE_GOOD, TONE_WARNING, TONE_BAD } outcome_tone;
outcome_tone trial_judge_lane(buffer *out, const trial *run, const lane *self);
/* Adds a sentence if some lane's parts are not all equal, which can be why the lanes differ. */
bool trial_explain_rounding(buffer *out, const trial *run, const char *before);

#endif
