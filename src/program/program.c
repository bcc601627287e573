#include "program/program.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

enum {
    EXIT_WAIT = 300,        /* ms for a program to exit once its input has ended */
    TEXT_WAIT = 1000,       /* ms for a reply to follow a line of text */
    MORE_WAIT = 100,        /* ms for a reply to follow a line that looks like one */
    PATIENCE = 3,           /* waits of either kind that may come to nothing before they shorten */
    NEARBY = 128,           /* cells around a move that are compared with the map last sent */
    STDERR_FLOOD = 4 << 20, /* bytes, during one move that is never answered */
};

#define FAIL_WITH(solver, kind, ...) \
    ((solver)->trouble = (kind), FAIL(&(solver)->fault, NOWHERE, __VA_ARGS__))

bool program_start(program *solver)
{
    problem fault;
    if (solver->process.pid != 0)
        return true;
    solver->has_answered = false;
    buffer_truncate(&solver->map, 0);
    return child_start(&solver->process, solver->words, &fault) ||
           FAIL_WITH(solver, TROUBLE_START, "could not be started: %s", fault.cause);
}

/* ---- The request ---- */

typedef struct cell_range {
    int32_t first, end;
} cell_range;

static cell_range cells_near(int32_t at, int32_t size, int32_t distance, int32_t count)
{
    const int32_t cell = hurtle_cell_of(at);
    const int32_t moved = distance / HURTLE_CELL;
    return (cell_range){max32(cell + min32(moved, 0) - NEARBY, 0),
                        min32(cell + max32(moved, 0) + size / HURTLE_CELL + NEARBY, count)};
}

/* A new grid can take a freed one's address and reach the same revision, so the cells are compared
 * too: all those of a small map, and of a huge one all that the move comes anywhere near. */
static bool map_is_current(const program *solver, const hurtle_move *move)
{
    const int32_t width = hurtle_grid_width(move->grid);
    const int32_t height = hurtle_grid_height(move->grid);
    char heading[32];
    snprintf(heading, sizeof heading, "map %d %d\n", (int)width, (int)height);
    if (solver->grid != (uintptr_t)move->grid || solver->blocks != move->blocks ||
        solver->revision != hurtle_grid_revision(move->grid) ||
        !span_starts(buffer_span(&solver->map), heading))
        return false;
    const char *sent = solver->map.data + strlen(heading);
    const cell_range columns = cells_near(move->box.x, move->box.width, move->dx, width);
    const cell_range rows = cells_near(move->box.y, move->box.height, move->dy, height);
    for (int32_t row = rows.first; row < rows.end; row++)
        for (int32_t column = columns.first; column < columns.end; column++)
            if (sent[row * (width + 1) + column] !=
                protocol_cell(hurtle_grid_get(move->grid, column, row), move->blocks))
                return false;
    return true;
}

static void remember_grid(program *solver, const hurtle_move *move)
{
    solver->grid = (uintptr_t)move->grid;
    solver->revision = hurtle_grid_revision(move->grid);
    solver->blocks = move->blocks;
}

/* Most changes to a grid, such as a coin taken, make no difference to the map that is sent. */
static bool map_looks_the_same(program *solver, const hurtle_move *move)
{
    if (!move->grid || map_is_current(solver, move))
        return true;
    buffer now = {0};
    protocol_write_map(&now, move);
    const bool same = strcmp(buffer_text(&now), buffer_text(&solver->map)) == 0;
    buffer_free(&now);
    if (same)
        remember_grid(solver, move);
    return same;
}

static void write_request(program *solver)
{
    const hurtle_move *move = &solver->asked.move;
    buffer_truncate(&solver->request, 0);
    if (!map_looks_the_same(solver, move)) {
        buffer_truncate(&solver->map, 0);
        protocol_write_map(&solver->map, move);
        buffer_add(&solver->request, buffer_span(&solver->map));
        remember_grid(solver, move);
    }
    protocol_write_request(&solver->request, &solver->asked);
}

/* ---- The reply, or why there was none ---- */

static span output_of(const program *solver)
{
    return span_trim(buffer_span(&solver->process.said));
}

static bool report_flood(program *solver)
{
    span line;
    span rest;
    span_split(output_of(solver), '\n', &line, &rest);
    return FAIL_WITH(solver, TROUBLE_FLOOD,
                     "flooded its output, starting '%.*s': print one line for each move",
                     SPAN_SHOWN(line));
}

static bool report_exit(program *solver)
{
    const int status = child_stop(&solver->process);
    if (WIFSIGNALED(status))
        return FAIL_WITH(solver, TROUBLE_CRASH, "crashed with signal %d (%s)", WTERMSIG(status),
                         strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0)
        return FAIL_WITH(solver, TROUBLE_CRASH, "crashed with exit status %d", WEXITSTATUS(status));
    return FAIL_WITH(solver, TROUBLE_CRASH,
                     "exited without answering: it must go on reading until its input ends");
}

/* A program that only forgot to flush can be recognised: it answers as it exits. */
static bool report_timeout(program *solver, int64_t limit, uint64_t error_bytes)
{
    if (output_of(solver).length > 0)
        return FAIL_WITH(solver, TROUBLE_NO_FLUSH,
                         "printed '%.*s' and no newline: end each reply with one, and flush it",
                         SPAN_SHOWN(output_of(solver)));
    if (error_bytes > STDERR_FLOOD)
        return FAIL_WITH(solver, TROUBLE_FLOOD, "flooded stderr and never answered");
    if (child_finish(&solver->process, clock_milliseconds() + EXIT_WAIT) == CHILD_ENDED &&
        output_of(solver).length > 0)
        return FAIL_WITH(solver, TROUBLE_NO_FLUSH,
                         "answered only once its input had ended: flush the output after each "
                         "reply, and do not read all the input first");
    return FAIL_WITH(solver, TROUBLE_HANG,
                     "hung, or is far too slow: it gave no answer within %d.%d seconds",
                     (int)(limit / 1000), (int)(limit % 1000 / 100));
}

static bool take_reply(program *solver, bool was_asked, protocol_reply *reply)
{
    span line;
    span rest;
    span_split(output_of(solver), '\n', &line, &rest);
    if (protocol_read_reply(line, &solver->asked, reply, &solver->fault)) {
        if (reply->fraction[0] && !solver->is_lenient)
            return FAIL_WITH(solver, TROUBLE_NONSENSE,
                             "printed %s, which is a fraction: round it to whole units",
                             reply->fraction);
        snprintf(reply->text, sizeof reply->text, "%s", buffer_text(&solver->text));
        if (was_asked && rest.length == 0)
            return true;
        problem_set(&solver->fault, NOWHERE,
                    "printed more than one line for a move: anything else belongs on stderr");
    }
    solver->trouble = TROUBLE_NONSENSE;
    if (child_finish(&solver->process, clock_milliseconds() + EXIT_WAIT) == CHILD_FLOODED)
        report_flood(solver);
    return false;
}

static void pass_over(program *solver, span line)
{
    solver->is_noisy |= span_trim(line).length > 0;
    if (solver->text.length == 0)
        buffer_add(&solver->text, span_trim(line));
}

/* Of the whole lines of output, keeps only the last that reads as a reply. False if none does. */
static bool keep_last_reply(program *solver)
{
    span rest = buffer_span(&solver->process.said);
    span last = span_of("");
    for (span line, after; span_split(rest, '\n', &line, &after); rest = after) {
        const bool is_reply =
            protocol_read_reply(line, &solver->asked, &(protocol_reply){0}, &(problem){0});
        pass_over(solver, is_reply ? last : line);
        last = is_reply ? (span){line.at, line.length + 1} : last;
    }
    buffer kept = {0};
    buffer_add(&kept, last.length > 0 ? last : rest);
    buffer_free(&solver->process.said);
    solver->process.said = kept;
    return last.length > 0;
}

/* A print that was left in for debugging must not hide the reply that follows it. */
static child_event wait_past_text(program *solver, int64_t wait)
{
    const int64_t until = min64(solver->deadline, clock_milliseconds() + wait);
    child_event event = CHILD_LINE;
    while (event == CHILD_LINE && !keep_last_reply(solver))
        event =
            clock_milliseconds() > until ? CHILD_TIMED_OUT : child_wait(&solver->process, until);
    return event;
}

void program_send(program *solver, const protocol_request *request, int64_t limit)
{
    child *process = &solver->process;
    solver->trouble = TROUBLE_NONE;
    solver->is_asked = program_start(solver);
    if (!solver->is_asked)
        return;
    solver->asked = *request;
    solver->limit = limit;
    solver->deadline = clock_milliseconds() + limit;
    solver->error_bytes = process->error_bytes;
    buffer_truncate(&process->said, 0);
    buffer_truncate(&solver->text, 0);
    process->unsent = span_of("");
    const bool has_said_more = solver->has_answered && child_wait(process, 0) == CHILD_LINE;
    if (has_said_more && solver->is_lenient) {
        span line;
        span_split(output_of(solver), '\n', &line, &(span){0});
        pass_over(solver, line);
        buffer_truncate(&process->said, 0);
    } else if (has_said_more) {
        solver->is_asked = take_reply(solver, false, &(protocol_reply){0});
        solver->has_answered = false;
        child_stop(process);
        return;
    }
    write_request(solver);
    process->unsent = buffer_span(&solver->request);
}

static bool handle_event(program *solver, child_event event, protocol_reply *reply)
{
    if (event == CHILD_LINE && solver->is_lenient)
        event = wait_past_text(solver, solver->lone_texts < PATIENCE ? TEXT_WAIT : MORE_WAIT);
    if (event == CHILD_TIMED_OUT && solver->text.length > 0) {
        /* No reply has followed the text, so it was meant as one. */
        solver->lone_texts++;
        buffer_truncate(&solver->process.said, 0);
        buffer_add(&solver->process.said, buffer_span(&solver->text));
        event = CHILD_LINE;
    }
    switch (event) {
    case CHILD_LINE:
        return take_reply(solver, true, reply);
    case CHILD_FLOODED:
        return report_flood(solver);
    case CHILD_ENDED:
        return report_exit(solver);
    default:
        return report_timeout(solver, solver->limit,
                              solver->process.error_bytes - solver->error_bytes);
    }
}

bool program_receive(program *solver, int64_t until, protocol_reply *reply)
{
    if (!solver->is_asked)
        return false;
    const child_event event = child_wait(&solver->process, min64(until, solver->deadline));
    if (event == CHILD_TIMED_OUT && until < solver->deadline)
        return false;
    solver->is_asked = false;
    solver->has_answered = handle_event(solver, event, reply);
    if (!solver->has_answered)
        child_stop(&solver->process);
    return solver->has_answered;
}

bool program_is_asked(program *solver, const protocol_request *request)
{
    const hurtle_move *asked = &solver->asked.move;
    const hurtle_move *move = &request->move;
    return solver->is_asked &&
           memcmp(&solver->asked.solid, &request->solid, sizeof request->solid) == 0 &&
           memcmp(&solver->asked.shapes, &request->shapes, sizeof request->shapes) == 0 &&
           memcmp(&asked->box, &move->box, sizeof move->box) == 0 && asked->dx == move->dx &&
           asked->dy == move->dy && map_looks_the_same(solver, move);
}

bool program_ask(program *solver, const protocol_request *request, int64_t limit,
                 protocol_reply *reply)
{
    program_send(solver, request, limit);
    return program_receive(solver, INT64_MAX, reply);
}

bool program_hear_more(program *solver, protocol_reply *reply)
{
    child *process = &solver->process;
    const int64_t wait =
        solver->lone_replies < PATIENCE ? MORE_WAIT : solver->is_noisy * MORE_WAIT / 10;
    buffer first = process->said;
    process->said = (buffer){0};
    const bool has_more = child_wait(process, clock_milliseconds() + wait) == CHILD_LINE &&
                          wait_past_text(solver, wait) == CHILD_LINE;
    solver->lone_replies += !has_more;
    pass_over(solver, has_more ? buffer_span(&first) : span_of(""));
    buffer_free(&first);
    if (has_more && clock_milliseconds() > solver->deadline) {
        solver->has_answered = report_flood(solver);
        child_stop(process);
    } else if (has_more) {
        take_reply(solver, true, reply);
    }
    return has_more;
}

void program_stop(program *solver)
{
    if (solver->process.pid != 0 && !solver->is_asked)
        child_finish(&solver->process, clock_milliseconds() + EXIT_WAIT);
    child_stop(&solver->process);
    solver->is_asked = false;
}

void program_free(program *solver)
{
    child_free(&solver->process);
    buffer_free(&solver->request);
    buffer_free(&solver->map);
    buffer_free(&solver->text);
}
