/* The shapes of slopes, and a box against them. No cell needs to know its neighbours. */
#include "solver.h"

/* A face with its three flips: u becomes 256 - u, or v becomes 256 - v, or both. */
#define FLIPS(a, b, c)                                             \
    {a, b, c}, {-(a), b, (c) - (a)*256}, {a, -(b), (c) - (b)*256}, \
    {                                                              \
        -(a), -(b), (c) - ((a) + (b)) * 256                        \
    }

/* By slope, plus 1. */
static const hurtle_face faces[] = {{0, 0, 0},           FLIPS(-1, -1, -256), FLIPS(-1, -2, -512),
                                    FLIPS(-1, -2, -256), FLIPS(-2, -1, -512), FLIPS(-2, -1, -256)};

hurtle_face hurtle_slope_face(int32_t slope)
{
    return faces[slope >= 0 && slope < HURTLE_SLOPE_COUNT ? slope + 1 : 0];
}

static ALWAYS_INLINE face face_in(const hurtle_grid *grid, int64_t column, int64_t row)
{
    const hurtle_face f = faces[grid_slope(grid, column, row) + 1];
    return (face){{f.a, f.b}, f.c + (f.a * column + f.b * row) * HURTLE_CELL};
}

face hurtle_face_in(const hurtle_grid *grid, int64_t column, int64_t row)
{
    return face_in(grid, column, row);
}

/* A box overlaps a slope if the deepest corner of its part of the cell is in the solid. */
static ALWAYS_INLINE bool hits(area box, face line, int64_t column, int64_t row)
{
    const area part = part_in_cell(box, column, row);
    return part.size[AXIS_X] > 0 && part.size[AXIS_Y] > 0 &&
           (is_zero(line.normal) || gap_to(line, part) < 0);
}

bool hurtle_hits_cell(const hurtle_grid *grid, area box, int64_t column, int64_t row)
{
    return hits(box, face_in(grid, column, row), column, row);
}

/* Whether the box comes to cover a cell outside the grid. If so, `cell` receives one. */
static bool enters_outside(const hurtle_grid *grid, area box, area to, int64_t cell[2])
{
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const bool forward = last_cell(to, axis) > last_cell(box, axis);
        if (!forward && first_cell(to, axis) >= first_cell(box, axis))
            continue;
        cell[axis] = forward ? last_cell(to, axis) : first_cell(to, axis);
        cell[!axis] = first_cell(to, !axis);
        if (grid_holds(grid, cell[AXIS_X], cell[AXIS_Y]))
            cell[!axis] = last_cell(to, !axis);
        if (!grid_holds(grid, cell[AXIS_X], cell[AXIS_Y]))
            return true;
    }
    return false;
}

refusal hurtle_refusal_of(const terrain *land, area box, hurtle_vector by)
{
    const area to = moved(box, by);
    refusal why = {0};
    if (enters_outside(land->grid, box, to, why.cell) ||
        (land->bodies_refuse && land->bodies_refuse(land, box, by)))
        return (refusal){true, .cell = {why.cell[AXIS_X], why.cell[AXIS_Y]}};

    for (cell_scan c = hurtle_scan(land->grid, to, floors_of(land->blocks));
         hurtle_scan_next(&c);) {
        const face line = face_in(land->grid, c.column, c.row);
        const bool from_above = box.at[AXIS_Y] + box.size[AXIS_Y] <= (int64_t)c.row * HURTLE_CELL;
        if (!hits(to, line, c.column, c.row) || hits(box, line, c.column, c.row) ||
            (c.kind == HURTLE_PLATFORM && !from_above))
            continue;
        const bool other_normal = why.refused && (why.face.normal.x != line.normal.x ||
                                                  why.face.normal.y != line.normal.y);
        /* From behind its line, a slope is met at its tip or its back, which are flat. */
        if (is_zero(line.normal) || gap_to(line, box) < 0 || other_normal)
            return (refusal){true, .cell = {c.column, c.row}};
        if (!why.refused)
            why = (refusal){true, line, {c.column, c.row}};
    }
    return why;
}

/* v + n * times * -(v.n) / |n|^2, rounded so that it never gets faster. */
static hurtle_vector push_out(hurtle_vector v, hurtle_vector n, int64_t times)
{
    if (greatest(magnitude(n.x), magnitude(n.y)) > HURTLE_CELL || dot(v, n) >= 0)
        return v;
    const int64_t k = -times * dot(v, n) / dot(n, n);
    return (hurtle_vector){(int32_t)clamped(v.x + k * n.x, -INT32_MAX, INT32_MAX),
                           (int32_t)clamped(v.y + k * n.y, -INT32_MAX, INT32_MAX)};
}

hurtle_vector hurtle_turn(hurtle_vector velocity, hurtle_vector normal)
{
    return push_out(velocity, normal, 1);
}

hurtle_vector hurtle_reflect(hurtle_vector velocity, hurtle_vector normal)
{
    return push_out(velocity, normal, 2);
}
