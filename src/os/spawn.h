/* Starting and ending processes. On failure errno says why. */
#ifndef OS_SPAWN_H
#define OS_SPAWN_H

#include "os/confine.h"

#include <sys/types.h>

/* A pipe that no other program inherits by accident. */
bool spawn_pipe(int ends[2]);
/* Closes a file unless it is -1, and makes it -1. Keeps errno. */
void spawn_close(int *file);

/* Runs a command in a session and process group of its own, where it has no terminal to read or
 * take. `streams` become its stdin, stdout and stderr; -1 is /dev/null. Returns its id, or -1.
 * Unless `report` is -1, the new process first writes its id there as a line, for a watchdog. */
pid_t spawn_session(const char *const *words, const int streams[3], int report);
/* The same, inside the box unless that is NULL. */
pid_t spawn_confined(const confinement *box, const char *const *words, const int streams[3],
                     int report);
/* The child is left unreaped, so that its id still names its group and no other. */
bool spawn_has_exited(pid_t leader);
/* Kills a child and all of the group that it leads, and returns its wait status. */
int spawn_end(pid_t leader);

#endif
