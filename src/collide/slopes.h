/* Slopes: what refuses a step among them, and what the box does instead. */
#ifndef HURTLE_SLOPES_H
#define HURTLE_SLOPES_H

#include "area.h"

enum { PROBE_STAIRS = 3 }; /* how far along a face a slider looks for room */
enum { SLOPE_REACH = 14 }; /* units; farther than the rule looks, and a slider strays, together */

/* The line that a slope's face lies on. It is solid where normal . point < level. */
typedef struct face {
    hurtle_vector normal; /* 0, 0 for none */
    int64_t level;
} face;

typedef struct refusal {
    bool refused;
    face face; /* if only faces with one normal refuse it */
    int64_t cell[2];
} refusal;

/* All that can refuse a box's step. */
typedef struct terrain {
    const hurtle_grid *grid;
    hurtle_kinds blocks;
    bool (*bodies_refuse)(const struct terrain *land, area box, hurtle_vector by); /* or NULL */
    const void *bodies;
} terrain;

/* What becomes of a step. */
typedef struct stride {
    hurtle_vector by; /* 0, 0 if it has to wait */
    refusal why;      /* of the step as it was asked for */
} stride;

static inline int64_t dot(hurtle_vector a, hurtle_vector b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline bool is_zero(hurtle_vector v)
{
    return v.x == 0 && v.y == 0;
}

static inline hurtle_vector vector_of(direction way)
{
    return way.axis == AXIS_X ? (hurtle_vector){way.sign, 0} : (hurtle_vector){0, way.sign};
}

static inline area moved(area box, hurtle_vector by)
{
    return (area){{box.at[AXIS_X] + by.x, box.at[AXIS_Y] + by.y}, {box.size[0], box.size[1]}};
}

static inline bool same_face(face a, face b)
{
    return a.normal.x == b.normal.x && a.normal.y == b.normal.y && a.level == b.level;
}

/* How far the deepest corner of a box is on the open side of a line, times the normal's length. */
static inline int64_t gap_to(face line, area box)
{
    const hurtle_vector n = line.normal;
    return n.x * (box.at[AXIS_X] + (n.x < 0 ? box.size[AXIS_X] : 0)) +
           n.y * (box.at[AXIS_Y] + (n.y < 0 ? box.size[AXIS_Y] : 0)) - line.level;
}

/* The axis along which a face runs farther: x for 45 degrees. */
static inline int32_t long_axis(face line)
{
    return magnitude(line.normal.x) > magnitude(line.normal.y) ? AXIS_Y : AXIS_X;
}

/* The shortest whole move along a face, in the way that the heading leans. */
static inline hurtle_vector stair_of(face line, hurtle_vector heading)
{
    const hurtle_vector along = {-line.normal.y, line.normal.x};
    return dot(along, heading) > 0 ? along : (hurtle_vector){-along.x, -along.y};
}

/* One unit out of a face, along an axis. */
static inline hurtle_vector away_from(face line, int32_t axis)
{
    return vector_of(direction_of(axis, axis == AXIS_X ? line.normal.x : line.normal.y));
}

/* slope_cells.c */
face hurtle_face_in(const hurtle_grid *grid, int64_t column, int64_t row);
/* Whether a box overlaps a cell: its solid part, if it is a slope. */
bool hurtle_hits_cell(const hurtle_grid *grid, area box, int64_t column, int64_t row);
refusal hurtle_refusal_of(const terrain *land, area box, hurtle_vector by);

/* slopes.c: one step of a move that goes along `heading`. */
stride hurtle_stride(const terrain *land, area box, direction way, hurtle_vector heading,
                     bool grips);
bool hurtle_slides_on(face line, hurtle_vector heading);

#endif
