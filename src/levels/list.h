/* Levels in the order of play: the campaign, packs, or both. The levels of a world stand together.
 * A pack is a folder of .map files, and is one world. */
#ifndef LEVELS_LIST_H
#define LEVELS_LIST_H

#include "replay/replay.h"

enum {
    LEVEL_NAME_BYTES = 96,
    PACK_MAX_LEVELS = 200,
    PACK_MAX_MAP_BYTES = 1 << 20,
    PACK_MAX_BYTES = 16 << 20,
    MAX_PACKS = 50 /* that level_list_add_packs takes from one folder */
};

/* What a menu shows of a level, and the text from which its map is made. */
typedef struct level_info {
    /* None has a control character. The name is safe as a part of a file's name. */
    char name[LEVEL_NAME_BYTES + 1], world[LEVEL_NAME_BYTES + 1];
    buffer title;        /* the map's, or else the name */
    int32_t world_index; /* from 0, since two packs may have one name */
    bool built_in;
    buffer path; /* of the file, for a level of a pack */
    buffer text;
    uint64_t identity; /* see map_identity */
    int32_t medal_ticks[MEDAL_AUTHOR];
    int32_t coins;
    script author; /* ends on the finish; has no ticks if the level has no author run */
} level_info;

/* Zero one to start. Adding to it moves its items. */
typedef struct level_list {
    LIST(level_info) levels;
    int32_t worlds;
    buffer skipped; /* a line "FILE:LINE:COLUMN: cause" for each map or pack that was left out */
} level_list;

void level_list_add_campaign(level_list *list);
/* False if the folder cannot be read or has no good map. A bad map only adds to `skipped`. */
bool level_list_add_pack(level_list *list, const char *folder, problem *fault);
/* Adds each folder in this one as a pack. A folder that does not exist has none. */
void level_list_add_packs(level_list *list, const char *parent);
/* Adds a copy of a map that has no file, such as a generated one, as a world of its own. */
bool level_list_add_text(level_list *list, const char *world, const char *name, span text,
                         problem *fault);
void level_list_free(level_list *list);

static inline int32_t level_list_count(const level_list *list)
{
    return (int32_t)list->levels.count;
}

static inline const level_info *level_list_at(const level_list *list, int32_t index)
{
    return &list->levels.items[index];
}

/* Each gives the first index that fits, or -1. The name is NAME or WORLD/NAME. */
int32_t level_list_find(const level_list *list, const char *name);
int32_t level_list_find_identity(const level_list *list, uint64_t identity);

/* The text of a level in a list always parses. The caller frees the map. */
map *level_map(const level_info *info);

#endif
