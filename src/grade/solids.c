/* The second assignment: a solid moves, and carries, pushes or crushes an actor. */
#include "grade/assignment.h"

static const grade_mistake
    disturbed = {"moves an actor it misses", ": the solid neither carries nor hits it."},
    not_carried = {"does not carry a rider", ": a rider keeps its place on the solid."},
    not_lifted = {"loses a rider on a lift",
                  ": a rider stays on the solid's top edge, going up and going down."},
    bad_push = {"pushes wrongly", ": a pushed actor ends touching the solid's leading edge."},
    passed_through = {"passes through an actor",
                      ": the solid met it on the way, and should have pushed it."},
    bad_scrape = {"ignores a rider's wall",
                  ": a wall stops a rider, which stays behind and is not crushed."},
    missed_crush =
        {"misses a crush",
         ". A wall makes the push fall short, so the reply must say that it is crushed."},
    false_crush = {"crushes with room to spare", ", but the solid does not push it into any wall."},
    step_order = {"takes steps out of order", ": the solid must move by the exact rule."};

/* Whether the actor starts on the top edge of this solid. */
static bool rides(const grade_case *test, hurtle_box solid)
{
    const hurtle_box feet = {test->at.on[0], test->at.on[1] + test->size.on[1], test->size.on[0],
                             1};
    return feet.y == solid.y && hurtle_boxes_overlap(feet, solid);
}

static protocol_reply by_rule(const grade_case *test, grade_pair by)
{
    const protocol_request request = grade_case_request(test, test->at, by);
    protocol_reply end;
    protocol_answer(NULL, &request, &end);
    return end;
}

/* A case is certain if it ends alike when the solid moves all at once, along x and then along y.
 * It does not if the solid slides under the actor on its way. */
static grade_truth find_truth(const grade_case *test)
{
    const int32_t dx = test->move.on[0];
    const protocol_reply right = by_rule(test, test->move);
    const protocol_reply across = by_rule(test, (grade_pair){{dx, 0}});
    const grade_pair end = {{right.x, right.y}};
    grade_case rest = *test;
    rest.at = (grade_pair){{across.x, across.y}};
    rest.solid_at.on[0] += dx;
    const protocol_reply down =
        across.is_crushed ? across : by_rule(&rest, (grade_pair){{0, test->move.on[1]}});
    const hurtle_box solid = grade_case_solid(test, false);
    const hurtle_box path = {solid.x + min32(dx, 0), solid.y, solid.width + abs32(dx), 1};
    return (grade_truth){
        end, right.is_crushed, right.is_crushed || grade_pair_distance(end, test->at) > 0,
        rides(test, solid) == rides(test, path) && down.is_crushed == right.is_crushed &&
            (right.is_crushed || (down.x == right.x && down.y == right.y))};
}

/* Names a wrong answer by what the solid should have done to the actor. */
static const grade_mistake *name_mistake(const grade_case *test, const grade_verdict *verdict)
{
    const int32_t axis = verdict->axis;
    const bool has_moved = grade_pair_distance(verdict->answer, test->at) > 0;
    const bool is_rider = rides(test, grade_case_solid(test, false));
    const bool is_scraped =
        is_rider && verdict->truth.end.on[axis] != test->at.on[axis] + test->move.on[axis];
    if (!verdict->truth.is_certain)
        return &step_order;
    if (!is_rider && !verdict->truth.is_collision)
        return &disturbed;
    if (!is_rider && !has_moved && !verdict->is_crushed &&
        !hurtle_boxes_overlap(grade_case_box(test, test->at), grade_case_solid(test, true)))
        return &passed_through;
    if (verdict->truth.is_crushed)
        return &missed_crush;
    if (is_scraped && (has_moved || verdict->is_crushed))
        return &bad_scrape;
    if (verdict->is_crushed)
        return &false_crush;
    if (!is_rider)
        return &bad_push;
    return axis == 0 && test->move.on[0] != 0 ? &not_carried : &not_lifted;
}

/* Where a crushed actor is left makes no difference to a game, so it is not compared. */
static void judge(const grade_case *test, grade_verdict *verdict)
{
    const grade_truth *truth = &verdict->truth;
    const int32_t error = truth->is_crushed ? 0 : grade_pair_distance(verdict->answer, truth->end);
    if (verdict->is_crushed == truth->is_crushed && error == 0)
        return;
    verdict->axis = verdict->answer.on[0] == truth->end.on[0] &&
                    (verdict->answer.on[1] != truth->end.on[1] || test->move.on[0] == 0);
    verdict->mistake = name_mistake(test, verdict);
    verdict->is_near = verdict->is_crushed == truth->is_crushed && error <= GRADE_NEAR &&
                       grade_pair_distance(verdict->answer, test->at) > 0;
}

static void guess(hint_tally *tally, const grade_case *test, const grade_verdict *verdict)
{
    const grade_mistake *mistake = verdict->mistake;
    const int32_t axis = test->move.on[1] != 0;
    const bool has_moved = grade_pair_distance(verdict->answer, test->at) > 0;
    const hint_clue causes[] = {
        {mistake == &passed_through, "you test only where the solid ends. Test its whole path"},
        {!has_moved && !verdict->is_crushed, "where it fails, the solver does not move the actor"},
        {!verdict->is_crushed && grade_pair_distance(verdict->answer, verdict->truth.end) > 0 &&
             has_moved && (mistake == &bad_scrape || mistake == &missed_crush),
         "you move the actor without testing the walls"},
        {mistake == &bad_scrape && verdict->is_crushed,
         "a rider that a wall stops is not crushed. Only a push can crush"},
        {mistake == &false_crush, "an actor that ends touching a wall is not crushed"},
        {has_moved && (test->at.on[axis] < test->solid_at.on[axis]) == (test->move.on[axis] > 0),
         "you push an actor that is behind the solid. Push only one that is ahead of it"}};
    hints_note_causes(tally, causes, COUNT_OF(causes));
}

static const grade_property properties[] = {
    {"miss", "leaves alone an actor it misses", BODY_CELL, GROUPS({scene_solid_misses, 64})},
    {"carry", "carries a rider sideways", BODY_CELL, GROUPS({scene_carry, 48})},
    {"lift", "carries a rider up and down", BODY_CELL, GROUPS({scene_lift, 64})},
    {"push", "pushes in all four directions", BODY_CELL, GROUPS({scene_push, 64})},
    {"fast", "pushes at any speed", BODY_CELL, GROUPS({scene_fast_push, 48})},
    {"scrape", "lets a wall stop a rider", BODY_CELL, GROUPS({scene_scrape, 64})},
    {"crush", "reports a push into a wall", BODY_CELL,
     GROUPS({scene_crush, 72}, {scene_diagonal_crush, 8})},
    {"no-crush", "crushes nobody who has room", BODY_CELL, GROUPS({scene_near_crush, 64})},
    {"sizes", "handles an actor of any size", BODY_ANY,
     GROUPS({scene_solid_misses, 64}, {scene_carry, 16}, {scene_lift, 16}, {scene_push, 32},
            {scene_scrape, 32}, {scene_crush, 72}, {scene_near_crush, 32})},
    {"diagonal", "follows the true diagonal", BODY_CELL, GROUPS({scene_solid_diagonal, 96})},
};

const grade_assignment grade_solids = {
    .starter = "solids",
    .legend = "@ actor   X actor in a wall   S solid   # wall   % outside   ~ cells left out\n",
    .has_solid = true,
    .properties = properties,
    .count = COUNT_OF(properties),
    .plain_count = 9,
    .truth = find_truth,
    .judge = judge,
    .explain = grade_explain_distance,
    .guess = guess,
    .draw = grade_draw_boxes,
    .shrink = grade_shrink_boxes};
