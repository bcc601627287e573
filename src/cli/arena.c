#include "cli/live_options.h"
#include "cli/match_options.h"
#include "cli/session_options.h"
#include "levels/arenas.h"
#include "os/files.h"
#include "play/match_screen.h"

/* With no arena named, it is the cup. */
static exit_status join_others(const arguments *args, match_plan plan)
{
    const int32_t usual = args->count > 0 ? GAME_MAX_PLAYERS : CUP_USUAL_PLACES;
    const party_plan wanted = {args->count > 0 ? plan.arena : NULL,
                               .places = plan.bots < 0 ? usual : plan.bots + 1,
                               .strength = (int32_t)plan.strength};
    live link;
    visitor who;
    session here;
    problem fault = {0};
    if (plan.people > 1 || plan.seed >= 0)
        return cli_usage_error(args, "--players and --seed do not go with --data");
    exit_status status = cli_open_live(&link, &who, args, NULL);
    if (status != STATUS_OK)
        return status;
    status = cli_open_session(&here, args, (terminal_options){0});
    if (status == STATUS_OK) {
        link.here = &here;
        live_join_party(&link, (live_party_plan){wanted, plan.record}, &fault);
        status = cli_close_session(&here);
    }
    live_close(&link);
    return fault.cause[0] ? cli_problem(who.data, &fault) : status;
}

static exit_status play_arena(const arguments *args, const char *name, const map *arena)
{
    match_plan plan = match_plan_usual(arena);
    session here;
    if (!map_is_arena(arena))
        return cli_error("%s: not an arena: it has no 'game:' line; 'hurtle arenas' lists some",
                         name);
    if (!cli_number(args, "players", 1, min32(arena->start_count, 2), &plan.people) ||
        !cli_number(args, "bots", 0, arena->start_count - plan.people, &plan.bots) ||
        !cli_number(args, "seed", 0, INT32_MAX, &plan.seed))
        return STATUS_USAGE;
    plan.strength = match_options_strength(args);
    plan.record = cli_value(args, "record");
    if (cli_value(args, "data") || cli_value(args, "name"))
        return join_others(args, plan);
    if (arenas_find(name) >= 0 && !file_is_regular(name)) {
        plan.arena = NULL;
        plan.first = arenas_find(name);
    }
    const exit_status opened = cli_open_session(&here, args, (terminal_options){0});
    if (opened != STATUS_OK)
        return opened;
    const race_end end = play_matches(&here, plan);
    const exit_status closed = cli_close_session(&here);
    return end == RACE_FAILED ? STATUS_FAILED : closed;
}

static exit_status arena(const arguments *args)
{
    const level_entry first = arenas_at(0);
    const char *name = args->count > 0 ? args->operands[0] : first.name;
    source from;
    problem fault;
    if (!source_load(&from, name, &fault))
        return cli_problem(name, &fault);
    const exit_status status = play_arena(args, name, from.run.map);
    source_free(&from);
    return status;
}

const command arena_command = {
    "arena",
    "[ARENA]",
    "Play sumo, football or tag, against bots or the others on a host",
    0,
    1,
    arena,
    {{"players", "N", "people at this keyboard: 1 or 2"},
     OPTIONS_MATCH,
     OPTIONS_LIVE,
     {"record", "FILE", "write the last match as a replay", .writes = &replay_output},
     {"input", "STYLE", "how held keys are found", input_style_names},
     OPTIONS_TERMINAL}};
