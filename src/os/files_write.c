/* Writing files. Signals wait while a scratch file has a name, so that none is left behind. */
#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A new file beside the one that it is to replace. */
typedef struct scratch_file {
    int file;
    buffer name;
    bool has_owner; /* the owner and the group that were asked for */
    sigset_t signals;
} scratch_file;

static bool write_all(int file, span text)
{
    while (text.length > 0) {
        const ssize_t count = write(file, text.at, text.length);
        if (count < 0 && errno != EINTR)
            return false;
        text = span_after(text, count > 0 ? (size_t)count : 0);
    }
    return true;
}

/* Copies the bytes from `at` up to `end` to the same place in another file. */
static bool copy_part(int from, int to, off_t at, off_t end)
{
    char bytes[1 << 16];
    for (lseek(to, at, SEEK_SET); at < end;) {
        const ssize_t count = pread(from, bytes, (size_t)min64(sizeof bytes, end - at), at);
        if (count <= 0 || !write_all(to, (span){bytes, (size_t)count}))
            return false;
        at += count;
    }
    return true;
}

/* Takes the owner and the mode of the file `model`, if there is one. Always close it. */
static bool scratch_create(scratch_file *new, const char *path, const char *model)
{
    sigset_t all;
    struct stat old;
    const bool has_model = stat(model, &old) == 0;
    *new = (scratch_file){.has_owner = true};
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &new->signals);
    buffer_printf(&new->name, "%s.%ld.new", path, (long)getpid());
    unlink(new->name.data);
    new->file =
        open(new->name.data, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, has_model ? 0600 : 0666);
    if (new->file >= 0 && has_model) {
        const bool has_group = fchown(new->file, (uid_t)-1, old.st_gid) == 0;
        /* What one group may do is never given to another. */
        fchmod(new->file, old.st_mode & (has_group ? 0777 : 0707));
        new->has_owner = has_group &&fchown(new->file, old.st_uid, (gid_t)-1) == 0;
    }
    return new->file >= 0;
}

static bool scratch_rename(const scratch_file *new, const char *path)
{
    return fsync(new->file) == 0 && rename(new->name.data, path) == 0;
}

static void scratch_remove(scratch_file *new)
{
    const int cause = errno;
    if (new->file >= 0) {
        close(new->file);
        unlink(new->name.data);
    }
    buffer_free(&new->name);
    sigprocmask(SIG_SETMASK, &new->signals, NULL);
    errno = cause;
}

/* ---- The program's own files ---- */

bool file_write_like(const char *path, span text, const char *model, problem *fault)
{
    char *resolved = realpath(path, NULL); /* so that a symbolic link stays one */
    const char *target = resolved ? resolved : path;
    scratch_file new;
    const bool done = (scratch_create(&new, target, model) && write_all(new.file, text) &&
                       scratch_rename(&new, target)) ||
                      problem_of_errno(fault, "write");
    scratch_remove(&new);
    free(resolved);
    return done;
}

bool file_write(const char *path, span text, problem *fault)
{
    return file_write_like(path, text, path, fault);
}

/* ---- Files that a user names ---- */

bool file_is_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

/* Where the links lead, even if nothing is there yet. A link that the system will not follow, as in
 * a circle, is an error. */
static bool follow_links(const char *path, buffer *target)
{
    enum { MOST_LINKS = 64 };
    char next[PATH_MAX];
    ssize_t length = 0;
    buffer_put(target, path);
    if (!file_exists(path) && (errno != ENOENT || !path[0]))
        return false;
    for (int32_t i = 0; i < MOST_LINKS && (length = readlink(target->data, next, sizeof next)) > 0;
         i++) {
        const char *slash = strrchr(target->data, '/');
        buffer_truncate(target, slash && next[0] != '/' ? (size_t)(slash + 1 - target->data) : 0);
        buffer_add(target, (span){next, (size_t)length});
    }
    return true;
}

bool file_can_write(const char *path, problem *fault)
{
    if (file_is_standard_output(path))
        return true;
    if (file_is_folder(path)) {
        errno = EISDIR;
        return problem_of_errno(fault, "write");
    }
    /* Replacing a file needs no right to write to it, so that has to be asked. */
    const bool exists = file_exists(path);
    buffer target = {0};
    const bool can = (!exists || access(path, W_OK) == 0) &&
                     ((exists && !file_is_regular(path)) ||
                      (follow_links(path, &target) && access(dirname(target.data), W_OK) == 0));
    if (!can)
        problem_of_errno(fault, "write");
    buffer_free(&target);
    return can;
}

bool file_begin(file_writer *writer, const char *path, problem *fault)
{
    *writer = (file_writer){-1};
    if (!file_can_write(path, fault))
        return false;
    if (file_is_standard_output(path)) {
        writer->file = dup(STDOUT_FILENO);
    } else if (file_exists(path) && !file_is_regular(path)) {
        writer->file = open(path, O_WRONLY | O_CLOEXEC);
    } else if (follow_links(path, &writer->path)) {
        scratch_file spool;
        if (scratch_create(&spool, writer->path.data, path))
            writer->file = fcntl(spool.file, F_DUPFD_CLOEXEC, 0);
        scratch_remove(&spool);
    }
    if (writer->file >= 0)
        return true;
    problem_of_errno(fault, "write");
    file_abort(writer);
    return false;
}

bool file_append(file_writer *writer, span text)
{
    if (writer->error == 0 && !write_all(writer->file, text))
        writer->error = errno;
    return writer->error == 0;
}

/* The part that makes the file longer goes first, so that a full disk leaves the old text whole. */
static bool copy_in_place(int from, off_t size, const char *path, off_t old_size)
{
    const int to = open(path, O_WRONLY | O_CLOEXEC);
    if (to < 0)
        return false;
    const bool grown = copy_part(from, to, old_size, size);
    const bool done = ftruncate(to, grown ? size : old_size) == 0 && grown &&
                      copy_part(from, to, 0, (off_t)min64(size, old_size)) && fsync(to) == 0;
    close(to);
    return done;
}

static bool copy_to_path(int spool, const char *path)
{
    const off_t size = lseek(spool, 0, SEEK_END);
    struct stat old;
    scratch_file new;
    bool done = scratch_create(&new, path, path);
    if (done && stat(path, &old) == 0 && (old.st_nlink > 1 || !new.has_owner))
        done = copy_in_place(spool, size, path, old.st_size);
    else
        done = done && copy_part(spool, new.file, 0, size) && scratch_rename(&new, path);
    scratch_remove(&new);
    return done;
}

bool file_commit(file_writer *writer, problem *fault)
{
    errno = writer->error;
    const bool done = (writer->error == 0 && (writer->path.length == 0 ||
                                              copy_to_path(writer->file, writer->path.data))) ||
                      problem_of_errno(fault, "write");
    file_abort(writer);
    return done;
}

void file_abort(file_writer *writer)
{
    if (writer->file >= 0)
        close(writer->file);
    buffer_free(&writer->path);
}

bool file_save(const char *path, span text, problem *fault)
{
    file_writer writer;
    if (!file_begin(&writer, path, fault))
        return false;
    file_append(&writer, text);
    return file_commit(&writer, fault);
}
