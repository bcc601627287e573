/* Making a failing case as small and as round as it can be while it still fails. */
#include "grade/assignment.h"

enum { CELL = HURTLE_CELL };

typedef struct shrinker {
    grade_case *best;
    grade_still_fails *still_fails;
    void *context;
    int32_t gains;
} shrinker;

/* Takes over the candidate's grid, unless that is the best case's own. */
static bool try_case(shrinker *s, grade_case candidate)
{
    grade_case *best = s->best;
    for (int32_t axis = 0; axis < 2; axis++)
        candidate.move.on[axis] -= candidate.move.on[axis] % candidate.parts;
    const bool better = grade_case_edges(&candidate) == grade_case_edges(best) &&
                        grade_case_is_valid(&candidate) && s->still_fails(s->context, &candidate);
    if (candidate.grid != best->grid)
        hurtle_grid_destroy(better ? best->grid : candidate.grid);
    if (better)
        *best = candidate;
    s->gains += better;
    return better;
}

/* False if the cut would take only a part of the box's edge, or all of the box. */
static bool cut_box(int32_t *at, int32_t *size, int32_t low, int32_t length)
{
    if (low + length <= *at)
        *at -= length;
    else if (low < *at + *size && (low < *at || low + length > *at + *size || length == *size))
        return false;
    else if (low < *at + *size)
        *size -= length;
    return true;
}

/* The boxes and the move get shorter by the lines that are cut, as the map does. */
static bool cut_lines(shrinker *s, int32_t axis, int32_t first, int32_t count)
{
    grade_case cut = *s->best;
    const bool has_solid = grade_case_has_solid(&cut);
    const int32_t length = count * CELL;
    const int32_t low = first * CELL;
    const int32_t at = (has_solid ? cut.solid_at : cut.at).on[axis];
    const int32_t far = at + (has_solid ? cut.solid_size : cut.size).on[axis];
    const int32_t move = cut.move.on[axis];
    if (!cut_box(&cut.at.on[axis], &cut.size.on[axis], low, length) ||
        (has_solid && !cut_box(&cut.solid_at.on[axis], &cut.solid_size.on[axis], low, length)))
        return false;
    if ((low >= far && low + length <= far + move) || (low + length <= at && low >= at + move))
        cut.move.on[axis] -= sign32(move) * length;
    cut.grid = grade_case_grid_without(&cut, axis, first, count);
    return try_case(s, cut);
}

static void crop(shrinker *s, int32_t axis)
{
    for (int32_t count = grade_case_cells(s->best).on[axis] / 2; count > 0; count /= 2) {
        /* Should many cuts of one size fail, the case is as long as it is for a reason. */
        int32_t tries = 24;
        for (int32_t first = 0; first + count <= grade_case_cells(s->best).on[axis] && tries > 0;)
            if (count == grade_case_cells(s->best).on[axis] || !cut_lines(s, axis, first, count)) {
                first += count;
                tries--;
            }
    }
}

static void clear_cells(shrinker *s, int32_t first, int32_t count)
{
    const int32_t width = grade_case_cells(s->best).on[0];
    grade_case cleared = *s->best;
    cleared.grid = grade_case_grid_without(s->best, 0, 0, 0);
    const uint64_t before = hurtle_grid_revision(cleared.grid);
    for (int32_t cell = first; cell < first + count; cell++)
        hurtle_grid_set(cleared.grid, cell % width, cell / width, HURTLE_EMPTY);
    if (hurtle_grid_revision(cleared.grid) == before)
        hurtle_grid_destroy(cleared.grid);
    else
        try_case(s, cleared);
}

static void remove_walls(shrinker *s)
{
    const grade_pair cells = grade_case_cells(s->best);
    const int32_t total = cells.on[0] * cells.on[1];
    for (int32_t count = total; count > total / 512; count /= 2)
        for (int32_t first = 0; first < total; first += count)
            clear_cells(s, first, count);
}

typedef enum quantity {
    QUANTITY_MOVE,
    QUANTITY_PLACE,
    QUANTITY_SIZE,
    QUANTITY_SIDE,
    QUANTITY_SOLID_SIZE,
    QUANTITY_SOLID_PLACE,
    QUANTITY_BOTH_PLACES /* the solid's, with the actor following */
} quantity;

static grade_pair *pair_of(grade_case *test, quantity which)
{
    grade_pair *const pairs[] = {&test->move,       &test->at,       &test->size,    &test->size,
                                 &test->solid_size, &test->solid_at, &test->solid_at};
    return pairs[which];
}

static int32_t value_of(grade_case *test, quantity which, int32_t axis)
{
    return pair_of(test, which)->on[axis] / (which == QUANTITY_MOVE ? test->parts : 1);
}

static bool try_value(shrinker *s, quantity which, int32_t axis, int32_t value)
{
    grade_case changed = *s->best;
    if (which == QUANTITY_BOTH_PLACES)
        changed.at.on[axis] += value - changed.solid_at.on[axis];
    pair_of(&changed, which)->on[axis] = value * (which == QUANTITY_MOVE ? changed.parts : 1);
    if (which == QUANTITY_SIDE)
        changed.size.on[!axis] = value;
    return (value > 0 || which < QUANTITY_SIZE || which > QUANTITY_SOLID_SIZE) &&
           try_case(s, changed);
}

/* A number only gets rounder, or smaller and no less round, so shrinking ends. Going down unit
 * by unit would leave a case that only just fails, which is the hardest kind to see. */
static void round_off(shrinker *s, quantity which, int32_t axis)
{
    static const int32_t steps[] = {CELL, CELL / 2, CELL / 4, CELL / 16};
    const int32_t value = value_of(s->best, which, axis);
    const int32_t sign = sign32(value);
    if (value == 0 || try_value(s, which, axis, 0) ||
        (abs32(value) > CELL && try_value(s, which, axis, value - sign * CELL)))
        return;
    for (int32_t i = 0; i < COUNT_OF(steps) && value % steps[i] != 0; i++) {
        const int32_t lower = value - value % steps[i];
        if (try_value(s, which, axis, lower) || try_value(s, which, axis, lower + sign * steps[i]))
            return;
    }
}

static void fewer_parts(shrinker *s)
{
    for (int32_t parts = 2; parts < s->best->parts; parts++) {
        grade_case fewer = *s->best;
        fewer.parts = parts;
        try_case(s, fewer);
    }
}

void grade_shrink_boxes(grade_case *test, grade_still_fails *still_fails, void *context)
{
    shrinker s = {test, still_fails, context};
    do {
        s.gains = 0;
        fewer_parts(&s);
        if (test->size.on[0] == test->size.on[1])
            round_off(&s, QUANTITY_SIDE, 0);
        for (int32_t axis = 0; axis < 2; axis++) {
            if (test->move.on[axis] == 0) /* while there is still room to line the box up */
                round_off(&s, QUANTITY_PLACE, axis);
            crop(&s, axis);
            round_off(&s, QUANTITY_MOVE, axis);
            for (quantity which = QUANTITY_BOTH_PLACES; which >= QUANTITY_SOLID_SIZE; which--)
                round_off(&s, which, axis);
            round_off(&s, QUANTITY_PLACE, axis);
            round_off(&s, QUANTITY_SIZE, axis);
        }
        remove_walls(&s);
    } while (s.gains > 0);
}
