/* The built-in arenas: each maps/arenas/NN-NAME.map. */
#ifndef LEVELS_ARENAS_H
#define LEVELS_ARENAS_H

#include "levels/levels.h"

int32_t arenas_count(void);
/* It has no world and no author run. */
level_entry arenas_at(int32_t index);
/* The index, or -1. */
int32_t arenas_find(const char *name);
/* Built-in arenas always parse; the caller frees the map. */
map *arenas_map(int32_t index);

#endif
