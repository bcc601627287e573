#include "lab/figure.h"

#include "draw/movers.h"

const mark_style mark_styles[] = {
    [MARK_BAND] = {"free", SHAPE_CONVEX, INK_FAINT, .ascii = '.'},
    [MARK_GAP] = {"hit", SHAPE_CONVEX, INK_GOOD, .ascii = '='},
    [MARK_SHAPE_A] = {"box", SHAPE_CONVEX, INK_SOFT, .ascii = '@'},
    [MARK_SHAPE_B] = {"body", SHAPE_CONVEX, INK_CRATE, .ascii = '#'},
    [MARK_BOTH] = {NULL, SHAPE_CONVEX, INK_BAD, .ascii = '!'},
    [MARK_RULE] = {"path", SHAPE_CONVEX, INK_TEXT, .ascii = '+'},
    [MARK_ANSWER] = {"hit", SHAPE_CONVEX, INK_COIN, .ascii = '*'},
    [MARK_RIM] = {"was", SHAPE_RIM, INK_TEXT, .ascii = ':'},
    [MARK_YOURS] = {"exact", SHAPE_RIM, INK_BUMPER, .ascii = '?'},
    [MARK_NAME] = {"", SHAPE_TEXT},
    [MARK_BOX] = {"box", SHAPE_OWN},
    [MARK_SPRITE] = {"sprite", SHAPE_OUTLINE, INK_BODY, STROKE_THIN},
    [MARK_BODY] = {"body", SHAPE_FILL, INK_CRATE, .ascii = ' '},
    [MARK_ONE_WAY] = {"body", SHAPE_FILL, INK_CRATE, .ascii = '='},
    [MARK_CANDIDATE] = {"candidate", SHAPE_FILL, INK_COIN, .ascii = '?'},
    [MARK_THING] = {"body", SHAPE_OWN},
    [MARK_IDLE_THING] = {"was", SHAPE_OUTLINE, INK_CRATE, STROKE_DASHED},
    [MARK_WAS] = {"was", SHAPE_OUTLINE, INK_DIM, STROKE_DASHED},
    [MARK_GOAL] = {NULL, SHAPE_OUTLINE, INK_TEXT, STROKE_DASHED},
    [MARK_EXACT] = {"exact", SHAPE_OUTLINE, INK_GOOD, STROKE_DOUBLE},
    [MARK_FAULT] = {"hit", SHAPE_OWN},
    [MARK_PASSED] = {NULL, SHAPE_OWN},
    [MARK_SHADE] = {"free", SHAPE_SHADE},
    [MARK_TESTED] = {NULL, SHAPE_SHADE},
    [MARK_BLOCKING] = {"hit", SHAPE_SHADE},
    [MARK_FREE] = {"free", SHAPE_OUTLINE, INK_ACCENT, STROKE_THIN},
    [MARK_HIT] = {"hit", SHAPE_OUTLINE, INK_COIN, STROKE_HEAVY},
    [MARK_HIT_EDGE] = {NULL, SHAPE_OUTLINE, INK_COIN, STROKE_HEAVY},
    [MARK_AIM] = {"aim", SHAPE_LINE, INK_TEXT, .unicode = U'·', '.'},
    [MARK_PATH] = {"path", SHAPE_LINE, INK_ACCENT, .unicode = U'•', '*'},
    [MARK_AIM_END] = {"dot", SHAPE_POINT},
    [MARK_TRAIL] = {NULL, SHAPE_POINT, INK_DIM, .unicode = U'·', '.'},
    [MARK_FREE_POINT] = {"dot", SHAPE_POINT, INK_ACCENT, .unicode = U'●', 'o'},
    [MARK_NEW_POINT] = {"dot", SHAPE_POINT, INK_ACCENT, .unicode = 'O', 'O'},
    [MARK_HIT_POINT] = {"hit", SHAPE_POINT, INK_COIN, .unicode = 'X', 'X'},
    [MARK_NORMAL] = {NULL, SHAPE_OWN},
    [MARK_LETTER] = {"", SHAPE_TEXT},
    [MARK_NUMBER] = {"", SHAPE_TEXT}};

/* Without keys the game does not run, so a mover is only an outline at its start. */
void figure_add_things(const figure *self)
{
    const game *run = &self->lane->game;
    const bool keyed = lab_plan_is_keyed(self->plan, &self->lane->plan);
    for (int32_t i = run->thing_count - 1; i >= 0; i--) { /* hazards over solids */
        const thing *each = &run->things[i];
        FIGURE_ADD(self, each->gone || (each->plan && !keyed) ? MARK_IDLE_THING : MARK_THING,
                   thing_box(each), .label = thing_sprite(each));
    }
}

/* ---- The tests ---- */

/* The whole of each cell that a test looked into. */
static hurtle_box test_cells(const hurtle_test *test)
{
    const hurtle_box area = test->area;
    return box_joined(hurtle_cell_box(hurtle_cell_of(area.x), hurtle_cell_of(area.y)),
                      hurtle_cell_box(hurtle_cell_of(area.x + area.width - 1),
                                      hurtle_cell_of(area.y + area.height - 1)));
}

/* Where the run of tests worth drawing begins: all the edges, the last pair of boxes, or the points
 * of the last position. */
static size_t first_drawn(const figure *self)
{
    const hurtle_test *tests = self->lane->log.tests.items;
    if (self->at.tests == 0 || tests[self->at.tests - 1].shape == HURTLE_TEST_EDGE)
        return 0;
    const size_t last = self->at.tests - 1;
    size_t first = last;
    while (first > 0 && memcmp(&tests[first - 1].body, &tests[last].body, sizeof tests->body) == 0)
        first--;
    return tests[last].shape == HURTLE_TEST_BOX ? first + (last - first) / 2 * 2 : first;
}

void figure_add_shades(const figure *self)
{
    for (size_t i = 0; i < self->at.tests; i++) {
        const hurtle_test *test = &self->lane->log.tests.items[i];
        const mark_kind for_edge = test->hit ? MARK_BLOCKING : MARK_SHADE;
        FIGURE_ADD(self, test->shape == HURTLE_TEST_EDGE ? for_edge : MARK_TESTED,
                   test_cells(test));
    }
}

/* Of the edges, only the newest is outlined while stepping, and otherwise the last that hit. */
void figure_add_areas(const figure *self)
{
    const hurtle_test *edge = NULL;
    for (size_t i = first_drawn(self); i < self->at.tests; i++) {
        const hurtle_test *test = &self->lane->log.tests.items[i];
        if (test->shape == HURTLE_TEST_BOX)
            FIGURE_ADD(self, test->hit ? MARK_HIT : MARK_FREE, test->area);
        else if (test->shape == HURTLE_TEST_EDGE && (test->hit || self->at.partway))
            edge = test;
    }
    if (edge)
        FIGURE_ADD(self, edge->hit ? MARK_HIT_EDGE : MARK_FREE, test_cells(edge));
}

/* Several points may fall in one character, so those that hit go on last. */
void figure_add_points(const figure *self)
{
    for (int32_t hits = 0; hits < 2; hits++) {
        for (size_t i = first_drawn(self); i < self->at.tests; i++) {
            const hurtle_test *test = &self->lane->log.tests.items[i];
            const bool is_new = self->at.partway && i + 1 == self->at.tests;
            const mark_kind if_free = is_new ? MARK_NEW_POINT : MARK_FREE_POINT;
            if (test->shape == HURTLE_TEST_POINT && test->hit == hits)
                FIGURE_ADD(self, hits ? MARK_HIT_POINT : if_free, test->area);
        }
    }
}

/* ---- The way that it went ---- */

void figure_add_aim(const figure *self, hurtle_box box, hurtle_vector move)
{
    const hurtle_box goal = box_moved(box, move.x, move.y);
    FIGURE_ADD(self, MARK_GOAL, goal);
    FIGURE_ADD(self, MARK_AIM, box, box_centre(goal));
    if (move.x != 0 || move.y != 0)
        FIGURE_ADD(self, MARK_AIM_END, goal);
}

static void add_trail(const figure *self)
{
    const lane_state *now = &self->lane->now;
    for (int32_t tick = max32(now->tick - LANE_TRAIL + 1, 0); tick < now->tick; tick++) {
        const hurtle_box box = box_at(now->box, now->trail[tick % LANE_TRAIL]);
        const hurtle_box next = box_at(box, now->trail[(tick + 1) % LANE_TRAIL]);
        FIGURE_ADD(self, hurtle_boxes_overlap(box, next) ? MARK_TRAIL : MARK_WAS, box);
    }
    FIGURE_ADD(self, MARK_WAS, self->lane->log.from);
}

void figure_add_path(const figure *self)
{
    const lane_log *log = &self->lane->log;
    hurtle_box from = log->from;
    for (size_t i = 0; i < log->path.count && !self->at.partway; i++) {
        const hurtle_box to = box_at(from, log->path.items[i]);
        FIGURE_ADD(self, MARK_PATH, from, box_centre(to));
        from = to;
    }
}

static void add_normals(const figure *self)
{
    const lane_log *log = &self->lane->log;
    for (size_t i = 0; i < log->contacts.count && !self->at.partway; i++) {
        const hurtle_contact *hit = &log->contacts.items[i];
        FIGURE_ADD(self, MARK_NORMAL, box_at(log->from, (hurtle_vector){hit->x, hit->y}),
                   {hit->column, hit->row},
                   (int32_t)direction_of(hit->normal_x == 0, hit->normal_x + hit->normal_y));
    }
}

/* ---- The boxes, and what went wrong ---- */

/* The latest mistake if it is this tick's, and otherwise the first; or NULL. */
static const lab_verdict *mistake_of(const figure *self)
{
    const lane *shown = self->lane;
    const lab_verdict *first = &shown->now.first_fault;
    if (shown->log.verdict.kind != VERDICT_EXACT && !self->at.partway)
        return &shown->log.verdict;
    return first->kind != VERDICT_EXACT && first->tick < shown->now.tick ? first : NULL;
}

static hurtle_box body_box(const figure *self, int32_t index)
{
    return self->at.step ? self->at.step->other : self->lane->now.bodies[index];
}

static void add_bodies(const figure *self, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const lab_body *other = &self->plan->bodies[i];
        if (self->lane->now.tick == 0)
            figure_add_aim(self, other->box, other->move);
        FIGURE_ADD(self, other->kind == BODY_ONE_WAY ? MARK_ONE_WAY : MARK_BODY, body_box(self, i));
    }
}

static void add_box_and_names(const figure *self, int32_t bodies)
{
    const hurtle_box box = self->at.box;
    if (self->lane->inset > 0)
        FIGURE_ADD(self, MARK_SPRITE, box_grown(box, self->lane->inset));
    FIGURE_ADD(self, MARK_BOX, box);
    for (int32_t i = 0; i < bodies; i++) {
        const hurtle_box other = body_box(self, i);
        if (hurtle_boxes_overlap(box, other) && self->plan->bodies[i].kind != BODY_ONE_WAY)
            FIGURE_ADD(self, MARK_FAULT, box_shared(box, other));
        FIGURE_ADD(self, MARK_LETTER, other, .label = 'B' + i);
    }
    if (bodies > 0 || lane_has_working(&self->lane->plan))
        FIGURE_ADD(self, MARK_LETTER, box, .label = 'A');
}

void figure_add_all(const figure *self)
{
    const lane *shown = self->lane;
    const lab_method *method = method_of(&shown->plan);
    const int32_t bodies = method->has_bodies ? self->plan->body_count : 0;
    const lab_verdict *mistake = mistake_of(self);
    const bool shows_path = !(self->hidden & HIDE_PATH) && !method->sketch;
    const bool shows_tests = !(self->hidden & HIDE_TESTS) &&
                             (self->at.partway || lane_counts_tests(self->plan, &shown->plan));
    if (method->sketch)
        method->sketch(self);
    if (method->shapes)
        return;
    if (shows_tests)
        figure_add_shades(self);
    if (mistake && mistake->obstacle && mistake->kind != VERDICT_INSIDE)
        FIGURE_ADD(self, MARK_PASSED, box_of_cell(mistake->cell));
    if (shows_path && shown->now.tick == 0 && !lab_plan_is_keyed(self->plan, &shown->plan))
        figure_add_aim(self, self->plan->box, self->plan->move);
    if (shows_path && shown->now.tick > 0) {
        add_trail(self);
        figure_add_path(self);
    }
    add_bodies(self, bodies);
    if (self->at.step && self->at.step->outline.width > 0)
        FIGURE_ADD(self, MARK_HIT, self->at.step->outline);
    if (shows_tests)
        figure_add_areas(self);
    if (mistake)
        FIGURE_ADD(self, MARK_EXACT, box_at(self->at.box, mistake->exact));
    add_box_and_names(self, bodies);
    if (shows_path)
        add_normals(self);
    if (shows_tests)
        figure_add_points(self);
}
