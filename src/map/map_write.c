/* Writing a map as text. */
#include "map/map.h"

/* The oldest format that can hold the map, so that as many releases as possible can read it. */
static int format_of(const map *level)
{
    if (map_count(level, TILES_SLOPES) > 0 || level->physics.given >> SETTING_GAME & 1 ||
        level->palette > MAP_PALETTE_FACTORY)
        return 3;
    const bool is_plain = !level->author[0] && !level->names_palette && level->movers.count == 0 &&
                          level->author_run.count == 0 && level->count[TILE_SWITCH] == 0;
    return is_plain ? 1 : 2;
}

void map_write_settings(buffer *out, const map *level, bool all)
{
    if (level->names_palette)
        buffer_printf(out, "palette: %s\n", map_palette_names[level->palette]);
    physics_write(out, &level->physics, all);
    animations_write(out, &level->animations);
    for (size_t i = 0; i < level->movers.count; i++) {
        buffer_put(out, "mover: ");
        mover_plan_write(out, &level->movers.items[i]);
        buffer_put_char(out, '\n');
    }
}

void map_write(buffer *out, const map *level)
{
    buffer_printf(out, "format: %d\n", format_of(level));
    if (level->title[0])
        buffer_printf(out, "title: %s\n", level->title);
    if (level->hint[0])
        buffer_printf(out, "hint: %s\n", level->hint);
    if (level->author[0])
        buffer_printf(out, "author: %s\n", level->author);
    map_write_settings(out, level, false);
    for (medal rank = MEDAL_BRONZE; rank <= MEDAL_GOLD && level->medal_ticks[rank]; rank++) {
        const int32_t ticks = level->medal_ticks[rank];
        buffer_printf(out, "%s %d.%02d%s", rank == MEDAL_BRONZE ? "medals:" : "",
                      (int)(ticks / TICKS_PER_SECOND),
                      (int)(ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND),
                      rank == MEDAL_GOLD ? "\n" : "");
    }
    for (size_t i = 0; i < level->author_run.count; i++)
        buffer_printf(out, "author-run: %s\n", buffer_text(&level->author_run.items[i].text));
    for (int32_t row = 0; row < level->height; row++) {
        for (int32_t column = 0; column < level->width; column++)
            buffer_put_char(out, map_character(level, column, row));
        buffer_put_char(out, '\n');
    }
}
