/* However the game starts, is interrupted or ends, the terminal is given back as it was found. */
#include "support/session.h"
#include "support/shell.h"
#include "support/test.h"

#include <signal.h>
#include <unistd.h>

static void start_playing(session *s, const char *settings)
{
    session_start(s, 80, 24, "ulimit -c 0; %s exec hurtle play first-light", settings);
    session_expect(s, "tab solver");
}

TEST(quitting_by_key_gives_the_terminal_back)
{
    /* q, and Ctrl-C as a byte, in the kitty protocol, in win32-input-mode and in a broken escape.
     */
    const char *keys[] = {"q", "\003", "\033[99;5u", "\033[67;46;3;1;8;1_", "\033[1;\003"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        session s;
        start_playing(&s, "");
        assert_true(s.terminal.alternate && !s.terminal.cursor_visible);
        session_type(&s, keys[i]);
        assert_int_equal(session_finish(&s), 0);
    }
}

TEST(signals_and_crashes_give_the_terminal_back)
{
    const int signals[] = {SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        session s;
        start_playing(&s, "ASAN_OPTIONS=handle_segv=0:handle_sigbus=0");
        kill(s.pid, signals[i]);
        assert_int_equal(session_finish(&s), 128 + signals[i]);
    }
}

TEST(ctrl_z_suspends_and_fg_comes_back_paused)
{
    session s;
    scratch_write("open.map", "title: Open\n@....\n");
    session_start(&s, 80, 24, "set -m; hurtle play open.map; echo stopped; read line; fg");
    session_expect(&s, "tab solver");
    session_type(&s, "d");
    session_until(&s, !session_shows(&s, "0.00"));
    session_type(&s, "\032");
    session_expect(&s, "stopped");
    session_check_restored(&s);
    session_type(&s, "\n");
    session_expect(&s, "Paused");
    session_expect(&s, "Open");
    session_type(&s, "q");
    assert_int_equal(session_finish(&s), 0);
}

TEST(a_closed_terminal_ends_the_game_and_keeps_the_replay)
{
    session s;
    scratch_write("open.map", "title: Open\n@....\n");
    session_start(&s, 80, 24, "trap '' HUP; exec hurtle play open.map --record closed.replay");
    session_expect(&s, "tab solver");
    session_type(&s, "d");
    session_until(&s, !session_shows(&s, "0.00"));
    close(s.master);
    s.master = -1;
    session_until(&s, s.exited);
    session_end(&s);
    assert_contains(shell("hurtle check closed.replay").out, "unfinished after");
}

TEST(resizing_works_and_a_tiny_window_pauses)
{
    session s;
    scratch_write("open.map", "title: Open\n@....\n");
    session_start(&s, 80, 24, "exec hurtle play open.map");
    session_expect(&s, "tab solver");
    session_type(&s, "d");
    session_until(&s, !session_shows(&s, "0.00"));
    session_resize(&s, 12, 3);
    session_expect(&s, "Too small");
    session_resize(&s, 2, 1);
    session_expect(&s, "!");
    session_resize(&s, 300, 100);
    session_expect(&s, "Paused");
    session_resize(&s, 80, 22);
    session_until(&s, session_shows(&s, "tab solver") && session_shows(&s, "Open"));
    session_type(&s, "q");
    assert_int_equal(session_finish(&s), 0);
}

TEST(any_term_and_any_locale_plays)
{
    const char *settings[] = {"TERM=no-such-terminal",
                              "TERM=dumb",
                              "TERM=",
                              "TERM=vt100",
                              "TERM=linux",
                              "TERM=screen",
                              "LC_ALL=C",
                              "LC_ALL=xx_XX.UTF-8",
                              "NO_COLOR=1"};
    scratch_write("dash.map", "title: Dash\n####\n#@E#\n####\n");
    for (int i = 0; i < COUNT_OF(settings); i++) {
        session s;
        session_start(&s, 80, 24, "%s exec hurtle play dash.map", settings[i]);
        session_expect(&s, "Dash");
        session_type(&s, "d");
        session_expect(&s, "Finished");
        bool wide = false;
        for (size_t k = 0; k < s.output.length; k++)
            wide |= (s.output.data[k] & 0x80) != 0;
        assert_int_equal(wide, strcmp(settings[i], "LC_ALL=C") != 0);
        for (int k = 0; strcmp(settings[i], "NO_COLOR=1") == 0 && k < 80 * 24; k++)
            assert_true(emulator_pen(&s.terminal, k % 80, k / 80).back == -1 &&
                        emulator_pen(&s.terminal, k % 80, k / 80).fore == -1);
        session_type(&s, "q");
        assert_int_equal(session_finish(&s), 0);
    }
}

TEST(no_terminal_is_a_clear_error)
{
    const outcome result = shell("hurtle play first-light </dev/null");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "needs a terminal");
    assert_string_equal(result.out, "");
}

TEST(only_ssh_is_paced_and_a_recording_is_asked_nothing)
{
    session s;
    start_playing(&s, "");
    assert_lacks(s.output.data, "\033[5n");
    session_type(&s, "q");
    session_finish(&s);

    start_playing(&s, "SSH_TTY=/dev/pts/0 ASCIINEMA_REC=1");
    session_type(&s, "d");
    session_until(&s, !session_shows(&s, "0.00"));
    /* Nor are its keys put in other modes, in which a viewer's Ctrl-C would not stop the player. */
    const char *queries[] = {"\033[5n", "\033[c", "\033[?u", "$p", "\033[>15u", "9001h", "1004h"};
    for (int i = 0; i < COUNT_OF(queries); i++)
        assert_lacks(s.output.data, queries[i]);
    session_type(&s, "q");
    session_finish(&s);
}

TEST(no_reply_is_left_for_the_shell)
{
    session s;
    session_start(&s, 80, 24,
                  "SSH_TTY=x hurtle play first-light; echo left; read line; echo \"[$line]\"");
    session_expect(&s, "tab solver");
    session_type(&s, "d");
    session_until(&s, !session_shows(&s, "0.00"));
    assert_contains(s.output.data, "\033[5n");
    session_type(&s, "q");
    session_expect(&s, "left");
    session_type(&s, "clean\n");
    session_expect(&s, "[clean]");
    assert_int_equal(session_finish(&s), 0);
}

TEST(a_terminal_that_never_answers_still_plays)
{
    session s;
    scratch_write("dash.map", "title: Dash\n@..E\n");
    session_start(&s, 80, 24, "SSH_TTY=x exec hurtle play dash.map");
    s.mute = true;
    session_expect(&s, "Dash");
    session_type(&s, "d");
    session_expect(&s, "Finished");
    session_type(&s, "q");
    assert_int_equal(session_finish(&s), 0);
}

TEST(the_game_goes_on_while_the_terminal_takes_nothing)
{
    session s;
    scratch_write("dash.map", "title: Dash\n@..E\n");
    session_start(&s, 80, 24, "exec hurtle play dash.map --record stalled.replay");
    session_expect(&s, "Dash");
    tcflow(s.slave, TCOOFF);
    session_type(&s, "d");
    session_until(&s, access(scratch_path("stalled.replay"), F_OK) == 0);
    assert_false(session_shows(&s, "Finished"));
    tcflow(s.slave, TCOON);
    session_expect(&s, "Finished");
    session_type(&s, "q");
    assert_int_equal(session_finish(&s), 0);
}

TEST(frames_are_synchronised_once_the_terminal_says_it_can)
{
    session s;
    start_playing(&s, "");
    assert_lacks(s.output.data, "\033[?2026h");
    session_type(&s, "\033[?2026;2$y?");
    session_expect(&s, "Help");
    session_until(&s, strstr(s.output.data, "\033[?2026h") && strstr(s.output.data, "\033[?2026l"));
    session_type(&s, "\003");
    session_finish(&s);
}

TEST(a_suspended_or_background_game_can_be_killed)
{
    session s;
    session_start(&s, 80, 24,
                  "set -m; hurtle play first-light; kill %%1; kill -CONT %%1; wait %%1;"
                  "hurtle & wait $!; kill -HUP $!; kill -CONT $!;"
                  "while kill -0 $! 2>/dev/null || kill -0 %%1 2>/dev/null; do jobs >/dev/null; "
                  "done; echo gone");
    session_expect(&s, "tab solver");
    session_type(&s, "\032");
    session_expect(&s, "gone");
    assert_int_equal(session_finish(&s), 0);
}

TESTS(RUN(quitting_by_key_gives_the_terminal_back), RUN(signals_and_crashes_give_the_terminal_back),
      RUN(ctrl_z_suspends_and_fg_comes_back_paused),
      RUN(a_closed_terminal_ends_the_game_and_keeps_the_replay),
      RUN(resizing_works_and_a_tiny_window_pauses), RUN(any_term_and_any_locale_plays),
      RUN(no_terminal_is_a_clear_error), RUN(only_ssh_is_paced_and_a_recording_is_asked_nothing),
      RUN(no_reply_is_left_for_the_shell), RUN(a_terminal_that_never_answers_still_plays),
      RUN(the_game_goes_on_while_the_terminal_takes_nothing),
      RUN(frames_are_synchronised_once_the_terminal_says_it_can),
      RUN(a_suspended_or_background_game_can_be_killed))
