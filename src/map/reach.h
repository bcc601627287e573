/* Where a body can get to, judged by its size alone. */
#ifndef MAP_REACH_H
#define MAP_REACH_H

#include "map/map.h"

/* False, with a warning, if the map surely cannot be finished. It takes one key to open every door
 * and every crate to move, and ignores gravity, so a map that passes may still be impossible. */
bool reach_can_finish(const map *level, problem *doubt);

/* The cells on one side of the body, rounded up. */
int32_t reach_body_cells(const map *level);
/* For each of the cells, whether the body fits with its top-left corner there and none of the
 * barred kinds under it. The caller frees it. */
bool *reach_room(const map *level, const hurtle_kind *cells, hurtle_kinds barred);

#endif
