/* One tick's input: all that a run is made of, besides its map. */
#ifndef GAME_INPUT_H
#define GAME_INPUT_H

#include "text/basics.h"

enum { TICKS_PER_SECOND = 60, FULL_STRENGTH = 100 };

typedef enum direction { DIRECTION_UP, DIRECTION_DOWN, DIRECTION_LEFT, DIRECTION_RIGHT } direction;
#define DIRECTION_COUNT 4
extern const char *const direction_names[];

/* The built-in solvers in the library's order, and then the player's own program. */
typedef enum solver_id {
    SOLVER_SWEEP,
    SOLVER_DISCRETE,
    SOLVER_AXES,
    SOLVER_PROBE,
    SOLVER_DUALBOX,
    SOLVER_OWN,
    SOLVER_COUNT
} solver_id;
extern const char *const solver_names[];

typedef struct game_input {
    uint8_t strength[DIRECTION_COUNT]; /* 0 to FULL_STRENGTH */
    bool action, undo;
    bool points;   /* the pointer moves to (column, row), and stays until a direction is used */
    bool switches; /* `solver` takes over from this tick on */
    uint8_t solver;
    int16_t column, row;
} game_input;

bool input_equal(const game_input *a, const game_input *b);

/* 0 for x and 1 for y. */
static inline int32_t direction_axis(direction way)
{
    return way == DIRECTION_UP || way == DIRECTION_DOWN;
}

static inline int32_t direction_sign(direction way)
{
    return way == DIRECTION_DOWN || way == DIRECTION_RIGHT ? 1 : -1;
}

static inline direction direction_of(int32_t axis, int32_t sign)
{
    return (direction)((axis ? DIRECTION_UP : DIRECTION_LEFT) + (sign > 0));
}

/* Opposite keys subtracted: -FULL_STRENGTH to FULL_STRENGTH. */
static inline int32_t input_push(const game_input *input, int32_t axis)
{
    return input->strength[direction_of(axis, 1)] - input->strength[direction_of(axis, -1)];
}

#endif
