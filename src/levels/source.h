/* What a command was asked to work on: a built-in level, a map file or a replay. */
#ifndef LEVELS_SOURCE_H
#define LEVELS_SOURCE_H

#include "levels/author.h"
#include "levels/levels.h"
#include "levels/list.h"

typedef struct source {
    int32_t level; /* the index of a built-in level, or -1 */
    bool is_replay;
    replay run;    /* always holds and owns the map; the rest is empty unless there is a run */
    script author; /* ends on the finish; has no ticks if the level has no author run */
} source;

/* It holds nothing of the list's. */
source source_of_info(const level_info *info);
/* A file of that name wins over a built-in or daily level. On failure there is nothing to free. */
bool source_load(source *out, const char *name, problem *fault);
void source_free(source *from);

#endif
