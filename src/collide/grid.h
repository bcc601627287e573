/* The inside of a grid, for the solvers alone. */
#ifndef HURTLE_GRID_H
#define HURTLE_GRID_H

#include "hurtle.h"

enum { AXIS_X, AXIS_Y };
enum { BITS_AT_ONCE = 56 }; /* cells that one read of a bit line is sure to cover */

/* Every row, or every column, as a line of bits: 1 where a cell is not empty. A ring of ones
 * stands for the outside, so lines and positions both run from -1 to the size of the grid. */
typedef struct bit_lines {
    uint8_t *line_zero;
    ptrdiff_t stride; /* bytes from one line to the next */
} bit_lines;

struct hurtle_grid {
    int32_t size[2];    /* in cells, by axis */
    hurtle_kind *cells; /* row by row */
    bit_lines lines[2]; /* lines[AXIS_X] are the columns, which a move along x meets in turn */
    uint8_t *slopes;    /* for each cell, its slope plus 1 */
    int64_t slope_count;
    uint64_t revision;
};

/* C leaves the right shift of a negative number to the compiler; every current one floors. */
_Static_assert((INT64_C(-1) >> 8) == -1, "right shifts must round toward minus infinity");

static inline int64_t cell_of(int64_t units)
{
    return units >> 8;
}

static inline bool grid_holds(const hurtle_grid *grid, int64_t column, int64_t row)
{
    return (uint64_t)column < (uint64_t)grid->size[AXIS_X] &&
           (uint64_t)row < (uint64_t)grid->size[AXIS_Y];
}

static inline hurtle_kind grid_kind(const hurtle_grid *grid, int64_t column, int64_t row)
{
    return grid_holds(grid, column, row) ? grid->cells[row * grid->size[AXIS_X] + column]
                                         : HURTLE_WALL;
}

static inline int32_t grid_slope(const hurtle_grid *grid, int64_t column, int64_t row)
{
    return grid->slope_count > 0 && grid_holds(grid, column, row)
               ? grid->slopes[row * grid->size[AXIS_X] + column] - 1
               : HURTLE_NO_SLOPE;
}

static inline bool grid_blocks(const hurtle_grid *grid, int64_t column, int64_t row,
                               hurtle_kinds blocks)
{
    return !grid_holds(grid, column, row) ||
           (blocks >> grid->cells[row * grid->size[AXIS_X] + column] & 1);
}

static inline uint8_t *bit_line(const bit_lines *lines, int64_t index)
{
    return lines->line_zero + index * lines->stride;
}

/* The bits of a line from a position on, lowest first. Compilers make this a single load. */
static inline uint64_t bits_from(const uint8_t *line, int64_t position)
{
    const uint8_t *b = line + (position >> 3);
    const uint64_t word = (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 |
                          (uint64_t)b[3] << 24 | (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 |
                          (uint64_t)b[6] << 48 | (uint64_t)b[7] << 56;
    return word >> (position & 7);
}

/* Whether `count` cells of a column (AXIS_X) or a row (AXIS_Y) are empty, from `first` on. The
 * count is from 1 to BITS_AT_ONCE. */
static inline bool grid_run_is_empty(const hurtle_grid *grid, int32_t axis, int64_t line,
                                     int64_t first, int64_t count)
{
    return bits_from(bit_line(&grid->lines[axis], line), first) << (64 - count) == 0;
}

#endif
