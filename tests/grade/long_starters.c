/* Every starter runs by the command that `hurtle starter` prints, and can be finished. */
#include "grade/languages.h"
#include "support/shell.h"
#include "support/test.h"

#define FINISH "sh \"$SOURCE/tests/grade/answers/finish.sh\""

static void check_starters(grade_assignment_id which, const char *at_first, const char *finished)
{
    const char *assignment = grade_assignment_names[which];
    for (language_id k = LANGUAGE_PYTHON; k < LANGUAGE_COUNT; k++) {
        const char *name = language_names[k];
        const char *extension = languages[k].extensions[0];
        const outcome first = shell(
            "rm -f mine.*; hurtle starter --assignment %s %s -o mine%s | tail -n 1 >grade.sh && "
            "{ command -v lua || sed -i.old 's/-- lua/-- lua5.4/' grade.sh; } && sh grade.sh",
            assignment, name, extension);
        check(strstr(first.out, at_first), "%s:\n%s%s", name, first.out, first.err);
        const outcome last =
            shell(FINISH " %s %s >mine%s && sh grade.sh", name, assignment, extension);
        check(strstr(last.out, finished), "%s:\n%s%s", name, last.out, last.err);
    }
}

TEST(each_starter_for_walls_scores_one_and_can_be_finished)
{
    check_starters(GRADE_WALLS, "Score: 1 of 10", "Score: 10 of 10");
}

TEST(each_starter_for_solids_scores_one_and_can_be_finished)
{
    check_starters(GRADE_SOLIDS, "Score: 1 of 9", "Score: 9 of 9");
}

TEST(each_starter_for_shapes_scores_nothing_and_can_be_finished)
{
    check_starters(GRADE_SHAPES, "Score: 0 of 10", "Score: 10 of 10");
}

TEST(only_the_exact_rule_for_solids_passes_strict)
{
    assert_contains(shell(FINISH " python solids >rule.py; "
                                 "hurtle grade --assignment solids --strict -- python3 rule.py")
                        .out,
                    "Score: 10 of 10");
    assert_contains(shell(FINISH " c solids >axes.c; "
                                 "hurtle grade --assignment solids --strict --submission axes.c")
                        .out,
                    "follows the true diagonal       takes steps out of order");
}

TESTS(RUN(each_starter_for_walls_scores_one_and_can_be_finished),
      RUN(each_starter_for_solids_scores_one_and_can_be_finished),
      RUN(each_starter_for_shapes_scores_nothing_and_can_be_finished),
      RUN(only_the_exact_rule_for_solids_passes_strict))
