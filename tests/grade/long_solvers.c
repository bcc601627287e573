/* The proof of the grader: it passes every solver in solvers/right, and fails each one in
 * solvers/wrong for the reason that the solver's own first lines give:
 *
 *     # fails PROPERTY: FAULT, or several that are all fair, with | between them
 *     # passes PROPERTY, or "nothing" if the mistake is too basic to leave one
 */
#include "grade/assignment.h"
#include "os/files.h"
#include "support/shell.h"
#include "support/test.h"

#define SOLVERS "tests/grade/solvers"
#define WITH_KIT \
    "PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=\"$SOURCE/" SOLVERS ":$SOURCE/src/grade/starters\" "

static const char *seed(void)
{
    return getenv("GRADE_SEED") ? getenv("GRADE_SEED") : "1";
}

TEST(every_right_solver_passes)
{
    const outcome got = shell(
        WITH_KIT "hurtle mark --unconfined --memory 0 --seed %s --timeout 60 \"$SOURCE/" SOLVERS
                 "/right\"",
        seed());
    assert_contains(got.err, "6 marked, 6 with full marks");
    assert_int_equal(
        shell("hurtle grade --strict --seed %s -- hurtle-marks/the_rule.c/solver", seed()).status,
        0);
}

TEST(a_true_diagonal_passes_without_following_the_rule_to_the_unit)
{
    assert_contains(shell(WITH_KIT "hurtle grade --strict --seed %s -- python3 \"$SOURCE/" SOLVERS
                                   "/right/time_of_impact.py\"",
                          seed())
                        .out,
                    "ok   diagonal ");
}

/* The end of a failed property's line in the table. */
static span fault_in(const char *report, const char *property)
{
    enum { FAULT_COLUMN = 55 };
    char start[64];
    snprintf(start, sizeof start, "\nFAIL %s ", property);
    const char *line = strstr(report, start);
    check(line, "%s did not fail:\n%s", property, report);
    return (span){line + FAULT_COLUMN, strcspn(line + FAULT_COLUMN, "\n")};
}

static bool is_strict(const char *property)
{
    for (int32_t i = 0; i < grade_walls.plain_count; i++)
        if (strcmp(grade_walls.properties[i].name, property) == 0)
            return false;
    return true;
}

static void check_wrong_solver(const char *name)
{
    char property[32];
    char faults[256];
    char passes[32];
    const char *header = shell("sed -n 2,3p \"$SOURCE/" SOLVERS "/wrong/%s\"", name).out;
    check(sscanf(header, "# fails %31[^:]: %255[^\n] # passes %31s", property, faults, passes) == 3,
          "%s does not say how it fails", name);
    const bool waits = strstr(faults, "hangs") || strstr(faults, "flush");
    const outcome got = shell(WITH_KIT "hurtle grade %s --seed %s --timeout %d -- python3 "
                                       "\"$SOURCE/" SOLVERS "/wrong/%s\"",
                              is_strict(property) ? "--strict" : "", seed(), waits ? 2 : 10, name);
    assert_int_equal(got.status, 1);
    const span fault = fault_in(got.out, property);
    char wanted[64];
    snprintf(wanted, sizeof wanted, "%.*s", SPAN_SHOWN(fault));
    check(fault.length > 0 && strstr(faults, wanted), "%s %s:\n%s", name, wanted, got.out);
    snprintf(wanted, sizeof wanted, "ok   %s ", passes);
    check(strcmp(passes, "nothing") == 0 ? !strstr(got.out, "\nok   ") : !!strstr(got.out, wanted),
          "%s:\n%s", name, got.out);
}

TEST(every_wrong_solver_fails_for_its_own_reason)
{
    name_list names = {0};
    problem fault;
    assert_true(folder_list(SOLVERS "/wrong", &names, &fault));
    assert_true(names.count >= 15);
    for (size_t i = 0; i < names.count; i++)
        check_wrong_solver(names.items[i]);
    name_list_free(&names);
}

TEST(the_report_names_a_fault)
{
    static const char *const cases[][3] = {
        {"python3 \"$SOURCE/" SOLVERS "/wrong/no_bounds_check.py\"", "IndexError",
         "only at the edge of the map"},
        {"python3 \"$SOURCE/" SOLVERS "/wrong/divides_by_dx.py\"", "ZeroDivisionError",
         "only when dx is 0"},
        {"python3 \"$SOURCE/" SOLVERS "/wrong/keeps_the_first_map.py\"", "FAIL flush",
         "keeps\nsomething from an earlier map"},
        {"python3 \"$SOURCE/" SOLVERS "/wrong_solver.py\" tunnels", "FAIL no-tunnel",
         "along both axes"},
        {"python3 \"$SOURCE/" SOLVERS "/wrong_solver.py\" freezes", "way clear", "along both axes"},
        {"python3 \"$SOURCE/" SOLVERS "/wrong_solver.py\" floats", "ok   open", "Score: 10 of"},
        {"node \"$SOURCE/" SOLVERS "/swept-seam.js\"", "catches on a seam", "is tested alone"},
        {"env OUT=raw node \"$SOURCE/" SOLVERS "/swept-seam.js\"", "prints a fraction",
         "is tested alone"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const outcome got = shell(WITH_KIT "hurtle grade -- %s", cases[i][0]);
        assert_contains(got.out, cases[i][1]);
        assert_contains(got.out, cases[i][2]);
    }
}

TESTS(RUN(the_report_names_a_fault), RUN(every_right_solver_passes),
      RUN(a_true_diagonal_passes_without_following_the_rule_to_the_unit),
      RUN(every_wrong_solver_fails_for_its_own_reason))
