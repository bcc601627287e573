/* The bars round the map: the tools, the palette, the status and the keys. */
#include "edit/editor.h"

#include "edit/palette.h"
#include "input/bindings.h"
#include "text/glyphs.h"

enum { NAMED_ROWS = 3, LEAST_NAMED_HEIGHT = 36, MOST_NOTE_ROWS = 3 };

/* A click always means the tool, whatever its key means in an operation. */
static void paint_top(const editor *ed, canvas *page)
{
    enum { LEAST_LABELLED_WIDTH = 76 };
    const bool labelled = page->width >= LEAST_LABELLED_WIDTH;
    rect spot = {0, widget_bar(page, 0).top, 0, 1};
    for (int32_t i = 0; edit_tools[i].key; i++, spot.left += spot.width - labelled) {
        const edit_tool *tool = &edit_tools[i];
        spot.width = labelled ? (int32_t)strlen(tool->label) + 4 : 3;
        table_row button = table_row_begin(page, spot, INK_PANEL, tool == ed->tool);
        if (labelled)
            table_right(&button, 0, INK_DIM, "%s", tool->label);
        button.bold = true;
        table_left(&button, 1, INK_TEXT, "%c", (char)tool->key);
        canvas_add_button(page, spot, PRESS_TOOL, i);
    }
    const char *slash = strrchr(ed->file->path.data, '/');
    spot.width = page->width - spot.left;
    table_row row = table_row_begin(page, spot, INK_PANEL, false);
    if (ed->unsaved || !ed->file->exists)
        table_right(&row, 0, INK_COIN, ed->unsaved ? "unsaved" : "new");
    row.bold = true;
    table_right(&row, 0, INK_TEXT, "%s", slash ? slash + 1 : ed->file->path.data);
}

/* Every tile with its character and name, from `top` down; or only counts the rows, for NULL. */
static int32_t flow_named_tiles(const editor *ed, canvas *page, int32_t width, int32_t top)
{
    rect spot = {0, top, 0, 1};
    for (const char *c = palette_characters().at; *c; c++, spot.left += spot.width) {
        const uint8_t character = (uint8_t)*c;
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

/* A list that lies on its side. */
static void paint_tile_strip(const editor *ed, canvas *page, int32_t row)
{
    const span tiles = palette_characters();
    const list_view view = list_layout((rect){.height = (page->width - 1) / 3},
                                       (int32_t)tiles.length, palette_find(ed->tile));
    const int32_t left = (page->width - 3 * (view.end + view.first) + 1) / 2;
    for (int32_t i = view.first; i < view.end; i++) {
        palette_paint_tile(page, left + 3 * i, row, (uint8_t)tiles.at[i], ed->doc.header->palette);
        canvas_add_button(page, (rect){left + 3 * i, row, 3, 1}, PRESS_TILE, tiles.at[i]);
    }
    canvas_glyph(page, left + 3 * view.chosen - 1, row, '[', HIGHLIGHT);
    canvas_glyph(page, left + 3 * view.chosen + 2, row, ']', HIGHLIGHT);
}

/* While the mouse holds the pen down, there is no key to name for it. */
static const char *keys_for(const editor *ed)
{
    if (ed->asked.accept || ed->panel.build)
        return ed->asked.accept ? "ctrl-u empty the line" : "";
    return ed->dragging && ed->operation == &pen_stroke ? no_operation.keys : ed->operation->keys;
}

int32_t toolbars_key_clicked(const editor *ed, const key_event *event)
{
    const rect bar = {1, ed->window.height - 1, ed->window.width - 2, 1};
    span rest = span_of(keys_for(ed));
    span hint = span_of("");
    span name;
    for (int32_t i = widget_key_clicked(bar, rest.at, -1, event); i >= 0; i--)
        span_split(rest, '|', &hint, &rest);
    span_take_word(&hint, &name);
    return name.length == 1 ? name.at[0] : (int32_t)key_named(name);
}

/* 0 if the window has no room for the tiles' names. */
static int32_t named_rows(const editor *ed)
{
    const int32_t rows = flow_named_tiles(ed, NULL, ed->window.width, 0);
    return rows <= NAMED_ROWS && ed->window.height >= LEAST_NAMED_HEIGHT ? rows : 0;
}

rect toolbars_room(const editor *ed)
{
    return (rect){0, 1, ed->window.width, ed->window.height - 3 - max32(named_rows(ed), 1)};
}

void toolbars_paint(const editor *ed, canvas *page)
{
    const int32_t status = ed->camera.area.top + ed->camera.area.height;
    paint_top(ed, page);
    for (int32_t row = status; row < page->height - 1; row++)
        widget_bar(page, row);
    if (named_rows(ed) > 0)
        flow_named_tiles(ed, page, page->width, status + 1);
    else
        paint_tile_strip(ed, page, status + 1);
    widget_keys(page, widget_bar(page, page->height - 1), keys_for(ed), INK_PANEL, -1);
}

/* What to do next, and where the cursor is. */
static void paint_hint(const editor *ed, table_row row)
{
    const hurtle_vector at = ed->doc.cursor;
    const operation *now = ed->operation;
    const uint8_t named = ed->pointed_tile     ? ed->pointed_tile
                          : now == &pen_stroke ? ed->painted
                                               : ed->tile;
    table_right(&row, 0, INK_DIM, "%d,%d", (int)at.x, (int)at.y);
    if (rect_has(ed->doc.grid.area, at.x, at.y) && row.page->width >= 62)
        table_right(&row, 0, INK_DIM, " %s", palette_name(sheet_get(&ed->doc.grid, at)));
    if (ed->pointed_tile || (ed->tool->draw && (now == &no_operation || now == &pen_stroke)))
        table_left(&row, 0, INK_TEXT, "%c %s%s", named, palette_name(named),
                   ed->pointed_tile ? "" : ":");
    else if (now->area)
        table_left(&row, 0, INK_TEXT, "%d by %d.", (int)now->area(ed).width,
                   (int)now->area(ed).height);
    if (!ed->pointed_tile)
        table_left(&row, TABLE_REST, INK_TEXT, "%s", now->hint ? now->hint : ed->tool->hint);
}

/* A line over the foot of the view, or over its top if the cursor is low. */
static rect paint_note(const editor *ed, canvas *page, rect view, const char *text, style how)
{
    rect room = {1, view.top, view.width - 2, 0};
    room.height = min32(widget_paragraph(page, room, span_of(text), how), MOST_NOTE_ROWS);
    const int32_t foot = view.top + view.height - room.height;
    if (editor_view_cell_under(ed, 0, foot).y > ed->doc.cursor.y)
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
    else if (ed->has_mistake || findings_cell(ed, first, &(hurtle_vector){0}))
        buffer_put(&text, " n shows where.");
    const rect spot =
        paint_note(ed, page, view, text.data, ON_PANEL(ed->has_mistake ? INK_BAD : INK_COIN));
    canvas_add_button(page, spot, PRESS_KEY, 'n');
    buffer_free(&text);
}

void toolbars_paint_status(const editor *ed, canvas *page)
{
    const rect view = ed->camera.area;
    const rect bar = widget_bar(page, view.top + view.height);
    const style news = BOLD_ON(ed->message_is_bad ? INK_BAD : INK_GOOD, INK_PANEL);
    const bool has_news = ed->message.length > 0;
    const bool fits = glyphs_width(buffer_span(&ed->message)) <= bar.width;
    if (!fits)
        paint_note(ed, page, view, ed->message.data, news);
    else if (ed->findings.count > 0 && ed->operation == &no_operation &&
             !(has_news && ed->message_is_bad))
        paint_finding(ed, page, view);
    if (has_news && fits)
        widget_left(page, bar, ed->message.data, news);
    else
        paint_hint(ed, table_row_begin(page, rect_row(view, view.height), INK_PANEL, false));
}
