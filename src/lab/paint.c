/* The lab's screen around the panes: the bars, the verdict, the lesson's text and the help. */
#include "lab/lab.h"

#include "draw/widgets.h"
#include "text/glyphs.h"

#include <string.h>

enum { LANE_WIDTH = 40, MOST_AUTOMATIC_LANES = 5, WIDEST_TEXT = 100, TALLEST_TEXT = 9 };

/* What the tool changes. */
static void add_shape_in_hand(buffer *out, const lab_screen *lab)
{
    const shapes_question now = lab_plan_question(&lab->trial.plan, ASK_NONE);
    const lab_shape *shape = &lab->trial.plan.shapes[lab->in_hand];
    const hurtle_vector move = now.moves[lab->in_hand];
    buffer_printf(out, "%c: ", "AB"[lab->in_hand]);
    if (lab->tool == TOOL_AIM)
        buffer_printf(out, "move %d,%d", (int)move.x, (int)move.y);
    else if (lab->tool == TOOL_WEIGH)
        buffer_printf(out, "mass %d  e %s", (int)shape->mass, decimal_of(now.restitution).text);
    else if (shape->outline.radius > 0)
        buffer_printf(out, "radius %d", (int)shape->outline.radius);
    else
        buffer_printf(out, "turned %d", (int)shape->turn);
}

static void paint_top_bar(const lab_screen *lab, canvas *page)
{
    const trial *run = &lab->trial;
    const hurtle_vector move = run->plan.keyed ? run->lanes[lab->focus].log.asked : run->plan.move;
    rect bar = widget_bar(page, 0);
    buffer text = {0};
    if (lab->driving)
        buffer_put(&text, "live");
    else
        buffer_printf(&text, "%s %d/s",
                      lab->way > 0   ? canvas_either(page, "▶", ">")
                      : lab->way < 0 ? canvas_either(page, "◀", "<")
                                     : "||",
                      (int)lab->pace);
    buffer_printf(&text, "  tick %d/%d", (int)run->tick, (int)trial_length(run));
    bar.width = widget_right(page, bar, text.data, BOLD_ON(INK_TEXT, INK_PANEL)) - bar.left - 2;
    buffer_truncate(&text, 0);
    /* In a narrow window, a lesson's title needs the room. */
    if (run->plan.shape_count > 0)
        add_shape_in_hand(&text, lab);
    else if (page->width >= 76 || !lab->lesson || lab->tool == TOOL_SIZE)
        buffer_printf(&text, "box %dx%d  ", (int)run->plan.box.width, (int)run->plan.box.height);
    if (run->plan.shape_count == 0)
        buffer_printf(&text, "move %d,%d", (int)move.x, (int)move.y);
    bar.width = widget_right(page, bar, text.data, ON_PANEL(INK_TEXT)) - bar.left - 1;
    widget_left(page, bar, lab->title, BOLD_ON(INK_ACCENT, INK_PANEL));
    buffer_free(&text);
}

/* Adds what there is to say of the run so far, and returns whether it tells of a mistake. */
static bool add_verdict(buffer *out, const lab_screen *lab)
{
    const lane *faulty = trial_explain(out, &lab->trial);
    if (!faulty)
        return false;
    const int32_t tick = faulty->now.first_fault.tick;
    const char *failure = lab->student ? student_failure(lab->student) : "";
    if (faulty->now.failed && (failure[0] || !faulty->program.solve)) {
        buffer_truncate(out, 0);
        buffer_printf(out, "Tick %d: %s.", (int)tick,
                      failure[0] ? failure : "the replay holds no reply to this move");
    } else if (tick == faulty->now.tick && lab_moment(lab, faulty).partway) {
        buffer_truncate(out, 0); /* it has not happened yet */
    }
    return true;
}

static void paint_verdict(const lab_screen *lab, canvas *page, rect area)
{
    const working_step *step = lab_moment(lab, &lab->trial.lanes[lab->focus]).step;
    buffer text = {0};
    if (trial_is_busy(&lab->trial)) {
        widget_paragraph(page, area,
                         span_of(lab->trial.waiting
                                     ? "Waiting for your solver to answer. Space stops waiting."
                                     : "Running the lanes. Space stops here."),
                         ON_FLOOR(INK_ACCENT));
    } else if (lab->notice[0]) {
        widget_paragraph(page, area, span_of(lab->notice), ON_FLOOR(INK_ACCENT));
    } else if (step) {
        widget_paragraph(page, area, span_of(step->sentence), BOLD_ON(INK_ACCENT, INK_FLOOR));
    } else if (add_verdict(&text, lab)) {
        const int32_t rows =
            widget_paragraph(page, area, buffer_span(&text), BOLD_ON(INK_TEXT, INK_FLOOR));
        canvas_fill(page, (rect){0, area.top, 1, min32(rows, area.height)},
                    page->look.unicode ? U'▌' : '!', ON_FLOOR(INK_BAD));
    } else {
        widget_paragraph(page, area, buffer_span(&text), ON_FLOOR(INK_ACCENT));
    }
    buffer_free(&text);
}

static int32_t paint_tab(canvas *page, int32_t column, int32_t row, const char *name, bool chosen)
{
    const bool is_plain = page->look.depth == DEPTH_MONO && !page->look.unicode && chosen;
    return canvas_printf(page, column, row, chosen ? HIGHLIGHT : ON_PANEL(INK_DIM), "%c%s%c",
                         is_plain ? '[' : ' ', name, is_plain ? ']' : ' ');
}

static void paint_tabs(const lab_screen *lab, canvas *page, int32_t row, bool with_parts)
{
    static const char *const names[2][TOOL_COUNT + 1] = {
        {"1 place", "2 aim", "3 size", "4 paint", "5 drive"},
        {"1 place", "2 aim", "3 turn", "4 weigh"}};
    const char *const *tools = names[lab->trial.plan.shape_count > 0];
    int32_t column = 0;
    int32_t needed = 0;
    widget_bar(page, row);
    for (lesson_part part = 0; with_parts && part < PART_COUNT; part++)
        column = paint_tab(page, column, row, lesson_part_names[part], part == lab->part);
    for (lab_tool tool = 0; tools[tool]; tool++)
        needed += (int32_t)strlen(tools[tool]) + 2;
    const bool has_room = column + needed <= page->width;
    column = with_parts ? page->width - (has_room ? needed : 9) : 0;
    for (lab_tool tool = 0; tools[tool]; tool++)
        if (has_room || tool == lab->tool)
            column = paint_tab(page, column, row, tools[tool], tool == lab->tool);
}

/* Shows whole paragraphs while they fit, with a blank row between, and returns where the next
 * page would begin. Without a canvas, it only measures. */
static size_t flow_lesson_text(const lab_screen *lab, canvas *page)
{
    const rect area = lab->text;
    const span all = buffer_span(&lab->lesson->parts[lab->part]);
    span rest = span_after(all, lab->text_from);
    for (int32_t row = 0; row < area.height && rest.length > 0; row++) {
        span block = lesson_take_block(&rest);
        const bool is_code = span_starts(block, " ");
        const int32_t rows = widget_paragraph(page, (rect){.width = area.width}, block, (style){0});
        row -= is_code && row > 0;
        /* Words that lead into code go on its page, if a page can hold both. */
        const int32_t code_rows =
            span_starts(rest, " ") && !is_code
                ? widget_paragraph(page, (rect){.width = area.width},
                                   lesson_take_block(&(span){rest.at, rest.length}), (style){0})
                : 0;
        const int32_t needed = rows + code_rows <= area.height ? rows + code_rows : rows;
        const bool fits = row == 0 || row + needed <= area.height;
        for (; fits && row < area.height && block.length > 0; row++) {
            const span line = glyphs_take_line(&block, area.width);
            if (page)
                canvas_span(page, area.left, area.top + row, line,
                            ON_FLOOR(is_code ? INK_ACCENT : INK_TEXT));
        }
        if (block.length > 0) {
            rest = span_after(all, (size_t)(block.at - all.at));
            break;
        }
    }
    return all.length - rest.length;
}

static const char *enter_hint(const lab_screen *lab)
{
    static const char *const next[] = {"enter predict|", "enter find out|", "enter try|"};
    if (!lab->lesson)
        return "";
    if (lab->hides_text)
        return "t text|";
    if (lab->revealing)
        return "enter skip|";
    if (lab->text_to < lab->lesson->parts[lab->part].length)
        return "enter more|";
    if (lab->part == PART_PREDICT && lab->test > 0 && lab_has_steps(lab))
        return "enter next step|";
    return lab->part < PART_TRY ? next[lab->part] : lab->has_next ? "enter next lesson|" : "";
}

static void paint_hints(const lab_screen *lab, canvas *page)
{
    static const char always[] = "? help|q back";
    rect bar = widget_bar(page, page->height - 1);
    buffer hints = {0};
    if (lab->trial.plan.shape_count > 0)
        buffer_printf(&hints, "%s%s[] step|tab other shape|space play|z zoom", enter_hint(lab),
                      lab->trial.edited ? "x undo|" : "");
    else
        buffer_printf(&hints, "%s%s|%s,. tick|[] %s|%s|tab solver|z zoom|b rewind|-+ speed",
                      enter_hint(lab),
                      lab->driving ? "p pause|x stop"
                      : lab->way   ? "space pause"
                                   : "space play",
                      lab->trial.edited && !lab->driving ? "x undo|" : "",
                      lane_has_working(&lab->trial.lanes[lab->focus].plan) ? "step" : "test",
                      lab->lesson ? "m magnify|f difference" : "f difference|m magnify");
    widget_keys(page, bar, always, INK_PANEL, 1);
    bar.width -= (int32_t)sizeof always + 2;
    widget_keys(page, bar, hints.data, INK_PANEL, -1);
    buffer_free(&hints);
}

static void paint_help(canvas *page)
{
    static const char *const columns[2][13] = {
        {"space play or pause", ",. a tick back, on", "[] a test back, on", "} to the next hit",
         "<> 60 ticks back, on", "r/e start, end", "b play backward", "-+ slower, faster",
         "f find a difference", "F stop at differences", "m magnifier", "zZ zoom in, out",
         "o overlays"},
        {"1-5 choose a tool", "arrows or mouse: use it", "g step 16, 1, 256",
         "*/ double, halve move", "#_ wall, platform", "x undo all changes", "c choose a lane",
         "tab its solver, or shape", "() its pixel or crowd", "nN add, drop a lane",
         "enter next text", "bksp earlier text", "t hide the text"}};
    enum { ROWS = COUNT_OF(columns[0]), KEY_WIDTH = 7, HALF = 27 };
    const rect room = widget_panel(page, 2 * HALF, ROWS + 3, "Keys");
    for (int32_t i = 0; i < 2 * ROWS; i++) {
        span meaning = span_of(columns[i / ROWS][i % ROWS]);
        span key;
        span_take_word(&meaning, &key);
        const int32_t left = room.left + i / ROWS * HALF;
        canvas_span(page, left, room.top + i % ROWS, key, BOLD_ON(INK_TEXT, INK_PANEL));
        canvas_span(page, left + KEY_WIDTH - 1, room.top + i % ROWS, meaning, ON_PANEL(INK_DIM));
    }
    widget_paragraph(
        page, (rect){room.left, room.top + ROWS + 1, room.width, 2},
        span_of(canvas_either(page,
                              "╭╌╮ before  ••• path  ◀ normal  ╔═╗ exact end  ! wrong\n"
                              "┌─┐ ● test, free  ┏━┓ X test, hit  shade, `` tested",
                              "... before  *** path  < normal  {=} exact end  ! wrong\n"
                              "+-+ o test, free  X=X X test, hit  shade, `` tested")),
        ON_PANEL(INK_TEXT));
}

static bool shows_text(const lab_screen *lab)
{
    return lab->lesson && !lab->hides_text;
}

void lab_layout(screen *self, rect window)
{
    lab_screen *lab = (lab_screen *)self;
    const int32_t text_rows = shows_text(lab) ? clamp32(window.height / 4 - 1, 4, TALLEST_TEXT) : 1;
    const int32_t verdict_rows =
        lab->shows_bytes || window.width < 76 || lab->trial.source.program.solve ? 3 : 2;
    lab->text =
        (rect){1, window.height - 1 - text_rows, min32(window.width - 2, WIDEST_TEXT), text_rows};
    lab->verdict = (rect){2, lab->text.top - 1 - verdict_rows, window.width - 3, verdict_rows};
    self->wants_text = lab->tool != TOOL_DRIVE; /* many keyboards need AltGr for [ ] and # */
    lab->lanes_to_fit = clamp32(window.width / LANE_WIDTH, 2, MOST_AUTOMATIC_LANES);
    lab_schedule(lab);
    lab_layout_panes(lab, (rect){0, 1, window.width, lab->verdict.top - 1});
    if (shows_text(lab))
        lab->text_to = flow_lesson_text(lab, NULL);
}

void lab_paint(const screen *self, canvas *page)
{
    const lab_screen *lab = (const lab_screen *)self;
    paint_top_bar(lab, page);
    lab_paint_panes(lab, page);
    if (lab->shows_bytes && !lab->notice[0])
        lab_paint_bytes(lab, page, lab->verdict);
    else
        paint_verdict(lab, page, lab->verdict);
    paint_tabs(lab, page, lab->text.top - 1, shows_text(lab));
    if (shows_text(lab)) {
        flow_lesson_text(lab, page);
    } else {
        buffer help = {0};
        lab_add_tool_help(&help, lab);
        widget_left(page, lab->text, help.data, ON_FLOOR(INK_DIM));
        buffer_free(&help);
    }
    paint_hints(lab, page);
    if (lab->helping)
        paint_help(page);
}
