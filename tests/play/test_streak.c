/* Streaks on the daily track, and the line that a player shares. */
#include "levels/daily.h"
#include "levels/source.h"
#include "play/session.h"
#include "play/streak.h"
#include "support/shell.h"
#include "support/test.h"
#include "text/clock_text.h"

static int32_t add_day(int32_t day)
{
    streak kept;
    return streak_add_day(&kept, scratch_path("folder/streak"), day, &(problem){0}) ? kept.days
                                                                                    : -1;
}

TEST(a_streak_grows_once_a_day_and_ends_when_a_day_is_missed)
{
    const int32_t days[][2] = {{100, 1}, {100, 1}, {101, 2}, {102, 3}, {99, 3}, {104, 1}};
    for (int i = 0; i < COUNT_OF(days); i++)
        assert_int_equal(add_day(days[i][0]), days[i][1]);
    assert_string_equal(scratch_read("folder/streak"),
                        "streak-format: 1\nlast-day: 104\ndays: 1\n");
    assert_true(streak_on((streak){104, 5}, 105) == 5 && streak_on((streak){104, 5}, 106) == 0);

    const char *const unreadable[] = {"streak-format: 2\nlast-day: 104\ndays: 1\n",
                                      "streak-format: 1\nlast-day: 104\n"};
    for (int i = 0; i < COUNT_OF(unreadable); i++) {
        scratch_write("folder/streak", unreadable[i]);
        assert_int_equal(add_day(105), -1);
        assert_string_equal(scratch_read("folder/streak"), unreadable[i]);
    }
}

TEST(today_counts_after_a_wrong_clock)
{
    const int32_t today = daily_today();
    shell("rm -f folder/streak");
    assert_int_equal(add_day(today + 400), 1);
    assert_int_equal(add_day(today - 1), 1);
    assert_int_equal(add_day(today), 2);
}

static void count_offer(void *context, const replay *run, buffer *news)
{
    (void)run;
    (void)news;
    ++*(int *)context;
}

static void offer_author_run(session *here, const source *from, buffer *verdict)
{
    replay run = author_run(from->run.map, &from->author);
    buffer_truncate(verdict, 0);
    session_offer_run(here, &run, verdict);
    replay_free(&run);
}

TEST(only_the_true_track_of_today_extends_the_streak)
{
    const int32_t today = daily_today();
    int offers = 0;
    session here = {.records = {&offers, NULL, count_offer}};
    buffer text = {0};
    buffer wanted = {0};
    source old;
    source from;
    problem fault;
    buffer_put(&here.streak_path, scratch_path("streak"));
    streak_write(&text, (streak){today - 1, 3});
    scratch_write("streak", text.data);
    check(source_load(&old, "daily:2020-02-02", &fault) &&
              source_load(&from, daily_name_of(today).text, &fault),
          "%s", fault.cause);

    offer_author_run(&here, &old, &text);
    buffer_printf(&wanted, "hurtle 2020-02-02  %s  author", clock_text_of(old.author.ticks).text);
    assert_string_equal(text.data, wanted.data);
    memcpy(old.run.owned_map->title, from.run.map->title, sizeof from.run.map->title);
    offer_author_run(&here, &old, &text);
    assert_int_equal(text.length, 0);

    session_tell_streak(&here, from.run.map, &text);
    assert_string_equal(buffer_text(&text),
                        "Your streak is 3 days. Finish today's track to keep it.");
    offer_author_run(&here, &from, &text);
    assert_contains(text.data, "  author  streak 4");
    assert_string_equal(here.share_line.data, text.data);
    assert_int_equal(offers, 3);

    source_free(&old);
    source_free(&from);
    buffer_free(&text);
    buffer_free(&wanted);
    buffer_free(&here.streak_path);
    buffer_free(&here.share_line);
}

TESTS(RUN(a_streak_grows_once_a_day_and_ends_when_a_day_is_missed),
      RUN(today_counts_after_a_wrong_clock), RUN(only_the_true_track_of_today_extends_the_streak))
