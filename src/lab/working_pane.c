/* The pane beside the picture, in which a method's working is written out. */
#include "lab/lab.h"

#include "draw/widgets.h"

enum { NAME_WIDTH = 6, WIDEST_BAR = 60 };

static void paint_bar(const working_line *line, canvas *page, rect area, ink colour)
{
    const int32_t from = (line->from * area.width + BAR_WHOLE / 2) / BAR_WHOLE;
    const int32_t to = (line->to * area.width + BAR_WHOLE / 2) / BAR_WHOLE;
    const int32_t width = line->to > line->from ? max32(to - from, 1) : 0;
    canvas_fill(page, area, page->look.unicode ? U'·' : '.', ON_FLOOR(INK_DIM));
    canvas_fill(page, (rect){area.left + min32(from, area.width - 1), area.top, width, 1},
                page->look.unicode ? U'▆' : '#', ON_FLOOR((uint8_t)colour));
}

static void paint_line(const working_line *line, canvas *page, rect area, bool is_new)
{
    const ink plain = is_new ? INK_ACCENT : INK_TEXT;
    const ink colour = line->kind == LINE_TRUE    ? INK_GOOD
                       : line->kind == LINE_FALSE ? INK_COIN
                                                  : plain;
    const int32_t indent = line->text[0] ? NAME_WIDTH : 0;
    /* A width that divides by four puts the quarters of a move between two characters. */
    const rect bar = {area.left + indent, area.top, min32(area.width - indent, WIDEST_BAR) / 4 * 4,
                      1};
    widget_left(page, area, line->text, BOLD_ON((uint8_t)colour, INK_FLOOR));
    if (line->kind == LINE_BAR) {
        paint_bar(line, page, bar, is_new ? INK_ACCENT : INK_SOFT);
    } else if (line->kind == LINE_TIME_AXIS) {
        widget_left(page, bar, "0", ON_FLOOR(INK_TEXT));
        widget_centred(page, bar, "0.5", ON_FLOOR(INK_TEXT));
        widget_right(page, bar, "1", ON_FLOOR(INK_TEXT));
    }
}

static bool is_blank(const working_line *line)
{
    return line->kind == LINE_TEXT && span_is(span_of(line->text), " ");
}

/* Where there are too many lines, the blank ones go first, then the bars, and then the oldest. */
typedef enum working_detail { WITH_ALL, WITH_NO_BLANKS, WITH_NO_BARS } working_detail;

static bool takes_row(const working_line *line, working_detail shown)
{
    const bool is_bar = line->kind == LINE_BAR || line->kind == LINE_TIME_AXIS;
    return is_blank(line) ? shown == WITH_ALL : !is_bar || shown != WITH_NO_BARS;
}

static int32_t rows_taken(const working *work, size_t count, working_detail shown)
{
    int32_t rows = 0;
    for (size_t i = 0; i < count; i++)
        rows += takes_row(&work->lines.items[i], shown);
    return rows;
}

void lab_paint_working(const lab_screen *lab, const lane *self, canvas *page, rect area)
{
    const working *work = &self->log.working;
    if (self->now.tick == 0) {
        buffer given = {0};
        if (method_of(&self->plan)->describe)
            method_of(&self->plan)->describe(&given, &lab->trial.plan, &self->plan, "\n");
        widget_paragraph(page, area, buffer_span(&given), BOLD_ON(INK_TEXT, INK_FLOOR));
        buffer_free(&given);
        return;
    }
    const moment at = lab_moment(lab, self);
    working_detail shown = WITH_ALL;
    while (shown < WITH_NO_BARS && rows_taken(work, work->lines.count, shown) > area.height)
        shown++;
    size_t reached = work->lines.count;
    while (reached > 0 && work->lines.items[reached - 1].step >= at.steps)
        reached--;
    int32_t row = min32(area.height - rows_taken(work, reached, shown), 0);
    for (size_t i = 0; i < reached; i++) {
        const working_line *line = &work->lines.items[i];
        if (row >= 0 && line->step < at.steps && takes_row(line, shown) && !is_blank(line))
            paint_line(line, page, rect_row(area, row), at.partway && line->step + 1 == at.steps);
        row += takes_row(line, shown);
    }
}
