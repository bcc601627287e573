#include "mark/workspace.h"

#include "mark/scratch.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SIZE_LIMIT = 64 /* MiB */, MAX_FILES = 6400, MAX_DEPTH = 12, MAX_ZIPS = 16 };

const char *student_file_base(const student_file *file)
{
    const char *slash = strrchr(file->name.data, '/');
    return slash ? slash + 1 : file->name.data;
}

static void student_file_free(student_file *file)
{
    buffer_free(&file->name);
    buffer_free(&file->shown);
    buffer_free(&file->text);
}

/* Takes the number of a copy off the end of the name, and returns it, or 0. */
static int64_t take_copy_number(buffer *name, const char *pattern)
{
    span groups[NAME_GROUPS];
    int64_t number = 0;
    if (name_match(pattern, name->data, groups) && groups[0].at > name->data &&
        span_integer(groups[1], 1, 99, &number))
        buffer_truncate(name, name->length - groups[0].length);
    return number;
}

/* Undoes what browsers, editors and Canvas do to a name: "solver (2).PY.txt" and "solver-1.py"
 * become "solver.py". Java accepts a public class only in a file of its name. */
static void restore_name(student_file *file, bool is_canvas_name)
{
    buffer *name = &file->name;
    span groups[NAME_GROUPS];
    buffer extension = {0};
    if (name_match("(\\.[^./ -]+)( \\(([0-9]+)\\)|-([0-9]+))?\\.[Tt][Xx][Tt]$", name->data,
                   groups)) {
        buffer_add(&extension, groups[1]);
        span_integer(groups[groups[3].length > 0 ? 3 : 4], 1, 99, &file->copy_number);
        if (language_of_file(extension.data) != LANGUAGE_COUNT)
            buffer_truncate(name, name->length - groups[0].length + groups[1].length);
        buffer_truncate(&extension, 0);
    }
    file->language = language_of_file(name->data);
    const char *dot = strrchr(student_file_base(file), '.');
    for (; dot && *dot; dot++)
        buffer_put_char(&extension,
                        (char)(file->language == LANGUAGE_COUNT ? *dot : tolower(*dot)));
    buffer_truncate(name, name->length - extension.length);
    if (is_canvas_name)
        take_copy_number(name, "-([0-9]+)$");
    file->copy_number += take_copy_number(name, " ?\\(([0-9]+)\\)$");
    const span class_name = language_class(buffer_span(&file->text), "public");
    if (file->language == LANGUAGE_JAVA && class_name.length > 0) {
        buffer_truncate(name, (size_t)(student_file_base(file) - name->data));
        buffer_add(name, class_name);
    }
    buffer_add(name, buffer_span(&extension));
    buffer_free(&extension);
}

static bool replaces(const student_file *file, const student_file *other)
{
    if (file->from->order != other->from->order)
        return file->from->order > other->from->order;
    if (file->copy_number != other->copy_number)
        return file->copy_number > other->copy_number;
    return strcmp(file->name.data, file->shown.data) == 0;
}

static void keep_latest(workspace *space, student_file file)
{
    for (size_t i = 0; i < space->files.count; i++) {
        student_file *other = &space->files.items[i];
        if (strcmp(other->name.data, file.name.data) != 0)
            continue;
        student_file older = replaces(&file, other) ? *other : file;
        *other = replaces(&file, other) ? file : *other;
        student_file_free(&older);
        return;
    }
    LIST_ADD(&space->files, file);
}

static bool read_file(workspace *space, const upload *from, const char *path, const char *name,
                      problem *fault)
{
    student_file file = {.from = from, .is_executable = access(path, X_OK) == 0};
    if (!file_read(path, ((size_t)SIZE_LIMIT << 20) - space->bytes, &file.text, fault)) {
        if (errno == EFBIG)
            problem_set(fault, NOWHERE, "the submission holds more than %d MiB", SIZE_LIMIT);
        student_file_free(&file);
        return false;
    }
    space->bytes += file.text.length;
    buffer_put(&file.shown, name);
    buffer_put(&file.name, name);
    restore_name(&file, from->order > 0 && !strchr(name, '/'));
    keep_latest(space, file);
    return true;
}

/* `name` is its path in the workspace. An archive's files go into a folder of its name, so that
 * those of two uploads are never mixed. */
static bool read_path(workspace *space, const upload *from, const char *path, const char *name,
                      int32_t depth, problem *fault)
{
    if (++space->entry_count > 2 * MAX_FILES || space->files.count > MAX_FILES)
        return FAIL(fault, NOWHERE, "the submission holds more than %d files", MAX_FILES);
    if (!file_is_folder(path) && !archive_is_named(name))
        return !file_is_regular(path) || !name[0] || read_file(space, from, path, name, fault);
    buffer folder = {0};
    name_list names = {0};
    bool sound = true;
    if (file_is_regular(path)) {
        buffer_printf(&folder, "%s/zip-%d", space->scratch, (int)++space->zip_count);
        sound = space->zip_count > MAX_ZIPS
                    ? FAIL(fault, NOWHERE, "the submission holds more than %d archives", MAX_ZIPS)
                    : archive_unpack(&(confinement){space->policy, folder.data, SIZE_LIMIT, path},
                                     fault);
        path = folder.data;
    }
    sound = sound && (depth == MAX_DEPTH || folder_list(path, &names, fault));
    for (size_t i = 0; i < names.count && sound; i++) {
        buffer inner = {0};
        buffer inner_name = {0};
        buffer_printf(&inner, "%s/%s", path, names.items[i]);
        buffer_printf(&inner_name, "%s%s%s", name, name[0] ? "/" : "", names.items[i]);
        /* A link in a repository could lead to a classmate's work, or to the marker's. */
        if (!download_is_generated(names.items[i]) &&
            (file_is_within(inner.data, from->path.data) ||
             file_is_within(inner.data, space->scratch)))
            sound = read_path(space, from, inner.data, inner_name.data, depth + 1, fault);
        buffer_free(&inner);
        buffer_free(&inner_name);
    }
    name_list_free(&names);
    buffer_free(&folder);
    return sound;
}

/* A student who uploads a damaged archive often uploads again, so later code makes up for it. */
bool workspace_read(workspace *space, const submission *student, problem *fault)
{
    int64_t latest_failure = -1;
    int64_t latest_code = -1;
    for (size_t i = 0; i < student->uploads.count; i++) {
        const upload *from = &student->uploads.items[i];
        const char *name = file_is_folder(from->path.data) ? "" : buffer_text(&from->name);
        if (!read_path(space, from, from->path.data, name, 0, fault))
            latest_failure = max64(latest_failure, from->order);
        else if (archive_is_named(name) || language_of_file(name) != LANGUAGE_COUNT)
            latest_code = max64(latest_code, from->order);
    }
    return latest_failure < 0 || latest_code > latest_failure;
}

/* sh cannot read a script that was saved with a byte-order mark or with CRLF. */
static void write_text(FILE *out, const student_file *file)
{
    span text = buffer_span(&file->text);
    const bool is_source = file->language != LANGUAGE_COUNT;
    const bool is_script = student_file_is_run_script(file) && !memchr(text.at, '\0', text.length);
    if ((is_source || is_script) && span_starts(text, "\xef\xbb\xbf"))
        text = span_after(text, 3);
    for (span line; is_script && span_split(text, '\r', &line, &text) + line.length > 0;)
        fwrite(line.at, 1, line.length, out);
    fwrite(text.at, 1, text.length, out);
}

bool workspace_write(const workspace *space, const char *folder, problem *fault)
{
    bool sound = true;
    for (size_t i = 0; i < space->files.count && sound; i++) {
        const student_file *file = &space->files.items[i];
        const char *base = student_file_base(file);
        buffer path = {0};
        buffer_printf(&path, "%s/%.*s", folder, (int)(base - file->name.data), file->name.data);
        folder_make(path.data, &(problem){0});
        buffer_put(&path, base);
        FILE *out = fopen(path.data, "wb");
        if (out)
            write_text(out, file);
        const bool can_run = file->is_executable || student_file_is_run_script(file);
        sound = (out && fclose(out) == 0 && chmod(path.data, can_run ? 0700 : 0600) == 0) ||
                FAIL(fault, NOWHERE, "cannot copy %s: %s", base, strerror(errno));
        buffer_free(&path);
    }
    return sound;
}

void workspace_free(workspace *space)
{
    for (size_t i = 0; i < space->files.count; i++)
        student_file_free(&space->files.items[i]);
    free(space->files.items);
}
