/* The separating axis theorem: two convex shapes are apart if their shadows on some axis are apart.
 * Only a few axes need be tried: the normal of each edge and, for round shapes, the line between
 * the two closest corners. If none separates, the one with the least overlap is the shortest way
 * out. */
#include "geometry.h"

#include <stdlib.h>

/* The least and the greatest dot product of a corner with the axis. */
typedef struct extent {
    int64_t low, high;
} extent;

static extent extent_on(const hurtle_convex *shape, hurtle_vector axis)
{
    extent all = {INT64_MAX, INT64_MIN};
    for (int32_t i = 0; i < shape->count; i++) {
        const int64_t along = dot(shape->corners[i], axis);
        all.low = along < all.low ? along : all.low;
        all.high = along > all.high ? along : all.high;
    }
    return all;
}

static hurtle_shadow shadow_on(const hurtle_convex *shape, hurtle_vector axis)
{
    const extent corners = extent_on(shape, axis);
    return (hurtle_shadow){(int32_t)hurtle_over_length(corners.low, axis) - shape->radius,
                           (int32_t)hurtle_over_length(corners.high, axis) + shape->radius};
}

static hurtle_axis measure(const hurtle_convex *a, const hurtle_convex *b, hurtle_vector axis)
{
    const extent of_a = extent_on(a, axis);
    const extent of_b = extent_on(b, axis);
    const int64_t ahead = of_a.low - of_b.high;
    const int64_t behind = of_b.low - of_a.high;
    /* The gap is rounded once, and down. So the depth is above 0 exactly when the true one is. */
    const int64_t gap = hurtle_over_length(ahead >= behind ? ahead : behind, axis);
    const hurtle_vector out = ahead >= behind ? axis : opposite(axis);
    return (hurtle_axis){out, shadow_on(a, out), shadow_on(b, out),
                         a->radius + b->radius - (int32_t)gap};
}

static void try_axis(hurtle_separation *found, const hurtle_convex *a, const hurtle_convex *b,
                     hurtle_vector axis)
{
    if (dot(axis, axis) == 0)
        return;
    for (int32_t i = 0; i < found->count; i++)
        if (cross(found->axes[i].direction, axis) == 0)
            return;
    found->axes[found->count] = measure(a, b, axis);
    if (found->axes[found->count].depth < found->axes[found->shallowest].depth)
        found->shallowest = found->count;
    found->count++;
}

static hurtle_vector between_closest_corners(const hurtle_convex *a, const hurtle_convex *b)
{
    hurtle_vector least = minus(a->corners[0], b->corners[0]);
    for (int32_t i = 0; i < a->count; i++) {
        for (int32_t k = 0; k < b->count; k++) {
            const hurtle_vector between = minus(a->corners[i], b->corners[k]);
            least = dot(between, between) < dot(least, least) ? between : least;
        }
    }
    return least;
}

/* One coordinate of the way out. It is rounded away from 0, so that it is always enough. */
static int32_t way_along(const hurtle_axis *axis, int32_t part)
{
    const int64_t size = -hurtle_over_length(-(int64_t)axis->depth * abs(part), axis->direction);
    return (int32_t)(part < 0 ? -size : size);
}

hurtle_separation hurtle_try_axes(const hurtle_convex *a, const hurtle_convex *b)
{
    hurtle_separation found = {0};
    for (int32_t i = 0; i < a->count; i++)
        try_axis(&found, a, b, perpendicular(edge_of(a, i)));
    for (int32_t i = 0; i < b->count; i++)
        try_axis(&found, a, b, perpendicular(edge_of(b, i)));
    if (a->radius + b->radius > 0)
        try_axis(&found, a, b, between_closest_corners(a, b));
    if (found.count == 0) /* circles with one centre, or two points: any axis will do */
        try_axis(&found, a, b, (hurtle_vector){0, -1});
    const hurtle_axis *best = &found.axes[found.shallowest];
    found.overlap = best->depth > 0;
    if (found.overlap)
        found.way_out =
            (hurtle_vector){way_along(best, best->direction.x), way_along(best, best->direction.y)};
    return found;
}

hurtle_separation hurtle_separate(const hurtle_convex *a, const hurtle_convex *b)
{
    if (!hurtle_convex_is_valid(a) || !hurtle_convex_is_valid(b))
        return (hurtle_separation){.status = HURTLE_INVALID};
    return hurtle_try_axes(a, b);
}
