/* Matches in the real binary. */
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

#define LEDGE "title: Ledge\ngame: sumo\n~~~~~~~~~~~~\n~@........@~\n~~~~~~~~~~~~\n"

TEST(one_key_on_the_title_starts_a_match_in_which_you_show_without_colour)
{
    pty s;
    pty_start(&s, 80, 24, "NO_COLOR=1 exec hurtle");
    pty_expect(&s, "Match");
    pty_type(&s, "m");
    pty_expect(&s, "Push the others into the water");
    pty_until(&s, pty_shows(&s, "You") && pty_shows(&s, "@") && pty_shows(&s, "b2"));
    pty_type(&s, "\t");
    pty_expect(&s, "Score in the RIGHT goal");
    pty_quit(&s);
}

TEST(two_share_a_keyboard_and_their_match_is_a_replay_and_a_picture)
{
    pty s;
    scratch_write("ledge.map", LEDGE);
    pty_start(&s, 80, 24, "exec hurtle arena ledge.map --players 2 --record m.replay");
    pty_expect(&s, "Player 2 has the arrows");
    pty_type(&s, "\033[C");
    pty_expect(&s, "1 WASD wins");
    pty_quit(&s);
    assert_string_equal(
        shell("hurtle trace m.replay | awk -F, 'NR > 1 && $7 { print $8, $7 }'").out,
        "1 win\n2 out\n");
    assert_contains(shell("hurtle cast m.replay -o m.svg && cat m.svg").out, "wins");
    pty_start(&s, 80, 24, "exec hurtle replay m.replay");
    pty_expect(&s, "Player 1 wins");
    pty_quit(&s);
}

TEST(two_processes_and_a_watcher_see_one_match)
{
    pty ann;
    pty bo;
    pty room;
    scratch_write("ledge.map", LEDGE);
    pty_start(&ann, 80, 24, "exec hurtle arena ledge.map --data host --name Ann --bots 0");
    pty_start(&bo, 80, 24, "exec hurtle arena ledge.map --data host --name Bo --bots 0");
    pty_start(&room, 80, 24, "exec hurtle watch --data host");
    pty_until(&room, (pty_pump(&ann, 0), pty_pump(&bo, 0),
                      pty_shows(&room, "An") && pty_shows(&room, "Bo")));
    pty_type(&bo, "4");
    pty_until(&ann, (pty_pump(&bo, 0), pty_shows(&ann, "Bo: Hello!")));
    pty_until(&ann, (pty_type(&bo, "w"), pty_pump(&bo, 50), pty_pump(&room, 0),
                     pty_shows(&ann, "The cup after round 1")));
    pty_expect(&room, "The cup after round 1");
    assert_true(strstr(pty_screen(&room), "1 Ann") && strstr(pty_screen(&room), "2 Bo"));
    pty_quit(&ann);
    pty_quit(&bo);
    pty_quit(&room);
}

TEST(wrong_options_are_refused)
{
    assert_contains(shell("hurtle arena first-light").err, "not an arena");
    assert_contains(shell("hurtle arena --data host").err, "--name NAME");
    assert_contains(shell("hurtle arena --data host --name a --players 2").err, "do not go with");
}

TESTS(RUN(one_key_on_the_title_starts_a_match_in_which_you_show_without_colour),
      RUN(two_share_a_keyboard_and_their_match_is_a_replay_and_a_picture),
      RUN(two_processes_and_a_watcher_see_one_match), RUN(wrong_options_are_refused))
