/* Running the system's sshd, with the kiosk behind it. See hurtle-host(8). */
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "text/problem.h"

#include <sys/types.h>

/* In DATA/ssh, which is the working folder from host_configure on. */
#define HOST_CONFIG "sshd_config"
#define HOST_KEYS "authorized_keys"

enum { HOST_MAX_KEYS_BYTES = 4 << 20 };

/* All is borrowed. */
typedef struct host_plan {
    const char *data; /* an absolute path */
    const char *address;
    int32_t port, visitors;
    span keys;           /* as in authorized_keys; empty to admit any key */
    const char *command; /* the line of sh that each visitor gets */
    const char *user;    /* the account that this process has, which is the only one that logs in */
} host_plan;

/* ---- account.c ---- */

typedef struct account {
    char name[256];
    uid_t user;
    gid_t group;
} account;

/* The account to serve as: the one named, or with NULL this process's own. It is never root. */
bool account_choose(account *out, const char *name, problem *fault);
/* Makes the data folder if need be, for the account, and gives up any other rights for good. */
bool account_become(const account *chosen, const char *data, problem *fault);

/* ---- keys.c ---- */

/* Reads a file of public keys as people save one, and adds a clean line for each key. */
bool host_read_keys(buffer *out, span text, int32_t *count, problem *fault);

/* ---- config.c ---- */

/* Writes the host key, the keys and the whole configuration under DATA/ssh, has `sshd` check them,
 * and adds the host key's fingerprint. */
bool host_configure(const host_plan *plan, const char *sshd, buffer *fingerprint, problem *fault);
/* Makes a pair of keys with no passphrase, as NAME and NAME.pub. */
bool host_make_key(const char *name, problem *fault);

/* ---- login.c ---- */

/* Logs in to the running sshd with a key that is admitted for this one visit, and sees the kiosk
 * answer on a terminal. Adds all that ssh printed to `seen`. */
bool host_try_login(const host_plan *plan, buffer *seen, problem *fault);

/* ---- serve.c ---- */

/* Adds what the person who hosts should know, and the line that players type. */
void host_describe(buffer *out, const host_plan *plan, int32_t key_count, const char *fingerprint);
/* Runs sshd until a signal asks this program to end. However it ends, the visitors are
 * disconnected. sshd's log goes to stderr, and `banner` to stdout once a login has worked. */
bool host_serve(const host_plan *plan, const char *sshd, const char *banner, problem *fault);

#endif
