/* sshd's configuration, and the files that it names. */
#include "host/host.h"

#include "os/child.h"
#include "os/files.h"
#include "os/slots.h"
#include "text/shell_word.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { RUN_LIMIT = 20000 }; /* milliseconds */

/* X11 and the agent are named too: DisableForwarding does not stop them before OpenSSH 10.0.
 * sshd starts the game through the account's shell, which looks for start-up files under HOME,
 * ZDOTDIR or XDG_CONFIG_HOME. Only root could put one in /nonexistent. */
static const char fixed_settings[] = "PidFile none\n"
                                     "UsePAM no\n"
                                     "StrictModes no\n"
                                     "AuthenticationMethods publickey\n"
                                     "PasswordAuthentication no\n"
                                     "PermitRootLogin no\n"
                                     "MaxAuthTries 12\n"
                                     "LoginGraceTime 300\n"
                                     "ExposeAuthInfo yes\n"
                                     "DisableForwarding yes\n"
                                     "AllowTcpForwarding no\n"
                                     "AllowStreamLocalForwarding no\n"
                                     "AllowAgentForwarding no\n"
                                     "X11Forwarding no\n"
                                     "PermitTunnel no\n"
                                     "PermitUserRC no\n"
                                     "PermitUserEnvironment no\n"
                                     "MaxSessions 1\n"
                                     "ClientAliveInterval 20\n"
                                     "PrintMotd no\n"
                                     "AcceptEnv NO_COLOR ASCIINEMA_*\n"
                                     "AuthorizedKeysFile none\n"
                                     "AuthorizedKeysCommandUser %u\n"
                                     "SetEnv LANG=C.UTF-8 HOME=/nonexistent ZDOTDIR=/nonexistent "
                                     "XDG_CONFIG_HOME=/nonexistent\n";

/* Each is used only if this sshd knows it. A class shares one address, which a few failed logins
 * must not lock out; and a connection that starts no game must not stay. */
static const char *const newer_settings[] = {"PerSourcePenalties no", "UnusedConnectionTimeout 30",
                                             "PrintLastLog no"};

/* Runs a program to its end, and adds what it printed. */
static bool run(const char *const *words, buffer *printed, problem *fault)
{
    child process = {0};
    if (!child_start(&process, words, fault))
        return FAIL(fault, NOWHERE, "cannot run %.100s: install OpenSSH's client and server",
                    words[0]);
    child_finish(&process, clock_milliseconds() + RUN_LIMIT);
    const bool succeeded = child_stop(&process) == 0;
    const span errors = span_trim(buffer_span(&process.error_tail));
    if (printed)
        buffer_add(printed, buffer_span(&process.said));
    if (!succeeded)
        problem_set(fault, NOWHERE, "%.60s failed: %.*s", words[0], (int)errors.length, errors.at);
    child_free(&process);
    return succeeded;
}

bool host_make_key(const char *name, problem *fault)
{
    return run((const char *[]){"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "hurtle", "-f",
                                name, NULL},
               NULL, fault);
}

static bool make_host_key(buffer *fingerprint, problem *fault)
{
    buffer printed = {0};
    const bool made =
        (file_exists("host_key") || host_make_key("host_key", fault)) &&
        run((const char *[]){"ssh-keygen", "-l", "-f", "host_key", NULL}, &printed, fault);
    span rest = buffer_span(&printed);
    span word;
    if (made && span_take_word(&rest, &word) && span_take_word(&rest, &word))
        buffer_add(fingerprint, word);
    buffer_free(&printed);
    return made;
}

static void write_admission(buffer *out, const host_plan *plan)
{
    /* AllowUsers is a pattern, in which '@' and other signs have meanings. '?' matches any one. */
    buffer_put(out, "AllowUsers ");
    for (const char *c = plan->user; *c; c++)
        buffer_put_char(out, isalnum((unsigned char)*c) || strchr("-._", *c) ? *c : (char)'?');
    if (plan->keys.length == 0) {
        /* echo hands back the key that was offered, and so every key is known. */
        buffer_put(out, "\nAuthorizedKeysCommand /bin/echo %t %k\n");
        return;
    }
    /* AuthorizedKeysFile would be a glob from OpenSSH 10.0 on, and a plain path before. */
    buffer_put(out, "\nAuthorizedKeysCommand /bin/cat \"");
    for (const char *c = plan->data; *c; c++)
        buffer_add(out, *c == '%' ? span_of("%%") : (span){c, 1});
    buffer_put(out, "/ssh/" HOST_KEYS "\"\n");
}

static void write_settings(buffer *out, const host_plan *plan)
{
    buffer_put(out, "# 'hurtle host' writes this file again each time that it starts.\n");
    buffer_printf(out, "Port %d\nListenAddress %s\nMaxStartups %d\n%s", (int)plan->port,
                  plan->address, (int)plan->visitors + 10, fixed_settings);
    buffer_printf(out, "HostKey \"%s/ssh/host_key\"\nBanner \"%s/ssh/hint\"\n", plan->data,
                  plan->data);
    write_admission(out, plan);
    /* A login that began before the host stopped can end after it. The keys are gone by then. */
    buffer_put(out, "ForceCommand test -e ");
    shell_word_add(out, plan->data);
    buffer_printf(out, "/ssh/" HOST_KEYS " && %s\n", plan->command);
}

/* ssh shows this before it tries any key, since sshd has no way to speak only to those who fail. */
static span hint(const host_plan *plan)
{
    return span_of(plan->keys.length > 0
                       ? "hurtle: if permission is denied, run 'ssh-keygen' unless you have a "
                         "key,\nand give the host the file in your .ssh folder that ends in .pub.\n"
                       : "hurtle: if permission is denied, you have no key yet.\nRun 'ssh-keygen', "
                         "press Enter at each question, and connect again.\n");
}

static bool fits_in_settings(const char *text, const char *forbidden, problem *fault)
{
    for (const char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' || strchr(forbidden, *c))
            return FAIL(fault, NOWHERE, "sshd's settings cannot hold the '%c' in: %.150s", *c,
                        text);
    return true;
}

/* The lock's file stays open, and so the lock lasts, until this process ends. */
static bool enter_folder(const char *data, problem *fault)
{
    if (chdir(data) != 0 || !folder_make_private("ssh", fault) || chdir("ssh") != 0)
        return FAIL(fault, NOWHERE, "cannot use %.150s/ssh: %s", data, strerror(errno));
    const int file = slots_open("lock", fault);
    return file >= 0 && (slots_claim(file, 1) == 0 ||
                         FAIL(fault, NOWHERE, "another 'hurtle host' is using this --data folder"));
}

bool host_configure(const host_plan *plan, const char *sshd, buffer *fingerprint, problem *fault)
{
    buffer text = {0};
    write_settings(&text, plan);
    bool sound =
        fits_in_settings(plan->data, "\"\\", fault) && fits_in_settings(plan->command, "", fault) &&
        fits_in_settings(plan->address, " \"\\#", fault) && enter_folder(plan->data, fault) &&
        make_host_key(fingerprint, fault) && file_write("hint", hint(plan), fault) &&
        file_write(HOST_CONFIG, buffer_span(&text), fault) &&
        run((const char *[]){sshd, "-t", "-f", HOST_CONFIG, NULL}, NULL, fault);
    for (int32_t i = 0; sound && i < COUNT_OF(newer_settings); i++)
        if (run((const char *[]){sshd, "-t", "-f", HOST_CONFIG, "-o", newer_settings[i], NULL},
                NULL, &(problem){0}))
            buffer_printf(&text, "%s\n", newer_settings[i]);
    sound = sound && file_write(HOST_CONFIG, buffer_span(&text), fault);
    buffer_free(&text);
    return sound;
}
