/* `hurtle host` on loopback, reached by a real ssh. */
#include "support/port.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

#include <signal.h>
#include <unistd.h>

static pty server;
static int port;

static void prepare(void)
{
    port = port_find_free();
    const outcome made = shell("sh \"$SOURCE/tests/host/prepare.sh\" %d", port);
    check(made.status == 0, "%s", made.err);
}

/* The folder is one that another account can reach, with a name that needs quoting everywhere. */
static void start_host(const char *options)
{
    prepare();
    pty_start(
        &server, 200, 50,
        ". ./settings; exec \"$folder/hurtle\" host --data \"$folder/it's [a] 100%%\" --port %d "
        "$user %s",
        port, options);
    pty_expect(&server, "Ctrl-C stops");
}

/* Fails if the account's .bashrc ever ran. */
static int clean_up(void **state)
{
    (void)state;
    return shell(". ./settings; test ! -e \"$folder/home/ran\"; status=$?; rm -r \"$folder\"; "
                 "[ -z \"$account\" ] || userdel -f \"$account\"; exit $status")
        .status;
}

static int stop_host(void **state)
{
    if (!server.exited)
        kill(server.pid, SIGTERM);
    pty_until(&server, server.exited);
    const int status = server.status;
    pty_end(&server);
    return clean_up(state) || status;
}

static void sign_in(pty *s, const char *key, const char *name)
{
    pty_start(s, 80, 24, "exec ssh -F ssh_config -i %s game", key);
    pty_expect(s, "What is your name?");
    pty_type(s, name);
    pty_type(s, "\r");
    pty_expect(s, "Settings");
}

static bool all_show(pty players[3], const char *text)
{
    int32_t showing = 0;
    for (int32_t i = 0; i < 3; i++) {
        pty_pump(&players[i], 0);
        showing += pty_shows(&players[i], text);
    }
    return showing == 3;
}

TEST(three_players_race_each_other_and_a_fourth_is_one_too_many)
{
    const char *const names[] = {"Ada", "Bob", "Cy"};
    pty players[3];
    pty fourth;
    start_host("--keys keys --visitors 3");
    assert_contains(pty_screen(&server), "@127.0.0.1");
    for (int32_t i = 0; i < 3; i++)
        sign_in(&players[i], names[i], names[i]);
    pty_start(&fourth, 80, 24, "exec ssh -F ssh_config -i Ada game");
    pty_expect(&fourth, "the game is full");
    assert_int_equal(pty_finish(&fourth), 1);

    /* Ada opens a room on the first level, and the others find it in the list. */
    pty_type(&players[0], "o");
    pty_expect(&players[0], "Time attack");
    pty_type(&players[0], "l\r");
    for (int32_t i = 1; i < 3; i++) {
        pty_type(&players[i], "o");
        pty_until(&players[i], (all_show(players, ""), pty_shows(&players[i], "room, ")));
        pty_type(&players[i], "jj\r");
    }
    pty_until(&players[0], all_show(players, "3 here"));
    for (int32_t i = 0; i < 3; i++)
        pty_type(&players[i], "\033[C");
    pty_until(&players[0], all_show(players, " Ada 1.") && all_show(players, " Bob 1.") &&
                               all_show(players, " Cy 1."));
    assert_contains(shell(". ./settings; hurtle scores --data \"$folder\"/it*").out, ",Bob,");

    kill(server.pid, SIGINT);
    for (int32_t i = 0; i < 3; i++)
        pty_finish(&players[i]);
}

TEST(visitors_are_disconnected_when_the_host_is_killed)
{
    pty s;
    start_host("--keys keys");
    sign_in(&s, "Ada", "Ada");
    kill(server.pid, SIGKILL);
    pty_finish(&s);
    pty_end(&server);
    assert_contains(shell("ssh -F ssh_config -i Ada game </dev/null").err, "Connection refused");
}

TEST(a_host_that_nobody_could_enter_says_why_and_stops)
{
    prepare();
    const outcome broken =
        shell(". ./settings; cd \"$folder\"; printf '#!/bin/sh\\necho no game here' >other; chmod "
              "+x other; "
              "bash -c \"exec -a ./other ./hurtle host --data data --port %d $user --open\"",
              port);
    assert_int_equal(broken.status, 1);
    assert_contains(broken.err, "ssh: no game here");
    assert_contains(broken.err, "a trial login did not reach the game");
    assert_string_equal(broken.out, "");
    if (geteuid() != 0)
        return;

    /* Without root's help it depends on how this machine makes terminals. */
    const bool in_group_tty = shell("grep -q '/dev/pts .*gid=5' /proc/mounts").status == 0;
    pty_start(&server, 300, 50,
              ". ./settings; exec setpriv --reuid \"$account\" --regid \"$account\" --clear-groups "
              "\"$folder/hurtle\" host --data \"$folder/data\" --port %d --open",
              port_find_free());
    pty_expect(&server, in_group_tty ? "Players type" : "usermod -aG tty");
    assert_int_equal(pty_shows(&server, "Players type"), in_group_tty);
    pty_end(&server);
}

TEST(a_command_sftp_forwarding_and_a_wrong_key_get_nowhere)
{
    start_host("--keys keys");
    assert_contains(
        shell(". ./settings; \"$folder/hurtle\" host --data \"$folder\"/it* --port %d $user --open",
              port)
            .err,
        "another 'hurtle host'");
    const outcome bare =
        shell(". ./settings; ssh -F ssh_config -i Ada game \"touch $folder/it*/ran\" </dev/null");
    assert_contains(bare.err, "needs a terminal");
    pty s;
    pty_start(
        &s, 80, 24,
        ". ./settings; exec ssh -F ssh_config -i Ada -t game \"cd $folder/it* && touch ran\"");
    pty_expect(&s, "What is your name?");
    pty_type(&s, "\003");
    assert_int_equal(pty_finish(&s), 0);
    assert_string_equal(shell(". ./settings; find \"$folder\" -name ran").out, "");
    assert_contains(shell("sftp -F ssh_config -i Ada game </dev/null").err,
                    "subsystem request failed");
    assert_contains(shell("ssh -F ssh_config -i Ada -W 127.0.0.1:%d game </dev/null", port).err,
                    "prohibited");
    assert_contains(shell("ssh -F ssh_config -i Ada -o ExitOnForwardFailure=yes -N -R "
                          "127.0.0.1:%d:127.0.0.1:%d game </dev/null",
                          port_find_free(), port)
                        .err,
                    "remote port forwarding failed");
    const outcome stranger = shell("ssh -F ssh_config -i stranger game </dev/null");
    assert_contains(stranger.err, "Permission denied (publickey)");
    assert_contains(stranger.err, "ssh-keygen");
    assert_int_equal(
        shell(". ./settings; cut -d' ' -f1,2 keys | cmp - \"$folder\"/it*/ssh/authorized_keys")
            .status,
        0);
}

TEST(open_admits_any_key_and_a_port_in_use_is_an_error)
{
    pty s;
    start_host("--open");
    sign_in(&s, "stranger", "Cy");
    pty_type(&s, "\003");
    assert_int_equal(pty_finish(&s), 0);
    const outcome second =
        shell(". ./settings; \"$folder/hurtle\" host --data \"$folder/two\" --port %d $user --open",
              port);
    assert_int_equal(second.status, 1);
    assert_contains(second.err, "--port");
    assert_string_equal(second.out, "");
}

#define SERVED(name) cmocka_unit_test_teardown(name, stop_host)
TESTS(SERVED(three_players_race_each_other_and_a_fourth_is_one_too_many),
      cmocka_unit_test_teardown(visitors_are_disconnected_when_the_host_is_killed, clean_up),
      cmocka_unit_test_teardown(a_host_that_nobody_could_enter_says_why_and_stops, clean_up),
      SERVED(a_command_sftp_forwarding_and_a_wrong_key_get_nowhere),
      SERVED(open_admits_any_key_and_a_port_in_use_is_an_error))
