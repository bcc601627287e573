#include "levels/daily.h"

#include "levels/author.h"
#include "levels/beam.h"
#include "levels/medals.h"

#include <string.h>
#include <time.h>

#define PREFIX "daily:"

enum { DAY_SECONDS = 24 * 3600, MOST_TICKS = 45 * TICKS_PER_SECOND };
enum { BEAT_TICKS = 12, BEAM_WIDTH = 6, SEARCH_BYTES = 4 << 20 };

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

/* The search is narrow, to be quick, and taps only on a slow beat, so that a track which it
 * finishes leaves room for error. False, adding nothing, if it finds no run. */
static bool add_with_run(buffer *out, span text, const map *level, tap_list *taps)
{
    heuristic guess;
    heuristic_start(&guess, level, &(route){0}, SEARCH_BYTES);
    hand player = hand_for(level);
    player.beat = player.shortest = BEAT_TICKS;
    beam *search = beam_start(&guess, player, (beam_limits){BEAM_WIDTH, MOST_TICKS, SEARCH_BYTES});
    beam_outcome outcome = BEAM_SEARCHING;
    for (int64_t work = 0; outcome == BEAM_SEARCHING;)
        outcome = beam_step(search, &work);
    found_run run = beam_best_run(search);
    const bool fits = outcome == BEAM_FINISHED;
    int32_t medal_ticks[MEDAL_AUTHOR];
    medals_suggest(medal_ticks, level, run.keys.ticks);
    if (fits)
        author_rewrite_map(out, text, level, medal_ticks, &run.keys);
    for (size_t i = 0; fits && taps && i < run.taps.count; i++)
        LIST_ADD(taps, run.taps.items[i]);
    found_run_free(&run);
    beam_end(search);
    heuristic_end(&guess);
    return fits;
}

void daily_write(buffer *out, int32_t day, tap_list *taps)
{
    bool made = false;
    for (uint64_t seed = hash_mix(1, (uint64_t)day); !made; seed = hash_mix(seed, 1)) {
        buffer text = {0};
        buffer_printf(&text, "title: Daily %s\n", daily_name_of(day).text + strlen(PREFIX));
        daily_lay_track(&text, day, seed);
        map *level = map_parse(buffer_span(&text), &(problem){0});
        made = level && add_with_run(out, buffer_span(&text), level, taps);
        map_free(level);
        buffer_free(&text);
    }
}
