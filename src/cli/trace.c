#include "cli/run_options.h"
#include "cli/solver_options.h"
#include "play/recording.h"

#include <stdio.h>

/* The columns that every trace begins with. */
static void print_body(const game *run, const game_player *who, const char *mode, uint32_t events)
{
    const body *self = &who->body;
    printf("%d,%d,%d,%d,%d,%s,", (int)run->now->tick, (int)self->at[0], (int)self->at[1],
           (int)self->velocity[0], (int)self->velocity[1], mode);
    const char *joint = "";
    for (game_event event = 0; event < EVENT_COUNT; event++) {
        const int32_t times =
            event == EVENT_COIN ? who->report.coins : (int32_t)(events >> event & 1);
        for (int32_t i = 0; i < times; i++, joint = "+")
            printf("%s%s", joint, event_names[event]);
    }
}

static void print_match_rows(const game *run)
{
    for (int32_t i = 0; i < run->now->player_count; i++) {
        const game_player *who = &run->players[i];
        const contender *self = &who->match;
        if (self->seat == SEAT_EMPTY)
            continue;
        print_body(run, who,
                   who->body.waiting ? "waiting"
                   : self->out_at    ? "out"
                   : self->dash      ? "dash"
                                     : mode_names[who->body.mode],
                   who->report.events);
        if (self->seat == SEAT_BALL)
            puts(",ball,,,");
        else
            printf(",%d,%s,%d,%d\n", (int)i + 1, seat_names[self->seat], (int)self->team + 1,
                   (int)self->points);
    }
}

static void print_row(const game *run)
{
    const game_state *now = run->now;
    const body *self = &run->players[0].body;
    print_body(run, run->players, mode_names[self->mode], now->events);
    printf(",%s,%d,%d,%s,%08lx\n", direction_names[self->facing], (int)now->coins,
           run->players[0].report.hit, solver_names[now->solver],
           (unsigned long)(uint32_t)now->checksum);
}

static exit_status record(const arguments *args, const replay *run)
{
    const char *path = cli_value(args, "record");
    problem fault;
    return !path || recording_save(path, run, &fault) ? STATUS_OK : cli_problem(path, &fault);
}

static exit_status trace(const arguments *args)
{
    source from;
    exit_status status = source_load_run(&from, args);
    if (status != STATUS_OK)
        return status;
    playback player;
    playback_start(&player, &from.run);
    puts(from.run.is_match ? "tick,x,y,vx,vy,mode,event,player,seat,team,points"
                           : "tick,x,y,vx,vy,mode,event,facing,coins,hit,solver,checksum");
    do
        (from.run.is_match ? print_match_rows : print_row)(&player.game);
    while (playback_step(&player));
    status =
        player.broken ? cli_problem(args->operands[0], &player.fault) : record(args, &from.run);
    playback_end(&player);
    source_free(&from);
    return status;
}

const command trace_command = {
    "trace",
    "MAP|ARENA|REPLAY",
    "Run without a terminal and print each tick as CSV",
    1,
    1,
    trace,
    {OPTIONS_RUN,
     OPTIONS_MATCH,
     OPTIONS_SOLVER,
     {"record", "FILE", "also write the run as a replay", .writes = &replay_output}}};
