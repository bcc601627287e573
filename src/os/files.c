#include "os/files.h"

#include "os/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static bool fail_with_errno(problem *fault, const char *doing)
{
    const int cause = errno;
    problem_set(fault, NOWHERE, "cannot %s: %s", doing, strerror(cause));
    errno = cause;
    return false;
}

/* Reads until the end, or until there are `most` bytes. */
static bool read_up_to(int file, size_t most, size_t expected, buffer *out)
{
    most += out->length;
    for (size_t room = expected + 1; out->length < most; room = 1 << 16) {
        room = room < most - out->length ? room : most - out->length;
        out->data = memory_reserve(out->data, &out->capacity, out->length + room + 1, 1);
        const ssize_t count = read(file, out->data + out->length, room);
        out->length += count > 0 ? (size_t)count : 0;
        out->data[out->length] = '\0';
        if (count == 0 || (count < 0 && errno != EINTR))
            return count == 0;
    }
    return true;
}

bool file_read(const char *path, size_t limit, buffer *out, problem *fault)
{
    const int file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return fail_with_errno(fault, "open");
    struct stat about;
    const size_t before = out->length;
    const size_t size =
        fstat(file, &about) == 0 && S_ISREG(about.st_mode) ? (size_t)about.st_size : 0;
    const bool done =
        size > limit || read_up_to(file, limit + 1, size, out) || fail_with_errno(fault, "read");
    close(file);
    if (size <= limit && out->length - before <= limit)
        return done;
    const bool large = limit >= 1 << 20;
    problem_set(fault, NOWHERE, "the file is too large: the limit is %zu %s",
                limit >> (large ? 20 : 10), large ? "MiB" : "KiB");
    errno = EFBIG;
    return false;
}

bool file_is_regular(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

bool file_is_folder(const char *path)
{
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool file_is_same(const char *path, const char *other)
{
    struct stat one;
    struct stat two;
    return stat(path, &one) == 0 && stat(other, &two) == 0 && S_ISREG(one.st_mode) &&
           one.st_dev == two.st_dev && one.st_ino == two.st_ino;
}

bool file_peek(const char *path, size_t count, buffer *out)
{
    const int file = file_is_regular(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0)
        return false;
    const bool done = read_up_to(file, count, count, out);
    close(file);
    return done;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static int open_scratch(file_writer *writer, const char *path, const char *ending)
{
    struct stat old;
    char *target = realpath(path, NULL); /* so that a symbolic link stays one */
    buffer_put(&writer->path, target ? target : path);
    buffer_printf(&writer->scratch, "%s.%s", buffer_text(&writer->path), ending);
    free(target);
    unlink(writer->scratch.data);
    const int file = open(writer->scratch.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 && stat(path, &old) == 0)
        fchmod(file, old.st_mode & 0777);
    return file;
}

static bool is_open(file_writer *writer, problem *fault)
{
    if (writer->file >= 0)
        return true;
    fail_with_errno(fault, "write");
    file_abort(writer);
    return false;
}

bool file_begin(file_writer *writer, const char *path, problem *fault)
{
    char ending[32];
    snprintf(ending, sizeof ending, "%ld.new", (long)getpid());
    *writer = (file_writer){0};
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        writer->file = dup(STDOUT_FILENO);
    else if (file_exists(path) && !file_is_regular(path))
        writer->file = open(path, O_WRONLY | O_CLOEXEC);
    else
        writer->file = open_scratch(writer, path, ending);
    return is_open(writer, fault);
}

bool file_append(file_writer *writer, span text)
{
    while (text.length > 0 && writer->error == 0) {
        const ssize_t count = write(writer->file, text.at, text.length);
        writer->error = count < 0 && errno != EINTR ? errno : 0;
        text = span_after(text, count > 0 ? (size_t)count : 0);
    }
    return writer->error == 0;
}

bool file_commit(file_writer *writer, problem *fault)
{
    const bool replaces = writer->scratch.length > 0;
    if (writer->error == 0 && replaces && fsync(writer->file) != 0)
        writer->error = errno;
    if (close(writer->file) != 0 && writer->error == 0)
        writer->error = errno;
    writer->file = -1;
    if (writer->error == 0 && replaces && rename(writer->scratch.data, writer->path.data) != 0)
        writer->error = errno;
    const int error = writer->error;
    file_abort(writer);
    errno = error;
    return error == 0 || fail_with_errno(fault, "write");
}

void file_abort(file_writer *writer)
{
    const int cause = errno;
    if (writer->file >= 0)
        close(writer->file);
    if (writer->scratch.length > 0)
        unlink(writer->scratch.data);
    buffer_free(&writer->path);
    buffer_free(&writer->scratch);
    errno = cause;
}

bool file_write(const char *path, span text, problem *fault)
{
    file_writer writer;
    if (!file_begin(&writer, path, fault))
        return false;
    file_append(&writer, text);
    return file_commit(&writer, fault);
}

bool file_write_locked(const char *path, span text, problem *fault)
{
    file_writer writer = {0};
    writer.file = open_scratch(&writer, path, "new");
    if (!is_open(&writer, fault))
        return false;
    file_append(&writer, text);
    return file_commit(&writer, fault);
}

bool file_can_write(const char *path, problem *fault)
{
    struct stat about;
    if (stat(path, &about) == 0 && !S_ISREG(about.st_mode)) {
        errno = EISDIR;
        return (!S_ISDIR(about.st_mode) && access(path, W_OK) == 0) ||
               fail_with_errno(fault, "write");
    }
    buffer folder = {0};
    buffer_printf(&folder, "%s%s", path[0] ? "" : ".", path);
    const bool can =
        access(dirname(folder.data), W_OK | X_OK) == 0 || fail_with_errno(fault, "write");
    buffer_free(&folder);
    return can;
}

bool file_absolute(const char *path, buffer *out, problem *fault)
{
    char *whole = realpath(path, NULL);
    if (!whole)
        return fail_with_errno(fault, "open");
    buffer_put(out, whole);
    free(whole);
    return true;
}

bool file_find_program(const char *name, const char *more, buffer *out)
{
    if (strchr(name, '/'))
        return file_absolute(name, out, &(problem){0});
    const char *usual = getenv("PATH");
    buffer folders = {0};
    buffer path = {0};
    buffer_printf(&folders, "%s:%s", usual ? usual : "", more);
    bool found = false;
    for (span rest = buffer_span(&folders), folder; rest.length > 0 && !found;) {
        span_split(rest, ':', &folder, &rest);
        buffer_truncate(&path, 0);
        buffer_printf(&path, "%.*s%s%s", (int)folder.length, folder.at, folder.length ? "/" : "",
                      name);
        found = file_is_regular(path.data) && access(path.data, X_OK) == 0 &&
                file_absolute(path.data, out, &(problem){0});
    }
    buffer_free(&path);
    buffer_free(&folders);
    return found;
}

static bool make_folders(const char *path, mode_t mode, problem *fault)
{
    buffer part = {0};
    bool made = true;
    for (const char *c = path; *c && made; c++) {
        buffer_put_char(&part, *c);
        if (c[1] == '/' || c[1] == '\0')
            made = mkdir(part.data, mode) == 0 || errno == EEXIST ||
                   fail_with_errno(fault, "make the folder");
    }
    buffer_free(&part);
    return made;
}

bool folder_make(const char *path, problem *fault)
{
    return make_folders(path, 0777, fault);
}

bool folder_make_private(const char *path, problem *fault)
{
    return make_folders(path, 0700, fault);
}

int folder_lock(const char *path, problem *fault)
{
    const struct timespec pause = {.tv_nsec = 2000000};
    const int64_t deadline = clock_milliseconds() + FOLDER_LOCK_MS;
    const int lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (lock >= 0) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0)
            return lock;
        if (errno != EWOULDBLOCK || clock_milliseconds() >= deadline)
            break;
        nanosleep(&pause, NULL);
    }
    if (errno == EWOULDBLOCK)
        problem_set(fault, NOWHERE, "another program keeps the folder locked");
    else
        fail_with_errno(fault, "lock the folder");
    folder_unlock(lock);
    return -1;
}

void folder_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

bool folder_list(const char *path, name_list *names, problem *fault)
{
    struct dirent **entries = NULL;
    const int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0)
        return fail_with_errno(fault, "list the folder");
    for (int i = 0; i < count; i++) {
        buffer name = {0};
        buffer_put(&name, entries[i]->d_name);
        if (entries[i]->d_name[0] != '.')
            LIST_ADD(names, name.data);
        else
            buffer_free(&name);
        free(entries[i]);
    }
    free(entries);
    return true;
}

void name_list_free(name_list *names)
{
    for (size_t i = 0; i < names->count; i++)
        free(names->items[i]);
    free(names->items);
    *names = (name_list){0};
}
