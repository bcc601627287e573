#include "menu/menu.h"

#include "lab/classroom.h"
#include "levels/days.h"
#include "menu/title.h"
#include "play/match_screen.h"
#include "play/profile.h"
#include "play/race.h"

static bool open_picker(session *here, const menu_plan *plan)
{
    if (level_list_count(plan->levels) == 0)
        profile_add_levels(plan->levels);
    return browse_levels(here, plan->levels, plan->first_level, plan->runs);
}

void menu_run(session *here, const menu_plan *plan)
{
    enum { PLAY, LESSONS, FIRST_EXTRA };
    title_item labels[MENU_MAX_EXTRAS + 4] = {[PLAY] = {"Play"}, [LESSONS] = {"Lessons"}};
    int32_t count = FIRST_EXTRA;
    for (int32_t i = 0; i < MENU_MAX_EXTRAS && plan->extras[i].label; i++)
        labels[count++] = (title_item){plan->extras[i].label, plan->extras[i].key};
    const int32_t settings_row = count;
    labels[count++] = (title_item){"Settings"};
    labels[count++] = (title_item){"Quit"};

    title_screen title;
    buffer note = {0};
    title_start(&title, labels, count);
    title.subtitle = plan->subtitle;
    for (bool goes_on = true; goes_on; buffer_truncate(&note, 0)) {
        if (plan->before_title)
            plan->before_title(plan->context);
        session_take_news(here, &note);
        title.note = note.length > 0 ? note.data : NULL;
        settings_apply_to_scene(&here->settings, &title.scene);
        if (!session_run(here, &title.screen))
            break;
        if (title.chosen < FIRST_EXTRA)
            goes_on = title.chosen == PLAY ? open_picker(here, plan) : classroom_browse(here);
        else if (title.chosen < settings_row)
            goes_on = plan->extras[title.chosen - FIRST_EXTRA].open(here, plan->context);
        else
            goes_on = title.chosen == settings_row && session_change_settings(here);
    }
    buffer_free(&note);
    title_end(&title);
}

static bool play_today(session *here, void *context)
{
    (void)context;
    level_list today = {0};
    days_add(&today, NULL, daily_today());
    const bool goes_on = race_levels(here, &today, &(int32_t){0}, NULL, 0) == RACE_BACK;
    level_list_free(&today);
    return goes_on;
}

static bool show_days(session *here, void *context)
{
    (void)context;
    level_list days = {0};
    profile_add_played_days(&days);
    return browse_days(here, &days, browse_watch_best);
}

static bool play_match(session *here, void *context)
{
    (void)context;
    return play_matches(here, match_plan_usual(NULL)) == RACE_BACK;
}

menu_plan menu_own_plan(level_list *levels)
{
    return (menu_plan){levels,
                       0,
                       browse_watch_best,
                       {{"Today's track", play_today, 't'},
                        {"Earlier days", show_days, 'e'},
                        {"Match", play_match, 'm'}}};
}
