#include "cli/solver_options.h"

#include "os/program.h"
#include "teach/protocol.h"
#include "text/lines.h"

#include <stdio.h>
#include <stdlib.h>

enum { FIRST_ANSWER_LIMIT = 10000, ANSWER_LIMIT = 5000 }; /* milliseconds */

const char *const built_in_solver_names[] = {"sweep", "discrete", "axes", "probe", "dualbox", NULL};

typedef struct own_solver {
    const char *words[4];
    program program;
    bool given_up, at_fault;
    /* The last failure, kept apart because the program may have been started again since. */
    buffer failure, failure_stderr;
} own_solver;

static void keep_failure(own_solver *own, const hurtle_move *move)
{
    const program *asked = &own->program;
    buffer request = {0};
    protocol_write_move(&request, move);
    buffer_truncate(&request, request.length - 1);
    buffer_truncate(&own->failure, 0);
    buffer_printf(&own->failure, "at '%s' the solver %s", request.data, asked->fault.cause);
    buffer_free(&request);
    buffer_truncate(&own->failure_stderr, 0);
    buffer_add(&own->failure_stderr, buffer_span(&asked->process.error_tail));
    own->at_fault |= !asked->abandoned;
    /* Another try is worth it only where failing is quick: a wait each time would freeze a screen.
     */
    own->given_up = asked->trouble != TROUBLE_CRASH && asked->trouble != TROUBLE_NONSENSE;
}

static hurtle_result ask_program(void *context, const hurtle_move *move)
{
    own_solver *own = context;
    const int64_t limit = own->program.has_answered ? ANSWER_LIMIT : FIRST_ANSWER_LIMIT;
    int32_t x;
    int32_t y;
    if (!own->given_up) {
        if (program_ask(&own->program, move, limit, &x, &y))
            return hurtle_arrive(move, x, y);
        keep_failure(own, move);
    }
    return (hurtle_result){move->box.x, move->box.y, .status = HURTLE_FAILED};
}

bool solver_options_given(const arguments *args)
{
    return cli_value(args, "solver") || cli_value(args, "pixel") || cli_value(args, "program");
}

exit_status solver_options_open(const arguments *args, solver_choice *choice)
{
    const char *typed = cli_value(args, "program");
    *choice = (solver_choice){(solver_id)cli_choice(args, "solver", SOLVER_SWEEP), HURTLE_PIXEL};
    if (!cli_number(args, "pixel", 1, 65536, &choice->pixel))
        return STATUS_USAGE;
    if (!typed)
        return STATUS_OK;
    if (cli_value(args, "solver"))
        return cli_usage_error(args, "give --solver or --program, not both");
    if (span_trim(span_of(typed)).length == 0)
        return cli_usage_error(args, "--program needs a command, such as 'python3 solver.py'");
    own_solver *own = memory_zeroed(1, sizeof *own);
    *own = (own_solver){{"/bin/sh", "-c", typed, NULL}, {own->words}};
    program_start(&own->program); /* early, to be ready; the first move reports any failure */
    choice->id = SOLVER_OWN;
    choice->own = (hurtle_solver){solver_names[SOLVER_OWN], ask_program, own};
    return STATUS_OK;
}

const buffer *solver_options_failure(const solver_choice *choice)
{
    const own_solver *own = choice->own.context;
    return own ? &own->failure : NULL;
}

static void show_stderr(const buffer *tail)
{
    buffer clean = {0};
    lines_add_quoted(&clean, "", buffer_span(tail));
    fputs(buffer_text(&clean), stderr);
    buffer_free(&clean);
}

exit_status solver_options_close(solver_choice *choice)
{
    own_solver *own = choice->own.context;
    *choice = (solver_choice){0};
    if (!own)
        return STATUS_OK;
    program_stop(&own->program);
    const bool failed = own->failure.length > 0;
    show_stderr(failed ? &own->failure_stderr : &own->program.process.error_tail);
    if (failed)
        cli_error("%s: %s", own->words[2], own->failure.data);
    const exit_status status = own->at_fault ? STATUS_FAILED : STATUS_OK;
    program_free(&own->program);
    buffer_free(&own->failure);
    buffer_free(&own->failure_stderr);
    free(own);
    return status;
}
