/* The first assignment: a box moves among walls. */
#include "grade/assignment.h"
#include "program/route.h"

#include <stdlib.h>

static const grade_mistake
    tunnelled = {"tunnels through a wall", ", and jumped over a wall on the way."},
    left_map = {"leaves the map", " and left the map, outside which everything is wall."},
    in_wall = {"ends inside a wall", ", and ended inside a wall."},
    strayed = {"moves where it was not sent",
               ": it may never go backward, or farther than it was sent."},
    fell_through = {"falls through a platform", ", and sank past the top of a platform."},
    platform_blocked = {"takes a platform for a wall",
                        ": a platform stops only a box that comes down onto its top."},
    stopped_short = {"stops short of a wall", ", and does not end touching what stops it."},
    snagged = {"snags on a wall it touches",
               ", held by a wall that it only touches: touching is not overlapping."},
    no_slide = {"sticks instead of sliding", ": a wall stops only the axis that runs into it."},
    seam = {"catches on a seam", ": it stopped at the line between two cells of a flat wall."},
    lost_distance = {"loses distance", ", though nothing was in its way: every unit counts."},
    gave_up = {"stops with its way clear",
               ". No order of steps ends there: no wall stops that axis on the way."},
    missed_gap = {"misses a side gap",
                  ", sliding past an opening of its own size while pressed toward it."},
    cut_corner = {"dodges a wall in its path",
                  ", going round a wall that lies on its straight path."},
    off_diagonal = {"hits a wall off its path",
                    ", held back by a wall that its straight path does not meet there."},
    frame_rate = {"depends on the frame rate", NULL};

/* ---- The right answer ---- */

static grade_pair swept(const grade_case *test, grade_pair from, grade_pair by)
{
    const hurtle_move move = grade_case_request(test, from, by).move;
    const hurtle_result end = hurtle_sweep(NULL, &move);
    return (grade_pair){{end.x, end.y}};
}

static grade_pair swept_along(const grade_case *test, grade_pair from, int32_t axis)
{
    grade_pair by = test->move;
    by.on[!axis] = 0;
    return swept(test, from, by);
}

/* The whole move along one axis, and then the whole move along the other. */
static grade_pair by_axes(const grade_case *test, int32_t first)
{
    return swept_along(test, swept_along(test, test->at, first), !first);
}

/* Whether one axis ends in the same place however far the other has got. */
static bool ends_alike(const grade_case *test, int32_t axis, grade_pair end)
{
    const route_stops stops =
        route_stops_along(test->at.on[!axis], test->size.on[!axis], end.on[!axis]);
    grade_pair from = test->at;
    bool alike = true;
    for (size_t i = 0; i < stops.count && alike; i++) {
        from.on[!axis] = stops.items[i];
        alike = swept_along(test, from, axis).on[axis] == end.on[axis];
    }
    free(stops.items);
    return alike;
}

static void keep_blocker(void *context, const hurtle_contact *contact)
{
    grade_truth *truth = context;
    truth->blocker[contact->normal_y != 0] = (grade_pair){{contact->column, contact->row}};
}

static grade_truth find_truth(const grade_case *test)
{
    grade_truth truth = {0};
    const hurtle_observer observer = {&truth, .contact = keep_blocker};
    hurtle_move move = grade_case_request(test, test->at, test->move).move;
    move.observer = &observer;
    const hurtle_result end = hurtle_sweep(NULL, &move);
    truth.end = (grade_pair){{end.x, end.y}};
    truth.held[0] = end.blocked_x;
    truth.held[1] = end.blocked_y;
    /* Some other order of steps may go round what the rule's path meets. */
    truth.is_collision = (end.blocked_x || end.blocked_y) &&
                         (test->is_strict || route_to(&move, move.box.x + move.dx,
                                                      move.box.y + move.dy) != ROUTE_FAIR);
    truth.is_certain = ends_alike(test, 0, truth.end) && ends_alike(test, 1, truth.end);
    return truth;
}

/* Whether a small change to the start changes the rule's answer by no more than GRADE_SLACK. */
static bool is_stable(const grade_case *test, grade_pair end)
{
    for (int32_t way = 0; way < 4; way++) {
        grade_pair from = test->at;
        from.on[way / 2] += way % 2 ? GRADE_SLACK / 2 : -GRADE_SLACK / 2;
        if (!grade_case_is_walled(test, from) &&
            grade_pair_distance(swept(test, from, test->move), end) > GRADE_SLACK)
            return false;
    }
    return true;
}

/* ---- Naming a mistake ---- */

/* Whether the box, made longer by so many units before and after on each axis, covers that kind. */
static bool is_beside(const grade_case *test, grade_pair at, int32_t before, int32_t after,
                      hurtle_kind kind)
{
    const hurtle_box around = {at.on[0] - before, at.on[1] - before,
                               test->size.on[0] + before + after,
                               test->size.on[1] + before + after};
    return hurtle_box_overlaps(test->grid, around, HURTLE_KIND(kind));
}

static const grade_mistake *name_shortfall(const grade_case *test, const grade_verdict *verdict)
{
    const grade_truth *truth = &verdict->truth;
    const grade_pair answer = verdict->answer;
    const int32_t axis = verdict->axis;
    const int32_t edge = answer.on[axis] + (test->move.on[axis] > 0 ? test->size.on[axis] : 0);
    if (!truth->is_certain)
        return &gave_up;
    if (!truth->held[!axis] && is_beside(test, answer, 1, 1, HURTLE_PLATFORM))
        return &platform_blocked;
    if (truth->held[axis])
        return &stopped_short;
    if (!truth->is_collision)
        return is_beside(test, answer, 1, 1, HURTLE_WALL) ? &snagged : &lost_distance;
    return edge % HURTLE_CELL == 0 && answer.on[!axis] == truth->end.on[!axis] ? &seam : &no_slide;
}

/* The order of steps matters here, so only the rule's own path is left to compare with. */
static const grade_mistake *name_detour(const grade_case *test, const grade_verdict *verdict)
{
    const int32_t axis = verdict->axis;
    grade_pair before = verdict->truth.end;
    grade_pair after = verdict->truth.end;
    before.on[axis]--;
    after.on[axis]++;
    if ((verdict->answer.on[axis] - verdict->truth.end.on[axis]) * sign32(test->move.on[axis]) < 0)
        return &off_diagonal;
    return grade_case_is_walled(test, before) && grade_case_is_walled(test, after) ? &missed_gap
                                                                                   : &cut_corner;
}

static const grade_mistake *find_mistake(const grade_case *test, grade_verdict *verdict)
{
    const grade_pair answer = verdict->answer;
    for (int32_t axis = 0; axis < 2; axis++) {
        const int32_t moved = answer.on[axis] - test->at.on[axis];
        const int32_t room = grade_case_cells(test).on[axis] * HURTLE_CELL - test->size.on[axis];
        const bool is_outside = answer.on[axis] < 0 || answer.on[axis] > room;
        if (is_outside || moved < min32(test->move.on[axis], 0) ||
            moved > max32(test->move.on[axis], 0)) {
            verdict->axis = axis;
            return is_outside                           ? &left_map
                   : grade_case_is_walled(test, answer) ? &in_wall
                                                        : &strayed;
        }
    }
    if (grade_case_is_walled(test, answer))
        return &in_wall;
    hurtle_move move = grade_case_request(test, test->at, test->move).move;
    const route way = route_to(&move, answer.on[0], answer.on[1]);
    if (way == ROUTE_TUNNELS) {
        move.blocks = HURTLE_KIND(HURTLE_WALL);
        return route_to(&move, answer.on[0], answer.on[1]) == ROUTE_TUNNELS ? &tunnelled
                                                                            : &fell_through;
    }
    if (way != ROUTE_FAIR) {
        verdict->axis = way == ROUTE_SHORT_Y;
        return name_shortfall(test, verdict);
    }
    const int32_t error = grade_pair_distance(answer, verdict->truth.end);
    if (verdict->truth.is_certain && error > 0)
        return name_shortfall(test, verdict);
    if (test->is_strict && error > GRADE_SLACK && is_stable(test, verdict->truth.end))
        return name_detour(test, verdict);
    return grade_pair_distance(answer, verdict->by_parts) > 0 ? &frame_rate : NULL;
}

/* To go the whole way into a wall is no near miss, however short the way. */
static bool is_near(const grade_case *test, grade_pair answer, grade_pair right)
{
    for (int32_t axis = 0; axis < 2; axis++)
        if (answer.on[axis] != right.on[axis] &&
            answer.on[axis] == test->at.on[axis] + test->move.on[axis])
            return false;
    return grade_pair_distance(answer, right) <= GRADE_NEAR;
}

static void judge(const grade_case *test, grade_verdict *verdict)
{
    const grade_pair answer = verdict->answer;
    const grade_pair end = verdict->truth.end;
    verdict->axis = abs32(answer.on[1] - end.on[1]) > abs32(answer.on[0] - end.on[0]);
    verdict->mistake = find_mistake(test, verdict);
    if (verdict->mistake == &frame_rate)
        verdict->is_near = grade_pair_distance(answer, verdict->by_parts) <= GRADE_NEAR;
    else if (verdict->mistake)
        verdict->is_near = is_near(test, answer, end) ||
                           (!test->is_strict && (is_near(test, answer, by_axes(test, 0)) ||
                                                 is_near(test, answer, by_axes(test, 1))));
}

static void explain(buffer *out, const grade_case *test, const grade_verdict *verdict)
{
    const int32_t axis = verdict->axis;
    const grade_pair cell = verdict->truth.blocker[axis];
    if (verdict->mistake == &frame_rate) {
        buffer_printf(out,
                      "The box ended in one place after one move, and in another after %d moves of "
                      "%d, %d, which add up to the same.",
                      (int)test->parts, (int)(test->move.on[0] / test->parts),
                      (int)(test->move.on[1] / test->parts));
        return;
    }
    grade_explain_distance(out, test, verdict);
    if (verdict->truth.held[axis] && verdict->truth.is_certain && grade_case_edges(test) == 0)
        buffer_printf(out, " The cell at column %d, row %d should stop it.", (int)cell.on[0],
                      (int)cell.on[1]);
}

/* ---- Guessing at its cause ---- */

static bool is_by_axes(const grade_case *test, grade_pair answer)
{
    return grade_pair_distance(answer, by_axes(test, 0)) == 0 ||
           grade_pair_distance(answer, by_axes(test, 1)) == 0;
}

/* Whether the answer would be right if the map were read with its rows as columns. */
static bool fits_flipped_map(const grade_case *test, grade_pair answer)
{
    const grade_pair cells = grade_case_cells(test);
    grade_case flipped = *test;
    flipped.grid = grade_grid_create((grade_pair){{cells.on[1], cells.on[0]}});
    for (int32_t row = 0; row < cells.on[1]; row++)
        for (int32_t column = 0; column < cells.on[0]; column++)
            hurtle_grid_set(flipped.grid, row, column, hurtle_grid_get(test->grid, column, row));
    const bool fits = is_by_axes(&flipped, answer) || (grade_case_is_walled(&flipped, test->at) &&
                                                       grade_pair_distance(answer, test->at) == 0);
    hurtle_grid_destroy(flipped.grid);
    return fits;
}

static void guess(hint_tally *tally, const grade_case *test, const grade_verdict *verdict)
{
    const int32_t x = verdict->answer.on[0];
    const int32_t y = verdict->answer.on[1];
    const grade_pair at = test->at;
    const bool stays[] = {x == at.on[0], y == at.on[1]};
    const bool goes[] = {x == at.on[0] + test->move.on[0], y == at.on[1] + test->move.on[1]};
    const bool is_clear = !grade_case_is_walled(test, verdict->answer);
    const hint_clue causes[] = {
        {!tally->has_moved, "the box never moves. Return its new position"},
        {goes[0] && goes[1], "where it fails, the box makes its whole move, as if it saw no wall"},
        {is_by_axes(test, (grade_pair){{x + at.on[0], y + at.on[1]}}),
         "you return the distance that the box moves, not its position"},
        {is_by_axes(test, (grade_pair){{y, x}}), "you return y and then x. Return x first"},
        {verdict->mistake == &seam,
         "each wall cell is tested alone, so a side is hit that the next cell hides. If two hits "
         "come at the same time, take the side that the box is pressed against"},
        {is_clear && (stays[0] || goes[0]) && (stays[1] || goes[1]),
         "the box makes all of a move or none of it. It must go as far as it can"},
        {x == swept_along(test, at, 0).on[0] && y == swept_along(test, at, 1).on[1],
         "you test both axes from the start. Test the second from where the first ends"},
        {fits_flipped_map(test, verdict->answer), "you read the map with column and row exchanged"},
        {is_clear && is_beside(test, verdict->answer, 0, 2, HURTLE_WALL),
         "the box seems a unit too large. Its last unit is x + width - 1, not x + width"},
        {is_clear && verdict->is_near, "the box ends a few units short. Leave no margin before a "
                                       "wall, and lose no unit of the move"}};
    hints_note_causes(tally, causes, COUNT_OF(causes));
}

/* ---- The properties ---- */

static const grade_case_group some_of_each[] = {
    {scene_wall, 16},      {scene_lone_block, 32}, {scene_floor, 16},
    {scene_doorway, 24},   {scene_map_edge, 8},    {scene_corner, 8},
    {scene_thin_wall, 32}, {scene_pinch, 16},      {0}};

static const grade_property properties[] = {
    {"open", "moves freely in the open", BODY_CELLS,
     GROUPS({scene_first_move, 1}, {scene_open, 64})},
    {"no-overlap", "stops at blocks and corners", BODY_CELL,
     GROUPS({scene_lone_block, 24}, {scene_wall, 24}, {scene_corner, 16}, {scene_clutter, 64})},
    {"no-tunnel", "stops at thin walls, even fast", BODY_CELL,
     GROUPS({scene_thin_wall, 64}, {scene_clutter, 32}, {scene_pinch, 8}, {scene_distant_wall, 5},
            {scene_staircase, 24})},
    {"flush", "stops flush on all four sides", BODY_CELL,
     GROUPS({scene_wall, 64}, {scene_lone_block, 32})},
    {"slide", "slides along walls and seams", BODY_CELL,
     GROUPS({scene_floor, 64}, {scene_corner, 16}, {scene_clutter, 32})},
    {"gap", "fits an exact gap head-on", BODY_CELLS, GROUPS({scene_doorway, 48})},
    {"outside", "treats the outside as wall", BODY_CELL, GROUPS({scene_map_edge, 64})},
    {"oblong", "moves a box that is not square", BODY_OBLONG, some_of_each},
    {"small", "moves a box smaller than a cell", BODY_SMALL, some_of_each},
    {"large", "moves a box of many cells", BODY_LARGE, some_of_each},
    {"diagonal", "follows the true diagonal", BODY_CELL,
     GROUPS({scene_on_diagonal, 24}, {scene_off_diagonal, 32})},
    {"side-gap", "finds an exact gap in passing", BODY_CELLS, GROUPS({scene_side_gap, 32})},
    {"platforms", "obeys one-way platforms", BODY_CELLS, GROUPS({scene_platforms, 64})},
    {"frame-rate", "ends alike at any frame rate", BODY_CELL, GROUPS({scene_many_frames, 96})},
};

const grade_assignment grade_walls = {
    .starter = "solver",
    .legend = "@ box   X box in a wall   # wall   = platform   % outside   ~ cells left out\n",
    .properties = properties,
    .count = COUNT_OF(properties),
    .plain_count = 10,
    .truth = find_truth,
    .judge = judge,
    .explain = explain,
    .guess = guess,
    .draw = grade_draw_boxes,
    .shrink = grade_shrink_boxes};
