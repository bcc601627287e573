/* axes: the textbook swept test. Scan the cells ahead of the leading edge and stop flush.
 *
 * It never enters a wall, but it does all of x and then all of y, so the box travels an L. It
 * passes blocks that lie on the diagonal, and hits blocks that lie off it.
 */
#include "solver.h"

/* Whether a cell from `first` to `last` blocks, in the column (for x) or row (for y) `line`. */
static inline bool line_blocks(const hurtle_grid *grid, int32_t axis, int64_t line, int64_t first,
                               int64_t last, hurtle_kinds blocks)
{
    if (line < 0 || line >= grid->size[axis] || first < 0 || last >= grid->size[!axis])
        return true;
    const int64_t width = grid->size[AXIS_X];
    for (int64_t along = first; along <= last; along++)
        if (blocks >> grid->cells[axis == AXIS_X ? along * width + line : line * width + along] & 1)
            return true;
    return false;
}

static void log_line(const hurtle_move *move, area body, int32_t axis, int64_t line, bool hit)
{
    area edge = body;
    edge.at[axis] = line * HURTLE_CELL;
    edge.size[axis] = HURTLE_CELL;
    hurtle_report_test(move, HURTLE_TEST_EDGE, edge, body, hit);
}

static ALWAYS_INLINE bool scan(const hurtle_move *move, area *body, int32_t axis, int64_t distance,
                               int64_t pixel)
{
    (void)pixel;
    const int64_t sign = distance > 0 ? 1 : -1;
    const int64_t leading_unit = body->at[axis] + (sign > 0 ? body->size[axis] - 1 : 0);
    const int64_t last_line = cell_of(leading_unit + distance);
    const int64_t first = cell_of(body->at[!axis]);
    const int64_t last = cell_of(body->at[!axis] + body->size[!axis] - 1);
    const hurtle_kinds blocks =
        axis == AXIS_Y && sign > 0 ? floors_of(move->blocks) : walls_of(move->blocks);

    for (int64_t line = cell_of(leading_unit); line != last_line;) {
        line += sign;
        const bool hit = line_blocks(move->grid, axis, line, first, last, blocks);
        if (move->observer)
            log_line(move, *body, axis, line, hit);
        if (hit) {
            body->at[axis] = line * HURTLE_CELL + (sign > 0 ? -body->size[axis] : HURTLE_CELL);
            return true;
        }
    }
    body->at[axis] += distance;
    return false;
}

hurtle_result hurtle_axes(void *context, const hurtle_move *move)
{
    (void)context;
    return x_then_y(move, scan, 1);
}
