/* Whose rights the server and the game have. */
#include "host/host.h"

#include "os/files.h"
#include "os/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* sshd starts the game through the account's shell. */
static bool runs_commands(const char *shell)
{
    const char *name = strrchr(shell, '/');
    return !name || (strcmp(name, "/nologin") != 0 && strcmp(name, "/false") != 0);
}

bool account_choose(account *out, const char *name, problem *fault)
{
    const bool is_root = geteuid() == 0;
    if (is_root && !name)
        return FAIL(fault, NOWHERE,
                    "the game must not run as root: name an ordinary account with --user NAME, or "
                    "run this command as one");
    const struct passwd *entry = name ? getpwnam(name) : getpwuid(geteuid());
    if (!entry)
        return FAIL(fault, NOWHERE, "there is no account '%.60s'",
                    name ? name : "for this user id");
    if (entry->pw_uid == 0)
        return FAIL(fault, NOWHERE,
                    "the game must not run as root: --user needs an ordinary account");
    if (!is_root && entry->pw_uid != geteuid())
        return FAIL(fault, NOWHERE, "only root can serve as another account: leave out --user");
    if (!runs_commands(entry->pw_shell))
        return FAIL(fault, NOWHERE,
                    "sshd starts the game through the shell of '%.60s', and %.60s runs nothing: "
                    "use an account whose shell is /bin/sh",
                    entry->pw_name, entry->pw_shell);
    *out = (account){.user = entry->pw_uid, .group = entry->pw_gid};
    snprintf(out->name, sizeof out->name, "%s", entry->pw_name);
    return true;
}

/* sshd gives each terminal to the group `tty`, and drops the player if it cannot. Most systems make
 * terminals in that group. On the others the account must be in it. */
static bool set_groups(const account *chosen)
{
    const struct group *tty = getgrnam("tty");
    const gid_t groups[] = {chosen->group, tty ? tty->gr_gid : chosen->group};
    struct stat made;
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = terminal >= 0 && grantpt(terminal) == 0 ? ptsname(terminal) : NULL;
    const bool needs_tty = name && stat(name, &made) == 0 && made.st_gid != groups[1];
    spawn_close(&(int){terminal});
    return setgroups(needs_tty ? 2 : 1, groups) == 0 && setgid(chosen->group) == 0;
}

bool account_become(const account *chosen, const char *data, problem *fault)
{
    const bool is_new = !file_exists(data);
    if (!folder_make(data, fault))
        return false;
    if (geteuid() == 0 && ((is_new && lchown(data, chosen->user, chosen->group) != 0) ||
                           !set_groups(chosen) || setuid(chosen->user) != 0))
        return FAIL(fault, NOWHERE, "cannot change to the account '%.60s': %s", chosen->name,
                    strerror(errno));
    return access(data, W_OK | X_OK) == 0 ||
           FAIL(fault, NOWHERE, "the account '%.60s' cannot write to this folder: %s", chosen->name,
                strerror(errno));
}
