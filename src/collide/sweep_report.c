/* What an observer hears of sweep. Only this needs to know where the box is in mid-move. */
#include "sweep.h"

static int64_t position_at(const sweep *s, int32_t index, const axis *a, uint64_t now)
{
    if (a->alarm == NEVER)
        return a->goal;
    const uint64_t steps_to_flush = a->held ? 0 : (a->alarm - now) / a->period;
    return flush_position(a, size_along(s, index)) - a->sign * (int64_t)steps_to_flush;
}

void hurtle_sweep_report(const sweep *s, int32_t index, const axis *a, const axis *other, bool hit)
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
