#include "program/grid_word.h"

#include "program/protocol.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "grid:"
enum { SHORTEST_RUN = 9 }; /* fewer cells than this are easier to read written out */

bool grid_word_is(const char *word)
{
    return span_starts(span_of(word), PREFIX);
}

void grid_word_add(buffer *out, const hurtle_grid *grid)
{
    const int32_t width = hurtle_grid_width(grid);
    for (int32_t row = 0; row < hurtle_grid_height(grid); row++) {
        buffer_put(out, row == 0 ? PREFIX : "/");
        for (int32_t column = 0, run = 0; column < width; column += run) {
            const hurtle_kind kind = hurtle_grid_get(grid, column, row);
            for (run = 1; column + run < width && hurtle_grid_get(grid, column + run, row) == kind;)
                run++;
            if (run >= SHORTEST_RUN)
                buffer_put_number(out, (uint32_t)run);
            else
                run = 1;
            buffer_put_char(out, protocol_cell(kind, HURTLE_SOLID));
        }
    }
}

void grid_write_as_map(buffer *out, const hurtle_grid *grid, const char *title, int32_t column,
                       int32_t row)
{
    const int32_t width = hurtle_grid_width(grid);
    const int32_t count = width * hurtle_grid_height(grid);
    map level = {0};
    map_size(&level, width, hurtle_grid_height(grid));
    for (int32_t cell = 0; cell < count; cell++)
        level.tiles[cell] = hurtle_grid_get(grid, cell % width, cell / width);
    int32_t start = row * width + column;
    for (int32_t left = count; left > 0 && level.tiles[start] != TILE_FLOOR; left--)
        start = (start + 1) % count;
    level.start_column = start % width;
    level.start_row = start / width;
    snprintf(level.title, sizeof level.title, "%s", title);
    map_write(out, &level);
    free(level.tiles);
}

/* Counts the cells of a row, and stores them too unless the grid is NULL. */
static bool read_row(span text, int32_t row, hurtle_grid *grid, int32_t *width, problem *fault)
{
    for (*width = 0; text.length > 0;) {
        const size_t digits = strspn(text.at, "0123456789");
        int64_t run = 1;
        hurtle_kind kind;
        if (digits == text.length || !protocol_read_cell(text.at[digits], &kind) ||
            (digits > 0 && !span_integer((span){text.at, digits}, 1, MAP_MAX_SIDE, &run)))
            return FAIL(fault, NOWHERE, "row %d has '%.*s' where '#', '.' or '=' should be",
                        (int)row + 1, SPAN_SHOWN(text));
        if (*width + run > MAP_MAX_SIDE)
            return FAIL(fault, NOWHERE, "row %d has more than %d cells", (int)row + 1,
                        MAP_MAX_SIDE);
        for (int32_t i = 0; grid && i < run; i++)
            hurtle_grid_set(grid, *width + i, row, kind);
        *width += (int32_t)run;
        text = span_after(text, digits + 1);
    }
    return true;
}

static bool read_rows(span rest, hurtle_grid *grid, hurtle_vector *size, problem *fault)
{
    size->y = 0;
    for (bool more = true; more; size->y++) {
        span row;
        int32_t width;
        more = span_split(rest, '/', &row, &rest);
        if (!read_row(row, size->y, grid, &width, fault))
            return false;
        if (size->y > 0 && width != size->x)
            return FAIL(fault, NOWHERE, "row %d has %d cells, but the first has %d",
                        (int)size->y + 1, (int)width, (int)size->x);
        size->x = width;
    }
    return (size->x > 0 && size->y <= MAP_MAX_SIDE) ||
           FAIL(fault, NOWHERE, "a grid has from 1 to %d cells each way", MAP_MAX_SIDE);
}

map *grid_word_map(const char *word, problem *fault)
{
    const span rows = span_of(word + strlen(PREFIX));
    hurtle_vector size;
    if (!read_rows(rows, NULL, &size, fault))
        return NULL;
    hurtle_grid *grid = hurtle_grid_create(size.x, size.y);
    if (!grid)
        abort();
    read_rows(rows, grid, &size, fault);
    buffer text = {0};
    grid_write_as_map(&text, grid, "A case from a report", 0, 0);
    map *level = map_parse(buffer_span(&text), fault);
    buffer_free(&text);
    hurtle_grid_destroy(grid);
    return level;
}
