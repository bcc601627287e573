/* The kiosk as a visitor meets it. */
#include "runs.h"
#include "support/shell.h"
#include "support/test.h"
#include "teach/lesson.h"
#include "visitor.h"

#include <sys/ioctl.h>

static void arrive(session *s, const char *data, const char *name)
{
    session_start(s, 80, 24,
                  "XDG_DATA_HOME=\"$PWD/own\" XDG_CONFIG_HOME=\"$PWD/own\" "
                  "SSH_ORIGINAL_COMMAND='touch ran' exec hurtle kiosk --data %s",
                  data);
    visitor_sign_in(s, name);
}

/* No visit shows a path, runs the command, or touches the account's own files. */
static void leave(session *s, const char *data)
{
    session_type(s, "\003");
    session_until(s, s->exited);
    while (session_pump(s, 0))
        continue;
    assert_lacks(buffer_text(&s->output), data);
    assert_int_equal(session_finish(s), 0);
    assert_int_equal(shell("test -e ran || test -e own").status, 1);
}

TEST(a_finish_is_saved_and_placed)
{
    session s;
    offer_delayed(first_shelf("d-finish"), "Quick", 0);
    offer_delayed(first_shelf("d-finish"), "Slow", 60000);
    arrive(&s, "d-finish", "李 Zoë");
    visitor_open_picker(&s);
    visitor_finish_level(&s);
    session_expect(&s, "Saved: you take place");
    session_expect(&s, " of 3.");
    session_type(&s, "q");
    session_expect(&s, "b leaderboard");
    session_type(&s, "b");
    session_expect(&s, "李 Zoë (you)");
    session_expect(&s, "3  Slow");
    leave(&s, "d-finish");
    assert_contains(shell("hurtle scores --data d-finish").out, ",李 Zoë,");
}

TEST(anyone_can_watch_or_race_a_score)
{
    session s;
    offer_delayed(first_shelf("d-race"), "Ada", 0);
    offer_delayed(first_shelf("d-race"), "Bo", 60000);
    shell("cd d-race/v1/*; echo junk >003.score");
    arrive(&s, "d-race", "Cy");
    visitor_open_picker(&s);
    session_type(&s, "b");
    session_expect(&s, "1 stored score cannot be read.");
    session_type(&s, "sv");
    session_expect(&s, "Bo: First light");
    session_type(&s, "q");
    session_expect(&s, "Leaderboard");
    visitor_finish_level(&s);
    session_type(&s, "q");
    session_expect(&s, "Cy (you)");
    session_type(&s, "s");
    shell("hurtle scores --data d-race --remove Bo");
    session_type(&s, "v");
    session_expect(&s, " of 2.");
    leave(&s, "d-race");
}

TEST(a_store_that_fails_says_so_without_a_path)
{
    session s;
    assert_int_equal(
        shell("mkdir -p d-broken/v1; : >'%s'; : >d-file", first_shelf("d-broken")->folder.data)
            .status,
        0);
    arrive(&s, "d-broken", "Ada");
    visitor_open_picker(&s);
    visitor_finish_level(&s);
    session_expect(&s, "Not saved: cannot");
    leave(&s, "d-broken");

    session_start(&s, 120, 24, "exec hurtle kiosk --data d-file");
    session_expect(&s, "cannot be used");
    assert_lacks(session_screen(&s), "d-file");
    assert_int_equal(session_finish(&s), 1);
}

TEST(a_name_is_text_whatever_is_typed_or_pasted)
{
    session s;
    session_start(&s, 40, 10, "exec hurtle kiosk --data d-name");
    session_expect(&s, "What is your name?");
    assert_contains(s.output.data, "\033[<u"); /* so that dead keys and AltGr compose */
    session_type(&s, " \u3164\u200b\r");
    session_expect(&s, "Type a name first.");
    session_type(&s, "\033[200~q\033[31m\033\033[2J\033[6n\xc2\x9b\a\tb\033[201~");
    session_expect(&s, " qb_");
    /* Shift and a Cyrillic key in the kitty protocol, then a key of win32-input-mode; with
     * releases. */
    session_type(
        &s,
        "\025\033[1078:1046:59;2u\033[1078:1046:59;2:3u\033[69;18;233;1;0;1_\033[69;18;233;0;0;1_");
    session_expect(&s, " Жé_");
    session_type(&s, "\177一二三四五六七八九十百千");
    session_expect(&s, "as long as a name can be");
    session_expect(&s, " Ж一二三四五六七八九十百_");
    session_type(&s, "\025\004");
    assert_int_equal(session_finish(&s), 0);
}

TEST(ctrl_z_does_nothing_and_settings_are_not_kept)
{
    session s;
    session_start(&s, 80, 24,
                  "set -m; XDG_CONFIG_HOME=\"$PWD/own\" hurtle kiosk --data d-stop; exit $?");
    visitor_sign_in(&s, "A\032\034da");
    session_type(&s, "\032aa\r");
    session_expect(&s, "arrows change");
    session_type(&s, "d\032q");
    session_expect(&s, "Quit");
    leave(&s, "d-stop");
}

TEST(the_lessons_are_open)
{
    session s;
    lesson first = lessons_load(0);
    arrive(&s, "d-lessons", "Ada");
    session_type(&s, "d\r");
    session_expect(&s, first.title.data);
    lesson_free(&first);
    leave(&s, "d-lessons");
}

TEST(an_idle_visitor_is_disconnected)
{
    session s;
    session_start(&s, 80, 24, "exec hurtle kiosk --data d-idle --idle 1");
    session_expect(&s, "Disconnected after 1 s");
    assert_int_equal(session_finish(&s), 0);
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
        session s;
        session_start(&s, 80, 24, "TERMINFO=$PWD/info TERM=%s exec hurtle kiosk --data d-term",
                      types[i]);
        visitor_sign_in(&s, "Ada");
        leave(&s, "d-term");
    }
}

TEST(a_huge_window_is_not_drawn_in_full)
{
    session s;
    session_start(&s, 420, 130, "LINES=30000 COLUMNS=30000 exec hurtle kiosk --data d-huge");
    ioctl(s.master, TIOCSWINSZ, &(struct winsize){65535, 65535});
    session_expect(&s, "ctrl-c leave");
    int row = 1;
    const char *screen = session_screen(&s);
    const char *keys = strstr(screen, "ctrl-c leave");
    for (const char *c = screen; c < keys; c++)
        row += *c == '\n';
    assert_int_equal(row, 120);
    leave(&s, "d-huge");
}

TESTS(RUN(a_finish_is_saved_and_placed), RUN(anyone_can_watch_or_race_a_score),
      RUN(a_store_that_fails_says_so_without_a_path),
      RUN(a_name_is_text_whatever_is_typed_or_pasted),
      RUN(ctrl_z_does_nothing_and_settings_are_not_kept), RUN(the_lessons_are_open),
      RUN(an_idle_visitor_is_disconnected), RUN(without_a_terminal_it_says_what_to_do),
      RUN(the_terminal_type_names_no_file), RUN(a_huge_window_is_not_drawn_in_full))
