/* A temporary folder, and unpacking archives into it. */
#ifndef MARK_SCRATCH_H
#define MARK_SCRATCH_H

#include "os/confine.h"

#include <sys/types.h>

/* The folder is removed however this program ends. */
typedef struct scratch {
    char *path; /* absolute */
    pid_t cleaner;
    int pipe;
} scratch;

bool scratch_open(scratch *folder, problem *fault);
void scratch_close(scratch *folder);

/* Gives the box's folder, and all in it, to the user that its programs run as. */
void scratch_hand_over(const confinement *box);

bool archive_is_named(const char *path);
/* Makes the box's folder, and unpacks its input there, leaving out symbolic links. */
bool archive_unpack(const confinement *box, problem *fault);

#endif
