#include "mark/download.h"

#include "mark/scratch.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum { DOWNLOAD_LIMIT = 2048 /* MiB */, MAX_WRAPPERS = 3 };

bool download_is_generated(const char *name)
{
    return name_match("^(__MACOSX|__pycache__|node_modules|venv|CMakeFiles|Thumbs.db|desktop.ini)$",
                      name, NULL);
}

/* What the name of a file or folder says. */
typedef struct entry {
    span student, id, file;
    int64_t order;
    lateness late;
    course_system system;
} entry;

bool name_match(const char *pattern, const char *name, span groups[NAME_GROUPS])
{
    regex_t compiled;
    regmatch_t found[NAME_GROUPS];
    if (regcomp(&compiled, pattern, REG_EXTENDED) != 0)
        abort();
    const bool matches = regexec(&compiled, name, NAME_GROUPS, found, 0) == 0;
    regfree(&compiled);
    for (int32_t i = 0; matches && groups && i < NAME_GROUPS; i++)
        groups[i] = found[i].rm_so < 0
                        ? span_of("")
                        : (span){name + found[i].rm_so, (size_t)(found[i].rm_eo - found[i].rm_so)};
    return matches;
}

/* NAME_[LATE_]USERID_FILEID_ORIGINAL, with no FILEID for typed text or a link. The original may
 * have numbers of its own, so the first place that fits ends the name; but a group's name may end
 * in a small number. Anonymous grading gives [LATE_]anon_ID_FILEID_ORIGINAL. */
static bool read_canvas_name(const char *name, entry *out)
{
#define AFTER_ID "_(([0-9]{1,18})_(.+)|text\\.html|link\\.html)$"
    span groups[NAME_GROUPS];
    const bool is_anonymous = name_match("^(LATE_)?anon_([[:alnum:]]{5})" AFTER_ID, name, groups);
    if (!is_anonymous) {
        if (!name_match("_(LATE_|late_)?([0-9]+)" AFTER_ID, name, groups) || groups[0].at == name)
            return false;
        if (groups[1].length == 0 && groups[2].length <= 2 &&
            strspn(groups[5].at, "0123456789") >= 3)
            name_match("^_(LATE_)?([0-9]+)" AFTER_ID, groups[2].at + groups[2].length, groups);
    }
    *out = (entry){is_anonymous ? span_of("anon") : (span){name, (size_t)(groups[0].at - name)},
                   groups[2], groups[5].length > 0 ? groups[5] : groups[3],
                   .late = groups[1].length > 0 ? LATE_YES : LATE_NO, .system = SYSTEM_CANVAS};
    span_integer(groups[4], 0, INT64_MAX, &out->order);
    return true;
}

/* FULL NAME_ID_assignsubmission_file_, then the file's name if there are no folders. */
static bool read_moodle_name(const char *name, entry *out)
{
    span groups[NAME_GROUPS];
    if (!name_match("_([0-9]+)_assignsubmission_[a-z]+_?(.*)$", name, groups) ||
        groups[0].at == name)
        return false;
    *out = (entry){
        {name, (size_t)(groups[0].at - name)}, groups[1], groups[2], .system = SYSTEM_MOODLE};
    return true;
}

static submission *submission_for(submission_list *all, const entry *named)
{
    for (size_t i = 0; i < all->count && named->id.length > 0; i++)
        if (span_is(named->id, buffer_text(&all->items[i].id)))
            return &all->items[i];
    LIST_ADD(all, (submission){.system = named->system});
    submission *added = &all->items[all->count - 1];
    buffer_add(&added->name, named->student);
    buffer_add(&added->id, named->id);
    buffer_add(&added->folder, named->student);
    if (named->id.length > 0)
        buffer_printf(&added->folder, "_%s", added->id.data);
    return added;
}

static void add_upload(submission_list *all, const char *path, const entry *named)
{
    upload added = {.order = named->order};
    submission *student = submission_for(all, named);
    student->late = named->late > student->late ? named->late : student->late;
    buffer_put(&added.path, path);
    buffer_add(&added.name, named->file);
    LIST_ADD(&student->uploads, added);
}

void download_add_one(submission_list *all, const char *path)
{
    const span name = span_of(strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
    add_upload(all, path, &(entry){name, span_of(""), name});
}

static bool has_entry(const char *folder, const char *name)
{
    buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    const bool exists = file_exists(path.data);
    buffer_free(&path);
    return exists;
}

static bool is_repository(const char *path)
{
    return has_entry(path, ".git") || has_entry(path, ".github") || has_entry(path, "README.md") ||
           has_entry(path, "README");
}

/* Repositories are named ASSIGNMENT-USER. Both parts may hold '-', so the assignment is what all
 * the names start with, unless that leaves a user nothing but a number. */
static void find_users(submission_list *all)
{
    span shared = {0};
    for (size_t i = 0; i < all->count; i++) {
        const submission *student = &all->items[i];
        if (student->id.length > 0 || !is_repository(student->uploads.items[0].path.data))
            continue;
        shared = shared.at ? shared : buffer_span(&student->name);
        const char *name = student->name.data;
        while (shared.length > 0 &&
               (shared.at[shared.length - 1] != '-' ||
                strncmp(name, shared.at, shared.length) != 0 ||
                strspn(name + shared.length, "0123456789") == strlen(name + shared.length)))
            shared.length--;
    }
    for (size_t i = 0; i < all->count && shared.at; i++) {
        submission *student = &all->items[i];
        if (student->id.length == 0 && file_is_folder(student->uploads.items[0].path.data) &&
            strchr(student->name.data, '-') &&
            strncmp(student->name.data, shared.at, shared.length) == 0)
            buffer_put(&student->id, student->name.data + shared.length);
    }
}

static bool read_folder(submission_list *all, const char *folder, const char *const *skipped,
                        problem *fault)
{
    name_list names = {0};
    const bool listed = folder_list(folder, &names, fault);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        buffer path = {0};
        entry named;
        buffer_printf(&path, "%s/%s", folder, name);
        bool is_skipped = download_is_generated(name);
        for (const char *const *other = skipped; *other; other++)
            is_skipped |= file_is_same(path.data, *other) ||
                          (file_is_within(path.data, *other) && file_is_within(*other, path.data));
        if (!is_skipped && (read_moodle_name(name, &named) ||
                            (!file_is_folder(path.data) && read_canvas_name(name, &named))))
            add_upload(all, path.data, &named);
        else if (!is_skipped)
            download_add_one(all, path.data);
        buffer_free(&path);
    }
    name_list_free(&names);
    find_users(all);
    return listed;
}

/* Whether the only folder in a download holds the class, and not one student's work. */
static bool is_wrapper(const submission *only, const submission_list *inside, bool is_from_zip)
{
    const char *path = only->uploads.items[0].path.data;
    if (only->id.length > 0 &&
        (is_repository(path) || strcmp(only->name.data, only->folder.data) != 0))
        return false;
    for (size_t i = 0; i < inside->count; i++)
        if (inside->items[i].id.length > 0)
            return true;
    return strstr(only->name.data, "submissions") ||
           (is_from_zip && inside->count > 1 && !is_repository(path));
}

bool download_read(submission_list *all, const char *path, const char *scratch_path,
                   const confine_policy *policy, const char *const *skipped, problem *fault)
{
    const bool is_zip = file_is_regular(path);
    buffer folder = {0};
    buffer_printf(&folder, "%s%s", is_zip ? scratch_path : path, is_zip ? "/download" : "");
    const bool sound =
        (!is_zip ||
         archive_unpack(&(confinement){policy, folder.data, DOWNLOAD_LIMIT, path}, fault)) &&
        read_folder(all, folder.data, skipped, fault);
    buffer_free(&folder);
    for (int32_t depth = 0; depth < MAX_WRAPPERS && all->count == 1; depth++) {
        submission_list inside = {0};
        const submission *only = &all->items[0];
        if (!read_folder(&inside, only->uploads.items[0].path.data, skipped, &(problem){0}) ||
            !is_wrapper(only, &inside, is_zip)) {
            download_free(&inside);
            break;
        }
        download_free(all);
        *all = inside;
    }
    return sound && (all->count > 0 || FAIL(fault, NOWHERE, "the folder holds no submissions"));
}

void download_free(submission_list *all)
{
    for (size_t i = 0; i < all->count; i++) {
        submission *student = &all->items[i];
        for (size_t k = 0; k < student->uploads.count; k++) {
            buffer_free(&student->uploads.items[k].path);
            buffer_free(&student->uploads.items[k].name);
        }
        free(student->uploads.items);
        buffer_free(&student->name);
        buffer_free(&student->id);
        buffer_free(&student->folder);
    }
    free(all->items);
    *all = (submission_list){0};
}
