/* When the steps of a move fall due: the clock of steps.c, with a way to skip ahead.
 *
 * A body in a world jumps over the steps at which nothing can happen, and takes the next one by
 * the rule. That is discrete-event simulation: the cost follows the events, and not the units.
 */
#ifndef HURTLE_SCHEDULE_H
#define HURTLE_SCHEDULE_H

#include "area.h"

typedef struct schedule {
    int64_t period[2]; /* ticks from one step of an axis to its next */
    int64_t next[2];   /* when each axis tries a step; `end` or later if it will not */
    int64_t end;
    int32_t first; /* the axis that wins a tie */
} schedule;

static inline schedule schedule_of(int32_t dx, int32_t dy)
{
    schedule plan = {.period = {greatest(magnitude(dy), 1), greatest(magnitude(dx), 1)}};
    plan.end = plan.period[AXIS_X] * plan.period[AXIS_Y];
    plan.next[AXIS_X] = dx ? 0 : plan.end;
    plan.next[AXIS_Y] = dy ? 0 : plan.end;
    plan.first = magnitude(dx) >= magnitude(dy) ? AXIS_X : AXIS_Y;
    return plan;
}

static inline bool has_steps(const schedule *plan, int32_t axis)
{
    return plan->next[axis] < plan->end;
}

/* The axis whose step comes next. */
static inline int32_t next_axis(const schedule *plan)
{
    return plan->next[plan->first] <= plan->next[!plan->first] ? plan->first : !plan->first;
}

/* Goes on to the axis's next step, after one was taken. */
static inline void finish_step(schedule *plan, int32_t axis)
{
    plan->next[axis] = (plan->next[axis] / plan->period[axis] + 1) * plan->period[axis];
}

/* How many of an axis's coming steps fall due before a tick. */
static inline int64_t steps_before(const schedule *plan, int32_t axis, int64_t tick)
{
    const int64_t ticks = least(tick, plan->end) - plan->next[axis];
    return ticks > 0 ? (ticks - 1) / plan->period[axis] + 1 : 0;
}

/* Skips steps in their order, until the move is over or an axis would have more than `room` of
 * them skipped. `skipped` receives how many each axis had. A room is under 2^30. */
static inline void skip_steps(schedule *plan, const int64_t room[2], int64_t skipped[2])
{
    schedule limit = *plan;
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++)
        limit.next[axis] = least(plan->next[axis] + room[axis] * plan->period[axis], plan->end);
    const int32_t limiting = next_axis(&limit);

    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const bool wins_tie = axis != limiting && axis == plan->first;
        skipped[axis] = steps_before(plan, axis, limit.next[limiting] + wins_tie);
        plan->next[axis] += skipped[axis] * plan->period[axis];
    }
}

/* A tick at which a step of either axis falls due, as a fraction of the move. */
static inline hurtle_time time_of_tick(int32_t dx, int32_t dy, int64_t tick)
{
    const schedule plan = schedule_of(dx, dy);
    const int32_t axis = dx && tick % plan.period[AXIS_X] == 0 ? AXIS_X : AXIS_Y;
    return (hurtle_time){tick / plan.period[axis], plan.period[!axis]};
}

#endif
