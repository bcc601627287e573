/* Circles overlap what is nearer to their centres than their radii. Comparing the squares of those
 * two lengths gives the same answer, and needs no square root. */
#include "geometry.h"

static bool is_valid(hurtle_convex shape)
{
    return hurtle_convex_is_valid(&shape);
}

static hurtle_circle_test compare(hurtle_vector centre, hurtle_vector nearest, int64_t reach)
{
    const hurtle_vector between = minus(nearest, centre);
    const int64_t distance_squared = dot(between, between);
    return (hurtle_circle_test){distance_squared < reach * reach, nearest, distance_squared,
                                reach * reach};
}

hurtle_circle_test hurtle_circle_and_circle(hurtle_circle circle, hurtle_circle other)
{
    if (!is_valid(hurtle_convex_of_circle(circle)) || !is_valid(hurtle_convex_of_circle(other)))
        return (hurtle_circle_test){.status = HURTLE_INVALID};
    return compare(circle.centre, other.centre, circle.radius + other.radius);
}

static int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    return value < low ? low : value > high ? high : value;
}

hurtle_circle_test hurtle_circle_and_box(hurtle_circle circle, hurtle_box box)
{
    if (!is_valid(hurtle_convex_of_circle(circle)) || !is_valid(hurtle_convex_of_box(box)))
        return (hurtle_circle_test){.status = HURTLE_INVALID};
    const hurtle_vector at = circle.centre;
    const int32_t right = box.x + box.width;
    const int32_t bottom = box.y + box.height;
    const hurtle_vector closest = {clamp(at.x, box.x, right), clamp(at.y, box.y, bottom)};
    hurtle_circle_test test = compare(at, closest, circle.radius);
    test.overlap |= at.x > box.x && at.x < right && at.y > box.y && at.y < bottom;
    return test;
}
