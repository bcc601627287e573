/* What surrounds each picture: the lane's name and verdict, rulers, and exact numbers. */
#include "lab/lab.h"

#include "draw/widgets.h"

#include <inttypes.h>

enum { NARROWEST_PANE = 26, WIDEST_WORKING = 48, WORKING_LINE = 36 };

/* Where there is no room for both, the badge goes under the name, over the ruler. */
static void paint_heading(const lab_screen *lab, const lab_pane *pane, canvas *page, rect line)
{
    const lane *self = &lab->trial.lanes[pane->lane];

    const bool is_chosen = pane->lane == lab->focus && !pane->quantised;
    buffer text = {0};
    buffer_put(&text, is_chosen ? canvas_either(page, "▸ ", "> ") : "  ");
    if (pane->quantised)
        buffer_put(&text, "as the game draws it");
    else
        lab_plan_describe(&text, &lab->trial.plan, &self->plan);
    if (self->plan.as_recorded && !pane->quantised)
        buffer_printf(&text, " (%s)", solver_names[self->game.now->solver]);
    const int32_t end =
        widget_left(page, line, text.data, BOLD_ON(is_chosen ? INK_ACCENT : INK_TEXT, INK_FLOOR));
    const style styles[] = {BOLD_ON(INK_GOOD, INK_FLOOR), BOLD_ON(INK_ON_BRIGHT, INK_COIN),
                            BOLD_ON(INK_ON_BRIGHT, INK_BAD)};
    const bool is_early =
        lab_moment(lab, self).partway && self->now.first_fault.tick == self->now.tick;
    buffer_truncate(&text, 0);
    buffer_put_char(&text, ' ');
    const outcome_tone tone = trial_judge_lane(&text, &lab->trial, self);
    if (text.length > 1 && !is_early && !pane->quantised) {
        buffer_put_char(&text, ' ');
        widget_right(page, rect_row(line, end + (int32_t)text.length >= line.left + line.width),
                     text.data, styles[tone]);
    }
    buffer_free(&text);
}

static void paint_rulers(const map *level, const pane_view *view, canvas *page, int32_t gutter)
{
    const rect area = view->area;
    const int32_t inward = view->scale > GAME_SCALE ? min32(view->scale / GAME_SCALE - 1, 3) : 0;
    int32_t last = -1;
    for (int32_t column = area.left, free_from = 0;
         column < area.left + area.width - inward - gutter + 2; column++) {
        const int32_t index = hurtle_cell_of(view_under(view, column, area.top).x);
        if (index != last && index >= 0 && index < level->width && column >= free_from)
            free_from = 1 + canvas_printf(page, column + inward, area.top - 1, ON_FLOOR(INK_DIM),
                                          "%d", (int)index);
        last = index;
    }
    last = -1;
    for (int32_t row = area.top; row < area.top + area.height; row++) {
        const int32_t index = hurtle_cell_of(view_under(view, area.left, row).y);
        if (index != last && index >= 0 && index < level->height)
            canvas_printf(page, area.left - gutter, row, ON_FLOOR(INK_DIM), "%*d", (int)gutter - 1,
                          (int)index);
        last = index;
    }
}

/* Three texts: the left and the right of the first line, and the second line. */
static void describe_test(buffer text[3], const lane_log *log, size_t index)
{
    static const char *const shapes[] = {"point", "box", "edge"};
    const hurtle_test *test = &log->tests.items[index];
    buffer_printf(&text[0], "%s %d,%d: %s", shapes[test->shape], (int)test->area.x,
                  (int)test->area.y, test->hit ? "HIT" : "free");
    buffer_printf(&text[1], "test %" PRId64 "/%" PRId64, log_test_number(log, index),
                  log->test_count);
    if (test->shape != HURTLE_TEST_POINT)
        buffer_printf(&text[2], "%dx%d, ", (int)test->area.width, (int)test->area.height);
    buffer_printf(&text[2], "with the box at %d,%d", (int)test->body.x, (int)test->body.y);
}

static void describe_result(buffer text[3], const lab_plan *plan, const lane *self)
{
    const lane_log *log = &self->log;
    const hurtle_box box = lane_sprite(self);
    const hurtle_vector index = {hurtle_cell_of(box.x), hurtle_cell_of(box.y)};
    buffer_printf(&text[0], "at %d,%d", (int)box.x, (int)box.y);
    if (self->game.map->count[TILE_COIN] > 0)
        buffer_printf(&text[0], "  coins %d", (int)lane_coins(self));
    if (self->plan.method == METHOD_WORLD && self->log.event[0])
        buffer_put(&text[1], self->log.event);
    const bool counts_tests =
        self->game.now->solver != SOLVER_OWN && lane_counts_tests(plan, &self->plan);
    if (counts_tests)
        buffer_printf(&text[1], "tests %" PRId64, log->test_count);
    if (counts_tests && self->now.test_total > log->test_count)
        buffer_printf(&text[1], ", all %" PRId64, self->now.test_total);
    if (plan->gravity != 0) {
        buffer_printf(&text[2], "velocity %d,%d", (int)self->now.velocity.x,
                      (int)self->now.velocity.y);
        return;
    }
    if (self->plan.method == METHOD_WORLD && plan->body_count > 0) {
        buffer_printf(&text[2], "B at %d,%d", (int)self->now.bodies[0].x,
                      (int)self->now.bodies[0].y);
        return;
    }
    if (log->contacts.count == 0) {
        buffer_printf(&text[2], "x = %d*256 + %d, y = %d*256 + %d", (int)index.x,
                      (int)(box.x - index.x * HURTLE_CELL), (int)index.y,
                      (int)(box.y - index.y * HURTLE_CELL));
        return;
    }
    const hurtle_contact *hit = &log->contacts.items[0];
    buffer_printf(&text[2], "normal %d,%d at t=%s", (int)hit->normal_x, (int)hit->normal_y,
                  decimal_of(time_in_hundredths(hit->time)).text);
}

static void describe_step(buffer text[3], const lane *self, moment at)
{
    const hurtle_box b = at.step ? at.step->other : self->now.bodies[0];
    buffer_printf(&text[0], "A at %d,%d", (int)at.box.x, (int)at.box.y);
    if (method_of(&self->plan)->has_bodies || method_of(&self->plan)->shapes)
        buffer_printf(&text[1], "B at %d,%d", (int)b.x, (int)b.y);
}

static void describe_quantised(buffer text[3], const lane *self)
{
    const hurtle_box box = lane_sprite(self);
    const hurtle_box drawn = box_as_drawn(box);
    buffer_printf(&text[0], "drawn at %d,%d", (int)drawn.x, (int)drawn.y);
    buffer_printf(&text[1], "off by %d,%d", (int)(drawn.x - box.x), (int)(drawn.y - box.y));
    buffer_put(&text[2], "a character is 128 by 256 units");
}

static void paint_numbers(const lab_screen *lab, const lab_pane *pane, canvas *page, rect area)
{
    const lane *self = &lab->trial.lanes[pane->lane];
    buffer text[3] = {{0}};
    const moment at = lab_moment(lab, self);
    if (pane->quantised)
        describe_quantised(text, self);
    else if (lane_has_working(&self->plan))
        describe_step(text, self, at);
    else if (at.partway)
        describe_test(text, &self->log, at.tests - 1);
    else
        describe_result(text, &lab->trial.plan, self);
    widget_left(page, area, buffer_text(&text[0]), BOLD_ON(INK_TEXT, INK_FLOOR));
    const bool crowded = (int32_t)(text[0].length + text[1].length) >= area.width;
    if (!crowded)
        widget_right(page, area, buffer_text(&text[1]), ON_FLOOR(INK_TEXT));
    const buffer *second = &text[crowded ? 1 : 2];
    if (area.height > 1 && (int32_t)second->length <= area.width)
        widget_left(page, rect_row(area, 1), buffer_text(second), ON_FLOOR(INK_TEXT));
    for (int32_t i = 0; i < COUNT_OF(text); i++)
        buffer_free(&text[i]);
}

static void place_pane(const lab_screen *lab, lab_pane *pane, rect area)
{
    const map *level = &lab->trial.map;
    const bool has_rulers = lab->trial.plan.shape_count == 0;
    const int32_t gutter =
        1 + has_rulers + (level->height > 10) + (level->height > 100) + (level->height > 1000);

    const int32_t numbers = area.height >= 14 && !lab->shows_bytes && has_rulers ? 2 : 1;
    const rect picture = {area.left + gutter, area.top + 1 + has_rulers, area.width - gutter - 1,
                          area.height - 1 - has_rulers - numbers};
    const rect was = pane->view.area;
    if (!lab->dragging || was.width != picture.width || was.height != picture.height ||
        was.top != picture.top || was.left != picture.left)
        pane->view = lab_frame(lab, &lab->trial.lanes[pane->lane], picture);
    pane->area = area;
}

void lab_layout_panes(lab_screen *lab, rect stage)
{
    const lane *chosen = &lab->trial.lanes[lab->focus];
    if (lane_has_working(&chosen->plan) && !lab->magnifies) {
        /* The broad phase has short lines and a wide picture. */
        const int32_t least = method_of(&chosen->plan)->has_crowd ? 0 : WORKING_LINE + 1;
        const int32_t left = stage.width - clamp32((stage.width + 1) / 2, least, WIDEST_WORKING);
        const int32_t margin = stage.height >= 13;
        lab->pane_count = 1;
        lab->panes[0].lane = lab->focus;
        lab->panes[0].quantised = false;
        place_pane(lab, &lab->panes[0], (rect){stage.left, stage.top, left, stage.height});
        lab->working = (rect){stage.left + left + 1, stage.top + margin, stage.width - left - 1,
                              stage.height - margin};
        return;
    }
    const int32_t count = lab->magnifies ? 2 : lab->trial.plan.lane_count;
    const int32_t down = count * NARROWEST_PANE > stage.width ? 2 : 1;
    const int32_t across = (count + down - 1) / down;
    const int32_t width = stage.width / across;
    const int32_t height = stage.height / down;
    lab->pane_count = count;
    lab->working = (rect){0};
    for (int32_t i = 0; i < count; i++) {
        lab_pane *pane = &lab->panes[i];
        pane->lane = lab->magnifies ? lab->focus : i;
        pane->quantised = lab->magnifies && i == 1;
        place_pane(lab, pane,
                   (rect){stage.left + i % across * width, stage.top + i / across * height, width,
                          height});
    }
}

void lab_paint_panes(const lab_screen *lab, canvas *page)
{
    for (int32_t i = 0; i < lab->pane_count; i++) {
        const lab_pane *pane = &lab->panes[i];
        const rect area = pane->area;
        const int32_t foot = pane->view.area.top + pane->view.area.height;
        if (lab->trial.plan.shape_count == 0)
            paint_rulers(&lab->trial.map, &pane->view, page, pane->view.area.left - area.left);
        paint_heading(lab, pane, page, (rect){area.left, area.top, area.width - 1, 1});
        lab_paint_picture(lab, pane, page);
        paint_numbers(lab, pane, page,
                      (rect){area.left + 2, foot, area.width - 3, area.top + area.height - foot});
    }
    if (lab->working.width > 0)
        lab_paint_working(lab, &lab->trial.lanes[lab->focus], page, lab->working);
}
