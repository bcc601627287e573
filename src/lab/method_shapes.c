/* The methods that put shape A against shape B. The library gives every answer; this shows how. */
#include "lab/figure.h"

#include <inttypes.h>
#include <stdio.h>

/* A calculation that is being written. Its shapes are where they now stand. */
typedef struct scene {
    lane *lane;
    const lab_plan *plan;
    working *work;
    int32_t *measures;
    hurtle_convex a, b;
} scene;

#define STEP(s, ...) \
    working_add_step((s)->work, (s)->lane->now.box, (s)->lane->now.bodies[0], __VA_ARGS__)
#define LINE(s, ...) working_add_line((s)->work, __VA_ARGS__)
#define XY(vector) (int)(vector).x, (int)(vector).y

static scene scene_of(lane *self, const lab_plan *plan)
{
    return (scene){self,
                   plan,
                   &self->log.working,
                   self->now.measures,
                   lab_shape_at(&plan->shapes[0], self->now.box),
                   lab_shape_at(&plan->shapes[1], self->now.bodies[0])};
}

static void move_shapes(scene *s, hurtle_vector a, hurtle_vector b)
{
    lane_state *now = &s->lane->now;
    now->box = box_moved(now->box, a.x, a.y);
    now->bodies[0] = box_moved(now->bodies[0], b.x, b.y);
    *s = scene_of(s->lane, s->plan);
}

static hurtle_circle circle_of(const hurtle_convex *shape)
{
    return (hurtle_circle){shape->corners[0], shape->radius};
}

/* About a row of the picture. */
static int32_t row_of(const lab_plan *plan)
{
    return max32(max32(plan->stage.height / 12, plan->stage.width / 20), 1);
}

static void show(const scene *s, mark_kind kind, hurtle_convex shape)
{
    LIST_ADD(&s->work->marks, (working_mark){s->work->steps.count, (int32_t)kind, shape});
}

static void show_vector(const scene *s, mark_kind kind, hurtle_vector from, hurtle_vector by)
{
    show(s, kind, hurtle_convex_of_segment(from, plus(from, by)));
}

/* As text, at length 1. */
typedef struct unit_text {
    char text[40];
} unit_text;

static unit_text unit_of(hurtle_vector vector)
{
    const hurtle_vector unit = vector_of_length(vector, 100);
    unit_text out;
    snprintf(out.text, sizeof out.text, "%g,%g", unit.x / 100.0, unit.y / 100.0);
    return out;
}

/* Where a lane is a student's program, a last step says what that makes of the scene. */
static void ask_program(scene s)
{
    const shapes_kind kind = method_of(&s.lane->plan)->answers;
    const shapes_question asked = lab_plan_question(s.plan, kind);
    lane_reply reply;
    if (s.lane->plan.solver != SOLVER_OWN)
        return;
    if (shapes_objection(&asked)) {
        STEP(&s, "Your solver is not asked about this: %s.", shapes_objection(&asked));
        return;
    }
    if (!lane_ask(s.lane, &(protocol_request){.shapes = asked}, &reply)) {
        s.lane->now.failed = true;
        s.lane->log.verdict = (lab_verdict){VERDICT_NO_ANSWER, s.lane->now.tick};
        working_clear(s.work);
        return;
    }
    const bool is_right = shapes_accepts(&asked, reply.shapes, SHAPES_TOLERANCE);
    buffer said = {0};
    shapes_write_answer(&said, kind, reply.shapes);
    STEP(&s, "Your solver answers %s, which is %s.", said.data, is_right ? "right" : "wrong");
    LINE(&s, is_right ? LINE_TRUE : LINE_FALSE, "yours: %s", said.data);
    buffer_free(&said);
    if (kind == ASK_OUT || kind == ASK_IMPACT)
        show(&s, MARK_YOURS, convex_moved(asked.shapes[0], shapes_shift(&asked, reply.shapes)));
}

/* ---- The dot product ---- */

static void run_project(lane *self, const lab_plan *plan)
{
    const scene given = scene_of(self, plan);
    const scene *s = &given;
    const hurtle_vector from = s->a.corners[0];
    const hurtle_vector v = plan->move;
    const hurtle_vector axis = edge_of(&s->b, 0);
    const hurtle_projection found = hurtle_project(v, axis);
    s->measures[MEASURE_DOT] = (int32_t)found.dot;
    s->measures[MEASURE_LENGTH] = found.length;
    s->measures[MEASURE_VX] = found.along.x;
    s->measures[MEASURE_VY] = found.along.y;
    STEP(s, "Multiply x by x and y by y, and add. The dot product is %s.",
         found.dot > 0   ? "above 0, so v leans the way of b"
         : found.dot < 0 ? "below 0, so v leans against b"
                         : "0, so v is at a right angle to b");
    LINE(s, LINE_TEXT, "v = %d,%d   b = %d,%d", XY(v), XY(axis));
    LINE(s, LINE_TEXT, "v.b = %d*%d + %d*%d", (int)v.x, (int)axis.x, (int)v.y, (int)axis.y);
    LINE(s, LINE_TEXT, "    = %" PRId64, found.dot);
    show_vector(s, MARK_RULE, from, v);
    for (int32_t last = 0; last < 2; last++) {
        if (last) {
            STEP(s, "The part along b is b * (v.b) / (b.b). What is left of v is across b.");
            LINE(s, LINE_TRUE, "along = %d,%d", XY(found.along));
            LINE(s, LINE_TRUE, "across = v - along = %d,%d", XY(found.across));
        } else {
            STEP(s, "Divide by the length of b, to get the length of v's shadow on it.");
            LINE(s, LINE_TEXT, "b.b = %" PRId64, found.axis_squared);
            LINE(s, LINE_TEXT, "shadow = v.b / sqrt(b.b) = %d", (int)found.length);
        }
        show(s, MARK_BAND, (hurtle_convex){3, {from, plus(from, v), plus(from, found.along)}});
        show_vector(s, MARK_RULE, from, v);
        show_vector(s, MARK_ANSWER, from, found.along);
    }
}

/* ---- Circles ---- */

/* Finds the point of B that the test measures to. */
static hurtle_circle_test test_circle(const scene *s)
{
    const hurtle_circle a = circle_of(&s->a);
    const hurtle_box box = convex_bounds(&s->b);
    if (s->b.count == 1) {
        STEP(s, "Measure from the centre of A to the centre of B.");
        return hurtle_circle_and_circle(a, circle_of(&s->b));
    }
    const hurtle_convex upright = hurtle_convex_of_box(box);
    if (memcmp(&upright, &s->b, sizeof upright) == 0) {
        const hurtle_circle_test test = hurtle_circle_and_box(a, box);
        STEP(s,
             "Clamp the centre of A to the box, along x and along y. That is the closest point.");
        LINE(s, LINE_TEXT, "clamp(%d, %d, %d) = %d", (int)a.centre.x, (int)box.x,
             (int)(box.x + box.width), (int)test.nearest.x);
        LINE(s, LINE_TEXT, "clamp(%d, %d, %d) = %d", (int)a.centre.y, (int)box.y,
             (int)(box.y + box.height), (int)test.nearest.y);
        return test;
    }
    const hurtle_closest closest = hurtle_closest_points(&(hurtle_convex){1, {a.centre}}, &s->b);
    STEP(s,
         "B is no upright box. Project the centre of A on each edge, and keep the closest point.");
    LINE(s, LINE_TEXT, "closest point: %d,%d", XY(closest.on_b));
    return hurtle_circle_and_circle(a, (hurtle_circle){closest.on_b, 0});
}

static void run_circle(lane *self, const lab_plan *plan)
{
    const scene given = scene_of(self, plan);
    const scene *s = &given;
    const hurtle_circle_test test = test_circle(s);
    const hurtle_vector d = minus(test.nearest, s->a.corners[0]);
    const hurtle_convex line = hurtle_convex_of_segment(s->a.corners[0], test.nearest);
    const hurtle_convex point = {1, {test.nearest}, row_of(plan) / 2};
    s->measures[MEASURE_HITS] = test.overlap;
    s->measures[MEASURE_DOT] = (int32_t)min64(test.distance_squared, INT32_MAX);
    LINE(s, LINE_TEXT, "d = %d,%d", XY(d));
    show(s, MARK_ANSWER, point);
    STEP(s, "By Pythagoras, d.d is the square of the distance. Leave it squared.");
    LINE(s, LINE_TEXT, "d.d = %d^2 + %d^2 = %" PRId64, (int)abs32(d.x), (int)abs32(d.y),
         test.distance_squared);
    show(s, MARK_RULE, line);
    show(s, MARK_ANSWER, point);
    STEP(s, "Square the %s too, and compare. %s", s->b.radius ? "sum of the radii" : "radius",
         test.overlap                                  ? "They overlap."
         : test.distance_squared == test.reach_squared ? "They touch, which is not overlapping."
                                                       : "They are apart.");
    LINE(s, LINE_TEXT, "r*r = %d^2 = %" PRId64, (int)(s->a.radius + s->b.radius),
         test.reach_squared);
    LINE(s, test.overlap ? LINE_TRUE : LINE_FALSE, "%" PRId64 " %s %" PRId64 ": %s",
         test.distance_squared, test.overlap ? "<" : ">=", test.reach_squared,
         test.overlap ? "overlap" : "no overlap");
    show(s, MARK_RULE, line);
    show(s, MARK_ANSWER, point);
}

/* ---- Separating axes ---- */

/* A rectangle, from where it lies along an axis and across it. */
static hurtle_convex strip(hurtle_vector axis, hurtle_shadow along, int32_t from, int32_t to)
{
    hurtle_convex shape = {4};
    for (int32_t i = 0; i < 4; i++)
        shape.corners[i] = plus(vector_of_length(axis, i % 3 == 0 ? along.low : along.high),
                                vector_of_length(perpendicular(axis), i < 2 ? from : to));
    return shape;
}

/* The shadows lie beside the shapes, on the side that has more room. A band joins them. */
static void show_axis(const scene *s, const hurtle_axis *axis)
{
    const hurtle_vector across = perpendicular(axis->direction);
    const int32_t middle = hurtle_project(box_centre(s->plan->stage), across).length;
    hurtle_shadow all = {INT32_MAX, INT32_MIN};
    for (int32_t i = 0; i < s->a.count + s->b.count; i++) {
        const hurtle_convex *shape = i < s->a.count ? &s->a : &s->b;
        const int32_t at =
            hurtle_project(shape->corners[i - (shape == &s->b) * s->a.count], across).length;
        all = (hurtle_shadow){min32(all.low, at - shape->radius),
                              max32(all.high, at + shape->radius)};
    }
    const bool is_low = all.low + all.high > 2 * middle;
    const int32_t thick = (is_low ? -2 : 2) * row_of(s->plan) / 3;
    const int32_t near = (is_low ? all.low : all.high) + thick / 2;
    const hurtle_shadow shared = {max32(axis->a.low, axis->b.low),
                                  min32(axis->a.high, axis->b.high)};
    show(s, axis->depth > 0 ? MARK_BAND : MARK_GAP,
         strip(axis->direction, shared, near + 2 * thick, is_low ? all.high : all.low));
    show(s, MARK_SHAPE_A, strip(axis->direction, axis->a, near, near + thick));
    show(s, MARK_SHAPE_B, strip(axis->direction, axis->b, near + thick, near + 2 * thick));
}

/* It is shown pointing right, or else down, whichever way A would leave. */
static void derive_axis(const scene *s, hurtle_axis axis, int32_t number)
{
    if (axis.direction.x < 0 || (axis.direction.x == 0 && axis.direction.y < 0))
        axis = (hurtle_axis){opposite(axis.direction),
                             {-axis.a.high, -axis.a.low},
                             {-axis.b.high, -axis.b.low},
                             axis.depth};
    const char *verdict = axis.depth > 0 ? "depth" : "gap";
    STEP(s,
         "Axis %d points along %s. A's shadow is from %d to %d, and B's from %d to %d: a %s of %d.",
         (int)number, unit_of(axis.direction).text, (int)axis.a.low, (int)axis.a.high,
         (int)axis.b.low, (int)axis.b.high, verdict, (int)abs32(axis.depth));
    LINE(s, LINE_TEXT, "axis %d: %-11s %s %d", (int)number, unit_of(axis.direction).text, verdict,
         (int)abs32(axis.depth));
    show_axis(s, &axis);
}

/* Stops at the first gap. */
static hurtle_separation derive_axes(const scene *s)
{
    const hurtle_separation found = hurtle_separate(&s->a, &s->b);
    int32_t tried = 0;
    while (tried < found.count && (tried == 0 || found.axes[tried - 1].depth > 0)) {
        derive_axis(s, found.axes[tried], tried + 1);
        tried++;
    }
    s->measures[MEASURE_AXES] = tried;
    s->measures[MEASURE_HITS] = found.overlap;
    s->measures[MEASURE_DEPTH] = found.overlap ? found.axes[found.shallowest].depth : 0;
    if (found.overlap) {
        STEP(s, "The shadows overlap on all %d axes, so the shapes overlap.", (int)tried);
        LINE(s, LINE_TRUE, "no axis separates: overlap");
    } else {
        STEP(s, "Axis %d of %d separates the shadows, so the shapes do not overlap.", (int)tried,
             (int)found.count);
        LINE(s, LINE_FALSE, "axis %d separates: no overlap", (int)tried);
        show_axis(s, &found.axes[tried - 1]);
    }
    return found;
}

static void run_separate(lane *self, const lab_plan *plan)
{
    const scene s = scene_of(self, plan);
    derive_axes(&s);
    ask_program(s);
}

static void run_way_out(lane *self, const lab_plan *plan)
{
    scene s = scene_of(self, plan);
    const hurtle_convex before = s.a;
    const hurtle_separation found = derive_axes(&s);
    if (found.overlap) {
        move_shapes(&s, found.way_out, (hurtle_vector){0, 0});
        STEP(&s, "The least depth is %d, on axis %d. So the shortest way out for A is %d,%d.",
             (int)s.measures[MEASURE_DEPTH], (int)found.shallowest + 1, XY(found.way_out));
        LINE(&s, LINE_TRUE, "way out: %d,%d", XY(found.way_out));
        show(&s, MARK_RIM, before);
    }
    ask_program(s);
}

/* ---- A moving circle ---- */

static int32_t hundredths_of(int32_t moments)
{
    return time_in_hundredths((hurtle_time){moments, HURTLE_MOMENTS});
}

static void run_cast(lane *self, const lab_plan *plan)
{
    scene s = scene_of(self, plan);
    const hurtle_convex start = s.a;
    const hurtle_vector from = start.corners[0];
    const hurtle_circle_impact impact = hurtle_cast_circle(circle_of(&start), plan->move, &s.b);
    hurtle_convex grown = s.b;
    grown.radius += start.radius;
    STEP(&s, "Grow B by A's radius, %d. A hits B when the centre of A hits the grown shape.",
         (int)start.radius);
    LINE(&s, LINE_TEXT, "grow B by %d", (int)start.radius);
    show(&s, MARK_BAND, grown);
    show_vector(&s, MARK_RULE, from, plan->move);
    for (int32_t i = 0; i < 2 * s.b.count; i++) {
        const bool is_edge = i < s.b.count;
        const hurtle_vector corner = s.b.corners[i % s.b.count];
        const hurtle_vector end = is_edge ? s.b.corners[(i + 1) % s.b.count] : corner;
        const int32_t time = (is_edge ? impact.edge_times : impact.corner_times)[i % s.b.count];
        if (time < 0 || (is_edge && s.b.count == 2 && i == 1))
            continue;
        const decimal t = decimal_of(hundredths_of(time));
        STEP(&s, "The ray meets the %s %d,%d at t = %s.",
             is_edge ? "flat of the edge that begins at" : "circle round the corner", XY(corner),
             t.text);
        LINE(&s, LINE_TEXT, "%-6s %d,%d: t = %s", is_edge ? "edge" : "corner", XY(corner), t.text);
        show(&s, MARK_BAND, (hurtle_convex){2, {corner, end}, grown.radius});
        show_vector(&s, MARK_ANSWER, from, hurtle_scaled(plan->move, time, HURTLE_MOMENTS));
    }
    s.measures[MEASURE_HITS] = impact.hit;
    s.measures[MEASURE_TIME] = hundredths_of(impact.time);
    move_shapes(&s, minus(impact.centre, from), (hurtle_vector){0, 0});
    if (impact.hit) {
        const decimal t = decimal_of(s.measures[MEASURE_TIME]);
        STEP(&s, "The earliest is the time of impact, %s. The normal there is %s.", t.text,
             unit_of(impact.normal).text);
        LINE(&s, LINE_TRUE, "hit at t = %s", t.text);
        LINE(&s, LINE_TRUE, "normal %s", unit_of(impact.normal).text);
    } else {
        STEP(&s, "The ray never enters the grown shape, so A makes its whole move.");
        LINE(&s, LINE_FALSE, "no hit from t = 0 to 1");
    }
    show(&s, MARK_BAND, grown);
    show(&s, MARK_RULE, hurtle_convex_of_segment(from, impact.centre));
    ask_program(s);
}

/* ---- Impulses ---- */

enum { ENLARGED = 8192 }; /* the exchange rounds, so it is given velocities this much larger */

static void show_velocities(const scene *s, mark_kind kind, const hurtle_vector v[2])
{
    show_vector(s, kind, s->a.corners[0], v[0]);
    show_vector(s, kind, s->b.corners[0], v[1]);
}

static void add_totals(const scene *s, const char *when, const hurtle_vector v[2])
{
    const int32_t a = s->plan->shapes[0].mass;
    const int32_t b = s->plan->shapes[1].mass;
    const hurtle_vector momentum = plus(hurtle_scaled(v[0], a, 1), hurtle_scaled(v[1], b, 1));
    const int64_t energy = (a * dot(v[0], v[0]) + b * dot(v[1], v[1])) / 2;
    s->measures[MEASURE_ENERGY] = (int32_t)min64(energy, INT32_MAX);
    LINE(s, LINE_TEXT, "%-6s mv %d,%d  energy %" PRId64, when, XY(momentum), energy);
}

static void derive_impulse(const scene *s, hurtle_vector v[2])
{
    const lab_shape *shapes = s->plan->shapes;
    const hurtle_vector between = minus(s->a.corners[0], s->b.corners[0]);
    const hurtle_vector normal = max32(abs32(between.x), abs32(between.y)) > HURTLE_MAX_NORMAL
                                     ? vector_of_length(between, HURTLE_MAX_NORMAL)
                                     : between;
    const hurtle_vector before[2] = {v[0], v[1]};
    const decimal e = decimal_of(s->plan->restitution);
    hurtle_mass bodies[2] = {{hurtle_scaled(v[0], ENLARGED, 1), shapes[0].mass},
                             {hurtle_scaled(v[1], ENLARGED, 1), shapes[1].mass}};
    hurtle_exchange(
        bodies, 2,
        &(hurtle_meeting){0, 1, normal, (s->plan->restitution * HURTLE_ELASTIC + 50) / 100}, 1);
    const int32_t closing = hurtle_project(minus(v[1], v[0]), normal).length;
    const int64_t impulse =
        (hurtle_root_up(dot(bodies[0].change, bodies[0].change), 1, 0) * shapes[0].mass +
         ENLARGED / 2) /
        ENLARGED;
    STEP(s, "The normal n goes from B's centre to A's. Along it, they close at the speed s = %d.%s",
         (int)closing, bodies[0].meetings ? "" : " That is not above 0, so nothing changes.");
    LINE(s, LINE_TEXT, "n = %s", unit_of(normal).text);
    LINE(s, bodies[0].meetings ? LINE_TEXT : LINE_FALSE, "s = (vB - vA).n = %d", (int)closing);
    show_velocities(s, MARK_RULE, v);
    if (bodies[0].meetings == 0)
        return;
    STEP(s, "The impulse is j = (1 + e) * s / (1/mA + 1/mB), where the restitution e is %s.",
         e.text);
    LINE(s, LINE_TEXT, shapes[1].mass ? "j = (1+%s)*%d / (1/%d+1/%d)" : "j = (1+%s)*%d / (1/%d+%d)",
         e.text, (int)closing, (int)shapes[0].mass, (int)shapes[1].mass);
    LINE(s, LINE_TEXT, "  = %" PRId64, impulse);
    show_velocities(s, MARK_RULE, v);
    for (int32_t i = 0; i < 2; i++)
        v[i] = hurtle_scaled(bodies[i].velocity, 1, ENLARGED);
    STEP(s, "Both get the same impulse, in opposite directions. Each divides it by its own mass.");
    LINE(s, LINE_TRUE, "vA + j*n/mA = %d,%d", XY(v[0]));
    LINE(s, LINE_TRUE, "vB - j*n/mB = %d,%d", XY(v[1]));
    add_totals(s, "before", before);
    add_totals(s, "after", v);
    show_velocities(s, MARK_ANSWER, v);
}

static void run_impulse(lane *self, const lab_plan *plan)
{
    scene s = scene_of(self, plan);
    hurtle_vector v[2] = {plan->move, plan->bodies[0].move};
    const hurtle_circle_test test = hurtle_circle_and_circle(circle_of(&s.a), circle_of(&s.b));
    const hurtle_circle_impact impact =
        hurtle_cast_circle(circle_of(&s.a), minus(v[0], v[1]), &s.b);
    s.measures[MEASURE_HITS] = impact.hit || test.distance_squared <= test.reach_squared;
    if (test.distance_squared > test.reach_squared) {
        move_shapes(&s, hurtle_scaled(v[0], impact.time, HURTLE_MOMENTS),
                    hurtle_scaled(v[1], impact.time, HURTLE_MOMENTS));
        STEP(&s, impact.hit ? "They move until they touch." : "They do not meet in this tick.");
        LINE(&s, impact.hit ? LINE_TEXT : LINE_FALSE, "%s t = %s",
             impact.hit ? "they touch at" : "no hit before",
             decimal_of(hundredths_of(impact.time)).text);
        show_velocities(&s, MARK_RULE, v);
    }
    if (s.measures[MEASURE_HITS])
        derive_impulse(&s, v);
    for (int32_t i = 0; i < 2; i++) {
        s.measures[MEASURE_VX + 2 * i] = v[i].x;
        s.measures[MEASURE_VY + 2 * i] = v[i].y;
    }
    ask_program(s);
}

/* ---- The picture, and what is given ---- */

static void add_marks(const figure *drawn, bool under)
{
    const working *work = &drawn->lane->log.working;
    for (size_t i = 0; i < work->marks.count; i++) {
        const working_mark *each = &work->marks.items[i];
        if (each->step == drawn->at.steps && (each->kind <= MARK_GAP) == under)
            FIGURE_ADD(drawn, (mark_kind)each->kind, .shape = &each->shape);
    }
}

static void sketch(const figure *drawn)
{
    const lab_plan *plan = drawn->plan;
    const hurtle_box places[] = {drawn->at.box,
                                 drawn->at.step ? drawn->at.step->other : plan->bodies[0].box};
    const hurtle_vector moves[] = {plan->move, plan->bodies[0].move};
    const hurtle_convex a = lab_shape_at(&plan->shapes[0], places[0]);
    const hurtle_convex b = lab_shape_at(&plan->shapes[1], places[1]);
    add_marks(drawn, true);
    FIGURE_ADD(drawn, MARK_SHAPE_B, .shape = &b);
    FIGURE_ADD(drawn, MARK_SHAPE_A, .shape = &a);
    FIGURE_ADD(drawn, MARK_BOTH, .shape = &a, .within = &b);
    add_marks(drawn, false);
    const int32_t shown = drawn->at.step ? 0 : min32(method_of(&drawn->lane->plan)->moves, 2);
    for (int32_t i = 0; i < shown; i++) {
        const hurtle_vector from = box_corner(places[i]);
        FIGURE_ADD(drawn, MARK_RULE, .shape = &(hurtle_convex){2, {from, plus(from, moves[i])}});
    }
    FIGURE_ADD(drawn, MARK_NAME, places[1], .label = 'B');
    FIGURE_ADD(drawn, MARK_NAME, places[0], .label = 'A');
}

static void describe(buffer *out, const lab_plan *plan, const lane_plan *each, const char *gap)
{
    const int32_t moves = method_of(each)->moves;
    const shapes_question given = lab_plan_question(plan, moves == 2   ? ASK_BOUNCE
                                                          : moves == 1 ? ASK_IMPACT
                                                                       : ASK_OVERLAP);
    shapes_describe(out, &given, gap);
}

const lab_method
    method_project = {"project", run_project, sketch, describe, .shapes = "12", .moves = 1},
    method_circle = {"circle", run_circle, sketch, describe, .shapes = "1?"},
    method_separate = {"separate", run_separate,   sketch,
                       describe,   .shapes = "??", .answers = ASK_OVERLAP},
    method_way_out = {"way-out", run_way_out, sketch, describe, .shapes = "??", .answers = ASK_OUT},
    method_cast =
        {"cast", run_cast, sketch, describe, .shapes = "1?", .moves = 1, .answers = ASK_IMPACT},
    method_impulse = {"impulse",  run_impulse,          sketch, describe, .shapes = "11",
                      .moves = 2, .answers = ASK_BOUNCE};
