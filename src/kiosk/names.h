/* The names that a kiosk's visitors have kept, and their settings: DATA/names/. No fault names a
 * path. */
#ifndef KIOSK_NAMES_H
#define KIOSK_NAMES_H

#include "kiosk/kept_name.h"
#include "store/stored.h"

/* The key with which this process's visitor logged in, if sshd tells of one. */
ssh_key names_own_key(void);

typedef enum name_state { NAME_FREE, NAME_KEPT, NAME_UNREADABLE } name_state;
/* A disguise finds a kept name that it looks like; a real name finds only itself. If the name is
 * free, `out` has it and no code. */
name_state names_find(const char *data, const player_name *name, kept_name *out);
/* False unless the key has exactly one name. A key with more is shared, so it tells of no one. */
bool names_find_by_key(const char *data, const ssh_key *key, kept_name *out);

/* Keeps a free name under a new code, and under the key unless that is empty. */
bool names_keep(const char *data, const player_name *name, const ssh_key *key, kept_name *out,
                problem *fault);
/* Deletes what is kept of this very name. Its scores stay. */
bool names_free(const char *data, const player_name *name, problem *fault);

/* One of the name's files. */
file_path names_path(const char *data, const player_name *name, const char *ending);

#endif
