/* One tick's input: all that a run is made of, besides its map. */
#ifndef SIM_INPUT_H
#define SIM_INPUT_H

#include "map/direction.h"
#include "map/physics.h"
#include "sim/solvers.h"

enum { FULL_STRENGTH = 100 };

typedef struct game_input {
    uint8_t strength[DIRECTION_COUNT]; /* 0 to FULL_STRENGTH */
    bool action, undo;
    bool nudge;    /* the directions are one small step, and are not held */
    bool points;   /* the pointer moves to (column, row), and stays until a direction is used */
    bool switches; /* `solver` takes over from this tick on */
    uint8_t solver;
    bool reseats; /* in a match, `seat` has this place from this tick on; see match.h */
    uint8_t seat;
    int16_t column, row;
} game_input;

bool input_equal(const game_input *a, const game_input *b);

/* Opposite keys subtracted: -FULL_STRENGTH to FULL_STRENGTH. */
static inline int32_t input_push(const game_input *input, int32_t axis)
{
    return input->strength[direction_of(axis, 1)] - input->strength[direction_of(axis, -1)];
}

#endif
