/* The vector arithmetic of the shapes. Where a product needs more than 64 bits, it is here. */
#ifndef HURTLE_GEOMETRY_H
#define HURTLE_GEOMETRY_H

#include "hurtle_shapes.h"

static inline hurtle_vector plus(hurtle_vector a, hurtle_vector b)
{
    return (hurtle_vector){a.x + b.x, a.y + b.y};
}

static inline hurtle_vector minus(hurtle_vector a, hurtle_vector b)
{
    return (hurtle_vector){a.x - b.x, a.y - b.y};
}

static inline hurtle_vector opposite(hurtle_vector a)
{
    return (hurtle_vector){-a.x, -a.y};
}

static inline hurtle_vector perpendicular(hurtle_vector a)
{
    return (hurtle_vector){a.y, -a.x};
}

static inline int64_t dot(hurtle_vector a, hurtle_vector b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* Zero for parallel vectors. Its sign says on which side of `a` the vector `b` lies. */
static inline int64_t cross(hurtle_vector a, hurtle_vector b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

static inline bool is_in_reach(hurtle_vector a)
{
    return a.x >= -HURTLE_SHAPE_REACH && a.x <= HURTLE_SHAPE_REACH && a.y >= -HURTLE_SHAPE_REACH &&
           a.y <= HURTLE_SHAPE_REACH;
}

static inline hurtle_vector edge_of(const hurtle_convex *shape, int32_t i)
{
    return minus(shape->corners[(i + 1) % shape->count], shape->corners[i]);
}

/* ---- geometry.c. Each is exact for any arguments whose result fits in 62 bits. ---- */

/* a * b / divisor, rounded toward 0. The divisor is positive. */
int64_t hurtle_multiply_divide(int64_t a, int64_t b, int64_t divisor);
/* The square root of a * b - c * c, rounded up; or -1 if there is none. a and b are not negative.
 */
int64_t hurtle_root_up(int64_t a, int64_t b, int64_t c);
/* value / |axis|, rounded down. It turns a dot product into a length. */
int64_t hurtle_over_length(int64_t value, hurtle_vector axis);
/* vector * part / whole, rounded to the nearest. */
hurtle_vector hurtle_scaled(hurtle_vector vector, int64_t part, int64_t whole);

/* separate.c. hurtle_separate, without the check of its input. */
hurtle_separation hurtle_try_axes(const hurtle_convex *a, const hurtle_convex *b);

#endif
