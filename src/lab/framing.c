/* Which part of the map a pane shows, and how large. */
#include "lab/lab.h"

enum { GREATEST_AUTOMATIC_SCALE = 6 * GAME_SCALE };

/* Every lane's box, before and after this tick. */
static hurtle_box action_of(const trial *run)
{
    hurtle_box all = run->lanes[0].now.box;
    for (int32_t i = 0; i < run->plan.lane_count; i++)
        all = box_joined(all, box_joined(run->lanes[i].now.box, run->lanes[i].log.from));
    return all;
}

static hurtle_vector nearest_in(hurtle_box box, hurtle_vector to)
{
    return (hurtle_vector){clamp32(to.x, box.x, box.x + box.width),
                           clamp32(to.y, box.y, box.y + box.height)};
}

/* The mistake of this tick that the lane's pane should look at, its own or another's; or NULL. */
static const lane *faulty_lane_for(const trial *run, const lane *self)
{
    if (self->log.verdict.kind != VERDICT_EXACT)
        return self;
    const bool together = run->parted_at == 0 || run->parted_at == run->tick;
    for (int32_t i = 0; together && i < run->plan.lane_count; i++)
        if (run->lanes[i].log.verdict.kind != VERDICT_EXACT)
            return &run->lanes[i];
    return NULL;
}

/* Where the box meets, or should have met, what is in its way. */
static hurtle_vector point_of_interest(const lab_screen *lab, const lane *self, bool box_fits)
{
    const lane *faulty = faulty_lane_for(&lab->trial, self);
    const lane_log *log = &self->log;
    const moment at = lab_moment(lab, self);
    if (lab->tool == TOOL_PAINT && !lab->screen.ticking)
        return box_centre(box_of_cell(lab->brush));
    if (at.step || at.partway)
        return box_centre(at.step || box_fits ? at.box : log->tests.items[at.tests - 1].area);

    hurtle_box box = self->now.box;
    if (faulty) {
        const lab_verdict *fault = &faulty->log.verdict;
        box = box_at(box,
                     fault->kind == VERDICT_INSIDE || !fault->obstacle ? fault->end : fault->exact);
        if (fault->obstacle)
            return nearest_in(box, box_centre(box_of_cell(fault->cell)));
    }
    const hurtle_vector middle = box_centre(box);
    if (box_fits)
        return middle;
    if (!faulty && log->contacts.count > 0) {
        const hurtle_contact *last = &log->contacts.items[log->contacts.count - 1];
        return nearest_in(box, box_centre(box_of_cell((hurtle_vector){last->column, last->row})));
    }
    const hurtle_vector ahead = lab->trial.plan.keyed ? log->asked : lab->trial.plan.move;
    return nearest_in(box, (hurtle_vector){middle.x + sign32(ahead.x) * box.width,
                                           middle.y + sign32(ahead.y) * box.height});
}

/* Shapes have no cells to keep whole, so the stage fills the pane at any scale. */
static pane_view frame_shapes(const lab_screen *lab, const lane *self, rect area)
{
    const hurtle_box stage = lab->trial.plan.stage;
    const int32_t fit = max32(
        min32(area.width * VIEW_ACROSS / stage.width, area.height * 2 * VIEW_ACROSS / stage.height),
        1);
    return view_on(
        area, lab->zoom ? view_zoom(fit, lab->zoom) : fit, stage,
        box_corner(lab->zoom ? lab_moment(lab, self).box : box_of_point(box_centre(stage))));
}

pane_view lab_frame(const lab_screen *lab, const lane *self, rect area)
{
    const trial *run = &lab->trial;
    if (run->plan.shape_count > 0)
        return frame_shapes(lab, self, area);
    const hurtle_box action = action_of(run);
    const hurtle_box cells = box_of_map(&run->map);
    const hurtle_box whole = self->plan.method == METHOD_SOLVER ? box_joined(action, cells) : cells;
    const hurtle_box near = box_grown(action, HURTLE_CELL);
    const bool is_one_move = !run->plan.keyed && run->plan.ticks == 1;
    const int32_t for_body = view_scale_to_fit(area, box_grown(run->plan.box, HURTLE_CELL));

    hurtle_box region = whole;
    int32_t scale = view_scale_to_fit(area, whole);
    if (scale > 2 * GAME_SCALE &&
        !lab->lesson) { /* there is room to show that the outside is wall */
        scale = max32(view_scale_to_fit(area, box_grown(whole, HURTLE_CELL / 4)), 2 * GAME_SCALE);
    } else if (scale < GAME_SCALE && is_one_move && view_scale_to_fit(area, near) >= GAME_SCALE) {
        region = lab->tool == TOOL_PAINT ? whole : near;
        scale = view_scale_to_fit(area, near);
    } else if (scale < GAME_SCALE) {
        scale = min32(for_body, is_one_move ? 2 * GAME_SCALE : GAME_SCALE);
    }
    if (lab->magnifies)
        scale = max32(scale > 2 * GAME_SCALE ? scale : view_zoom(scale, 1), for_body);
    scale = min32(scale, GREATEST_AUTOMATIC_SCALE);
    scale = view_zoom(scale, lab->zoom);
    return view_on(area, scale, region, point_of_interest(lab, self, scale <= for_body));
}
