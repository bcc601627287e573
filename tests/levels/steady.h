/* Whether a level forgives an unsteady hand. It is cut into legs at the checkpoints of its author
 * run, and each leg is played from rest, as after a death, with every key up to 50 ms off. */
#ifndef LEVELS_STEADY_H
#define LEVELS_STEADY_H

#include "levels/levels.h"
#include "levels/typist.h"

/* A line of taps for each leg, in the words of TYPED_PATH. Every level with slopes has one. */
#define STEADY_PATH "tests/levels/steady/%s.taps"

/* The tests make the first 20 tries, or all 100. A search must learn from other tries. */
enum { STEADY_QUICK_TRIES = 20, STEADY_TRIES = 100 };
enum { MOST_LEGS = 64 };

typedef struct leg_list {
    map *items[MOST_LEGS];
    size_t count;
} leg_list;

/* Each leg is a map whose exit is the next checkpoint. */
leg_list steady_legs(const map *level, span author_keys);
void steady_legs_free(leg_list *legs);
/* How many of the tries from `first` up to `end` fail to finish alive. It stops above `most`. */
int32_t steady_failures(const map *leg, const tap_list *taps, int32_t first, int32_t end,
                        int32_t most);
/* Whether four in five of the first tries finish. */
bool steady_passes(const map *leg, const tap_list *taps, int32_t tries);
/* Looks for taps that pass. If it fails, they are the best that it found. */
bool steady_search(const map *leg, tap_list *taps);

#endif
