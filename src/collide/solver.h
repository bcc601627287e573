/* What the solvers share: what blocks, the scanning of cells, and the reporting of paths. */
#ifndef HURTLE_SOLVER_H
#define HURTLE_SOLVER_H

#include "slopes.h"

/* For a function in a solver's inner loop, and for one that is to be kept out of the usual path. */
#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#else
#define ALWAYS_INLINE inline
#define NEVER_INLINE
#endif

static inline bool box_is_valid(hurtle_box box)
{
    return box.width > 0 && box.height > 0 && (int64_t)box.x + box.width <= INT32_MAX &&
           (int64_t)box.y + box.height <= INT32_MAX;
}

static inline hurtle_result invalid_move(const hurtle_move *move)
{
    return (hurtle_result){.x = move->box.x, .y = move->box.y, .status = HURTLE_INVALID};
}

/* The kinds in a caller's filter. */
static inline hurtle_kinds kinds_in(hurtle_kinds filter)
{
    return filter ? filter : ~HURTLE_KIND(HURTLE_EMPTY);
}

static inline hurtle_kinds floors_of(hurtle_kinds blocks)
{
    return kinds_in(blocks) & ~HURTLE_KIND(HURTLE_EMPTY);
}

/* The kinds that block from every side. */
static inline hurtle_kinds walls_of(hurtle_kinds blocks)
{
    return floors_of(blocks) & ~HURTLE_KIND(HURTLE_PLATFORM);
}

/* The kinds that block a step this way: a platform blocks only a step down. */
static inline hurtle_kinds blocking(hurtle_kinds blocks, direction way)
{
    return way.axis == AXIS_Y && way.sign > 0 ? floors_of(blocks) : walls_of(blocks);
}

static inline direction direction_along(const hurtle_move *move, int32_t axis)
{
    return direction_of(axis, axis == AXIS_X ? move->dx : move->dy);
}

/* What blocks in a row, for the solvers that test areas: a platform counts only for a box that
 * moves down and began wholly above it. */
static inline hurtle_kinds blocking_in_row(const hurtle_move *move, int64_t row)
{
    const bool from_above =
        move->dy > 0 && (int64_t)move->box.y + move->box.height <= row * HURTLE_CELL;
    return from_above ? floors_of(move->blocks) : walls_of(move->blocks);
}

/* The units in a pixel that a context gives, or 0 if they are out of range. */
static inline int64_t pixel_of(const void *context)
{
    const int32_t pixel = context ? *(const int32_t *)context : HURTLE_PIXEL;
    return pixel >= 1 && pixel <= 65536 ? pixel : 0;
}

/* overlap.c: goes row by row through the cells of some kinds under an area, inside the grid.
 *
 *     for (cell_scan scan = hurtle_scan(grid, place, kinds); hurtle_scan_next(&scan);)
 */
typedef struct cell_scan {
    int32_t column, row; /* the cell that was found... */
    hurtle_kind kind;    /* ...and what it holds */
    const hurtle_grid *grid;
    hurtle_kinds kinds;
    int32_t left, right, bottom;
} cell_scan;

cell_scan hurtle_scan(const hurtle_grid *grid, area place, hurtle_kinds kinds);
bool hurtle_scan_next(cell_scan *scan);

/* overlap.c: hurtle_box_overlaps, for an area, with a slope taken as its whole cell. */
bool hurtle_area_overlaps(const hurtle_grid *grid, area place, hurtle_kinds kinds);

/* overlap.c: whether anything under the area blocks the move, by blocking_in_row. */
bool hurtle_area_is_blocked(const hurtle_move *move, area place);

/* overlap.c: whether a cell blocks in the next column or row ahead of the body. `cell` receives the
 * first that does, or else the first of them all. */
bool hurtle_line_is_blocked(const hurtle_grid *grid, area body, direction way, hurtle_kinds blocks,
                            int64_t cell[2]);

/* Whether the grid refuses a step. */
static inline bool cells_refuse(const hurtle_grid *grid, area body, direction way,
                                hurtle_kinds blocks)
{
    int64_t cell[2];
    if (grid->slope_count > 0)
        return hurtle_refusal_of(&(terrain){grid, blocks}, body, vector_of(way)).refused;
    return enters_new_cells(body, way) && hurtle_line_is_blocked(grid, body, way, blocks, cell);
}

/* raycast.c: an observer's callback. Its context is a contact that starts as all zero. */
void hurtle_keep_first_contact(void *kept, const hurtle_contact *contact);

/* Whether a contact was filled in. If so, it is copied to `out`, unless that is NULL. */
static inline bool found_contact(hurtle_contact *out, hurtle_contact contact)
{
    if (out && contact.time.whole != 0)
        *out = contact;
    return contact.time.whole != 0;
}

/* actor.c: a move in a grid that has slopes. `literal` takes every step in turn. */
hurtle_result hurtle_move_among_slopes(const hurtle_move *move, hurtle_response response,
                                       bool literal);

/* sweep.c: tells the observer of the cells entered on a straight line, whatever they hold. */
void hurtle_sweep_line(const hurtle_grid *grid, hurtle_box box, int32_t dx, int32_t dy,
                       const hurtle_observer *observer);

/* report.c. Each does nothing if the move's observer does not listen. */
void hurtle_report_test(const hurtle_move *move, hurtle_shape shape, area place, area body,
                        bool hit);
void hurtle_report_cells(const hurtle_move *move, area place, hurtle_time time);
void hurtle_report_contact(const hurtle_move *move, area body, int32_t axis, hurtle_time time);
void hurtle_report_waypoint(const hurtle_move *move, area body, hurtle_time time);
/* A step that is about to be taken, or was refused. `now` is in the ticks of schedule.h. */
void hurtle_report_step(const hurtle_move *move, area body, direction way, int64_t now,
                        bool refused, bool was_held);
/* The last waypoint. Returns the result of the move. */
hurtle_result hurtle_report_end(const hurtle_move *move, area body, const bool held[2]);
/* One of the `count` straight parts of a path, each of which gets an equal share of the time. */
void hurtle_report_leg(const hurtle_move *move, area from, area to, int64_t index, int64_t count);
void hurtle_report_x_then_y(const hurtle_move *move, hurtle_result result);

/* Moves the body along one axis, and returns whether it was blocked. */
typedef bool axis_mover(const hurtle_move *move, area *body, int32_t axis, int64_t distance,
                        int64_t pixel);

/* All of x, and then all of y: the frame of every solver that takes one axis at a time. */
static ALWAYS_INLINE hurtle_result x_then_y(const hurtle_move *move, axis_mover *advance,
                                            int64_t pixel)
{
    if (!box_is_valid(move->box) || pixel == 0)
        return invalid_move(move);
    area body = area_of(move->box);
    const bool blocked_x = move->dx != 0 && advance(move, &body, AXIS_X, move->dx, pixel);
    const bool blocked_y = move->dy != 0 && advance(move, &body, AXIS_Y, move->dy, pixel);
    const hurtle_result result = {(int32_t)body.at[AXIS_X], (int32_t)body.at[AXIS_Y], blocked_x,
                                  blocked_y, HURTLE_OK};
    if (move->observer)
        hurtle_report_x_then_y(move, result);
    return result;
}

#endif
