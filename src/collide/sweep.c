/* sweep: the answers of steps.c, in time that grows with the cells crossed and not with the units.
 *
 * Only a step that carries a leading edge into a new line of cells can be refused. So each axis
 * keeps an alarm, set for its next such step, and the solver jumps from alarm to alarm. This is the
 * grid traversal of Amanatides and Woo (1987), for a box and not a ray. An axis that is refused is
 * held flush, and sets its alarm for when the other axis will have carried the box past the
 * obstacle.
 *
 * Time runs three times as finely as in steps.c: step k of x is due at 3 * k * ny, and step k of y
 * at 3 * k * nx. That leaves room to break ties by time alone. The axis with fewer steps goes 1
 * later, and a held axis tries again 1 after the step that it waits for.
 */
#include "sweep_shortcuts.h"

static inline axis_state start_axis(int64_t at, int64_t size, int64_t distance, int64_t other_steps,
                                    bool goes_second)
{
    const bool forward = distance > 0;
    const int64_t gap = (forward ? -(at + size) : at) & (HURTLE_CELL - 1); /* steps until flush */
    const int64_t slack = -size & (HURTLE_CELL - 1); /* what the box lacks of whole cells */

    axis_state a = {.sign = forward ? 1 : -1, .steps = magnitude(distance), .size = size};
    a.line = forward ? cell_of(at + size + gap) : cell_of(at) - 1;
    a.span = cell_of(size + slack);
    a.goal = at + distance;
    a.period = 3 * (uint64_t)greatest(other_steps, 1);
    a.alarm = (uint64_t)gap * a.period + goes_second;
    a.lag = (uint64_t)(slack + 1) * a.period;
    a.goes_second = goes_second;
    if (distance == 0) {
        a.alarm = NEVER;
        a.lag = gap > slack ? 0 : NEVER;
    }
    return a;
}

static int64_t flush_position(const axis_state *a)
{
    return a->line * HURTLE_CELL + (a->sign > 0 ? -a->size : HURTLE_CELL);
}

/* Looks along the line that an axis is about to enter, from the front of the box to its back.
 * Returns how many cells lie before the first that blocks, or -1 if none does. */
static ALWAYS_INLINE int64_t foremost_blocker(const hurtle_move *move, int32_t axis,
                                              const axis_state *a, const axis_state *other,
                                              bool shortcuts)
{
    const hurtle_kinds blocks = blocking(move->blocks, direction_of(axis, a->sign));
    const int64_t covered = other->span + (!other->held && other->alarm - a->alarm > other->lag);
    if (shortcuts && edge_is_empty(move->grid, axis, a, other, covered))
        return -1;
    for (int64_t behind = 0; behind < covered; behind++) {
        const int64_t cell = other->line - other->sign * (behind + 1);
        if (axis == AXIS_X ? grid_blocks(move->grid, a->line, cell, blocks)
                           : grid_blocks(move->grid, cell, a->line, blocks))
            return behind;
    }
    return -1;
}

/* When the trailing edge of a moving axis will have left a cell that lies so far behind its front.
 * Trying again too early does no harm, which lets a cap rule out overflow. */
static uint64_t time_past(const axis_state *a, int64_t behind)
{
    const uint64_t cells = (uint64_t)least(a->span - behind, HURTLE_MAX_SIDE);
    return a->alarm - a->lag + cells * HURTLE_CELL * a->period + 1;
}

/* A held axis takes the step that is due now. The ones before it are lost. */
static inline void release(axis_state *a)
{
    const uint64_t step = a->alarm / a->period;
    a->goal = flush_position(a) + a->sign * (a->steps - (int64_t)step);
    a->alarm = step * a->period + a->goes_second;
    a->held = false;
}

/* Just after the first step that a moving axis takes from `now` on. */
static uint64_t time_past_step(const axis_state *a, uint64_t now)
{
    return now + (a->alarm - now) % a->period + 1;
}

/* Only an observer needs to know where the box is in the middle of a move. Returns whether it
 * changed a cell, which may have been what holds an axis. */
static ALWAYS_INLINE bool report_alarm(const hurtle_move *move, int32_t axis, const axis_state *a,
                                       const axis_state *other, bool refused)
{
    area body = area_of(move->box);
    body.at[axis] = flush_position(a);
    if (other->alarm != NEVER) {
        const uint64_t to_flush = other->held ? 0 : (other->alarm - a->alarm) / other->period;
        body.at[!axis] = flush_position(other) - other->sign * (int64_t)to_flush;
    }
    const direction way = direction_of(axis, a->sign);
    if (refused && a->held) /* nothing has changed, but it was a test */
        hurtle_report_test(move, HURTLE_TEST_EDGE, strip_ahead(body, way, HURTLE_CELL), body, true);
    const uint64_t revision = move->grid->revision;
    hurtle_report_step(move, body, way, (int64_t)(a->alarm / 3), refused, a->held);
    return move->grid->revision != revision;
}

/* Returns false once neither axis can ever move again. */
static ALWAYS_INLINE bool answer_alarm(const hurtle_move *move, int32_t axis, axis_state *a,
                                       axis_state *other, bool shortcuts)
{
    const int64_t blocker = foremost_blocker(move, axis, a, other, shortcuts);
    const bool changed = move->observer && report_alarm(move, axis, a, other, blocker >= 0);
    if (blocker >= 0) {
        a->held = true;
        if (other->held || other->alarm == NEVER)
            return false;
        a->alarm = changed ? time_past_step(other, a->alarm) : time_past(other, blocker);
        return true;
    }
    if (changed && other->held)
        other->alarm = a->alarm + 1;
    if (a->held)
        release(a);
    a->line += a->sign;
    a->alarm += HURTLE_CELL * a->period;
    return true;
}

static hurtle_result run(const hurtle_move *move, bool shortcuts)
{
    const hurtle_box box = move->box;
    const int64_t nx = magnitude(move->dx);
    const int64_t ny = magnitude(move->dy);
    const uint64_t end = 3 * (uint64_t)(greatest(nx, 1) * greatest(ny, 1));
    axis_state x = start_axis(box.x, box.width, move->dx, ny, nx < ny);
    axis_state y = start_axis(box.y, box.height, move->dy, nx, nx >= ny);

    int32_t free_lines = 0; /* in a row; coasting pays only on open ground */
    while (x.alarm < y.alarm ? x.alarm < end && answer_alarm(move, AXIS_X, &x, &y, shortcuts)
                             : y.alarm < end && answer_alarm(move, AXIS_Y, &y, &x, shortcuts)) {
        free_lines = x.held || y.held || !shortcuts ? 0 : free_lines + 1;
        if (free_lines < 3 || greatest(nx, ny) < 8 * HURTLE_CELL)
            continue;
        if (nx >= ny)
            coast(&move->grid->lines[AXIS_Y], &x, &y, end);
        else
            coast(&move->grid->lines[AXIS_X], &y, &x, end);
        free_lines = 0;
    }

    return (hurtle_result){(int32_t)(x.held ? flush_position(&x) : x.goal),
                           (int32_t)(y.held ? flush_position(&y) : y.goal), x.held, y.held,
                           HURTLE_OK};
}

static inline hurtle_result solve(const hurtle_move *move, bool shortcuts)
{
    if (shortcuts && is_in_the_open(move, 0))
        return (hurtle_result){move->box.x + move->dx, move->box.y + move->dy};
    return run(move, shortcuts && fits_bit_lines(move->grid, move->box));
}

/* The shortcuts pass over empty cells in silence, so they are off if the observer asks about those.
 */
static NEVER_INLINE hurtle_result solve_and_report(const hurtle_move *move)
{
    const hurtle_observer *observer = move->observer;
    hurtle_report_cells(move, area_of(move->box), (hurtle_time){0, 1});
    const hurtle_result end =
        solve(move, !observer->test && !(observer->watch & HURTLE_KIND(HURTLE_EMPTY)));
    hurtle_report_waypoint(move, (area){{end.x, end.y}}, (hurtle_time){1, 1});
    return end;
}

hurtle_result hurtle_sweep(void *context, const hurtle_move *move)
{
    (void)context;
    if (!box_is_valid(move->box))
        return invalid_move(move);
    if (move->grid->slope_count > 0 && (move->observer || !is_in_the_open(move, move->grips)))
        return hurtle_move_among_slopes(move, HURTLE_SLIDE, false);
    return move->observer ? solve_and_report(move) : solve(move, true);
}

void hurtle_sweep_line(const hurtle_grid *grid, hurtle_box box, int32_t dx, int32_t dy,
                       const hurtle_observer *observer)
{
    if (box_is_valid(box))
        run(&(hurtle_move){grid, box, dx, dy, HURTLE_NOTHING, observer}, false);
}
