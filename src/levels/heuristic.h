/* The search's estimate of how far a game is from its finish.
 *
 * A run goes through stages. A new one begins with each needed coin, key, door, switch and goal of
 * the route. A later stage always counts as nearer the finish. Within a stage, the estimate is the
 * distance to the next thing to do, from a field that is made when the stage is first reached. */
#ifndef LEVELS_HEURISTIC_H
#define LEVELS_HEURISTIC_H

#include "levels/route.h"

/* What is tried differently from one pass of the search to the next. */
typedef struct strategy {
    bool skips_switches; /* or else it goes to each switch before the exit */
    bool far_first;      /* it prefers the coins and keys that are far from the exit */
    bool tried_steps;    /* it trusts only steps that some run has made; for gravity */
} strategy;

/* One run's progress. Zero one to start. */
typedef struct stage {
    uint64_t taken, crates; /* hashes of the cells that have changed, in any order */
    int32_t done;           /* things taken, opened and turned on */
    int32_t crate_moves;    /* that the crates still need, less those they needed at the start */
    int32_t goal;           /* the next of the route */
} stage;

enum { MOST_FIELDS = 256 };

typedef struct stage_field {
    uint64_t key;
    int32_t *distance; /* owned; NULL if the stage has only crates left to move */
} stage_field;

typedef struct heuristic {
    const map *map;   /* borrowed */
    const route *way; /* borrowed */
    strategy plan;
    int32_t *crate_moves; /* see distance_for_crates; NULL if the map has no target */
    uint8_t *steps;       /* see distance_spread; NULL without gravity */
    stage_field fields[MOST_FIELDS];
    size_t field_count, most_fields;
    int64_t work; /* spent on fields, for the caller to collect */
} heuristic;

/* It keeps at most `bytes` of fields, but always one. */
void heuristic_start(heuristic *guess, const map *level, const route *way, int64_t bytes);
void heuristic_set_strategy(heuristic *guess, strategy plan);
void heuristic_end(heuristic *guess);

/* Call after each tick, with the number of changes before it. False if that spoiled the run. */
bool heuristic_follow(heuristic *guess, const game *run, size_t changes, stage *progress);
/* The estimate in units, and how much nearer the last tick came. False if there is no way on. */
bool heuristic_estimate(heuristic *guess, const game *run, const stage *progress, int64_t *left,
                        int32_t *gain);

static inline uint64_t stage_hash(const stage *progress)
{
    return hash_mix(progress->taken + progress->crates, (uint64_t)progress->goal + 1);
}

#endif
