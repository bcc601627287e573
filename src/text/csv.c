#include "text/csv.h"

#include "text/lines.h"

#include <stdlib.h>
#include <string.h>

/* The one that a line has most of, outside quotes. Decimal commas never outnumber the cells. */
static char find_separator(span text)
{
    static const char separators[] = ",;\t";
    size_t counts[3] = {0};
    size_t most = 0;
    char best = ',';
    bool is_quoted = false;
    for (size_t i = 0; i < text.length; i++) {
        const char *found = strchr(separators, text.at[i]);
        is_quoted ^= text.at[i] == '"';
        if (is_quoted)
            continue;
        if (text.at[i] == '\n' || text.at[i] == '\r')
            memset(counts, 0, sizeof counts);
        if (found && *found && ++counts[found - separators] > most) {
            most++;
            best = *found;
        }
    }
    return best;
}

/* False if its quotes never close. */
static bool take_cell(span *rest, char separator, span *cell, int32_t *line)
{
    size_t length = 0;
    while (length < rest->length && rest->at[length] == ' ')
        length++;
    const bool has_quotes = length < rest->length && rest->at[length] == '"';
    bool is_quoted = false;
    for (; length < rest->length; length++) {
        const char c = rest->at[length];
        is_quoted ^= has_quotes && c == '"';
        if (!is_quoted && (c == separator || c == '\n' || c == '\r'))
            break;
        *line += c == '\n';
    }
    *cell = (span){rest->at, length};
    *rest = span_after(*rest, length);
    return !is_quoted;
}

bool csv_read(csv_table *table, span text, problem *fault)
{
    lines reader;
    if (!lines_open(&reader, text, fault))
        return false;
    span rest = reader.rest;
    table->separator = find_separator(rest);
    for (int32_t line = 1; rest.length > 0; line++) {
        csv_row row = {table->cells.count, .line = line};
        for (bool has_more = true; has_more; row.count++) {
            span cell;
            if (!take_cell(&rest, table->separator, &cell, &line))
                return FAIL(fault, ((place){row.line, 1}), "a quote in this row is never closed");
            LIST_ADD(&table->cells, cell);
            has_more = rest.length > 0 && rest.at[0] == table->separator;
            rest = span_after(rest, has_more);
        }
        row.ending = (span){rest.at, span_starts(rest, "\r\n") ? 2 : rest.length > 0};
        rest = span_after(rest, row.ending.length);
        LIST_ADD(&table->rows, row);
    }
    return true;
}

span csv_value(const csv_table *table, size_t row, size_t column)
{
    const csv_row *own = &table->rows.items[row];
    const span cell =
        column < own->count ? span_trim(table->cells.items[own->first + column]) : span_of("");
    const bool is_quoted = cell.length >= 2 && cell.at[0] == '"' && cell.at[cell.length - 1] == '"';
    return is_quoted ? span_trim((span){cell.at + 1, cell.length - 2}) : cell;
}

/* It needs quotes now if it has none, and holds the new separator. */
static void add_cell(buffer *out, span cell, char separator)
{
    const bool needs_quotes =
        memchr(cell.at, separator, cell.length) && !span_starts(span_trim(cell), "\"");
    buffer_put(out, needs_quotes ? "\"" : "");
    for (size_t i = 0; i < cell.length; i++) {
        buffer_put(out, needs_quotes && cell.at[i] == '"' ? "\"" : "");
        buffer_put_char(out, cell.at[i]);
    }
    buffer_put(out, needs_quotes ? "\"" : "");
}

void csv_add_row(buffer *out, const csv_table *table, size_t row, char separator, size_t column,
                 const char *value)
{
    const csv_row *own = &table->rows.items[row];
    for (size_t i = 0; i < own->count || (value && i <= column); i++) {
        if (i > 0)
            buffer_put_char(out, separator);
        if (value && i == column)
            buffer_put(out, value);
        else if (i < own->count)
            add_cell(out, table->cells.items[own->first + i], separator);
    }
    buffer_add(out, own->ending);
}

void csv_free(csv_table *table)
{
    free(table->cells.items);
    free(table->rows.items);
}
