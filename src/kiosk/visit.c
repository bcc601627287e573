#include "kiosk/visit.h"

#include "kiosk/standings.h"
#include "live/live.h"
#include "menu/menu.h"
#include "os/clock.h"
#include "play/match_screen.h"
#include "play/race.h"

#include <stdio.h>

typedef struct visit {
    kiosk_records records;
    live link;
    bool is_live; /* whether the link is open */
    char others_label[48];
} visit;

/* The index of today's track, which changes at midnight. It may move the levels. */
static int32_t find_today(visit *guest)
{
    return store_add_today(guest->records.who.data, guest->records.levels);
}

static bool show_leaderboard(session *here, picker_screen *picker, void *records)
{
    return standings_show_level(here, records, picker);
}

static runs_action leaderboard_action(visit *guest)
{
    return (runs_action){"leaderboard", show_leaderboard, &guest->records};
}

static bool show_rankings(session *here, void *context)
{
    const visit *guest = context;
    return standings_show_rankings(here, &guest->records);
}

static bool show_name(session *here, void *context)
{
    visit *guest = context;
    const bool goes_on = sign_in_show_name(here, &guest->records.who);
    guest->link.own.name = guest->records.who.name;
    return goes_on;
}

static bool race_today(session *here, void *context)
{
    visit *guest = context;
    const level_list *levels = guest->records.levels;
    int32_t today = find_today(guest);
    if (!guest->is_live)
        return race_levels(here, levels, &today, NULL, 0) == RACE_BACK;
    map *track = level_map(level_list_at(levels, today));
    const bool goes_on = live_race(&guest->link, track, ROUND_TIME_ATTACK, ROUND_USUAL_SECONDS);
    map_free(track);
    return goes_on;
}

static bool join_party(session *here, void *context)
{
    visit *guest = context;
    return guest->is_live ? live_visit_party(&guest->link, NULL)
                          : play_matches(here, match_plan_usual(NULL)) != RACE_QUIT;
}

static bool show_days(session *here, void *context)
{
    visit *guest = context;
    level_list days = {0};
    store_add_played_days(here->host, &days);
    return browse_days(here, &days, leaderboard_action(guest));
}

static bool show_others(session *here, void *context)
{
    (void)here;
    visit *guest = context;
    return live_browse(&guest->link, find_today(guest));
}

static void refresh_menu(void *context)
{
    visit *guest = context;
    find_today(guest);
    if (!guest->is_live)
        return;
    presence_read(&guest->link.table, clock_date_milliseconds());
    const size_t playing = guest->link.table.others.count;
    snprintf(guest->others_label, sizeof guest->others_label,
             playing > 0 ? "Who is playing (%d)" : "Who is playing", (int)playing);
}

static void run_menu(session *here, visit *guest, level_list *levels)
{
    const int32_t after_campaign = range_of_campaign(levels).count;
    const menu_plan plan = {
        .levels = levels,
        .first_level = after_campaign < find_today(guest) ? after_campaign : 0,
        .runs = leaderboard_action(guest),
        .extras = {{"Ranking", show_rankings},
                   {"Name", show_name},
                   {"Today's race", race_today, 't'},
                   {"Match", join_party, 'm'},
                   {"Earlier days", show_days, 'e'},
                   {guest->is_live ? guest->others_label : NULL, show_others, 'o'}},
        .subtitle = guest->records.who.welcome,
        .before_title = refresh_menu,
        .context = guest};
    menu_run(here, &plan);
}

void visit_run(session *here, const char *data, level_list *levels)
{
    visit guest = {.records = {.who = visitor_arrive(data), .levels = levels}};
    if (!sign_in(here, &guest.records.who))
        return;
    for (size_t i = 0; i < levels->levels.count; i++)
        buffer_free(&levels->levels.items[i].path);
    const record_book own_records = here->records;
    const play_observer own_observer = here->observer;
    here->records = records_book(&guest.records);
    here->host = data;
    problem fault;
    guest.is_live = live_open(&guest.link, data, levels, &fault);
    if (guest.is_live) {
        guest.link.here = here;
        guest.link.own.name = guest.records.who.name;
        here->observer = live_observer(&guest.link);
    } else {
        buffer_printf(&here->news, "Live rooms are off: %s. Tell the host.", fault.cause);
    }

    run_menu(here, &guest, levels);

    sign_out(here, &guest.records.who);
    here->records = own_records;
    here->observer = own_observer;
    if (guest.is_live)
        live_close(&guest.link);
}
