#include "cli/match_options.h"

#include "arena/match.h"

bool match_options_given(const arguments *args)
{
    return cli_value(args, "bots") || cli_value(args, "strength") || cli_value(args, "seed");
}

seat match_options_strength(const arguments *args)
{
    return (seat)(SEAT_EASY_BOT + cli_choice(args, "strength", SEAT_FAIR_BOT - SEAT_EASY_BOT));
}

/* The people take the first starts. With no people, the bots take all, unless --bots is given. */
static exit_status seat_all(const arguments *args, const map *arena, int32_t people,
                            uint8_t seats[])
{
    int32_t bots = people ? 0 : arena->start_count;
    if (!cli_number(args, "bots", 0, GAME_MAX_PLAYERS, &bots))
        return STATUS_USAGE;
    if (people + bots < 1 || people + bots > arena->start_count)
        return cli_usage_error(args, "this arena takes 1 to %d players, not %d",
                               (int)arena->start_count, (int)(people + bots));
    for (int32_t i = 0; i < GAME_MAX_PLAYERS; i++)
        seats[i] = i < people ? SEAT_PERSON : SEAT_EMPTY;
    match_fill_seats(arena, seats, bots, match_options_strength(args));
    return STATUS_OK;
}

/* One whose keys have ended stands still, until the longest have. */
static void play(source *from, const uint8_t seats[], int32_t seed, const script keys[],
                 int32_t people)
{
    match played;
    script_cursor cursors[GAME_MAX_PLAYERS] = {{0}};
    match_start(&played, from->run.map, seats, (uint32_t)seed);
    for (bool goes_on = true; goes_on;) {
        game_input inputs[GAME_MAX_PLAYERS] = {0};
        goes_on = people == 0;
        for (int32_t i = 0; i < people; i++) {
            const game_input *next = script_next(&keys[i], &cursors[i]);
            inputs[i] = next ? *next : inputs[i];
            goes_on |= next != NULL;
        }
        goes_on = goes_on && match_step(&played, inputs);
    }
    map *owned = from->run.owned_map;
    from->run.owned_map = NULL;
    replay_free(&from->run);
    from->run = recorder_finish(&played.recorder);
    from->run.owned_map = owned;
}

exit_status match_options_play(const arguments *args, source *from)
{
    const map *arena = from->run.map;
    script keys[GAME_MAX_PLAYERS] = {0};
    uint8_t seats[GAME_MAX_PLAYERS];
    int32_t people = 0;
    int32_t seed = 1;
    problem fault;
    while (cli_value_at(args, "keys", people))
        people++;
    if (people == 0 && match_time_limit(arena) == 0)
        return cli_usage_error(args, "'game: free' has no end, so it needs --keys SCRIPT");
    exit_status status = cli_number(args, "seed", 0, INT32_MAX, &seed)
                             ? seat_all(args, arena, people, seats)
                             : STATUS_USAGE;
    for (int32_t i = 0; i < people && status == STATUS_OK; i++)
        if (!script_parse(&keys[i], span_of(cli_value_at(args, "keys", i)), &fault))
            status = cli_usage_error(args, "--keys:%d:%d: %s", (int)fault.where.line,
                                     (int)fault.where.column, fault.cause);
    if (status == STATUS_OK)
        play(from, seats, seed, keys, people);
    for (int32_t i = 0; i < GAME_MAX_PLAYERS; i++)
        script_free(&keys[i]);
    return status;
}
