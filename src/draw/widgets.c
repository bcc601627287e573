#include "draw/widgets.h"

#include "input/bindings.h"
#include "text/glyphs.h"

enum { HINT_GAP = 2 };

static int32_t aligned(rect area, int32_t width, int32_t align)
{
    return area.left + (area.width - width) * (align + 1) / 2;
}

static int32_t put_aligned(canvas *page, rect area, const char *text, style how, int32_t align)
{
    const span fitted = glyphs_fit(span_of(text), area.width);
    const int32_t left = aligned(area, glyphs_width(fitted), align);
    const int32_t end = canvas_span(page, left, area.top, fitted, how);
    return align < 0 ? end : left;
}

int32_t widget_left(canvas *page, rect area, const char *text, style how)
{
    return put_aligned(page, area, text, how, -1);
}

void widget_centred(canvas *page, rect area, const char *text, style how)
{
    put_aligned(page, area, text, how, 0);
}

int32_t widget_right(canvas *page, rect area, const char *text, style how)
{
    return put_aligned(page, area, text, how, 1);
}

int32_t widget_paragraph(canvas *page, rect area, span text, style how)
{
    int32_t rows = 0;
    for (; text.length > 0; rows++) {
        const span line = glyphs_take_line(&text, area.width);
        if (rows < area.height)
            canvas_span(page, area.left, area.top + rows, line, how);
    }
    return rows;
}

rect widget_panel_room(rect window, int32_t width, int32_t height)
{
    width = min32(width, window.width - 2 * PANEL_MARGIN);
    height = min32(height, window.height - 2);
    return (rect){(window.width - width) / 2, (window.height - height) / 2, width, height};
}

void widget_frame(canvas *page, rect room, const char *title)
{
    static const uint32_t strokes[2][6] = {{'-', '|', '+', '+', '+', '+'},
                                           {0x2500, 0x2502, 0x256d, 0x256e, 0x2570, 0x256f}};
    const uint32_t *stroke = strokes[page->look.unicode];
    const style edge = ON_PANEL(INK_DIM);
    const int32_t width = room.width + 2 * PANEL_MARGIN;
    const int32_t height = room.height + 2;
    const rect box = {room.left - PANEL_MARGIN, room.top - 1, width, height};
    canvas_fill(page, box, stroke[0], edge);
    canvas_fill(page, (rect){box.left, box.top + 1, width, height - 2}, stroke[1], edge);
    canvas_fill(page, (rect){box.left + 1, box.top + 1, width - 2, height - 2}, ' ', edge);
    for (int32_t corner = 0; corner < 4; corner++)
        canvas_glyph(page, box.left + (corner & 1) * (width - 1),
                     box.top + (corner >> 1) * (height - 1), stroke[2 + corner], edge);
    buffer spaced = {0};
    buffer_printf(&spaced, " %s ", title);
    widget_centred(page, (rect){box.left + 1, box.top, width - 2, 1}, spaced.data,
                   BOLD_ON(INK_ACCENT, INK_PANEL));
    buffer_free(&spaced);
}

rect widget_panel(canvas *page, int32_t width, int32_t height, const char *title)
{
    const rect room = widget_panel_room(canvas_window(page), width, height);
    widget_frame(page, room, title);
    return room;
}

void widget_meter(canvas *page, rect line, int32_t done, int32_t whole, ink colour)
{
    canvas_fill(page, line, page->look.unicode ? U'─' : '.', ON_FLOOR(INK_DIM));
    line.width = (int32_t)((int64_t)line.width * done / max32(whole, 1));
    canvas_fill(page, line, page->look.unicode ? U'━' : '=', ON_FLOOR((uint8_t)colour));
}

rect widget_bar(canvas *page, int32_t row)
{
    canvas_fill(page, (rect){0, row, page->width, 1}, ' ', ON_PANEL(INK_TEXT));
    return (rect){1, row, page->width - 2, 1};
}

/* Leaves the hints that fit, and returns the column where they begin. */
static int32_t fit_hints(rect area, span *hints, int32_t align)
{
    int32_t width = -HINT_GAP;
    span rest = *hints;
    hints->length = 0;
    for (span hint; rest.length > 0;) {
        span_split(rest, '|', &hint, &rest);
        if (width + HINT_GAP + glyphs_width(hint) > area.width)
            break;
        width += HINT_GAP + glyphs_width(hint);
        hints->length = (size_t)(hint.at - hints->at) + hint.length;
    }
    return aligned(area, width, align);
}

void widget_keys(canvas *page, rect area, const char *hints, ink back, int32_t align)
{
    span rest = span_of(hints);
    for (int32_t column = fit_hints(area, &rest, align); rest.length > 0; column += HINT_GAP) {
        span hint;
        span key;
        span_split(rest, '|', &hint, &rest);
        span_take_word(&hint, &key);
        column = canvas_span(page, column, area.top, key, BOLD_ON(INK_TEXT, (uint8_t)back));
        column = canvas_span(page, column, area.top, hint, (style){INK_DIM, (uint8_t)back});
    }
}

int32_t widget_key_clicked(rect area, const char *hints, int32_t align, const key_event *event)
{
    span rest = span_of(hints);
    rect button = {fit_hints(area, &rest, align), area.top, 0, 1};
    for (int32_t index = 0; rest.length > 0 && key_is_click(event); index++) {
        span hint;
        span_split(rest, '|', &hint, &rest);
        button.width = glyphs_width(hint);
        if (rect_has(button, event->column, event->row))
            return index;
        button.left += button.width + HINT_GAP;
    }
    return -1;
}

menu_key menu_key_of(const key_event *event)
{
    if (event->kind == INPUT_MOUSE && event->button >= MOUSE_WHEEL_UP)
        return event->button == MOUSE_WHEEL_UP ? MENU_UP : MENU_DOWN;
    if (!key_is_typed(event))
        return MENU_NONE;
    if (key_command(event) == 'q' && event->phase != PHASE_REPEAT)
        return MENU_BACK; /* even on AZERTY, where its place would steer */
    const control what = bindings_find(&usual_bindings, event);
    if (what <= CONTROL_RIGHT)
        return (menu_key)(MENU_UP + (int32_t)what);
    if (event->phase == PHASE_REPEAT)
        return MENU_NONE;
    if (event->code == CODE_ENTER || what == CONTROL_ACTION)
        return MENU_CHOOSE;
    return what == CONTROL_BACK || event->code == CODE_ESCAPE ? MENU_BACK : MENU_NONE;
}

int32_t menu_move(int32_t chosen, int32_t count, menu_key key)
{
    return count > 0 ? (chosen + count + (key == MENU_DOWN) - (key == MENU_UP)) % count : 0;
}

int32_t menu_first_shown(int32_t chosen, int32_t count, int32_t rows)
{
    return clamp32(chosen - rows / 2, 0, max32(count - rows, 0));
}
