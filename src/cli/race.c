#include "cli/live_options.h"
#include "cli/pack_options.h"
#include "cli/session_options.h"
#include "levels/days.h"
#include "levels/source.h"
#include "live/tracks.h"
#include "os/files.h"

static exit_status join(const arguments *args, live *link, kiosk_records *records, const map *track,
                        int32_t seconds)
{
    const char *data = records->who.data;
    session here;
    problem fault;
    exit_status status = tracks_store(link->folder.data, track, &fault)
                             ? cli_open_session(&here, args, (terminal_options){0})
                             : cli_problem(data, &fault);
    if (status == STATUS_OK) {
        here.records = records_book(records);
        here.host = data;
        if (records->who.code != 0)
            visitor_keep_streak(&records->who, &here);
        link->here = &here;
        live_race(link, track, cli_value(args, "countdown") ? ROUND_RACE : ROUND_TIME_ATTACK,
                  seconds);
        status = cli_close_session(&here);
    }
    return status;
}

/* A file wins over a level of the list, as in `play`. */
static exit_status race_on(const arguments *args, live *link, visitor who, level_list *levels,
                           int32_t seconds)
{
    const char *name = args->count > 0 ? args->operands[0] : "daily";
    problem fault;
    level_list_add_campaign(levels);
    const char *unusable = cli_add_packs(args, levels, &fault);
    if (unusable)
        return cli_problem(unusable, &fault);
    const bool is_file = args->count > 0 && file_is_regular(name);
    int32_t day = daily_today();
    const bool is_daily = !is_file && daily_is_name(name) && daily_day_of(name, &day, &fault);
    days_add(levels, who.data, day);
    const int32_t index = is_file    ? -1
                          : is_daily ? level_list_count(levels) - 1
                                     : level_list_find(levels, name);
    source from = index >= 0 ? source_of_info(level_list_at(levels, index)) : (source){0};
    if (index < 0 && !source_load(&from, name, &fault))
        return cli_problem(name, &fault);
    kiosk_records records = {who, levels};
    const exit_status status = join(args, link, &records, from.run.map, seconds);
    source_free(&from);
    return status;
}

static exit_status race_live(const arguments *args)
{
    int32_t seconds = ROUND_USUAL_SECONDS;
    if (!cli_number(args, "round", ROUND_LEAST_SECONDS, ROUND_MOST_SECONDS, &seconds))
        return STATUS_USAGE;
    level_list levels = {0};
    live link;
    visitor who;
    exit_status status = cli_open_live(&link, &who, args, &levels);
    if (status != STATUS_OK)
        return status;
    status = race_on(args, &link, who, &levels, seconds);
    live_close(&link);
    cli_report_lines(&levels.skipped);
    level_list_free(&levels);
    return status;
}

const command race_command = {
    "race",
    "--data DIR --name NAME [MAP]",
    "Join the live room on a map, or on today's track",
    0,
    1,
    race_live,
    {OPTIONS_LIVE,
     {"countdown", NULL, "race once from one countdown, with no retries"},
     {"round", "SECONDS", "the length of a round, if this opens the room (default 180)"},
     OPTION_PACKS,
     OPTIONS_STEERING,
     OPTIONS_TERMINAL}};
