/* The editor's events, and what follows every change. */
#include "edit/editor.h"

#include "edit/palette.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LONG_STEP = 5,                      /* cells, with Shift */
    WHEEL_STEP = 3,                     /* rows */
    SMALL_MAP = 1 << 17,                /* cells: few enough to check after every change */
    QUIET_TICKS = TICKS_PER_SECOND / 4, /* before the draft is written, for a small map */
    LONG_QUIET_TICKS = 2 * TICKS_PER_SECOND,
    MOST_OWED = 12,    /* times that wait, if the changes never pause */
    SEARCH_PACE = 1000 /* per cent: ticks come as fast as the search can use them */
};

static void set_message(editor *ed, bool bad, const char *format, va_list values) VPRINTF_LIKE(3);
static void set_message(editor *ed, bool bad, const char *format, va_list values)
{
    char text[512];
    vsnprintf(text, sizeof text, format, values);
    buffer_truncate(&ed->message, 0);
    buffer_put(&ed->message, text);
    ed->message_is_bad = bad;
}

void editor_tell(editor *ed, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    set_message(ed, false, format, values);
    va_end(values);
}

void editor_warn(editor *ed, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    set_message(ed, true, format, values);
    va_end(values);
}

void editor_ask(editor *ed, edit_request request)
{
    ed->request = request;
    ed->screen.done = true;
}

void editor_show_panel(editor *ed, void (*build)(editor *ed, panel *out))
{
    ed->panel.build = build;
    ed->panel.chosen = ed->panel.first_row = 0;
}

void editor_show_prompt(editor *ed, question asked, span typed, const char *help)
{
    ed->prompt = (prompt){asked.title, .selected = asked.selected};
    prompt_set_help(&ed->prompt, help);
    if (prompt_set_text(&ed->prompt, typed))
        ed->asked = asked;
    else
        editor_warn(ed, "That line is too long to change here.");
}

static void hear_prompt(editor *ed, const key_event *event)
{
    problem fault;
    const prompt_result result = event->kind == INPUT_MOUSE
                                     ? prompt_hear_mouse(&ed->prompt, ed->window, event)
                                     : prompt_hear(&ed->prompt, event);
    if (result == PROMPT_ACCEPTED &&
        !ed->asked.accept(ed, ed->asked.argument, prompt_answer(&ed->prompt), &fault))
        prompt_refuse(&ed->prompt, fault.cause);
    else if (result != PROMPT_OPEN)
        ed->asked.accept = NULL;
}

static brush_point within_reach(const editor *ed, brush_point at)
{
    const document *doc = &ed->doc;
    rect room = {0, 0, doc->width, doc->height};
    if (ed->operation == OPERATION_RESIZE) {
        const bool low = ed->anchor.column > 0 || ed->anchor.row > 0;
        room = (rect){low ? doc->width - MAP_MAX_SIDE : 0, low ? doc->height - MAP_MAX_SIDE : 0,
                      MAP_MAX_SIDE, MAP_MAX_SIDE};
    }
    return (brush_point){clamp32(at.column, room.left, room.left + room.width - 1),
                         clamp32(at.row, room.top, room.top + room.height - 1)};
}

static void put_cursor(editor *ed, brush_point to)
{
    const brush_point from = ed->doc.cursor;
    ed->doc.cursor = within_reach(ed, to);
    tools_follow(ed, from);
}

void editor_move_cursor(editor *ed, brush_point to)
{
    put_cursor(ed, to);
    ed->follow = true;
}

static bool is_small(const editor *ed)
{
    return ed->doc.width * ed->doc.height <= SMALL_MAP;
}

void editor_refresh(editor *ed)
{
    document *doc = &ed->doc;
    if (ed->operation != OPERATION_STROKE) {
        document_commit(doc);
        document_end_step(doc);
    }
    if (doc->revision != ed->seen_revision) {
        ed->seen_revision = doc->revision;
        ed->has_start = document_find_start(doc, &ed->start);
        ed->unsaved = !storage_holds(ed->file, buffer_span(&doc->text));
        ed->went_back |=
            ed->set_aside.length > 0 && strcmp(ed->set_aside.data, doc->text.data) == 0;
        ed->draft_owed = true;
        ed->checked = ed->has_mistake = false;
        ed->findings.count = 0;
    }
    ed->draft_owed |= doc->dirty_top <= doc->dirty_bottom;
    if (is_small(ed))
        findings_update(ed);
    doc->cursor = within_reach(ed, doc->cursor);

    trials_tidy(ed);
    if (ed->panel.build) {
        ed->panel.items.count = 0;
        ed->panel.item_width = 0;
        buffer_truncate(&ed->panel.text, 0);
        ed->panel.build(ed, &ed->panel);
    }
    ed->screen.ticking = ed->draft_owed || trials_searching(ed);
    ed->screen.pace = trials_searching(ed) ? SEARCH_PACE : 0;
}

bool editor_load(editor *ed, span text, problem *fault)
{
    tools_cancel(ed);
    return document_replace(&ed->doc, buffer_span(&ed->doc.text), text, fault);
}

/* False if it is no key that moves. */
static bool hear_motion(editor *ed, const key_event *event)
{
    const brush_point seen = editor_view_size(ed);
    const int32_t step = event->shift || event->control ? LONG_STEP : 1;
    const uint32_t code = event->code;
    brush_point to = ed->doc.cursor;
    if (code == CODE_LEFT || code == CODE_RIGHT)
        to.column += code == CODE_LEFT ? -step : step;
    else if (code == CODE_UP || code == CODE_DOWN)
        to.row += code == CODE_UP ? -step : step;
    else if (code == CODE_HOME || code == CODE_END)
        to.column += code == CODE_HOME ? -seen.column : seen.column;
    else if (code == CODE_PAGE_UP || code == CODE_PAGE_DOWN)
        to.row += code == CODE_PAGE_UP ? -seen.row : seen.row;
    else
        return false;
    editor_move_cursor(ed, to);
    return true;
}

static void hear_key(editor *ed, const key_event *event)
{
    static const char chords[][2] = {{'s', 's'}, {'y', 'y'}, {'x', 'x'}, {'v', 'v'}, {'g', 'q'}};
    if (hear_motion(ed, event))
        return;
    if (event->code == CODE_TAB && ed->operation != OPERATION_RESIZE) {
        const int32_t count = palette_count();
        const int32_t next = palette_find(ed->tile) + (event->shift ? count - 1 : 1);
        commands_choose_tile(ed, palette_at(next % count));
    } else if (key_command(event)) {
        commands_run(ed, (int32_t)key_command(event));
    }
    for (int32_t i = 0; i < COUNT_OF(chords); i++)
        if (key_is_chord(event, (uint32_t)chords[i][0]))
            commands_run(ed, chords[i][1]);
    /* The mouse may have scrolled away from the cell that the key has acted on. */
    ed->follow |= !editor_view_shows(ed, ed->doc.cursor);
}

static void press(editor *ed, const canvas_button *target)
{
    static void (*const actions[])(editor *, int32_t) = {[PRESS_KEY] = commands_run,
                                                         [PRESS_TOOL] = tools_choose,
                                                         [PRESS_TILE] = commands_choose_tile,
                                                         [PRESS_SCROLL] = editor_view_scroll_page};
    actions[target->kind](ed, target->value);
}

static void press_on_map(editor *ed, const key_event *event)
{
    const brush_point under = editor_view_cell_under(ed, event->column, event->row);
    const bool busy = ed->operation != OPERATION_NONE && ed->operation != OPERATION_SELECTED;
    if (event->button == MOUSE_MIDDLE) {
        ed->panning = true;
        ed->pressed = (brush_point){event->column, event->row};
    } else if (event->button == MOUSE_RIGHT && (busy || ed->tool >= TOOL_AREA)) {
        if (ed->operation == OPERATION_PATH)
            mover_tool_drop(ed, true);
        else
            tools_cancel(ed);
    } else if (busy || document_has(&ed->doc, under.column, under.row)) {
        put_cursor(ed, under);
        tools_use(ed, event->button == MOUSE_RIGHT ? CELL_FLOOR : ed->tile);
        ed->dragging = !busy;
        ed->pressed = ed->doc.cursor;
        if (!busy && ed->tool == TOOL_BRUSH)
            ed->operation = OPERATION_STROKE;
    }
}

static void move_mouse(editor *ed, const key_event *event, const canvas_button *target)
{
    const rect area = ed->camera.area;
    const brush_point under = editor_view_cell_under(ed, event->column, event->row);
    ed->pointed_tile =
        target && target->kind == PRESS_TILE ? palette_find((uint32_t)target->value) : -1;
    if (ed->panning) {
        editor_view_scroll(ed, ed->pressed.column - event->column, ed->pressed.row - event->row);
        ed->pressed = (brush_point){event->column, event->row};
    } else if (ed->dragging) {
        /* A drag that reaches the edge of the view scrolls it. */
        put_cursor(ed, under);
        editor_view_scroll(ed, 2 * ((event->column >= area.width - 1) - (event->column <= 0)),
                           (event->row >= area.top + area.height) - (event->row < area.top));
    } else if (!target && rect_has(area, event->column, event->row) &&
               ed->operation != OPERATION_STROKE) {
        put_cursor(ed, under);
    }
}

static void hear_mouse(editor *ed, const key_event *event)
{
    const canvas_button *target = canvas_button_at(ed->screen.shown, event->column, event->row);
    if (event->button == MOUSE_WHEEL_UP || event->button == MOUSE_WHEEL_DOWN) {
        const int32_t by = event->button == MOUSE_WHEEL_UP ? -WHEEL_STEP : WHEEL_STEP;
        const bool sideways = ed->doc.height <= editor_view_size(ed).row;
        editor_view_scroll(ed, sideways ? 2 * by : 0, sideways ? 0 : by);
        return;
    }
    /* Motion with no button down also ends a drag, in case its release was lost. */
    const bool held = event->phase == PHASE_REPEAT && event->button != MOUSE_NONE;
    if (ed->dragging && event->phase == PHASE_RELEASE)
        put_cursor(ed, editor_view_cell_under(ed, event->column, event->row));
    if (ed->dragging && !held)
        tools_release(ed);
    ed->dragging &= held;
    ed->panning &= held;
    if (event->phase == PHASE_REPEAT)
        move_mouse(ed, event, target);
    else if (key_is_click(event) && target)
        press(ed, target);
    else if (key_is_click(event) && rect_has(ed->camera.area, event->column, event->row))
        press_on_map(ed, event);
}

static void hear(screen *self, const key_event *event, int64_t now)
{
    editor *ed = (editor *)self;
    (void)now;
    if (event->kind == INPUT_PASTE && ed->asked.accept)
        prompt_hear(&ed->prompt, event);
    else if (event->kind == INPUT_PASTE)
        editor_tell(ed, "Pasted text does nothing here. It works where you can type a line.");
    if (!key_is_typed(event) && event->kind != INPUT_MOUSE)
        return;
    if (event->kind == INPUT_KEY || key_is_click(event)) {
        buffer_truncate(&ed->message, 0);
        ed->pointed_tile = -1;
        ed->quiet_ticks = 0;
    }
    if (ed->asked.accept) {
        hear_prompt(ed, event);
    } else if (ed->panel.build) {
        if (!panel_hear(&ed->panel, ed, event))
            editor_show_panel(ed, NULL);
    } else if (event->kind == INPUT_MOUSE) {
        hear_mouse(ed, event);
    } else {
        hear_key(ed, event);
    }
    editor_refresh(ed);
}

static void tick(screen *self, int64_t now)
{
    editor *ed = (editor *)self;
    const int32_t wait = is_small(ed) ? QUIET_TICKS : LONG_QUIET_TICKS;
    (void)now;
    if (trials_searching(ed))
        trials_work(ed);
    if (ed->draft_owed && (++ed->quiet_ticks >= wait || ++ed->owed_ticks >= MOST_OWED * wait)) {
        document_commit(&ed->doc);
        editor_refresh(ed);
        ed->draft_owed = false;
        ed->quiet_ticks = ed->owed_ticks = 0;
        editor_ask(ed, EDIT_DRAFT);
    }
    editor_refresh(ed);
}

static void lay_out(screen *self, rect window)
{
    editor *ed = (editor *)self;
    editor_view_layout(ed, toolbars_room(ed, window));
    ed->window = window;
    if (ed->panel.build)
        panel_layout(&ed->panel, window);
}

static void paint(const screen *self, canvas *page)
{
    const editor *ed = (const editor *)self;
    toolbars_paint(ed, page);
    editor_view_paint(ed, page);
    if (ed->panel.build && !ed->asked.accept)
        panel_paint(&ed->panel, page);
    if (ed->asked.accept)
        prompt_paint(&ed->prompt, page);
    if (ed->message.length > 0 || (!ed->panel.build && !ed->asked.accept))
        toolbars_paint_status(ed, page);
}

bool editor_open(editor *ed, const storage *file, problem *fault)
{
    static const char new_header[] = "physics: gravity\nspeed: 12\n";
    *ed = (editor){{.paint = paint,
                    .event = hear,
                    .tick = tick,
                    .layout = lay_out,
                    .wants_mouse = true,
                    .wants_text = true},
                   .file = file,
                   .seen_revision = -1,
                   .tile = '#',
                   .follow = true,
                   .pointed_tile = -1};
    const span text = buffer_span(&file->stored);
    if (!document_open(&ed->doc, text.length > 0 ? text : span_of(new_header), fault))
        return false;
    document_find_start(&ed->doc, &ed->doc.cursor);
    editor_refresh(ed);
    /* An empty room is no work to keep. */
    ed->unsaved = ed->draft_owed = ed->screen.ticking = false;
    return true;
}

void editor_close(editor *ed)
{
    editor_show_panel(ed, NULL);
    trials_tidy(ed);
    document_close(&ed->doc);
    panel_free(&ed->panel);
    buffer_free(&ed->new_path);
    buffer_free(&ed->set_aside);
    buffer_free(&ed->message);
    map_free(ed->trial);
    script_free(&ed->run);
    free(ed->clipboard.cells);
    free(ed->shown);
    free(ed->path.items);
}
