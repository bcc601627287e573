#include "edit/panel.h"

#include "draw/widgets.h"
#include "edit/palette.h"
#include "text/glyphs.h"

#include <stdlib.h>

enum { WIDEST = 72, NARROW = 62, FRAME = 6, HELP_ROWS = 2, LABEL_WIDTH = 14 };

panel_item *panel_add(panel *list, panel_item item)
{
    LIST_ADD(&list->items, item);
    return &list->items.items[list->items.count - 1];
}

void panel_set_value(panel_item *item, span value)
{
    size_t length = 0;
    for (span rest = value; rest.length > 0;) {
        glyph_take(&rest);
        if (value.length - rest.length >= sizeof item->value)
            break;
        length = value.length - rest.length;
    }
    memcpy(item->value, value.at, length);
    item->value[length] = '\0';
}

void panel_free(panel *list)
{
    buffer_free(&list->text);
    free(list->items.items);
    *list = (panel){0};
}

/* The arrows for Left and Right, each half of it. */
static rect step_buttons(const panel_item *item)
{
    return (rect){item->area.left + item->area.width - 6, item->area.top, 6, 1};
}

static void paint_item(const panel_item *item, bool chosen, map_palette colours, canvas *page)
{
    const rect area = item->area;
    const int32_t right = area.left + area.width;
    canvas_fill(page, area, ' ', chosen ? HIGHLIGHT : ON_PANEL(INK_TEXT));
    int32_t column = area.left + 1;
    if (item->key)
        column = 1 + canvas_glyph(page, column, area.top, item->key,
                                  chosen ? HIGHLIGHT : BOLD_ON(INK_ACCENT, INK_PANEL));
    if (item->shows_tile)
        column = 1 + palette_paint_tile(page, column, area.top, (uint8_t)item->key, colours);
    if (item->label) {
        widget_left(page, (rect){column, area.top, right - column, 1}, item->label,
                    chosen ? HIGHLIGHT : ON_PANEL(INK_TEXT));
        column += max32(LABEL_WIDTH, glyphs_width(span_of(item->label)) + 1);
    }
    if (chosen && item->step) {
        const rect steps = step_buttons(item);
        canvas_text(page, steps.left, area.top, canvas_either(page, " ←  → ", " <  > "), HIGHLIGHT);
    }
    widget_left(page, (rect){column, area.top, max32(right - column, 0), 1}, item->value,
                chosen ? HIGHLIGHT : ON_PANEL(item->faint ? INK_DIM : INK_TEXT));
}

static void place_items(panel *list, rect area)
{
    list->item_area = area;
    const int32_t width = area.width / list->columns;
    const int32_t chosen_row = list->chosen % list->rows;
    list->first_row = clamp32(list->first_row, chosen_row - area.height + 1, chosen_row);
    list->first_row = clamp32(list->first_row, 0, list->rows - area.height);
    for (int32_t i = 0; i < (int32_t)list->items.count; i++) {
        panel_item *item = &list->items.items[i];
        const int32_t row = i % list->rows - list->first_row;
        const bool shown = row >= 0 && row < area.height;
        item->area = (rect){area.left + i / list->rows * width, area.top + row, width, shown};
    }
}

static void paint_items(const panel *list, canvas *page)
{
    const rect area = list->item_area;
    for (int32_t i = 0; i < (int32_t)list->items.count; i++)
        if (list->items.items[i].area.height > 0)
            paint_item(&list->items.items[i], i == list->chosen, list->colours, page);
    const int32_t edge = area.left + area.width;
    if (list->first_row > 0)
        canvas_text(page, edge, area.top, canvas_either(page, "↑", "^"), ON_PANEL(INK_ACCENT));
    if (list->first_row + area.height < list->rows)
        canvas_text(page, edge, area.top + area.height - 1, canvas_either(page, "↓", "v"),
                    ON_PANEL(INK_ACCENT));
}

void panel_layout(panel *list, rect window)
{
    const int32_t count = (int32_t)list->items.count;
    const int32_t width = min32(list->item_width ? WIDEST : NARROW, window.width - FRAME);
    list->columns = list->item_width ? max32(width / list->item_width, 1) : 1;
    list->rows = (count + list->columns - 1) / list->columns;
    list->chosen = clamp32(list->chosen, 0, count - 1);

    /* In a low window the items come first, then the text, and then the help. */
    const span text = buffer_span(&list->text);
    const char *help = list->items.items[list->chosen].help;
    const int32_t spare = window.height - 2 - min32(list->rows, 3);
    const int32_t text_rows = widget_paragraph(NULL, (rect){0, 0, width, 0}, text, HIGHLIGHT);
    const int32_t above = min32(text_rows + (text_rows > 0), spare);
    const int32_t below = help ? min32(HELP_ROWS + 1, spare - above) : 0;
    const rect room = widget_panel_room(window, width, above + list->rows + below);
    list->frame = (rect){room.left - 3, room.top - 1, room.width + FRAME, room.height + 2};
    list->confirm = (rect){room.left + room.width - 21, room.top + room.height, 12, 1};
    place_items(list,
                (rect){room.left - 1, room.top + above, width + 2, room.height - above - below});
}

void panel_paint(const panel *list, canvas *page)
{
    const rect room =
        widget_panel(page, list->frame.width - FRAME, list->frame.height - 2, list->title);
    const rect items = list->item_area;
    const int32_t help_top = items.top + items.height + 1;
    const char *help = list->items.items[list->chosen].help;
    widget_paragraph(page, (rect){room.left, room.top, room.width, items.top - room.top},
                     buffer_span(&list->text), ON_PANEL(INK_TEXT));
    paint_items(list, page);
    if (help)
        widget_paragraph(page,
                         (rect){room.left, help_top, room.width, room.top + room.height - help_top},
                         span_of(help), ON_PANEL(INK_DIM));
    widget_keys(page, rect_row(room, room.height), "Enter choose|q close", INK_PANEL, 1);
    if (list->items.items[list->chosen].step)
        widget_keys(page, (rect){room.left, list->confirm.top, room.width - 23, 1},
                    "Left/Right change", INK_PANEL, 1);
}

static void choose(panel *list, editor *ed, int32_t index)
{
    const panel_item *item = &list->items.items[index];
    list->chosen = index;
    item->choose(ed, item->argument);
}

static bool hear_mouse(panel *list, editor *ed, const key_event *event)
{
    const int32_t count = (int32_t)list->items.count;
    if (event->button == MOUSE_WHEEL_UP || event->button == MOUSE_WHEEL_DOWN) {
        list->chosen += event->button == MOUSE_WHEEL_UP ? -1 : 1;
        list->chosen = clamp32(list->chosen, 0, count - 1);
        return true;
    }
    for (int32_t i = 0; i < count && event->phase != PHASE_RELEASE; i++) {
        if (rect_has(list->items.items[i].area, event->column, event->row)) {
            list->chosen = i;
            const panel_item *item = &list->items.items[i];
            const rect steps = step_buttons(item);
            if (key_is_click(event) && item->step && rect_has(steps, event->column, event->row))
                item->step(ed, item->argument,
                           event->column < steps.left + steps.width / 2 ? -1 : 1);
            else if (key_is_click(event))
                choose(list, ed, i);
            return true;
        }
    }
    if (key_is_click(event) && rect_has(list->confirm, event->column, event->row)) {
        choose(list, ed, list->chosen);
        return true;
    }
    rect inside = list->frame;
    inside.height--; /* its last row says "close" */
    return !key_is_click(event) || rect_has(inside, event->column, event->row);
}

bool panel_hear(panel *list, editor *ed, const key_event *event)
{
    if (event->kind == INPUT_MOUSE)
        return hear_mouse(list, ed, event);
    const int32_t count = (int32_t)list->items.count;
    const panel_item *item = &list->items.items[list->chosen];
    const uint32_t key = key_command(event);
    const int32_t sideways = (key == CODE_RIGHT) - (key == CODE_LEFT);
    for (int32_t i = 0; i < count && key && key != 'q'; i++) {
        if (list->items.items[i].key == key) {
            choose(list, ed, i);
            return true;
        }
    }
    if (key == CODE_ENTER || key == ' ')
        choose(list, ed, list->chosen);
    else if (key == CODE_UP || key == CODE_DOWN || key == CODE_TAB)
        list->chosen = menu_move(list->chosen, count, key == CODE_UP ? MENU_UP : MENU_DOWN);
    else if (key == CODE_HOME || key == CODE_END || key == CODE_PAGE_UP || key == CODE_PAGE_DOWN)
        list->chosen = key == CODE_HOME || key == CODE_PAGE_UP ? 0 : count - 1;
    else if (sideways && item->step)
        item->step(ed, item->argument, sideways);
    else if (sideways && list->columns > 1)
        list->chosen =
            clamp32(list->chosen + sideways * list->rows, list->chosen % list->rows, count - 1);
    return key != 'q' && key != CODE_ESCAPE;
}
