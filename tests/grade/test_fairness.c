/* The grader's verdicts hold on every seed, and its cases are what it says they are. */
#include "grade/grade.h"
#include "program/grid_word.h"
#include "support/test.h"

enum { SEEDS = 1, PLAIN = 10, STRICT = 14 };

static int32_t seeds(void)
{
    const char *wanted = getenv("GRADE_SEEDS");
    return wanted ? (int32_t)strtol(wanted, NULL, 10) : SEEDS;
}

static int32_t score_of(hurtle_solver solver, int32_t seed, bool strict)
{
    grade_report report;
    rubric marks;
    rubric_default(&marks, GRADE_WALLS, strict);
    marks.seed = seed;
    grade_run(&report, grade_subject_of(&solver), &marks);
    grade_report_free(&report);
    return report.score / RUBRIC_POINT;
}

/* Takes the two axes in pieces of any length and any order. Every correct style is a case of it. */
static hurtle_result any_order(void *seed, const hurtle_move *move)
{
    hurtle_move piece = *move;
    int32_t left[2] = {move->dx, move->dy};
    const int32_t longest = 1 << roll(seed, 0, 14);
    while (left[0] != 0 || left[1] != 0) {
        const int32_t axis = roll(seed, 0, 1);
        const int32_t most = left[!axis] == 0 ? INT32_MAX : roll(seed, 1, longest);
        const int32_t by = clamp32(left[axis], -most, most);
        left[axis] -= by;
        piece.dx = axis == 0 ? by : 0;
        piece.dy = axis == 1 ? by : 0;
        const hurtle_result end = hurtle_axes(NULL, &piece);
        piece.box.x = end.x;
        piece.box.y = end.y;
    }
    return hurtle_arrive(move, piece.box.x, piece.box.y);
}

TEST(any_order_of_steps_passes_on_any_seed)
{
    uint64_t random = 1;
    for (int32_t seed = 0; seed < seeds(); seed++)
        check(score_of((hurtle_solver){"", any_order, &random}, seed, false) == PLAIN, "seed %d",
              seed);
}

TEST(the_built_in_solvers_get_their_due_on_any_seed)
{
    for (int32_t seed = 0; seed < seeds(); seed++) {
        for (size_t i = 0; hurtle_solver_at(i); i++) {
            const hurtle_solver solver = *hurtle_solver_at(i);
            const bool is_sweep = solver.solve == hurtle_sweep || solver.solve == hurtle_steps;
            const bool is_safe = is_sweep || solver.solve == hurtle_axes;
            check((score_of(solver, seed, false) == PLAIN) == is_safe, "%s, seed %d", solver.name,
                  seed);
            check((score_of(solver, seed, true) == STRICT) == is_sweep, "%s, strict, seed %d",
                  solver.name, seed);
        }
    }
}

TEST(cases_start_clear_and_only_some_meet_the_outside_or_a_platform)
{
    int32_t longest = 0;
    grade_case test;
    for (int32_t seed = 0; seed < seeds(); seed++) {
        for (int32_t p = 0; p < STRICT; p++) {
            const grade_property *property = &grade_walls.properties[p];
            const bool may_meet_edge =
                strcmp(property->name, "outside") == 0 || property->body >= BODY_OBLONG;
            for (int32_t i = 0; grade_property_case(&grade_walls, p, seed, i, &test); i++) {
                const hurtle_box all = {0, 0, 4096 * 256, 4096 * 256};
                check(!grade_case_is_walled(&test, test.at) &&

                          (may_meet_edge || grade_case_edges(&test) == 0) &&
                          (strcmp(property->name, "platforms") == 0) ==
                              hurtle_box_overlaps(test.grid, all, HURTLE_KIND(HURTLE_PLATFORM)),
                      "%s, seed %d, case %d", property->name, seed, i);
                longest =
                    max32(longest, grade_pair_distance(grade_walls.truth(&test).end, test.at));
                hurtle_grid_destroy(test.grid);
            }
        }
    }
    assert_true(longest > 2000 * HURTLE_CELL);
}

/* A plain case must have one answer, whether a solver moves the solid by units or all at once. */
TEST(cases_with_a_solid_are_valid_and_plain_ones_are_certain)
{
    const grade_assignment *solids = &grade_solids;
    grade_case test;
    for (int32_t seed = 0; seed < seeds(); seed++) {
        for (int32_t p = 0; p < solids->count; p++) {
            const char *name = solids->properties[p].name;
            for (int32_t i = 0; grade_property_case(solids, p, seed, i, &test); i++) {
                const grade_truth truth = solids->truth(&test);
                check(grade_case_is_valid(&test) &&
                          (truth.is_certain || p >= solids->plain_count) &&
                          (strcmp(name, "crush") != 0 || truth.is_crushed) &&
                          (strcmp(name, "no-crush") != 0 || !truth.is_crushed) &&
                          (p != 0 || grade_pair_distance(truth.end, test.at) == 0),
                      "%s, seed %d, case %d", name, seed, i);
                hurtle_grid_destroy(test.grid);
            }
        }
    }
}

/* Pushes along y from where the solid began, so a rider that was carried far is never crushed. */
static grade_reply forget_to_move_the_solid(void *context, const protocol_request *request,
                                            bool is_shrinking)
{
    (void)context;
    (void)is_shrinking;
    grade_reply reply = {.remarks = span_of("")};
    protocol_answer(NULL, request, &reply.answer);
    reply.answer.is_crushed &=
        request->move.dy == 0 || abs32(request->move.dx) < request->solid.width;
    return reply;
}

TEST(a_crush_after_a_long_carry_is_tested)
{
    grade_report report;
    rubric marks;
    rubric_default(&marks, GRADE_SOLIDS, false);
    grade_run(&report, (grade_subject){forget_to_move_the_solid}, &marks);
    assert_in_range(report.score, 8 * RUBRIC_POINT, 875);
    grade_report_free(&report);
}

static void check_finding(const grade_report *report, int32_t p, const hurtle_solver *solver)
{
    const grade_finding *finding = &report->findings[p];
    const grade_pair cells = grade_case_cells(&finding->test);
    const hurtle_move move =
        grade_case_request(&finding->test, finding->test.at, finding->test.move).move;
    const hurtle_result end = hurtle_solve(solver, &move);
    assert_int_equal(end.x, finding->verdict.answer.on[0]);
    assert_int_equal(end.y, finding->verdict.answer.on[1]);
    check(cells.on[0] * cells.on[1] <= 200, "%s, %s, seed %d: %d by %d", solver->name,
          report->rubric->items[p].name, report->rubric->seed, cells.on[0], cells.on[1]);

    buffer text = {0};
    problem fault;
    grid_word_add(&text, move.grid);
    map *level = grid_word_map(text.data, &fault);
    check(level, "%s\n%s", fault.cause, text.data);
    assert_true(level->width == cells.on[0] && level->height == cells.on[1]);
    for (int32_t cell = 0; cell < level->width * level->height; cell++)
        assert_int_equal(level->tiles[cell],
                         hurtle_grid_get(move.grid, cell % level->width, cell / level->width));
    map_free(level);
    buffer_free(&text);
}

static hurtle_result ignore_walls(void *context, const hurtle_move *move)
{
    (void)context;
    return hurtle_arrive(move, move->box.x + move->dx, move->box.y + move->dy);
}

TEST(failures_are_small_and_true_and_are_carried_whole)
{
    for (int32_t seed = 0; seed < seeds(); seed++) {
        for (size_t i = 0; hurtle_solver_at(i); i++) {
            hurtle_solver solver = i ? *hurtle_solver_at(i) : (hurtle_solver){"none", ignore_walls};
            grade_report report;
            rubric marks;
            rubric_default(&marks, GRADE_WALLS, true);
            marks.seed = seed;
            grade_run(&report, grade_subject_of(&solver), &marks);
            for (int32_t p = 0; p < marks.count; p++)
                if (report.findings[p].outcome == GRADE_FAILED)
                    check_finding(&report, p, &solver);
            grade_report_free(&report);
        }
    }
}

TESTS(RUN(a_crush_after_a_long_carry_is_tested),
      RUN(cases_with_a_solid_are_valid_and_plain_ones_are_certain),
      RUN(any_order_of_steps_passes_on_any_seed),
      RUN(the_built_in_solvers_get_their_due_on_any_seed),
      RUN(cases_start_clear_and_only_some_meet_the_outside_or_a_platform),
      RUN(failures_are_small_and_true_and_are_carried_whole))
