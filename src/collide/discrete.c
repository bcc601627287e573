/* discrete: test only the destination, and stay put if it is taken.
 *
 * Nothing between the start and the end is looked at, so a fast box tunnels through a thin wall.
 * A refused move is refused whole, so the box stops short of a wall and cannot slide along it.
 */
#include "solver.h"

hurtle_result hurtle_discrete(void *context, const hurtle_move *move)
{
    (void)context;
    if (!box_is_valid(move->box))
        return invalid_move(move);

    area destination = area_of(move->box);
    destination.at[AXIS_X] += move->dx;
    destination.at[AXIS_Y] += move->dy;

    const bool hit = hurtle_area_is_blocked(move, destination);
    hurtle_report_test(move, HURTLE_TEST_BOX, destination, area_of(move->box), hit);
    if (hit)
        return hurtle_arrive(move, move->box.x, move->box.y);
    return hurtle_arrive(move, move->box.x + move->dx, move->box.y + move->dy);
}
