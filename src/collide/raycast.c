/* A ray is a box of one unit, swept until its first contact. */
#include "solver.h"

/* No contact has a time with a whole of 0, so that marks the place as not yet filled. */
void hurtle_keep_first_contact(void *kept, const hurtle_contact *contact)
{
    hurtle_contact *first = kept;
    if (first->time.whole == 0)
        *first = *contact;
}

bool hurtle_raycast(const hurtle_grid *grid, int32_t x, int32_t y, int32_t dx, int32_t dy,
                    hurtle_kinds blocks, hurtle_contact *hit)
{
    const int32_t column = hurtle_cell_of(x);
    const int32_t row = hurtle_cell_of(y);
    hurtle_contact first = {0};
    const hurtle_observer observer = {&first, .contact = hurtle_keep_first_contact};
    const hurtle_move ray = {grid, {x, y, 1, 1}, dx, dy, blocks, &observer};
    if (grid_blocks(grid, column, row, walls_of(blocks)) &&
        hurtle_hits_cell(grid, (area){{x, y}, {1, 1}}, column, row))
        first = (hurtle_contact){{0, 1}, x, y, 0, 0, column, row, grid_kind(grid, column, row)};
    else if (grid->slope_count > 0)
        hurtle_move_among_slopes(&ray, HURTLE_STOP, false);
    else
        hurtle_sweep(NULL, &ray);
    return found_contact(hit, first);
}
