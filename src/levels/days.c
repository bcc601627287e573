#include "levels/days.h"

#include "store/stored.h"

#include <stdlib.h>
#include <string.h>

bool days_day_of(const map *track, int32_t *day)
{
    const span title = span_of(track->title);
    return span_starts(title, "Daily ") &&
           daily_day_of(path_of("daily:%s", title.at + strlen("Daily ")).text, day, &(problem){0});
}

static file_path kept_path(const char *host, int32_t day)
{
    return path_of("%s/daily/%s.map", host, strchr(daily_name_of(day).text, ':') + 1);
}

/* Release 1.1 kept the bare map, with no checksum before it. */
static bool read_kept(buffer *text, const char *host, int32_t day)
{
    if (!host)
        return false;
    const file_path path = kept_path(host, day);
    if (file_peek(path.text, PACK_MAX_MAP_BYTES, text) && span_starts(buffer_span(text), "title:"))
        return true;
    buffer_truncate(text, 0);
    return cache_read(path.text, daily_name_of(day).text, text);
}

/* Days that follow each other in the list, under one name, are one world. */
static bool add(level_list *list, const char *world, int32_t day, const buffer *text)
{
    const int32_t last = level_list_count(list) - 1;
    if (!level_list_add_text(list, world, daily_name_of(day).text, buffer_span(text),
                             &(problem){0}))
        return false;
    level_info *all = list->levels.items;
    if (last >= 0 && daily_is_name(all[last].name) && strcmp(all[last].world, world) == 0)
        all[last + 1].world_index = --list->worlds - 1;
    return true;
}

void days_add(level_list *list, const char *host, int32_t day)
{
    buffer text = {0};
    if (!read_kept(&text, host, day) || !add(list, "daily", day, &text)) {
        const bool is_taken = text.length > 0; /* perhaps by a later release */
        buffer_truncate(&text, 0);
        daily_write(&text, day, NULL);
        add(list, "daily", day, &text);
        if (host && !is_taken && folder_make(path_of("%s/daily", host).text, &(problem){0}))
            cache_write(kept_path(host, day).text, daily_name_of(day).text, buffer_span(&text));
    }
    buffer_free(&text);
}

static void add_track(level_list *list, const char *host, int32_t day, const map *track)
{
    buffer text = {0};
    map *kept = read_kept(&text, host, day) ? map_parse(buffer_span(&text), &(problem){0}) : NULL;
    if (!kept || map_identity(kept) != map_identity(track)) {
        buffer_truncate(&text, 0);
        map_write(&text, track);
    }
    add(list, "played", day, &text);
    map_free(kept);
    buffer_free(&text);
}

bool days_add_played(level_list *list, const char *host, const char *path)
{
    buffer text = {0};
    replay run = {0};
    int32_t day = 0;
    const bool is_daily = stored_read(path, REPLAY_MAX_BYTES, &text, &(problem){0}) &&
                          replay_parse(&run, buffer_span(&text), &(problem){0}) &&
                          days_day_of(run.map, &day);
    if (is_daily && level_list_find_identity(list, map_identity(run.map)) < 0)
        add_track(list, host, day, run.map);
    replay_free(&run);
    buffer_free(&text);
    return is_daily;
}

static int by_name(const void *left, const void *right)
{
    return strcmp(((const level_info *)left)->name, ((const level_info *)right)->name);
}

void days_sort(level_list *list)
{
    if (list->levels.count > 0)
        qsort(list->levels.items, list->levels.count, sizeof(level_info), by_name);
}
