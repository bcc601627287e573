/* Reading and writing whole files. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "text/problem.h"

/* Adds the file to `out`. One of more than `limit` bytes is refused, unread if its size is known.
 * "-" is standard input. On failure errno says why, and is EFBIG for the limit. */
bool file_read(const char *path, size_t limit, buffer *out, problem *fault);
/* Adds up to the first `count` bytes of a regular file. False for any other kind of file. */
bool file_peek(const char *path, size_t count, buffer *out);

/* ---- The program's own files ---- */

/* Replaces the file in one step: whatever happens, it is then either all old or all new. */
bool file_write(const char *path, span text, problem *fault);
/* The same for a copy of a user's file, which takes the owner and the mode of `model`. */
bool file_write_like(const char *path, span text, const char *model, problem *fault);

/* ---- Files that a user names ---- */

/* Changes the contents and nothing else: links, the owner and the mode stay. It takes one step,
 * except for a file that has a second name, or an owner that this user cannot give to a new file;
 * that is written in place. A device or a pipe is simply written to, and "-" is standard output. */
bool file_save(const char *path, span text, problem *fault);

/* file_save in pieces, for text too long to hold. Until the commit they go to a file that has no
 * name, so however the program ends, the old file stays and nothing else does. */
typedef struct file_writer {
    int file;
    buffer path; /* empty for a device or a pipe */
    int error;   /* the errno of the first write that failed, or 0 */
} file_writer;

/* On failure there is nothing to end. Otherwise end it with a commit or an abort. */
bool file_begin(file_writer *writer, const char *path, problem *fault);
/* False once any write has failed; the commit then says why. */
bool file_append(file_writer *writer, span text);
bool file_commit(file_writer *writer, problem *fault);
void file_abort(file_writer *writer);

/* Whether file_save can be expected to work, so that a run need not be played to find out. */
bool file_can_write(const char *path, problem *fault);
/* Whether it is a regular file, not empty, whose first 64 KiB do not match an extended regular
 * expression. In them, each NUL and each byte outside ASCII counts as '?'. */
bool file_is_other_kind(const char *path, const char *pattern);
#define FILE_NO_KIND "^$"

/* ---- Paths and folders ---- */

bool file_is_standard_output(const char *path);
bool file_exists(const char *path);
bool file_is_same(const char *path, const char *other);
/* Whether, with links followed, it is the folder or lies anywhere under it. */
bool file_is_within(const char *path, const char *folder);
bool file_is_regular(const char *path);
bool file_is_folder(const char *path);
/* Adds the absolute path of a file that exists. */
bool file_absolute(const char *path, buffer *out, problem *fault);
/* Adds the absolute path of a program, looked for as sh would, and then in `more`, a list like
 * PATH. */
bool file_find_program(const char *name, const char *more, buffer *out);
/* Makes a folder and all those above it. */
bool folder_make(const char *path, problem *fault);
/* The same, but only this user may enter the folders that it makes. */
bool folder_make_private(const char *path, problem *fault);

/* Takes the lock on a folder, which ends with the process at the latest. -1 on failure. It waits
 * for FOLDER_LOCK_MS at most, since the holder may be stopped; errno is then EWOULDBLOCK. */
enum { FOLDER_LOCK_MS = 250 };
int folder_lock(const char *path, problem *fault);
void folder_unlock(int lock);

typedef LIST(char *) name_list;
/* The names in a folder, sorted, without those that start with a dot. */
bool folder_list(const char *path, name_list *names, problem *fault);
void name_list_free(name_list *names);

#endif
