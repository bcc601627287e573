/* Circles, segments and convex polygons, as questions about a pair. See hurtle-shapes(3).
 *
 * All is in integers. Whether two shapes overlap, or a moving circle hits, is exact; lengths and
 * times are rounded as each field says. Touching is not overlapping. Each answer holds its working.
 * Input out of range gives an answer that is all zero, but for the status HURTLE_INVALID.
 */
#ifndef HURTLE_SHAPES_H
#define HURTLE_SHAPES_H

#include "hurtle.h"

#ifdef __cplusplus
extern "C" {
#endif

#define HURTLE_SHAPE_REACH 2097152 /* a coordinate or a move is within this many units of 0 */
#define HURTLE_MAX_RADIUS 131072
#define HURTLE_MAX_CORNERS 16
#define HURTLE_MOMENTS 65536 /* the parts into which the time of a move is cut */

typedef struct hurtle_circle {
    hurtle_vector centre;
    int32_t radius; /* 0 for a point */
} hurtle_circle;

/* Every point within `radius` of a convex polygon. One corner makes a circle, and two make a
 * segment or a capsule. The corners go round once, in either direction. */
typedef struct hurtle_convex {
    int32_t count;
    hurtle_vector corners[HURTLE_MAX_CORNERS];
    int32_t radius;
} hurtle_convex;

hurtle_convex hurtle_convex_of_circle(hurtle_circle circle);
hurtle_convex hurtle_convex_of_segment(hurtle_vector from, hurtle_vector to);
hurtle_convex hurtle_convex_of_box(hurtle_box box);
/* Whether it is in range, and convex. Corners may repeat, or lie on an edge. */
bool hurtle_convex_is_valid(const hurtle_convex *shape);

/* ---- The dot product ---- */

typedef struct hurtle_projection {
    int64_t dot, axis_squared;   /* vector . axis, and axis . axis */
    int32_t length;              /* of the shadow on the axis, with its sign; rounded down */
    hurtle_vector along, across; /* they add up to the vector; `along` is rounded to the nearest */
    hurtle_status status;
} hurtle_projection;

/* Splits a vector into its parts along an axis and across it. The axis is not (0, 0). */
hurtle_projection hurtle_project(hurtle_vector vector, hurtle_vector axis);

/* ---- Circles, with no square root ---- */

typedef struct hurtle_circle_test {
    bool overlap;
    hurtle_vector nearest; /* the other circle's centre, or the point of the box closest to ours */
    int64_t distance_squared, reach_squared; /* they overlap if the first is less */
    hurtle_status status;
} hurtle_circle_test;

hurtle_circle_test hurtle_circle_and_circle(hurtle_circle circle, hurtle_circle other);
/* A point, which has no reach, overlaps the box if it is inside the edges. */
hurtle_circle_test hurtle_circle_and_box(hurtle_circle circle, hurtle_box box);

/* ---- Any two shapes ---- */

typedef struct hurtle_shadow {
    int32_t low, high; /* in units along an axis from (0, 0), rounded down */
} hurtle_shadow;

typedef struct hurtle_axis {
    hurtle_vector direction; /* of any length; it points the way in which `a` leaves `b` sooner */
    hurtle_shadow a, b;
    int32_t depth; /* how far the shadows overlap, rounded up; 0 or less if the axis separates */
} hurtle_axis;

typedef struct hurtle_separation {
    bool overlap;
    hurtle_vector way_out; /* frees `a`, and is under 3 units longer than the shortest that does */
    int32_t count;         /* of the axes: no two are parallel */
    int32_t shallowest;    /* the first axis of least depth */
    hurtle_axis axes[2 * HURTLE_MAX_CORNERS + 1];
    hurtle_status status;
} hurtle_separation;

/* Overlap and the shortest way out, by the separating axis theorem. */
hurtle_separation hurtle_separate(const hurtle_convex *a, const hurtle_convex *b);

typedef struct hurtle_closest {
    bool overlap;             /* if so, the distance is 0 and both points are a's first corner */
    int32_t distance;         /* rounded down */
    hurtle_vector on_a, on_b; /* each coordinate is within 1 unit of the true one */
    bool corner_of_a;         /* the working: a corner of one is closest to an edge of the other */
    int32_t corner, edge;     /* edge i goes from corner i to the next */
    hurtle_status status;
} hurtle_closest;

/* For the point of a shape that is closest to a point, give a circle of radius 0 as `a`. */
hurtle_closest hurtle_closest_points(const hurtle_convex *a, const hurtle_convex *b);

typedef struct hurtle_circle_impact {
    bool hit;             /* they overlap at some time from 0 to 1 */
    int32_t time;         /* in HURTLE_MOMENTS, rounded down: 0 if they begin overlapping, and the
                             whole move with no hit */
    hurtle_vector centre; /* where the circle stops. With a hit, it does not overlap there. */
    hurtle_vector normal; /* out of the shape, of any length */
    /* The working: when the circle would meet each corner, and the flat of each edge; or -1. */
    int32_t corner_times[HURTLE_MAX_CORNERS], edge_times[HURTLE_MAX_CORNERS];
    hurtle_status status;
} hurtle_circle_impact;

/* The time of impact of a moving circle. If the shape moves too, subtract its move. */
hurtle_circle_impact hurtle_cast_circle(hurtle_circle circle, hurtle_vector move,
                                        const hurtle_convex *shape);

#ifdef __cplusplus
}
#endif

#endif
