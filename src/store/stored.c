#include "store/stored.h"

#include <errno.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_MAX_BYTES = 64 << 20 };

file_path path_of(const char *format, ...)
{
    file_path path;
    va_list values;
    va_start(values, format);
    vsnprintf(path.text, sizeof path.text, format, values);
    va_end(values);
    return path;
}

span path_stem(const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return (span){name, dot && dot > name ? (size_t)(dot - name) : strlen(name)};
}

void stored_report(buffer *faults, const char *path, const problem *fault)
{
    if (!faults)
        return;
    problem_describe(faults, path, fault);
    buffer_put_char(faults, '\n');
}

name_list stored_list(const char *folder, const char *ending, buffer *faults)
{
    name_list names = {0};
    problem fault;
    size_t kept = 0;
    if (!folder_list(folder, &names, &fault) && errno != ENOENT)
        stored_report(faults, folder, &fault);
    for (size_t i = 0; i < names.count; i++) {
        const span name = span_of(names.items[i]);
        if (name.length >= strlen(ending) &&
            span_is(span_after(name, name.length - strlen(ending)), ending))
            names.items[kept++] = names.items[i];
        else
            free(names.items[i]);
    }
    names.count = kept;
    return names;
}

bool stored_read(const char *path, size_t limit, buffer *text, problem *fault)
{
    if (file_exists(path) && !file_is_regular(path))
        return FAIL(fault, NOWHERE, "not a regular file");
    return file_read(path, limit, text, fault) || errno == ENOENT || errno == ENOTDIR;
}

bool stored_begin(stored_change *change, const char *path, size_t limit, problem *fault)
{
    file_path copy = path_of("%s", path);
    const char *folder = dirname(copy.text);
    *change = (stored_change){path, -1};
    if (!folder_make_private(folder, fault))
        return false;
    change->lock = folder_lock(folder, &(problem){0});
    return stored_read(path, limit, &change->old_text, fault);
}

bool stored_end(stored_change *change, problem *fault)
{
    const span text = buffer_span(&change->new_text);
    const bool written = text.length == 0 || file_write(change->path, text, fault);
    folder_unlock(change->lock);
    buffer_free(&change->old_text);
    buffer_free(&change->new_text);
    return written;
}

static void add_cache_line(buffer *out, const char *label, span text)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < text.length; i++)
        sum = hash_mix(sum, (uint8_t)text.at[i]);
    buffer_printf(out, "; %s %016llx", label, (unsigned long long)sum);
}

bool cache_read(const char *path, const char *label, buffer *text)
{
    buffer file = {0};
    buffer expected = {0};
    span line;
    span rest;
    const bool is_read = stored_read(path, CACHE_MAX_BYTES, &file, &(problem){0});
    span_split(buffer_span(&file), '\n', &line, &rest);
    add_cache_line(&expected, label, rest);
    const bool sound = is_read && span_is(line, expected.data);
    if (sound)
        buffer_add(text, rest);
    buffer_free(&expected);
    buffer_free(&file);
    return sound;
}

void cache_write(const char *path, const char *label, span text)
{
    buffer file = {0};
    add_cache_line(&file, label, text);
    buffer_printf(&file, "\n%.*s", (int)text.length, text.at);
    if (file_is_regular(path) || !file_exists(path))
        file_write(path, buffer_span(&file), &(problem){0});
    buffer_free(&file);
}
