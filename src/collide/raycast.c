/* A ray is a box of one unit, swept until its first contact. */
#include "solver.h"

typedef struct first_contact {
    hurtle_contact *contact;
    bool found;
} first_contact;

static void keep_first(void *context, const hurtle_contact *contact)
{
    first_contact *first = context;
    if (!first->found)
        *first->contact = *contact;
    first->found = true;
}

bool hurtle_raycast(const hurtle_grid *grid, int32_t x, int32_t y, int32_t dx, int32_t dy,
                    hurtle_kinds blocks, hurtle_contact *hit)
{
    if (grid_blocks(grid, cell_of(x), cell_of(y), walls_of(blocks))) {
        *hit = (hurtle_contact){{0, 1}, x, y, 0, 0, hurtle_cell_of(x), hurtle_cell_of(y)};
        return true;
    }
    first_contact first = {hit, false};
    const hurtle_observer observer = {&first, .contact = keep_first};
    hurtle_sweep(NULL, &(hurtle_move){grid, {x, y, 1, 1}, dx, dy, blocks, &observer});
    return first.found;
}
