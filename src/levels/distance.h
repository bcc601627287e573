/* Distance fields: how far a body is from the nearest goal, going round walls and spikes, as if it
 * could fly. A body is in the cell of its top-left corner. */
#ifndef LEVELS_DISTANCE_H
#define LEVELS_DISTANCE_H

#include "sim/game.h"

enum { UNREACHED = 1 << 30 };

/* The cell, as row * width + column, that a body at this position is nearest to. */
int32_t distance_cell_of(const map *level, const int32_t at[2]);

/* A field of UNREACHED, which the caller frees. */
int32_t *distance_field(const map *level);
/* Makes a goal of every place from which the body covers this cell, with so many units to go. */
void distance_add_goal(const map *level, int32_t *field, int32_t column, int32_t row, int32_t left);
/* Fills in a field from its goals, by Dijkstra's algorithm. `steps`, if not NULL, has for each cell
 * a bit for each direction in which a body has left it. Any other step but a fall then costs more.
 */
void distance_spread(const game *run, hurtle_kinds barred, const uint8_t *steps, int32_t *field);
/* Units to go, from a position between cells; or UNREACHED. */
int32_t distance_at(const map *level, const int32_t *field, const int32_t at[2]);

/* For each cell, the fewest moves that bring a crate from there to a target, with no other crate in
 * the way; or UNREACHED. The caller frees it. */
int32_t *distance_for_crates(const map *level);

#endif
