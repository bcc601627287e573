#include "levels/levels.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static bool is_level(const embedded_file *file)
{
    const char *ending = strrchr(file->path, '.');
    return span_starts(span_of(file->path), "maps/") && file->path[5] >= '1' &&
           file->path[5] <= '9' && ending && strcmp(ending, ".map") == 0;
}

int32_t levels_count(void)
{
    return embedded_count(is_level);
}

level_entry levels_at(int32_t index)
{
    const embedded_file *file = embedded_at(is_level, index);
    level_entry entry = {.path = file->path, .text = {file->text, file->length}};
    sscanf(file->path, "maps/%*[0-9]-%15[^/]/%*[0-9]-%39[^.]", entry.world, entry.name);
    char keys[128];
    snprintf(keys, sizeof keys, "%.*skeys", (int)strlen(file->path) - 3, file->path);
    const span author = embedded_text(keys);
    entry.author_keys = author.at ? author : span_of("");
    return entry;
}

int32_t levels_find(const char *name)
{
    int32_t index = levels_count() - 1;
    while (index >= 0 && strcmp(name, levels_at(index).name) != 0)
        index--;
    return index;
}

map *levels_map(int32_t index)
{
    map *level = map_parse(levels_at(index).text, &(problem){0});
    assert(level);
    return level;
}
