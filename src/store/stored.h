/* The files that hurtle keeps for itself, which several processes may use at once. Each is replaced
 * in one step, so a reader needs no lock. No fault names a path. */
#ifndef STORE_STORED_H
#define STORE_STORED_H

#include "os/files.h"

enum { PATH_BYTES = 4096 };

/* One that is cut short here is still too long for the system, so it names no other file. */
typedef struct file_path {
    char text[PATH_BYTES + 1];
} file_path;

file_path path_of(const char *format, ...) PRINTF_LIKE(1);
/* A file's name without its folder and its extension. */
span path_stem(const char *path);

/* Adds a line to `faults`, unless that is NULL. Such lines hold paths: show them to no visitor. */
void stored_report(buffer *faults, const char *path, const problem *fault);
/* The names in a folder that end so. A folder that has not been made yet has none. */
name_list stored_list(const char *folder, const char *ending, buffer *faults);
/* A file that is missing is empty. A pipe is refused, since reading it could wait for ever. */
bool stored_read(const char *path, size_t limit, buffer *text, problem *fault);

/* Reading a file and writing it again, with no other writer in between. */
typedef struct stored_change {
    const char *path;
    int lock;
    buffer old_text, new_text;
} stored_change;

/* Makes the folder, for this user alone, and reads the file. End the change even if this fails. It
 * goes on without a lock that it cannot get, which risks less than giving up the change. */
bool stored_begin(stored_change *change, const char *path, size_t limit, problem *fault);
/* Writes the new text, if there is any. */
bool stored_end(stored_change *change, problem *fault);

/* A cache holds what can be made again. Its first line has its label and a checksum, and it is read
 * only if both are right. */
bool cache_read(const char *path, const char *label, buffer *text);
void cache_write(const char *path, const char *label, span text);

#endif
