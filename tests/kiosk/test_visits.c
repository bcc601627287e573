/* The kiosk as a visitor meets it. */
#include "kiosk/names.h"
#include "kiosk/records.h"
#include "lab/lesson.h"
#include "levels/author.h"
#include "levels/days.h"
#include "runs.h"
#include "support/shell.h"
#include "support/test.h"
#include "visitor.h"

#include <sys/ioctl.h>
#include <unistd.h>

static void arrive(pty *s, const char *data, const char *name)
{
    pty_start(s, 80, 24,
              "XDG_DATA_HOME=\"$PWD/own\" XDG_CONFIG_HOME=\"$PWD/own\" "
              "SSH_ORIGINAL_COMMAND='touch ran' exec hurtle kiosk --data %s",
              data);
    visitor_sign_in(s, name);
}

/* No visit shows a path, runs the command, or touches the account's own files. */
static void leave(pty *s, const char *data)
{
    pty_type(s, "\003");
    pty_until(s, s->exited);
    while (pty_pump(s, 0))
        continue;
    assert_lacks(buffer_text(&s->output), data);
    assert_int_equal(pty_finish(s), 0);
    assert_int_equal(shell("test -e ran || test -e own").status, 1);
}

TEST(a_finish_is_saved_and_placed)
{
    pty s;
    offer_delayed(first_board("d-finish"), "Quick", 0);
    offer_delayed(first_board("d-finish"), "Slow", 6000);
    arrive(&s, "d-finish", "李 Zoë");
    visitor_open_picker(&s);
    visitor_finish_level(&s);
    pty_expect(&s, "Saved: you take place");
    pty_expect(&s, " of 3.");
    pty_type(&s, "q");
    pty_expect(&s, "b leaderboard");
    pty_type(&s, "b");
    pty_expect(&s, "李 Zoë (you)");
    pty_expect(&s, "3 Slow");
    leave(&s, "d-finish");
    assert_contains(shell("hurtle scores --data d-finish").out, ",李 Zoë,");
}

TEST(anyone_can_watch_or_race_a_score)
{
    pty s;
    offer_delayed(first_board("d-race"), "Ada", 0);
    offer_delayed(first_board("d-race"), "Bo", 60000);
    shell("cd d-race/v1/*; echo junk >003.score");
    arrive(&s, "d-race", "Cy");
    visitor_open_picker(&s);
    pty_type(&s, "b");
    pty_expect(&s, "1 stored score cannot be read.");
    pty_type(&s, "sv");
    pty_expect(&s, "Bo: First light");
    pty_type(&s, "q");
    pty_expect(&s, "Leaderboard");
    visitor_finish_level(&s);
    pty_type(&s, "q");
    pty_expect(&s, "Cy (you)");
    pty_type(&s, "s");
    shell("hurtle scores --data d-race --remove Bo");
    pty_type(&s, "v");
    pty_expect(&s, " of 2.");
    leave(&s, "d-race");
}

TEST(an_open_leaderboard_updates_itself)
{
    pty s;
    arrive(&s, "d-live", "Ada");
    visitor_open_picker(&s);
    pty_type(&s, "b");
    pty_expect(&s, "Nobody has finished it yet.");
    offer_delayed(first_board("d-live"), "Bo", 0);
    pty_expect(&s, "1 Bo");
    leave(&s, "d-live");
}

TEST(one_key_joins_todays_race_and_the_next_visitor_is_told)
{
    pty ada;
    pty bo;
    arrive(&ada, "d-today", "Ada");
    pty_type(&ada, "t");
    pty_expect(&ada, "1 here");
    arrive(&bo, "d-today", "Bo");
    pty_expect(&bo, "Who is playing (1)");
    pty_type(&bo, "w\r");
    pty_until(&bo, (pty_pump(&ada, 0), pty_shows(&bo, "2 here")));
    leave(&ada, "d-today");
    leave(&bo, "d-today");
}

TEST(a_past_days_leaderboard_is_listed_but_is_not_in_the_campaign)
{
    level_list days = {0};
    int32_t day = 0;
    assert_true(daily_day_of("daily:2026-01-02", &day, &(problem){0}));
    days_add(&days, NULL, day);
    board scores = store_board(scratch_path("d-past"), BOARD_INDEXED, "daily:2026-01-02",
                               level_list_at(&days, 0)->identity);
    map *track = level_map(level_list_at(&days, 0));
    replay run = author_run(track, &level_list_at(&days, 0)->author);
    assert_int_equal(board_offer(&scores, &(player_name){"Ada"}, &run, &(problem){0}), OFFER_KEPT);
    const outcome listed = shell("hurtle scores --data d-past");
    assert_contains(listed.out, "\ndaily:2026-01-02,1,Ada,");
    assert_string_equal(listed.err, "");
    assert_lacks(shell("hurtle scores --data d-past --players").out, "Ada");
    assert_string_equal(
        shell("hurtle scores --data d-past --remove Ada && hurtle scores --data d-past").err, "");
    replay_free(&run);
    map_free(track);
    board_close(&scores);
    level_list_free(&days);
}

TEST(the_race_command_posts_to_the_leaderboard_but_not_under_a_kept_name)
{
    pty s;
    shell("mkdir d-sprint; echo '@..E' >d-sprint/dash.map");
    pty_start(&s, 80, 24, "exec hurtle race --data d-command --name Ada --pack d-sprint dash");
    pty_expect(&s, "1 here");
    pty_type(&s, "d");
    pty_until(&s,
              strstr(shell("hurtle scores --data d-command --pack d-sprint").out, "dash,1,Ada,"));
    pty_type(&s, "\003");
    assert_int_equal(pty_finish(&s), 0);
    assert_true(names_keep(scratch_path("d-command"), &(player_name){"Ada"}, &(ssh_key){""},
                           &(kept_name){0}, &(problem){0}));
    assert_contains(shell("hurtle race --data d-command --name ADA").err,
                    "has kept the name 'Ada'");
}

TEST(a_run_on_a_track_that_came_after_the_visit_began_is_stored)
{
    pty early;
    pty late;
    arrive(&early, "d-later", "Ada");
    shell("mkdir later; echo '@..E' >later/later.map");
    pty_start(&late, 80, 24, "exec hurtle race --data d-later --name Bo later/later.map");
    pty_expect(&late, "1 here");
    pty_type(&early, "o");
    pty_until(&early, (pty_pump(&late, 0), pty_shows(&early, "Playing now: 1")));
    pty_type(&early, "ss\r");
    pty_until(&early, (pty_pump(&late, 0), pty_shows(&early, "2 here")));
    pty_type(&early, "d");
    pty_until(&early,
              strstr(shell("hurtle scores --data d-later --pack later").out, "later,1,Ada,"));
    leave(&early, "d-later");
    leave(&late, "d-later");
    assert_int_equal(shell("grep -rq Ada d-later/live/v1/rounds").status, 0);
    assert_int_equal(shell("hurtle scores --data d-later --remove ada").status, 0);
    assert_string_equal(shell("grep -rl Ada d-later").out, "");
}

TEST(a_visitor_is_told_when_live_rooms_cannot_open)
{
    pty s;
    shell("mkdir -p d-alone/live/v1/players");
    arrive(&s, "d-alone", "Ada");
    pty_expect(&s, "Live rooms are off: cannot open");
    leave(&s, "d-alone");
}

TEST(root_leaves_no_file_of_its_own_in_another_accounts_folder)
{
    if (geteuid() != 0)
        skip();
    pty s;
    shell("mkdir -p open/d-owned; chown 54321:54321 open/d-owned");
    assert_int_equal(shell("hurtle race --data open/d-owned --name Bo").status, 1);
    pty_start(&s, 80, 24, "cd open; exec hurtle kiosk --data d-owned");
    visitor_sign_in(&s, "Ada");
    pty_expect(&s, "Who is playing");
    leave(&s, "d-owned");
    assert_contains(shell("ls open/d-owned").out, "daily");
    assert_string_equal(shell("find open/d-owned -user root").out, "");
}

TEST(no_more_visit_than_the_limit)
{
    pty first;
    pty second;
    arrive(&first, "d-limit --visitors 1", "Ada");
    pty_start(&second, 100, 24, "exec hurtle kiosk --data d-limit --visitors 1");
    pty_expect(&second, "the game is full");
    assert_int_equal(pty_finish(&second), 1);
    leave(&first, "d-limit");
}

TEST(the_ranking_is_over_the_whole_campaign)
{
    pty s;
    offer_delayed(first_board("d-rank"), "Ada", 0);
    offer_delayed(first_board("d-rank"), "Bo", 600);
    arrive(&s, "d-rank", "bo");
    pty_type(&s, "dd\r");
    pty_expect(&s, "Ranking over");
    pty_expect(&s, "2 Bo (you)");
    pty_expect(&s, "You are in place 2 of 2.");
    leave(&s, "d-rank");
}

TEST(a_pack_has_leaderboards_and_its_folder_is_never_shown)
{
    pty s;
    shell("mkdir -p d-pack-secret/class");
    scratch_write("d-pack-secret/class/1-dash.map", "@.$.E\n");
    scratch_write("d-pack-secret/class/2-broken.map", "@.?.E\n");
    arrive(&s, "d-pack --pack d-pack-secret/class", "Ada");
    visitor_open_picker(&s);
    pty_expect(&s, "Left out: 2-broken.map:1:3:");
    visitor_finish_level(&s);
    pty_expect(&s, "Saved: you take place 1 of 1.");
    pty_type(&s, "q");
    pty_expect(&s, "Pack 1/1");
    pty_type(&s, "b");
    pty_expect(&s, "Ada (you)");
    pty_type(&s, "q");
    pty_expect(&s, "Pack 1/1");
    pty_type(&s, "q");
    pty_expect(&s, "Quit");
    pty_type(&s, "dd\r");
    pty_expect(&s, "Nobody has finished a level yet.");
    pty_type(&s, "\t");
    pty_expect(&s, "Ada (you)");
    leave(&s, "d-pack");

    const char *scores = "hurtle scores --data d-pack --pack d-pack-secret/class";
    assert_contains(shell("%s", scores).out, "\ndash,1,Ada,");
    assert_contains(shell("%s", scores).err, "class/2-broken.map:1:3:");
    assert_contains(shell("%s --players", scores).out, "\n1,Ada,1,");
    assert_contains(shell("hurtle scores --data d-pack").err, "--pack");
    shell("cd d-pack-secret/class; rm 2-broken.map; mv 1-dash.map first-light.map");
    const outcome renamed = shell("%s", scores);
    assert_int_equal(renamed.status, 0);
    assert_contains(renamed.out, "\nclass/first-light,1,Ada,");
}

TEST(a_store_that_fails_says_so_without_a_path)
{
    pty s;
    assert_int_equal(
        shell("mkdir -p d-broken/v1; : >'%s'; : >d-file", first_board("d-broken")->folder.data)
            .status,
        0);
    arrive(&s, "d-broken", "Ada");
    visitor_open_picker(&s);
    visitor_finish_level(&s);
    pty_expect(&s, "Not saved: cannot");
    leave(&s, "d-broken");

    pty_start(&s, 120, 24, "exec hurtle kiosk --data d-file");
    pty_expect(&s, "cannot be used");
    assert_lacks(pty_screen(&s), "d-file");
    assert_int_equal(pty_finish(&s), 1);
}

TEST(a_name_is_text_whatever_is_typed_or_pasted)
{
    pty s;
    pty_start(&s, 40, 10, "exec hurtle kiosk --data d-name");
    pty_expect(&s, "What is your name?");
    assert_contains(s.output.data, "\033[<u"); /* so that dead keys and AltGr compose */
    pty_type(&s, " \u3164\u200b\r");
    pty_expect(&s, "Type a name first.");
    pty_type(&s, "\033[200~q\033[31m\033\033[2J\033[6n\xc2\x9b\a\tb\033[201~");
    pty_expect(&s, " q b");
    /* Shift and a Cyrillic key in the kitty protocol, then a key of win32-input-mode; with
     * releases. */
    pty_type(
        &s,
        "\025\033[1078:1046:59;2u\033[1078:1046:59;2:3u\033[69;18;233;1;0;1_\033[69;18;233;0;0;1_");
    pty_expect(&s, " Жé");
    pty_type(&s, "\177一二三四五六七八九十百千");
    pty_expect(&s, "as long as it can be");
    pty_expect(&s, " Ж一二三四五六七八九十百 ");
    pty_type(&s, "\025\004");
    assert_int_equal(pty_finish(&s), 0);
}

TEST(ctrl_z_does_nothing_and_settings_are_not_kept)
{
    pty s;
    pty_start(&s, 80, 24,
              "set -m; XDG_CONFIG_HOME=\"$PWD/own\" hurtle kiosk --data d-stop; exit $?");
    visitor_sign_in(&s, "A\032\034da");
    pty_type(&s, "\032aa\r");
    pty_expect(&s, "arrows change");
    pty_type(&s, "d\032q");
    pty_expect(&s, "Quit");
    leave(&s, "d-stop");
}

TEST(the_lessons_are_open)
{
    pty s;
    lesson first = lessons_load(0);
    arrive(&s, "d-lessons", "Ada");
    pty_type(&s, "d\r");
    pty_expect(&s, first.title.data);
    lesson_free(&first);
    leave(&s, "d-lessons");
}

TEST(an_idle_visitor_is_disconnected)
{
    pty s;
    pty_start(&s, 80, 24, "exec hurtle kiosk --data d-idle --idle 1");
    pty_expect(&s, "Disconnected after 1 s");
    assert_int_equal(pty_finish(&s), 0);
}

TEST(without_a_terminal_it_says_what_to_do)
{
    const outcome run =
        shell("SSH_ORIGINAL_COMMAND='touch ran' hurtle kiosk --data d-none </dev/null");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "ssh -t");
    assert_int_equal(shell("hurtle kiosk").status, 2);
    assert_int_equal(shell("hurtle kiosk --data d --program sh").status, 2);
}

/* Opening the pipe would block for ever. */
TEST(the_terminal_type_names_no_file)
{
    const char *types[] = {"$PWD/pipe", "../pipe",      "..",
                           "''",        "no-such-type", "$(printf %05000d 0)"};
    shell("mkdir -p info/x; mkfifo pipe info/pipe");
    for (int i = 0; i < COUNT_OF(types); i++) {
        pty s;
        pty_start(&s, 80, 24, "TERMINFO=$PWD/info TERM=%s exec hurtle kiosk --data d-term",
                  types[i]);
        visitor_sign_in(&s, "Ada");
        leave(&s, "d-term");
    }
}

TEST(a_huge_window_is_not_drawn_in_full)
{
    pty s;
    pty_start(&s, 420, 130, "LINES=30000 COLUMNS=30000 exec hurtle kiosk --data d-huge");
    ioctl(s.master, TIOCSWINSZ, &(struct winsize){65535, 65535});
    pty_expect(&s, "ctrl-c leave");
    int row = 1;
    const char *shown = pty_screen(&s);
    const char *keys = strstr(shown, "ctrl-c leave");
    for (const char *c = shown; c < keys; c++)
        row += *c == '\n';
    assert_between(row, 60, 66);
    leave(&s, "d-huge");
}

TEST(a_visitor_opens_the_leaderboard_of_an_earlier_day)
{
    level_list days = {0};
    level_list visit = {0};
    buffer news = {0};
    days_add(&days, NULL, daily_today() - 1);
    map *track = level_map(level_list_at(&days, 0));
    replay run = author_run(track, &level_list_at(&days, 0)->author);
    kiosk_records records = {{scratch_path("d-earlier"), .name = {"Ada"}}, &visit};
    records_book(&records).offer(&records, &run, &news);
    assert_contains(shell("ls d-earlier/v1").out, level_list_at(&days, 0)->name);
    pty s;
    arrive(&s, "d-earlier", "Bo");
    pty_type(&s, "e");
    pty_expect(&s, "Days 0/4");
    pty_type(&s, "sb");
    pty_expect(&s, "1 Ada");
    leave(&s, "d-earlier");
    replay_free(&run);
    map_free(track);
    buffer_free(&news);
    level_list_free(&days);
}

TESTS(RUN(a_visitor_opens_the_leaderboard_of_an_earlier_day), RUN(a_finish_is_saved_and_placed),
      RUN(anyone_can_watch_or_race_a_score), RUN(an_open_leaderboard_updates_itself),
      RUN(one_key_joins_todays_race_and_the_next_visitor_is_told),
      RUN(a_past_days_leaderboard_is_listed_but_is_not_in_the_campaign),
      RUN(the_race_command_posts_to_the_leaderboard_but_not_under_a_kept_name),
      RUN(a_run_on_a_track_that_came_after_the_visit_began_is_stored),
      RUN(a_visitor_is_told_when_live_rooms_cannot_open),
      RUN(root_leaves_no_file_of_its_own_in_another_accounts_folder),
      RUN(no_more_visit_than_the_limit), RUN(the_ranking_is_over_the_whole_campaign),
      RUN(a_pack_has_leaderboards_and_its_folder_is_never_shown),
      RUN(a_store_that_fails_says_so_without_a_path),
      RUN(a_name_is_text_whatever_is_typed_or_pasted),
      RUN(ctrl_z_does_nothing_and_settings_are_not_kept), RUN(the_lessons_are_open),
      RUN(an_idle_visitor_is_disconnected), RUN(without_a_terminal_it_says_what_to_do),
      RUN(the_terminal_type_names_no_file), RUN(a_huge_window_is_not_drawn_in_full))
