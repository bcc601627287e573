/* The kiosk behind a real sshd, with the manual's settings, reached by a real ssh. */
#include "kiosk/visitor.h"
#include "support/port.h"
#include "support/shell.h"
#include "support/test.h"

#include <signal.h>
#include <unistd.h>

#define SSH "ssh -F ssh_config"

static pty server;
static int port;

static int start_server(void **state)
{
    (void)state;
    port = port_find_free();
    const outcome made =
        shell("sh \"$SOURCE/tests/ssh/configure.sh\" \"$SOURCE/man/hurtle-kiosk.8\" %d", port);
    check(made.status == 0, "%s", made.err);
    pty_start(&server, 200, 50,
              "PATH=$PATH:/usr/sbin; exec \"$(command -v sshd)\" -D -e -f \"$PWD/sshd_config\"");
    pty_expect(&server, "Server listening on 127.0.0.1");
    return 0;
}

static int stop_server(void **state)
{
    (void)state;
    if (server.pid <= 0)
        return 0;
    if (!server.exited)
        kill(server.pid, SIGTERM);
    pty_until(&server, server.exited);
    pty_end(&server);
    return 0;
}

/* The client's key has kept a name in an earlier test. */
static void forget_names(void)
{
    assert_int_equal(shell("rm -rf data/names").status, 0);
}

TEST(a_level_is_played_and_its_score_kept)
{
    pty s;
    /* The client's locale has no UTF-8, and must not get through. */
    pty_start(&s, 80, 24, "LC_ALL=C exec " SSH " kiosk");
    visitor_sign_in(&s, "Zoë 李");
    visitor_open_picker(&s);
    visitor_finish_level(&s);
    pty_expect(&s, "place 1 of 1");
    pty_type(&s, "qb");
    pty_expect(&s, "Zoë 李 (you)");
    pty_quit(&s);
    const outcome listed = shell("hurtle scores --data data");
    assert_int_equal(listed.status, 0);
    assert_contains(listed.out, "\nfirst-light,1,Zoë 李,");
}

TEST(a_name_is_bound_to_the_key)
{
    pty s;
    forget_names();
    pty_start(&s, 80, 24, "exec " SSH " kiosk");
    visitor_sign_in(&s, "Ada");
    pty_quit(&s);
    pty_start(&s, 80, 24, "exec " SSH " kiosk");
    pty_expect(&s, "If this is you");
    pty_type(&s, "\r");
    pty_expect(&s, "Welcome back, Ada.");
    pty_quit(&s);
    shell("ssh-keygen -q -t ed25519 -N '' -f other_key; cat other_key.pub >>authorized_keys");
    pty_start(&s, 80, 24, "exec " SSH " -i other_key kiosk");
    pty_expect(&s, "What is your name?");
    pty_type(&s, "ADA\r");
    pty_expect(&s, "Code for Ada?");
    pty_quit(&s);
}

TEST(the_manuals_check_finds_the_forced_command_and_no_forwarding)
{
    const outcome shown =
        shell("PATH=$PATH:/usr/sbin; sshd -f sshd_config -T -C user=\"$(id -un)\"");
    assert_contains(shown.out, "\nforcecommand exec ");
    assert_contains(shown.out, "\nallowagentforwarding no\n");
    assert_contains(shown.out, "\nx11forwarding no\n");
}

TEST(a_command_is_ignored)
{
    pty s;
    forget_names();
    pty_start(&s, 80, 24, "exec " SSH " -t kiosk \"touch '$PWD/ran'\"");
    visitor_sign_in(&s, "Ada");
    pty_quit(&s);
    const outcome bare = shell(SSH " kiosk \"touch '$PWD/ran'\" </dev/null");
    assert_int_equal(bare.status, 1);
    assert_contains(bare.err, "needs a terminal");
    assert_int_equal(shell("test -e ran").status, 1);
}

TEST(ctrl_z_does_nothing)
{
    pty s;
    forget_names();
    pty_start(&s, 80, 24, "exec " SSH " kiosk");
    visitor_sign_in(&s, "Ada");
    pty_type(&s, "\032");
    visitor_open_picker(&s);
    /* A game that tried to stop would have left the alternate screen first. */
    assert_lacks(s.output.data, "\033[?1049l");
    pty_quit(&s);
}

TEST(there_is_no_file_transfer_and_no_forwarding)
{
    assert_int_equal(shell(SSH " -s kiosk sftp </dev/null").status, 1); /* sftp would give 0 */
    assert_contains(shell(SSH " -W 127.0.0.1:%d kiosk </dev/null", port).err, "prohibited");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_level_is_played_and_its_score_kept),
        RUN(a_name_is_bound_to_the_key),
        RUN(the_manuals_check_finds_the_forced_command_and_no_forwarding),
        RUN(a_command_is_ignored),
        RUN(ctrl_z_does_nothing),
        RUN(there_is_no_file_transfer_and_no_forwarding)};
    glyphs_start();
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
