/* The host's own first visit, which shows that players can get in. */
#include "host/host.h"

#include "os/child.h"
#include "os/files.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define TRIAL_KEY "trial_key"

enum { LOGIN_LIMIT = 30000 }; /* milliseconds */

static const char *own_address(const char *listening)
{
    return strcmp(listening, "0.0.0.0") == 0 ? "127.0.0.1"
           : strcmp(listening, "::") == 0    ? "::1"
                                             : listening;
}

/* Waits for the kiosk's first question, and leaves by Ctrl-C as a player would. */
static bool visit(child *ssh, buffer *seen)
{
    const int64_t deadline = clock_milliseconds() + LOGIN_LIMIT;
    bool asked = false;
    for (child_event event = CHILD_LINE; event != CHILD_ENDED && clock_milliseconds() < deadline;) {
        event = child_wait(ssh, clock_milliseconds() + 20);
        buffer_add(seen, buffer_span(&ssh->said));
        buffer_truncate(&ssh->said, 0);
        if (!asked && strstr(buffer_text(seen), "name?")) {
            asked = true;
            ssh->unsent = span_of("\003");
        }
    }
    return child_stop(ssh) == 0 && asked;
}

static bool log_in(const host_plan *plan, buffer *seen, problem *fault)
{
    char port[16];
    snprintf(port, sizeof port, "%d", (int)plan->port);
    const char *const words[] = {"env",
                                 "TERM=xterm",
                                 "ssh",
                                 "-tt",
                                 "-F/dev/null",
                                 "-oLogLevel=error",
                                 "-oBatchMode=yes",
                                 "-oIdentitiesOnly=yes",
                                 "-oIdentityAgent=none",
                                 "-oUserKnownHostsFile=/dev/null",
                                 "-oStrictHostKeyChecking=no",
                                 "-i",
                                 TRIAL_KEY,
                                 "-p",
                                 port,
                                 "-l",
                                 plan->user,
                                 own_address(plan->address),
                                 NULL};
    child ssh = {0};
    const bool answered =
        child_start(&ssh, words, fault) &&
        (visit(&ssh, seen) ||
         FAIL(fault, NOWHERE,
              "a trial login did not reach the game, so no player could; "
              "mend what the lines above name, or serve as an account whose shell is /bin/sh"));
    buffer_add(seen, buffer_span(&ssh.error_tail));
    child_free(&ssh);
    return answered;
}

static void remove_trial_key(void)
{
    unlink(TRIAL_KEY);
    unlink(TRIAL_KEY ".pub");
}

bool host_try_login(const host_plan *plan, buffer *seen, problem *fault)
{
    buffer keys = {0};
    buffer_add(&keys, plan->keys);
    remove_trial_key();
    const bool answered = host_make_key(TRIAL_KEY, fault) &&
                          file_read(TRIAL_KEY ".pub", HOST_MAX_KEYS_BYTES, &keys, fault) &&
                          file_write(HOST_KEYS, buffer_span(&keys), fault) &&
                          log_in(plan, seen, fault) && file_write(HOST_KEYS, plan->keys, fault);
    remove_trial_key();
    buffer_free(&keys);
    return answered;
}
