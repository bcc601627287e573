#include "play/streak.h"

#include "levels/daily.h"
#include "store/score.h"
#include "store/stored.h"
#include "text/fields.h"
#include "text/version.h"

enum { STREAK_FORMAT = 1, STREAK_MAX_BYTES = 4096, MOST_DAYS = 3000000 };

bool streak_parse(streak *out, span text, problem *fault)
{
    lines reader;
    span format;
    int64_t last_day = 0;
    int64_t days = 0;
    const bool sound =
        text.length == 0 || (lines_open(&reader, text, fault) &&
                             score_read_field(&reader, "streak-format", &format, fault) &&
                             version_read(field_bare(format), "streak format", STREAK_FORMAT, NULL,
                                          lines_place(&reader, format), fault) &&
                             score_read_number(&reader, "last-day", MOST_DAYS, &last_day, fault) &&
                             score_read_number(&reader, "days", MOST_DAYS, &days, fault));
    *out = (streak){(int32_t)last_day, (int32_t)days};
    return sound;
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
    const bool sound = stored_read(path, STREAK_MAX_BYTES, &text, fault) &&
                       streak_parse(out, buffer_span(&text), fault);
    buffer_free(&text);
    return sound;
}

bool streak_add_day(streak *out, const char *path, int32_t day, problem *fault)
{
    stored_change file;
    const bool sound = stored_begin(&file, path, STREAK_MAX_BYTES, fault) &&
                       streak_parse(out, buffer_span(&file.old_text), fault);
    if (sound && out->last_day > daily_today()) /* a wrong clock gave it, in place of this day */
        *out = (streak){day - 1, max32(out->days - 1, 0)};
    if (sound && day > out->last_day) {
        *out = (streak){day, min32(streak_on(*out, day) + 1, MOST_DAYS)};
        streak_write(&file.new_text, *out);
    }
    return stored_end(&file, fault) && sound;
}
