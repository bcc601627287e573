#include "edit/storage.h"

#include "map/map.h"
#include "os/files.h"
#include "play/profile.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* A draft is the map's text, then this, the base as 16 digits, and a newline: still a map. */
#define DRAFT_MARK "\n; unsaved work of hurtle edit, format 1, based on "

enum { DRAFT_TAIL = sizeof DRAFT_MARK - 1 + 17, MOST_NUMBERS = 99 };
enum { BESIDE_FILE, IN_DATA_FOLDER, DRAFT_PLACES };

static uint64_t hash_text(span text)
{
    uint64_t hash = text.length;
    for (size_t at = 0; at < text.length; at += 8) {
        uint64_t eight = 0;
        for (size_t i = at; i < at + 8 && i < text.length; i++)
            eight = eight << 8 | (uint8_t)text.at[i];
        hash = hash_mix(hash, eight);
    }
    return hash;
}

void storage_accept(storage *file, span text)
{
    buffer_set(&file->stored, text);
    file->base = hash_text(text);
}

/* A file that does not exist is empty. */
bool storage_read(const storage *file, buffer *text, problem *fault)
{
    const char *path = file->path.data;
    if (strcmp(path, "-") == 0 || (file_exists(path) && !file_is_regular(path)))
        return FAIL(fault, NOWHERE, "the editor needs an ordinary file");
    return file_read(path, MAP_MAX_BYTES, text, fault) || errno == ENOENT;
}

bool storage_open(storage *file, const char *path, problem *fault)
{
    *file = (storage){.exists = file_exists(path), .draft_lock = -1};
    if (!path[0])
        return FAIL(fault, NOWHERE, "the file's name is empty");
    buffer_put(&file->path, path);
    if (!storage_read(file, &file->stored, fault))
        return false;
    file->base = hash_text(buffer_span(&file->stored));
    return file->exists || file_can_write(path, fault);
}

static void let_go_of_draft(storage *file)
{
    folder_unlock(file->draft_lock);
    file->draft_lock = -1;
    buffer_free(&file->draft_path);
}

void storage_close(storage *file)
{
    buffer_free(&file->path);
    buffer_free(&file->stored);
    let_go_of_draft(file);
}

/* Makes the path "STEM", "STEM-2" and so on, where the stem is so many bytes of it. */
static const char *numbered(buffer *path, size_t stem, int32_t number)
{
    buffer_truncate(path, stem);
    if (number > 1)
        buffer_printf(path, "-%d", (int)number);
    return path->data;
}

/* Adds the first number that makes the name free, and writes for those who may read the file. */
static bool write_numbered(const storage *file, buffer *path, span text, problem *fault)
{
    const size_t stem = path->length;
    for (int32_t number = 1; number <= MOST_NUMBERS; number++)
        if (lstat(numbered(path, stem, number), &(struct stat){0}) != 0)
            return file_write_like(path->data, text, file->path.data, fault);
    return FAIL(fault, NOWHERE, "there are too many files named %s", numbered(path, stem, 1));
}

bool storage_set_aside(const storage *file, const char *ending, span text, buffer *path,
                       problem *fault)
{
    buffer_printf(path, "%s.%s", file->path.data, ending);
    return write_numbered(file, path, text, fault);
}

static bool write_map(storage *file, const char *path, span text, problem *fault)
{
    if (!file_save(path, text, fault))
        return false;
    buffer_set(&file->stored, text);
    file->exists = true;
    storage_drop_draft(file);
    return true;
}

save_result storage_save(storage *file, span text, buffer *backup, problem *fault)
{
    buffer current = {0};
    const bool known = storage_read(file, &current, fault);
    const span theirs = buffer_span(&current);
    const bool changed =
        theirs.length > 0 && hash_text(theirs) != file->base && !span_equal(theirs, text);
    save_result result = SAVE_FAILED;
    if (known && changed && !backup)
        result = SAVE_CONFLICT;
    else if (known && (!changed || storage_set_aside(file, "other", theirs, backup, fault)) &&
             write_map(file, file->path.data, text, fault))
        result = SAVE_DONE;
    buffer_free(&current);
    return result;
}

bool storage_save_as(storage *file, const char *path, span text, problem *fault)
{
    if (file_exists(path) || strcmp(path, "-") == 0)
        return FAIL(fault, NOWHERE, "that name is in use");
    if (!write_map(file, path, text, fault))
        return false;
    buffer_set(&file->path, span_of(path));
    return true;
}

/* In the data folder a draft is named by its file's whole path. Empty if there is no such folder.
 */
static buffer draft_stem(const storage *file, int32_t where)
{
    const char *path = file->path.data;
    buffer stem = {0};
    if (where == BESIDE_FILE) {
        buffer_printf(&stem, "%s.unsaved", path);
        return stem;
    }
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    buffer_printf(&stem, "%.*s.", (int)(name - path), path);
    char *folder = realpath(stem.data, NULL);
    const uint64_t hash =
        hash_mix(hash_text(span_of(folder ? folder : stem.data)), hash_text(span_of(name)));
    free(folder);
    buffer_free(&stem);
    stem = profile_data_path("/unsaved");
    if (stem.length > 0)
        buffer_printf(&stem, "/%016" PRIx64, hash);
    return stem;
}

static bool read_draft(const char *path, buffer *text)
{
    buffer_truncate(text, 0);
    return file_is_regular(path) &&
           file_read(path, MAP_MAX_BYTES + DRAFT_TAIL, text, &(problem){0});
}

/* Makes it this editor's draft. The lock tells other editors so, and ends with the process. */
static bool hold_draft(storage *file, const char *path, span text)
{
    const int lock = open(path, O_RDONLY | O_CLOEXEC);
    if (lock < 0 || (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)) {
        folder_unlock(lock);
        return false;
    }
    buffer name = {0};
    buffer_put(&name, path);
    let_go_of_draft(file);
    file->draft_lock = lock;
    file->draft_path = name;
    file->draft_hash = hash_text(text);
    return true;
}

static bool take_draft(storage *file, const char *path, buffer *text)
{
    if (!read_draft(path, text) || text->length < DRAFT_TAIL)
        return false;
    const span tail = span_after(buffer_span(text), text->length - DRAFT_TAIL);
    uint64_t base = 0;
    if (!span_starts(tail, DRAFT_MARK) ||
        !span_hex(span_trim(span_after(tail, sizeof DRAFT_MARK - 1)), &base) ||
        !hold_draft(file, path, buffer_span(text)))
        return false;
    file->base = base;
    buffer_truncate(text, text->length - DRAFT_TAIL);
    return true;
}

bool storage_recover(storage *file, buffer *text)
{
    bool found = false;
    for (int32_t where = 0; where < DRAFT_PLACES && !found; where++) {
        buffer path = draft_stem(file, where);
        const size_t stem = path.length;
        for (int32_t number = 1; stem > 0 && number <= MOST_NUMBERS && !found; number++)
            found = take_draft(file, numbered(&path, stem, number), text);
        buffer_free(&path);
    }
    return found;
}

static bool owns_draft(const storage *file)
{
    buffer text = {0};
    const bool owns = file->draft_path.length > 0 && read_draft(file->draft_path.data, &text) &&
                      hash_text(buffer_span(&text)) == file->draft_hash;
    buffer_free(&text);
    return owns;
}

static void remove_draft(storage *file)
{
    if (owns_draft(file))
        unlink(file->draft_path.data);
    let_go_of_draft(file);
}

static bool start_draft(storage *file, int32_t where, span draft, problem *fault)
{
    buffer folder = profile_data_path("/unsaved");
    buffer path = draft_stem(file, where);
    const bool done = path.length > 0 &&
                      (where == BESIDE_FILE || folder_make_private(folder.data, fault)) &&
                      write_numbered(file, &path, draft, fault);
    if (done && strcmp(path.data, buffer_text(&file->draft_path)) != 0)
        remove_draft(file);
    if (done)
        hold_draft(file, path.data, draft);
    buffer_free(&path);
    buffer_free(&folder);
    return done;
}

bool storage_keep_draft(storage *file, span text, problem *fault)
{
    buffer whole = {0};
    buffer_add(&whole, text);
    buffer_printf(&whole, DRAFT_MARK "%016" PRIx64 "\n", file->base);
    const span draft = buffer_span(&whole);
    const char *path = file->draft_path.data;
    const bool written =
        (owns_draft(file) && file_write_like(path, draft, file->path.data, fault) &&
         hold_draft(file, path, draft)) ||
        start_draft(file, BESIDE_FILE, draft, fault) ||
        start_draft(file, IN_DATA_FOLDER, draft, &(problem){0});
    const bool done = written && ((file->draft_hash == hash_text(draft) && owns_draft(file)) ||
                                  FAIL(fault, NOWHERE, "the draft cannot be read back"));
    buffer_free(&whole);
    return done;
}

void storage_drop_draft(storage *file)
{
    remove_draft(file);
    storage_leave_draft(file);
}

void storage_leave_draft(storage *file)
{
    let_go_of_draft(file);
    file->base = hash_text(buffer_span(&file->stored));
}

bool storage_rescue(span text, buffer *path)
{
    const char *folder = getenv("TMPDIR");
    buffer_printf(path, "%s/hurtle-unsaved-XXXXXX", folder && folder[0] ? folder : "/tmp");
    const int made = mkstemp(path->data);
    if (made < 0)
        return false;
    close(made);
    const bool done = file_write(path->data, text, &(problem){0});
    if (!done)
        unlink(path->data);
    return done;
}
