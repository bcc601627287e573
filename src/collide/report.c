/* Telling an observer what a solver did. */
#include "schedule.h"
#include "solver.h"

enum { LOG_REACH = 1 << 29 }; /* units; far outside any grid, yet a width still fits in 32 bits */

static int32_t within_reach(int64_t units)
{
    return (int32_t)clamped(units, -LOG_REACH, LOG_REACH);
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
    for (cell_scan scan = hurtle_scan(move->grid, place, kinds_in(observer->watch));
         hurtle_scan_next(&scan);)
        observer->pass(observer->context, &(hurtle_pass){time, scan.column, scan.row, scan.kind});
}

static void report_contact_with(const hurtle_move *move, area body, direction way, hurtle_time time,
                                const int64_t cell[2])
{
    const hurtle_observer *observer = move->observer;
    if (observer && observer->contact)
        observer->contact(observer->context,
                          &(hurtle_contact){time, (int32_t)body.at[AXIS_X],
                                            (int32_t)body.at[AXIS_Y],
                                            way.axis == AXIS_X ? -way.sign : 0,
                                            way.axis == AXIS_Y ? -way.sign : 0,
                                            (int32_t)cell[AXIS_X], (int32_t)cell[AXIS_Y],
                                            grid_kind(move->grid, cell[AXIS_X], cell[AXIS_Y])});
}

/* Names the first blocking cell in the line ahead of the body. A solver that stopped short of it,
 * or for no reason, may have none there: then the first cell of that line stands in. */
void hurtle_report_contact(const hurtle_move *move, area body, int32_t axis, hurtle_time time)
{
    if (!move->observer)
        return;
    const direction way = direction_along(move, axis);
    int64_t cell[2];
    hurtle_line_is_blocked(move->grid, body, way, move->blocks, cell);
    report_contact_with(move, body, way, time, cell);
}

void hurtle_report_waypoint(const hurtle_move *move, area body, hurtle_time time)
{
    const hurtle_observer *observer = move->observer;
    if (observer && observer->waypoint)
        observer->waypoint(observer->context, &(hurtle_waypoint){time, (int32_t)body.at[AXIS_X],
                                                                 (int32_t)body.at[AXIS_Y]});
}

void hurtle_report_step(const hurtle_move *move, area body, direction way, int64_t now,
                        bool refused, bool was_held)
{
    const bool new_cells = enters_new_cells(body, way);
    if (!move->observer || (refused ? was_held : !was_held && !new_cells))
        return;
    const hurtle_time time = time_of_tick(move->dx, move->dy, now);
    const area edge = strip_ahead(body, way, new_cells ? HURTLE_CELL : 1);
    hurtle_report_test(move, HURTLE_TEST_EDGE, edge, body, refused);
    if (refused != was_held)
        hurtle_report_waypoint(move, body, time);
    if (refused) {
        int64_t cell[2] = {cell_of(edge.at[AXIS_X]), cell_of(edge.at[AXIS_Y])};
        if (new_cells)
            hurtle_line_is_blocked(move->grid, body, way, move->blocks, cell);
        report_contact_with(move, body, way, time, cell);
    } else if (new_cells) {
        hurtle_report_cells(move, edge, time);
    }
}

hurtle_result hurtle_report_end(const hurtle_move *move, area body, const bool held[2])
{
    hurtle_report_waypoint(move, body, (hurtle_time){1, 1});
    return (hurtle_result){(int32_t)body.at[AXIS_X], (int32_t)body.at[AXIS_Y], held[AXIS_X],
                           held[AXIS_Y], HURTLE_OK};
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
    return (int32_t)clamped(to - from, INT32_MIN, INT32_MAX);
}

void hurtle_report_leg(const hurtle_move *move, area from, area to, int64_t index, int64_t count)
{
    if (!move->observer)
        return;
    leg share = {move->observer, index, count};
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
    int64_t done = 0;
    area body = area_of(move->box);
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
        if (wanted[axis] == 0 && (axis == AXIS_X || done > 0))
            continue;
        const area before = body;
        body.at[axis] = end[axis];
        hurtle_report_leg(move, before, body, done++, legs);
        if (blocked[axis])
            hurtle_report_contact(move, body, axis, (hurtle_time){done, legs});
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
    hurtle_report_leg(move, area_of(move->box), area_of(end), 0, 1);
    if (result.blocked_x)
        hurtle_report_contact(move, area_of(end), AXIS_X, (hurtle_time){1, 1});
    if (result.blocked_y)
        hurtle_report_contact(move, area_of(end), AXIS_Y, (hurtle_time){1, 1});
    return result;
}
