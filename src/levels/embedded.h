/* The files built into the binary: all under maps/, the starters, and the assignments' page. */
#ifndef LEVELS_EMBEDDED_H
#define LEVELS_EMBEDDED_H

#include "text/span.h"

typedef struct embedded_file {
    const char *path; /* from the top of the source tree */
    const char *text; /* with a NUL after it */
    size_t length;
} embedded_file;

/* Sorted by path. The entry after the last has a NULL path. */
extern const embedded_file embedded_files[];

typedef bool embedded_filter(const embedded_file *file);

int32_t embedded_count(embedded_filter *wanted);
/* `index` counts only the wanted files, and is less than their count. */
const embedded_file *embedded_at(embedded_filter *wanted, int32_t index);
/* The text of a file, or a span with a NULL start. */
span embedded_text(const char *path);

#endif
