/* Overlap tests. A box covers the cells from that of its first unit to that of its last. */
#include "solver.h"

static bool leaves_grid(const hurtle_grid *grid, area place)
{
    return !grid_holds(grid, cell_of(place.at[AXIS_X]), cell_of(place.at[AXIS_Y])) ||
           !grid_holds(grid, cell_of(place.at[AXIS_X] + place.size[AXIS_X] - 1),
                       cell_of(place.at[AXIS_Y] + place.size[AXIS_Y] - 1));
}

static bool row_holds(const hurtle_grid *grid, area place, int64_t row, hurtle_kinds kinds)
{
    const hurtle_kind *cells = &grid->cells[row * grid->size[AXIS_X]];
    const int64_t last =
        least(cell_of(place.at[AXIS_X] + place.size[AXIS_X] - 1), grid->size[AXIS_X] - 1);
    for (int64_t column = greatest(cell_of(place.at[AXIS_X]), 0); column <= last; column++)
        if (kinds >> cells[column] & 1)
            return true;
    return false;
}

bool hurtle_box_overlaps(const hurtle_grid *grid, hurtle_box box, hurtle_kinds kinds)
{
    if (box.width < 1 || box.height < 1)
        return false;
    const area place = area_of(box);
    if (kinds & HURTLE_KIND(HURTLE_WALL) && leaves_grid(grid, place))
        return true;
    const int64_t last = least(cell_of((int64_t)box.y + box.height - 1), grid->size[AXIS_Y] - 1);
    for (int64_t row = greatest(cell_of(box.y), 0); row <= last; row++)
        if (row_holds(grid, place, row, kinds))
            return true;
    return false;
}

bool hurtle_point_overlaps(const hurtle_grid *grid, int32_t x, int32_t y, hurtle_kinds kinds)
{
    return kinds >> grid_kind(grid, cell_of(x), cell_of(y)) & 1;
}

bool hurtle_area_is_blocked(const hurtle_move *move, area place)
{
    if (leaves_grid(move->grid, place))
        return true;
    const int64_t last = cell_of(place.at[AXIS_Y] + place.size[AXIS_Y] - 1);
    for (int64_t row = cell_of(place.at[AXIS_Y]); row <= last; row++)
        if (row_holds(move->grid, place, row, blocking_in_row(move, row)))
            return true;
    return false;
}
