/* The daily track. EXHAUSTIVE=1 tries a year of days. */
#include "levels/days.h"
#include "levels/typist.h"
#include "levels/warnings.h"
#include "support/shell.h"
#include "support/test.h"

enum { NEW_YEAR_2027 = 20819, SAMPLE_DAYS = 8, YEAR_DAYS = 365 };

/* Of what was released. A failure here is a fault in the change, and never in these numbers. */
#define SAMPLE_HASH UINT64_C(0x599fe84928c2a149)
#define YEAR_HASH UINT64_C(0xa8cab0f6b1d78b80)

static void play_without_key_up(const map *level, const script *author, const tap_list *taps)
{
    game run;
    game_start(&run, level, (game_options){SOLVER_SWEEP});
    if (map_setting(level, SETTING_PHYSICS) == PHYSICS_MOUSE) {
        typist_play_mouse(&run, author);
    } else {
        buffer words = {0};
        typist_write_taps(&words, taps);
        assert_true(typist_play_taps(&run, buffer_span(&words)) >= 9);
        buffer_free(&words);
    }
    check(run.now->finished && run.players[0].deaths == 0 &&
              run.now->tick <= level->medal_ticks[MEDAL_GOLD],
          "%s: no gold without key-up", level->title);
    game_end(&run);
}

/* Returns the hash with the day's track and times folded in. */
static uint64_t check_day(int32_t day, uint64_t hash)
{
    buffer text = {0};
    tap_list taps = {0};
    level_list list = {0};
    daily_write(&text, day, &taps);
    assert_true(level_list_add_text(&list, "a", "b", buffer_span(&text), &(problem){0}));
    const level_info *info = level_list_at(&list, 0);
    map *level = level_map(info);
    warning_list warnings;
    assert_true(warnings_find(&warnings, level, &(problem){0}));
    check(warnings.count == 0, "%s: %s", level->title, warnings.items[0].cause);
    assert_int_equal(map_setting(level, SETTING_PHYSICS), day % 4);
    assert_between(info->author.ticks, 15 * TICKS_PER_SECOND, 40 * TICKS_PER_SECOND);
    assert_between(strlen(level->hint), 1U, 60U);
    play_without_key_up(level, &info->author, &taps);
    hash = hash_mix(hash_mix(hash, info->identity), (uint64_t)info->author.ticks);
    for (medal rank = MEDAL_BRONZE; rank <= MEDAL_GOLD; rank++)
        hash = hash_mix(hash, (uint64_t)info->medal_ticks[rank]);
    map_free(level);
    level_list_free(&list);
    free(taps.items);
    buffer_free(&text);
    return hash;
}

TEST(each_day_is_as_it_was_released_and_yields_gold_without_key_up)
{
    const bool year = getenv("EXHAUSTIVE");
    uint64_t hash = 1;
    for (int32_t day = 0; day < (year ? YEAR_DAYS : SAMPLE_DAYS); day++)
        hash = check_day(NEW_YEAR_2027 + day, hash);
    assert_int_equal(hash, year ? YEAR_HASH : SAMPLE_HASH);
}

TEST(a_name_stands_for_a_day_of_the_calendar)
{
    static const char *const wrong[] = {"daily:",           "daily:2027-02-29",
                                        "daily:2027-13-01", "daily:1969-12-31",
                                        "daily:31-01-2027", "daily:2027-01-01x"};
    int32_t day = 0;
    for (int32_t i = 0; i < COUNT_OF(wrong); i++)
        check(daily_is_name(wrong[i]) && !daily_day_of(wrong[i], &day, &(problem){0}), "%s",
              wrong[i]);
    assert_true(daily_day_of("daily:2027-1-1", &day, &(problem){0}));
    assert_int_equal(day, NEW_YEAR_2027);
    assert_string_equal(daily_name_of(NEW_YEAR_2027 + 365 + 59).text, "daily:2028-02-29");
    const int32_t before = daily_today();
    assert_true(daily_day_of("daily", &day, &(problem){0}));
    assert_between(day, before, daily_today());
    assert_false(daily_is_name("daily.map"));
}

TEST(commands_take_the_name_in_any_time_zone)
{
    assert_contains(shell("TZ=AAA-13 hurtle levels daily:2027-01-08").out,
                    "title: Daily 2027-01-08");
    assert_contains(shell("TZ=AAA+11 hurtle trace daily:2027-01-08 --author | tail -n 1").out,
                    "finish");
    const outcome refused = shell("hurtle check daily:tomorrow");
    assert_int_equal(refused.status, 1);
    assert_contains(refused.err, "daily:tomorrow: no such day");

    level_list list = {0};
    days_add(&list, NULL, NEW_YEAR_2027 + 7);
    assert_int_equal(level_list_find(&list, "daily/daily:2027-01-08"), 0);
    level_list_free(&list);
}

TESTS(RUN(each_day_is_as_it_was_released_and_yields_gold_without_key_up),
      RUN(a_name_stands_for_a_day_of_the_calendar), RUN(commands_take_the_name_in_any_time_zone))
