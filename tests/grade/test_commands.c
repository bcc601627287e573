/* `hurtle starter` and `hurtle grade`, as students and teachers run them. */
#include "grade/processes.h"
#include "support/shell.h"
#include "support/test.h"

TEST(a_starter_runs_at_once_and_fails_informatively)
{
    assert_int_equal(shell("hurtle starter python -o s.py && hurtle starter c >s.c && "
                           "cc -std=c99 -Wall -Wextra -Werror -o s s.c")
                         .status,
                     0);
    static const char *const commands[] = {"python3 s.py", "./s"};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        const outcome got = shell("hurtle grade -- %s", commands[i]);
        assert_int_equal(got.status, 1);
        assert_contains(got.out, "instead of 128, and jumped over a wall on the way.\n  The cell "
                                 "at column 2, row 1 should");
        assert_contains(got.out, "  start              your answer        the right answer\n"
                                 "  . . . . .          . . . . .          . . . . .\n"
                                 "  .@@ ##. .          . . ##.@@          . @@##. .\n");
        assert_contains(got.out, "Score: 1 of 10 (seed 1)\n");
    }
}

TEST(a_starter_never_replaces_a_file)
{
    scratch_write("mine.py", "a week's work\n");
    const outcome got = shell("hurtle starter python -o mine.py");
    assert_int_equal(got.status, 1);
    assert_contains(got.err, "mine.py: the file exists already");
    assert_string_equal(scratch_read("mine.py"), "a week's work\n");
    assert_int_equal(shell("hurtle starter cobol").status, 2);
}

TEST(a_program_is_marked_as_the_same_solver_built_in)
{
    assert_int_equal(shell("hurtle grade --strict -- hurtle solve && hurtle grade --solver axes && "
                           "hurtle grade --program 'hurtle solve --solver axes'")
                         .status,
                     0);
    assert_int_equal(shell("hurtle grade --solver dualbox --seed 7 | grep -v 'hurtle lab' >a; "
                           "hurtle grade --seed 7 -- hurtle solve --solver dualbox | "
                           "grep -v 'hurtle lab' | cmp - a && grep FAIL a")
                         .status,
                     0);
}

TEST(wrong_usage_is_refused)
{
    static const char *const lines[] = {"grade",
                                        "grade --solver axes -- cat",
                                        "grade --seed x cat",
                                        "grade --format xml cat",
                                        "grade --memory 5 cat",
                                        "grade --rubric r --strict cat",
                                        "grade --assignment x cat",
                                        "mark . --jobs 0",
                                        "mark . --save ."};
    for (int32_t i = 0; i < COUNT_OF(lines); i++)
        assert_int_equal(shell("hurtle %s", lines[i]).status, 2);
}

TEST(a_failure_is_saved_with_a_command_that_survives_the_shell)
{
    scratch_write("it's $mine", "hurtle solve --solver discrete\n");
    assert_contains(shell("hurtle grade --save '-a b' -- sh \"it's \\$mine\"").out,
                    "  hurtle lab 'grid:");
    assert_contains(scratch_read("-a b/flush.map"), "; hurtle lab ./'-a b/flush.map' --box ");
    /* Stands in for the lab: checks the map, and runs the program. */
    const outcome got = shell("lab() { command hurtle check \"$1\" && "
                              "printf 'map 1 1\\n.\\nmove 0 0 1 1 2 3\\n' | sh -c \"$7\"; }; "
                              "eval \"$(sed -n 's/^; hurtle //p' './-a b/flush.map')\"");
    assert_contains(got.out, "flush.map: ok");
    assert_contains(got.out, "\n2 3\n");
}

TEST(a_folder_that_cannot_be_made_does_not_spoil_the_report)
{
    const outcome got = shell(": >file; hurtle grade --solver probe --save file/x");
    assert_contains(got.err, "hurtle: file/x: cannot make the folder");
    assert_contains(got.out, "Score: ");
    assert_contains(got.out, "hurtle lab");
}

TEST(tap_and_gradescope_give_partial_credit)
{
    const outcome tap = shell("hurtle grade --format tap --solver discrete | grep -v '^#'");
    assert_contains(tap.out, "TAP version 13\n1..10\nok 1 - open: moves freely in the open\n"
                             "not ok 2 - no-overlap: stops at blocks and corners\nnot ok 3");
    scratch_write("noisy", "printf '\"\\\\\\377\\033[1m\\nok 1\\n' >&2; exit 1\n");
    scratch_write("sum.py",
                  "import json, sys\ntests = json.load(sys.stdin)['tests']\n"
                  "print(*(round(sum(t[k] for t in tests), 2) for k in ('score', 'max_score')),\n"
                  "      all(t['name'] and t['output'] for t in tests))\n");
    assert_string_equal(
        shell("hurtle grade --format gradescope --strict --solver axes | python3 sum.py;"
              "hurtle grade --format gradescope -- sh noisy | python3 sum.py;"
              "hurtle grade --format tap -- sh noisy | grep -c '^ok'")
            .out,
        "11.81 14 True\n0 10 True\n0\n");
}

TEST(a_solver_that_never_answers_is_told_why_once)
{
    assert_contains(shell("hurtle grade -- ./absent").out, "could not be started: ./absent");
    const outcome got = shell("echo 'def f(:' >bad.py; hurtle grade -- python3 bad.py");
    assert_contains(got.out, "The solver crashed with exit status 1.");
    assert_contains(got.out, "| SyntaxError");
    assert_contains(got.out, "did not answer its first move");
    assert_int_equal(shell("hurtle grade --timeout 1 -- sh -c 'echo >>starts; sleep 60 & "
                           "echo $! >pid; wait' | grep 'solver hung' && " AWAIT_END("pid"))
                         .status,
                     0);
    assert_string_equal(scratch_read("starts"), "\n");
}

TEST(a_handed_back_command_needs_no_file)
{
    const outcome got = shell("hurtle grade --solver swept");
    assert_contains(got.out, "  slides along walls and seams    catches on a seam");
    assert_contains(got.out, "  hurtle lab 'grid:");
    assert_lacks(got.out, "hurtle-failures");
    scratch_write("still", "hurtle solve | while read x y crushed; do echo $x $y 0; done\n");
    assert_string_equal(
        shell("hurtle grade --assignment solids -- sh still >report; tail -n 1 report;"
              "hurtle solve <hurtle-failures/crush.requests | cut -d' ' -f3")
            .out,
        "Score: 7.1 of 9 (seed 1)\n1\n");
    assert_contains(scratch_read("report"), "misses a crush");
    assert_contains(scratch_read("report"), " --solid ");
    assert_contains(scratch_read("report"), " --program 'sh still'");
}

TEST(a_stray_print_costs_a_quarter_point_whatever_it_says)
{
    static const char *const prints[] = {"at 1 2", "1 2 3 4", "None", "(1, 2)", "7 7", "7 7 0"};
    for (int32_t i = 0; i < COUNT_OF(prints); i++) {
        const outcome got =
            shell("hurtle grade --assignment %s --program 'hurtle solve | while read reply; do "
                  "echo \"%s\"; echo $reply; echo ---; done'",
                  i == 5 ? "solids" : "walls", prints[i]);
        assert_contains(got.out, "prints other text");
        assert_contains(got.out, i == 5 ? "Score: 8.75 of 9" : "Score: 9.75 of 10");
    }
    assert_contains(shell("hurtle grade --timeout 1 -- sh -c 'echo x=1 y=2; cat >/dev/null'").out,
                    "printed 'x=1 y=2': a reply is two whole numbers");
}

TESTS(RUN(a_stray_print_costs_a_quarter_point_whatever_it_says),
      RUN(a_starter_runs_at_once_and_fails_informatively), RUN(a_starter_never_replaces_a_file),
      RUN(a_program_is_marked_as_the_same_solver_built_in), RUN(wrong_usage_is_refused),
      RUN(a_failure_is_saved_with_a_command_that_survives_the_shell),
      RUN(a_folder_that_cannot_be_made_does_not_spoil_the_report),
      RUN(tap_and_gradescope_give_partial_credit),
      RUN(a_solver_that_never_answers_is_told_why_once), RUN(a_handed_back_command_needs_no_file))
