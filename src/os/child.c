#include "os/child.h"

#include "os/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* A pipe cannot tell of an exit while a grandchild holds it open, so look this often (ms). */
enum { EXIT_CHECK = 20 };

static void close_pipes(child *process)
{
    spawn_close(&process->input);
    spawn_close(&process->input_echo);
    spawn_close(&process->output);
    spawn_close(&process->errors);
}

static pid_t spawn_with_pipes(child *process, const char *const *words)
{
    int in[2] = {-1, -1};
    int out[2] = {-1, -1};
    int err[2] = {-1, -1};
    const bool piped = spawn_pipe(in) && spawn_pipe(out) && spawn_pipe(err);
    const pid_t pid = piped ? spawn_confined(process->box, words, (int[]){in[0], out[1], err[1]},
                                             process->watchdog.pipe)
                            : -1;
    spawn_close(&out[1]);
    spawn_close(&err[1]);
    process->input_echo = in[0];
    process->input = in[1];
    process->output = out[0];
    process->errors = err[0];
    return pid;
}

bool child_start(child *process, const char *const *words, problem *fault)
{
    child_free(process);
    if (!watchdog_start(&process->watchdog))
        return FAIL(fault, NOWHERE, "/bin/sh: %s", strerror(errno));
    const pid_t pid = spawn_with_pipes(process, words);
    if (pid < 0) {
        problem_set(fault, NOWHERE, "%.100s: %s", words[0], strerror(errno));
        close_pipes(process);
        watchdog_dismiss(&process->watchdog);
        return false;
    }
    process->pid = pid;
    fcntl(process->input, F_SETFL, O_NONBLOCK);
    fcntl(process->output, F_SETFL, O_NONBLOCK);
    fcntl(process->errors, F_SETFL, O_NONBLOCK);
    return true;
}

/* Takes what a pipe holds now, and closes it at its end. Returns the count of bytes. */
static size_t take(int *file, buffer *into)
{
    char bytes[1 << 16];
    const ssize_t count = *file >= 0 ? read(*file, bytes, sizeof bytes) : -1;
    if (count == 0)
        spawn_close(file);
    buffer_add(into, (span){bytes, count > 0 ? (size_t)count : 0});
    return count > 0 ? (size_t)count : 0;
}

/* stderr comes second, so that all that was written before a line arrives with that line. */
static void read_output(child *process)
{
    buffer *tail = &process->error_tail;
    take(&process->output, &process->said);
    process->error_bytes += take(&process->errors, tail);
    if (tail->length > CHILD_ERROR_TAIL) {
        memmove(tail->data, tail->data + tail->length - CHILD_ERROR_TAIL, CHILD_ERROR_TAIL);
        buffer_truncate(tail, CHILD_ERROR_TAIL);
    }
}

static void write_input(child *process)
{
    const ssize_t count = process->unsent.length > 0
                              ? write(process->input, process->unsent.at, process->unsent.length)
                              : 0;
    if (count > 0)
        process->unsent = span_after(process->unsent, (size_t)count);
}

static bool has_line(const child *process)
{
    const span all = buffer_span(&process->said);
    const span text = span_trim(all);
    return text.length > 0 && memchr(text.at, '\n', all.length - (size_t)(text.at - all.at));
}

static child_event await_event(child *process, int64_t deadline, bool wants_line)
{
    for (;;) {
        const int64_t now = clock_milliseconds();
        const bool exited = spawn_has_exited(process->pid);
        write_input(process);
        read_output(process);
        if (process->said.length >= CHILD_MAX_OUTPUT)
            return CHILD_FLOODED;
        if (wants_line && has_line(process))
            return CHILD_LINE;
        if (exited || now >= deadline)
            return exited ? CHILD_ENDED : CHILD_TIMED_OUT;
        struct pollfd files[] = {{process->output, POLLIN, 0},
                                 {process->errors, POLLIN, 0},
                                 {process->unsent.length > 0 ? process->input : -1, POLLOUT, 0}};
        poll(files, COUNT_OF(files), process->output >= 0 ? EXIT_CHECK : 1);
    }
}

child_event child_wait(child *process, int64_t deadline)
{
    return await_event(process, deadline, true);
}

child_event child_finish(child *process, int64_t deadline)
{
    process->unsent = span_of("");
    spawn_close(&process->input);
    return await_event(process, deadline, false);
}

int child_stop(child *process)
{
    if (process->pid == 0)
        return 0;
    const int status = spawn_end(process->pid);
    watchdog_dismiss(&process->watchdog);
    close_pipes(process);
    process->pid = 0;
    return status;
}

void child_free(child *process)
{
    child_stop(process);
    buffer_free(&process->said);
    buffer_free(&process->error_tail);
    *process = (child){process->box};
}

static int run_to_end(const confinement *box, const char *const *words, int64_t limit, buffer *log)
{
    child process = {box};
    problem fault;
    if (!child_start(&process, words, &fault)) {
        buffer_put(log, fault.cause);
        return -1;
    }
    child_finish(&process, clock_milliseconds() + limit);
    const int status = child_stop(&process);
    buffer_add(log, buffer_span(&process.error_tail));
    child_free(&process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

int child_run(const char *line, const char *first, const char *second, int64_t limit, buffer *log)
{
    return run_to_end(NULL, (const char *[]){"/bin/sh", "-c", line, "sh", first, second, NULL},
                      limit, log);
}

int child_run_confined(const confinement *box, const char *line, int64_t limit, buffer *log)
{
    return run_to_end(box, (const char *[]){"/bin/sh", "-c", line, NULL}, limit, log);
}
