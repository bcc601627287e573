/* sweep's shortcuts over empty ground. They change no result, so a first reading can skip them.
 *
 * They use the grid's bit lines, in which one read tells whether a whole run of cells is empty.
 * Without them, `make bench` shows sweep at about half the speed on open maps.
 */
#ifndef HURTLE_SWEEP_SHORTCUTS_H
#define HURTLE_SWEEP_SHORTCUTS_H

#include "sweep.h"

enum { MOST_OPEN_ROWS = 8 }; /* two reads of four; a taller rectangle is seldom empty */

/* The bits of four rows together. Rows past the last are read as the last, to spare a branch. */
static inline uint64_t four_rows(const hurtle_grid *grid, int64_t left, int64_t row, int64_t last)
{
    const bit_lines *rows = &grid->lines[AXIS_Y];
    return bits_from(bit_line(rows, row), left) |
           bits_from(bit_line(rows, least(row + 1, last)), left) |
           bits_from(bit_line(rows, least(row + 2, last)), left) |
           bits_from(bit_line(rows, least(row + 3, last)), left);
}

/* Whether the rectangle round the whole move is small, and holds only empty cells. It takes in
 * `below` more units, where a floor would matter. */
static inline bool is_in_the_open(const hurtle_move *move, int64_t below)
{
    const hurtle_box box = move->box;
    const int64_t left = cell_of(box.x + least(move->dx, 0));
    const int64_t right = cell_of(box.x + box.width - 1 + greatest(move->dx, 0));
    const int64_t top = cell_of(box.y + least(move->dy, 0));
    const int64_t bottom = cell_of(box.y + box.height - 1 + below + greatest(move->dy, 0));
    if (bottom - top >= MOST_OPEN_ROWS || right - left >= BITS_AT_ONCE ||
        !grid_holds(move->grid, left, top) || !grid_holds(move->grid, right, bottom))
        return false;
    uint64_t filled = four_rows(move->grid, left, top, bottom);
    if (bottom - top >= 4)
        filled |= four_rows(move->grid, left, bottom - 3, bottom);
    return filled << (63 - (right - left)) == 0;
}

/* Whether the box is inside the grid, with edges that one read of a bit line covers. */
static inline bool fits_bit_lines(const hurtle_grid *grid, hurtle_box box)
{
    return box.x >= 0 && box.x + box.width <= grid->size[AXIS_X] * HURTLE_CELL && box.y >= 0 &&
           box.y + box.height <= grid->size[AXIS_Y] * HURTLE_CELL &&
           greatest(box.width, box.height) < (int64_t)(BITS_AT_ONCE - 2) * HURTLE_CELL;
}

/* Whether the line ahead of `a` is empty along the `covered` cells at the front of the box. */
static inline bool edge_is_empty(const hurtle_grid *grid, int32_t axis, const axis_state *a,
                                 const axis_state *other, int64_t covered)
{
    const int64_t first = other->sign > 0 ? other->line - covered : other->line + 1;
    return grid_run_is_empty(grid, axis, a->line, first, covered);
}

/* An axis that crosses empty lines. Its strip is a cell longer at each end than the box can be, so
 * nothing needs to work out exactly which cells the box covers. */
typedef struct coaster {
    const uint8_t *line; /* the bits of the line ahead */
    ptrdiff_t stride;    /* to the line after it */
    int64_t first, sign; /* where the strip begins along this axis, and how that moves */
    uint64_t strip;      /* a mask as long as the strip */
    uint64_t alarm, time_per_cell;
} coaster;

static inline int64_t first_of_strip(const axis_state *a)
{
    return a->sign > 0 ? a->line - a->span - 1 : a->line;
}

static inline coaster coaster_of(const bit_lines *lines, const axis_state *a)
{
    return (coaster){.line = bit_line(lines, a->line),
                     .stride = lines->stride * a->sign,
                     .first = first_of_strip(a),
                     .sign = a->sign,
                     .strip = (UINT64_C(4) << a->span) - 1,
                     .alarm = a->alarm,
                     .time_per_cell = a->period * HURTLE_CELL};
}

static inline bool cross_if_clear(coaster *c, const coaster *other, uint64_t end)
{
    if (c->alarm >= end || bits_from(c->line, other->first) & other->strip)
        return false;
    c->line += c->stride;
    c->first += c->sign;
    c->alarm += c->time_per_cell;
    return true;
}

static inline void catch_up(axis_state *a, const coaster *c)
{
    a->line += c->first - first_of_strip(a);
    a->alarm = c->alarm;
}

/* Answers the alarms before `end` until anything is near the box. Neither axis may be held. */
static ALWAYS_INLINE void coast(const hurtle_grid *grid, axis_state *across, axis_state *down,
                                uint64_t end)
{
    coaster x = coaster_of(&grid->lines[AXIS_X], across);
    coaster y = coaster_of(&grid->lines[AXIS_Y], down);
    while (x.alarm < y.alarm ? cross_if_clear(&x, &y, end) : cross_if_clear(&y, &x, end))
        continue;
    catch_up(across, &x);
    catch_up(down, &y);
}

#endif
