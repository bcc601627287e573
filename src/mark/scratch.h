/* A temporary folder, and the archives that are unpacked into it or made from it. */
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
/* Removes a folder in it, to make room. */
void scratch_remove(const char *path);

/* Gives the box's folder, and all in it, to the user that its programs run as. */
void scratch_hand_over(const confinement *box);

bool archive_is_named(const char *path);
/* Makes the box's folder, and unpacks its input there, leaving out symbolic links. */
bool archive_unpack(const confinement *box, problem *fault);
/* Saves the files that fit a pattern of sh, in a temporary folder, as a zip file. */
bool archive_pack(const char *folder, const char *pattern, const char *path, problem *fault);

#endif
