#include "grade/case.h"

#include <stdlib.h>

int32_t grade_pair_distance(grade_pair a, grade_pair b)
{
    return max32(abs32(a.on[0] - b.on[0]), abs32(a.on[1] - b.on[1]));
}

grade_pair grade_case_cells(const grade_case *test)
{
    return (grade_pair){{hurtle_grid_width(test->grid), hurtle_grid_height(test->grid)}};
}

hurtle_box grade_case_box(const grade_case *test, grade_pair at)
{
    return (hurtle_box){at.on[0], at.on[1], test->size.on[0], test->size.on[1]};
}

hurtle_grid *grade_grid_create(grade_pair cells)
{
    hurtle_grid *grid = hurtle_grid_create(cells.on[0], cells.on[1]);
    if (!grid)
        abort();
    return grid;
}

hurtle_grid *grade_case_grid_without(const grade_case *test, int32_t axis, int32_t first,
                                     int32_t count)
{
    grade_pair cells = grade_case_cells(test);
    cells.on[axis] -= count;
    hurtle_grid *grid = grade_grid_create(cells);
    for (int32_t cell = 0; cell < cells.on[0] * cells.on[1]; cell++) {
        grade_pair from = {{cell % cells.on[0], cell / cells.on[0]}};
        from.on[axis] += from.on[axis] >= first ? count : 0;
        hurtle_grid_set(grid, cell % cells.on[0], cell / cells.on[0],
                        hurtle_grid_get(test->grid, from.on[0], from.on[1]));
    }
    return grid;
}

bool grade_case_has_solid(const grade_case *test)
{
    return test->solid_size.on[0] > 0;
}

hurtle_box grade_case_solid(const grade_case *test, bool has_moved)
{
    return (hurtle_box){test->solid_at.on[0] + (has_moved ? test->move.on[0] : 0),
                        test->solid_at.on[1] + (has_moved ? test->move.on[1] : 0),
                        test->solid_size.on[0], test->solid_size.on[1]};
}

protocol_request grade_case_request(const grade_case *test, grade_pair from, grade_pair by)
{
    return (protocol_request){
        {test->grid, grade_case_box(test, from), by.on[0], by.on[1], HURTLE_SOLID},
        grade_case_solid(test, false),
        test->shapes};
}

bool grade_case_is_valid(const grade_case *test)
{
    for (int32_t axis = 0; axis < 2 && grade_case_has_solid(test); axis++) {
        const int32_t low = test->solid_at.on[axis] + min32(test->move.on[axis], 0);
        const int32_t high = low + abs32(test->move.on[axis]) + test->solid_size.on[axis];
        if (low < 0 || high > grade_case_cells(test).on[axis] * HURTLE_CELL)
            return false;
    }
    return !grade_case_is_walled(test, test->at) &&
           !hurtle_boxes_overlap(grade_case_box(test, test->at), grade_case_solid(test, false));
}

bool grade_case_is_walled(const grade_case *test, grade_pair at)
{
    return hurtle_box_overlaps(test->grid, grade_case_box(test, at), HURTLE_KIND(HURTLE_WALL));
}

uint32_t grade_case_edges(const grade_case *test)
{
    uint32_t edges = 0;
    for (int32_t axis = 0; axis < 2; axis++) {
        const int32_t low = test->at.on[axis] + min32(test->move.on[axis], 0);
        const int32_t high = low + abs32(test->move.on[axis]) + test->size.on[axis];
        edges = edges << 2 | (low <= 0 ? 2U : 0U) |
                (high >= grade_case_cells(test).on[axis] * HURTLE_CELL ? 1U : 0U);
    }
    return edges;
}

bool grade_is_starters(const grade_case *test, const grade_verdict *verdict)
{
    const hurtle_vector *moves = test->shapes.moves;
    const shapes_answer idle =
        test->shapes.kind == ASK_BOUNCE
            ? (shapes_answer){{moves[0].x, moves[0].y, moves[1].x, moves[1].y}}
            : (shapes_answer){{test->shapes.kind == ASK_IMPACT}};
    bool same = true;
    for (int32_t i = 0; i < COUNT_OF(idle.values); i++)
        same &= verdict->shapes.values[i] == idle.values[i];
    return test->grid ? grade_pair_distance(verdict->answer, test->at) == 0 : same;
}

void grade_explain_distance(buffer *out, const grade_case *test, const grade_verdict *verdict)
{
    const int32_t axis = verdict->axis;
    const int32_t moved = verdict->answer.on[axis] - test->at.on[axis];
    const int32_t right = verdict->truth.end.on[axis] - test->at.on[axis];
    buffer_printf(out, "%s moved %d along %c", grade_case_has_solid(test) ? "The actor" : "The box",
                  (int)moved, "xy"[axis]);
    if (moved != right)
        buffer_printf(out, " instead of %d", (int)right);
    buffer_printf(out, "%s%s", verdict->is_crushed ? " and is said to be crushed" : "",
                  verdict->mistake->ending);
}
