/* sweep: the exact solver. The rule that it follows is in hurtle(3).
 *
 * The rule takes one unit at a time, but only a step that carries a leading edge into a new line
 * of cells can be refused. So each axis keeps an alarm, set for its next such step, and the solver
 * jumps from alarm to alarm. An axis that is refused is held flush, and sets its alarm for the
 * moment at which the other axis will have carried the box past the obstacle.
 *
 * Time is counted so that every step falls on a whole number: with nx and ny steps to take, step k
 * of x is due at 3 * k * ny, and step k of y at 3 * k * nx. The factor leaves room to break ties:
 * the axis with fewer steps goes 1 later, and a held axis tries again 1 after the step it awaits.
 */
#include "solver.h"

#define NEVER UINT64_MAX

typedef struct axis {
    int64_t sign;    /* 1 or -1 */
    int64_t line;    /* the column or row that the leading edge enters next */
    int64_t low;     /* the lowest cell that the box covers when flush against that line... */
    int64_t span;    /* ...and how many it covers then */
    int64_t goal;    /* where the axis ends if it loses no more steps */
    uint64_t period; /* time from one step to the next */
    uint64_t alarm;  /* when to test `line` */
    uint64_t lag;    /* until this long before the alarm, the box covers one more cell behind it */
    bool held;
} axis;

typedef struct sweep {
    const hurtle_move *move;
    const hurtle_observer *observer;
    uint64_t end; /* the time at which the move is over */
    bool small;   /* inside the grid, with edges that one read of a bit line covers */
} sweep;

static ALWAYS_INLINE int64_t size_along(const sweep *s, int32_t index)
{
    return index == AXIS_X ? s->move->box.width : s->move->box.height;
}

static ALWAYS_INLINE int64_t distance_along(const sweep *s, int32_t index)
{
    return index == AXIS_X ? s->move->dx : s->move->dy;
}

/* The time from one step to the next. A still axis counts as one step, to keep this above 0. */
static ALWAYS_INLINE uint64_t period_of(const sweep *s, int32_t index)
{
    return 3 * (uint64_t)greatest(magnitude(distance_along(s, !index)), 1);
}

static ALWAYS_INLINE uint64_t tie_break(const sweep *s, int32_t index)
{
    const bool x_first = magnitude(s->move->dx) >= magnitude(s->move->dy);
    return x_first == (index == AXIS_Y);
}

static ALWAYS_INLINE axis start_axis(const sweep *s, int32_t index, int64_t at)
{
    const int64_t size = size_along(s, index);
    const int64_t distance = distance_along(s, index);
    const bool forward = distance > 0;
    const int64_t gap = (forward ? -(at + size) : at) & (HURTLE_CELL - 1); /* steps until flush */
    const int64_t slack = -size & (HURTLE_CELL - 1); /* what the box lacks of whole cells */

    axis a = {.sign = forward ? 1 : -1, .goal = at + distance, .period = period_of(s, index)};
    a.span = cell_of(size + slack);
    a.low = cell_of(at + (forward ? gap : 0));
    a.line = a.low + (forward ? a.span : -1);
    a.alarm = (uint64_t)gap * a.period + tie_break(s, index);
    a.lag = (uint64_t)(slack + 1) * a.period;
    if (distance == 0) {
        a.alarm = NEVER;
        a.lag = gap > slack ? 0 : NEVER;
    }
    return a;
}

static ALWAYS_INLINE int64_t flush_position(const axis *a, int64_t size)
{
    return a->line * HURTLE_CELL + (a->sign > 0 ? -size : HURTLE_CELL);
}

/* The cells that the box covers along an axis at some moment. */
typedef struct cover {
    int64_t first, count;
} cover;

static ALWAYS_INLINE cover cover_at(const axis *a, uint64_t now)
{
    const int64_t extra = !a->held & (a->alarm - now > a->lag);
    return (cover){a->low - (extra & (a->sign > 0)), a->span + extra};
}

/* How far behind the front of the edge its foremost blocking cell lies, or -1 if it is free. */
static ALWAYS_INLINE int64_t foremost_blocker(const sweep *s, int32_t index, const axis *a,
                                              const axis *other, cover edge)
{
    const hurtle_grid *grid = s->move->grid;
    if (s->small && !(bits_from(&grid->lines[index], a->line, edge.first) << (64 - edge.count)))
        return -1;
    const hurtle_kinds blocks =
        index == AXIS_Y && a->sign > 0 ? floors_of(s->move->blocks) : walls_of(s->move->blocks);
    for (int64_t behind = 0; behind < edge.count; behind++) {
        const int64_t cell = other->line - other->sign * (behind + 1);
        if (index == AXIS_X ? grid_blocks(grid, a->line, cell, blocks)
                            : grid_blocks(grid, cell, a->line, blocks))
            return behind;
    }
    return -1;
}

/* When the trailing edge of a moving axis will have left a cell that lies so far behind its front.
 * Trying again too early does no harm, which lets a cap rule out overflow. */
static ALWAYS_INLINE uint64_t time_past(const axis *a, int64_t behind)
{
    const uint64_t cells = (uint64_t)least(a->span - behind, HURTLE_MAX_SIDE);
    return a->alarm - a->lag + cells * HURTLE_CELL * a->period + 1;
}

/* A held axis takes the step that is due now. The ones before it are lost. */
static ALWAYS_INLINE void release(const sweep *s, int32_t index, axis *a)
{
    const uint64_t step = a->alarm / a->period;
    const int64_t steps_left = magnitude(distance_along(s, index)) - (int64_t)step;
    a->goal = flush_position(a, size_along(s, index)) + a->sign * steps_left;
    a->alarm = step * a->period + tie_break(s, index);
    a->held = false;
}

/* ---- Reporting, which the compiler drops from the copy of the solver that has no observer ---- */

static int64_t position_at(const sweep *s, int32_t index, const axis *a, uint64_t now)
{
    if (a->alarm == NEVER)
        return a->goal;
    const uint64_t steps_to_flush = a->held ? 0 : (a->alarm - now) / a->period;
    return flush_position(a, size_along(s, index)) - a->sign * (int64_t)steps_to_flush;
}

static void report_alarm(const sweep *s, int32_t index, const axis *a, const axis *other, bool hit)
{
    /* The alarm marks the start of a step: one of this axis, or the one that a held axis awaited.
     */
    const int32_t clock = a->held ? !index : index;
    const hurtle_time time = {(int64_t)(a->alarm / period_of(s, clock)),
                              magnitude(distance_along(s, clock))};
    area body = area_of(s->move->box);
    body.at[index] = flush_position(a, body.size[index]);
    body.at[!index] = position_at(s, !index, other, a->alarm);
    area edge = body;
    edge.at[index] = a->line * HURTLE_CELL;
    edge.size[index] = HURTLE_CELL;

    hurtle_report_test(s->move, HURTLE_TEST_EDGE, edge, body, hit);
    if (hit != a->held)
        hurtle_report_waypoint(s->move, body, time);
    if (hit && !a->held)
        hurtle_report_contact(s->move, body, index, time);
    if (!hit)
        hurtle_report_cells(s->move, edge, time);
}

/* ---- The solver ---- */

/* Answers the alarm of axis `a`. Returns false once neither axis can ever move again. */
static ALWAYS_INLINE bool answer_alarm(const sweep *s, int32_t index, axis *a, const axis *other)
{
    const int64_t blocker = foremost_blocker(s, index, a, other, cover_at(other, a->alarm));
    if (s->observer)
        report_alarm(s, index, a, other, blocker >= 0);
    if (blocker >= 0) {
        a->held = true;
        if (other->held || other->alarm == NEVER)
            return false;
        a->alarm = time_past(other, blocker);
        return true;
    }
    if (a->held)
        release(s, index, a);
    a->line += a->sign;
    a->low += a->sign;
    a->alarm += HURTLE_CELL * a->period;
    return true;
}

static ALWAYS_INLINE bool is_small(const hurtle_grid *grid, hurtle_box box)
{
    return box.x >= 0 && box.x + box.width <= grid->size[AXIS_X] * HURTLE_CELL && box.y >= 0 &&
           box.y + box.height <= grid->size[AXIS_Y] * HURTLE_CELL &&
           greatest(box.width, box.height) < (int64_t)BITS_AT_ONCE * HURTLE_CELL;
}

static ALWAYS_INLINE hurtle_result run(const hurtle_move *move, const hurtle_observer *observer)
{
    sweep s = {move, observer, .small = is_small(move->grid, move->box)};
    s.end = period_of(&s, AXIS_X) * (period_of(&s, AXIS_Y) / 3);
    axis x = start_axis(&s, AXIS_X, move->box.x);
    axis y = start_axis(&s, AXIS_Y, move->box.y);

    while (x.alarm < y.alarm ? x.alarm < s.end && answer_alarm(&s, AXIS_X, &x, &y)
                             : y.alarm < s.end && answer_alarm(&s, AXIS_Y, &y, &x))
        continue;

    return (hurtle_result){(int32_t)(x.held ? flush_position(&x, move->box.width) : x.goal),
                           (int32_t)(y.held ? flush_position(&y, move->box.height) : y.goal),
                           x.held, y.held, HURTLE_OK};
}

static hurtle_result run_observed(const hurtle_move *move)
{
    return run(move, move->observer);
}

hurtle_result hurtle_sweep(void *context, const hurtle_move *move)
{
    (void)context;
    if (!box_is_valid(move->box))
        return invalid_move(move);
    if (!move->observer)
        return run(move, NULL);

    area body = area_of(move->box);
    hurtle_report_cells(move, body, (hurtle_time){0, 1});
    const hurtle_result result = run_observed(move);
    body.at[AXIS_X] = result.x;
    body.at[AXIS_Y] = result.y;
    hurtle_report_waypoint(move, body, (hurtle_time){1, 1});
    return result;
}

void hurtle_sweep_line(const hurtle_grid *grid, hurtle_box box, int32_t dx, int32_t dy,
                       const hurtle_observer *observer)
{
    if (box_is_valid(box))
        run_observed(&(hurtle_move){grid, box, dx, dy, 0, observer});
}
