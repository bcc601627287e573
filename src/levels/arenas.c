#include "levels/arenas.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static bool is_arena(const embedded_file *file)
{
    return span_starts(span_of(file->path), "maps/arenas/");
}

int32_t arenas_count(void)
{
    return embedded_count(is_arena);
}

level_entry arenas_at(int32_t index)
{
    const embedded_file *file = embedded_at(is_arena, index);
    level_entry entry = {.path = file->path, .text = {file->text, file->length}};
    sscanf(file->path, "maps/arenas/%*[0-9]-%39[^.]", entry.name);
    return entry;
}

int32_t arenas_find(const char *name)
{
    int32_t index = arenas_count() - 1;
    while (index >= 0 && strcmp(name, arenas_at(index).name) != 0)
        index--;
    return index;
}

map *arenas_map(int32_t index)
{
    map *arena = map_parse(arenas_at(index).text, &(problem){0});
    assert(arena);
    return arena;
}
