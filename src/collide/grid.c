/* The grid: a byte for each cell's kind and one for its slope, with bit rows and bit columns kept
 * in step. */
#include "grid.h"

#include <stdlib.h>

static void put_bit(const bit_lines *lines, int64_t line, int64_t position, bool filled)
{
    uint8_t *byte = bit_line(lines, line) + (position >> 3);
    const uint8_t bit = (uint8_t)(1U << (position & 7));
    *byte = filled ? *byte | bit : *byte & (uint8_t)~bit;
}

/* A byte before the line for position -1, and enough after it for an eight-byte read. */
static size_t stride_for(int32_t length)
{
    return (size_t)length / 8 + 9;
}

static size_t bytes_for(int32_t count, int32_t length)
{
    return ((size_t)count + 2) * stride_for(length);
}

static bit_lines ringed_lines(uint8_t *memory, int32_t count, int32_t length)
{
    bit_lines lines = {.stride = (ptrdiff_t)stride_for(length)};
    lines.line_zero = memory + lines.stride + 1;
    for (int32_t line = 0; line < count; line++) {
        put_bit(&lines, line, -1, true);
        put_bit(&lines, line, length, true);
    }
    for (int32_t position = -1; position <= length; position++) {
        put_bit(&lines, -1, position, true);
        put_bit(&lines, count, position, true);
    }
    return lines;
}

hurtle_grid *hurtle_grid_create(int32_t width, int32_t height)
{
    if (width < 1 || width > HURTLE_MAX_SIDE || height < 1 || height > HURTLE_MAX_SIDE)
        return NULL;
    const size_t cell_bytes = (size_t)width * (size_t)height;
    const size_t column_bytes = bytes_for(width, height);
    hurtle_grid *grid =
        calloc(1, sizeof *grid + 2 * cell_bytes + column_bytes + bytes_for(height, width));
    if (!grid)
        return NULL;
    grid->size[AXIS_X] = width;
    grid->size[AXIS_Y] = height;
    grid->cells = (hurtle_kind *)(grid + 1);
    grid->slopes = grid->cells + cell_bytes;
    grid->lines[AXIS_X] = ringed_lines(grid->slopes + cell_bytes, width, height);
    grid->lines[AXIS_Y] = ringed_lines(grid->slopes + cell_bytes + column_bytes, height, width);
    return grid;
}

void hurtle_grid_destroy(hurtle_grid *grid)
{
    free(grid);
}

int32_t hurtle_grid_width(const hurtle_grid *grid)
{
    return grid->size[AXIS_X];
}

int32_t hurtle_grid_height(const hurtle_grid *grid)
{
    return grid->size[AXIS_Y];
}

hurtle_kind hurtle_grid_get(const hurtle_grid *grid, int32_t column, int32_t row)
{
    return grid_kind(grid, column, row);
}

int32_t hurtle_grid_slope(const hurtle_grid *grid, int32_t column, int32_t row)
{
    return grid_slope(grid, column, row);
}

bool hurtle_grid_set(hurtle_grid *grid, int32_t column, int32_t row, hurtle_kind kind)
{
    return hurtle_grid_set_slope(grid, column, row, kind, HURTLE_NO_SLOPE);
}

bool hurtle_grid_set_slope(hurtle_grid *grid, int32_t column, int32_t row, hurtle_kind kind,
                           int32_t slope)
{
    const bool is_square = kind == HURTLE_EMPTY || kind == HURTLE_PLATFORM;
    if (!grid_holds(grid, column, row) || kind >= HURTLE_KIND_COUNT || slope < HURTLE_NO_SLOPE ||
        slope >= (is_square ? 0 : HURTLE_SLOPE_COUNT))
        return false;
    const int64_t cell = (int64_t)row * grid->size[AXIS_X] + column;
    const int32_t old_slope = grid_slope(grid, column, row);
    if (grid->cells[cell] == kind && old_slope == slope)
        return true;
    grid->cells[cell] = kind;
    if (old_slope != slope) /* so that a grid with no slopes never touches that memory */
        grid->slopes[cell] = (uint8_t)(slope + 1);
    grid->slope_count += (slope != HURTLE_NO_SLOPE) - (old_slope != HURTLE_NO_SLOPE);
    put_bit(&grid->lines[AXIS_X], column, row, kind != HURTLE_EMPTY);
    put_bit(&grid->lines[AXIS_Y], row, column, kind != HURTLE_EMPTY);
    grid->revision++;
    return true;
}

uint64_t hurtle_grid_revision(const hurtle_grid *grid)
{
    return grid->revision;
}

int32_t hurtle_cell_of(int32_t units)
{
    return (int32_t)cell_of(units);
}
