/* The game for a shared account. What a visitor sends reaches only the screens: the command given
 * to ssh is never read, and no option here starts a program or names a file to a visitor. */
#include "cli/pack_options.h"
#include "cli/session_options.h"
#include "kiosk/store.h"
#include "kiosk/visit.h"
#include "kiosk/visitors.h"
#include "os/confine.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { USUAL_IDLE_SECONDS = 600 };

/* ncurses looks for a file named after TERM, which the visitor's ssh sets. */
static bool is_terminal_name(const char *name)
{
    const size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._");
    return length > 0 && length <= 64 && name[length] == '\0' && name[0] != '.';
}

static void lock_down(void)
{
    const char *type = getenv("TERM");
    if (!type || !is_terminal_name(type))
        setenv("TERM", "xterm-256color", 1);
    unsetenv("LINES"); /* ncurses would allocate a screen of any size that these gave */
    unsetenv("COLUMNS");
    /* For the moments before and after the terminal is raw, when keys can still send signals. */
    signal(SIGTSTP, SIG_IGN);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* Files that root made in another account's folder would shut that account's visitors out. */
static bool become_owner(const char *data)
{
    struct stat about;
    if (geteuid() != 0 || stat(data, &about) != 0 || about.st_uid == 0)
        return true;
    const struct passwd *owner = getpwuid(about.st_uid);
    const gid_t group = owner ? owner->pw_gid : about.st_gid;
    return setgroups(1, &group) == 0 && setgid(group) == 0 && setuid(about.st_uid) == 0;
}

/* A fault in the game must not reach the account's files. The terminal is open by now. */
static void confine(const arguments *args)
{
    name_list readable = {0};
    const char *pack = NULL;
    for (int32_t i = 0; (pack = cli_value_at(args, "pack", i)); i++)
        LIST_ADD(&readable, strdup(pack));
    const char *key = getenv("SSH_USER_AUTH");
    if (key)
        LIST_ADD(&readable, strdup(key));
    confine_self(cli_value(args, "data"), &readable);
    name_list_free(&readable);
}

static exit_status serve_visitor(const arguments *args, terminal_options options,
                                 level_list *levels)
{
    session here;
    exit_status status = cli_open_session(&here, args, options);
    if (status != STATUS_OK)
        return status;
    confine(args);
    visit_run(&here, cli_value(args, "data"), levels);
    const bool idled = terminal_idled(here.terminal);
    status = cli_close_session(&here);
    if (idled)
        printf("Disconnected after %d s without a key.\n", (int)options.idle_seconds);
    return status;
}

static exit_status kiosk(const arguments *args)
{
    const char *data = cli_value(args, "data");
    terminal_options options = {.locked = true, .idle_seconds = USUAL_IDLE_SECONDS};
    problem fault;
    lock_down();
    if (!data || !data[0])
        return cli_usage_error(args, "kiosk needs --data DIR");
    int32_t most_visitors = 0;
    if (!cli_number(args, "idle", 0, 86400, &options.idle_seconds) ||
        !cli_number(args, "visitors", 1, MOST_VISITORS, &most_visitors))
        return STATUS_USAGE;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return cli_error("this account runs only the game, which needs a terminal: "
                         "connect with 'ssh -t', or with no command");
    if (!become_owner(data))
        return cli_error("cannot change to the owner of the --data folder: %s", strerror(errno));
    if (!store_prepare(data, &fault))
        return cli_error("the kiosk's --data folder cannot be used: %s", fault.cause);
    if (most_visitors > 0 && !visitors_admit(data, most_visitors, &fault))
        return cli_error("%s", fault.cause);

    level_list levels = {0};
    level_list_add_campaign(&levels);
    const exit_status status =
        cli_add_packs(args, &levels, &fault)
            ? cli_error("the kiosk's --pack folder cannot be used: %s", fault.cause)
            : serve_visitor(args, options, &levels);
    level_list_free(&levels);
    return status;
}

const command kiosk_command = {
    "kiosk",
    "--data DIR",
    "Host the locked-down game on a shared SSH account",
    0,
    0,
    kiosk,
    {{"data", "DIR", "keep the leaderboards in this folder"},
     OPTION_PACKS,
     {"idle", "SECONDS", "disconnect after so long without a key (default 600; 0 for never)"},
     {"visitors", "N", "admit at most this many at once"},
     OPTIONS_STEERING,
     OPTIONS_TERMINAL}};
