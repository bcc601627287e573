/* dualbox: stretch two boxes ahead, one from each half of the leading edge.
 *
 * The technique is from a Graal Online tutorial of 2010. That engine's wall test includes its far
 * edges, so each box is made a pixel smaller to make up for it. That is right for whole pixels,
 * but leaves a blind strip narrower than a pixel, through which other moves end inside a wall.
 */
#include "solver.h"

/* A length less a pixel, never less than nothing, and then with the far edge counted in. */
static int64_t as_tested(int64_t length, int64_t pixel)
{
    return greatest(length - pixel, 0) + 1;
}

/* The `known` units nearest the body were found free before. Skipping them changes no answer, and
 * keeps the cost of a long move from growing with the square of its length. */
static bool halves_hit(const hurtle_move *move, area body, int32_t axis, int64_t reach,
                       int64_t pixel, int64_t known)
{
    const int32_t across = !axis;
    const int64_t half = body.size[across] / 2;
    bool any = false;
    for (int32_t side = 0; side < 2; side++) {
        area box;
        box.at[axis] = body.at[axis] + (reach > 0 ? body.size[axis] : reach);
        box.size[axis] = as_tested(magnitude(reach), pixel);
        box.at[across] = body.at[across] + side * half;
        box.size[across] = as_tested(side ? body.size[across] - half : half, pixel);

        area unknown = box;
        unknown.at[axis] += reach > 0 ? known : 0;
        unknown.size[axis] -= known;
        const bool hit = hurtle_area_is_blocked(move, unknown);
        hurtle_report_test(move, HURTLE_TEST_BOX, box, body, hit);
        any |= hit;
    }
    return any;
}

static bool stretch(const hurtle_move *move, area *body, int32_t axis, int64_t distance,
                    int64_t pixel)
{
    if (!halves_hit(move, *body, axis, distance, pixel, 0)) {
        body->at[axis] += distance;
        return false;
    }
    const int64_t sign = distance > 0 ? 1 : -1;
    int64_t grown = pixel;
    while (!halves_hit(move, *body, axis, sign * grown, pixel, greatest(grown - 2 * pixel, 0)) &&
           grown < magnitude(distance))
        grown += pixel;

    /* That is a pixel too far, so the leading edge is rounded to the nearest cell line. */
    const int64_t to_edge = sign > 0 ? body->size[axis] : 0;
    const int64_t edge = body->at[axis] + to_edge + sign * grown;
    const int64_t line = cell_of(edge + HURTLE_CELL / 2 - (sign > 0)) * HURTLE_CELL;
    body->at[axis] = least(greatest(line - to_edge, INT32_MIN), INT32_MAX - body->size[axis]);
    return true;
}

hurtle_result hurtle_dualbox(void *context, const hurtle_move *move)
{
    return x_then_y(move, stretch, pixel_of(context));
}
