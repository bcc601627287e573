#include "grade/students.h"

enum { CELL = HURTLE_CELL };

typedef struct body {
    habit fault;
    const hurtle_grid *grid;
    int32_t at[2], size[2];
} body;

static int32_t cell_of(const body *b, int32_t units)
{
    return b->fault == ROUNDS_TOWARD_ZERO ? units / CELL : hurtle_cell_of(units);
}

static bool is_wall(const body *b, int32_t column, int32_t row)
{
    if (column < 0 || row < 0 || column >= hurtle_grid_width(b->grid) ||
        row >= hurtle_grid_height(b->grid))
        return b->fault != TAKES_THE_OUTSIDE_FOR_FLOOR;
    return b->fault != ONLY_KEEPS_IN_THE_MAP &&
           hurtle_grid_get(b->grid, column, row) == HURTLE_WALL;
}

static int32_t last_cell(const body *b, int32_t axis)
{
    return cell_of(b, b->at[axis] + b->size[axis] - 1);
}

static bool is_blocked(const body *b, int32_t axis, int32_t line)
{
    const int32_t first = cell_of(b, b->at[!axis]);
    const int32_t last = last_cell(b, !axis);
    const bool is_row = (axis == 1) != (b->fault == SWAPS_ROW_AND_COLUMN);
    for (int32_t i = first; i <= last; i++)
        if ((b->fault != TESTS_TWO_CORNERS || i == first || i == last) &&
            (is_row ? is_wall(b, i, line) : is_wall(b, line, i)))
            return true;
    return false;
}

static bool overlaps(const body *b)
{
    for (int32_t column = cell_of(b, b->at[0]); column <= last_cell(b, 0); column++)
        if (is_blocked(b, 0, column))
            return true;
    return false;
}

static int32_t flush_with(const body *b, int32_t axis, int32_t line, int32_t sign)
{
    const int32_t size = b->size[b->fault == USES_WIDTH_FOR_HEIGHT ? 0 : axis];
    const bool is_near_side = sign > 0 || (b->fault == WRONG_SIDE_GOING_LEFT && axis == 0);
    const int32_t flush = is_near_side ? line * CELL - size : (line + 1) * CELL;
    return b->fault == LEAVES_A_MARGIN ? flush - sign : flush;
}

/* Where the box ends along one axis. */
static int32_t scan(const body *b, int32_t axis, int32_t by)
{
    const int32_t sign = sign32(by);
    const int32_t edge = b->at[axis] + (by > 0 ? b->size[axis] - 1 : 0);
    int32_t count = abs32(cell_of(b, edge + by) - cell_of(b, edge));
    int32_t end = b->at[axis] + by;
    if (b->fault == IGNORES_WALLS || (b->fault == HAS_NO_WALLS_ALONG_Y && axis == 1) ||
        (b->fault == SEES_NO_WALL_GOING_UP && axis == 1 && by < 0))
        return end;
    count -= b->fault == MISSES_THE_LAST_CELL && by > 0;
    count = b->fault == LOOKS_64_CELLS_AHEAD ? min32(count, 64) : count;
    for (int32_t i = 1; i <= count; i++) {
        const int32_t line = cell_of(b, edge) + sign * i;
        if (!is_blocked(b, axis, line))
            continue;
        end = flush_with(b, axis, line, sign);
        if (b->fault != KEEPS_THE_FARTHEST_WALL)
            break;
    }
    return end;
}

static void move_axis(body *b, int32_t axis, int32_t by)
{
    body moved = *b;
    moved.at[axis] += by;
    const int32_t end = scan(b, axis, by);
    if ((b->fault == TESTS_THE_DESTINATION && overlaps(&moved)) ||
        (b->fault == LACKS_A_MINUS_ONE && overlaps(b)) ||
        (b->fault == CANCELS_A_BLOCKED_AXIS && end != moved.at[axis]))
        return;
    b->at[axis] = b->fault == TESTS_THE_DESTINATION ? moved.at[axis] : end;
}

static void move_box(body *b, const int32_t by[2])
{
    const body start = *b;
    const int32_t steps =
        b->fault == DROPS_THE_REMAINDER ? max32(abs32(by[0]), abs32(by[1])) / 128 + 1 : 1;
    for (int32_t k = 0; k < 2; k++)
        b->size[k] = b->fault == IS_A_POINT ? 1 : b->size[k] + (b->fault == LACKS_A_MINUS_ONE);
    for (int32_t i = 0; i < steps; i++) {
        move_axis(b, 0, by[0] / steps);
        if (b->fault != RETURNS_AT_THE_FIRST_HIT || b->at[0] == start.at[0] + by[0])
            move_axis(b, 1, by[1] / steps);
    }
    if (b->fault == USES_THE_OLD_X)
        b->at[1] = scan(&start, 1, by[1]);
    if (b->fault == CANCELS_THE_WHOLE_MOVE) {
        b->at[0] = start.at[0] + by[0];
        b->at[1] = start.at[1] + by[1];
        *b = overlaps(b) ? start : *b;
    }
    for (int32_t k = 0; k < 2 && b->fault == RETURNS_THE_DISTANCE; k++)
        b->at[k] -= start.at[k];
}

static bool shares(const body *a, const body *b, int32_t axis)
{
    return a->at[axis] < b->at[axis] + b->size[axis] && b->at[axis] < a->at[axis] + a->size[axis];
}

/* Returns whether the actor is crushed. */
static bool move_solid(body *actor, body solid, const int32_t by[2])
{
    const habit fault = actor->fault;
    const bool rides = fault != ONLY_PUSHES && shares(actor, &solid, 0) &&
                       actor->at[1] + actor->size[1] == solid.at[1];
    for (int32_t k = 0; k < 2; solid.at[k] += by[k], k++) {
        const int32_t sign = sign32(by[k]);
        const int32_t gap = sign > 0 ? actor->at[k] - solid.at[k] - solid.size[k]
                                     : solid.at[k] - actor->at[k] - actor->size[k];
        const bool pushes = fault != ONLY_CARRIES && sign != 0 && shares(actor, &solid, !k) &&
                            (gap >= 0 || fault == PUSHES_FROM_BEHIND) && gap < abs32(by[k]);
        const int32_t push = by[k] - sign * (gap - (fault == PUSHES_A_UNIT_TOO_FAR));
        const int32_t goal = actor->at[k] + (pushes ? push : rides * by[k]);
        actor->at[k] = scan(actor, k, goal - actor->at[k]);
        if (pushes && fault == CRUSHES_AT_A_TOUCH && scan(actor, k, sign) == actor->at[k])
            return true;
        if (actor->at[k] != goal && (pushes || fault == CRUSHES_A_SCRAPED_RIDER))
            return true;
    }
    return false;
}

static body body_of(habit fault, const hurtle_grid *grid, hurtle_box box)
{
    return (body){fault, grid, {box.x, box.y}, {box.width, box.height}};
}

static grade_reply ask(void *context, const protocol_request *request, bool is_shrinking)
{
    const habit fault = *(habit *)context;
    const int32_t by[2] = {request->move.dx, request->move.dy};
    body b = body_of(fault, request->move.grid, request->move.box);
    grade_reply reply = {.out_of_time = is_shrinking, .cause = "crashed", .remarks = span_of("")};
    if ((fault == DIVIDES_BY_BOTH && (by[0] == 0 || by[1] == 0)) ||
        (fault == DIVIDES_BY_DY && by[1] == 0))
        reply.trouble = TROUBLE_CRASH;
    else if (fault != NEVER_MOVES && request->solid.width > 0)
        reply.answer.is_crushed = move_solid(&b, body_of(fault, b.grid, request->solid), by);
    else if (fault != NEVER_MOVES)
        move_box(&b, by);
    reply.answer.x = b.at[0];
    reply.answer.y = b.at[1];
    return reply;
}

grade_subject student_with(habit *fault)
{
    return (grade_subject){ask, fault};
}
