/* The bars round the map: the tools, the palette, the status and the keys. */
#include "edit/editor.h"

#include "draw/widgets.h"
#include "edit/palette.h"
#include "text/glyphs.h"

enum { GAP = 2, NAMED_ROWS = 3, LEAST_NAMED_HEIGHT = 36, MOST_NOTE_ROWS = 3 };

/* Hints such as "u undo|Space paint", each of which can be clicked. The one with the key `lit` is
 * highlighted. Returns the column after them. */
static int32_t paint_keys(canvas *page, rect area, const char *hints, char lit)
{
    int32_t column = area.left;
    for (span rest = span_of(hints), hint, name; rest.length > 0;) {
        span_split(rest, '|', &hint, &rest);
        const rect spot = {column - 1, area.top, glyphs_width(hint) + GAP, 1};
        if (column + spot.width - GAP > area.left + area.width)
            break;
        span_take_word(&hint, &name);
        const int32_t key = span_is(name, "Space")   ? ' '
                            : span_is(name, "Enter") ? CODE_ENTER
                            : span_is(name, "Tab")   ? CODE_TAB
                                                     : name.at[0];
        if (key == lit)
            canvas_fill(page, spot, ' ', HIGHLIGHT);
        column = canvas_span(page, column, area.top, name,
                             key == lit ? HIGHLIGHT : BOLD_ON(INK_TEXT, INK_PANEL));
        column = GAP + canvas_span(page, column, area.top, hint,
                                   key == lit ? HIGHLIGHT : ON_PANEL(INK_DIM));
        canvas_add_button(page, spot, PRESS_KEY, key);
    }
    return column;
}

static int32_t paint_tools(const editor *ed, canvas *page, rect bar)
{
    const int32_t first = page->button_count;
    const int32_t end = paint_keys(
        page, bar,
        bar.width >= 74 ? "b brush|l line|r rect|R block|f fill|a area|m mover" : "b|l|r|R|f|a|m",
        "blrRfam"[ed->tool]);
    /* A click always means the tool, whatever its key means in an operation. */
    for (int32_t i = first; i < page->button_count; i++)
        page->buttons[i] = (canvas_button){page->buttons[i].area, PRESS_TOOL, i - first};
    return end;
}

static void paint_top(const editor *ed, canvas *page)
{
    const rect bar = widget_bar(page, 0);
    const int32_t left = paint_tools(ed, page, bar);
    const char *path = ed->file->path.data;
    const char *slash = strrchr(path, '/');
    const char *state = ed->unsaved ? " unsaved" : ed->file->exists ? "" : " new";
    const int32_t right = bar.left + bar.width;
    const int32_t middle =
        widget_right(page, (rect){left, 0, right - left, 1}, state, ON_PANEL(INK_COIN));
    widget_right(page, (rect){left, 0, middle - left, 1}, slash ? slash + 1 : path,
                 BOLD_ON(INK_TEXT, INK_PANEL));
}

/* Every tile with its character and name, from `top` down; or only counts the rows, for NULL. */
static int32_t flow_named_tiles(const editor *ed, canvas *page, int32_t width, int32_t top)
{
    rect spot = {0, top, 0, 1};
    for (int32_t i = 0; i < palette_count(); i++, spot.left += spot.width) {
        const uint8_t character = palette_at(i);
        spot.width = (int32_t)strlen(palette_name(character)) + 7;
        if (spot.left + spot.width > width)
            spot = (rect){0, spot.top + 1, spot.width, 1};
        if (!page)
            continue;
        const bool chosen = character == ed->tile;
        const int32_t column =
            palette_paint_tile(page, spot.left + 1, spot.top, character, ed->doc.header->palette);
        canvas_printf(page, column, spot.top, chosen ? HIGHLIGHT : ON_PANEL(INK_DIM), "   %s ",
                      palette_name(character));
        canvas_glyph(page, column + 1, spot.top, character,
                     chosen ? HIGHLIGHT : BOLD_ON(INK_TEXT, INK_PANEL));
        canvas_add_button(page, spot, PRESS_TILE, character);
    }
    return spot.top - top + 1;
}

static void paint_tile_strip(const editor *ed, canvas *page, int32_t row)
{
    const int32_t count = min32(palette_count(), (page->width - 1) / 3);
    const int32_t chosen = palette_find(ed->tile);
    const int32_t first = menu_first_shown(chosen, palette_count(), count);
    const int32_t left = (page->width - 3 * count + 1) / 2;
    for (int32_t i = 0; i < count; i++) {
        const uint8_t character = palette_at(first + i);
        palette_paint_tile(page, left + 3 * i, row, character, ed->doc.header->palette);
        canvas_add_button(page, (rect){left + 3 * i, row, 3, 1}, PRESS_TILE, character);
    }
    canvas_glyph(page, left + 3 * (chosen - first) - 1, row, '[', HIGHLIGHT);
    canvas_glyph(page, left + 3 * (chosen - first) + 2, row, ']', HIGHLIGHT);
}

static const char *keys_for(const editor *ed)
{
    if (ed->asked.accept || ed->panel.build)
        return ed->asked.accept ? "Ctrl-U empty the line" : "";
    switch (ed->operation) {
    case OPERATION_NONE:
        break;
    case OPERATION_STROKE:
        if (ed->dragging)
            break;
        return "d stop drawing|t tiles|u undo";
    case OPERATION_SHAPE:
        return ed->tool == TOOL_AREA    ? "Space finish|q cancel|c copy|x cut|e erase"
               : ed->tool == TOOL_MOVER ? "Space finish|q cancel"
                                        : "Space finish|q cancel|e erase instead|t tiles";
    case OPERATION_SELECTED:
        return "c copy|x cut|e erase|f fill|q cancel|t tiles";
    case OPERATION_PASTE:
        return "Space put down|q cancel|m mirror|f flip upside down";
    case OPERATION_RESIZE:
        return "Space finish|q cancel|z type a size|Tab other corner";
    case OPERATION_PATH:
        return "Space add a point|Enter finish|q cancel|e take a point back";
    case OPERATION_POINT:
        return "Space put down|q cancel|e remove";
    case OPERATION_CARRY:
        return "Space options, or put down|q cancel|e remove";
    case OPERATION_SWITCH:
        return "Space choose this cell|q cancel";
    }
    return "? help|t tiles|p play|g autoplay|o settings|u undo|s save|q quit|z resize|"
           "P play from here|y redo|v paste|e erase|d draw|+ zoom in|- zoom out";
}

/* 0 if the window has no room for the tiles' names. */
static int32_t named_rows(const editor *ed, rect window)
{
    const int32_t rows = flow_named_tiles(ed, NULL, window.width, 0);
    return rows <= NAMED_ROWS && window.height >= LEAST_NAMED_HEIGHT ? rows : 0;
}

rect toolbars_room(const editor *ed, rect window)
{
    return (rect){0, 1, window.width, window.height - 3 - max32(named_rows(ed, window), 1)};
}

void toolbars_paint(const editor *ed, canvas *page)
{
    const int32_t status = ed->camera.area.top + ed->camera.area.height;
    paint_top(ed, page);
    for (int32_t row = status; row < page->height - 1; row++)
        widget_bar(page, row);
    if (named_rows(ed, canvas_window(page)) > 0)
        flow_named_tiles(ed, page, page->width, status + 1);
    else
        paint_tile_strip(ed, page, status + 1);
    paint_keys(page, widget_bar(page, page->height - 1), keys_for(ed), 0);
}

static void add_operation_hint(buffer *out, const editor *ed)
{
    const rect part = ed->operation == OPERATION_SELECTED ? ed->selection : tools_span(ed);
    const int width = (int)part.width;
    const int height = (int)part.height;
    if (ed->operation == OPERATION_STROKE)
        buffer_printf(out, "Drawing %s wherever the cursor goes.", palette_name(ed->painted));
    else if (ed->operation == OPERATION_SHAPE)
        buffer_printf(out, "%d by %d. Go to the other %s.", width, height,
                      ed->tool == TOOL_LINE ? "end" : "corner");
    else if (ed->operation == OPERATION_SELECTED)
        buffer_printf(out, "%d by %d cells are selected.", width, height);
    else if (ed->operation == OPERATION_RESIZE)
        buffer_printf(out, "%d by %d. Move this corner of the map.", width, height);
    else if (ed->operation == OPERATION_PATH)
        buffer_printf(out, "Take the mover to point %d of its path.", (int)ed->mover.point + 1);
    else
        buffer_put(out, ed->operation == OPERATION_PASTE   ? "Move the copy to where it should go."
                        : ed->operation == OPERATION_POINT ? "Move this point of the path."
                        : ed->operation == OPERATION_CARRY
                            ? "Move the mover and its path, or open its options."
                            : "Go to the switch, or to where one should be.");
}

static void add_tool_hint(buffer *out, const editor *ed)
{
    static const char *const hints[] = {"Space or a click paints it.",
                                        "Space at each end, or drag.",
                                        "Space at two corners, or drag.",
                                        "Space at two corners, or drag.",
                                        "Space or a click fills.",
                                        "Select an area: Space at two corners, or drag.",
                                        "New mover: Space at two corners, or drag. Or choose one."};
    if (ed->tool < TOOL_AREA)
        buffer_printf(out, "%c %s: ", ed->tile, palette_name(ed->tile));
    buffer_put(out, hints[ed->tool]);
}

/* Says where the cursor is, and returns the first column of that. */
static int32_t paint_place(const editor *ed, canvas *page, rect bar)
{
    const brush_point at = ed->doc.cursor;
    buffer text = {0};
    if (document_has(&ed->doc, at.column, at.row) && bar.width >= 60)
        buffer_printf(&text, "%s ", palette_name(document_cell(&ed->doc, at.column, at.row)));
    buffer_printf(&text, "%d,%d", (int)at.column, (int)at.row);
    const int32_t left = widget_right(page, bar, text.data, ON_PANEL(INK_DIM));
    buffer_free(&text);
    return left;
}

/* A line over the foot of the view, or over its top if the cursor is low. */
static rect paint_note(const editor *ed, canvas *page, rect view, const char *text, style how)
{
    rect room = {1, view.top, view.width - 2, 0};
    room.height = min32(widget_paragraph(page, room, span_of(text), how), MOST_NOTE_ROWS);
    const int32_t foot = view.top + view.height - room.height;
    if (editor_view_cell_under(ed, 0, foot).row > ed->doc.cursor.row)
        room.top = foot;
    canvas_fill(page, (rect){0, room.top, view.width, room.height}, ' ', how);
    widget_paragraph(page, room, span_of(text), how);
    return room;
}

static void paint_finding(const editor *ed, canvas *page, rect view)
{
    buffer text = {0};
    const problem *first = &ed->findings.items[0];
    buffer_printf(&text, "%s%s%s", ed->has_mistake ? "mistake: " : "", first->cause,
                  findings_full_stop(first));
    if (ed->findings.count > 1)
        buffer_put(&text, " n shows each warning.");
    else if (ed->has_mistake || findings_cell(ed, first, &(brush_point){0}))
        buffer_put(&text, " n shows where.");
    const rect spot =
        paint_note(ed, page, view, text.data, ON_PANEL(ed->has_mistake ? INK_BAD : INK_COIN));
    canvas_add_button(page, spot, PRESS_KEY, 'n');
    buffer_free(&text);
}

void toolbars_paint_status(const editor *ed, canvas *page)
{
    const rect view = ed->camera.area;
    rect bar = widget_bar(page, view.top + view.height);
    const style news = BOLD_ON(ed->message_is_bad ? INK_BAD : INK_GOOD, INK_PANEL);
    const bool has_news = ed->message.length > 0;
    const bool fits = glyphs_width(buffer_span(&ed->message)) <= bar.width;
    if (!fits)
        paint_note(ed, page, view, ed->message.data, news);
    else if (ed->findings.count > 0 && ed->operation == OPERATION_NONE &&
             !(has_news && ed->message_is_bad))
        paint_finding(ed, page, view);
    if (has_news && fits) {
        widget_left(page, bar, ed->message.data, news);
        return;
    }
    buffer hint = {0};
    if (ed->pointed_tile >= 0)
        buffer_printf(&hint, "%c %s", palette_at(ed->pointed_tile),
                      palette_name(palette_at(ed->pointed_tile)));
    else if (ed->operation != OPERATION_NONE)
        add_operation_hint(&hint, ed);
    else
        add_tool_hint(&hint, ed);
    bar.width = paint_place(ed, page, bar) - GAP - bar.left;
    widget_left(page, bar, hint.data, ON_PANEL(INK_TEXT));
    buffer_free(&hint);
}
