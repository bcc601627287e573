#include "import/formats.h"

bool grid_size(map *level, int64_t width, int64_t height, place where, problem *fault)
{
    if (width > MAP_MAX_SIDE || height > MAP_MAX_SIDE)
        return FAIL(fault, where, "the map would be %lld by %lld cells: the limit is %d each way",
                    (long long)width, (long long)height, MAP_MAX_SIDE);
    map_size(level, (int32_t)width, (int32_t)height);
    level->first_line = where.line;
    return true;
}

void grid_set(map *level, setting which, int32_t value)
{
    level->physics.value[which] = value;
    level->physics.given |= 1U << which;
}
