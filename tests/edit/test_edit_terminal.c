/* `hurtle edit` on a real terminal: trial runs, rest, and every way for it to end. */
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

#include <signal.h>
#include <unistd.h>

#define RIGHT "\033[C"
#define LEVEL "physics: walk\n############\n#@        E#\n############\n"
/* No file can grow, as on a full disk. */
#define FULL_DISK "ulimit -f 0;"

static pty term;

static void open_editor(const char *before)
{
    pty_start(&term, 80, 24,
              "export XDG_DATA_HOME=$PWD/data TMPDIR=$PWD; %s exec hurtle edit a.map", before);
    pty_expect(&term, "b brush");
}

static void start(const char *before)
{
    shell("rm -rf data a.map*");
    scratch_write("a.map", LEVEL);
    open_editor(before);
}

/* With the pen still down, so that the text does not have the change yet. */
static void paint_coins(void)
{
    pty_type(&term, RIGHT "t$d" RIGHT);
    pty_expect(&term, "coin 3,1");
}

static void check_that_coins_come_back(void)
{
    assert_string_equal(scratch_read("a.map"), LEVEL);
    open_editor("");
    pty_expect(&term, "unsaved work is back");
    pty_type(&term, "qs");
    assert_int_equal(pty_finish(&term), 0);
    assert_contains(scratch_read("a.map"), "#@$$ ");
    assert_string_equal(shell("ls a.map*").out, "a.map\n");
}

TEST(ctrl_c_keeps_the_work)
{
    start("");
    paint_coins();
    pty_type(&term, "\003");
    pty_expect(&term, "your unsaved work is kept in a.map.unsaved");
    assert_int_equal(pty_finish(&term), 0);
    check_that_coins_come_back();
}

TEST(a_signal_keeps_the_work)
{
    static const int signals[] = {SIGHUP, SIGTERM, SIGINT};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        start("");
        paint_coins();
        kill(term.pid, signals[i]);
        assert_int_equal(pty_finish(&term), 128 + signals[i]);
        check_that_coins_come_back();
    }
}

TEST(a_closed_terminal_keeps_the_work)
{
    start("");
    paint_coins();
    close(term.master);
    term.master = -1;
    pty_until(&term, term.exited);
    pty_end(&term);
    check_that_coins_come_back();
}

TEST(the_draft_outlives_a_kill)
{
    start("");
    paint_coins();
    pty_until(&term, strstr(shell("cat a.map.unsaved").out, "$$"));
    kill(term.pid, SIGKILL);
    pty_until(&term, term.exited);
    pty_end(&term);
    check_that_coins_come_back();
}

TEST(a_full_disk_harms_neither_the_file_nor_the_work)
{
    start(FULL_DISK);
    paint_coins();
    pty_type(&term, "qqs");
    pty_expect(&term, "Not saved: a.map: cannot write");
    pty_type(&term, "\003");
    pty_expect(&term, "#@$$      E#");
    assert_int_equal(pty_finish(&term), 1);
    assert_string_equal(scratch_read("a.map"), LEVEL);
    assert_string_equal(shell("ls -d a.map* hurtle-*").out, "a.map\n");
}

TEST(the_temporary_folder_takes_work_that_has_no_other_place)
{
    start("touch data; mkdir a.map.unsaved.$$.new;");
    paint_coins();
    pty_type(&term, "\003");
    assert_int_equal(pty_finish(&term), 0);
    assert_contains(shell("cat hurtle-unsaved-* && rm hurtle-unsaved-*").out, "#@$$ ");
}

TEST(a_run_is_played_drawn_and_kept)
{
    start("");
    pty_type(&term, "p");
    pty_until(&term, !pty_shows(&term, "b brush"));
    pty_type(&term, RIGHT);
    pty_expect(&term, "inished");
    pty_type(&term, "q");
    pty_expect(&term, "K makes this the author run");
    assert_contains(pty_screen(&term), "••••••••");
    pty_type(&term, "Kqs");
    assert_int_equal(pty_finish(&term), 0);
    assert_contains(shell("hurtle trace a.map --author").out, "finish");
    assert_string_equal(shell("find data -name '*.replay'").out, "");
}

TEST(ctrl_c_in_a_trial_keeps_the_work)
{
    start("");
    paint_coins();
    pty_type(&term, "p");
    pty_until(&term, !pty_shows(&term, "b brush"));
    pty_type(&term, "\003");
    assert_int_equal(pty_finish(&term), 0);
    check_that_coins_come_back();
}

TEST(at_rest_it_sends_nothing)
{
    start("");
    paint_coins();
    pty_until(&term, strstr(shell("cat a.map.unsaved").out, "$$") && pty_shows(&term, "unsaved"));
    const size_t sent = term.output.length;
    pty_pump(&term, 300);
    assert_int_equal(term.output.length, sent);
    pty_type(&term, "qqD");
    assert_int_equal(pty_finish(&term), 0);
    assert_string_equal(shell("ls a.map*").out, "a.map\n");
}

TEST(the_terminal_is_asked_to_mark_pastes)
{
    start("");
    assert_contains(term.output.data, "\033[?2004h");
    pty_type(&term, "\033[200~east side\033[201~");
    pty_expect(&term, "Pasted text does nothing here");
    pty_type(&term, "\033[200~with no end\003");
    assert_int_equal(pty_finish(&term), 0);
    assert_string_equal(scratch_read("a.map"), LEVEL);
}

TEST(only_the_command_line_reaches_the_editor)
{
    assert_string_equal(
        shell("cd \"$SOURCE\"/src && grep -rl 'include \"edit/' . | grep -v '^./edit/'").out,
        "./cli/edit.c\n");
}

TESTS(RUN(ctrl_c_keeps_the_work), RUN(a_signal_keeps_the_work),
      RUN(a_closed_terminal_keeps_the_work), RUN(the_draft_outlives_a_kill),
      RUN(a_full_disk_harms_neither_the_file_nor_the_work),
      RUN(the_temporary_folder_takes_work_that_has_no_other_place),
      RUN(a_run_is_played_drawn_and_kept), RUN(ctrl_c_in_a_trial_keeps_the_work),
      RUN(at_rest_it_sends_nothing), RUN(the_terminal_is_asked_to_mark_pastes),
      RUN(only_the_command_line_reaches_the_editor))
