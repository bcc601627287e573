#include "lab/verdict.h"

#include "program/route.h"

const char *const verdict_words[] = {"exact",        "tunnelled", "inside a wall", "stopped short",
                                     "cut a corner", "overshot",  "no answer"};

static bool same(hurtle_vector a, hurtle_vector b)
{
    return a.x == b.x && a.y == b.y;
}

static void name_obstacle(lab_verdict *verdict, const hurtle_grid *grid, int32_t column,
                          int32_t row)
{
    const bool outside = column < 0 || row < 0 || column >= hurtle_grid_width(grid) ||
                         row >= hurtle_grid_height(grid);
    verdict->cell = (hurtle_vector){column, row};
    verdict->obstacle = outside                                                 ? "the outside"
                        : hurtle_grid_get(grid, column, row) == HURTLE_PLATFORM ? "the platform"
                                                                                : "the wall";
}

/* Of all that is outside the map, only the nearest line under the box is looked at. */
static void name_deepest_obstacle(lab_verdict *verdict, const hurtle_grid *grid, hurtle_box box,
                                  hurtle_kinds walls)
{
    const hurtle_vector low = {hurtle_cell_of(box.x), hurtle_cell_of(box.y)};
    const hurtle_vector high = {hurtle_cell_of(box.x + box.width - 1),
                                hurtle_cell_of(box.y + box.height - 1)};
    const hurtle_vector first = {clamp32(-1, low.x, high.x), clamp32(-1, low.y, high.y)};
    const hurtle_vector last = {clamp32(hurtle_grid_width(grid), low.x, high.x),
                                clamp32(hurtle_grid_height(grid), low.y, high.y)};
    int32_t deepest = 0;
    for (int32_t row = first.y; row <= last.y && deepest < HURTLE_CELL; row++) {
        for (int32_t column = first.x; column <= last.x; column++) {
            const hurtle_box shared = box_shared(box, hurtle_cell_box(column, row));
            const int32_t depth = min32(shared.width, shared.height);
            if (depth > deepest && tile_in(hurtle_grid_get(grid, column, row), walls)) {
                deepest = depth;
                name_obstacle(verdict, grid, column, row);
            }
        }
    }
}

/* The box comes free, if at all, when its trailing edge is on a line between cells. */
static int32_t way_out(const hurtle_grid *grid, hurtle_box box, hurtle_kinds walls)
{
    enum { FURTHEST = 16 * HURTLE_CELL };
    int32_t least = FURTHEST;
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const bool across = direction_axis(way) == 0;
        const int32_t sign = direction_sign(way);
        const int32_t edge =
            across ? box.x + (sign < 0) * box.width : box.y + (sign < 0) * box.height;
        const int32_t first =
            HURTLE_CELL - (sign * edge - hurtle_cell_of(sign * edge) * HURTLE_CELL);
        for (int32_t by = first; by < least; by += HURTLE_CELL) {
            const hurtle_vector to = {box.x + across * sign * by, box.y + !across * sign * by};
            least = hurtle_box_overlaps(grid, box_at(box, to), walls) ? least : by;
        }
    }
    return least % FURTHEST;
}

static hurtle_vector sweep_in_parts(const hurtle_move *move, int32_t parts)
{
    hurtle_box box = move->box;
    for (int32_t part = 0; part < parts; part++) {
        const hurtle_vector share = move_part((hurtle_vector){move->dx, move->dy}, part, parts);
        const hurtle_result result =
            hurtle_sweep(NULL, &(hurtle_move){move->grid, box, share.x, share.y, move->blocks});
        box = box_at(box, (hurtle_vector){result.x, result.y});
    }
    return box_corner(box);
}

/* By axis, the last edge that was refused: after a slide, it holds the corner at the slide's end.
 */
static void keep_last_hit(void *context, const hurtle_test *test)
{
    if (test->hit)
        ((hurtle_box *)context)[test->area.x == test->body.x] = test->area;
}

static void name_obstacle_on_edge(lab_verdict *verdict, const hurtle_grid *grid, hurtle_box edge,
                                  hurtle_kinds kinds)
{
    for (int32_t row = hurtle_cell_of(edge.y + edge.height - 1); row >= hurtle_cell_of(edge.y);
         row--)
        for (int32_t column = hurtle_cell_of(edge.x + edge.width - 1);
             column >= hurtle_cell_of(edge.x); column--)
            if (tile_in(hurtle_grid_get(grid, column, row), kinds))
                name_obstacle(verdict, grid, column, row);
}

static bool is_within(int32_t travelled, int32_t asked)
{
    return travelled >= min32(asked, 0) && travelled <= max32(asked, 0);
}

lab_verdict verdict_of(const hurtle_move *move, hurtle_result result, int32_t parts)
{
    hurtle_box stops[2] = {{0}};
    const hurtle_observer observer = {stops, .test = keep_last_hit};
    hurtle_move again = *move;
    again.observer = &observer;
    const hurtle_result exact = hurtle_sweep(NULL, &again);

    const hurtle_vector end = {result.x, result.y};
    const hurtle_box box = {end.x, end.y, move->box.width, move->box.height};
    const hurtle_kinds walls = move->blocks & ~HURTLE_KIND(HURTLE_PLATFORM);
    /* Whether it got further on an axis where something held the exact box back. */
    const bool passed_x = stops[0].width > 0 && (end.x - exact.x) * sign32(move->dx) > 0;
    const bool passed_y = stops[1].width > 0 && (end.y - exact.y) * sign32(move->dy) > 0;
    const bool within =
        is_within(end.x - move->box.x, move->dx) && is_within(end.y - move->box.y, move->dy);

    lab_verdict verdict = {VERDICT_EXACT, 0, end, {exact.x, exact.y}};
    if (result.status != HURTLE_OK) {
        verdict.kind = VERDICT_NO_ANSWER;
    } else if (same(end, verdict.exact) || (parts > 1 && same(end, sweep_in_parts(move, parts)))) {
        verdict.kind = VERDICT_EXACT;
    } else if (hurtle_box_overlaps(move->grid, box, walls)) {
        verdict.kind = VERDICT_INSIDE;
        verdict.depth = way_out(move->grid, box, walls);
        name_deepest_obstacle(&verdict, move->grid, box, walls);
    } else if (passed_x || passed_y || within) {
        const bool tunnels = route_to(move, end.x, end.y) == ROUTE_TUNNELS;
        verdict.kind = tunnels                ? VERDICT_TUNNELLED
                       : passed_x || passed_y ? VERDICT_CUT_CORNER
                                              : VERDICT_SHORT;
        if (passed_x || passed_y)
            name_obstacle_on_edge(&verdict, move->grid, stops[!passed_x],
                                  !passed_x && move->dy > 0 ? move->blocks : walls);
    } else {
        verdict.kind = VERDICT_OVERSHOT;
    }
    return verdict;
}

static void add_units(buffer *out, const char *before, int32_t units)
{
    buffer_printf(out, "%s %d unit%s", before, (int)units, units == 1 ? "" : "s");
}

void verdict_explain(buffer *out, const lab_verdict *verdict)
{
    const int32_t off =
        max32(abs32(verdict->end.x - verdict->exact.x), abs32(verdict->end.y - verdict->exact.y));
    switch (verdict->kind) {
    case VERDICT_EXACT:
        buffer_put(out, "was exact.");
        return;
    case VERDICT_NO_ANSWER:
        buffer_put(out, "gave no usable answer.");
        return;
    case VERDICT_TUNNELLED:
        buffer_put(out, verdict->obstacle ? "tunnelled through" : "tunnelled");
        break;
    case VERDICT_INSIDE:
        if (verdict->depth > 0)
            add_units(out, "ended", verdict->depth);
        buffer_put(out, verdict->depth > 0 ? " deep in" : "ended far inside");
        break;
    case VERDICT_CUT_CORNER:
        buffer_put(out, "cut a corner, and so missed");
        break;
    case VERDICT_SHORT:
        add_units(out, "stopped short by", off);
        break;
    case VERDICT_OVERSHOT:
        add_units(out, "went where it was not asked to, by", off);
        break;
    }
    if (verdict->obstacle)
        buffer_printf(out, " %s at column %d, row %d", verdict->obstacle, (int)verdict->cell.x,
                      (int)verdict->cell.y);
    buffer_printf(out, ". Its answer was %d,%d; the exact one is %d,%d.", (int)verdict->end.x,
                  (int)verdict->end.y, (int)verdict->exact.x, (int)verdict->exact.y);
}
