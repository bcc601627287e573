#include "levels/daily.h"

#include "levels/author.h"
#include "levels/medals.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define PREFIX "daily:"
#define TITLE "Daily "

enum {
    DAY_SECONDS = 24 * 3600,
    FEWEST_TICKS = 17 * TICKS_PER_SECOND, /* so that a better run than the author's lasts 15 */
    MOST_TICKS = 40 * TICKS_PER_SECOND,
    WAYS_TO_MOVE = 4
};

int32_t daily_today(void)
{
    return (int32_t)max64(time(NULL) / DAY_SECONDS, 0);
}

daily_name daily_name_of(int32_t day)
{
    const time_t start = (time_t)day * DAY_SECONDS;
    struct tm date;
    daily_name name;
    strftime(name.text, sizeof name.text, PREFIX "%Y-%m-%d", gmtime_r(&start, &date));
    return name;
}

bool daily_is_name(const char *name)
{
    return strcmp(name, "daily") == 0 || span_starts(span_of(name), PREFIX);
}

bool daily_day_of(const char *name, int32_t *day, problem *fault)
{
    if (strcmp(name, "daily") == 0) {
        *day = daily_today();
        return true;
    }
    span parts[3];
    int64_t year = 0;
    int64_t month = 0;
    int64_t of_month = 0;
    span_split(span_after(span_of(name), strlen(PREFIX)), '-', &parts[0], &parts[1]);
    span_split(parts[1], '-', &parts[1], &parts[2]);
    if (span_integer(parts[0], 1970, 9999, &year) && span_integer(parts[1], 1, 12, &month) &&
        span_integer(parts[2], 1, 31, &of_month)) {
        struct tm date = {
            .tm_year = (int)year - 1900, .tm_mon = (int)month - 1, .tm_mday = (int)of_month};
        const time_t start = timegm(&date);
        *day = (int32_t)(start / DAY_SECONDS);
        if (start >= 0 && date.tm_mday == of_month)
            return true;
    }
    return FAIL(
        fault, NOWHERE,
        "no such day: write the year (1970 or later), month and day, as in daily:2027-01-31");
}

bool daily_day_of_track(const map *track, int32_t *day)
{
    daily_name name;
    snprintf(name.text, sizeof name.text, PREFIX "%.20s", track->title + strlen(TITLE));
    return span_starts(span_of(track->title), TITLE) && daily_day_of(name.text, day, &(problem){0});
}

/* False, adding nothing, if this seed's track has no run of the right length. */
static bool try_track(buffer *out, int32_t day, uint64_t seed, tap_list *taps)
{
    buffer text = {0};
    buffer_printf(&text, "title: " TITLE "%s\n", daily_name_of(day).text + strlen(PREFIX));
    daily_lay_track(&text, (physics_kind)(day % WAYS_TO_MOVE), seed);
    map *level = map_parse(buffer_span(&text), &(problem){0});
    assert(level);
    script keys = {0};
    taps->count = 0;
    const bool fits = daily_find_run(level, MOST_TICKS, &keys, taps) && keys.ticks >= FEWEST_TICKS;
    if (fits) {
        int32_t medal_ticks[MEDAL_AUTHOR];
        medals_suggest(medal_ticks, level, keys.ticks);
        author_rewrite_map(out, buffer_span(&text), level, medal_ticks, &keys);
    }
    script_free(&keys);
    map_free(level);
    buffer_free(&text);
    return fits;
}

void daily_write(buffer *out, int32_t day, tap_list *taps)
{
    tap_list unwanted = {0};
    uint64_t seed = hash_mix(1, (uint64_t)day << 8);
    while (!try_track(out, day, seed, taps ? taps : &unwanted))
        seed = hash_mix(seed, 1);
    free(unwanted.items);
}
