/* A lane as SVG, in the scene's own units. */
#include "lab/handout.h"

enum { CELL = HURTLE_CELL, MOST_LABELS = 20 };

/* A length that looks the same on the page, whatever the size of the map. */
static int32_t em_of(const map *level)
{
    return max32(level->width, level->height) * CELL / 28;
}

static void draw_box(buffer *out, hurtle_box box, const char *kind)
{
    buffer_printf(out, "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n", kind,
                  (int)box.x, (int)box.y, (int)box.width, (int)box.height);
}

static void draw_disc(buffer *out, lab_point at, int32_t radius, const char *kind)
{
    buffer_printf(out, "<circle class=\"%s\" cx=\"%d\" cy=\"%d\" r=\"%d\"/>\n", kind, (int)at.x,
                  (int)at.y, (int)radius);
}

static void draw_label(buffer *out, int32_t x, int32_t y, int32_t value)
{
    buffer_printf(out, "<text x=\"%d\" y=\"%d\">%d</text>\n", (int)x, (int)y, (int)value);
}

static void draw_tile(buffer *out, lab_point index, hurtle_kind kind)
{
    const hurtle_box box = box_of_cell(index);
    const lab_point middle = box_centre(box);
    if (kind == TILE_PLATFORM)
        draw_box(out, (hurtle_box){box.x, box.y, CELL, CELL / 4}, "wall");
    else if (kind == TILE_WALL)
        draw_box(out, box, "wall");
    else if (kind == TILE_COIN)
        draw_disc(out, middle, CELL / 4, "coin");
    else if (kind == TILE_SPIKES)
        buffer_printf(out,
                      "<path class=\"spikes\" d=\"M%d %d l64 -256 l64 256 l64 -256 l64 256z\"/>\n",
                      (int)box.x, (int)box.y + CELL);
    else if (kind != TILE_FLOOR)
        buffer_printf(out, "<text x=\"%d\" y=\"%d\">&#%d;</text>\n", (int)middle.x, (int)middle.y,
                      TILE_CHARACTERS[kind]);
}

/* Opens the picture, and draws the cells as they now stand. */
static void begin_figure(buffer *out, const lane *self)
{
    const map *level = self->game.map;
    const hurtle_box all = {0, 0, level->width * CELL, level->height * CELL};
    const int32_t em = em_of(level);
    const int32_t every = 1 + (max32(level->width, level->height) - 1) / MOST_LABELS;
    buffer_printf(out, "<svg viewBox=\"%d %d %d %d\" font-size=\"%d\" role=\"img\">\n",
                  (int)-2 * em, (int)-2 * em, (int)(all.width + 5 * em / 2),
                  (int)(all.height + 5 * em / 2), (int)em);
    for (lab_point index = {0}; index.y < level->height; index.y++)
        for (index.x = 0; index.x < level->width; index.x++)
            draw_tile(out, index, hurtle_grid_get(self->game.grid, index.x, index.y));
    for (int32_t column = 0; column < level->width; column += every)
        draw_label(out, column * CELL + CELL / 2, -em, column);
    for (int32_t row = 0; row < level->height; row += every)
        draw_label(out, -em, row * CELL + CELL / 2, row);
    buffer_put(out, "<path class=\"grid\" d=\"");
    for (int32_t column = 1; column < level->width; column++)
        buffer_printf(out, "M%d 0V%d", (int)column * CELL, (int)all.height);
    for (int32_t row = 1; row < level->height; row++)
        buffer_printf(out, "M0 %dH%d", (int)row * CELL, (int)all.width);
    buffer_put(out, "\"/>\n");
    draw_box(out, all, "edge");
}

static void draw_letter(buffer *out, hurtle_box box, char letter)
{
    buffer_printf(out, "<text x=\"%d\" y=\"%d\">%c</text>\n", (int)box_centre(box).x,
                  (int)box_centre(box).y, letter);
}

static void draw_line(buffer *out, lab_point from, lab_point to, const char *kind)
{
    buffer_printf(out, "<path class=\"%s\" d=\"M%d %dL%d %d\"/>\n", kind, (int)from.x, (int)from.y,
                  (int)to.x, (int)to.y);
}

static void draw_aim(buffer *out, const map *level, hurtle_box box, lab_point move)
{
    const lab_point from = box_centre(box);
    const lab_point to = {from.x + move.x, from.y + move.y};
    if (move.x == 0 && move.y == 0)
        return;
    draw_line(out, from, to, "aim");
    draw_disc(out, to, em_of(level) / 3, "dot");
}

static void draw_crowd(buffer *out, const lane *self)
{
    const map *level = self->game.map;
    const hurtle_box all = {0, 0, level->width * CELL, level->height * CELL};
    const working *work = &self->log.working;
    for (hurtle_box bucket = {0, 0, HURTLE_BUCKET, HURTLE_BUCKET}; bucket.y < all.height;
         bucket.y += HURTLE_BUCKET)
        for (bucket.x = 0; bucket.x < all.width; bucket.x += HURTLE_BUCKET)
            draw_box(out, box_shared(bucket, all), "edge");
    for (size_t i = 1; i < work->crowd.count; i++) {
        const crowd_member *other = &work->crowd.items[i];
        draw_box(out, other->box, other->overlaps ? "hit" : "body");
        if (other->is_candidate)
            draw_line(out, box_centre(self->now.box), box_centre(other->box), "aim");
    }
}

static void draw_bodies(buffer *out, const lab_plan *plan, const lane *self)
{
    const int32_t count = lane_has_bodies(&self->plan) ? plan->body_count : 0;
    for (int32_t i = 0; i < self->game.thing_count; i++) {
        const thing *mover = &self->game.things[i];
        if (mover->plan)
            draw_box(out, thing_box(mover),
                     mover->gone || !lab_plan_is_keyed(plan, &self->plan) ? "was" : "body");
    }
    if (self->plan.method == METHOD_PAIRS)
        draw_crowd(out, self);
    for (int32_t i = 0; i < count; i++) {
        draw_box(out, plan->bodies[i].box, "was");
        draw_box(out, self->now.bodies[i], "body");
        draw_letter(out, self->now.bodies[i], (char)('B' + i));
        if (self->now.tick == 0)
            draw_aim(out, self->game.map, plan->bodies[i].box, plan->bodies[i].move);
    }
    if (self->inset > 0)
        draw_box(out, lane_sprite(self), "sprite");
    draw_box(out, self->now.box, "box");
    if (count > 0 || lane_has_working(&self->plan))
        draw_letter(out, self->now.box, 'A');
}

void handout_draw_question(buffer *out, trial *run, int32_t lane_index)
{
    const lane *self = &run->lanes[lane_index];
    trial_seek(run, 0);
    begin_figure(out, self);
    draw_bodies(out, &run->plan, self);
    if (!lab_plan_is_keyed(&run->plan, &self->plan))
        draw_aim(out, &run->map, self->now.box, run->plan.move);
    buffer_put(out, "</svg>\n");
}

static void draw_working(buffer *out, const lab_plan *plan, const lane *self)
{
    const working *work = &self->log.working;
    const working_step *last = &work->steps.items[work->steps.count - 1];
    if (self->plan.method != METHOD_RAY) {
        draw_aim(out, self->game.map, self->log.from, plan->move);
        return;
    }
    for (const working_step *step = work->steps.items; step < last; step++) {
        draw_box(out, step->shade, "free");
        draw_label(out, step->shade.x + CELL / 5, step->shade.y + CELL / 4,
                   (int32_t)(step - work->steps.items) + 1);
    }
    if (last->outline.width > 0)
        draw_box(out, last->outline, "hit");
    draw_line(out, box_centre(self->now.box), last->ray_end, "path");
}

/* Points lie on the box's outline, so they are kept apart, to be drawn over it. */
static void draw_tests(buffer *out, buffer *points, const lane *self)
{
    const lane_log *log = &self->log;
    const int32_t em = em_of(self->game.map);
    for (size_t i = log_first_drawn(log, log->tests.count); i < log->tests.count; i++) {
        const hurtle_test *test = &log->tests.items[i];
        if (test->shape == HURTLE_TEST_POINT)
            draw_disc(points, box_centre(test->area), test->hit ? em / 2 : em / 4,
                      test->hit ? "hit" : "dot");
        else
            draw_box(out, test->shape == HURTLE_TEST_EDGE ? test_cells(test) : test->area,
                     test->hit ? "hit" : "free");
    }
}

/* Follows the run to its end, marking where the box stood whenever it has moved clear of the last
 * such mark. Returns the tick of the first mistake, or else of the last contact, or else the last.
 */
static int32_t draw_way(buffer *out, trial *run, const lane *self)
{
    buffer path = {0};
    int32_t shown_tick = trial_length(run);
    trial_seek(run, 0);
    hurtle_box marked = self->now.box;
    draw_box(out, marked, "was");
    while (run->tick < trial_length(run)) {
        const hurtle_box box = self->now.box;
        if (abs32(box.x - marked.x) >= box.width || abs32(box.y - marked.y) >= box.height) {
            draw_box(out, marked = box, "was");
            if (self->inset > 0)
                draw_box(out, lane_sprite(self), "was");
        }
        trial_seek(run, run->tick + 1);
        buffer_printf(&path, "M%d %d", (int)box_centre(box).x, (int)box_centre(box).y);
        for (size_t i = 0; i < self->log.path.count; i++) {
            const lab_point to = box_centre(box_at(box, self->log.path.items[i]));
            buffer_printf(&path, "L%d %d", (int)to.x, (int)to.y);
        }
        shown_tick = self->log.contacts.count > 0 ? run->tick : shown_tick;
    }
    buffer_printf(out, "<path class=\"path\" d=\"%s\"/>\n", buffer_text(&path));
    buffer_free(&path);
    return self->now.first_fault.kind != VERDICT_EXACT ? self->now.first_fault.tick : shown_tick;
}

void handout_draw_answer(buffer *out, trial *run, int32_t lane_index)
{
    const lane *self = &run->lanes[lane_index];
    trial_seek(run, INT32_MAX);
    begin_figure(out, self);
    trial_seek(run, draw_way(out, run, self));
    buffer points = {0};
    if (self->plan.method == METHOD_SOLVER && run->plan.gravity == 0)
        draw_tests(out, &points, self);
    trial_seek(run, INT32_MAX);
    if (lane_has_working(&self->plan))
        draw_working(out, &run->plan, self);
    draw_bodies(out, &run->plan, self);
    if (self->now.first_fault.kind != VERDICT_EXACT)
        draw_box(out, box_at(self->now.box, self->now.first_fault.exact), "exact");
    buffer_put(out, buffer_text(&points));
    buffer_free(&points);
    buffer_put(out, "</svg>\n");
}
