#include "cli/run_options.h"
#include "cli/session_options.h"

static exit_status watch(const arguments *args)
{
    source from;
    session here;
    problem fault;
    exit_status status = source_load_run(&from, args);
    if (status != STATUS_OK)
        return status;
    const char *title = from.run.map->title[0] ? from.run.map->title : args->operands[0];
    if (replay_verify(&from.run, &(game_state){0}, &fault)) {
        /* A long run takes a while to index, and until the terminal is taken Ctrl-C is a signal. */
        playback player;
        playback_start(&player, &from.run);
        playback_index(&player);
        status = cli_open_session(&here, args, (terminal_options){0});
        if (status == STATUS_OK) {
            session_watch_playback(&here, &player, title);
            status = cli_close_session(&here);
        }
        playback_end(&player);
    } else {
        status = cli_problem(args->operands[0], &fault);
    }
    source_free(&from);
    return status;
}

const command replay_command = {"replay",
                                "REPLAY|MAP",
                                "Watch a run, with pause, step, seek, rewind and speed",
                                1,
                                1,
                                watch,
                                {OPTIONS_RUN,
                                 OPTIONS_MATCH,
                                 OPTIONS_SOLVER,
                                 {"view", "NAME", "how the body is drawn", view_names},
                                 OPTIONS_TERMINAL}};
