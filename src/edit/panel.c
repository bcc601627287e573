#include "edit/panel.h"

#include "edit/palette.h"

#include <stdio.h>

enum { WIDEST = 72, NARROW = 62, HELP_ROWS = 2, LABEL_WIDTH = 14, STEPS_WIDTH = 6 };

static const char keys[] = "enter choose|q close";

void panel_add(panel *list, panel_item item)
{
    LIST_ADD(&list->items, item);
}

void panel_add_value(panel *list, panel_item item, span value)
{
    snprintf(item.value, sizeof item.value, "%.*s", (int)value.length, value.at);
    panel_add(list, item);
}

/* The items go down each column in turn. The view is that of the first column. */
typedef struct panel_layout {
    rect room;
    list_view view;
} panel_layout;

static panel_layout layout_of(const panel *list, rect window)
{
    const int32_t width =
        min32(list->item_width ? WIDEST : NARROW, window.width - 2 * PANEL_MARGIN);
    const int32_t columns = list->item_width ? max32(width / list->item_width, 1) : 1;
    const int32_t rows = ((int32_t)list->items.count + columns - 1) / columns;
    /* In a low window the items come first, then the text, and then the help. */
    const int32_t spare = window.height - 2 - min32(rows, 3);
    const int32_t text_rows =
        widget_paragraph(NULL, (rect){0, 0, width, 0}, buffer_span(&list->text), HIGHLIGHT);
    const int32_t above = min32(text_rows + (text_rows > 0), spare);
    const int32_t below = list->items.items[0].help ? min32(HELP_ROWS + 1, spare - above) : 0;
    const rect room = widget_panel_room(window, width, above + rows + below);
    const rect first = {room.left - 1, room.top + above, (width + 2) / columns,
                        room.height - above - below};
    return (panel_layout){room, list_layout(first, rows, list->followed % rows)};
}

/* It has no height if the item is out of view. */
static rect line_of(const list_view *view, int32_t index)
{
    rect line = rect_overlap(list_line(view, index % view->count), view->area);
    line.left += index / view->count * line.width;
    return line;
}

static void paint_item(const panel_item *item, map_palette colours, table_row row)
{
    row.bold = true;
    if (item->key)
        table_left(&row, 2, INK_ACCENT, "%c", (char)item->key);
    row.bold = false;
    if (item->shows_tile) {
        table_left(&row, 3, INK_TEXT, " ");
        palette_paint_tile(row.page, row.rest.left - 3, row.rest.top, (uint8_t)item->key, colours);
    }
    if (row.chosen && item->step)
        table_right(&row, STEPS_WIDTH - 1, INK_TEXT, "%s", canvas_either(row.page, "←  →", "<  >"));
    if (item->label)
        table_left(&row, 0, INK_TEXT, "%-*s", LABEL_WIDTH - 1, item->label);
    table_left(&row, TABLE_REST, item->faint ? INK_DIM : INK_TEXT, "%s", item->value);
}

void panel_paint(const panel *list, map_palette colours, canvas *page)
{
    panel_layout at = layout_of(list, canvas_window(page));
    const rect room = at.room;
    const panel_item *chosen = &list->items.items[list->chosen];
    const int32_t help_top = at.view.area.top + at.view.area.height + 1;
    widget_frame(page, room, list->title);
    widget_paragraph(page, (rect){room.left, room.top, room.width, at.view.area.top - room.top},
                     buffer_span(&list->text), ON_PANEL(INK_TEXT));
    for (int32_t i = 0; i < (int32_t)list->items.count; i++)
        if (line_of(&at.view, i).height > 0)
            paint_item(&list->items.items[i], colours,
                       table_row_begin(page, line_of(&at.view, i), INK_PANEL, i == list->chosen));
    at.view.area.width = room.width + 2; /* of all the columns */
    list_paint_more(page, &at.view, INK_PANEL);
    widget_paragraph(page,
                     (rect){room.left, help_top, room.width, room.top + room.height - help_top},
                     span_of(chosen->help ? chosen->help : ""), ON_PANEL(INK_DIM));
    widget_keys(page, rect_row(room, room.height), keys, INK_PANEL, 1);
    if (chosen->step)
        widget_keys(page, (rect){room.left, room.top + room.height, room.width - 23, 1},
                    "left/right change", INK_PANEL, 1);
}

/* Pointing at an item makes it the chosen one, and a click stands for a key. */
static menu_key hear_pointer(panel *list, const panel_layout *at, const key_event *event)
{
    const rect room = at->room;
    for (int32_t i = 0; i < (int32_t)list->items.count && event->phase != PHASE_RELEASE; i++) {
        const rect line = line_of(&at->view, i);
        const int32_t from_end = line.left + line.width - event->column;
        if (!rect_has(line, event->column, event->row))
            continue;
        list->chosen = i;
        if (key_is_click(event) && list->items.items[i].step && from_end <= STEPS_WIDTH)
            return from_end > STEPS_WIDTH / 2 ? MENU_LEFT : MENU_RIGHT;
        return key_is_click(event) ? MENU_CHOOSE : MENU_NONE;
    }
    if (widget_key_clicked(rect_row(room, room.height), keys, 1, event) == 0)
        return MENU_CHOOSE;
    /* All but the last row of the frame, which says "close". */
    const rect inside = {room.left - PANEL_MARGIN, room.top - 1, room.width + 2 * PANEL_MARGIN,
                         room.height + 1};
    return key_is_click(event) && !rect_has(inside, event->column, event->row) ? MENU_BACK
                                                                               : MENU_NONE;
}

/* An item's own key comes before those of every list. */
static menu_key hear_key(panel *list, const key_event *event)
{
    const int32_t key = (int32_t)key_command(event);
    for (int32_t i = 0; i < (int32_t)list->items.count && key && key != 'q'; i++) {
        if (list->items.items[i].key == key) {
            list->chosen = i;
            return MENU_CHOOSE;
        }
    }
    return list_hear(&list->chosen, (int32_t)list->items.count, event);
}

void panel_hear(panel *list, editor *ed, rect window, const key_event *event)
{
    const panel_layout at = layout_of(list, window);
    const bool points = event->kind == INPUT_MOUSE && event->button < MOUSE_WHEEL_UP;
    const menu_key key = points ? hear_pointer(list, &at, event) : hear_key(list, event);
    const panel_item item = list->items.items[list->chosen];
    const int32_t sideways = (key == MENU_RIGHT) - (key == MENU_LEFT);
    const int32_t rows = at.view.count;
    if (sideways && item.step)
        item.step(ed, item.argument, sideways);
    else if (sideways && list->item_width && rows < (int32_t)list->items.count)
        list->chosen = clamp32(list->chosen + sideways * rows, list->chosen % rows,
                               (int32_t)list->items.count - 1);
    list->followed = points ? list->followed : list->chosen;
    if (key == MENU_BACK || (key == MENU_CHOOSE && !item.stays))
        list->build = NULL;
    if (key == MENU_CHOOSE && item.choose)
        item.choose(ed, item.argument);
}
