#include "levels/arenas.h"
#include "cli/cli.h"

#include <stdio.h>

static exit_status list_arenas(const arguments *args)
{
    (void)args;
    for (int32_t i = 0; i < arenas_count(); i++) {
        map *arena = arenas_map(i);
        printf("%-12s %-9s %2d players  %s\n", arenas_at(i).name,
               game_kind_names[map_setting(arena, SETTING_GAME)], (int)arena->start_count,
               arena->title);
        map_free(arena);
    }
    return STATUS_OK;
}

const command arenas_command = {"arenas", "", "List the built-in arenas", 0, 0, list_arenas};
