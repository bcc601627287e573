/* Changing a scene of shapes. The four tools place, aim, turn and weigh the shape in hand. */
#include "lab/lab.h"

#include "draw/widgets.h"

static hurtle_vector clamped(hurtle_vector point, hurtle_box to)
{
    return (hurtle_vector){clamp32(point.x, to.x, to.x + to.width),
                           clamp32(point.y, to.y, to.y + to.height)};
}

/* The step of the working that is on show stays, so that it can be watched as the scene changes. */
static void replan(lab_screen *lab, lab_plan plan, lab_tool tool)
{
    const int32_t moves = method_of(&plan.lanes[lab->focus])->moves;
    hurtle_box *where = lab_shape_place(&plan, lab->in_hand);
    hurtle_vector *move = lab_shape_move(&plan, lab->in_hand);
    if ((tool == TOOL_AIM && lab->in_hand >= moves) || (tool == TOOL_WEIGH && moves < 2)) {
        lab_notify(lab, "This calculation does not use the %s of %c.",
                   tool == TOOL_AIM ? "move" : "mass", "AB"[lab->in_hand]);
        return;
    }
    *where = tool == TOOL_PLACE ? box_of_point(clamped(box_corner(*where), plan.stage)) : *where;
    *move = clamped(*move, box_grown((hurtle_box){0}, SHAPES_REACH));
    plan.shapes[lab->in_hand].turn %= 360;
    lab_pause(lab);
    trial_replan(&lab->trial, &plan);
}

static void nudge(lab_screen *lab, lab_tool tool, hurtle_vector way)
{
    lab_plan plan = lab->trial.plan;
    lab_shape *shape = &plan.shapes[lab->in_hand];
    hurtle_box *where = lab_shape_place(&plan, lab->in_hand);
    hurtle_vector *move = lab_shape_move(&plan, lab->in_hand);
    const hurtle_vector by = hurtle_scaled(way, lab->step_size, 1);
    int32_t *radius = &shape->outline.radius;
    if (tool == TOOL_PLACE) {
        *where = box_moved(*where, by.x, by.y);
    } else if (tool == TOOL_AIM) {
        *move = plus(*move, by);
    } else if (tool == TOOL_WEIGH) {
        shape->mass = clamp32(shape->mass - way.y, lab->in_hand == 0, SHAPES_MAX_MASS);
        plan.restitution = clamp32(plan.restitution + 25 * way.x, 0, 100);
    } else if (*radius > 0) {
        *radius = clamp32(*radius + by.x - by.y, 1, SHAPES_MAX_RADIUS);
    } else {
        shape->turn += SHAPES_TURN * (way.x + way.y);
    }
    replan(lab, plan, tool);
}

static void pick_up(lab_screen *lab, hurtle_vector at)
{
    const shapes_question now = lab_plan_question(&lab->trial.plan, ASK_NONE);
    const hurtle_convex pointer = {1, {at}, lab->step_size};
    for (int32_t i = 1; i >= 0 && lab->tool != TOOL_AIM; i--)
        lab->in_hand = hurtle_separate(&pointer, &now.shapes[i]).overlap ? i : lab->in_hand;
    lab->grip = minus(at, box_corner(*lab_shape_place(&lab->trial.plan, lab->in_hand)));
    lab->grip_turn = lab->trial.plan.shapes[lab->in_hand].turn;
}

static hurtle_vector snapped(const lab_screen *lab, hurtle_vector point)
{
    return hurtle_scaled(hurtle_scaled(point, 1, lab->step_size), lab->step_size, 1);
}

static void drag_to(lab_screen *lab, lab_tool tool, hurtle_vector at)
{
    lab_plan plan = lab->trial.plan;
    hurtle_box *where = lab_shape_place(&plan, lab->in_hand);
    const hurtle_vector off = minus(at, box_corner(*where));
    const hurtle_vector by = snapped(lab, minus(off, lab->grip));
    int32_t best = 0; /* the turn that brings the point that was picked up nearest to the pointer */
    for (int32_t turn = 0; turn < 360; turn += SHAPES_TURN)
        if (dot(vector_turned(lab->grip, turn), off) > dot(vector_turned(lab->grip, best), off))
            best = turn;
    if (tool == TOOL_AIM)
        *lab_shape_move(&plan, lab->in_hand) = snapped(lab, off);
    else if (tool == TOOL_TURN)
        plan.shapes[lab->in_hand].turn = lab->grip_turn + best;
    else
        *where = box_moved(*where, by.x, by.y);
    replan(lab, plan, tool == TOOL_WEIGH ? TOOL_PLACE : tool);
}

static void use_mouse(lab_screen *lab, const key_event *event)
{
    const pane_view *view = &lab->panes[0].view;
    const hurtle_vector at = box_centre(view_under(view, event->column, event->row));
    lab->dragging &= event->phase == PHASE_REPEAT && event->button != MOUSE_NONE;
    if (event->button >= MOUSE_WHEEL_UP) {
        nudge(lab, TOOL_TURN, (hurtle_vector){event->button == MOUSE_WHEEL_UP ? 1 : -1, 0});
    } else if (view_shows(view, (hurtle_vector){event->column, event->row})) {
        if (event->phase == PHASE_PRESS)
            pick_up(lab, at);
        lab->dragging |= event->phase == PHASE_PRESS;
        if (lab->dragging)
            drag_to(lab, event->button == MOUSE_LEFT ? lab->tool : TOOL_TURN, at);
    }
}

int32_t lab_usual_step(const lab_plan *plan)
{
    return plan->shape_count == 0 ? HURTLE_PIXEL : plan->stage.width > 600 ? 50 : 5;
}

bool lab_edit_shapes(lab_screen *lab, const key_event *event)
{
    const uint32_t key = key_command(event);
    const menu_key arrow = menu_key_of(event);
    if (event->kind == INPUT_MOUSE) {
        use_mouse(lab, event);
    } else if (arrow >= MENU_UP && arrow <= MENU_RIGHT) {
        const direction way = (direction)(arrow - MENU_UP);
        const int32_t x = direction_axis(way) == 0 ? direction_sign(way) : 0;
        nudge(lab, lab->tool, (hurtle_vector){x, direction_sign(way) - x});
    } else if (key == CODE_TAB) {
        lab->in_hand = !lab->in_hand;
    } else if (key > 0 && key < 128 && strchr("5nN()#_*/mv", (int)key)) {
        lab_notify(lab, "That key is for boxes. For shapes, choose a tool from 1 to 4.");
    } else {
        return false;
    }
    return true;
}
