/* Guessing at a solver's fault from the pattern of all its failures. Hints cost no marks. */
#ifndef GRADE_HINTS_H
#define GRADE_HINTS_H

#include "grade/case.h"

enum { HINTS_MAX_CLUES = 16 };

/* Something that may be true of one case. Each case gives the same clues in the same order. */
typedef struct hint_clue {
    bool fits;
    const char *text;
} hint_clue;

/* Zero one to start. */
typedef struct hint_tally {
    int32_t cases, failures;
    bool has_moved; /* some answer so far was not the starter's */
    struct hint_count {
        const char *text;
        int32_t cases, failures; /* those that the clue fits */
    } kinds[HINTS_MAX_CLUES], causes[HINTS_MAX_CLUES];
} hint_tally;

void hints_note_case(hint_tally *tally, const grade_case *test, bool has_failed);
/* For a wrong answer: which well-known faults would give it. Of two that fit as often, the first
 * is the likelier. */
void hints_note_causes(hint_tally *tally, const hint_clue *causes, int32_t total);
/* Adds a line for the likeliest cause, and one for the kind of case that fails, if they are clear.
 */
void hints_write(buffer *out, const hint_tally *tally);

#endif
