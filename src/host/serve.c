/* Watching over sshd. */
#include "host/host.h"

#include "kiosk/visitors.h"
#include "os/confine.h"
#include "os/spawn.h"
#include "os/watchdog.h"
#include "text/lines.h"
#include "text/shell_word.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_CHECK = 1000 }; /* milliseconds; visitors keep the log open after sshd has gone */

static volatile sig_atomic_t told_to_end;

void host_describe(buffer *out, const host_plan *plan, int32_t key_count, const char *fingerprint)
{
    const char *address = plan->address;
    char machine[256] = "";
    const bool everywhere = strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
    const bool loopback = strncmp(address, "127.", 4) == 0 || strcmp(address, "::1") == 0 ||
                          strcmp(address, "localhost") == 0;
    const bool is_confined = confine_landlock() > 0;
    gethostname(machine, sizeof machine - 1);
    buffer_printf(out, "Players type:\n\n    ssh -p %d ", (int)plan->port);
    shell_word_add(out, plan->user);
    buffer_printf(out, "@%s\n\n", everywhere ? machine : address);
    if (loopback)
        buffer_put(out, "Only this machine can connect. For others, add --listen 0.0.0.0.\n");
    if (key_count > 0)
        buffer_printf(out, "%d %s may log in", (int)key_count, key_count == 1 ? "key" : "keys");
    else
        buffer_put(out, "Anyone with any SSH key may log in");
    buffer_printf(out, ", and at most %d may play at once.\n", (int)plan->visitors);
    buffer_printf(out,
                  "Visitors get only the game, which %s.\n"
                  "A fault in %s could reach all that the account '%s' can.\n",
                  is_confined ? "is confined to its data folder and packs"
                              : "cannot be confined on this system",
                  is_confined ? "sshd" : "it or in sshd", plan->user);
    buffer_printf(out, "The host key is %s.\nThe projector's view is: hurtle watch --data ",
                  fingerprint);
    shell_word_add(out, plan->data);
    buffer_put(out, "\nCtrl-C stops the server and disconnects everyone.\n");
}

static void note_signal(int number)
{
    told_to_end = number;
}

typedef struct server {
    pid_t pid;
    int errors; /* its stderr */
    buffer log; /* read, and not yet shown */
} server;

/* Adds to the log what comes within the wait, in milliseconds. False once sshd has ended. */
static bool read_log(server *sshd, int wait)
{
    char bytes[1 << 16];
    if (poll(&(struct pollfd){sshd->errors, POLLIN, 0}, 1, wait) <= 0)
        return !spawn_has_exited(sshd->pid);
    const ssize_t count = read(sshd->errors, bytes, sizeof bytes);
    buffer_add(&sshd->log, (span){bytes, count > 0 ? (size_t)count : 0});
    return count > 0;
}

/* The text may quote what visitors send, so it is cleaned. Keeps a line that is not yet whole. */
static void show_lines(buffer *text, const char *prefix)
{
    buffer clean = {0};
    span rest = buffer_span(text);
    for (span line, after; span_split(rest, '\n', &line, &after); rest = after)
        lines_add_quoted(&clean, prefix, line);
    fputs(buffer_text(&clean), stderr);
    buffer_free(&clean);
    if (text->data)
        memmove(text->data, rest.at, rest.length);
    buffer_truncate(text, rest.length);
}

/* Each visitor's sshd has a session of its own, which outlives the server. So a copy of this
 * process waits for it to end, even by SIGKILL, and then hangs up on them. */
static bool hang_up_at_exit(const char *data, problem *fault)
{
    int ends[2];
    const pid_t copy = spawn_pipe(ends) ? fork() : -1;
    if (copy == 0) {
        setsid();
        close(ends[1]);
        while (read(ends[0], &(char){0}, 1) < 0 && errno == EINTR)
            continue;
        unlink(HOST_KEYS);
        visitors_disconnect(data);
        _exit(0);
    }
    spawn_close(&ends[0]);
    return copy > 0 || FAIL(fault, NOWHERE, "cannot start a process: %s", strerror(errno));
}

static bool prove(server *sshd, const host_plan *plan, problem *fault)
{
    buffer seen = {0};
    const bool works = host_try_login(plan, &seen, fault);
    read_log(sshd, works ? 0 : EXIT_CHECK);
    if (works)
        buffer_truncate(&sshd->log, 0);
    else if (strstr(buffer_text(&sshd->log), "chown("))
        problem_set(
            fault, NOWHERE,
            "sshd cannot give players a terminal, because the account is not in the group 'tty'; "
            "start this command as root with --user NAME, or run 'usermod -aG tty NAME' as root "
            "and log in again");
    if (!works)
        show_lines(&seen, "ssh: ");
    buffer_free(&seen);
    return works;
}

static bool stopped(const host_plan *plan, problem *fault)
{
    return FAIL(fault, NOWHERE,
                "sshd has stopped; if port %d is in use, choose another with --port",
                (int)plan->port);
}

static bool follow(server *sshd, const host_plan *plan, const char *banner, problem *fault)
{
    while (!strstr(buffer_text(&sshd->log), "Server listening on "))
        if (told_to_end || !read_log(sshd, EXIT_CHECK))
            return told_to_end || stopped(plan, fault);
    if (!hang_up_at_exit(plan->data, fault) || !prove(sshd, plan, fault))
        return false;
    fputs(banner, stdout);
    fflush(stdout);
    while (!told_to_end && read_log(sshd, EXIT_CHECK))
        show_lines(&sshd->log, "sshd: ");
    return told_to_end || stopped(plan, fault);
}

bool host_serve(const host_plan *plan, const char *sshd, const char *banner, problem *fault)
{
    const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        sigaction(endings[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
    signal(SIGPIPE, SIG_IGN); /* whoever read the banner may have gone */
    watchdog guard;
    int log[2];
    if (!watchdog_start(&guard))
        return FAIL(fault, NOWHERE, "cannot start /bin/sh: %s", strerror(errno));
    const pid_t pid =
        spawn_pipe(log) ? spawn_session((const char *[]){sshd, "-D", "-e", "-f", HOST_CONFIG, NULL},
                                        (int[]){-1, -1, log[1]}, guard.pipe)
                        : -1;
    server running = {pid, log[0]};
    spawn_close(&log[1]);
    const bool served =
        pid > 0 ? follow(&running, plan, banner, fault)
                : FAIL(fault, NOWHERE, "cannot start %.100s: %s", sshd, strerror(errno));
    if (pid > 0)
        spawn_end(pid);
    show_lines(&running.log, "sshd: ");
    buffer_free(&running.log);
    spawn_close(&log[0]);
    watchdog_dismiss(&guard);
    return served;
}
