/* A moving circle meets a shape when its centre meets that shape grown by the radius: their
 * Minkowski sum. The outline of the sum is a circle round each corner, and each edge moved outward.
 * So cast a ray from the centre at each of those, and take the earliest. */
#include "geometry.h"

#include <stdlib.h>

enum { NEVER = -1 };

typedef struct ray {
    hurtle_vector from, move;
    int64_t radius; /* the circle's and the shape's together */
} ray;

/* distance / speed, where the distance is already multiplied by HURTLE_MOMENTS. */
static int32_t time_to_cover(int64_t distance, int64_t speed)
{
    return distance >= 0 && distance / speed < HURTLE_MOMENTS ? (int32_t)(distance / speed) : NEVER;
}

/* The smaller root of the quadratic |from + t * move - corner|^2 = radius^2. */
static int32_t time_at_corner(ray path, hurtle_vector corner)
{
    const int64_t speed_squared = dot(path.move, path.move);
    const int64_t ahead = dot(minus(corner, path.from), path.move) * HURTLE_MOMENTS;
    const int64_t aside = cross(minus(corner, path.from), path.move) * HURTLE_MOMENTS;
    const int64_t half_chord = hurtle_root_up(path.radius * path.radius * HURTLE_MOMENTS,
                                              speed_squared * HURTLE_MOMENTS, aside);
    return ahead > 0 && half_chord >= 0 ? time_to_cover(ahead - half_chord, speed_squared) : NEVER;
}

/* From the corner to the centre. It is about as long as the radius, and is lengthened so that
 * rounding hardly turns it. */
static hurtle_vector normal_at_corner(ray path, hurtle_vector corner, int64_t time)
{
    const hurtle_vector start = minus(path.from, corner);
    const int64_t x = (int64_t)start.x * HURTLE_MOMENTS + path.move.x * time;
    const int64_t y = (int64_t)start.y * HURTLE_MOMENTS + path.move.y * time;
    const int64_t shrink = (llabs(x) + llabs(y)) / HURTLE_SHAPE_REACH + 1;
    return (hurtle_vector){(int32_t)(x / shrink), (int32_t)(y / shrink)};
}

static hurtle_vector normal_facing(hurtle_vector edge, hurtle_vector move)
{
    return dot(perpendicular(edge), move) < 0 ? perpendicular(edge) : opposite(perpendicular(edge));
}

/* Whether the ends of the edge, moved outward by the radius, lie on opposite sides of the ray. */
static bool crosses(ray path, hurtle_vector start, hurtle_vector edge, hurtle_vector normal)
{
    const int64_t first = cross(path.move, minus(start, path.from));
    const int64_t second = first + cross(path.move, edge);
    const int64_t shift = path.radius * cross(path.move, normal);
    return (first < second ? first : second) <= hurtle_over_length(-shift, normal) &&
           (first < second ? second : first) >= -hurtle_over_length(shift, normal);
}

/* The height above the edge's line, less the radius, over the speed toward that line. */
static int32_t time_at_edge(ray path, hurtle_vector start, hurtle_vector edge)
{
    const hurtle_vector normal = normal_facing(edge, path.move);
    const int64_t speed = -dot(path.move, normal);
    if (speed == 0 || !crosses(path, start, edge, normal))
        return NEVER;
    const int64_t height = dot(minus(path.from, start), normal) * HURTLE_MOMENTS;
    const int64_t margin = hurtle_root_up(path.radius * path.radius * HURTLE_MOMENTS,
                                          dot(normal, normal) * HURTLE_MOMENTS, 0);
    return time_to_cover(height - margin, speed);
}

static void find_earliest(hurtle_circle_impact *impact, ray path, const hurtle_convex *shape)
{
    for (int32_t i = 0; i < shape->count; i++) {
        impact->edge_times[i] = time_at_edge(path, shape->corners[i], edge_of(shape, i));
        if (impact->edge_times[i] != NEVER && impact->edge_times[i] < impact->time) {
            impact->time = impact->edge_times[i];
            impact->normal = normal_facing(edge_of(shape, i), path.move);
        }
    }
    for (int32_t i = 0; i < shape->count; i++) {
        impact->corner_times[i] = time_at_corner(path, shape->corners[i]);
        if (impact->corner_times[i] != NEVER && impact->corner_times[i] < impact->time) {
            impact->time = impact->corner_times[i];
            impact->normal = normal_at_corner(path, shape->corners[i], impact->time);
        }
    }
}

hurtle_circle_impact hurtle_cast_circle(hurtle_circle circle, hurtle_vector move,
                                        const hurtle_convex *shape)
{
    hurtle_convex body = hurtle_convex_of_circle(circle);
    if (!hurtle_convex_is_valid(&body) || !hurtle_convex_is_valid(shape) || !is_in_reach(move))
        return (hurtle_circle_impact){.status = HURTLE_INVALID};
    /* The ground that the circle covers is a capsule. Testing that tells a hit from a graze. */
    const hurtle_convex swept = {2, {circle.centre, plus(circle.centre, move)}, circle.radius};
    hurtle_circle_impact impact = {hurtle_try_axes(&swept, shape).overlap, HURTLE_MOMENTS,
                                   swept.corners[1]};
    for (int32_t i = 0; i < shape->count; i++)
        impact.corner_times[i] = impact.edge_times[i] = NEVER;
    if (!impact.hit)
        return impact;

    const hurtle_separation start = hurtle_try_axes(&body, shape);
    if (start.overlap) {
        impact.time = 0;
        impact.normal = start.axes[start.shallowest].direction;
    } else {
        find_earliest(&impact, (ray){circle.centre, move, circle.radius + shape->radius}, shape);
    }
    /* Rounding to whole units may leave it a little inside. */
    body.corners[0] = plus(circle.centre, hurtle_scaled(move, impact.time, HURTLE_MOMENTS));
    impact.centre = plus(body.corners[0], hurtle_try_axes(&body, shape).way_out);
    return impact;
}
