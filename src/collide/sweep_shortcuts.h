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

/* How many of the BITS_AT_ONCE cells ahead in a line are empty, from `first` on, before one is not.
 */
static ALWAYS_INLINE int64_t empty_run(const uint8_t *line, int64_t first, int64_t sign)
{
#ifdef __GNUC__
    if (sign > 0)
        return __builtin_ctzll(bits_from(line, first) | UINT64_C(1) << BITS_AT_ONCE);
    return __builtin_clzll(bits_from(line, first - BITS_AT_ONCE + 1) << (64 - BITS_AT_ONCE) | 128);
#else
    int64_t count = 0;
    while (count < BITS_AT_ONCE && !(bits_from(line, first + sign * count) & 1))
        count++;
    return count;
#endif
}

static inline uint64_t time_of_line(const axis_state *a, int64_t ahead)
{
    return ahead < 0 ? 0 : a->alarm + (uint64_t)ahead * HURTLE_CELL * a->period;
}

static inline void catch_up(axis_state *a, uint64_t time)
{
    const uint64_t lines =
        time > a->alarm ? (time - a->alarm - 1) / (HURTLE_CELL * a->period) + 1 : 0;
    a->line += a->sign * (int64_t)lines;
    a->alarm += lines * HURTLE_CELL * a->period;
}

/* Answers every alarm before `end` until a cell may be in the way. Neither axis may be held, and
 * `a` has more steps than `b`. So the box covers a long run of cells in each line that `b` crosses,
 * and one read tests that run. Places along `a` count from a->line, in 2^-24 of a cell. */
static ALWAYS_INLINE void coast(const bit_lines *lines, axis_state *a, axis_state *b, uint64_t end)
{
    enum { ONE = 1 << 24, PER_UNIT = ONE / HURTLE_CELL };
    const int64_t per_line =
        b->steps ? least(a->steps * ONE / b->steps, INT64_C(1) << 48) : INT64_C(1) << 48;
    const uint64_t lead = b->alarm > a->alarm ? b->alarm - a->alarm : a->alarm - b->alarm;
    const int64_t units = least((int64_t)(lead / a->period), INT32_MAX);
    const int64_t stay = (b->span + 1) * per_line; /* from entering a line to leaving it, at most */
    int64_t enters = (b->alarm > a->alarm ? units : -units) * PER_UNIT - stay;
    for (int64_t ahead = -b->span - 1; ahead < 0 || (b->steps && time_of_line(b, ahead) < end);
         ahead++, enters += per_line) {
        const int64_t first = ahead < 0 ? 0 : ((enters - 2 * PER_UNIT) >> 24) - a->span;
        const int64_t last = (enters + stay + 4 * PER_UNIT) >> 24;
        const int64_t blocker = first + empty_run(bit_line(lines, b->line + b->sign * ahead),
                                                  a->line + a->sign * first, a->sign);
        if (blocker <= last) {
            const uint64_t met = time_of_line(a, blocker) > time_of_line(b, ahead)
                                     ? time_of_line(a, blocker)
                                     : time_of_line(b, ahead);
            end = met < end ? met : end;
        }
    }
    catch_up(a, end);
    catch_up(b, end);
}

#endif
