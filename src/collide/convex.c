/* Making shapes, and checking them. */
#include "geometry.h"

hurtle_convex hurtle_convex_of_circle(hurtle_circle circle)
{
    return (hurtle_convex){1, {circle.centre}, circle.radius};
}

hurtle_convex hurtle_convex_of_segment(hurtle_vector from, hurtle_vector to)
{
    return (hurtle_convex){2, {from, to}, 0};
}

hurtle_convex hurtle_convex_of_box(hurtle_box box)
{
    if (box.width < 1 || box.height < 1 || box.x > INT32_MAX - box.width ||
        box.y > INT32_MAX - box.height)
        return (hurtle_convex){0}; /* which is not valid */
    const int32_t right = box.x + box.width;
    const int32_t bottom = box.y + box.height;
    return (hurtle_convex){
        4, {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}}, 0};
}

/* A polygon is convex if its corners all lie on the same side of every edge. */
static bool is_convex(const hurtle_convex *shape)
{
    bool left = false;
    bool right = false;
    for (int32_t i = 0; i < shape->count; i++) {
        for (int32_t k = 0; k < shape->count; k++) {
            const int64_t side =
                cross(edge_of(shape, i), minus(shape->corners[k], shape->corners[i]));
            left |= side < 0;
            right |= side > 0;
        }
    }
    return !(left && right);
}

bool hurtle_convex_is_valid(const hurtle_convex *shape)
{
    if (!shape || shape->count < 1 || shape->count > HURTLE_MAX_CORNERS || shape->radius < 0 ||
        shape->radius > HURTLE_MAX_RADIUS)
        return false;
    for (int32_t i = 0; i < shape->count; i++)
        if (!is_in_reach(shape->corners[i]))
            return false;
    return is_convex(shape);
}
