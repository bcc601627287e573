/* The methods that put box A against box B. The library gives every answer; this shows how. */
#include "lab/figure.h"

/* Where a box is at a time in its move. */
static hurtle_box box_at_time(hurtle_box box, hurtle_vector move, hurtle_time time)
{
    return time.whole == 0
               ? box
               : box_moved(box, move.x * time.part / time.whole, move.y * time.part / time.whole);
}

static void move_both(lane *self, const lab_plan *plan, hurtle_time time)
{
    self->now.box = box_at_time(self->now.box, plan->move, time);
    self->now.bodies[0] = box_at_time(self->now.bodies[0], plan->bodies[0].move, time);
}

static void run_overlap(lane *self, const lab_plan *plan)
{
    move_both(self, plan, (hurtle_time){1, 1});
    working *work = &self->log.working;
    const hurtle_box a = self->now.box;
    const hurtle_box b = self->now.bodies[0];
    const struct {
        const char *test, *apart;
        char sign;
        int32_t left, right;
    } tests[] = {{"A.left < B.right", "to the right of", '<', a.x, b.x + b.width},
                 {"A.right > B.left", "to the left of", '>', a.x + a.width, b.x},
                 {"A.top < B.bottom", "below", '<', a.y, b.y + b.height},
                 {"A.bottom > B.top", "above", '>', a.y + a.height, b.y}};
    const char *apart = "";
    for (int32_t i = 0; i < COUNT_OF(tests); i++) {
        const bool holds =
            tests[i].sign == '<' ? tests[i].left < tests[i].right : tests[i].left > tests[i].right;
        apart = holds ? apart : tests[i].apart;
        working_add_step(work, a, b, "%s is %s, so A is %swholly %s B.", tests[i].test,
                         holds ? "true" : "false", holds ? "not " : "", tests[i].apart);
        working_add_line(work, holds ? LINE_TRUE : LINE_FALSE, "%s %5d %c %-5d %s", tests[i].test,
                         (int)tests[i].left, tests[i].sign, (int)tests[i].right,
                         holds ? "true" : "false");
    }
    const map *level = self->game.map;
    working_add_line(work, LINE_TEXT, " ");
    working_add_bar(work, 0, "A x", a.x, a.x + a.width, level->width * HURTLE_CELL);
    working_add_bar(work, 0, "B x", b.x, b.x + b.width, level->width * HURTLE_CELL);
    working_add_line(work, LINE_TEXT, " ");
    working_add_bar(work, 2, "A y", a.y, a.y + a.height, level->height * HURTLE_CELL);
    working_add_bar(work, 2, "B y", b.y, b.y + b.height, level->height * HURTLE_CELL);

    const bool hit = hurtle_boxes_overlap(a, b);
    self->now.measures[MEASURE_HITS] = hit;
    if (hit)
        working_add_step(work, a, b, "All four tests are true, so the boxes overlap.");
    else
        working_add_step(work, a, b, "A is wholly %s B, so the boxes do not overlap.", apart);
    working_add_line(work, hit ? LINE_TRUE : LINE_FALSE,
                     hit ? "all four are true: overlap" : "not all are true: no overlap");
}

static void run_penetration(lane *self, const lab_plan *plan)
{
    static const char *const ways[] = {"up", "down", "left", "right"};
    static const char *const sums[] = {"A.bottom - B.top", "B.bottom - A.top", "A.right - B.left",
                                       "B.right - A.left"};
    move_both(self, plan, (hurtle_time){1, 1});
    working *work = &self->log.working;
    const hurtle_box a = self->now.box;
    const hurtle_box b = self->now.bodies[0];
    const hurtle_penetration out = hurtle_penetration_of(a, b);
    const int32_t depths[] = {a.y + a.height - b.y, b.y + b.height - a.y, a.x + a.width - b.x,
                              b.x + b.width - a.x};
    int32_t *measures = self->now.measures;
    measures[MEASURE_HITS] = out.depth > 0;
    measures[MEASURE_DEPTH] = (int32_t)out.depth;
    measures[MEASURE_NORMAL_X] = out.normal_x;
    measures[MEASURE_NORMAL_Y] = out.normal_y;

    working_add_step(work, a, b, "A makes its whole move, to %d,%d. There it %s B.", (int)a.x,
                     (int)a.y, out.depth > 0 ? "overlaps" : "does not overlap");
    working_add_line(work, LINE_TEXT, "A moves to %d,%d", (int)a.x, (int)a.y);
    if (out.depth == 0) {
        working_add_line(work, LINE_FALSE, "no overlap, so no push");
        return;
    }
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const int32_t by = direction_sign(way) * depths[way];
        working_add_step(work, a, b,
                         "To get out of B by going %s, A must move %s, which is %d units.",
                         ways[way], sums[way], (int)depths[way])
            ->outline = direction_axis(way) == 0 ? box_moved(a, by, 0) : box_moved(a, 0, by);
        working_add_line(work, LINE_TEXT, "%-5s %s = %d", ways[way], sums[way], (int)depths[way]);
    }
    working_add_line(work, LINE_TEXT, " ");
    const int32_t longest = max32(max32(depths[0], depths[1]), max32(depths[2], depths[3]));
    for (direction way = 0; way < DIRECTION_COUNT; way++)
        working_add_bar(work, 1 + (size_t)way, ways[way], 0, depths[way], longest);

    const char *least = ways[direction_of(out.normal_x == 0, out.normal_x + out.normal_y)];
    self->now.box = box_moved(a, out.normal_x * out.depth, out.normal_y * out.depth);
    working_add_step(work, self->now.box, b,
                     "The shortest way out is %s, so A is pushed %d units %s, to %d,%d.", least,
                     (int)out.depth, least, (int)self->now.box.x, (int)self->now.box.y);
    working_add_line(work, LINE_TRUE, "least: %d %s, normal %d,%d", (int)out.depth, least,
                     (int)out.normal_x, (int)out.normal_y);
}

/* Adds the steps for one axis, and returns the index of the last of them. */
static size_t derive_slab(lane *self, const lab_plan *plan, int32_t axis, hurtle_slab slab,
                          int32_t speed)
{
    static const char *const edges[2][2] = {{"left", "right"}, {"top", "bottom"}};
    working *work = &self->log.working;
    const hurtle_box a = self->now.box;
    const hurtle_box b = self->now.bodies[0];
    const char name = "xy"[axis];
    self->now.measures[MEASURE_X_ENTRY + 2 * axis] = time_in_hundredths(slab.entry);
    self->now.measures[MEASURE_X_EXIT + 2 * axis] = time_in_hundredths(slab.exit);
    if (speed == 0) {
        const char *when = slab.entry.part < 0 ? "always" : "never";
        working_add_step(
            work, a, b,
            "There is no motion along %c, so do not divide. Along %c alone, the boxes %s overlap.",
            name, name, when);
        working_add_line(work, LINE_TEXT, "%c has no motion: %s overlaps", name, when);
    }
    for (int32_t leaving = 0; leaving < 2 && speed != 0; leaving++) {
        const hurtle_time time = leaving ? slab.exit : slab.entry;
        const decimal t = decimal_of(time_in_hundredths(time));
        const bool far_edge = (speed > 0) != leaving;
        const hurtle_box other = box_at_time(b, plan->bodies[0].move, time);
        working_step *step = working_add_step(
            work, box_at_time(a, plan->move, time), other,
            "Along %c alone: A's %s edge %s B's %s edge after %d of the %d units, at t = %s.", name,
            edges[axis][far_edge], leaving ? "leaves" : "reaches", edges[axis][!far_edge],
            (int)time.part, (int)time.whole, t.text);
        step->shade =
            axis == 0 ? (hurtle_box){other.x, 0, other.width, self->game.map->height * HURTLE_CELL}
                      : (hurtle_box){0, other.y, self->game.map->width * HURTLE_CELL, other.height};
        working_add_line(work, LINE_TEXT, "%c %-5s %5d / %d = %s", name, leaving ? "exit" : "entry",
                         (int)time.part, (int)time.whole, t.text);
    }
    return work->steps.count - 1;
}

static void add_slab_bar(working *work, size_t step, const char *name, hurtle_slab slab)
{
    working_add_bar(work, step, name, time_in_hundredths(slab.entry), time_in_hundredths(slab.exit),
                    100);
}

static void derive_both(lane *self, const hurtle_impact *impact, const size_t slab_steps[2])
{
    working *work = &self->log.working;
    const hurtle_slab both = impact->both;
    const decimal entry = decimal_of(time_in_hundredths(both.entry));
    const decimal exit = decimal_of(time_in_hundredths(both.exit));
    const bool is_finite = both.entry.whole != 0 && both.exit.whole != 0;
    const bool meet = hurtle_time_compare(both.entry, both.exit) < 0;
    working_add_line(work, LINE_TIME_AXIS, "t");
    work->lines.items[work->lines.count - 1].step = slab_steps[0];
    add_slab_bar(work, slab_steps[0], "x", impact->x);
    add_slab_bar(work, slab_steps[1], "y", impact->y);
    add_slab_bar(work, work->steps.count, "both", both);
    if (!is_finite)
        return;
    working_add_step(work, self->now.box, self->now.bodies[0],
                     "The boxes overlap only while they do so along both axes: from the later "
                     "entry, %s, until the earlier exit, %s.",
                     entry.text, exit.text);
    working_add_line(work, meet ? LINE_TRUE : LINE_FALSE, "last entry %s %s first exit %s",
                     entry.text, meet ? "<" : ">=", exit.text);
}

static void run_impact(lane *self, const lab_plan *plan)
{
    working *work = &self->log.working;
    const hurtle_vector own = plan->move;
    const hurtle_vector other = plan->bodies[0].move;
    const hurtle_vector relative = {own.x - other.x, own.y - other.y};
    const hurtle_impact impact =
        hurtle_time_of_impact(self->now.box, own.x, own.y, self->now.bodies[0], other.x, other.y);
    if (other.x != 0 || other.y != 0) {
        working_add_step(
            work, self->now.box, self->now.bodies[0],
            "Take B's move, %d,%d, from A's, %d,%d. As seen from B, only A moves, by %d,%d.",
            (int)other.x, (int)other.y, (int)own.x, (int)own.y, (int)relative.x, (int)relative.y)
            ->outline = box_moved(self->now.box, relative.x, relative.y);
        working_add_line(work, LINE_TEXT, "A's move - B's move = %d,%d", (int)relative.x,
                         (int)relative.y);
    }
    size_t slab_steps[2];
    slab_steps[0] = derive_slab(self, plan, 0, impact.x, relative.x);
    slab_steps[1] = derive_slab(self, plan, 1, impact.y, relative.y);
    derive_both(self, &impact, slab_steps);

    int32_t *measures = self->now.measures;
    measures[MEASURE_HITS] = impact.hit;
    measures[MEASURE_TIME] = time_in_hundredths(impact.time);
    measures[MEASURE_NORMAL_X] = impact.normal_x;
    measures[MEASURE_NORMAL_Y] = impact.normal_y;
    move_both(self, plan, impact.time);
    const hurtle_box a = self->now.box;
    const decimal t = decimal_of(measures[MEASURE_TIME]);
    if (!impact.hit) {
        working_add_step(
            work, a, self->now.bodies[0],
            "At no time from 0 to 1 do the boxes overlap along both axes, so A misses B.");
        working_add_line(work, LINE_FALSE, "no hit from t = 0 to 1");
    } else if (impact.normal_x == 0 && impact.normal_y == 0) {
        working_add_step(work, a, self->now.bodies[0],
                         "The boxes overlap before they move, so there is no normal.");
        working_add_line(work, LINE_TRUE, "they overlap at t = 0");
    } else {
        working_add_step(work, a, self->now.bodies[0],
                         "The time of impact is %s, with A at %d,%d. The last axis to enter was "
                         "%c, so the normal is along %c.",
                         t.text, (int)a.x, (int)a.y, impact.normal_x ? 'x' : 'y',
                         impact.normal_x ? 'x' : 'y');
        working_add_line(work, LINE_TRUE, "hit at t = %s, normal %d,%d", t.text,
                         (int)impact.normal_x, (int)impact.normal_y);
    }
}

static void sketch(const figure *drawn)
{
    const working_step *step = drawn->at.step;
    const hurtle_vector move = drawn->plan->move;
    if (step && step->shade.width > 0)
        FIGURE_ADD(drawn, MARK_SHADE, step->shade);
    if (move.x != 0 || move.y != 0)
        figure_add_aim(drawn, drawn->lane->log.from, move);
    FIGURE_ADD(drawn, MARK_WAS, drawn->lane->log.from);
}

/* The step with an outline is seen from B, so A goes straight to that outline. */
static void sketch_impact(const figure *drawn)
{
    const working_step *step = drawn->at.step;
    if (step && step->outline.width > 0)
        FIGURE_ADD(drawn, MARK_PATH, step->box, box_centre(step->outline));
    else
        sketch(drawn);
}

const lab_method method_overlap = {"overlap", run_overlap, sketch, lab_plan_describe_bodies, true};
const lab_method method_penetration = {"penetration", run_penetration, sketch,
                                       lab_plan_describe_bodies, true};
const lab_method method_impact = {"impact", run_impact, sketch_impact, lab_plan_describe_bodies,
                                  true};
