/* Scores rank students as a teacher would from reading their code, and hints name the real slip.
 * GRADE_SEEDS=N tries more seeds, and prints each solver's lowest and highest score. */
#include "grade/students.h"
#include "support/test.h"

typedef struct pupil {
    const char *name;
    habit fault;
    standing standing;
} pupil;

#define PUPIL(fault, standing)  \
    {                           \
#fault, fault, standing \
    }

static const pupil wall_class[] = {
    PUPIL(NEVER_MOVES, DOES_NOTHING),
    PUPIL(IGNORES_WALLS, DOES_NOTHING),
    PUPIL(TESTS_THE_DESTINATION, SKIPS_A_TOPIC),
    PUPIL(CANCELS_THE_WHOLE_MOVE, SKIPS_A_TOPIC),
    PUPIL(CANCELS_A_BLOCKED_AXIS, SKIPS_A_TOPIC),
    PUPIL(HAS_NO_WALLS_ALONG_Y, SKIPS_A_TOPIC),
    PUPIL(IS_A_POINT, SKIPS_A_TOPIC),
    PUPIL(ONLY_KEEPS_IN_THE_MAP, SKIPS_A_TOPIC),
    PUPIL(LACKS_A_MINUS_ONE, COMMON_SLIP),
    PUPIL(DIVIDES_BY_BOTH, COMMON_SLIP),
    PUPIL(DIVIDES_BY_DY, COMMON_SLIP),
    PUPIL(SEES_NO_WALL_GOING_UP, COMMON_SLIP),
    PUPIL(WRONG_SIDE_GOING_LEFT, COMMON_SLIP),
    PUPIL(LEAVES_A_MARGIN, COMMON_SLIP),
    PUPIL(USES_THE_OLD_X, COMMON_SLIP),
    PUPIL(RETURNS_AT_THE_FIRST_HIT, COMMON_SLIP),
    PUPIL(DROPS_THE_REMAINDER, COMMON_SLIP),
    PUPIL(MISSES_THE_LAST_CELL, COMMON_SLIP),
    PUPIL(KEEPS_THE_FARTHEST_WALL, COMMON_SLIP), /* every thick wall shows it */
    PUPIL(ROUNDS_TOWARD_ZERO, RARE_SLIP),
    PUPIL(TESTS_TWO_CORNERS, RARE_SLIP),
    PUPIL(LOOKS_64_CELLS_AHEAD, RARE_SLIP),
    PUPIL(TAKES_THE_OUTSIDE_FOR_FLOOR, RARE_SLIP),
    PUPIL(NO_FAULT, RIGHT)};

static const pupil solid_class[] = {PUPIL(NEVER_MOVES, DOES_NOTHING),
                                    PUPIL(IGNORES_WALLS, SKIPS_A_TOPIC),
                                    PUPIL(ONLY_CARRIES, SKIPS_A_TOPIC),
                                    PUPIL(ONLY_PUSHES, SKIPS_A_TOPIC),
                                    PUPIL(PUSHES_FROM_BEHIND, COMMON_SLIP),
                                    PUPIL(PUSHES_A_UNIT_TOO_FAR, COMMON_SLIP),
                                    PUPIL(CRUSHES_AT_A_TOUCH, RARE_SLIP),
                                    PUPIL(CRUSHES_A_SCRAPED_RIDER, RARE_SLIP),
                                    PUPIL(NO_FAULT, RIGHT)};

static grade_report report_on(habit fault, grade_assignment_id assignment, int32_t seed)
{
    static rubric marks;
    grade_report report;
    rubric_default(&marks, assignment, false);
    marks.seed = seed;
    grade_run(&report, student_with(&fault), &marks);
    return report;
}

static void check_class(const pupil *class, int32_t count, grade_assignment_id assignment)
{
    const char *wanted = getenv("GRADE_SEEDS");
    const int32_t seeds = wanted ? (int32_t)strtol(wanted, NULL, 10) : 2;
    int32_t low[COUNT_OF(wall_class)];
    int32_t high[COUNT_OF(wall_class)] = {0};
    for (int32_t i = 0; i < count; i++) {
        low[i] = INT32_MAX;
        for (int32_t seed = 1; seed <= seeds; seed++) {
            grade_report report = report_on(class[i].fault, assignment, seed);
            low[i] = min32(low[i], report.score);
            high[i] = max32(high[i], report.score);
            assert_true(grade_all_passed(&report) == (class[i].standing == RIGHT));
            grade_report_free(&report);
        }
        if (wanted)
            printf("# %5.2f to %5.2f  %s\n", rubric_points(low[i]), rubric_points(high[i]),
                   class[i].name);
    }
    for (int32_t i = 0; i < count; i++) {
        check(high[i] - low[i] <= RUBRIC_POINT / 2, "%s: %d to %d", class[i].name, low[i], high[i]);
        for (int32_t k = 0; k < count; k++)
            check(class[i].standing >= class[k].standing || high[i] < low[k],
                  "%s gets %d, and %s %d", class[i].name, high[i], class[k].name, low[k]);
    }
}

TEST(walls_are_ranked_as_the_code_reads_on_any_seed)
{
    check_class(wall_class, COUNT_OF(wall_class), GRADE_WALLS);
}

TEST(solids_are_ranked_as_the_code_reads_on_any_seed)
{
    check_class(solid_class, COUNT_OF(solid_class), GRADE_SOLIDS);
}

TEST(testing_only_the_destination_earns_under_a_third)
{
    grade_report report = report_on(TESTS_THE_DESTINATION, GRADE_WALLS, 1);
    assert_in_range(report.score, 2 * RUBRIC_POINT, 3 * RUBRIC_POINT);
    grade_report_free(&report);
}

TEST(hints_name_the_slip_or_say_nothing)
{
    static const struct {
        const char *hint;
        habit fault;
        grade_assignment_id assignment;
    } cases[] = {{"", NO_FAULT},
                 {"", KEEPS_THE_FARTHEST_WALL},
                 {"", IS_A_POINT},
                 {"Hint: the box never moves", NEVER_MOVES},
                 {"Hint: the solver fails only when going up.\n", SEES_NO_WALL_GOING_UP},
                 {"Hint: the solver fails only when the box is not square", USES_WIDTH_FOR_HEIGHT},
                 {"Hint: the solver fails only when dx or dy is 0", DIVIDES_BY_BOTH},
                 {"Hint: you return the distance", RETURNS_THE_DISTANCE},
                 {"Hint: you read the map with column and row exchanged", SWAPS_ROW_AND_COLUMN},
                 {"Hint: the box seems a unit too large", LACKS_A_MINUS_ONE},
                 {"Hint: the box ends a few units short", LEAVES_A_MARGIN},
                 {"Hint: you test both axes from the start", USES_THE_OLD_X},
                 {"Hint: the box makes all of a move or none", TESTS_THE_DESTINATION},
                 {"Hint: you move the actor without testing", IGNORES_WALLS, GRADE_SOLIDS},
                 {"Hint: you push an actor that is behind", PUSHES_FROM_BEHIND, GRADE_SOLIDS}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        grade_report report = report_on(cases[i].fault, cases[i].assignment, 1);
        check(cases[i].hint[0] ? span_starts(buffer_span(&report.hints), cases[i].hint)
                               : report.hints.length == 0,
              "case %d: %s", i, buffer_text(&report.hints));
        grade_report_free(&report);
    }
}

TESTS(RUN(testing_only_the_destination_earns_under_a_third),
      RUN(hints_name_the_slip_or_say_nothing), RUN(walls_are_ranked_as_the_code_reads_on_any_seed),
      RUN(solids_are_ranked_as_the_code_reads_on_any_seed))
