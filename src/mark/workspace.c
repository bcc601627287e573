#include "mark/workspace.h"

#include "mark/scratch.h"
#include "os/files.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SIZE_LIMIT = 64 /* MiB */, MAX_FILES = 6400, MAX_DEPTH = 12, MAX_ZIPS = 16 };

/* A file or a folder that is still to be read. */
typedef struct pending {
    buffer path;
    buffer name; /* in the workspace: empty, or ending in '/', for a folder */
    const upload *from;
    int32_t depth;
} pending;
typedef LIST(pending) pending_list;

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

/* Takes a number between `open` and `close` off the end of the name, and returns it, or 0. */
static int64_t take_number(buffer *name, const char *open, const char *close)
{
    const size_t end = name->length - strlen(close);
    size_t start = end;
    int64_t number = 0;
    if (name->length < strlen(close) || strcmp(name->data + end, close) != 0)
        return 0;
    while (start > 0 && isdigit((unsigned char)name->data[start - 1]))
        start--;
    if (start <= strlen(open) ||
        strncmp(name->data + start - strlen(open), open, strlen(open)) != 0 ||
        !span_integer((span){name->data + start, end - start}, 1, 99, &number))
        return 0;
    buffer_truncate(name, start - strlen(open));
    return number;
}

/* Undoes what browsers, editors and Canvas do to a name: "solver (2).PY.txt" and "solver-1.py"
 * become "solver.py". Java accepts a public class only in a file of its name. */
static void restore_name(student_file *file, bool is_canvas_name)
{
    buffer *name = &file->name;
    char extension[16] = "";
    const char *dot = strrchr(student_file_base(file), '.');
    if (dot && strcasecmp(dot, ".txt") == 0) {
        buffer_truncate(name, name->length - strlen(dot));
        file->copy_number = take_number(name, " (", ")") + take_number(name, "-", "");
        if (language_of_file(name->data) == LANGUAGE_COUNT) {
            buffer_truncate(name, 0);
            buffer_add(name, buffer_span(&file->shown));
        }
        dot = strrchr(student_file_base(file), '.');
    }
    if (dot && strlen(dot) < sizeof extension) {
        const bool is_source = language_of_file(dot) != LANGUAGE_COUNT;
        for (size_t i = 0; dot[i]; i++)
            extension[i] = (char)(is_source ? tolower((unsigned char)dot[i]) : dot[i]);
        buffer_truncate(name, name->length - strlen(extension));
    }
    if (is_canvas_name)
        take_number(name, "-", "");
    file->copy_number += take_number(name, " (", ")");
    file->copy_number += take_number(name, "(", ")");
    const span class_name = language_public_class(buffer_span(&file->text));
    if (strcmp(extension, ".java") == 0 && class_name.length > 0) {
        buffer_truncate(name, (size_t)(student_file_base(file) - name->data));
        buffer_add(name, class_name);
    }
    buffer_put(name, extension);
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

static bool read_file(workspace *space, const pending *next, problem *fault)
{
    student_file file = {.from = next->from, .is_executable = access(next->path.data, X_OK) == 0};
    const size_t room = ((size_t)SIZE_LIMIT << 20) - space->bytes;
    const bool is_full = space->files.count == MAX_FILES;
    if (is_full || !file_read(next->path.data, room, &file.text, fault)) {
        if (is_full || errno == EFBIG)
            problem_set(fault, NOWHERE, "the submission holds more than %d MiB or %d files",
                        SIZE_LIMIT, MAX_FILES);
        student_file_free(&file);
        return false;
    }
    space->bytes += file.text.length;
    buffer_add(&file.shown, buffer_span(&next->name));
    buffer_add(&file.name, buffer_span(&next->name));
    restore_name(&file, next->depth == 0 && next->from->order > 0);
    keep_latest(space, file);
    return true;
}

static void add_pending(const workspace *space, pending_list *list, const pending *parent,
                        const char *folder, const char *name)
{
    pending added = {.from = parent->from, .depth = parent->depth + 1};
    buffer_printf(&added.path, "%s/%s", folder, name);
    buffer_printf(&added.name, "%s%s%s", buffer_text(&parent->name), name,
                  file_is_folder(added.path.data) ? "/" : "");
    /* A link in a repository could lead to a classmate's work, or to the marker's. */
    if (!file_is_within(added.path.data, parent->from->path.data) &&
        !file_is_within(added.path.data, space->scratch))
        buffer_truncate(&added.path, 0);
    LIST_ADD(list, added);
}

static bool list_folder(const workspace *space, pending_list *list, const pending *parent,
                        const char *folder, problem *fault)
{
    name_list names = {0};
    const bool listed = parent->depth == MAX_DEPTH || folder_list(folder, &names, fault);
    for (size_t i = 0; i < names.count; i++)
        if (!download_is_generated(names.items[i]))
            add_pending(space, list, parent, folder, names.items[i]);
    name_list_free(&names);
    return listed && (list->count < 2 * MAX_FILES ||
                      FAIL(fault, NOWHERE, "the submission holds more than %d files", MAX_FILES));
}

/* Its files go into a folder of its name, so that those of two uploads are never mixed. */
static bool read_zip(workspace *space, pending_list *list, pending *next, problem *fault)
{
    if (space->zip_count++ == MAX_ZIPS)
        return FAIL(fault, NOWHERE, "the submission holds more than %d archives", MAX_ZIPS);
    buffer folder = {0};
    buffer_printf(&folder, "%s/zip-%d", space->scratch, (int)space->zip_count);
    buffer_put_char(&next->name, '/');
    const bool sound =
        archive_unpack(&(confinement){space->policy, folder.data, SIZE_LIMIT, next->path.data},
                       fault) &&
        list_folder(space, list, next, folder.data, fault);
    buffer_free(&folder);
    return sound;
}

static bool has_later_upload(const submission *student, const upload *from)
{
    for (size_t i = 0; i < student->uploads.count; i++) {
        const upload *other = &student->uploads.items[i];
        const char *name = buffer_text(&other->name);
        if (other->order > from->order &&
            (archive_is_named(name) || language_of_file(name) != LANGUAGE_COUNT))
            return true;
    }
    return false;
}

bool workspace_read(workspace *space, const submission *student, problem *fault)
{
    pending_list list = {0};
    for (size_t i = 0; i < student->uploads.count; i++) {
        const upload *from = &student->uploads.items[i];
        pending added = {.from = from};
        buffer_add(&added.path, buffer_span(&from->path));
        buffer_put(&added.name, file_is_folder(from->path.data) ? "" : buffer_text(&from->name));
        LIST_ADD(&list, added);
    }
    bool sound = true;
    for (size_t i = 0; i < list.count; i++) {
        pending next = list.items[i];
        if (sound && file_is_folder(next.path.data))
            sound = list_folder(space, &list, &next, next.path.data, fault);
        else if (sound && file_is_regular(next.path.data) && next.name.length > 0)
            /* A student who uploads a damaged zip file often uploads again. */
            sound = archive_is_named(next.name.data) ? read_zip(space, &list, &next, fault) ||
                                                           has_later_upload(student, next.from)
                                                     : read_file(space, &next, fault);
        buffer_free(&next.path);
        buffer_free(&next.name);
    }
    free(list.items);
    return sound;
}

/* sh cannot read a script that was saved with a byte-order mark or with CRLF. */
static void write_text(FILE *out, const student_file *file)
{
    span text = buffer_span(&file->text);
    const bool is_source = language_of_file(file->name.data) != LANGUAGE_COUNT;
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
        folder_make(path.data, fault);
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
