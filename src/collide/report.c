/* Telling an observer what a solver did. */
#include "solver.h"

enum { LOG_REACH = 1 << 29 }; /* units; far outside any grid, yet a width still fits in 32 bits */

static int32_t within_reach(int64_t units)
{
    return (int32_t)least(greatest(units, -LOG_REACH), LOG_REACH);
}

static hurtle_box box_of(area place)
{
    const int32_t x = within_reach(place.at[AXIS_X]);
    const int32_t y = within_reach(place.at[AXIS_Y]);
    return (hurtle_box){x, y, within_reach(place.at[AXIS_X] + place.size[AXIS_X]) - x,
                        within_reach(place.at[AXIS_Y] + place.size[AXIS_Y]) - y};
}

void hurtle_report_test(const hurtle_move *move, hurtle_shape shape, area place, area body,
                        bool hit)
{
    const hurtle_observer *observer = move->observer;
    if (observer && observer->test)
        observer->test(observer->context, &(hurtle_test){shape, box_of(place), box_of(body), hit});
}

void hurtle_report_cells(const hurtle_move *move, area place, hurtle_time time)
{
    const hurtle_observer *observer = move->observer;
    if (!observer || !observer->pass)
        return;
    int64_t first[2];
    int64_t last[2];
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
        first[axis] = greatest(cell_of(place.at[axis]), 0);
        last[axis] =
            least(cell_of(place.at[axis] + place.size[axis] - 1), move->grid->size[axis] - 1);
    }
    for (int64_t row = first[AXIS_Y]; row <= last[AXIS_Y]; row++) {
        for (int64_t column = first[AXIS_X]; column <= last[AXIS_X]; column++) {
            const hurtle_kind kind = grid_kind(move->grid, column, row);
            if (observer->watch >> kind & 1)
                observer->pass(observer->context,
                               &(hurtle_pass){time, (int32_t)column, (int32_t)row, kind});
        }
    }
}

/* Names the first blocking cell in the line ahead of the body. A solver that stopped short of it,
 * or for no reason, may have none there: then the first cell of that line stands in. */
void hurtle_report_contact(const hurtle_move *move, area body, int32_t axis, hurtle_time time)
{
    const hurtle_observer *observer = move->observer;
    if (!observer || !observer->contact)
        return;
    const int32_t across = !axis;
    const int32_t sign = (axis == AXIS_X ? move->dx : move->dy) > 0 ? 1 : -1;
    const hurtle_kinds blocks =
        axis == AXIS_Y && sign > 0 ? floors_of(move->blocks) : walls_of(move->blocks);
    const int64_t last = cell_of(body.at[across] + body.size[across] - 1);
    int64_t cell[2];
    cell[axis] = cell_of(body.at[axis] + (sign > 0 ? body.size[axis] - 1 : 0)) + sign;
    cell[across] = cell_of(body.at[across]);
    while (cell[across] <= last && !grid_blocks(move->grid, cell[AXIS_X], cell[AXIS_Y], blocks))
        cell[across]++;
    if (cell[across] > last)
        cell[across] = cell_of(body.at[across]);
    observer->contact(observer->context,
                      &(hurtle_contact){time, (int32_t)body.at[AXIS_X], (int32_t)body.at[AXIS_Y],
                                        axis == AXIS_X ? -sign : 0, axis == AXIS_Y ? -sign : 0,
                                        (int32_t)cell[AXIS_X], (int32_t)cell[AXIS_Y]});
}

void hurtle_report_waypoint(const hurtle_move *move, area body, hurtle_time time)
{
    const hurtle_observer *observer = move->observer;
    if (observer && observer->waypoint)
        observer->waypoint(observer->context, &(hurtle_waypoint){time, (int32_t)body.at[AXIS_X],
                                                                 (int32_t)body.at[AXIS_Y]});
}

/* One of the equal shares of time into which a path's straight legs divide a move. */
typedef struct leg {
    const hurtle_observer *observer;
    int64_t index, count;
} leg;

static void pass_within_leg(void *context, const hurtle_pass *pass)
{
    const leg *share = context;
    hurtle_pass retimed = *pass;
    retimed.time = (hurtle_time){share->index * pass->time.whole + pass->time.part,
                                 share->count * pass->time.whole};
    share->observer->pass(share->observer->context, &retimed);
}

static int32_t distance_between(int64_t from, int64_t to)
{
    return (int32_t)least(greatest(to - from, INT32_MIN), INT32_MAX);
}

static void report_leg(const hurtle_move *move, area from, area to, leg share)
{
    if (share.index == 0)
        hurtle_report_cells(move, from, (hurtle_time){0, 1});
    if (move->observer->pass) {
        const hurtle_observer retimer = {&share, move->observer->watch, .pass = pass_within_leg};
        hurtle_sweep_line(move->grid, box_of(from),
                          distance_between(from.at[AXIS_X], to.at[AXIS_X]),
                          distance_between(from.at[AXIS_Y], to.at[AXIS_Y]), &retimer);
    }
    hurtle_report_waypoint(move, to, (hurtle_time){share.index + 1, share.count});
}

void hurtle_report_x_then_y(const hurtle_move *move, hurtle_result result)
{
    const int64_t legs = move->dx != 0 && move->dy != 0 ? 2 : 1;
    const int64_t end[2] = {result.x, result.y};
    const int64_t wanted[2] = {move->dx, move->dy};
    const bool blocked[2] = {result.blocked_x, result.blocked_y};
    leg share = {move->observer, 0, legs};
    area body = area_of(move->box);
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
        if (wanted[axis] == 0 && (axis == AXIS_X || share.index > 0))
            continue;
        const area before = body;
        body.at[axis] = end[axis];
        report_leg(move, before, body, share);
        share.index++;
        if (blocked[axis])
            hurtle_report_contact(move, body, axis, (hurtle_time){share.index, legs});
    }
}

static bool fell_short(int64_t travelled, int64_t wanted)
{
    return wanted > 0 ? travelled < wanted : wanted < 0 && travelled > wanted;
}

hurtle_result hurtle_arrive(const hurtle_move *move, int32_t x, int32_t y)
{
    const hurtle_box end = {x, y, move->box.width, move->box.height};
    if (!box_is_valid(move->box) || !box_is_valid(end))
        return invalid_move(move);
    const hurtle_result result = {x, y, fell_short((int64_t)x - move->box.x, move->dx),
                                  fell_short((int64_t)y - move->box.y, move->dy), HURTLE_OK};
    if (move->observer)
        report_leg(move, area_of(move->box), area_of(end), (leg){move->observer, 0, 1});
    if (result.blocked_x)
        hurtle_report_contact(move, area_of(end), AXIS_X, (hurtle_time){1, 1});
    if (result.blocked_y)
        hurtle_report_contact(move, area_of(end), AXIS_Y, (hurtle_time){1, 1});
    return result;
}
