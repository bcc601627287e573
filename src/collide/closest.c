/* The closest point of a segment is the projection on it, clamped to its ends. Of two convex shapes
 * that are apart, the closest points are a corner of one and its closest point on an edge of the
 * other. */
#include "geometry.h"

enum { FINE = 256 }; /* squared distances are compared in 1/FINE of a unit, squared */

hurtle_projection hurtle_project(hurtle_vector vector, hurtle_vector axis)
{
    if (!is_in_reach(vector) || !is_in_reach(axis) || dot(axis, axis) == 0)
        return (hurtle_projection){.status = HURTLE_INVALID};
    const hurtle_vector along = hurtle_scaled(axis, dot(vector, axis), dot(axis, axis));
    return (hurtle_projection){dot(vector, axis), dot(axis, axis),
                               (int32_t)hurtle_over_length(dot(vector, axis), axis), along,
                               minus(vector, along)};
}

typedef struct approach {
    hurtle_vector corner, on_edge;
    hurtle_vector direction; /* from the edge to the corner, exactly, and of any length */
    int64_t fine_squared;    /* the distance */
} approach;

static approach approach_of(hurtle_vector corner, hurtle_vector start, hurtle_vector edge)
{
    const int64_t along = dot(minus(corner, start), edge);
    if (along <= 0 || along >= dot(edge, edge)) {
        const hurtle_vector end = along <= 0 ? start : plus(start, edge);
        const hurtle_vector away = minus(corner, end);
        return (approach){corner, end, away, dot(away, away) * FINE * FINE};
    }
    const hurtle_vector normal = perpendicular(edge);
    const int64_t height = dot(minus(corner, start), normal) * FINE;
    return (approach){corner, plus(start, hurtle_scaled(edge, along, dot(edge, edge))),
                      height > 0 ? normal : opposite(normal),
                      hurtle_multiply_divide(height, height, dot(edge, edge))};
}

/* From a point of a shape's polygon to its round outline. */
static hurtle_vector outward(hurtle_vector point, hurtle_vector direction, int32_t radius)
{
    if (radius == 0)
        return point;
    const hurtle_vector fine = {
        (int32_t)hurtle_over_length((int64_t)direction.x * radius * FINE, direction),
        (int32_t)hurtle_over_length((int64_t)direction.y * radius * FINE, direction)};
    return plus(point, hurtle_scaled(fine, 1, FINE));
}

static void try_corners(hurtle_closest *found, approach *best, const hurtle_convex *corners,
                        const hurtle_convex *edges, bool corner_of_a)
{
    for (int32_t i = 0; i < corners->count; i++) {
        for (int32_t k = 0; k < edges->count; k++) {
            const approach next =
                approach_of(corners->corners[i], edges->corners[k], edge_of(edges, k));
            if (next.fine_squared < best->fine_squared) {
                *best = next;
                *found = (hurtle_closest){.corner_of_a = corner_of_a, .corner = i, .edge = k};
            }
        }
    }
}

hurtle_closest hurtle_closest_points(const hurtle_convex *a, const hurtle_convex *b)
{
    if (!hurtle_convex_is_valid(a) || !hurtle_convex_is_valid(b))
        return (hurtle_closest){.status = HURTLE_INVALID};
    if (hurtle_try_axes(a, b).overlap)
        return (hurtle_closest){true, 0, a->corners[0], a->corners[0]};
    hurtle_closest found = {0};
    approach best = {.fine_squared = INT64_MAX};
    try_corners(&found, &best, a, b, true);
    try_corners(&found, &best, b, a, false);
    const hurtle_vector b_to_a = found.corner_of_a ? best.direction : opposite(best.direction);
    found.on_a =
        outward(found.corner_of_a ? best.corner : best.on_edge, opposite(b_to_a), a->radius);
    found.on_b = outward(found.corner_of_a ? best.on_edge : best.corner, b_to_a, b->radius);
    /* A root rounded down is one less than the next number's root rounded up. */
    const int64_t fine = hurtle_root_up(best.fine_squared + 1, 1, 0) - 1;
    found.distance = (int32_t)(fine / FINE) - a->radius - b->radius;
    return found;
}
