/* The campaign: each maps/N-WORLD/NN-NAME.map, with its author run in NN-NAME.keys beside it. */
#ifndef LEVELS_LEVELS_H
#define LEVELS_LEVELS_H

#include "levels/embedded.h"
#include "levels/medals.h"
#include "replay/replay.h"

typedef struct level_entry {
    char name[40], world[16];
    const char *path;
    span text, author_keys;
} level_entry;

int32_t levels_count(void);
/* In the order of play. */
level_entry levels_at(int32_t index);
/* The index, or -1. */
int32_t levels_find(const char *name);
/* Built-in levels always parse; the caller frees the map. */
map *levels_map(int32_t index);

#endif
