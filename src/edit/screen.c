/* The editor's events, ticks and frames. */
#include "edit/editor.h"

#include "edit/palette.h"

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

static bool is_small(const editor *ed)
{
    return rect_cell_count(ed->doc.grid.area) <= SMALL_MAP;
}

void editor_refresh(editor *ed)
{
    editor_settle(ed);
    if (is_small(ed))
        findings_update(ed);
    const bool searching = trials_tidy(ed);
    panel *list = &ed->panel;
    if (list->build) {
        list->items.count = 0;
        list->item_width = 0;
        buffer_truncate(&list->text, 0);
        list->build(ed, list);
        list->chosen = min32(list->chosen, (int32_t)list->items.count - 1);
    }
    ed->screen.ticking = ed->draft_owed || searching;
    ed->screen.pace = searching ? SEARCH_PACE : 0;
}

/* False if it is no key that moves. */
static bool hear_motion(editor *ed, const key_event *event)
{
    const hurtle_vector seen = editor_view_size(ed);
    const int32_t step = event->shift || event->control ? LONG_STEP : 1;
    const uint32_t code = event->code;
    hurtle_vector to = ed->doc.cursor;
    if (code == CODE_LEFT || code == CODE_RIGHT)
        to.x += code == CODE_LEFT ? -step : step;
    else if (code == CODE_UP || code == CODE_DOWN)
        to.y += code == CODE_UP ? -step : step;
    else if (code == CODE_HOME || code == CODE_END)
        to.x += code == CODE_HOME ? -seen.x : seen.x;
    else if (code == CODE_PAGE_UP || code == CODE_PAGE_DOWN)
        to.y += code == CODE_PAGE_UP ? -seen.y : seen.y;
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
    if (event->code == CODE_TAB && !ed->operation->resizes) {
        const span tiles = palette_characters();
        const size_t next = (size_t)palette_find(ed->tile) + (event->shift ? tiles.length - 1 : 1);
        tools_choose_tile(ed, tiles.at[next % tiles.length]);
    } else if (key_command(event)) {
        commands_run(ed, (int32_t)key_command(event));
    }
    for (int32_t i = 0; i < COUNT_OF(chords); i++)
        if (key_is_chord(event, (uint32_t)chords[i][0]))
            commands_run(ed, chords[i][1]);
    /* The mouse may have scrolled away from the cell that the key has acted on. */
    ed->follow |= !editor_view_shows(ed, ed->doc.cursor);
}

static void press_on_map(editor *ed, const key_event *event)
{
    const hurtle_vector under = editor_view_cell_under(ed, event->column, event->row);
    const bool busy = ed->operation->finish != NULL;
    if (event->button == MOUSE_MIDDLE) {
        ed->panning = true;
        ed->pressed = (hurtle_vector){event->column, event->row};
    } else if (event->button == MOUSE_RIGHT && (busy || !ed->tool->draw)) {
        /* It ends what only Enter can end, and cancels anything else. */
        if (!ed->operation->hear || !ed->operation->hear(ed, CODE_ENTER))
            editor_cancel(ed);
    } else if (busy || rect_has(ed->doc.grid.area, under.x, under.y)) {
        editor_put_cursor(ed, under);
        tools_use(ed, event->button == MOUSE_RIGHT ? CELL_FLOOR : ed->tile);
        ed->dragging = !busy;
        ed->pressed = ed->doc.cursor;
        if (!busy && ed->tool == edit_tools)
            ed->operation = &pen_stroke;
    }
}

static void click(editor *ed, const key_event *event, const canvas_button *target)
{
    static void (*const actions[])(editor *, int32_t) = {[PRESS_KEY] = commands_run,
                                                         [PRESS_TOOL] = tools_choose,
                                                         [PRESS_TILE] = tools_choose_tile,
                                                         [PRESS_SCROLL] = editor_view_scroll_page};
    if (target)
        actions[target->kind](ed, target->value);
    else if (rect_has(ed->camera.area, event->column, event->row))
        press_on_map(ed, event);
    else if (toolbars_key_clicked(ed, event))
        commands_run(ed, toolbars_key_clicked(ed, event));
}

/* After a click that did not move, a shape or a point waits for a second click. */
static void release(editor *ed)
{
    const bool moved = line_last_step(ed->pressed, ed->doc.cursor) > 0;
    if (ed->operation->finish && (moved || ed->operation->ends_on_release))
        ed->operation->finish(ed);
}

static void move_mouse(editor *ed, const key_event *event, const canvas_button *target)
{
    const rect area = ed->camera.area;
    const hurtle_vector under = editor_view_cell_under(ed, event->column, event->row);
    ed->pointed_tile = target && target->kind == PRESS_TILE ? (uint8_t)target->value : 0;
    if (ed->panning) {
        editor_view_scroll(ed, ed->pressed.x - event->column, ed->pressed.y - event->row);
        ed->pressed = (hurtle_vector){event->column, event->row};
    } else if (ed->dragging) {
        /* A drag that reaches the edge of the view scrolls it. */
        editor_put_cursor(ed, under);
        editor_view_scroll(ed, 2 * ((event->column >= area.width - 1) - (event->column <= 0)),
                           (event->row >= area.top + area.height) - (event->row < area.top));
    } else if (!target && rect_has(area, event->column, event->row) &&
               ed->operation != &pen_stroke) {
        editor_put_cursor(ed, under);
    }
}

static void hear_mouse(editor *ed, const key_event *event)
{
    const canvas_button *target = canvas_button_at(ed->screen.shown, event->column, event->row);
    if (event->button == MOUSE_WHEEL_UP || event->button == MOUSE_WHEEL_DOWN) {
        const int32_t by = event->button == MOUSE_WHEEL_UP ? -WHEEL_STEP : WHEEL_STEP;
        const bool sideways = ed->doc.height <= editor_view_size(ed).y;
        editor_view_scroll(ed, sideways ? 2 * by : 0, sideways ? 0 : by);
        return;
    }
    /* Motion with no button down also ends a drag, in case its release was lost. */
    const bool held = event->phase == PHASE_REPEAT && event->button != MOUSE_NONE;
    if (ed->dragging && event->phase == PHASE_RELEASE)
        editor_put_cursor(ed, editor_view_cell_under(ed, event->column, event->row));
    if (ed->dragging && !held)
        release(ed);
    ed->dragging &= held;
    ed->panning &= held;
    if (event->phase == PHASE_REPEAT)
        move_mouse(ed, event, target);
    else if (key_is_click(event))
        click(ed, event, target);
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
        ed->pointed_tile = 0;
        ed->quiet_ticks = 0;
    }
    if (ed->asked.accept)
        hear_prompt(ed, event);
    else if (ed->panel.build)
        panel_hear(&ed->panel, ed, ed->window, event);
    else if (event->kind == INPUT_MOUSE)
        hear_mouse(ed, event);
    else
        hear_key(ed, event);
    editor_refresh(ed);
}

static void tick(screen *self, int64_t now)
{
    editor *ed = (editor *)self;
    const int32_t wait = is_small(ed) ? QUIET_TICKS : LONG_QUIET_TICKS;
    (void)now;
    if (trials_tidy(ed))
        trials_work(ed);
    if (ed->draft_owed && (++ed->quiet_ticks >= wait || ++ed->owed_ticks >= MOST_OWED * wait)) {
        document_commit(&ed->doc);
        editor_settle(ed);
        ed->draft_owed = false;
        ed->quiet_ticks = ed->owed_ticks = 0;
        editor_ask(ed, EDIT_DRAFT);
    }
    editor_refresh(ed);
}

static void lay_out(screen *self, rect window)
{
    editor *ed = (editor *)self;
    ed->window = window;
    editor_view_layout(ed, toolbars_room(ed));
}

static void paint(const screen *self, canvas *page)
{
    const editor *ed = (const editor *)self;
    toolbars_paint(ed, page);
    editor_view_paint(ed, page);
    if (ed->panel.build && !ed->asked.accept)
        panel_paint(&ed->panel, ed->doc.header->palette, page);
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
                   .tool = edit_tools,
                   .tile = '#',
                   .operation = &no_operation,
                   .follow = true};
    const span text = buffer_span(&file->stored);
    if (!document_open(&ed->doc, text.length > 0 ? text : span_of(new_header), fault))
        return false;
    ed->doc.cursor = document_find_start(&ed->doc);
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
    buffer_free(&ed->panel.text);
    free(ed->panel.items.items);
    buffer_free(&ed->new_path);
    buffer_free(&ed->message);
    map_free(ed->trial);
    script_free(&ed->run);
    free(ed->clipboard.cells);
    free(ed->path.items);
}
