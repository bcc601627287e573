/* A scene of two shapes. */
#include "lab/plan.h"

#include <ctype.h>

hurtle_box *lab_shape_place(lab_plan *plan, int32_t which)
{
    return which == 0 ? &plan->box : &plan->bodies[0].box;
}

hurtle_vector *lab_shape_move(lab_plan *plan, int32_t which)
{
    return which == 0 ? &plan->move : &plan->bodies[0].move;
}

hurtle_convex lab_shape_at(const lab_shape *shape, hurtle_box where)
{
    hurtle_convex placed = shape->outline;
    for (int32_t i = 0; i < placed.count; i++)
        placed.corners[i] = plus(box_corner(where), vector_turned(placed.corners[i], shape->turn));
    /* Rounding may dent an edge that has a corner on it, and then the shape cannot take this turn.
     */
    return hurtle_convex_is_valid(&placed) ? placed
                                           : convex_moved(shape->outline, box_corner(where));
}

shapes_question lab_plan_question(const lab_plan *plan, shapes_kind kind)
{
    return (shapes_question){kind,
                             {lab_shape_at(&plan->shapes[0], plan->box),
                              lab_shape_at(&plan->shapes[1], plan->bodies[0].box)},
                             {plan->move, plan->bodies[0].move},
                             {plan->shapes[0].mass, plan->shapes[1].mass},
                             plan->restitution};
}

/* Its place is the average of its corners, which it turns round. */
void lab_plan_add_shape(lab_plan *plan, hurtle_convex shape)
{
    hurtle_vector sum = {0, 0};
    for (int32_t i = 0; i < shape.count; i++)
        sum = plus(sum, shape.corners[i]);
    const hurtle_vector at = hurtle_scaled(sum, 1, shape.count);
    *lab_shape_place(plan, plan->shape_count) = box_of_point(at);
    plan->shapes[plan->shape_count++] = (lab_shape){convex_moved(shape, opposite(at)), .mass = 1};
}

void lab_plan_fit_stage(lab_plan *plan)
{
    const shapes_question now = lab_plan_question(plan, ASK_NONE);
    hurtle_box all = plan->box;
    for (int32_t i = 0; i < 2; i++) {
        const hurtle_box bounds = convex_bounds(&now.shapes[i]);
        all =
            box_joined(box_joined(all, bounds), box_moved(bounds, now.moves[i].x, now.moves[i].y));
    }
    plan->stage = box_grown(all, 10 + max32(all.width, all.height) / 8);
}

bool take_shape_option(word_reader *in, lab_plan *plan, int32_t which)
{
    enum { AT, MOVE, RADIUS, MASS, TURN };
    static const char *const names[] = {"at", "move", "radius", "mass", "turn", NULL};
    lab_shape *shape = &plan->shapes[which];
    hurtle_vector at = box_corner(*lab_shape_place(plan, which));
    int32_t option = 0;
    if (!take_name(in, names, "shape option", &option))
        return false;
    if (option == RADIUS)
        return shape->outline.count > 1
                   ? FAIL_IN(in, "only a circle has a radius")
                   : take_number(in, "radius", 1, SHAPES_MAX_RADIUS, &shape->outline.radius);
    if (option == MASS)
        return take_number(in, "mass", which == 0, SHAPES_MAX_MASS, &shape->mass);
    if (option == TURN)
        return take_number(in, "turn", -360, 360, &shape->turn) &&
               (shape->turn % SHAPES_TURN == 0 ||
                FAIL_IN(in, "a turn is a multiple of %d degrees", SHAPES_TURN));
    const bool sound =
        take_vector(in, SHAPES_REACH, option == MOVE ? lab_shape_move(plan, which) : &at);
    *lab_shape_place(plan, which) = box_of_point(at);
    return sound;
}

bool take_shape(word_reader *in, lab_plan *plan)
{
    hurtle_convex shape = {0};
    if (plan->shape_count == 2)
        return FAIL_IN(in, "too many shapes: a scene has two");
    do {
        if (shape.count == HURTLE_MAX_CORNERS)
            return FAIL_IN(in, "too many corners: the limit is %d", HURTLE_MAX_CORNERS);
        if (!take_vector(in, SHAPES_REACH, &shape.corners[shape.count++]))
            return false;
    } while (words_left(*in) && !isalpha((unsigned char)take_word(&(word_reader){in->rest}).at[0]));
    if (!hurtle_convex_is_valid(&shape))
        return FAIL_IN(in, "a polygon must be convex, with its corners in order");
    lab_plan_add_shape(plan, shape);
    while (words_left(*in))
        if (!take_shape_option(in, plan, plan->shape_count - 1))
            return false;
    return shape.count > 1 || plan->shapes[plan->shape_count - 1].outline.radius > 0 ||
           FAIL_IN(in, "a circle needs 'radius N'");
}

bool lab_plan_suits_shapes(const lab_plan *plan, const lane_plan *each, place where, problem *fault)
{
    const char *needs = method_of(each)->shapes;
    const char *name = lab_lane_name(each);
    if (!needs || plan->shape_count < 2)
        return (!needs && plan->shape_count == 0) ||
               FAIL(fault, where, "a lane of '%s' %s", name,
                    needs ? "needs two lines 'shape:'" : "is for boxes, and not for shapes");
    for (int32_t i = 0; i < 2; i++)
        if (needs[i] != '?' && plan->shapes[i].outline.count != needs[i] - '0')
            return FAIL(fault, where, "a lane of '%s' needs %c to be %s", name, "AB"[i],
                        needs[i] == '1' ? "a circle" : "a polygon of two corners");
    return true;
}
