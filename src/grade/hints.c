#include "grade/hints.h"

#include <string.h>

enum { LEAST_FAILURES = 8, LEAST_PER_CENT = 90 }; /* that a cause must explain */

static void count(struct hint_count *counts, const hint_clue *clues, int32_t total, bool has_failed)
{
    for (int32_t i = 0; i < total; i++) {
        counts[i].text = clues[i].text;
        counts[i].cases += clues[i].fits;
        counts[i].failures += clues[i].fits && has_failed;
    }
}

void hints_note_case(hint_tally *tally, const grade_case *test, bool has_failed)
{
    tally->cases++;
    tally->failures += has_failed;
    if (!test->grid)
        return;
    const int32_t dx = test->move.on[0];
    const int32_t dy = test->move.on[1];
    const int32_t shorter = min32(test->size.on[0], test->size.on[1]);
    const int32_t longer = max32(test->size.on[0], test->size.on[1]);
    const hint_clue kinds[] = {
        {dx > 0, "when going right"},
        {dx < 0, "when going left"},
        {dy > 0, "when going down"},
        {dy < 0, "when going up"},
        {dx > 0 || dy > 0, "when going right or down"},
        {dx < 0 || dy < 0, "when going left or up"},
        {dx == 0, "when dx is 0"},
        {dy == 0, "when dy is 0"},
        {dx == 0 || dy == 0, "when dx or dy is 0"},
        {dx != 0 && dy != 0, "when the move is along both axes"},
        {max32(abs32(dx), abs32(dy)) > 16 * HURTLE_CELL, "when the move is very long"},
        {shorter != longer, "when the box is not square"},
        {shorter < HURTLE_CELL, "when a side of the box is shorter than a cell"},
        {longer > HURTLE_CELL, "when a side of the box is longer than a cell"},
        {grade_case_edges(test) != 0, "at the edge of the map"}};
    count(tally->kinds, kinds, COUNT_OF(kinds), has_failed);
}

void hints_note_causes(hint_tally *tally, const hint_clue *causes, int32_t total)
{
    count(tally->causes, causes, total, true);
}

/* Whether every failure is of this kind, when by chance that would happen once in 1000 or less. */
static bool is_pattern(const hint_tally *tally, const struct hint_count *kind)
{
    double chance = 1;
    for (int32_t i = 0; i < tally->failures; i++)
        chance *= (double)kind->cases / tally->cases;
    return kind->failures == tally->failures && 5 * kind->cases <= 4 * tally->cases &&
           chance < 0.001;
}

void hints_write(buffer *out, const hint_tally *tally)
{
    const struct hint_count *cause = &tally->causes[0];
    const struct hint_count *kind = NULL;
    for (int32_t i = 0; i < HINTS_MAX_CLUES; i++) {
        if (tally->causes[i].failures > cause->failures)
            cause = &tally->causes[i];
        if (is_pattern(tally, &tally->kinds[i]) && (!kind || tally->kinds[i].cases < kind->cases))
            kind = &tally->kinds[i];
    }
    if (tally->failures >= LEAST_FAILURES &&
        100 * cause->failures >= LEAST_PER_CENT * tally->failures && cause->text &&
        !strstr(buffer_text(out), cause->text))
        buffer_printf(out, "Hint: %s.\n", cause->text);
    if (kind)
        buffer_printf(out, "Hint: the solver fails only %s.\n", kind->text);
}
