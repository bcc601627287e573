/* Both ends of the solver protocol, from memory to memory. See hurtle-protocol(5). */
#ifndef PROGRAM_PROTOCOL_H
#define PROGRAM_PROTOCOL_H

#include "program/shapes.h"

enum {
    PROTOCOL_MAX_SIDE = 4096,    /* cells */
    PROTOCOL_MAX_LINE = 8192,    /* bytes */
    PROTOCOL_MAX_REPLY = 1 << 29 /* units either side of zero: far outside any map */
};

/* A `move` request. If `solid` has a width it is a `solid` request instead: the solid then makes
 * the move, and the move's box is the actor. If `shapes` has a kind, the rest is not used. */
typedef struct protocol_request {
    hurtle_move move;
    hurtle_box solid;
    shapes_question shapes;
} protocol_request;

typedef struct protocol_reply {
    int32_t x, y;
    bool is_crushed;
    shapes_answer shapes;
    char fraction[24]; /* a number that was not whole and has been rounded, as printed; or empty */
    char text[40];     /* the start of a line that was no reply and was passed over; or empty */
} protocol_reply;

/* The character for a cell, to a move that is blocked by these kinds. */
char protocol_cell(hurtle_kind kind, hurtle_kinds blocks);
bool protocol_read_cell(char character, hurtle_kind *kind);

/* ---- Asking ---- */

void protocol_write_map(buffer *out, const hurtle_move *move);
void protocol_write_request(buffer *out, const protocol_request *request);
/* Reads one line of a solver's output. The cause of a failure reads on from "the solver ". */
bool protocol_read_reply(span line, const protocol_request *asked, protocol_reply *reply,
                         problem *fault);

/* ---- Answering ---- */

/* A `move` is answered by the solver, and the rest by the library. False if a box is out of
 * range. */
bool protocol_answer(const hurtle_solver *solver, const protocol_request *request,
                     protocol_reply *reply);

/* Set the solver and zero the rest to start. */
typedef struct protocol_server {
    hurtle_solver solver;
    hurtle_grid *grid;
    int32_t rows_due; /* of the map that is being read */
    int32_t lines_done;
    buffer line; /* as much of the current one as has come */
} protocol_server;

/* Takes input, cut anywhere, and adds a reply for each move that it completes. */
bool protocol_serve(protocol_server *server, span input, buffer *replies, problem *fault);
/* The input has ended, perhaps without a last newline. */
bool protocol_serve_end(protocol_server *server, buffer *replies, problem *fault);
void protocol_server_free(protocol_server *server);

#endif
