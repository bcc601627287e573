#include "play/streak.h"

#include "os/files.h"
#include "play/folders.h"
#include "text/fields.h"
#include "text/version.h"

#include <string.h>

enum { STREAK_FORMAT = 1, STREAK_MAX_BYTES = 4096, MOST_DAYS = 3000000 };

static bool read_number(lines *reader, const char *key, int32_t *number, problem *fault)
{
    field parts;
    int64_t value = 0;
    if (!lines_next_content(reader) || !field_split(reader->line, &parts) ||
        !name_is(parts.key, key) || !span_integer(field_bare(parts.value), 0, MOST_DAYS, &value))
        return FAIL(fault, ((place){reader->number, 1}), "expected '%s:' and a whole number", key);
    *number = (int32_t)value;
    return true;
}

bool streak_parse(streak *out, span text, problem *fault)
{
    lines reader;
    field format;
    if (!lines_open(&reader, text, fault))
        return false;
    if (!lines_next_content(&reader) || !field_split(reader.line, &format) ||
        !name_is(format.key, "streak-format"))
        return FAIL(fault, ((place){reader.number, 1}), "expected 'streak-format:'");
    return version_read(field_bare(format.value), "streak format", STREAK_FORMAT, NULL,
                        lines_place(&reader, format.value), fault) &&
           read_number(&reader, "last-day", &out->last_day, fault) &&
           read_number(&reader, "days", &out->days, fault);
}

void streak_write(buffer *out, streak kept)
{
    buffer_printf(out, "streak-format: %d\nlast-day: %d\ndays: %d\n", STREAK_FORMAT,
                  (int)kept.last_day, (int)kept.days);
}

int32_t streak_on(streak kept, int32_t day)
{
    return day <= kept.last_day + 1 ? kept.days : 0;
}

bool streak_load(streak *out, const char *path, problem *fault)
{
    buffer text = {0};
    *out = (streak){0};
    const bool sound = file_read(path, STREAK_MAX_BYTES, &text, fault)
                           ? streak_parse(out, buffer_span(&text), fault)
                           : folders_file_was_missing();
    buffer_free(&text);
    return sound;
}

bool streak_add_day(streak *out, const char *path, int32_t day, problem *fault)
{
    const char *slash = strrchr(path, '/');
    buffer folder = {0};
    buffer text = {0};
    buffer_add(&folder, slash ? (span){path, (size_t)(slash - path) + 1} : span_of("."));
    const int lock = folders_make_and_lock(&folder, fault);
    bool saved = lock >= 0 && streak_load(out, path, fault);
    if (saved && day > out->last_day) {
        *out = (streak){day, min32(streak_on(*out, day) + 1, MOST_DAYS)};
        streak_write(&text, *out);
        saved = file_write_locked(path, buffer_span(&text), fault);
    }
    folder_unlock(lock);
    buffer_free(&text);
    buffer_free(&folder);
    return saved;
}
