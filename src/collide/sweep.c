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
#include "sweep.h"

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
    if (s->small &&
        bits_from(bit_line(&grid->lines[index], a->line), edge.first) << (64 - edge.count) == 0)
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

/* Answers the alarm of axis `a`. Returns false once neither axis can ever move again. */
static ALWAYS_INLINE bool answer_alarm(const sweep *s, int32_t index, axis *a, const axis *other)
{
    const int64_t blocker = foremost_blocker(s, index, a, other, cover_at(other, a->alarm));
    if (s->observer)
        hurtle_sweep_report(s, index, a, other, blocker >= 0);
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
           greatest(box.width, box.height) < (int64_t)(BITS_AT_ONCE - 2) * HURTLE_CELL;
}

/* The shortcuts pass over empty cells in silence. */
static ALWAYS_INLINE bool hears_of_empty_cells(const hurtle_observer *observer)
{
    return observer && (observer->test || observer->watch & HURTLE_KIND(HURTLE_EMPTY));
}

static ALWAYS_INLINE hurtle_result run(const hurtle_move *move, const hurtle_observer *observer)
{
    sweep s = {move, observer, .small = is_small(move->grid, move->box)};
    s.end = period_of(&s, AXIS_X) * (period_of(&s, AXIS_Y) / 3);
    const bool may_coast = s.small && !hears_of_empty_cells(observer);
    axis x = start_axis(&s, AXIS_X, move->box.x);
    axis y = start_axis(&s, AXIS_Y, move->box.y);

    while (x.alarm < y.alarm ? x.alarm < s.end && answer_alarm(&s, AXIS_X, &x, &y)
                             : y.alarm < s.end && answer_alarm(&s, AXIS_Y, &y, &x))
        if (may_coast && !x.held && !y.held)
            hurtle_sweep_coast(&s, &x, &y);

    return (hurtle_result){(int32_t)(x.held ? flush_position(&x, move->box.width) : x.goal),
                           (int32_t)(y.held ? flush_position(&y, move->box.height) : y.goal),
                           x.held, y.held, HURTLE_OK};
}

/* The compiler makes two copies of the solver, and drops all reporting from this one. */
static NEVER_INLINE hurtle_result run_unobserved(const hurtle_move *move)
{
    return run(move, NULL);
}

static hurtle_result run_observed(const hurtle_move *move)
{
    return run(move, move->observer);
}

/* Most moves are short and meet nothing: the rectangle round the whole move is empty. */
static ALWAYS_INLINE bool is_in_the_open(const hurtle_move *move)
{
    const hurtle_box box = move->box;
    const int64_t left = cell_of(box.x + least(move->dx, 0));
    const int64_t right = cell_of(box.x + box.width - 1 + greatest(move->dx, 0));
    const int64_t top = cell_of(box.y + least(move->dy, 0));
    const int64_t bottom = cell_of(box.y + box.height - 1 + greatest(move->dy, 0));
    return grid_block_is_empty(move->grid, left, top, right, bottom);
}

static hurtle_result unhindered(const hurtle_move *move)
{
    return (hurtle_result){move->box.x + move->dx, move->box.y + move->dy};
}

static NEVER_INLINE hurtle_result run_and_report(const hurtle_move *move)
{
    area body = area_of(move->box);
    hurtle_result result;
    if (hears_of_empty_cells(move->observer) || !is_in_the_open(move)) {
        hurtle_report_cells(move, body, (hurtle_time){0, 1});
        result = run_observed(move);
    } else {
        result = unhindered(move);
    }
    body.at[AXIS_X] = result.x;
    body.at[AXIS_Y] = result.y;
    hurtle_report_waypoint(move, body, (hurtle_time){1, 1});
    return result;
}

hurtle_result hurtle_sweep(void *context, const hurtle_move *move)
{
    (void)context;
    if (!box_is_valid(move->box))
        return invalid_move(move);
    if (move->observer)
        return run_and_report(move);
    return is_in_the_open(move) ? unhindered(move) : run_unobserved(move);
}

void hurtle_sweep_line(const hurtle_grid *grid, hurtle_box box, int32_t dx, int32_t dy,
                       const hurtle_observer *observer)
{
    if (box_is_valid(box))
        run_observed(&(hurtle_move){grid, box, dx, dy, 0, observer});
}
