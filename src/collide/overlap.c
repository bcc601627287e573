/* A box against the grid. A box covers the cells from that of its first unit to that of its last.
 */
#include "solver.h"

static bool leaves_grid(const hurtle_grid *grid, area place)
{
    return !grid_holds(grid, first_cell(place, AXIS_X), first_cell(place, AXIS_Y)) ||
           !grid_holds(grid, last_cell(place, AXIS_X), last_cell(place, AXIS_Y));
}

cell_scan hurtle_scan(const hurtle_grid *grid, area place, hurtle_kinds kinds)
{
    cell_scan scan = {.grid = grid, .kinds = kinds};
    scan.left = (int32_t)greatest(first_cell(place, AXIS_X), 0);
    scan.right = (int32_t)least(last_cell(place, AXIS_X), grid->size[AXIS_X] - 1);
    scan.bottom = (int32_t)least(last_cell(place, AXIS_Y), grid->size[AXIS_Y] - 1);
    scan.column = scan.left - 1;
    scan.row = (int32_t)greatest(first_cell(place, AXIS_Y), 0);
    return scan;
}

/* Runs of empty cells are passed a word at a time, so the inside of a large body costs little. */
bool hurtle_scan_next(cell_scan *scan)
{
    const bool wants_empty = scan->kinds & HURTLE_KIND(HURTLE_EMPTY);
    for (; scan->row <= scan->bottom; scan->row++, scan->column = scan->left - 1) {
        while (++scan->column <= scan->right) {
            const int32_t run = (int32_t)least(scan->right - scan->column + 1, BITS_AT_ONCE);
            if (!wants_empty &&
                grid_run_is_empty(scan->grid, AXIS_Y, scan->row, scan->column, run)) {
                scan->column += run - 1;
                continue;
            }
            scan->kind = grid_kind(scan->grid, scan->column, scan->row);
            if (scan->kinds & HURTLE_KIND(scan->kind))
                return true;
        }
    }
    return false;
}

bool hurtle_area_overlaps(const hurtle_grid *grid, area place, hurtle_kinds kinds)
{
    if (kinds & HURTLE_KIND(HURTLE_WALL) && leaves_grid(grid, place))
        return true;
    cell_scan scan = hurtle_scan(grid, place, kinds);
    return hurtle_scan_next(&scan);
}

bool hurtle_box_overlaps(const hurtle_grid *grid, hurtle_box box, hurtle_kinds kinds)
{
    const area place = area_of(box);
    if (box.width < 1 || box.height < 1)
        return false;
    for (cell_scan c = hurtle_scan(grid, place, kinds_in(kinds)); hurtle_scan_next(&c);)
        if (hurtle_hits_cell(grid, place, c.column, c.row))
            return true;
    return kinds_in(kinds) & HURTLE_KIND(HURTLE_WALL) && leaves_grid(grid, place);
}

bool hurtle_point_overlaps(const hurtle_grid *grid, int32_t x, int32_t y, hurtle_kinds kinds)
{
    return hurtle_box_overlaps(grid, (hurtle_box){x, y, 1, 1}, kinds);
}

bool hurtle_area_is_blocked(const hurtle_move *move, area place)
{
    if (leaves_grid(move->grid, place))
        return true;
    cell_scan scan = hurtle_scan(move->grid, place, floors_of(move->blocks));
    while (hurtle_scan_next(&scan))
        if (blocking_in_row(move, scan.row) & HURTLE_KIND(scan.kind))
            return true;
    return false;
}

bool hurtle_line_is_blocked(const hurtle_grid *grid, area body, direction way, hurtle_kinds blocks,
                            int64_t cell[2])
{
    const int32_t across = !way.axis;
    cell[way.axis] = way.sign > 0 ? last_cell(body, way.axis) + 1 : first_cell(body, way.axis) - 1;
    for (cell[across] = first_cell(body, across); cell[across] <= last_cell(body, across);
         cell[across]++)
        if (grid_blocks(grid, cell[AXIS_X], cell[AXIS_Y], blocking(blocks, way)))
            return true;
    cell[across] = first_cell(body, across);
    return false;
}
