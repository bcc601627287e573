/* A teacher's rubric: its weights, its choice of properties, and its own cases. */
#include "grade/rubric.h"
#include "support/shell.h"
#include "support/test.h"

#define HEAD "hurtle rubric 1\n"
#define CASE "case: wall\nbox: 0,0,256,256\nmove: 900,0\n..#...\n"

TEST(weights_properties_and_cases_make_the_score)
{
    scratch_write("r", HEAD "seed: 5\nproperties: open, no-tunnel platforms\nweight: open 2.5\n"
                            "weight: no-tunnel 4\n" CASE "weight: 0.25\n"
                            "case: free\nbox: 0 0 256 256\nmove: 10 0\n......\n");
    const outcome got = shell("hurtle grade --rubric r --solver discrete");
    assert_int_equal(got.status, 1);
    assert_contains(got.out, "ok   open       2.50 of 2.5  moves freely in the open\n"
                             "FAIL no-tunnel  0.00 of 4    stops at thin walls");
    assert_contains(got.out, "hurtle lab 'grid:..#...' --box 0,0,256,256 --move 900,0");
    assert_contains(got.out, "Score: 3.59 of 8.75 (seed 5)");
    assert_lacks(got.out, "flush");
    assert_contains(shell("hurtle grade --rubric r --seed 6 --solver axes --format gradescope").out,
                    "\"score\": 8.75,\n  \"output\": \"Seed 6\"");
    assert_string_equal(
        shell("mkdir c; cp \"$SOURCE/tests/grade/solvers/right/the_rule.c\" c/a.c; "
              "hurtle mark c --rubric r | cut -d, -f1-8")
            .out,
        "submission,score,max_score,open,no-tunnel,platforms,wall,free\na.c,8.75,8.75,1,1,1,1,1\n");
    assert_int_equal(shell("hurtle grade --rubric r --solver axes -o r").status, 2);
}

TEST(a_case_accepts_either_order_unless_it_is_strict)
{
    scratch_write("r", HEAD "properties:\ncase: corner\nbox: 0,0,256,256\nmove: 768,768\n"
                            "....\n....\n..#.\n....\n");
    assert_int_equal(shell("hurtle grade --rubric r --solver axes").status, 0);
    scratch_write("r", HEAD "properties:\ncase: corner\nstrict: on\nbox: 0,0,256,256\n"
                            "move: 768,512\n....\n..#.\n..#.\n....\n");
    assert_contains(shell("hurtle grade --rubric r --solver axes").out, "dodges a wall");
    assert_int_equal(shell("hurtle grade --rubric r --solver sweep").status, 0);
    scratch_write("r", HEAD "assignment: solids\nproperties:\ncase: squash\nsolid: 0,0,256,256\n"
                            "move: 300,0\nbox: 256,0,256,256\n...#\n");
    assert_contains(shell("hurtle starter --assignment solids python >s.py; "
                          "hurtle grade --rubric r -- python3 s.py")
                        .out,
                    "misses a crush");
}

TEST(is_read_as_people_save_it)
{
    rubric marks;
    problem fault;
    check(
        rubric_parse(&marks,
                     span_of("\xef\xbb\xbf; week 2\r\n\r\nHurtle Rubric 1\r\nStrict : yes ; all\r\n"
                             "\tweight: No_Tunnel, 1,5\r\ncase: \"a\"\r\n box: 0, 0, 1, 1\r\n"
                             "move: -1 ,2\r\n  .# ; note: a wall\r\n  .=  "),
                     &fault),
        "%d: %s", fault.where.line, fault.cause);
    assert_int_equal(rubric_total(&marks), 1550);
    assert_int_equal(hurtle_grid_get(marks.items[14].test.grid, 1, 1), HURTLE_PLATFORM);
    rubric_free(&marks);
}

TEST(names_the_place_and_cause_of_a_mistake)
{
    static const char *const cases[][2] = {
        {"", "r:1:1: not a rubric"},
        {"hurtle rubric 3\n", "r:1:15: rubric format 3 needs a newer hurtle"},
        {HEAD "weigth: open 2\n", "r:2:1: unknown key 'weigth'"},
        {HEAD "properties: open slid\n", "r:2:18: unknown property 'slid'"},
        {HEAD "properties: open open\n", "r:2:18: 'open' is in the list twice"},
        {HEAD "weight: diagonal 2\n", "r:2:9: 'diagonal' is not among"},
        {HEAD "weight: open -1\n", "r:2:14: a weight is a number"},
        {HEAD "weight: open 2\nstrict: on\n", "r:3:1: 'strict:' must come before"},
        {HEAD "seed: 1\nseed: 2\n", "r:3:1: 'seed:' is given twice"},
        {HEAD "properties:\n", "r: the rubric gives no points"},
        {HEAD "..#\n", "r:2:1: expected 'key: value'"},
        {HEAD "case: ../x\n", "r:2:7: a case's name is one word"},
        {HEAD "case: open\n", "r:2:7: the name 'open' is already in use"},
        {HEAD "case: score\n", "r:2:7: the name 'score' is already in use"},
        {HEAD "case: a\nmove: 1,1\n.\n", "r:2:7: the case has no 'box:' line"},
        {HEAD "case: a\nbox: 0,0,0,1\n", "r:3:10: the box's width must be"},
        {HEAD "case: a\nbox: 0,0,1,1\nmove: 1,1\n#\n", "r:2:7: the box starts in a wall"},
        {HEAD CASE "..\n", "r:6:1: this row has 2 cells"},
        {HEAD CASE "..@...\n", "r:6:3: expected 'key: value', or a row"},
        {HEAD CASE "solid: 0,0,1,1\n", "r:6:1: a solid needs 'assignment: solids'"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("r", cases[i][0]);
        const outcome got = shell("hurtle grade --rubric r --solver axes");
        assert_int_equal(got.status, 1);
        assert_contains(got.err, cases[i][1]);
    }
}

TESTS(RUN(weights_properties_and_cases_make_the_score),
      RUN(a_case_accepts_either_order_unless_it_is_strict), RUN(is_read_as_people_save_it),
      RUN(names_the_place_and_cause_of_a_mistake))
