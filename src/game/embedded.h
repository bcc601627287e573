/* The files built into the binary: everything under maps/, and the starter solvers. */
#ifndef GAME_EMBEDDED_H
#define GAME_EMBEDDED_H

#include <stddef.h>

typedef struct embedded_file {
    const char *path; /* from the top of the source tree */
    const char *text; /* with a NUL after it */
    size_t length;
} embedded_file;

/* Sorted by path. The entry after the last has a NULL path. */
extern const embedded_file embedded_files[];

#endif
