/* The daily track. EXHAUSTIVE=1 tries a year of days. */
#include "levels/days.h"
#include "levels/typist.h"
#include "levels/warnings.h"
#include "support/shell.h"
#include "support/test.h"

enum { NEW_YEAR_2027 = 20819, OUTLINES = 9, YEAR_DAYS = 365 };

static void play_without_key_up(const map *level, const tap_list *taps)
{
    game run;
    buffer words = {0};
    game_start(&run, level, (game_options){SOLVER_SWEEP});
    typist_write_taps(&words, taps);
    assert_true(typist_play_taps(&run, buffer_span(&words)) >= 12);
    check(run.now->finished && run.players[0].deaths == 0 &&
              run.now->tick <= level->medal_ticks[MEDAL_GOLD],
          "%s: no gold without key-up", level->title);
    buffer_free(&words);
    game_end(&run);
}

static void check_day(level_list *list, int32_t day)
{
    buffer text = {0};
    tap_list taps = {0};
    daily_write(&text, day, &taps);
    assert_true(level_list_add_text(list, "a", "b", buffer_span(&text), &(problem){0}));
    const level_info *info = level_list_at(list, level_list_count(list) - 1);
    map *level = level_map(info);
    warning_list warnings;
    assert_true(warnings_find(&warnings, level, &(problem){0}));
    check(warnings.count == 0, "%s: %s", level->title, warnings.items[0].cause);
    check(level_list_find_identity(list, info->identity) == level_list_count(list) - 1,
          "%s has been seen before", level->title);
    check(info->author.ticks >= 12 * TICKS_PER_SECOND, "%s takes only %d ticks", level->title,
          (int)info->author.ticks);
    check(map_count(level, TILES_SLOPES) > 0 && level->movers.count > 0 &&
              level->count[TILE_CHECKPOINT] > 0,
          "%s lacks slopes, movers or checkpoints", level->title);
    assert_between(strlen(level->hint), 1U, 60U);
    play_without_key_up(level, &taps);
    map_free(level);
    free(taps.items);
    buffer_free(&text);
}

TEST(each_day_is_new_and_yields_gold_without_key_up)
{
    level_list list = {0};
    for (int32_t day = 0; day < (getenv("EXHAUSTIVE") ? YEAR_DAYS : OUTLINES); day++)
        check_day(&list, NEW_YEAR_2027 + day);
    level_list_free(&list);
}

/* Any compiler must give this. A change to the generator or to the physics may change it. */
TEST(a_day_is_the_same_track_on_every_machine)
{
    level_list list = {0};
    days_add(&list, NULL, NEW_YEAR_2027 + 7);
    assert_int_equal(level_list_at(&list, 0)->identity, UINT64_C(0xe54e0573937565cb));
    level_list_free(&list);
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

TESTS(RUN(each_day_is_new_and_yields_gold_without_key_up),
      RUN(a_day_is_the_same_track_on_every_machine), RUN(a_name_stands_for_a_day_of_the_calendar),
      RUN(commands_take_the_name_in_any_time_zone))
