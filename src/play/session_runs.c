/* What becomes of a run that counts: a record, and on a daily track a streak and a line to share.
 */
#include "play/session.h"

#include "levels/author.h"
#include "levels/days.h"
#include "levels/medals.h"
#include "os/clock.h"
#include "play/profile.h"
#include "play/streak.h"
#include "text/clock_text.h"

enum { DAY_MILLISECONDS = 24 * 3600 * 1000 };

/* The date in a title such as "Daily 2027-01-31". */
static const char *date_of(const map *level)
{
    return span_after(span_of(level->title), sizeof "Daily").at;
}

/* An edited copy has the title too. Making the track to compare is slow, so it is done once. */
static bool is_track_of(session *here, const map *level, int32_t day)
{
    if (here->daily.identity == 0 || here->daily.day != day) {
        level_list made = {0};
        days_add(&made, here->host, day);
        here->daily = (daily_best){level_list_at(&made, 0)->identity, day};
        level_list_free(&made);
    }
    return map_identity(level) == here->daily.identity;
}

/* Only a track's own day counts, which for a run across midnight is the day it began. */
static int32_t extend_streak(session *here, int32_t day, int32_t ticks)
{
    const int64_t began = clock_date_milliseconds() - (int64_t)ticks * 1000 / TICKS_PER_SECOND;
    if (here->streak_path.length == 0 || (day != daily_today() && day != began / DAY_MILLISECONDS))
        return 0;
    streak kept;
    problem fault;
    if (streak_add_day(&kept, here->streak_path.data, day, &fault))
        return kept.days;
    profile_report(&here->news,
                   "Streak not saved: ", here->keeps_settings ? here->streak_path.data : "streak",
                   &fault);
    return 0;
}

void session_offer_run(session *here, const replay *run, buffer *verdict)
{
    const map *level = run->map;
    const int32_t ticks = run->keys.ticks;
    int32_t day = 0;
    here->records.offer(here->records.context, run, &here->news);
    if (!days_day_of(level, &day) || !is_track_of(here, level, day))
        return;
    script author = author_keys_of_map(level);
    const medal rank = medal_for(level->medal_ticks, author.ticks, ticks);
    const int32_t days = extend_streak(here, day, ticks);
    script_free(&author);

    buffer line = {0};
    buffer_printf(&line, "hurtle %s  %s", date_of(level), clock_text_of(ticks).text);
    if (rank > MEDAL_NONE)
        buffer_printf(&line, "  %s", medal_names[rank]);
    if (days > 0)
        buffer_printf(&line, "  streak %d", (int)days);
    buffer_printf(verdict, "%s%s", verdict->length > 0 ? "\n" : "", line.data);
    if (here->daily.ticks == 0 || ticks < here->daily.ticks) {
        here->daily.ticks = ticks;
        buffer_truncate(&here->share_line, 0);
        buffer_add(&here->share_line, buffer_span(&line));
    }
    buffer_free(&line);
}

void session_tell_streak(const session *here, const map *level, buffer *note)
{
    streak kept;
    int32_t day = 0;
    if (here->streak_path.length == 0 || !days_day_of(level, &day) || day != daily_today() ||
        !streak_load(&kept, here->streak_path.data, &(problem){0}) || streak_on(kept, day) == 0)
        return;
    buffer_printf(note, "Your streak is %d %s. %s", (int)kept.days, kept.days == 1 ? "day" : "days",
                  kept.last_day < day ? "Finish today's track to keep it." : level->hint);
}
