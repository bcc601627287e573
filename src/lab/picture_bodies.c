/* The other bodies in a lane's picture, and the overlays of a working. */
#include "lab/picture.h"

#include "draw/widgets.h"

static int32_t body_count(const picture *p)
{
    return lane_has_bodies(&p->lane->plan) ? p->lab->trial.plan.body_count : 0;
}

static hurtle_box body_box(const picture *p, int32_t index)
{
    const working_step *step = lab_step_shown(p->lab, p->lane);
    return step ? step->other : p->lane->now.bodies[index];
}

/* Without colour, a body needs a pattern to tell it from the box. */
static void fill_body(const picture *p, hurtle_box box, bool one_way, ink colour)
{
    const uint32_t glyph = one_way ? '=' : p->page->look.depth == DEPTH_MONO ? ':' : ' ';
    canvas_fill(p->page, view_clip(p->view, view_nearest(p->view, box)), glyph,
                (style){INK_ON_BRIGHT, (uint8_t)colour});
}

void picture_paint_bodies(const picture *p)
{
    for (int32_t i = 0; i < body_count(p); i++) {
        const lab_body *other = &p->lab->trial.plan.bodies[i];
        if (p->lane->now.tick == 0)
            picture_paint_aim(p, other->box, other->move);
        fill_body(p, body_box(p, i), other->kind == BODY_ONE_WAY, INK_CRATE);
    }
}

static void name_box(const picture *p, hurtle_box box, char letter)
{
    const rect area = view_clip(p->view, view_nearest(p->view, box));
    /* A's letter is in its middle, and another's in its corner, so that both show when they
     * overlap. */
    const lab_point spot = letter == 'A'
                               ? (lab_point){area.left + area.width / 2, area.top + area.height / 2}
                               : (lab_point){area.left + (area.width > 2), area.top};
    if (area.width > 0)
        view_mark(p->view, p->page, spot, (uint32_t)letter, INK_ON_BRIGHT);
}

void picture_name_bodies(const picture *p, hurtle_box box)
{
    for (int32_t i = 0; i < body_count(p); i++) {
        const hurtle_box other = body_box(p, i);
        if (hurtle_boxes_overlap(box, other) && p->lab->trial.plan.bodies[i].kind != BODY_ONE_WAY)
            picture_mark_fault(p, view_touched(p->view, box_shared(box, other)));
        name_box(p, other, (char)('B' + i));
    }
    if (body_count(p) > 0 || lane_has_working(&p->lane->plan))
        name_box(p, box, 'A');
}

static void paint_buckets(const picture *p)
{
    const rect area = p->view->area;
    for (int32_t row = area.top; row < area.top + area.height; row++) {
        for (int32_t column = area.left; column < area.left + area.width; column++) {
            const hurtle_box under = view_under(p->view, column, row);
            if (under.x >= 0 && under.y >= 0 &&
                (under.x / HURTLE_BUCKET + under.y / HURTLE_BUCKET) % 2 == 1)
                picture_shade(p, under);
        }
    }
}

/* The steps are: every pair, the candidates, and the overlaps. */
static void paint_crowd(const picture *p)
{
    const working *work = &p->lane->log.working;
    paint_buckets(p);
    for (size_t i = 1; i < work->crowd.count; i++)
        if (p->tests == 1 || (p->tests == 2 && work->crowd.items[i].is_candidate))
            view_line(p->view, p->page, box_centre(p->lane->now.box),
                      box_centre(work->crowd.items[i].box), either(p, U'·', '.'), INK_TEXT);
    for (size_t i = 1; i < work->crowd.count; i++) {
        const crowd_member *other = &work->crowd.items[i];
        const bool is_tested = p->tests == 1 || (p->tests > 1 && other->is_candidate);
        const rect area = view_nearest(p->view, other->box);
        fill_body(p, other->box, false, is_tested ? INK_COIN : INK_CRATE);
        if (is_tested)
            canvas_fill(p->page, view_clip(p->view, area), '?', BOLD_ON(INK_ON_BRIGHT, INK_COIN));
    }
    for (size_t i = 0; i < work->crowd.count && p->tests == 3; i++)
        if (work->crowd.items[i].overlaps)
            picture_mark_fault(p, view_nearest(p->view, work->crowd.items[i].box));
}

/* The cells that it has visited are shaded and numbered. */
static void paint_ray(const picture *p, const working_step *step)
{
    const working_step *steps = p->lane->log.working.steps.items;
    const lab_point from = box_centre(p->lane->now.box);
    const lab_point move = p->lab->trial.plan.move;
    for (size_t i = 0; i < p->tests && steps[i].shade.width > 0; i++)
        picture_shade(p, steps[i].shade);
    view_line(p->view, p->page, from, (lab_point){from.x + move.x, from.y + move.y},
              either(p, U'·', '.'), INK_TEXT);
    if (step)
        view_line(p->view, p->page, from, step->ray_end, either(p, U'•', '*'), INK_ACCENT);
    for (size_t i = 0; i < p->tests && i < 99 && steps[i].shade.width > 0; i++) {
        lab_point spot = view_spot(p->view, box_corner(steps[i].shade));
        if (i >= 9)
            view_mark(p->view, p->page, (lab_point){spot.x++, spot.y}, '0' + (uint32_t)(i + 1) / 10,
                      INK_COIN);
        view_mark(p->view, p->page, spot, '0' + (uint32_t)(i + 1) % 10, INK_COIN);
    }
}

void picture_paint_step(const picture *p)
{
    const lane *self = p->lane;
    const working_step *step = lab_step_shown(p->lab, self);
    const hurtle_box box = step ? step->box : self->now.box;
    const lab_point move = p->lab->trial.plan.move;
    if (self->plan.method == METHOD_PAIRS) {
        paint_crowd(p);
    } else if (self->plan.method == METHOD_RAY) {
        paint_ray(p, step);
    } else {
        if (step && step->shade.width > 0)
            picture_shade(p, step->shade);
        if (move.x != 0 || move.y != 0)
            picture_paint_aim(p, self->log.from, move);
        view_outline(p->view, p->page, self->log.from, STROKE_DASHED, INK_DIM);
    }
    picture_paint_bodies(p);
    if (step && step->outline.width > 0)
        view_outline(p->view, p->page, step->outline, STROKE_HEAVY, INK_COIN);
    picture_paint_box(p, box);
    picture_name_bodies(p, box);
}
