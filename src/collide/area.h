/* A box by axis, so that one piece of code serves for both x and y. */
#ifndef HURTLE_AREA_H
#define HURTLE_AREA_H

#include "grid.h"

/* Wide enough that no move can overflow it. */
typedef struct area {
    int64_t at[2], size[2];
} area;

/* One of the four ways in which a box can step. */
typedef struct direction {
    int32_t axis;
    int32_t sign; /* 1 for right or down, -1 for left or up */
} direction;

static inline int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t greatest(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t clamped(int64_t value, int64_t low, int64_t high)
{
    return greatest(least(value, high), low);
}

static inline int64_t magnitude(int64_t value)
{
    return value < 0 ? -value : value;
}

static inline area area_of(hurtle_box box)
{
    return (area){{box.x, box.y}, {box.width, box.height}};
}

static inline int64_t first_cell(area place, int32_t axis)
{
    return cell_of(place.at[axis]);
}

static inline int64_t last_cell(area place, int32_t axis)
{
    return cell_of(place.at[axis] + place.size[axis] - 1);
}

/* Its size is 0 or less if there is no such part. */
static inline area part_in_cell(area box, int64_t column, int64_t row)
{
    const int64_t x = greatest(box.at[AXIS_X], column * HURTLE_CELL);
    const int64_t y = greatest(box.at[AXIS_Y], row * HURTLE_CELL);
    return (area){{x, y},
                  {least(box.at[AXIS_X] + box.size[AXIS_X], (column + 1) * HURTLE_CELL) - x,
                   least(box.at[AXIS_Y] + box.size[AXIS_Y], (row + 1) * HURTLE_CELL) - y}};
}

static inline direction direction_of(int32_t axis, int64_t distance)
{
    return (direction){axis, distance > 0 ? 1 : -1};
}

static inline direction opposite(direction way)
{
    return (direction){way.axis, -way.sign};
}

/* The coordinate of the side that faces this way. */
static inline int64_t leading_edge(area box, direction way)
{
    return box.at[way.axis] + (way.sign > 0 ? box.size[way.axis] : 0);
}

static inline int64_t trailing_edge(area box, direction way)
{
    return leading_edge(box, opposite(way));
}

/* The steps from an edge to the next line between cells: 0 if it is on one. */
static inline int64_t steps_to_cell_line(int64_t edge, direction way)
{
    return (-way.sign * edge) & (HURTLE_CELL - 1);
}

static inline bool enters_new_cells(area box, direction way)
{
    return steps_to_cell_line(leading_edge(box, way), way) == 0;
}

/* The steps until the box touches the other, counting only this axis. Negative once past that. */
static inline int64_t steps_to_reach(area box, area other, direction way)
{
    return way.sign * (trailing_edge(other, way) - leading_edge(box, way));
}

/* The steps until the box has wholly passed the other, in the same way. */
static inline int64_t steps_to_leave(area box, area other, direction way)
{
    return way.sign * (leading_edge(other, way) - trailing_edge(box, way));
}

static inline bool overlap_along(area a, area b, int32_t axis)
{
    return a.at[axis] < b.at[axis] + b.size[axis] && b.at[axis] < a.at[axis] + a.size[axis];
}

static inline bool areas_overlap(area a, area b)
{
    return overlap_along(a, b, AXIS_X) && overlap_along(a, b, AXIS_Y);
}

/* Whether one step would make the box overlap another that it does not overlap now. */
static inline bool steps_into(area box, area other, direction way)
{
    return steps_to_reach(box, other, way) == 0 && overlap_along(box, other, !way.axis);
}

/* The strip, `depth` units thick, that lies just ahead of the leading edge. */
static inline area strip_ahead(area box, direction way, int64_t depth)
{
    box.at[way.axis] = leading_edge(box, way) - (way.sign > 0 ? 0 : depth);
    box.size[way.axis] = depth;
    return box;
}

/* The box with a margin on both sides along one axis. */
static inline area widened(area box, int32_t axis, int64_t margin)
{
    box.at[axis] -= margin;
    box.size[axis] += 2 * margin;
    return box;
}

static inline area grown(area box, int64_t margin)
{
    return widened(widened(box, AXIS_X, margin), AXIS_Y, margin);
}

static inline area shifted(area box, direction way, int64_t steps)
{
    box.at[way.axis] += way.sign * steps;
    return box;
}

/* The smallest area that holds the box both before and after a move. */
static inline area swept_area(area box, int64_t dx, int64_t dy)
{
    return (area){{box.at[AXIS_X] + least(dx, 0), box.at[AXIS_Y] + least(dy, 0)},
                  {box.size[AXIS_X] + magnitude(dx), box.size[AXIS_Y] + magnitude(dy)}};
}

#endif
