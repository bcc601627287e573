#include "lab/plan.h"

extern const lab_method method_solver, method_world, method_overlap, method_penetration,
    method_impact, method_ray, method_pairs, method_project, method_circle, method_separate,
    method_way_out, method_cast, method_impulse;

const lab_method *const lab_methods[] = {&method_solver,  &method_world,
                                         &method_overlap, &method_penetration,
                                         &method_impact,  &method_ray,
                                         &method_pairs,   &method_project,
                                         &method_circle,  &method_separate,
                                         &method_way_out, &method_cast,
                                         &method_impulse, NULL};

lab_plan lab_plan_for(const map *level)
{
    const int32_t size = map_setting(level, SETTING_SIZE);
    const int32_t stride = size + 3 * HURTLE_CELL / 2;
    return (lab_plan){
        {level->start_column * HURTLE_CELL, level->start_row * HURTLE_CELL, size, size},
        .move = {2 * level->start_column < level->width ? stride : -stride, 0},
        .ticks = 30};
}

void lab_plan_add(lab_plan *plan, lane_plan each)
{
    if (plan->lane_count < LAB_MAX_LANES)
        plan->lanes[plan->lane_count++] = each;
}

bool lab_plan_is_keyed(const lab_plan *plan, const lane_plan *each)
{
    return plan->keyed && !each->bare && each->method == METHOD_SOLVER;
}

bool lab_plan_suits_keys(const lab_plan *plan, const map *level, place where, problem *fault)
{
    const hurtle_box box = plan->box;
    const hurtle_box inside = box_shared(box, box_of_map(level));
    return (box.width == box.height && inside.width == box.width && inside.height == box.height) ||
           FAIL(fault, where, "a box that plays keys must be square, and inside the map");
}

bool lab_plan_suits_lane(const lab_plan *plan, const lane_plan *each, place where, problem *fault)
{
    const char *name = lab_lane_name(each);
    if (each->method != METHOD_SOLVER && plan->keyed)
        return FAIL(fault, where, "a lane of '%s' makes a move, and cannot play keys", name);
    if (each->method != METHOD_SOLVER &&
        (each->parts > 1 || each->inset > 0 || each->endpoints || each->fixed))
        return FAIL(fault, where,
                    "parts, inset, endpoints and fixed are for a solver, not for '%s'", name);
    if (each->method != METHOD_WORLD &&
        (each->response != HURTLE_SLIDE || each->teleports || each->grips || each->together))
        return FAIL(fault, where,
                    "stop, bounce, teleport, grips and together are for a lane of 'world'");
    if (!method_of(each)->has_crowd && each->crowd > 0)
        return FAIL(fault, where, "crowd is for a lane of 'pairs'");
    if (lane_has_working(each) && method_of(each)->has_bodies && plan->body_count != 1)
        return FAIL(fault, where,
                    "a lane of '%s' needs a lesson with one line 'body: X Y WIDTH HEIGHT'", name);
    return lab_plan_suits_shapes(plan, each, where, fault);
}

bool lab_plan_has_program(const lab_plan *plan)
{
    bool found = false;
    for (int32_t i = 0; i < plan->lane_count; i++)
        found |= plan->lanes[i].solver == SOLVER_OWN;
    return found;
}

static void describe_body(buffer *out, char letter, hurtle_box box, hurtle_vector move,
                          const char *gap)
{
    buffer_printf(out, "%c has left %d, right %d,%s  top %d and bottom %d.%s", letter, (int)box.x,
                  (int)(box.x + box.width), gap, (int)box.y, (int)(box.y + box.height), gap);
    if (move.x != 0 || move.y != 0)
        buffer_printf(out, "%c moves by %d,%d.%s", letter, (int)move.x, (int)move.y, gap);
    buffer_put(out, gap);
}

void lab_plan_describe_bodies(buffer *out, const lab_plan *plan, const lane_plan *each,
                              const char *gap)
{
    (void)each;
    describe_body(out, 'A', plan->box, plan->move, gap);
    for (int32_t i = 0; i < plan->body_count; i++)
        describe_body(out, (char)('B' + i), plan->bodies[i].box, plan->bodies[i].move, gap);
}

void lab_plan_describe(buffer *out, const lab_plan *plan, const lane_plan *each)
{
    static const char *const responses[] = {"", ", stop", ", bounce"};
    if (each->label[0] || each->stands_in) {
        buffer_printf(out, "%s%s", each->label[0] ? each->label : "your solver",
                      each->stands_in ? " (now sweep)" : "");
        return;
    }
    buffer_put(out, each->as_recorded            ? "as recorded"
                    : each->solver == SOLVER_OWN ? "your solver"
                                                 : lab_lane_name(each));
    const bool has_pixel = each->solver == SOLVER_PROBE || each->solver == SOLVER_DUALBOX;
    if (has_pixel && each->pixel != 0 && each->pixel != HURTLE_PIXEL)
        buffer_printf(out, ", pixel %d", (int)each->pixel);
    if (plan->keyed && (each->bare || each->raw))
        buffer_put(out, each->bare ? ", bare" : ", raw bytes");
    if (lab_plan_is_keyed(plan, each))
        return;
    if (each->parts > 1)
        buffer_printf(out, ", %d parts", (int)each->parts);
    if (each->inset > 0)
        buffer_printf(out, ", inset %d", (int)each->inset);
    if (each->endpoints)
        buffer_put(out, ", endpoints");
    buffer_printf(out, "%s%s%s%s%s", each->fixed ? ", fixed" : "", responses[each->response],
                  each->teleports ? ", teleport" : "", each->grips ? ", grips" : "",
                  each->together ? ", together" : "");
}
