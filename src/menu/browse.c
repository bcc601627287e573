#include "menu/browse.h"

#include "play/race.h"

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

bool browse_levels(session *here, const level_list *levels, int32_t first, runs_action runs)
{
    const int32_t count = level_list_count(levels);
    picker_screen picker;
    picker_start(&picker, levels, runs.label);
    for (int32_t i = 0; i < count; i++)
        load_record(here, &picker, i);
    picker.chosen = first;
    while (picker.chosen + 1 < count && picker.records[picker.chosen].ticks > 0)
        picker.chosen++;

    bool goes_on = true;
    while (goes_on) {
        session_take_news(here, &picker.note);
        goes_on = session_run(here, &picker.screen);
        if (!goes_on || picker.request == PICKER_BACK)
            break;
        const int32_t opened = picker.chosen;
        if (picker.request == PICKER_PLAY)
            goes_on = race_levels(here, levels, &picker.chosen, NULL, 0) == RACE_BACK;
        else if (picker.request == PICKER_RUNS)
            goes_on = runs.show(here, &picker, runs.context);
        else
            goes_on = watch_author(here, &picker);
        for (int32_t i = opened; goes_on && i <= picker.chosen; i++)
            load_record(here, &picker, i);
    }
    picker_end(&picker);
    return goes_on;
}
