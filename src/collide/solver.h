/* What the solvers share: areas, the test log, and the reporting of paths. */
#ifndef HURTLE_SOLVER_H
#define HURTLE_SOLVER_H

#include "grid.h"

/* For a function whose axis or observer is a constant at each call, and should be folded in. */
#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#else
#define NEVER_INLINE
#define ALWAYS_INLINE inline
#endif

/* A box by axis, wide enough that no move can overflow it. */
typedef struct area {
    int64_t at[2], size[2];
} area;

static inline area area_of(hurtle_box box)
{
    return (area){{box.x, box.y}, {box.width, box.height}};
}

static inline int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t greatest(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t magnitude(int64_t value)
{
    return value < 0 ? -value : value;
}

static inline bool box_is_valid(hurtle_box box)
{
    return box.width > 0 && box.height > 0 && (int64_t)box.x + box.width <= INT32_MAX &&
           (int64_t)box.y + box.height <= INT32_MAX;
}

static inline hurtle_result invalid_move(const hurtle_move *move)
{
    return (hurtle_result){.x = move->box.x, .y = move->box.y, .status = HURTLE_INVALID};
}

/* The kinds that block from every side. */
static inline hurtle_kinds walls_of(hurtle_kinds blocks)
{
    return blocks & ~(HURTLE_KIND(HURTLE_EMPTY) | HURTLE_KIND(HURTLE_PLATFORM));
}

static inline hurtle_kinds floors_of(hurtle_kinds blocks)
{
    return blocks & ~HURTLE_KIND(HURTLE_EMPTY);
}

/* What blocks in a row, for every solver but sweep: a platform counts only for a box that moves
 * down and began wholly above it. */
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

/* overlap.c: whether anything under the area blocks the move, by blocking_in_row. */
bool hurtle_area_is_blocked(const hurtle_move *move, area place);

/* sweep.c: tells the observer of the cells entered on a straight line, whatever they hold. */
void hurtle_sweep_line(const hurtle_grid *grid, hurtle_box box, int32_t dx, int32_t dy,
                       const hurtle_observer *observer);

/* report.c. Each does nothing if the move's observer does not listen. */
void hurtle_report_test(const hurtle_move *move, hurtle_shape shape, area place, area body,
                        bool hit);
void hurtle_report_cells(const hurtle_move *move, area place, hurtle_time time);
void hurtle_report_contact(const hurtle_move *move, area body, int32_t axis, hurtle_time time);
void hurtle_report_waypoint(const hurtle_move *move, area body, hurtle_time time);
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
