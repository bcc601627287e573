/* Playing the real binary: keys in, screens out, and what is stored afterwards. */
#include "levels/levels.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

#define PRESS_D "\033[13;1:3u\033[100u" /* after a release, which proves that key-up works */
#define RELEASE_D "\033[100;1:3u"

static int fresh_home(void **state)
{
    (void)state;
    shell("rm -rf data config *.replay");
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
    return 0;
}

static void open_map(pty *s, const char *text, const char *options)
{
    scratch_write("level.map", text);
    pty_start(s, 80, 22, "exec hurtle play level.map %s", options);
    pty_expect(s, "q back");
}

static void press_for(pty *s, const char *keys, const char *text)
{
    pty_type(s, keys);
    pty_expect(s, text);
}

TEST(a_newcomer_gets_from_the_title_to_a_medal)
{
    pty s;
    pty_start(&s, 80, 24, "exec hurtle");
    pty_expect(&s, "Settings");
    press_for(&s, "\r", "watch the author");
    press_for(&s, "\r", "to the chequered exit");
    press_for(&s, PRESS_D, "first finish");
    assert_true(pty_shows(&s, "medal") && pty_shows(&s, "reported"));
    map *second = levels_map(1);
    press_for(&s, RELEASE_D "\r", second->title);
    map_free(second);
    press_for(&s, "q", "watch the author");
    press_for(&s, "kb", "replay");
    press_for(&s, "qqq", "");
    assert_int_equal(pty_finish(&s), 0);
}

TEST(the_clock_waits_for_the_first_key_and_the_replay_is_what_was_played)
{
    pty s;
    open_map(&s, "physics: walk\n@.....E\n", "--record run.replay");
    press_for(&s, "?", "Help");
    press_for(&s, "?v", "0.00");
    press_for(&s, PRESS_D, "Finished");
    assert_contains(scratch_read("run.replay"), "right*21 ");
    press_for(&s, RELEASE_D "r", "best 0.35");
    pty_quit(&s);
    assert_contains(shell("hurtle check run.replay").out, "finished in 0.35");
}

TEST(tab_lets_discrete_through_a_wall_and_such_a_run_is_no_record)
{
    pty s;
    open_map(&s, "physics: walk\nspeed: 120\n@#E\n", "--record run.replay");
    pty_type(&s, PRESS_D);
    pty_until(&s, !pty_shows(&s, "0.00"));
    assert_false(pty_shows(&s, "Finished"));
    press_for(&s, "\033[9u", "Practice");
    pty_quit(&s);
    assert_contains(shell("hurtle trace run.replay").out, "solver+finish");
    assert_string_equal(shell("ls data/hurtle/records").out, "");
}

TEST(one_who_keeps_running_into_spikes_is_told_how_to_stop)
{
    pty s;
    open_map(&s, "physics: walk\n@.........^E\n", "");
    press_for(&s, "d", "Steer to go on");
    press_for(&s, "\033[C", "To stop, press x.");
    pty_quit(&s);
}

TEST(a_body_that_probe_traps_is_told_why)
{
    pty s;
    open_map(&s, "@...\n", "--solver probe");
    pty_expect(&s, "right and bottom points");
    pty_quit(&s);
}

TEST(restarting_reads_the_file_again_and_survives_a_mistake_in_it)
{
    pty s;
    open_map(&s, "title: Before\n@..\n", "");
    scratch_write("level.map", "title: After\n@.?\n");
    press_for(&s, "r", "level.map:2:3: unknown tile");
    assert_true(pty_shows(&s, "Before"));
    scratch_write("level.map", "title: After\n@.E\n");
    press_for(&s, "r", "After");
    press_for(&s, "d", "Finished");
    pty_quit(&s);
}

TEST(the_square_follows_a_click_and_the_pointer_is_recorded)
{
    pty s;
    open_map(&s, "physics: mouse\n@......................................E\n",
             "--record run.replay");
    pty_until(&s, s.terminal.mouse);
    press_for(&s, "\033[<0;80;11M", "Finished");
    pty_quit(&s);
    assert_contains(scratch_read("run.replay"), "point:39,0");
}

TEST(the_call_for_the_pointer_ends_when_the_square_follows_again)
{
    pty s;
    open_map(&s, "physics: mouse\n.$@...................................^.\n", "");
    pty_until(&s, s.terminal.mouse);
    press_for(&s, "\033[<0;80;11M", "Bring the pointer back");
    press_for(&s, "\033[<0;1;11M", "1/1");
    assert_lacks(pty_screen(&s), "Bring the pointer back");
    pty_quit(&s);
}

TEST(a_puzzle_takes_typed_moves_and_undo)
{
    pty s;
    open_map(&s, "step: on\n@.o.x\n", "");
    press_for(&s, "dd", "moves   2");
    press_for(&s, "z", "moves   1");
    press_for(&s, "dd", "Finished");
    pty_quit(&s);
}

TEST(a_ghost_runs_ahead)
{
    pty s;
    scratch_write("level.map", "physics: walk\n@.........#\n");
    shell("hurtle trace level.map --keys 'right*99' --record ghost.replay");
    open_map(&s, "physics: walk\n@.........#\n", "--ghost ghost.replay");
    assert_false(pty_shows(&s, "▒▒"));
    press_for(&s, "x", "              ▒▒");
    pty_quit(&s);
    assert_contains(shell("hurtle play first-light --ghost ghost.replay").err, "another map");
}

TEST(a_replay_can_be_paused_stepped_sought_and_rewound)
{
    pty s;
    shell("hurtle trace first-light --keys 'wait*6000' --record long.replay");
    pty_start(&s, 80, 24, "exec hurtle replay long.replay");
    pty_expect(&s, "play x1");
    press_for(&s, " 5", "tick 3000");
    press_for(&s, "...,", "tick 3002");
    press_for(&s, "\033[D", "tick 2882");
    press_for(&s, "1++++b", "tick 0 ");
    assert_true(pty_shows(&s, "x16"));
    pty_quit(&s);
}

TEST(settings_changed_in_the_game_are_saved_and_used)
{
    pty s;
    pty_start(&s, 80, 24, "exec hurtle");
    pty_expect(&s, "Settings");
    press_for(&s, "hh\r", "[auto]");
    press_for(&s, "h", "[latch]");
    press_for(&s, "jjl", "[light]");
    assert_int_equal(emulator_pen(&s.terminal, 0, 5).back, 231);
    press_for(&s, "jjl", "[75]");
    press_for(&s, "jjjjjjj\r", "press a key");
    press_for(&s, "e", "e right d l");
    pty_quit(&s);
    assert_contains(scratch_read("config/hurtle/settings"), "key-right: e right d l\n");

    open_map(&s, "physics: walk\n@.........E\n", "--record slow.replay");
    assert_true(pty_shows(&s, "latched"));
    press_for(&s, "e", "Practice");
    pty_quit(&s);
    assert_contains(scratch_read("slow.replay"), "pace: 75");
}

TEST(play_goes_on_when_nothing_can_be_saved)
{
    pty s;
    shell("mkdir -p config/hurtle; echo 'veiw: smooth' >config/hurtle/settings; touch data");
    open_map(&s, "physics: walk\n@.E\n", "");
    pty_expect(&s, "did you mean");
    press_for(&s, "v" PRESS_D, "Not saved");
    press_for(&s, "r", "best 0.08");
    pty_quit(&s);
    assert_string_equal(scratch_read("config/hurtle/settings"), "veiw: smooth\n");
}

TEST(a_title_reaches_the_screen_as_text)
{
    pty s;
    open_map(&s, "title: 迷路 हिंदी \033]0;x\007\n@\n", "");
    pty_expect(&s, "迷路");
    assert_lacks(s.output.data, "\033]");
    pty_quit(&s);
}

TEST(retrying_and_then_quitting_keeps_the_attempt)
{
    pty s;
    open_map(&s, "@....\n", "--record run.replay");
    pty_type(&s, "d");
    pty_until(&s, !pty_shows(&s, "0.00"));
    press_for(&s, "r", "0.00");
    pty_quit(&s);
    assert_contains(scratch_read("run.replay"), "right");
}

TEST(a_finished_recording_outlives_later_attempts_and_slower_finishes)
{
    pty s;
    open_map(&s, "physics: walk\n@.....E\n", "--record run.replay");
    press_for(&s, "d", "first finish");
    press_for(&s, "r", "best 0.35");
    pty_type(&s, "x");
    pty_until(&s, !pty_shows(&s, "0.00"));
    press_for(&s, "d", "You lost to your best by");
    pty_quit(&s);
    assert_contains(shell("hurtle check run.replay").out, "finished in 0.35");

    open_map(&s, "physics: walk\n@.....E\n", "--record run.replay");
    pty_quit(&s);
    open_map(&s, "physics: walk\n@.....E\n", "--record run.replay");
    pty_type(&s, "a");
    pty_until(&s, !pty_shows(&s, "0.00"));
    press_for(&s, "q", "run.replay: not replaced");
    assert_int_equal(pty_finish(&s), 0);
    open_map(&s, "physics: walk\n@.....E\n", "--ghost run.replay --record run.replay");
    pty_type(&s, "x");
    pty_until(&s, !pty_shows(&s, "0.00"));
    press_for(&s, "d", "Finished");
    press_for(&s, "q", "it holds a better run");
    assert_int_equal(pty_finish(&s), 0);
    assert_contains(shell("hurtle check run.replay").out, "finished in 0.35");
}

TEST(a_tap_goes_on_and_the_screen_says_so_in_the_style_that_is_remembered)
{
    pty s;
    open_map(&s, "physics: gravity\n@.........E\n", "");
    assert_true(pty_shows(&s, "tap once to keep going") && pty_shows(&s, "↓ stop"));
    assert_true(pty_shows(&s, "sticky") && pty_shows(&s, "x stop") && pty_shows(&s, "m style"));
    press_for(&s, "\033[C ", "Finished");
    press_for(&s, "rm", "inferred");
    pty_expect(&s, "hold to run");
    pty_quit(&s);
    assert_contains(scratch_read("config/hurtle/settings"), "input: infer\n");
}

TEST(shift_and_an_arrow_moves_one_cell)
{
    pty s;
    open_map(&s, "physics: walk\n@..E\n", "--record run.replay");
    press_for(&s, "\033[1;2C\033[1;2C\033[1;2C", "Finished");
    pty_quit(&s);
    assert_string_equal(shell("hurtle trace run.replay | grep idle | cut -d, -f2 | uniq").out,
                        "0\n256\n512\n");
}

TEST(a_friends_replay_is_raced_with_gaps_and_the_run_can_be_watched_and_saved)
{
    pty s;
    scratch_write("level.map", "physics: walk\n@$.C......E\n");
    shell("hurtle trace level.map --keys 'wait*30 right*99' --record Ada.replay");
    pty_start(&s, 80, 24, "exec hurtle play Ada.replay");
    pty_expect(&s, "q back");
    pty_expect(&s, "against Ada");
    press_for(&s, "d", "-0.50  ahead of Ada");
    pty_expect(&s, "You beat Ada by 0.50");
    pty_expect(&s, "1 of 1 coins");
    press_for(&s, "t", "rewind");
    press_for(&s, "qf", "Saved as");
    press_for(&s, "f", "Saved as");
    pty_quit(&s);
    assert_string_equal(shell("ls data/hurtle/runs").out, "Ada-0.62.replay\n");
    assert_contains(shell("hurtle check data/hurtle/runs/*").out, "finished in 0.62");
}

TEST(a_replay_of_a_known_level_brings_its_hint_and_medals)
{
    pty s;
    shell("hurtle levels first-light | grep -v '^hint\\|^medals\\|^title' >bare.map;"
          "hurtle trace bare.map --keys 'wait*60 right*600' --record friend.replay");
    pty_start(&s, 80, 24, "exec hurtle play friend.replay --ghost author");
    pty_expect(&s, "to the chequered exit");
    press_for(&s, "d", "You beat friend by 1.00");
    pty_expect(&s, "the author");
    pty_expect(&s, "gold");
    pty_quit(&s);
}

TEST(a_maps_own_author_run_gives_a_ghost_and_a_medal_after_a_retry_too)
{
    pty s;
    open_map(&s, "physics: walk\nauthor-run: wait*6 right*99\n@.....E\n", "--ghost author");
    press_for(&s, "rd", "You beat the author by 0.10");
    pty_expect(&s, "author medal");
    pty_quit(&s);
}

TEST(a_program_that_hangs_is_named_and_keys_still_work)
{
    pty s;
    open_map(&s, "physics: walk\n@.....E\n", "--program 'exec sleep 60'");
    press_for(&s, "d", "Waiting for your program");
    press_for(&s, "?", "Help");
    pty_quit(&s);
}

TEST(the_help_explains_what_is_on_the_level)
{
    pty s;
    open_map(&s,
             "physics: gravity\nmover: 4,1 2x1 crumble\nmover: 7,1 1x1 to 9,1 switch 2,0\n"
             "@.!.......E\n##.........\n",
             "");
    press_for(&s, "?", "crumbles soon");
    pty_expect(&s, "start a mover");
    pty_expect(&s, "can crush you");
    pty_quit(&s);
}

TEST(a_folder_is_played_as_a_world_with_records_and_its_bad_map_is_named)
{
    pty s;
    shell("mkdir -p pack empty; printf 'title: One\\n@.E\\n' >pack/1-one.map; echo '@?' "
          ">pack/2-bad.map;"
          "printf 'hint: The second\\n@..E\\n' >pack/3-two.map");
    pty_start(&s, 80, 24, "exec hurtle play pack");
    pty_expect(&s, "One");
    press_for(&s, "\r", "r retry");
    press_for(&s, "d", "enter next");
    press_for(&s, "\r", "The second");
    press_for(&s, "\003", "2-bad.map:1:2");
    assert_int_equal(pty_finish(&s), 0);
    assert_string_equal(shell("ls data/hurtle/records | grep -c replay$").out, "1\n");
    assert_int_equal(shell("hurtle play empty").status, 1);
    assert_int_equal(shell("hurtle play pack --record x").status, 2);
}

#define FRESH(name) cmocka_unit_test_setup(name, fresh_home)
TESTS(FRESH(a_folder_is_played_as_a_world_with_records_and_its_bad_map_is_named),
      FRESH(a_finished_recording_outlives_later_attempts_and_slower_finishes),
      FRESH(a_tap_goes_on_and_the_screen_says_so_in_the_style_that_is_remembered),
      FRESH(shift_and_an_arrow_moves_one_cell),
      FRESH(a_friends_replay_is_raced_with_gaps_and_the_run_can_be_watched_and_saved),
      FRESH(a_replay_of_a_known_level_brings_its_hint_and_medals),
      FRESH(a_maps_own_author_run_gives_a_ghost_and_a_medal_after_a_retry_too),
      FRESH(a_program_that_hangs_is_named_and_keys_still_work),
      FRESH(the_help_explains_what_is_on_the_level),
      FRESH(a_newcomer_gets_from_the_title_to_a_medal),
      FRESH(the_clock_waits_for_the_first_key_and_the_replay_is_what_was_played),
      FRESH(tab_lets_discrete_through_a_wall_and_such_a_run_is_no_record),
      FRESH(a_body_that_probe_traps_is_told_why),
      FRESH(restarting_reads_the_file_again_and_survives_a_mistake_in_it),
      FRESH(the_square_follows_a_click_and_the_pointer_is_recorded),
      FRESH(the_call_for_the_pointer_ends_when_the_square_follows_again),
      FRESH(a_puzzle_takes_typed_moves_and_undo), FRESH(a_ghost_runs_ahead),
      FRESH(a_replay_can_be_paused_stepped_sought_and_rewound),
      FRESH(settings_changed_in_the_game_are_saved_and_used),
      FRESH(play_goes_on_when_nothing_can_be_saved),
      FRESH(one_who_keeps_running_into_spikes_is_told_how_to_stop),
      FRESH(a_title_reaches_the_screen_as_text),
      FRESH(retrying_and_then_quitting_keeps_the_attempt))
