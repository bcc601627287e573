/* The classroom's commands, through the real binary. */
#include "lab/lesson.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

static void quit(pty *s, const char *keys, int status)
{
    pty_type(s, keys);
    assert_int_equal(pty_finish(s), status);
}

TEST(a_teacher_copies_a_lesson_changes_it_and_is_told_which_claim_broke)
{
    assert_int_equal(strtol(shell("hurtle lessons | wc -l").out, NULL, 10), lessons_count());
    assert_int_equal(shell("hurtle check $(hurtle lessons | cut -d' ' -f1)").status, 0);
    assert_contains(shell("hurtle lessons tunnelling >mine.txt && hurtle check mine.txt").out,
                    "mine.txt: ok: lesson, ");
    const outcome broken =
        shell("sed 's/^move: 768/move: 300/' mine.txt >slow.txt; hurtle check slow.txt");
    assert_int_equal(broken.status, 1);
    assert_contains(broken.err, "hurtle: slow.txt:");
    assert_contains(broken.err, "the claim is false: lane 1 gives 'exact', not 'tunnelled'");
    assert_int_equal(shell("hurtle lessons nothing").status, 1);

    pty s;
    pty_start(&s, 80, 24, "exec hurtle lab slow.txt");
    pty_expect(&s, "move 300,0");
    quit(&s, "q", 0);
}

TEST(the_menu_leads_to_the_lessons_and_each_to_the_next)
{
    pty s;
    pty_start(&s, 80, 22, "exec hurtle");
    pty_expect(&s, "Lessons");
    pty_type(&s, "s\r");
    pty_expect(&s, "Class 2: Resolution on a grid");
    pty_type(&s, "sss\r");
    pty_expect(&s, "enter predict");
    pty_type(&s, "\r");
    pty_expect(&s, "enter find out");
    pty_type(&s, "\r");
    pty_expect(&s, "probe takes 96 steps");
    pty_type(&s, "\r");
    pty_expect(&s, "enter next lesson");
    pty_type(&s, "\r?");
    pty_expect(&s, "Between the points");
    pty_expect(&s, "play backward");
    pty_type(&s, "qq");
    pty_expect(&s, "▸ 5  Between the points");
    pty_type(&s, "q");
    pty_expect(&s, "Settings");
    quit(&s, "\x03", 0);
}

TEST(a_still_lab_sends_nothing)
{
    pty s;
    pty_start(&s, 80, 24, "exec hurtle lab first-light --solver probe");
    pty_expect(&s, "tick 0/30");
    pty_type(&s, "++++ ");
    pty_expect(&s, "probe stopped short");
    pty_until(&s, pty_shows(&s, "|| 30/s") && !pty_pump(&s, 100));
    pty_type(&s, "\x1b[<35;10;10M\x1b[<35;11;10M");
    assert_false(pty_pump(&s, 400));
    quit(&s, "q", 0);
}

TEST(a_map_a_level_and_a_replay_open_with_the_solvers_that_are_named)
{
    static const char *const cases[][3] = {
        {"wall.map", "discrete", "tick 0/30"},
        {"wall.map --keys 'right*9' --solver probe --pixel 64", "probe, pixel 64", "tick 0/9"},
        {"wall.map --move 900,0 --solvers 'axes, dualbox,discrete'", "dualbox",
         "discrete tunnelled"},
        {"wall.map --move 900,0 --parts 9 --solver discrete", "discrete, 9 parts", "at 200,0"},
        {"first-steps --author --solver axes", "axes", "sweep"},
        {"tunnelling --solver probe", "probe", "Explain"},
        {"3", "Move, then test", "discrete"},
        {"\"$SOURCE\"/tests/golden/ways/drift-solvers.replay", "as recorded (", "tick 0/"},
    };
    pty s;
    scratch_write("wall.map", "@.#...\n");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        pty_start(&s, 80, 24, "exec hurtle lab %s", cases[i][0]);
        pty_expect(&s, cases[i][1]);
        pty_expect(&s, cases[i][2]);
        quit(&s, "q", 0);
    }
}

TEST(every_failure_that_the_grader_saves_opens_on_what_went_wrong)
{
    shell("hurtle grade --strict -- hurtle solve --solver discrete | sed -n 's/^ *hurtle lab /lab "
          "/p' >commands");
    buffer commands = {0};
    buffer_put(&commands, scratch_read("commands"));
    int32_t count = 0;
    for (span rest = buffer_span(&commands), line; span_split(rest, '\n', &line, &rest); count++) {
        pty s;
        pty_start(&s, 80, 24, "exec hurtle %.*s", (int)line.length, line.at);
        pty_expect(&s, "Tick 1: your solver");
        assert_lacks(pty_screen(&s), "no answer");
        pty_expect(&s, "sweep");
        quit(&s, "q", 0);
    }
    assert_true(count >= 5);
    assert_contains(commands.data, " --parts ");
    buffer_free(&commands);
}

TEST(a_long_move_opens_at_the_wall_that_it_passed)
{
    pty s;
    shell("printf '@%%3000s#%%999s.\\n' '' '' >long.map");
    pty_start(&s, 80, 24,
              "exec hurtle lab long.map --box 3,5,100,200 --move 1000000,0 --solver discrete");
    pty_expect(&s, "tunnelled through the wall at column 3001, row 0");
    pty_expect(&s, "!!!!");
    pty_expect(&s, "box ▶");
    quit(&s, "q", 0);
    pty_start(&s, 80, 24,
              "exec hurtle lab grid:...# --box 256,0,256,256 --move 300,0 --solid 0,0,256,256");
    pty_expect(&s, "so it was crushed");
    pty_expect(&s, "at 512,0");
    quit(&s, "q", 0);
    pty_start(&s, 80, 24,
              "exec hurtle lab grid:..... --box 256,0,256,256 --move 300,0 --solid 0,0,256,256 "
              "--program 'grep -q ^solid.0.0.256.256.300.0.256; echo 700 0 1; cat >/dev/null'");
    pty_expect(&s, "your solver");
    pty_expect(&s, "Lane 1: in tick 1, A was pushed and had no room");
    pty_expect(&s, "at 700,0");
    pty_expect(&s, "at 556,0");
    quit(&s, "q", 0);
}

TEST(a_program_that_fails_is_named_and_is_not_asked_again_for_a_repaint)
{
    pty s;
    scratch_write("open.map", "@.....\n");
    pty_start(&s, 80, 24,
              "exec hurtle lab open.map --move 9,0 --program 'echo >>starts; printf "
              "\"\\033[31mx\\n\"; cat >/dev/null'");
    pty_expect(&s, "no answer");
    pty_expect(&s, "at 'move 0 0 256 256 9 0' the solver");
    pty_type(&s, ",.zmm,.?");
    pty_expect(&s, "play backward");
    quit(&s, "qq", 1);
    assert_string_equal(scratch_read("starts"), "\n");
}

TEST(a_program_that_hangs_or_crawls_does_not_wedge_the_lab)
{
    static const char *const programs[] = {"cat >/dev/null",
                                           "while read l; do sleep 1; echo 0 0; done"};
    pty s[2];
    scratch_write("open.map", "@.....\n");
    for (int32_t i = 0; i < 2; i++) {
        pty_start(&s[i], 80, 24,
                  "exec hurtle lab open.map --program 'read l; read l; read l; echo 0 0; %s'",
                  programs[i]);
        pty_expect(&s[i], "tick 1/30");
        pty_type(&s[i], "e");
    }
    pty_expect(&s[1], "Waiting for your solver");
    pty_expect(&s[1], "tick 3/30");
    pty_type(&s[1], " ");
    pty_until(&s[1], !pty_shows(&s[1], "Waiting"));
    pty_expect(&s[0], "no answer");
    pty_type(&s[0], "r");
    pty_expect(&s[0], "tick 0/30");
    quit(&s[0], "q", 1);
    quit(&s[1], "q", 0);
}

TEST(ctrl_c_does_not_wait_for_a_program_that_hangs)
{
    static const char *const cases[][3] = {{"lab", "Waiting for", "\003"},
                                           {"play", "q back", "dd\003"},
                                           {"play", "q back", "\033[100u\033[99;5u"}};
    scratch_write("open.map", "@.....\n");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        pty s;
        scratch_write("asked", "");
        pty_start(&s, 80, 24, "exec hurtle %s open.map --program 'cat >asked' 2>errors",
                  cases[i][0]);
        pty_expect(&s, cases[i][1]);
        pty_type(&s, "d");
        pty_until(&s, strstr(scratch_read("asked"), "move"));
        quit(&s, cases[i][2], 0);
        assert_lacks(scratch_read("errors"), "the solver"); /* it did not run out of time */
    }
}

TEST(keys_typed_while_a_program_dawdles_are_kept)
{
    pty s;
    scratch_write("open.map", "@.....\n");
    scratch_write("asked", "");
    pty_start(&s, 80, 24,
              "exec hurtle play open.map --program 'read l; read l; read l; echo yes >asked; "
              "sleep 1; echo 0 0; while read l; do echo 0 0; done'");
    pty_expect(&s, "q back");
    pty_type(&s, "d");
    pty_until(&s, scratch_read("asked")[0]);
    pty_type(&s, "p");
    pty_expect(&s, "Paused");
    quit(&s, "q", 0);
}

TEST(wrong_usage_is_refused_before_the_terminal_is_touched)
{
    static const char *const cases[][2] = {
        {"lab --solver axes", "name the lesson"},
        {"lab cells --box 1,2,3", "height is missing"},
        {"lab cells --box 0,0,0,9", "width must be"},
        {"lab cells --move 1.5,0", "whole number"},
        {"lab cells --solvers sweep,axse", "did you mean 'axes'"},
        {"lab cells --keys right --move 1,1", "not both"},
        {"lab cells --solid 0,0,9,9", "--solid needs --move"},
        {"lab cells --author", "only a built-in level"},
        {"lab corners --ticks 3", "--ticks needs --move"},
        {"lab corners --parts 2", "--parts needs --move"},
        {"cast cells --size 40x10", "60x18"},
        {"cast cells --solver axes", "its own solvers"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const outcome result = shell("hurtle %s", cases[i][0]);
        assert_contains(result.err, cases[i][1]);
        assert_int_equal(result.status, 2);
    }
    assert_contains(shell("hurtle lab nothing").err, "no such file, lesson or level");
}

TEST(a_handout_is_well_formed_and_keeps_its_answers_until_asked)
{
    assert_int_equal(shell("hurtle handout -o q.html && hurtle handout --answers -o a.html").status,
                     0);
    assert_contains(scratch_read("a.html"), "probe takes 96 steps");
    assert_contains(scratch_read("a.html"), "ends at 1536,512 after 2 tests; <b>tunnelled</b>");
    assert_contains(scratch_read("q.html"), "How many tests does probe make?");
    assert_lacks(scratch_read("q.html"), "96 steps");
    assert_lacks(scratch_read("q.html"), "ends at");
    const outcome parsed = shell("for f in q a; do sed 1,4d $f.html | python3 -c '"
                                 "import sys, xml.dom.minidom as x\n"
                                 "d = x.parseString(\"<html><head>\" + sys.stdin.read())\n"
                                 "print(min(len(a.getElementsByTagName(\"svg\")) for a in "
                                 "d.getElementsByTagName(\"article\")[:-3]))'; done");
    assert_string_equal(parsed.out, "1\n1\n");
    assert_contains(scratch_read("q.html"), "<h1>Assignment 3: shapes</h1>");
    assert_int_equal(shell("hurtle handout cells nothing -o none.html || test -e none.html").status,
                     1);
}

TEST(a_handout_draws_a_slope_as_its_own_shape)
{
    scratch_write("ramp.lesson", "lesson-format: 2\ntitle: T\nexplain: E\npredict: P\nanswer: A\n"
                                 "try: Y\nlane: sweep\nmove: 9 0\nclaim: sweep x 9\nmap:\n@.-/\n");
    const outcome page = shell("hurtle handout ramp.lesson");
    assert_contains(page.out, "points=\"768,128 768,256 640,256 512,256 \"");
    assert_contains(page.out, "points=\"1024,0 1024,128 1024,256 896,256 768,256 768,128 \"");
}

TEST(a_cast_of_a_lesson_goes_through_its_parts_and_ends_on_the_result)
{
    assert_int_equal(shell("hurtle cast tunnelling -o t.cast").status, 0);
    assert_string_equal(
        shell("python3 -c 'import json\n"
              "events = [json.loads(l) for l in open(\"t.cast\", encoding=\"utf-8\")][1:]\n"
              "assert events == sorted(events, key=lambda e: e[0])\n"
              "print(*(e[2] for e in events if e[1] == \"m\"))\n"
              "open(\"bytes\", \"wb\").write(\"\".join(e[2] for e in events if e[1] == "
              "\"o\").encode())'")
            .out,
        "Explain Predict Answer Try\n");
    emulator player;
    emulator_start(&player, 80, 24);
    emulator_feed(&player, span_of(scratch_read("bytes")));
    assert_contains(emulator_text(&player), "discrete tunnelled through the wall");
    assert_contains(emulator_text(&player), "Press Left to slow the box");
    emulator_end(&player);
}

TEST(a_folder_of_lessons_is_a_list_in_which_a_bad_one_hides_no_other)
{
    shell("mkdir week empty && hurtle lessons rays >week/2-a.lesson && hurtle lessons crush "
          ">week/10-b.lesson && echo notes >week/README");
    assert_string_equal(shell("hurtle lessons week").out,
                        "week/2-a.lesson   1  A ray through a grid\nweek/10-b.lesson  2  Actors "
                        "and solids: a crush\n");
    assert_string_equal(shell("hurtle handout week/ | grep -c '<article>'").out, "2\n");
    assert_contains(shell("hurtle lab empty").err, "ends in .lesson");
    assert_int_equal(shell("hurtle lab week --move 1,1").status, 2);
    scratch_write("week/1-bad.lesson", "title: T\nlnae: sweep\n");
    assert_contains(shell("hurtle lessons week").err, "week/1-bad.lesson:2:1");
    pty s;
    pty_start(&s, 80, 24, "exec hurtle lab week");
    pty_expect(&s, "week/1-bad.lesson:2:1");
    pty_type(&s, "\rs\r");
    pty_expect(&s, "The ray starts at 128,128");
    pty_type(&s, "q");
    pty_expect(&s, "▸ 2  A ray through a grid");
    quit(&s, "q", 0);
}

TEST(a_lane_is_a_program_only_when_the_command_line_names_one)
{
    scratch_write(
        "own.lesson",
        "lesson-format: 2\ntitle: T\nexplain: E\npredict: P\nanswer: A\ntry: Y\nlane: axes label "
        "textbook\n"
        "lane: program label touch ran\nmove: 768 0\nclaim: program x 256\nmap:\n@.#..\n");
    assert_int_equal(shell("hurtle check own.lesson && hurtle handout own.lesson").status, 0);
    pty s;
    pty_start(&s, 80, 24, "exec hurtle lab own.lesson");
    pty_expect(&s, "name it with --program");
    pty_type(&s, "e");
    pty_expect(&s, "in the same place");
    quit(&s, "q", 0);
    assert_int_equal(shell("test -e ran").status, 1);
    pty_start(&s, 80, 24, "exec hurtle lab own.lesson --program 'hurtle solve --solver discrete'");
    pty_expect(&s, "textbook");
    pty_type(&s, "\r\r");
    pty_expect(&s, "Tick 1: touch ran tunnelled");
    quit(&s, "q", 0);
}

TESTS(RUN(a_handout_draws_a_slope_as_its_own_shape),
      RUN(a_folder_of_lessons_is_a_list_in_which_a_bad_one_hides_no_other),
      RUN(a_lane_is_a_program_only_when_the_command_line_names_one),
      RUN(a_teacher_copies_a_lesson_changes_it_and_is_told_which_claim_broke),
      RUN(the_menu_leads_to_the_lessons_and_each_to_the_next), RUN(a_still_lab_sends_nothing),
      RUN(a_map_a_level_and_a_replay_open_with_the_solvers_that_are_named),
      RUN(every_failure_that_the_grader_saves_opens_on_what_went_wrong),
      RUN(a_long_move_opens_at_the_wall_that_it_passed),
      RUN(a_program_that_fails_is_named_and_is_not_asked_again_for_a_repaint),
      RUN(ctrl_c_does_not_wait_for_a_program_that_hangs),
      RUN(keys_typed_while_a_program_dawdles_are_kept),
      RUN(a_program_that_hangs_or_crawls_does_not_wedge_the_lab),
      RUN(wrong_usage_is_refused_before_the_terminal_is_touched),
      RUN(a_handout_is_well_formed_and_keeps_its_answers_until_asked),
      RUN(a_cast_of_a_lesson_goes_through_its_parts_and_ends_on_the_result))
