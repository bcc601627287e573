/* probe: advance a pixel at a time, and test twenty points on the box's outline.
 *
 * The technique is johnfn's, from Flash in 2009. A wall that fits between two points goes unseen,
 * and no point sits on the bottom-right corner. The right and bottom points lie just outside the
 * box, so it stops a pixel early there and cannot slide along a floor. Any move, however small,
 * takes a whole pixel.
 */
#include "solver.h"

enum { POINTS_PER_SIDE = 5 };

static bool point_hits(const hurtle_move *move, area body, int64_t right, int64_t down)
{
    const area point = {{body.at[AXIS_X] + right, body.at[AXIS_Y] + down}, {1, 1}};
    const int64_t row = cell_of(point.at[AXIS_Y]);
    const bool hit =
        grid_blocks(move->grid, cell_of(point.at[AXIS_X]), row, blocking_in_row(move, row));
    if (move->observer)
        hurtle_report_test(move, HURTLE_TEST_POINT, point, body, hit);
    return hit;
}

static bool outline_hits(const hurtle_move *move, area body)
{
    const int64_t width = body.size[AXIS_X];
    const int64_t height = body.size[AXIS_Y];
    bool hit = false;
    for (int64_t i = 0; i < POINTS_PER_SIDE; i++) {
        hit |= point_hits(move, body, 0, i * height / POINTS_PER_SIDE);
        hit |= point_hits(move, body, i * width / POINTS_PER_SIDE, 0);
        hit |= point_hits(move, body, width, i * height / POINTS_PER_SIDE);
        hit |= point_hits(move, body, i * width / POINTS_PER_SIDE, height);
    }
    return hit;
}

static bool creep(const hurtle_move *move, area *body, int32_t axis, int64_t distance,
                  int64_t pixel)
{
    const int64_t step = distance > 0 ? pixel : -pixel;
    for (int64_t covered = 0; covered < magnitude(distance); covered += pixel) {
        body->at[axis] += step;
        if (outline_hits(move, *body)) {
            body->at[axis] -= step;
            return true;
        }
    }
    return false;
}

hurtle_result hurtle_probe(void *context, const hurtle_move *move)
{
    return x_then_y(move, creep, pixel_of(context));
}
