#include "menu/browse.h"

#include "levels/days.h"
#include "play/race.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_DAYS = 4 };

static void load_record(session *here, picker_screen *picker, int32_t index)
{
    const uint64_t identity = level_list_at(picker->levels, index)->identity;
    replay best = {0};
    game_state end;
    if (here->records.load_best(here->records.context, identity, &best, &here->news) &&
        replay_verify(&best, &end, &(problem){0}))
        picker->records[index] = (level_record){best.keys.ticks, end.coins};
    replay_free(&best);
}

static bool watch_best(session *here, picker_screen *picker, void *context)
{
    (void)context;
    const level_info *level = picker_level(picker);
    replay best = {0};
    if (!here->records.load_best(here->records.context, level->identity, &best, &here->news)) {
        buffer_put(&picker->note, "You have not finished this level yet.");
        return true;
    }
    const bool goes_on = session_watch(here, &best, level->title.data);
    replay_free(&best);
    return goes_on;
}

const runs_action browse_watch_best = {"watch your best", watch_best};

static bool watch_author(session *here, picker_screen *picker)
{
    const level_info *level = picker_level(picker);
    if (level->author.ticks == 0) {
        buffer_put(&picker->note, "This level has no author run.");
        return true;
    }
    map *grid = level_map(level);
    replay run = author_run(grid, &level->author);
    const bool goes_on = session_watch(here, &run, level->title.data);
    replay_free(&run);
    map_free(grid);
    return goes_on;
}

/* A track takes a moment to make, so a calendar grows only as the player goes down it. */
static void add_earlier_day(session *here, picker_screen *picker, level_list *calendar)
{
    const int32_t count = level_list_count(calendar);
    int32_t day = 0;
    daily_day_of(level_list_at(calendar, count - 1)->name, &day, &(problem){0});
    days_add(calendar, here->host, max32(day - 1, 0));
    level_record *records = memory_zeroed((size_t)count + 1, sizeof *records);
    memcpy(records, picker->records, (size_t)count * sizeof *records);
    free(picker->records);
    picker->records = records;
    load_record(here, picker, count);
}

/* `calendar` is the same list if it can grow, or else NULL. */
static bool browse(session *here, const level_list *levels, level_list *calendar, int32_t first,
                   runs_action runs)
{
    const int32_t count = level_list_count(levels);
    picker_screen picker;
    picker_start(&picker, levels, runs.label);
    for (int32_t i = 0; i < count; i++)
        load_record(here, &picker, i);
    picker.chosen = first;
    picker.grows = calendar != NULL;
    while (picker.chosen + 1 < count && picker.records[picker.chosen].ticks > 0)
        picker.chosen++;

    bool goes_on = true;
    while (goes_on) {
        if (calendar && picker.chosen == level_list_count(levels) - 1)
            add_earlier_day(here, &picker, calendar);
        session_take_news(here, &picker.note);
        goes_on = session_run(here, &picker.screen);
        if (!goes_on || picker.request == PICKER_BACK)
            break;
        const int32_t opened = picker.chosen;
        if (picker.request == PICKER_PLAY)
            goes_on = race_levels(here, levels, &picker.chosen, NULL, 0) == RACE_BACK;
        else if (picker.request == PICKER_RUNS)
            goes_on = runs.show(here, &picker, runs.context);
        else if (picker.request == PICKER_WATCH_AUTHOR)
            goes_on = watch_author(here, &picker);
        for (int32_t i = opened; goes_on && i <= picker.chosen; i++)
            load_record(here, &picker, i);
    }
    picker_end(&picker);
    return goes_on;
}

bool browse_levels(session *here, const level_list *levels, int32_t first, runs_action runs)
{
    return browse(here, levels, NULL, first, runs);
}

bool browse_days(session *here, level_list *days, runs_action runs)
{
    const int32_t first = level_list_count(days);
    const int32_t today = daily_today();
    for (int32_t back = 0; back < FIRST_DAYS; back++)
        days_add(days, here->host, max32(today - back, 0));
    const bool goes_on = browse(here, days, days, first, runs);
    level_list_free(days);
    return goes_on;
}
