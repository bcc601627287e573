#include "os/files.h"

#include "os/clock.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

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
        return problem_of_errno(fault, "open");
    struct stat about;
    const size_t before = out->length;
    const size_t size =
        fstat(file, &about) == 0 && S_ISREG(about.st_mode) ? (size_t)about.st_size : 0;
    const bool done =
        size > limit || read_up_to(file, limit + 1, size, out) || problem_of_errno(fault, "read");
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

bool file_is_within(const char *path, const char *folder)
{
    char *inner = realpath(path, NULL);
    char *outer = realpath(folder, NULL);
    const size_t length = outer && outer[1] ? strlen(outer) : 0;
    const bool is_within = inner && outer && strncmp(inner, outer, length) == 0 &&
                           (inner[length] == '/' || inner[length] == '\0');
    free(inner);
    free(outer);
    return is_within;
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

bool file_is_other_kind(const char *path, const char *pattern)
{
    enum { HEAD_BYTES = 1 << 16 };
    struct stat about;
    if (file_is_standard_output(path) || stat(path, &about) != 0 || !S_ISREG(about.st_mode) ||
        about.st_size == 0)
        return false;
    buffer head = {0};
    regex_t kind;
    bool matches = false;
    if (file_peek(path, HEAD_BYTES, &head) &&
        regcomp(&kind, pattern, REG_EXTENDED | REG_NOSUB) == 0) {
        for (size_t i = 0; i < head.length; i++)
            if (head.data[i] == '\0' || head.data[i] & 0x80)
                head.data[i] = '?';
        matches = regexec(&kind, buffer_text(&head), 0, NULL, 0) == 0;
        regfree(&kind);
    }
    buffer_free(&head);
    return !matches;
}

bool file_absolute(const char *path, buffer *out, problem *fault)
{
    char *whole = realpath(path, NULL);
    if (!whole)
        return problem_of_errno(fault, "open");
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
                   problem_of_errno(fault, "make the folder");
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
        problem_of_errno(fault, "lock the folder");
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
        return problem_of_errno(fault, "list the folder");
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
