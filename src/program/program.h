/* A student's program, asked about moves through the solver protocol. */
#ifndef PROGRAM_PROGRAM_H
#define PROGRAM_PROGRAM_H

#include "os/child.h"
#include "program/protocol.h"
#include "program/trouble.h"

/* Set `words` and zero the rest to start. */
typedef struct program {
    const char *const *words; /* borrowed; they end with NULL */
    bool is_lenient; /* a fraction or a line of text is noted in the reply, and is no failure */
    child process;
    bool has_answered; /* since it was last started */
    buffer request;
    buffer map; /* as it was last sent */
    /* What that map was made from. */
    uintptr_t grid;
    uint64_t revision;
    hurtle_kinds blocks;
    /* The question that is waiting for its answer, if `is_asked`. Times are in milliseconds. */
    bool is_asked;
    protocol_request asked;
    int64_t limit, deadline;
    uint64_t error_bytes;             /* written to stderr before it */
    buffer text;                      /* the first line that has been passed over since then */
    bool is_noisy;                    /* some line has been passed over */
    int32_t lone_texts, lone_replies; /* how often another line was waited for, and none came */
    /* Why the last question had no answer. The cause reads on from "the solver ". */
    trouble trouble;
    problem fault;
} program;

/* Does nothing if it is running. */
bool program_start(program *solver);
/* Sends a request. The program has `limit` milliseconds to answer. */
void program_send(program *solver, const protocol_request *request, int64_t limit);
/* Waits for the answer, but no later than `until` on clock_milliseconds. Without an answer, either
 * `is_asked` is still true and the wait can go on, or the program has failed: it is then stopped,
 * and the next question starts it again. */
bool program_receive(program *solver, int64_t until, protocol_reply *reply);
/* Whether this is the move that is waiting for its answer, on a map that looks the same. */
bool program_is_asked(program *solver, const protocol_request *request);
/* Sends a request, and waits for as long as the limit allows. */
bool program_ask(program *solver, const protocol_request *request, int64_t limit,
                 protocol_reply *reply);
/* For a lenient program whose answer looks wrong: listens a moment for a later reply, which then
 * replaces it. A program that goes on replying has failed. */
bool program_hear_more(program *solver, protocol_reply *reply);
/* Ends its input and gives it a moment to exit. Its stderr can still be read afterward. */
void program_stop(program *solver);
void program_free(program *solver);

#endif
