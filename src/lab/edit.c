/* Changing the scene, by keyboard and by mouse. */
#include "lab/lab.h"

#include "draw/widgets.h"
#include "map/line.h"

enum { LEAST_KEYED_SIZE = HURTLE_CELL / 16 };

static void replan(lab_screen *lab, lab_plan plan)
{
    const map *level = &lab->trial.map;
    const hurtle_vector room = {level->width * HURTLE_CELL, level->height * HURTLE_CELL};
    hurtle_box *box = &plan.box;
    box->width = clamp32(box->width, 1, LAB_REACH);
    box->height = clamp32(box->height, 1, LAB_REACH);
    if (plan.keyed)
        box->width = box->height = clamp32(box->width, LEAST_KEYED_SIZE, min32(room.x, room.y));
    box->x = clamp32(box->x, 0, room.x - box->width);
    box->y = clamp32(box->y, 0, room.y - box->height);
    plan.move.x = clamp32(plan.move.x, -LAB_REACH, LAB_REACH);
    plan.move.y = clamp32(plan.move.y, -LAB_REACH, LAB_REACH);
    lab_pause(lab);
    lab->test = 0;
    trial_replan(&lab->trial, &plan);
}

/* Keys decide a keyed box's velocity. To aim it is to take the move on show out of the game. */
static lab_plan plan_to_aim(lab_screen *lab)
{
    lab_plan plan = lab->trial.plan;
    const lane *self = &lab->trial.lanes[lab->focus];
    if (plan.keyed) {
        plan.box = box_grown(self->log.from, self->inset);
        plan.move = self->log.asked;
        plan.ticks = 1;
        plan.keyed = false;
        lab_notify(lab,
                   "This tick's move now stands alone, without the game. x brings the keys back.");
    }
    return plan;
}

static void scale_move(lab_screen *lab, int32_t times, int32_t over)
{
    lab_plan plan = plan_to_aim(lab);
    plan.move = (hurtle_vector){plan.move.x * times / over, plan.move.y * times / over};
    replan(lab, plan);
}

static void paint_cell(void *context, int32_t column, int32_t row)
{
    lab_screen *lab = context;
    lab_pause(lab);
    lab->test = 0;
    trial_paint(&lab->trial, (hurtle_vector){column, row}, lab->brush_tile);
}

static tile toggled(const lab_screen *lab, tile kind)
{
    return map_tile(&lab->trial.map, lab->brush.x, lab->brush.y) == kind ? TILE_FLOOR : kind;
}

static void put_brush(lab_screen *lab, int32_t column, int32_t row)
{
    lab->brush = (hurtle_vector){clamp32(column, 0, lab->trial.map.width - 1),
                                 clamp32(row, 0, lab->trial.map.height - 1)};
}

static void nudge(lab_screen *lab, direction way)
{
    const int32_t x = direction_axis(way) == 0 ? direction_sign(way) : 0;
    const int32_t y = direction_sign(way) - x;
    if (lab->tool == TOOL_PAINT) {
        put_brush(lab, lab->brush.x + x, lab->brush.y + y);
        return;
    }
    lab_plan plan = lab->tool == TOOL_AIM ? plan_to_aim(lab) : lab->trial.plan;
    int32_t *const changed[][2] = {
        [TOOL_PLACE] = {&plan.box.x, &plan.box.y},
        [TOOL_AIM] = {&plan.move.x, &plan.move.y},
        [TOOL_SIZE] = {&plan.box.width, plan.keyed ? &plan.box.width : &plan.box.height}};
    *changed[lab->tool][direction_axis(way)] += (x + y) * lab->step_size;
    replan(lab, plan);
}

static int32_t snapped(const lab_screen *lab, int32_t units)
{
    return (units + sign32(units) * (lab->step_size / 2)) / lab->step_size * lab->step_size;
}

static void drag_to(lab_screen *lab, hurtle_vector at)
{
    lab_plan plan = lab->tool == TOOL_AIM ? plan_to_aim(lab) : lab->trial.plan;
    hurtle_box *box = &plan.box;
    const hurtle_vector off = {at.x - box_centre(*box).x, at.y - box_centre(*box).y};
    if (lab->tool == TOOL_AIM) {
        plan.move = (hurtle_vector){snapped(lab, off.x), snapped(lab, off.y)};
    } else if (lab->tool == TOOL_SIZE) {
        box->width = max32(snapped(lab, at.x - box->x), lab->step_size);
        box->height = max32(snapped(lab, at.y - box->y), lab->step_size);
    } else {
        *box = box_at(*box,
                      (hurtle_vector){snapped(lab, box->x + off.x), snapped(lab, box->y + off.y)});
    }
    replan(lab, plan);
}

static void use_mouse(lab_screen *lab, const key_event *event)
{
    const hurtle_vector spot = {event->column, event->row};
    const bool pressed = event->phase == PHASE_PRESS;
    if (event->button >= MOUSE_WHEEL_UP) {
        const bool faster = event->button == MOUSE_WHEEL_UP;
        if (!lab->trial.plan.keyed || lab->tool == TOOL_AIM)
            scale_move(lab, faster ? 5 : 4, faster ? 4 : 5);
        return;
    }
    lab->dragging &= event->phase == PHASE_REPEAT && event->button != MOUSE_NONE;
    for (int32_t i = 0; pressed && i < lab->pane_count; i++) {
        if (view_shows(&lab->panes[i].view, spot)) {
            lab->dragging = true;
            lab->dragged_pane = i;
            lab->focus = min32(lab->panes[i].lane, lab->trial.plan.lane_count - 1);
        }
    }
    const pane_view *view = &lab->panes[lab->dragged_pane].view;
    if (!lab->dragging || !view_shows(view, spot) || lab->tool == TOOL_DRIVE)
        return;
    const hurtle_vector at = box_centre(view_under(view, spot.x, spot.y));
    if (lab->tool != TOOL_PAINT) {
        drag_to(lab, at);
        return;
    }
    const hurtle_vector before = lab->brush;
    put_brush(lab, hurtle_cell_of(at.x), hurtle_cell_of(at.y));
    const hurtle_vector from = pressed ? lab->brush : before;
    if (pressed)
        lab->brush_tile = toggled(lab, event->button == MOUSE_LEFT ? TILE_WALL : TILE_PLATFORM);
    for (int32_t step = 0; step <= line_last_step(from, lab->brush); step++) {
        const hurtle_vector passed = line_cell(from, lab->brush, step);
        paint_cell(lab, passed.x, passed.y);
    }
}

static solver_id solver_after(const lab_screen *lab, solver_id id)
{
    return solver_next(id, lab->trial.source.program.solve);
}

static void add_lane(const lab_screen *lab, lab_plan *plan)
{
    uint32_t used = 0;
    for (int32_t i = 0; i < plan->lane_count; i++)
        used |= 1U << plan->lanes[i].solver;
    solver_id id = SOLVER_SWEEP;
    while (used >> id & 1 && solver_after(lab, id) != SOLVER_SWEEP)
        id = solver_after(lab, id);
    lab_plan_add(plan, (lane_plan){id, plan->lanes[0].pixel});
}

void lab_fill_window(lab_screen *lab)
{
    lab_plan plan = lab->trial.plan;
    const int32_t wanted = lab->lanes_to_fit;
    if (!lab->fills_window || wanted == 0 || plan.lane_count == wanted)
        return;
    while (plan.lane_count < wanted)
        add_lane(lab, &plan);
    plan.lane_count = wanted;
    lab->focus = min32(lab->focus, wanted - 1);
    trial_replan(&lab->trial, &plan);
}

static void change_lanes(lab_screen *lab, uint32_t key)
{
    lab_plan plan = lab->trial.plan;
    lane_plan *chosen = &plan.lanes[lab->focus];
    const int32_t pixel = chosen->pixel ? chosen->pixel : HURTLE_PIXEL;
    if (key == CODE_TAB && chosen->method == METHOD_WORLD) {
        chosen->response = (hurtle_response)((chosen->response + 1) % (HURTLE_BOUNCE + 1));
        chosen->label[0] = '\0';
    } else if (key == CODE_TAB && chosen->method != METHOD_SOLVER) {
        lab_notify(lab, "This lane has no solver to change.");
    } else if (key == CODE_TAB) {
        chosen->solver = solver_after(lab, chosen->solver);
        chosen->as_recorded = false;
        chosen->label[0] = '\0';
    } else if ((key == '(' || key == ')') && method_of(chosen)->has_crowd) {
        const int32_t crowd = lane_crowd_size(chosen);
        chosen->crowd = clamp32(key == '(' ? crowd / 2 : crowd * 2, 1, LAB_MAX_CROWD);
    } else if (key == '(' || key == ')') {
        chosen->pixel = clamp32(key == '(' ? pixel / 2 : pixel * 2, 1, 65536);
        lab_notify(lab, "In this lane a pixel, for probe and dualbox, is %d units.",
                   (int)chosen->pixel);
    } else if (key == 'n') {
        add_lane(lab, &plan);
        lab->focus = plan.lane_count - 1;
    } else if (plan.lane_count > 1) {
        for (plan.lane_count--; chosen < plan.lanes + plan.lane_count; chosen++)
            chosen[0] = chosen[1];
        lab->focus = min32(lab->focus, plan.lane_count - 1);
    }
    lab->fills_window = false;
    lab_pause(lab);
    lab->test = 0;
    trial_replan(&lab->trial, &plan);
}

void lab_add_tool_help(buffer *out, const lab_screen *lab)
{
    static const char *const helps[] = {
        "Arrows or the mouse place the start", "Arrows or the mouse aim; * and / scale the move",
        "Arrows or the mouse resize the box",
        "Arrows move the brush. # or a click paints a wall, _ or a right click a platform.",
        "Arrows steer every lane at once from this tick on, as in the game. x stops."};
    static const char *const for_shapes[] = {
        "Arrows or the mouse place a shape. Tab takes the other one",
        "Arrows or the mouse set its move",
        "Arrows or the mouse turn a polygon; arrows resize a circle",
        "Up and Down change its mass, and Left and Right the restitution."};
    buffer_put(out, (lab->trial.plan.shape_count > 0 ? for_shapes : helps)[lab->tool]);
    if (lab->tool < TOOL_PAINT)
        buffer_printf(out, ". Step: %d (g changes it).", (int)lab->step_size);
}

static void choose_tool(lab_screen *lab, lab_tool tool)
{
    buffer help = {0};
    lab->tool = tool;
    if (lab->driving)
        lab_pause(lab);
    if (lab->held)
        held_clear(lab->held); /* other tools do not hear of releases */
    lab_add_tool_help(&help, lab);
    if (lab->lesson && !lab->hides_text)
        lab_notify(lab, "%s", help.data);
    buffer_free(&help);
}

static void restore(lab_screen *lab)
{
    lab_pause(lab);
    trial_restore(&lab->trial);
    lab->test = lab->zoom = 0;
    lab->focus = min32(lab->focus, lab->trial.plan.lane_count - 1);
}

bool lab_edit(lab_screen *lab, const key_event *event)
{
    const uint32_t key = key_command(event);
    const menu_key arrow = menu_key_of(event);
    if (lab->trial.plan.shape_count > 0 && lab_edit_shapes(lab, event))
        return true;
    if (event->kind == INPUT_MOUSE) {
        use_mouse(lab, event);
        return true;
    }
    lab->dragging = false;
    if (arrow >= MENU_UP && arrow <= MENU_RIGHT && lab->tool != TOOL_DRIVE) {
        nudge(lab, (direction)(arrow - MENU_UP));
    } else if (key >= '1' && key < '1' + TOOL_COUNT) {
        choose_tool(lab, (lab_tool)(key - '1'));
    } else if (key == 'g') {
        const int32_t usual = lab_usual_step(&lab->trial.plan);
        lab->step_size = lab->step_size == usual                        ? 1
                         : lab->step_size == 1 && usual == HURTLE_PIXEL ? HURTLE_CELL
                                                                        : usual;
        choose_tool(lab, lab->tool);
    } else if (key == '*' || key == '/') {
        scale_move(lab, key == '*' ? 2 : 1, key == '*' ? 1 : 2);
    } else if ((key == '#' || key == '_') && lab->tool != TOOL_PAINT) {
        choose_tool(lab, TOOL_PAINT);
    } else if (key == '#' || key == '_') {
        lab->brush_tile = toggled(lab, key == '#' ? TILE_WALL : TILE_PLATFORM);
        paint_cell(lab, lab->brush.x, lab->brush.y);
    } else if (key == CODE_TAB || key == 'n' || key == 'N' || key == '(' || key == ')') {
        change_lanes(lab, key);
    } else if (key == 'c') {
        lab->focus = (lab->focus + 1) % lab->trial.plan.lane_count;
    } else if (key == 'x') {
        restore(lab);
    } else {
        return false;
    }
    return true;
}
