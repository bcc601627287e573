/* A small process that kills a process group when this program ends, however it ends.
 *
 * It waits on a pipe that only this program can write to, so it needs no signal handler here, and
 * works after a crash or SIGKILL too. */
#ifndef OS_KEEPER_H
#define OS_KEEPER_H

#include "text/basics.h"

#include <sys/types.h>

typedef struct keeper {
    pid_t pid;
    int lifeline;
} keeper;

/* Start it before the group, so that the group is never unwatched. errno says why it failed. */
bool keeper_start(keeper *guard);
void keeper_watch(const keeper *guard, pid_t group);
/* Ends the keeper, and leaves the group alone. */
void keeper_dismiss(const keeper *guard);

#endif
