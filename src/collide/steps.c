/* steps: the rule of hurtle(3), one unit at a time. Read this file first.
 *
 * With nx steps to take along x and ny along y, cut the time of the move into nx * ny ticks. Then x
 * takes a step every ny ticks and y every nx, so no time is ever a fraction. For a move of (3, 2),
 * x steps at ticks 0, 2 and 4, and y at 0 and 3. The same idea draws a line in Bresenham's
 * algorithm (1965).
 *
 * A refused step stays refused until the other axis moves, so its axis simply waits for that. The
 * loop therefore runs at most twice for each unit that the box travels, however long the move is.
 *
 * cells_refuse, in solver.h, says whether a step would enter a cell that blocks. The hurtle_report
 * calls only tell an observer what happened, and change nothing.
 */
#include "solver.h"

hurtle_result hurtle_steps(void *context, const hurtle_move *move)
{
    (void)context;
    if (!box_is_valid(move->box))
        return invalid_move(move);
    if (move->grid->slope_count > 0) /* the same clock, and the rule of slopes.c */
        return hurtle_move_among_slopes(move, HURTLE_SLIDE, true);

    const int64_t steps[2] = {magnitude(move->dx), magnitude(move->dy)};
    const int64_t period[2] = {greatest(steps[AXIS_Y], 1), greatest(steps[AXIS_X], 1)};
    const int64_t end = period[AXIS_X] * period[AXIS_Y];
    const int32_t first = steps[AXIS_X] >= steps[AXIS_Y] ? AXIS_X : AXIS_Y; /* wins a tie */
    int64_t next[2] = {move->dx ? 0 : end, move->dy ? 0 : end}; /* when each axis tries a step */
    bool held[2] = {false, false};                              /* its last step was refused */
    area body = area_of(move->box);
    hurtle_report_cells(move, body, (hurtle_time){0, 1});

    while (next[AXIS_X] < end || next[AXIS_Y] < end) {
        const int32_t axis = next[first] <= next[!first] ? first : !first;
        const int64_t now = next[axis];
        const direction way = direction_along(move, axis);
        const bool refused = cells_refuse(move->grid, body, way, move->blocks);
        hurtle_report_step(move, body, way, now, refused, held[axis]);
        held[axis] = refused;
        if (refused) {
            next[axis] = end; /* wait for the other axis */
        } else {
            body.at[axis] += way.sign;
            next[axis] = (now / period[axis] + 1) * period[axis];
            if (held[!axis])
                next[!axis] = now; /* it may be free now: try again at once */
        }
    }
    return hurtle_report_end(move, body, held);
}
