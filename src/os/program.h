/* A student's program, asked about moves through the solver protocol. */
#ifndef OS_PROGRAM_H
#define OS_PROGRAM_H

#include "collide/hurtle.h"
#include "os/child.h"
#include "teach/trouble.h"

/* Set `words` and zero the rest to start. */
typedef struct program {
    const char *const *words; /* borrowed; they end with NULL */
    child process;
    bool has_answered; /* since it was last started */
    buffer request;
    /* The map as it was last sent, and what it was made from. */
    buffer map;
    uintptr_t grid;
    uint64_t revision;
    hurtle_kinds blocks;
    /* Why the last question had no answer. The cause reads on from "the solver ". */
    trouble trouble;
    problem fault;
    bool abandoned; /* the wait was cut short, so the trouble is not the program's */
} program;

/* Does nothing if it is running. */
bool program_start(program *solver);
/* Waits up to `limit` milliseconds for the end of a move. On failure the program is stopped, and
 * the next question starts it afresh. */
bool program_ask(program *solver, const hurtle_move *move, int64_t limit, int32_t *x, int32_t *y);
/* Ends its input and gives it a moment to exit. Its stderr can still be read afterward. */
void program_stop(program *solver);
void program_free(program *solver);

#endif
