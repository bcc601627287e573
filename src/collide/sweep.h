/* The state of a move under sweep. sweep.c explains the alarms, and how time is counted. */
#ifndef HURTLE_SWEEP_H
#define HURTLE_SWEEP_H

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

static ALWAYS_INLINE int64_t flush_position(const axis *a, int64_t size)
{
    return a->line * HURTLE_CELL + (a->sign > 0 ? -size : HURTLE_CELL);
}

/* sweep_coast.c: answers alarms, while neither axis is held, until anything is near the box. */
void hurtle_sweep_coast(const sweep *s, axis *x, axis *y);

/* sweep_report.c: tells the observer of the alarm of `a`, before it is answered. */
void hurtle_sweep_report(const sweep *s, int32_t index, const axis *a, const axis *other, bool hit);

#endif
