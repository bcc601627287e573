/* Changing a document's cells, and writing the rows that hold them. */
#include "edit/document.h"

#include <stdlib.h>

enum { CELL_TARGET = 'x' };

static hurtle_vector find_cell(const document *doc, uint8_t character)
{
    const sheet *grid = &doc->grid;
    const uint8_t *found = memchr(grid->cells, character, (size_t)rect_cell_count(grid->area));
    return found ? rect_cell(grid->area, (int32_t)(found - grid->cells)) : (hurtle_vector){-1, -1};
}

hurtle_vector document_find_start(const document *doc)
{
    const hurtle_vector start = find_cell(doc, CELL_START);
    return start.x >= 0 ? start : find_cell(doc, CELL_START_ON_TARGET);
}

void document_move_start(document *doc, hurtle_vector to)
{
    sheet *grid = &doc->grid;
    for (int32_t i = 0; i < rect_cell_count(grid->area) && !map_is_arena(doc->header); i++)
        if (cell_is_start(grid->cells[i]))
            sheet_put(grid, rect_cell(grid->area, i),
                      grid->cells[i] == CELL_START ? CELL_FLOOR : CELL_TARGET);
    sheet_put(grid, to, sheet_get(grid, to) == CELL_TARGET ? CELL_START_ON_TARGET : CELL_START);
    document_commit(doc);
}

/* The grid that is to be written. Its area says where it lies on the one in the text. */
typedef struct new_grid {
    const document *doc;
    const sheet *sheet;
    bool open_right; /* the last column is all floor, which a file keeps only if it has a '.' */
} new_grid;

/* A cell that is as it was keeps its bytes, whichever way they spell it. */
static void write_cells(buffer *out, const new_grid *grid, const uint8_t *cells, span old,
                        int32_t count)
{
    const int32_t left = grid->sheet->area.left;
    for (int32_t skipped = 0; skipped < left && old.length > 0; skipped++)
        document_take_cell(&old);
    for (int32_t column = 0; column < count; column++) {
        const char *bytes = old.at;
        if (column + left >= 0 && old.length > 0 && document_take_cell(&old) == cells[column])
            buffer_add(out, (span){bytes, (size_t)(old.at - bytes)});
        else if (cells[column] == CELL_FLOOR)
            buffer_put_char(out, grid->doc->floor);
        else
            buffer_put_char(out, (char)cells[column]);
    }
}

/* `old` is NULL for a row that is new. */
static void write_row(buffer *out, const new_grid *grid, int32_t row, const lines *old)
{
    const document *doc = grid->doc;
    const rect part = grid->sheet->area;
    const span old_text = old ? old->line : span_of("");
    const uint8_t *cells = grid->sheet->cells + row * part.width;
    const int32_t old_count = map_row_width(old_text);
    const bool resized = grid->sheet != &doc->grid;
    const bool was_full = old_count == doc->width || (!old && doc->floor == '.');
    const bool holds_width = (was_full && doc->floor == '.') ||
                             (grid->open_right && (was_full || (resized && row == 0)));
    int32_t count = part.width;
    while (!holds_width && count > 0 && count > old_count - part.left &&
           cells[count - 1] == CELL_FLOOR)
        count--;

    const size_t start = out->length;
    const bool ends_in_dot = holds_width && cells[part.width - 1] == CELL_FLOOR;
    write_cells(out, grid, cells, old_text, count - ends_in_dot);
    buffer_put(out, ends_in_dot ? "." : "");
    const span written = span_trim_end(span_after(buffer_span(out), start));
    buffer_truncate(out, start + written.length);
    /* A blank line at the top or the foot would be dropped, and a ';' would begin a comment. */
    if (written.length == 0 && (!old || old_count > 0 || row == 0 || row == part.height - 1))
        buffer_put_char(out, '.');
    else if (line_is_comment(written))
        *strchr(out->data + start, ';') = '?';
}

static span without_ending(span whole)
{
    while (whole.length > 0 && strchr("\r\n", whole.at[whole.length - 1]))
        whole.length--;
    return whole;
}

/* Writes the text's rows from `first` up to `end` again, and any that the sheet has above or below
 * the text's. What lies between two rows stays. */
static bool write_rows(document *doc, const sheet *drawn, int32_t first, int32_t end,
                       problem *fault)
{
    const rect part = drawn->area;
    new_grid grid = {doc, drawn, true};
    for (int32_t row = 0; row < part.height; row++)
        grid.open_right &= drawn->cells[(row + 1) * part.width - 1] == CELL_FLOOR;
    const char *start = doc->rows.items[first].whole.at;
    const char *passed = start;
    buffer text = {0};
    for (int32_t row = 0; row < -part.top; row++) {
        write_row(&text, &grid, row, NULL);
        buffer_add(&text, doc->ending);
    }
    for (int32_t row = first; row < end; row++) {
        const lines *old = &doc->rows.items[row];
        const bool stays = rect_has(part, part.left, row);
        buffer_add(&text, (span){passed, (size_t)(old->whole.at - passed)});
        passed = old->whole.at + (stays ? without_ending(old->whole) : old->whole).length;
        const size_t before = text.length;
        if (stays)
            write_row(&text, &grid, row - part.top, old);
        /* A row that has not changed keeps the spaces at its end too. */
        if (stays && span_equal(span_after(buffer_span(&text), before), old->line))
            buffer_add(&text, span_after(without_ending(old->whole), old->line.length));
    }
    for (int32_t row = doc->height - part.top; row < part.height; row++) {
        buffer_add(&text, doc->ending);
        write_row(&text, &grid, row, NULL);
    }
    const bool done =
        document_replace(doc, (span){start, (size_t)(passed - start)}, buffer_span(&text), fault);
    buffer_free(&text);
    return done;
}

void document_commit(document *doc)
{
    if (doc->grid.changed_end > 0)
        write_rows(doc, &doc->grid, doc->grid.changed_top, doc->grid.changed_end, &(problem){0});
    doc->grid.changed_end = 0;
}

static bool is_all_wall(const document *doc, int32_t first, int32_t step, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (doc->grid.cells[first + i * step] != CELL_WALL)
            return false;
    return true;
}

/* One axis of a resize. */
typedef struct stretch {
    int32_t old_size, first, size;
    bool walled[2]; /* the old grid's low edge, and its high one */
} stretch;

typedef enum origin { ORIGIN_KEPT, ORIGIN_EXTENDED, ORIGIN_NEW } origin;

/* Which old column or row a new one comes from. An edge of wall stays the edge, and the gap that it
 * leaves continues the walls that reached it. */
static origin origin_of(const stretch *axis, int32_t at, int32_t *old)
{
    const int32_t last = axis->old_size - 1;
    const int32_t low = axis->walled[0] && last >= 2;
    const int32_t high = axis->walled[1] && last >= 2;
    const int32_t under = axis->first + at;
    if ((low && at == 0) || (high && at == axis->size - 1)) {
        *old = low && at == 0 ? 0 : last;
        return ORIGIN_KEPT;
    }
    *old = clamp32(under, low, last - high);
    return *old == under ? ORIGIN_KEPT : (under < *old ? low : high) ? ORIGIN_EXTENDED : ORIGIN_NEW;
}

static sheet resized_sheet(const document *doc, rect part)
{
    const int32_t width = doc->width;
    const int32_t height = doc->height;
    const stretch across = {
        width,
        part.left,
        part.width,
        {is_all_wall(doc, 0, width, height), is_all_wall(doc, width - 1, width, height)}};
    const stretch down = {
        height,
        part.top,
        part.height,
        {is_all_wall(doc, 0, 1, width), is_all_wall(doc, (height - 1) * width, 1, width)}};
    const sheet drawn = sheet_of(part);
    for (int32_t row = 0, old_row = 0; row < part.height; row++) {
        const origin of_row = origin_of(&down, row, &old_row);
        for (int32_t column = 0, old_column = 0; column < part.width; column++) {
            const int32_t how =
                max32((int32_t)of_row, (int32_t)origin_of(&across, column, &old_column));
            const uint8_t old = doc->grid.cells[old_row * width + old_column];
            const bool kept = how == ORIGIN_KEPT || (how == ORIGIN_EXTENDED && old == CELL_WALL);
            drawn.cells[row * part.width + column] = kept ? old : CELL_FLOOR;
        }
    }
    return drawn;
}

bool document_resize(document *doc, rect part, problem *fault)
{
    if (part.width == doc->width && part.height == doc->height && !part.left && !part.top)
        return true;
    const sheet drawn = resized_sheet(doc, part);
    const bool done = write_rows(doc, &drawn, 0, doc->height, fault);
    free(drawn.cells);
    return done;
}
