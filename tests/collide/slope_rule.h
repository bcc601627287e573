/* The rule for slopes, written out again for the tests. It shares no code with the library. */
#ifndef COLLIDE_SLOPE_RULE_H
#define COLLIDE_SLOPE_RULE_H

#include "collide/hurtle.h"

/* A box, and all that can refuse its steps. */
typedef struct ground {
    const hurtle_grid *grid;
    hurtle_kinds blocks;
    const hurtle_body_def *bodies;
    int32_t count, self;
} ground;

typedef struct verdict {
    bool refused;
    hurtle_vector normal; /* if only faces with this normal refuse */
    int32_t level;
} verdict;

bool rule_hits(const hurtle_grid *grid, hurtle_box box, int32_t column, int32_t row);
verdict rule_verdict(const ground *g, hurtle_box box, hurtle_vector by);
/* What a unit step of a move by `d` becomes: 0, 0 if it waits. */
hurtle_vector rule_step(const ground *g, hurtle_box box, hurtle_vector step, hurtle_vector d,
                        bool grips);
/* Every step of a move in turn. `steps` receives how many were taken, unless it is NULL. */
hurtle_result rule_move(const hurtle_move *move, int64_t *steps);

/* Makes `percent` of the cells slopes of any shape, and does the same to the mirror image. */
void scatter_slopes(hurtle_grid *grid, hurtle_grid *mirror, uint64_t *seed, int32_t percent);
/* Fills columns `first` to `last` on the solid side of a line through the point (0, y0). It rises
 * to the right by `rise` for each `run`, and `side` is 1 for a floor and -1 for a ceiling. */
void fill_ramp(hurtle_grid *grid, hurtle_vector run_and_rise, int32_t y0, int32_t side,
               int32_t first, int32_t last);

#endif
