/* Another program, joined to this one by pipes. It can neither block this one nor outlive it. */
#ifndef OS_CHILD_H
#define OS_CHILD_H

#include "os/clock.h"
#include "os/confine.h"
#include "os/watchdog.h"
#include "text/problem.h"

enum { CHILD_MAX_OUTPUT = 16 << 10, CHILD_ERROR_TAIL = 8 << 10 }; /* bytes */

typedef struct child {
    const confinement *box; /* borrowed: where each start runs, or NULL */
    pid_t pid;              /* 0 unless it has been started and not stopped */
    watchdog watchdog;
    int input, output, errors;
    int input_echo;    /* the child's end of `input`, held so that a write never raises SIGPIPE */
    span unsent;       /* borrowed: what child_wait has still to write to its stdin */
    buffer said;       /* its stdout so far; the caller takes from it */
    buffer error_tail; /* the end of its stderr */
    uint64_t error_bytes; /* all that it wrote there */
} child;

typedef enum child_event {
    CHILD_LINE,    /* `said` holds a whole line that is not blank */
    CHILD_FLOODED, /* `said` is full */
    CHILD_ENDED,
    CHILD_TIMED_OUT
} child_event;

/* The child is stopped, or zeroed but for its box. `words` end with NULL, and the first is looked
 * for in PATH. */
bool child_start(child *process, const char *const *words, problem *fault);
/* Writes its input and reads its output until there is an event, or until the deadline on
 * clock_milliseconds. */
child_event child_wait(child *process, int64_t deadline);
/* Closes its stdin and reads on, past any line, until there is another event. */
child_event child_finish(child *process, int64_t deadline);
/* Kills whatever is left of it, keeps its output, and returns its wait status. */
int child_stop(child *process);
void child_free(child *process);

/* Runs a line of sh with no input, for up to `limit` ms. $1 and $2 are the two words, if not NULL.
 * Adds the end of its stderr to `log`, and returns its exit status, or -1 if it had none. */
int child_run(const char *line, const char *first, const char *second, int64_t limit, buffer *log);
int child_run_confined(const confinement *box, const char *line, int64_t limit, buffer *log);

#endif
