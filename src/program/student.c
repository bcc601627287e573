#include "program/student.h"

#include "program/program.h"
#include "text/lines.h"

#include <stdlib.h>

enum { FIRST_ANSWER_LIMIT = 10000, ANSWER_LIMIT = 5000 }; /* milliseconds */
enum { MOST_BLOCKED = 50, PAUSE = 3 };                    /* milliseconds */

struct student {
    const char *words[4];
    program program;
    bool never_blocks;
    int64_t busy_since, last_return; /* of the current series of moves with no PAUSE in it */
    bool given_up;
    /* The last failure, kept apart because the program may have been started again since. */
    buffer failure, failure_stderr;
};

student *student_open(const char *command)
{
    student *self = memory_zeroed(1, sizeof *self);
    *self = (student){{"/bin/sh", "-c", command, NULL}, {self->words}};
    program_start(&self->program);
    return self;
}

static void keep_failure(student *self, const protocol_request *unanswered)
{
    const program *asked = &self->program;
    buffer request = {0};
    protocol_write_request(&request, unanswered);
    buffer_truncate(&request, request.length - 1);
    buffer_truncate(&self->failure, 0);
    buffer_printf(&self->failure, "at '%s' the solver %s", request.data, asked->fault.cause);
    buffer_free(&request);
    buffer_truncate(&self->failure_stderr, 0);
    buffer_add(&self->failure_stderr, buffer_span(&asked->process.error_tail));
    /* Another try is worth it only where failing is quick. */
    self->given_up = asked->trouble != TROUBLE_CRASH && asked->trouble != TROUBLE_NONSENSE;
}

static hurtle_status ask(student *self, const protocol_request *request, int64_t until,
                         protocol_reply *reply)
{
    program *asked = &self->program;
    /* The answer to a move that is no longer wanted must be read first. */
    if (asked->is_asked && !program_is_asked(asked, request) &&
        !program_receive(asked, until, reply)) {
        if (asked->is_asked)
            return HURTLE_PENDING;
        keep_failure(self, &asked->asked);
    }
    if (self->given_up)
        return HURTLE_FAILED;
    if (!asked->is_asked)
        program_send(asked, request, asked->has_answered ? ANSWER_LIMIT : FIRST_ANSWER_LIMIT);
    if (clock_milliseconds() <= until && program_receive(asked, until, reply))
        return HURTLE_OK;
    if (asked->is_asked)
        return HURTLE_PENDING;
    keep_failure(self, request);
    return HURTLE_FAILED;
}

hurtle_status student_ask(student *self, const protocol_request *request, protocol_reply *reply)
{
    if (clock_milliseconds() - self->last_return >= PAUSE)
        self->busy_since = clock_milliseconds();
    const hurtle_status status =
        ask(self, request, self->never_blocks ? self->busy_since + MOST_BLOCKED : INT64_MAX, reply);
    self->last_return = status == HURTLE_PENDING ? 0 : clock_milliseconds();
    return status;
}

static hurtle_result solve(void *context, const hurtle_move *move)
{
    protocol_reply reply = {0};
    const hurtle_status status = student_ask(context, &(protocol_request){*move}, &reply);
    return status == HURTLE_OK ? hurtle_arrive(move, reply.x, reply.y)
                               : (hurtle_result){move->box.x, move->box.y, .status = status};
}

hurtle_solver student_solver(student *self)
{
    return (hurtle_solver){"own", solve, self};
}

void student_never_block(student *self)
{
    self->never_blocks = true;
}

const char *student_failure(const student *self)
{
    return buffer_text(&self->failure);
}

void student_close(student *self, buffer *errors, buffer *failure)
{
    program_stop(&self->program);
    const bool failed = self->failure.length > 0;
    lines_add_quoted(
        errors, "",
        buffer_span(failed ? &self->failure_stderr : &self->program.process.error_tail));
    if (failed)
        buffer_printf(failure, "%s: %s", self->words[2], self->failure.data);
    program_free(&self->program);
    buffer_free(&self->failure);
    buffer_free(&self->failure_stderr);
    free(self);
}
