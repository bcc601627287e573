/* A failure as a picture in plain characters, two to a cell. */
#include "grade/assignment.h"

enum {
    CELL = HURTLE_CELL,
    MOST_PANELS = 3,
    MOST_LINES = 11, /* with more columns or rows than this, only those that matter are drawn */
    LEFT_OUT = INT32_MIN, /* stands for a run of the others */
    LEAST_WIDTH = 19
};

typedef struct panel {
    const char *title;
    grade_pair at;
    bool is_crushed;
    hurtle_box solid;
} panel;

typedef struct drawing {
    const grade_case *test;
    panel panels[MOST_PANELS];
    int32_t panel_count;
    int32_t lines[2][48]; /* the columns and the rows to draw */
    int32_t line_count[2];
} drawing;

static void add_panel(drawing *d, const char *title, grade_pair at, bool is_crushed)
{
    const hurtle_box solid = grade_case_solid(d->test, d->panel_count > 0);
    d->panels[d->panel_count++] = (panel){title, at, is_crushed, solid};
}

/* Whether the box begins or ends in this column or row, or within `margin` units of it. */
static bool ends_in(hurtle_box box, int32_t margin, int32_t axis, int32_t line)
{
    const int32_t low = axis == 0 ? box.x : box.y;
    const int32_t size = axis == 0 ? box.width : box.height;
    return size > 0 && (line == hurtle_cell_of(low - margin) ||
                        line == hurtle_cell_of(low + size - 1 + margin));
}

static bool line_matters(const drawing *d, const grade_truth *truth, int32_t axis, int32_t line)
{
    bool matters = truth->is_crushed && ends_in(grade_case_box(d->test, truth->end), 1, axis, line);
    for (int32_t i = 0; i < 2; i++)
        matters |= truth->held[i] && truth->blocker[i].on[axis] == line;
    for (int32_t i = 0; i < d->panel_count; i++)
        matters |= ends_in(grade_case_box(d->test, d->panels[i].at), 0, axis, line) ||
                   ends_in(d->panels[i].solid, 0, axis, line);
    return matters;
}

static void choose_lines(drawing *d, const grade_truth *truth, int32_t axis)
{
    const uint32_t edges = grade_case_edges(d->test) >> (axis == 0 ? 2 : 0);
    int32_t first = edges & 2 ? -1 : 0;
    int32_t last = grade_case_cells(d->test).on[axis] - (edges & 1 ? 0 : 1);
    for (int32_t i = 0; i < d->panel_count; i++) {
        first = min32(first, hurtle_cell_of(d->panels[i].at.on[axis]));
        last = max32(last, hurtle_cell_of(d->panels[i].at.on[axis] + d->test->size.on[axis] - 1));
    }
    int32_t *count = &d->line_count[axis];
    for (int32_t line = first; line <= last; line++) {
        const bool shown = last - first < MOST_LINES || line_matters(d, truth, axis, line);
        if (shown || *count == 0 || d->lines[axis][*count - 1] != LEFT_OUT)
            d->lines[axis][(*count)++] = shown ? line : LEFT_OUT;
    }
}

static char half_cell(const grade_case *test, const panel *shown, int32_t column, int32_t row,
                      int32_t half)
{
    const grade_pair cells = grade_case_cells(test);
    const hurtle_box area = {column * CELL + half * CELL / 2, row * CELL, CELL / 2, CELL};
    const hurtle_kind kind = hurtle_grid_get(test->grid, column, row);
    if (hurtle_boxes_overlap(area, grade_case_box(test, shown->at)))
        return kind == HURTLE_WALL ? 'X' : '@';
    if (kind != HURTLE_WALL && hurtle_boxes_overlap(area, shown->solid))
        return 'S';
    if (column < 0 || row < 0 || column >= cells.on[0] || row >= cells.on[1])
        return '%';
    return (half == 0 ? ".#=" : " #=")[kind];
}

static void draw_row(buffer *out, const drawing *d, const panel *shown, int32_t row)
{
    for (int32_t i = 0; i < d->line_count[0]; i++) {
        const int32_t column = d->lines[0][i];
        for (int32_t half = 0; half < (column == LEFT_OUT ? 1 : 2); half++) {
            if (column == LEFT_OUT || row == LEFT_OUT)
                buffer_put_char(out, '~');
            else
                buffer_put_char(out, half_cell(d->test, shown, column, row, half));
        }
    }
}

/* Line -1 is the titles, and the one after the last row is the numbers. */
static void draw_line(buffer *out, const drawing *d, int32_t line)
{
    size_t width = 2;
    for (int32_t i = 0; i < d->line_count[0]; i++)
        width += d->lines[0][i] == LEFT_OUT ? 1 : 2;
    const size_t start = out->length;
    for (int32_t i = 0; i < d->panel_count; i++) {
        const panel *shown = &d->panels[i];
        while (out->length - start < (size_t)i * (width > LEAST_WIDTH ? width : LEAST_WIDTH))
            buffer_put_char(out, ' ');
        if (line < 0)
            buffer_put(out, shown->title);
        else if (line < d->line_count[1])
            draw_row(out, d, shown, d->lines[1][line]);
        else
            buffer_printf(out, "%d %d %s", (int)shown->at.on[0], (int)shown->at.on[1],
                          shown->is_crushed ? "crushed " : "");
    }
    buffer_truncate(out, span_trim_end(buffer_span(out)).length);
    buffer_put_char(out, '\n');
}

static void add_question(buffer *out, const grade_case *test)
{
    const hurtle_box solid = grade_case_solid(test, false);
    buffer_printf(out, "%s of %d by %d ", solid.width > 0 ? "The actor is a box" : "A box",
                  (int)test->size.on[0], (int)test->size.on[1]);
    if (solid.width > 0)
        buffer_printf(out, "units.\nA solid of %d by %d at x %d, y %d moves", (int)solid.width,
                      (int)solid.height, (int)solid.x, (int)solid.y);
    else
        buffer_put(out, "is asked to move");
    buffer_printf(out, " by dx %d, dy %d:\n\n", (int)test->move.on[0], (int)test->move.on[1]);
}

void grade_draw_boxes(buffer *out, const grade_case *test, const grade_verdict *verdict)
{
    const grade_truth *truth = &verdict->truth;
    const bool is_only = truth->is_certain || test->is_strict || grade_case_has_solid(test);
    drawing d = {test};
    add_question(out, test);
    add_panel(&d, "start", test->at, false);
    if (verdict->mistake)
        add_panel(&d, "your answer", verdict->answer, verdict->is_crushed);
    if (grade_pair_distance(verdict->answer, verdict->by_parts) > 0)
        add_panel(&d, "yours, in parts", verdict->by_parts, false);
    else
        add_panel(&d, is_only ? "the right answer" : "one right answer", truth->end,
                  truth->is_crushed);
    choose_lines(&d, truth, 0);
    choose_lines(&d, truth, 1);
    for (int32_t line = -1; line <= d.line_count[1]; line++)
        draw_line(out, &d, line);
}
