/* The third assignment: overlap, the way out, time of impact and the bounce, in floats. */
#include "grade/assignment.h"

static const grade_mistake
    missed_overlap = {"misses an overlap", "The shapes overlap."},
    false_overlap = {"sees a false overlap", "There is a gap between the shapes."},
    needless_push = {"pushes a shape that is free", "A does not overlap B, so it stays."},
    still_inside = {"leaves A in B", "After that move, A still overlaps B."},
    long_way = {"takes a long way out", "That move frees A, but a shorter one does too."},
    bad_time = {"gives a time past 0 or 1", "A time is from 0 to 1, and is 1 with no hit."},
    late = {"hits late or not at all", "Before that time, A has already run into B."},
    early = {"hits too early", "At that time, A does not touch B."},
    bad_parting = {"bounces as they part", "They are not closing, so no velocity changes."},
    bad_bounce = {"bounces wrongly", "These are not the velocities after the bounce."};

static grade_truth find_truth(const grade_case *test)
{
    const shapes_answer right = shapes_solve(&test->shapes);
    return (grade_truth){.is_collision =
                             !grade_is_starters(test, &(grade_verdict){.shapes = right}),
                         .shapes = right};
}

static const grade_mistake *name_mistake(const shapes_question *asked, const grade_verdict *verdict)
{
    const double said = verdict->shapes.values[0];
    const bool collides = verdict->truth.is_collision;
    if (asked->kind == ASK_OVERLAP)
        return collides ? &missed_overlap : &false_overlap;
    if (asked->kind == ASK_BOUNCE)
        return collides ? &bad_bounce : &bad_parting;
    if (asked->kind == ASK_IMPACT)
        return said < 0 || said > 1                     ? &bad_time
               : said > verdict->truth.shapes.values[0] ? &late
                                                        : &early;
    const hurtle_vector shift = shapes_shift(asked, verdict->shapes);
    return !collides                                    ? &needless_push
           : shapes_separation_at(asked, shift).overlap ? &still_inside
                                                        : &long_way;
}

static void judge(const grade_case *test, grade_verdict *verdict)
{
    const shapes_question *asked = &test->shapes;
    if (shapes_accepts(asked, verdict->shapes, SHAPES_TOLERANCE))
        return;
    verdict->mistake = name_mistake(asked, verdict);
    verdict->is_near = shapes_accepts(asked, verdict->shapes, GRADE_NEAR);
}

static void explain(buffer *out, const grade_case *test, const grade_verdict *verdict)
{
    buffer_put(out, "The solver answered ");
    shapes_write_answer(out, test->shapes.kind, verdict->shapes);
    buffer_printf(out, ". %s A right answer is ", verdict->mistake->ending);
    shapes_write_answer(out, test->shapes.kind, verdict->truth.shapes);
    buffer_put_char(out, '.');
}

/* Characters are too coarse for a gap of a few units, so the picture is left to the lab. */
static void describe(buffer *out, const grade_case *test, const grade_verdict *verdict)
{
    (void)verdict;
    shapes_describe(out, &test->shapes, "\n");
}

/* ---- Guessing at the cause ---- */

/* Whether only an axis that is no normal of this shape shows the gap, or is the shortest way out.
 */
static bool needs_another_axis(const shapes_question *asked, const hurtle_convex *shape)
{
    const hurtle_separation found = hurtle_separate(&asked->shapes[0], &asked->shapes[1]);
    const int32_t least = max32(found.axes[found.shallowest].depth, 0);
    for (const hurtle_axis *axis = found.axes; axis < found.axes + found.count; axis++)
        for (int32_t i = 0; i < shape->count && axis->depth <= least; i++)
            if (dot(axis->direction, edge_of(shape, i)) == 0)
                return false;
    return true;
}

/* Whether the bounce would be right with other masses and another restitution. */
static bool fits_bounce(shapes_question asked, shapes_answer said, int32_t a, int32_t b, int32_t e)
{
    asked.masses[0] = a;
    asked.masses[1] = b;
    asked.restitution = e;
    return asked.kind == ASK_BOUNCE && a > 0 && shapes_accepts(&asked, said, SHAPES_TOLERANCE);
}

static void guess(hint_tally *tally, const grade_case *test, const grade_verdict *verdict)
{
    const shapes_question *asked = &test->shapes;
    const hurtle_convex *a = &asked->shapes[0];
    const hurtle_convex *b = &asked->shapes[1];
    const shapes_answer said = verdict->shapes;
    const double x = said.values[0];
    const double y = said.values[1];
    const bool is_out = asked->kind == ASK_OUT;
    const bool is_still = asked->kind < ASK_IMPACT;
    const bool is_late = verdict->mistake == &late;
    const hurtle_convex centre = {1, {a->corners[0]}};
    const int32_t *masses = asked->masses;
    const int32_t e = asked->restitution;
    const hint_clue causes[] = {
        {!tally->has_moved, "where a property scores 0, it still gets the starter's answer"},
        {is_out && shapes_accepts(asked, (shapes_answer){{-x, -y}}, SHAPES_TOLERANCE),
         "your way out is B's. A's is the opposite"},
        {is_out && x * x + y * y > 0.99 && x * x + y * y < 1.01,
         "your way out has length 1. Multiply it by the depth"},
        {verdict->mistake == &needless_push, "if the depth is 0 or less, the way out is 0, 0"},
        {is_still && a->count == 1 && b->count > 1 && hurtle_separate(&centre, b).overlap,
         "it fails where the circle's centre is inside the polygon"},
        {is_still && a->count == 1 && b->count > 1 && needs_another_axis(asked, b),
         "it fails near a corner. There the axis goes from the corner to the circle's centre"},
        {is_still && a->count > 1 && needs_another_axis(asked, a),
         "you try the normals of A's edges, but not those of B's"},
        {is_still && a->count > 1 && needs_another_axis(asked, b),
         "you try the normals of B's edges, but not those of A's"},
        {is_late && x == 1 && !shapes_separation_at(asked, asked->moves[0]).overlap,
         "you miss a hit if the circle is clear again at the end of its move"},
        {asked->kind == ASK_IMPACT && !verdict->truth.is_collision,
         "you find a hit behind the circle, beyond the end of its move or beyond an edge's end"},
        {is_late && b->count == 1, "of the equation's two roots, the time of impact is the less"},
        {is_late && b->count > 1,
         "try every corner as well as every edge, and keep the least time"},
        {verdict->mistake == &bad_parting, "bounce only if the circles are closing"},
        {fits_bounce(*asked, said, masses[0], masses[1], 100), "you do not use the restitution"},
        {fits_bounce(*asked, said, masses[0], masses[1], e - 100),
         "the impulse has the factor 1 + e, and not e"},
        {fits_bounce(*asked, said, masses[1], masses[0], e) || fits_bounce(*asked, said, 1, 1, e),
         "each velocity changes by the impulse divided by that body's own mass"}};
    hints_note_causes(tally, causes, COUNT_OF(causes));
}

static const grade_property properties[] = {
    {"circles", "tests two circles", .groups = GROUPS({scene_overlap, 64, 2})},
    {"mixed", "tests a circle and a polygon", .groups = GROUPS({scene_overlap, 160, 1})},
    {"polygons", "tests two polygons", .groups = GROUPS({scene_overlap, 160, 0})},
    {"out-round", "frees a circle from a circle", .groups = GROUPS({scene_way_out, 64, 2})},
    {"out-mixed", "frees a circle from a polygon", .groups = GROUPS({scene_way_out, 96, 1})},
    {"out-flat", "frees a polygon from a polygon", .groups = GROUPS({scene_way_out, 96, 0})},
    {"hit-round", "finds when it hits a circle", .groups = GROUPS({scene_impact, 96, 2})},
    {"hit-flat", "finds when it hits a polygon", .groups = GROUPS({scene_impact, 160, 1})},
    {"post", "bounces off a fixed circle", .groups = GROUPS({scene_bounce, 48, 1})},
    {"masses", "shares a bounce by mass", .groups = GROUPS({scene_bounce, 64, 2})},
};

const grade_assignment grade_shapes = {.starter = "shapes",
                                       .legend = "",
                                       .has_shapes = true,
                                       .properties = properties,
                                       .count = COUNT_OF(properties),
                                       .plain_count = COUNT_OF(properties),
                                       .truth = find_truth,
                                       .judge = judge,
                                       .explain = explain,
                                       .guess = guess,
                                       .draw = describe,
                                       .shrink = grade_shrink_shapes};
