#include "cli/run_options.h"
#include "cli/solver_options.h"
#include "play/recording.h"

#include <stdio.h>

static void print_row(const game *run)
{
    const game_state *now = run->now;
    const body *self = &run->players[0].body;
    printf("%d,%d,%d,%d,%d,%s,", (int)now->tick, (int)self->at[0], (int)self->at[1],
           (int)self->velocity[0], (int)self->velocity[1], mode_names[self->mode]);
    const char *joint = "";
    for (game_event event = 0; event < EVENT_COUNT; event++) {
        const int32_t times =
            event == EVENT_COIN ? run->players[0].report.coins : game_saw(run, event);
        for (int32_t i = 0; i < times; i++, joint = "+")
            printf("%s%s", joint, event_names[event]);
    }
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
    puts("tick,x,y,vx,vy,mode,event,facing,coins,hit,solver,checksum");
    do
        print_row(&player.game);
    while (playback_step(&player));
    status =
        player.broken ? cli_problem(args->operands[0], &player.fault) : record(args, &from.run);
    playback_end(&player);
    source_free(&from);
    return status;
}

const command trace_command = {
    "trace",
    "MAP|REPLAY",
    "Run without a terminal and print each tick as CSV",
    1,
    1,
    trace,
    {OPTIONS_RUN,
     OPTIONS_SOLVER,
     {"record", "FILE", "also write the run as a replay", .writes = &replay_output}}};
