/* What is wrong with some input, and where. */
#ifndef TEXT_PROBLEM_H
#define TEXT_PROBLEM_H

#include "text/buffer.h"

typedef struct place {
    int32_t line, column; /* from 1; 0 where the fault is with the file as a whole */
} place;

#define NOWHERE ((place){0, 0})

typedef struct problem {
    place where;
    char cause[240]; /* may quote the input, so show it only through problem_describe */
} problem;

void problem_set(problem *fault, place where, const char *format, ...) PRINTF_LIKE(3);
/* The same as an expression that is false, for `return FAIL(fault, where, "...")`. */
#define FAIL(...) (problem_set(__VA_ARGS__), false)
/* Sets "cannot DOING: " and what errno says. Leaves errno as it is, and returns false. */
bool problem_of_errno(problem *fault, const char *doing);

/* Adds "FILE:LINE:COLUMN: cause", free of control characters and without a newline. */
void problem_describe(buffer *out, const char *file, const problem *fault);

#endif
