/* How a solver's answer to one move differs from the exact one, in a word and in a sentence. */
#ifndef LAB_VERDICT_H
#define LAB_VERDICT_H

#include "lab/plan.h"

typedef enum verdict_kind {
    VERDICT_EXACT,
    VERDICT_TUNNELLED,
    VERDICT_INSIDE,
    VERDICT_SHORT,
    VERDICT_CUT_CORNER,
    VERDICT_OVERSHOT, /* further than it was asked to go, or in another direction */
    VERDICT_NO_ANSWER
} verdict_kind;
extern const char *const verdict_words[];

typedef struct lab_verdict {
    verdict_kind kind;
    int32_t tick; /* for the caller to fill in */
    hurtle_vector end, exact;
    hurtle_vector cell; /* the one that was passed or entered, if `obstacle` is not NULL */
    const char *obstacle;
    int32_t depth; /* the shortest way out of the walls along an axis; 0 if it is very long */
} lab_verdict;

/* Call before the grid changes. A move that was made in several parts is also exact if it ends
 * where sweep ends in the same parts. */
lab_verdict verdict_of(const hurtle_move *move, hurtle_result result, int32_t parts);
/* Adds what follows the solver's name in a sentence. */
void verdict_explain(buffer *out, const lab_verdict *verdict);

#endif
