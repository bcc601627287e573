/* Grids for tests, and the step-by-step rule that sweep is held to. */
#ifndef SUPPORT_GRIDS_H
#define SUPPORT_GRIDS_H

#include "collide/hurtle.h"

/* Rows end in '\n'. '#' is wall, '=' a platform, and '3' to '9' are kinds of those numbers. */
hurtle_grid *grid_from(const char *rows);
void grid_fill(hurtle_grid *grid, int32_t column, int32_t row, int32_t width, int32_t height);

/* Takes every step of the rule in turn. Tells the observer of passes and contacts. */
hurtle_result oracle(const hurtle_move *move);

#endif
