/* The names that a kiosk's visitors have kept, and their settings: DATA/names/. A kept name also
 * holds all names that look like it. No fault names a path. */
#ifndef KIOSK_NAMES_H
#define KIOSK_NAMES_H

#include "kiosk/kept_name.h"
#include "store/stored.h"

enum { MOST_KEPT_NAMES = 5000, LONGEST_CODE_WAIT = 8 /* seconds */ };

/* The key with which this process's visitor logged in, if sshd tells of one. */
ssh_key names_own_key(void);

typedef enum name_state { NAME_FREE, NAME_KEPT, NAME_UNREADABLE } name_state;
name_state names_find(const char *data, const player_name *name, kept_name *out);
/* False unless the key has exactly one name. A key with more is shared, so it tells of no one. */
bool names_find_by_key(const char *data, const ssh_key *key, kept_name *out);
/* Whether this process may play under the name without giving a code. */
bool names_may_use(const char *data, const player_name *name, problem *fault);

/* Keeps a free name under a new code, and under the key unless that is empty. */
bool names_keep(const char *data, const player_name *name, const ssh_key *key, kept_name *out,
                problem *fault);
/* Only the digits of `typed` count. After a wrong code the name takes none for a while, from any
 * process. `now` is in seconds since 1970. */
bool names_try_code(const char *data, const player_name *name, const char *typed, int64_t now,
                    problem *fault);
/* Deletes what is kept of the name. Its scores stay. */
bool names_free(const char *data, const player_name *name, problem *fault);

/* One of the name's files. */
file_path names_path(const char *data, const player_name *name, const char *ending);

#endif
