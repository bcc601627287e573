/* The commands and formats that scripts rely on. */
#include "support/shell.h"
#include "support/test.h"

static void fails(int status, const char *line, const char *message)
{
    const outcome result = shell("%s", line);
    check(result.status == status, "%s: status %d: %s", line, result.status, result.err);
    assert_contains(result.err, message);
}

static const char *output_of(const char *line)
{
    const outcome result = shell("%s", line);
    check(result.status == 0 && !result.err[0], "%s: status %d: %s", line, result.status,
          result.err);
    return result.out;
}

TEST(help_and_version_need_no_terminal)
{
    assert_contains(output_of("hurtle --version"), "hurtle " HURTLE_VERSION);
    assert_contains(output_of("hurtle --help"), "  trace ");
    assert_string_equal(
        output_of(
            "for c in $(hurtle --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]*\\).*/\\1/p'); do"
            " hurtle $c --help | grep -q \"^usage: hurtle $c\" || echo $c; done"),
        "");
}

TEST(wrong_usage_is_status_2_and_a_bad_file_status_1)
{
    scratch_write("bad.map", "###\n#@?\n");
    fails(2, "hurtle trcae", "did you mean 'trace'");
    fails(2, "hurtle trace", "needs");
    fails(2, "hurtle play bad.map --record ./bad.map", "destroy the input");
    fails(2, "hurtle cast bad.map --keys up -o bad.map", "destroy the input");
    fails(2, "hurtle trace first-light", "--keys");
    fails(2, "hurtle trace first-light --keys", "needs a value");
    fails(2, "hurtle trace first-light --nope", "unknown option '--nope'");
    fails(2, "hurtle trace first-light --keys 'up rihgt*3'",
          "--keys:1:4: unknown button 'rihgt'; did you mean 'right'?");
    fails(2, "hurtle trace first-light --keys right@101", "0 to 100");
    fails(2, "hurtle trace first-light --keys 'wait*99999999'", "24 hours");
    fails(2, "hurtle trace first-light --author --solver sweap", "did you mean 'sweep'");
    fails(2, "hurtle play first-light --fps 0", "--fps");
    fails(1, "hurtle trace bad.map --keys up", "hurtle: bad.map:2:3: unknown tile '?'");
    fails(1, "hurtle play bad.map", "bad.map:2:3");
    fails(1, "hurtle play nowhere", "no such file or level");
    fails(1, "hurtle check .", "this is a folder");
    fails(1, "hurtle trace . --keys wait", "cannot read");
    fails(1, "hurtle check \"$(printf 'a\\033[2J.map')\"", "a?[2J.map");
    fails(1, "hurtle play first-light --record no/such/folder", "cannot write");
}

TEST(a_trace_has_a_row_for_each_tick_and_ends_at_the_finish)
{
    scratch_write("line.map", "physics: walk\nspeed: 120\n@$$...E\n");
    assert_string_equal(
        output_of("hurtle trace --keys 'wait right@50 right*99' line.map | cut -d, -f1-7"),
        "tick,x,y,vx,vy,mode,event\n0,0,0,0,0,idle,\n1,0,0,0,0,idle,\n2,256,0,256,0,walk,coin\n"
        "3,768,0,512,0,walk,coin\n4,1280,0,512,0,walk,\n5,1536,0,0,0,walk,finish\n");
}

TEST(check_goes_through_every_file_and_only_warns_of_a_shut_in_exit)
{
    scratch_write("bad.map", "#\n");
    scratch_write("shut.map", "@#.\n; a note\n##E\n");
    scratch_write("settings", "theme: ligth\n");
    const outcome all = shell("hurtle check bad.map first-light");
    assert_int_equal(all.status, 1);
    assert_contains(all.out, "first-light: ok");
    fails(0, "hurtle check shut.map", "shut.map:3:3: warning: the body cannot reach the exit");
    fails(1, "hurtle check settings", "settings:1:8: unknown theme 'ligth'; did you mean 'light'?");
}

TEST(a_file_past_the_limit_is_refused_unread)
{
    fails(1, "dd if=/dev/null of=huge.map bs=1048576 seek=3000 2>/dev/null; hurtle check huge.map",
          "the limit is 32 MiB");
}

TEST(a_level_prints_as_a_map_that_plays_the_same)
{
    assert_string_equal(
        output_of(
            "hurtle levels first-light >copy.map; hurtle trace first-light --keys 'right*50' >a;"
            "hurtle trace copy.map --keys 'right*50' | diff a -"),
        "");
}

static void record_a_run(void)
{
    scratch_write(
        "wide.map",
        "title: A title so long that any mailer would think of wrapping it in two or more\n"
        "size: 0.75\ntop-speed: none\nanimation: drift ab\n"
        ">.@...$.....................................................................#\n"
        "....H....\n");
    output_of("hurtle trace wide.map --record run.replay --keys"
              " 'right*20 down@35+action*3 left+solver:axes*400 point:3,4 undo up*300' >trace; rm "
              "wide.map");
}

TEST(a_replay_needs_nothing_but_itself)
{
    record_a_run();
    assert_string_equal(output_of("hurtle trace run.replay | diff trace -"), "");
    assert_contains(output_of("hurtle check run.replay"), "725 ticks");
    const char *held[] = {"hurtle replay 1\n", "rules: 3\n",   "thrust: 8\n",
                          "friction: 4\n",     "size: 0.75\n", "solver:axes"};
    for (int i = 0; i < COUNT_OF(held); i++)
        assert_contains(scratch_read("run.replay"), held[i]);
}

TEST(a_replay_survives_e_mail)
{
    const char *mailers[] = {
        "awk '{ printf \"%s\\r\\n\", $0 }'",
        "sed 's/^/> /'",
        "sed 's/^/>> /; s/$/  /'",
        "sed 's/^/    /; G'",
        "fold -s -w 40",
        "awk '{ gsub(/ /, \"\\302\\240\"); print }'",
        "{ printf '\\357\\273\\277Hi,\\n\\nbeat this:\\n'; cat; printf -- '-- \\nbye'; }",
    };
    record_a_run();
    for (int i = 0; i < COUNT_OF(mailers); i++) {
        const outcome result =
            shell("%s <run.replay >mailed; hurtle trace mailed | diff trace -", mailers[i]);
        check(result.status == 0, "%s: %s", mailers[i], result.err);
    }
}

TEST(a_changed_or_newer_replay_is_refused_with_its_line)
{
    const char *cases[][2] = {
        {"s/right\\*20/right*21/", "checksum does not match"},
        {"s/thrust: 8/thrust: 9/", "checksum does not match"},
        {"s/\\$/./", "checksum does not match"},
        {"s/ check:.*//", "does not end with a checksum"},
        {"s/replay 1/replay 9/", "bad:1:15: replay format 9 needs a newer hurtle"},
        {"s/rules: 3/rules: 7/", "bad:2:8: rules version 7 needs a newer hurtle"},
        {"/^end/d", "cut short"},
        {"s/grid: 77/grid: 78/", "does not have the 78 by 2 cells"},
        {"s/grid: 77/grid: 9999/", "1 to 4096"},
        {"s/solver:axes/solver:own/", "reply of the player's own solver is missing"},
    };
    record_a_run();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char line[200];
        snprintf(line, sizeof line, "sed '%s' run.replay >bad; hurtle check bad", cases[i][0]);
        fails(1, line, cases[i][1]);
    }
}

TEST(a_replay_can_be_run_again_under_another_solver)
{
    scratch_write("thin.map", "physics: walk\nspeed: 180\n@.#.....\n");
    output_of("hurtle trace thin.map --keys right --record thin.replay");
    assert_contains(output_of("hurtle trace thin.replay"), "\n1,256,0,");
    assert_contains(output_of("hurtle trace thin.replay --solver discrete"), "\n1,768,0,");
}

TESTS(RUN(help_and_version_need_no_terminal), RUN(wrong_usage_is_status_2_and_a_bad_file_status_1),
      RUN(a_trace_has_a_row_for_each_tick_and_ends_at_the_finish),
      RUN(check_goes_through_every_file_and_only_warns_of_a_shut_in_exit),
      RUN(a_file_past_the_limit_is_refused_unread),
      RUN(a_level_prints_as_a_map_that_plays_the_same), RUN(a_replay_needs_nothing_but_itself),
      RUN(a_replay_survives_e_mail), RUN(a_changed_or_newer_replay_is_refused_with_its_line),
      RUN(a_replay_can_be_run_again_under_another_solver))
