#include "draw/canvas.h"

#include "text/glyphs.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void resize(canvas *page, int32_t width, int32_t height)
{
    if (page->cells && width == page->width && height == page->height)
        return;
    free(page->cells);
    page->cells = memory_zeroed((size_t)width * (size_t)height, sizeof(cell));
    page->width = width;
    page->height = height;
}

void canvas_reset(canvas *page, int32_t width, int32_t height)
{
    resize(page, clamp32(width, 1, CANVAS_MAX_COLUMNS), clamp32(height, 1, CANVAS_MAX_ROWS));
    const cell blank = cell_of_glyph(' ', (style){INK_TEXT, INK_FLOOR});
    for (int32_t i = 0, count = page->width * page->height; i < count; i++)
        page->cells[i] = blank;
    page->viewport = (viewport){0};
    page->button_count = 0;
}

void canvas_copy(canvas *to, const canvas *from)
{
    resize(to, from->width, from->height);
    cell *cells = to->cells;
    *to = *from;
    to->cells =
        memcpy(cells, from->cells, (size_t)from->width * (size_t)from->height * sizeof(cell));
}

void canvas_free(canvas *page)
{
    free(page->cells);
    *page = (canvas){0};
}

cell *canvas_at(const canvas *page, int32_t column, int32_t row)
{
    const bool inside = column >= 0 && column < page->width && row >= 0 && row < page->height;
    return inside ? canvas_row(page, row) + column : NULL;
}

cell cell_of_glyph(uint32_t glyph, style how)
{
    if (glyph == ' ' && !(how.emphasis & REVERSE))
        how = (style){INK_TEXT, how.back, 0, how.palette};
    return (cell){glyph, {0, 0}, how};
}

/* Drawing over half of a wide character blanks its other half. */
static void put(canvas *page, int32_t column, int32_t row, cell value)
{
    cell *target = canvas_at(page, column, row);
    if (!target)
        return;
    if (target->glyph == 0 && column > 0 && value.glyph != 0)
        target[-1] = cell_of_glyph(' ', target[-1].style);
    if (column + 1 < page->width && target[1].glyph == 0)
        target[1] = cell_of_glyph(' ', target[1].style);
    *target = value;
}

static void combine(canvas *page, int32_t column, int32_t row, uint32_t mark)
{
    cell *base = canvas_at(page, column - 1, row);
    if (!base || !page->look.unicode || mark > UINT16_MAX)
        return;
    base -= base->glyph == 0;
    base->marks[base->marks[0] != 0] = (uint16_t)mark;
}

int32_t canvas_glyph(canvas *page, int32_t column, int32_t row, uint32_t glyph, style how)
{
    const int32_t width = glyph_width(glyph);
    if (width == 0) {
        combine(page, column, row, glyph);
        return column;
    }
    const bool cut = width == 2 && (column < 0 || column + 1 >= page->width);
    const bool showable =
        glyph <= '~' || page->look.unicode || (width == 2 && page->look.wide_text);
    if (width < 0 || cut || !showable) {
        for (int32_t i = 0; i < abs32(width); i++)
            put(page, column + i, row, cell_of_glyph(cut ? ' ' : '?', how));
        return column + abs32(width);
    }
    put(page, column, row, cell_of_glyph(glyph, how));
    if (width == 2)
        put(page, column + 1, row, cell_of_glyph(0, how));
    return column + width;
}

int32_t canvas_span(canvas *page, int32_t column, int32_t row, span text, style how)
{
    while (text.length > 0)
        column = canvas_glyph(page, column, row, glyph_take(&text), how);
    return column;
}

int32_t canvas_text(canvas *page, int32_t column, int32_t row, const char *text, style how)
{
    return canvas_span(page, column, row, span_of(text), how);
}

int32_t canvas_printf(canvas *page, int32_t column, int32_t row, style how, const char *format, ...)
{
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    return canvas_text(page, column, row, text, how);
}

void canvas_fill(canvas *page, rect area, uint32_t glyph, style how)
{
    const cell value = cell_of_glyph(glyph > '~' && !page->look.unicode ? '?' : glyph, how);
    area = rect_overlap(area, canvas_window(page));
    for (int32_t row = area.top; row < area.top + area.height; row++)
        for (int32_t column = area.left; column < area.left + area.width; column++)
            put(page, column, row, value);
}

void canvas_set_palette(canvas *page, rect area, uint8_t palette_number)
{
    area = rect_overlap(area, canvas_window(page));
    for (int32_t row = area.top; row < area.top + area.height; row++)
        for (int32_t column = area.left; column < area.left + area.width; column++)
            canvas_row(page, row)[column].style.palette = palette_number;
}

void canvas_add_button(canvas *page, rect area, int32_t kind, int32_t value)
{
    if (page->button_count < CANVAS_MAX_BUTTONS)
        page->buttons[page->button_count++] = (canvas_button){area, kind, value};
}

const canvas_button *canvas_button_at(const canvas *page, int32_t column, int32_t row)
{
    for (int32_t i = page ? page->button_count : 0; i-- > 0;)
        if (rect_has(page->buttons[i].area, column, row))
            return &page->buttons[i];
    return NULL;
}

const char *canvas_either(const canvas *page, const char *unicode, const char *ascii)
{
    return page->look.unicode ? unicode : ascii;
}

void cell_add_text(buffer *out, const cell *from)
{
    if (from->glyph)
        glyph_add(out, from->glyph);
    for (int32_t i = 0; i < COUNT_OF(from->marks) && from->marks[i]; i++)
        glyph_add(out, from->marks[i]);
}
