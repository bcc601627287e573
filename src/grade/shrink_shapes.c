/* Giving a failing case of shapes few corners and round numbers. */
#include "grade/assignment.h"

#include <string.h>

typedef struct shrinker {
    grade_case *best;
    grade_still_fails *still_fails;
    void *context;
} shrinker;

static bool try_question(const shrinker *s, shapes_question simpler)
{
    const grade_case candidate = {.parts = 1, .shapes = simpler};
    const bool better = memcmp(&simpler, &s->best->shapes, sizeof simpler) != 0 &&
                        !shapes_objection(&simpler) && s->still_fails(s->context, &candidate);
    if (better)
        *s->best = candidate;
    return better;
}

static void drop_corners(const shrinker *s, int32_t which)
{
    const hurtle_convex *best = &s->best->shapes.shapes[which];
    for (int32_t i = best->count - 1; i >= 0 && best->count > 3; i--) {
        shapes_question fewer = s->best->shapes;
        hurtle_convex *shape = &fewer.shapes[which];
        shape->count--;
        memmove(shape->corners + i, shape->corners + i + 1,
                (size_t)(shape->count - i) * sizeof *shape->corners);
        try_question(s, fewer);
    }
}

/* Tries the multiples of the step on either side of a number in `trial`, which is the best case. */
static void round_off(const shrinker *s, shapes_question *trial, int32_t *number, int32_t step)
{
    const int32_t was = *number;
    const int32_t nearest = (was + sign32(was) * step / 2) / step * step;
    *number = nearest;
    if (!try_question(s, *trial)) {
        *number = nearest + sign32(was - nearest) * step;
        try_question(s, *trial);
    }
    *trial = s->best->shapes;
}

void grade_shrink_shapes(grade_case *test, grade_still_fails *still_fails, void *context)
{
    static const int32_t steps[] = {100, 50, 10};
    const shrinker s = {test, still_fails, context};
    drop_corners(&s, 0);
    drop_corners(&s, 1);
    shapes_question trial = test->shapes;
    for (int32_t i = 0; i < 2; i++)
        trial.shapes[i] = convex_moved(trial.shapes[i], opposite(trial.shapes[1].corners[0]));
    try_question(&s, trial);
    trial = test->shapes;
    for (int32_t k = 0; k < 2 * COUNT_OF(steps); k++) {
        hurtle_convex *shape = &trial.shapes[k % 2];
        const int32_t step = steps[k / 2];
        round_off(&s, &trial, &shape->radius, step);
        for (int32_t i = 0; i < shape->count; i++) {
            round_off(&s, &trial, &shape->corners[i].x, step);
            round_off(&s, &trial, &shape->corners[i].y, step);
        }
        round_off(&s, &trial, &trial.moves[k % 2].x, step);
        round_off(&s, &trial, &trial.moves[k % 2].y, step);
    }
}
