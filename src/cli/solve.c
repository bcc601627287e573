#include "cli/solver_options.h"
#include "mark/submission.h"
#include "program/protocol.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Replies are flushed before each read, which is the only place where the asker can be waiting. */
static exit_status serve_input(protocol_server *server, buffer *replies)
{
    char input[1 << 16];
    for (ssize_t count = 1; count > 0;) {
        count = read(STDIN_FILENO, input, sizeof input);
        if (count < 0)
            return cli_error("stdin: cannot read: %s", strerror(errno));
        problem fault;
        buffer_truncate(replies, 0);
        const bool sound =
            count > 0 ? protocol_serve(server, (span){input, (size_t)count}, replies, &fault)
                      : protocol_serve_end(server, replies, &fault);
        if (fputs(buffer_text(replies), stdout) < 0 || fflush(stdout) != 0)
            return STATUS_FAILED; /* main says why */
        if (!sound)
            return cli_problem("stdin", &fault);
    }
    return STATUS_OK;
}

static exit_status solve(const arguments *args)
{
    if (submission_is_running())
        return cli_error(SUBMISSION_USES_HURTLE);
    game_options choice;
    exit_status status = solver_options_open(args, &choice);
    if (status != STATUS_OK)
        return status;
    protocol_server server = {game_options_solver(&choice, choice.solver)};
    buffer replies = {0};
    status = serve_input(&server, &replies);
    buffer_free(&replies);
    protocol_server_free(&server);
    solver_options_close(&choice);
    return status;
}

const command solve_command = {"solve",
                               "",
                               "Answer the solver protocol on stdin and stdout",
                               0,
                               0,
                               solve,
                               {OPTIONS_BUILT_IN_SOLVER}};
