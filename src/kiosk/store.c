#include "kiosk/store.h"

#include "levels/days.h"
#include "levels/medals.h"

#include <string.h>

static file_path layout_of(const char *data)
{
    return path_of("%s/v1", data);
}

bool store_prepare(const char *data, problem *fault)
{
    return folder_make(layout_of(data).text, fault) &&
           file_can_write(path_of("%s/any", layout_of(data).text).text, fault);
}

int32_t store_add_today(const char *data, level_list *levels)
{
    const int32_t today = daily_today();
    const int32_t last = level_list_count(levels) - 1;
    if (last < 0 || strcmp(level_list_at(levels, last)->name, daily_name_of(today).text) != 0)
        days_add(levels, data, today);
    return level_list_count(levels) - 1;
}

void store_add_played_days(const char *data, level_list *levels)
{
    name_list folders = stored_list(layout_of(data).text, "", NULL);
    for (size_t i = 0; i < folders.count; i++) {
        if (!daily_is_name(folders.items[i]))
            continue;
        const file_path folder = path_of("%s/%s", layout_of(data).text, folders.items[i]);
        name_list scores = stored_list(folder.text, ".score", NULL);
        for (size_t j = 0; j < scores.count; j++)
            if (days_add_played(levels, data, path_of("%s/%s", folder.text, scores.items[j]).text))
                break;
        name_list_free(&scores);
    }
    name_list_free(&folders);
}

static file_path folder_of(const char *data, const char *name, uint64_t identity)
{
    const file_path ending = path_of("-%016llx", (unsigned long long)identity);
    file_path folder = path_of("%s/%s%s", layout_of(data).text, name, ending.text);
    if (file_exists(folder.text))
        return folder;
    name_list others = stored_list(layout_of(data).text, ending.text, NULL);
    if (others.count > 0)
        folder = path_of("%s/%s", layout_of(data).text, others.items[0]);
    name_list_free(&others);
    return folder;
}

board store_board(const char *data, board_kind kind, const char *name, uint64_t identity)
{
    return board_open(kind, folder_of(data, name, identity).text, identity);
}

void store_add_scores(scoreboard *ranking, const board *scores, const level_info *level)
{
    for (size_t i = 0; i < scores->scores.count; i++) {
        score row = scores->scores.items[i];
        row.points = 1;
        row.source = (int32_t)ranking->count;
        row.medals[medal_for(level->medal_ticks, level->author.ticks, row.ticks)] = 1;
        LIST_ADD(ranking, row);
    }
}

removal store_remove(const char *data, const player_name *name)
{
    removal done = {0};
    boards_remove(layout_of(data).text, name, &done);
    boards_remove(path_of("%s/live/v1/rounds", data).text, name, &done);
    return done;
}

/* A daily track is known by its scores, so a board that has lost them all names no level. */
static bool is_emptied_day(const char *name, const char *folder)
{
    name_list scores = stored_list(folder, ".score", NULL);
    const bool is_empty = scores.count == 0;
    name_list_free(&scores);
    return is_empty && daily_is_name(name);
}

void store_report_unknown_folders(const char *data, const level_list *levels, buffer *out)
{
    static const problem unknown = {
        .cause = "left out: not a level of this hurtle, or of a pack that --pack names"};
    static const problem newer = {.cause = "left out: it needs a newer hurtle"};
    name_list names = stored_list(layout_of(data).text, "", NULL);
    for (size_t i = 0; i < names.count; i++) {
        const file_path path = path_of("%s/%s", layout_of(data).text, names.items[i]);
        const char *ending = strrchr(names.items[i], '-');
        uint64_t identity = 0;
        const int32_t index = ending && span_hex(span_of(ending + 1), &identity)
                                  ? level_list_find_identity(levels, identity)
                                  : -1;
        if (!file_is_regular(path.text) && !is_emptied_day(names.items[i], path.text) &&
            (index < 0 || strcmp(folder_of(data, level_list_at(levels, index)->name, identity).text,
                                 path.text) != 0))
            stored_report(out, path.text, &unknown);
    }
    name_list_free(&names);
    names = stored_list(data, "", NULL);
    for (size_t i = 0; i < names.count; i++)
        if (names.items[i][0] == 'v' &&
            span_integer(span_of(names.items[i] + 1), 2, INT32_MAX, &(int64_t){0}))
            stored_report(out, path_of("%s/%s", data, names.items[i]).text, &newer);
    name_list_free(&names);
}
