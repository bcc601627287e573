#include "draw/table.h"

#include "text/clock_text.h"
#include "text/glyphs.h"

#include <stdarg.h>
#include <stdio.h>

static style style_of(const table_row *row, ink fore)
{
    return row->chosen ? HIGHLIGHT
                       : (style){(uint8_t)fore, (uint8_t)row->back, row->bold ? BOLD : 0};
}

table_row table_row_begin(canvas *page, rect line, ink back, bool chosen)
{
    const table_row row = {page, {line.left + 1, line.top, line.width - 2, 1}, back, chosen};
    canvas_fill(page, rect_row(line, 0), ' ', style_of(&row, INK_TEXT));
    return row;
}

table_row table_list_row(canvas *page, const list_view *view, int32_t index, ink back)
{
    return table_row_begin(page, list_line(view, index), back, index == view->chosen);
}

static void take_column(table_row *row, bool left, int32_t width, ink fore, const char *format,
                        va_list values) VPRINTF_LIKE(5);
static void take_column(table_row *row, bool left, int32_t width, ink fore, const char *format,
                        va_list values)
{
    char text[4 * CANVAS_MAX_COLUMNS];
    vsnprintf(text, sizeof text, format, values);
    rect column = row->rest;
    column.width = clamp32(width ? width : glyphs_width(span_of(text)) + 1, 0, row->rest.width);
    row->rest.width -= column.width;
    if (left)
        row->rest.left += column.width;
    else
        column.left += row->rest.width;
    (left ? widget_left : widget_right)(row->page, column, text, style_of(row, fore));
}

void table_left(table_row *row, int32_t width, ink fore, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    take_column(row, true, width, fore, format, values);
    va_end(values);
}

void table_right(table_row *row, int32_t width, ink fore, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    take_column(row, false, width, fore, format, values);
    va_end(values);
}

void table_paint_result(table_row *row, table_result result)
{
    const int32_t behind = result.ticks - result.best;
    if (result.place > 0)
        table_left(row, 0, INK_DIM, "%*d", TABLE_PLACE_WIDTH - 1, (int)result.place);
    else
        table_left(row, TABLE_PLACE_WIDTH, INK_DIM, " ");
    if (result.best > 0)
        table_right(row, TABLE_TIME_WIDTH + 1, INK_DIM, "%s",
                    behind > 0 ? clock_text_signed(behind).text : "");
    if (result.ticks > 0)
        table_right(row, 0, INK_TEXT, "%s", clock_text_of(result.ticks).text);
    table_left(row, 0, result.name_ink, "%s", result.name);
}
