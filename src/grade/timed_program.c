/* Asks a program the grader's questions, within the time limits of hurtle-grade(1). */
#include "grade/grade.h"
#include "program/program.h"

#include <stdlib.h>

/* Limits, in per cent of the timeout. */
enum {
    SHORT_MOVE = 30,
    ALL_SHRINKING = 40,
    SHRINKING_CRASHES = 15,
    ALL_MOVES = 600,
    FREE_RESTART = 5
};
/* A move gets one more whole timeout for this many units, so that stepping by units can pass. */
enum { UNITS_PER_TIMEOUT = 600000 };

/* Times are in milliseconds. */
typedef struct timed_program {
    program program;
    int64_t timeout; /* the total wait for replies that never come */
    bool has_begun;
    int64_t start_up; /* what the first answer took */
    int64_t spent, spent_unanswered, spent_shrinking;
} timed_program;

static int64_t share(const timed_program *timed, int64_t per_cent)
{
    return timed->timeout * per_cent / 100;
}

static int64_t reply_limit(const timed_program *timed, const hurtle_move *move)
{
    if (!timed->has_begun)
        return timed->timeout;
    const int64_t units = (int64_t)abs32(move->dx) + abs32(move->dy);
    const int64_t restart = timed->program.process.pid != 0 ? 0 : 2 * timed->start_up;
    return min64(share(timed, SHORT_MOVE) + timed->timeout * units / UNITS_PER_TIMEOUT + restart,
                 timed->timeout);
}

/* Each step toward a smaller crash costs a fresh start, and must leave time for other failures. */
static int64_t time_left(const timed_program *timed, bool is_shrinking)
{
    if (!is_shrinking)
        return timed->timeout - timed->spent_unanswered;
    return share(timed, timed->program.has_answered ? ALL_SHRINKING : SHRINKING_CRASHES) -
           timed->spent_shrinking;
}

static grade_reply out_of_time(const timed_program *timed)
{
    return (grade_reply){.out_of_time = true,
                         .cause = timed->spent >= share(timed, ALL_MOVES)
                                      ? "was too slow to reach every property in the time allowed"
                                      : "hung too often for every property to be tried",
                         .remarks = span_of("")};
}

static grade_reply ask(void *context, const protocol_request *request, bool is_shrinking)
{
    timed_program *timed = context;
    program *solver = &timed->program;
    const int64_t limit = reply_limit(timed, &request->move);
    const int64_t left = time_left(timed, is_shrinking);
    if (left <= 0 || timed->spent >= share(timed, ALL_MOVES))
        return out_of_time(timed);

    grade_reply reply = {.cause = solver->fault.cause};
    /* So that the mark of a solver that crashes does not depend on how fast its language starts. */
    const int64_t unpaid =
        solver->process.pid == 0 && !is_shrinking ? share(timed, FREE_RESTART) : 0;
    const int64_t began = clock_milliseconds();
    buffer_truncate(&solver->process.error_tail, 0);
    program_ask(solver, request, min64(limit, left), &reply.answer);
    const int64_t took = clock_milliseconds() - began;
    const bool timed_out = solver->trouble && took >= min64(limit, left);
    *(is_shrinking ? &timed->spent_shrinking : &timed->spent) += max64(took - unpaid, 0);
    timed->spent_unanswered += timed_out && !is_shrinking ? took : 0;
    timed->start_up = timed->has_begun ? timed->start_up : took;
    timed->has_begun = true;
    if (timed_out && left < limit)
        return out_of_time(timed);
    reply.trouble = solver->trouble;
    reply.remarks = buffer_span(&solver->process.error_tail);
    return reply;
}

static bool hear_more(void *context, grade_reply *reply)
{
    program *solver = &((timed_program *)context)->program;
    const bool has_heard = program_hear_more(solver, &reply->answer);
    reply->trouble = solver->trouble;
    reply->remarks = buffer_span(&solver->process.error_tail);
    return has_heard;
}

static void restart(void *context)
{
    program_stop(&((timed_program *)context)->program);
}

void grade_run_program(grade_report *report, const char *const *words, const confinement *box,
                       const rubric *marks, int32_t timeout)
{
    /* With this set, a solver that never flushes would pass here and hang everywhere else. */
    unsetenv("PYTHONUNBUFFERED");
    timed_program timed = {{words, .is_lenient = true, .process.box = box}, timeout * 1000};
    grade_run(report, (grade_subject){ask, &timed, restart, hear_more}, marks);
    program_stop(&timed.program);
    program_free(&timed.program);
}
