/* A student's program, standing in a game as a solver. */
#ifndef PROGRAM_STUDENT_H
#define PROGRAM_STUDENT_H

#include "program/protocol.h"

typedef struct student student;

/* Starts a line of sh, which is borrowed. The first move reports any failure to start. */
student *student_open(const char *command);
/* Its context is the student. */
hurtle_solver student_solver(student *self);
/* Any request, with the same waits and failures as the solver. */
hurtle_status student_ask(student *self, const protocol_request *request, protocol_reply *reply);
/* For a screen, which must go on reading keys: from now on the solver waits 50 ms at most, over one
 * move or many in a row, and then answers HURTLE_PENDING. Ask the same move again later. */
void student_never_block(student *self);
/* Why the program last had no answer; empty if it always had one. */
const char *student_failure(const student *self);
/* Ends the program. Adds what it wrote to stderr, cleaned, and "COMMAND: why" if it ever failed. */
void student_close(student *self, buffer *errors, buffer *failure);

#endif
