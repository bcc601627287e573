/* Files that releases made, which must open and play the same for ever, under any compiler.
 * A failure here calls for a new rules_version or a migration, never for a new file. */
#include "levels/days.h"
#include "levels/levels.h"
#include "play/profile.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

static void assert_prints_nothing(outcome result)
{
    check(result.status == 0 && !result.out[0] && !result.err[0], "%s%s", result.out, result.err);
}

TEST(replays_lessons_scores_and_levels_give_what_they_gave)
{
    assert_prints_nothing(
        shell("cp -R \"$SOURCE/tests/golden\" . && LC_ALL=C sh golden/describe.sh "
              "| diff golden/release-1.0.txt -"));
}

TEST(replays_under_the_second_rules_and_lessons_of_format_2_still_check)
{
    const outcome result =
        shell("cd \"$SOURCE/tests/golden\" && hurtle check rules-2/* lessons-2/*");
    check(result.status == 0, "%s", result.err);
}

TEST(replays_of_matches_and_of_slopes_and_lessons_of_format_3_still_check)
{
    const outcome result =
        shell("cd \"$SOURCE/tests/golden\" && hurtle check rules-3/* lessons-3/*");
    check(result.status == 0, "%s", result.err);
}

/* The one call that names no filter now stops at the wall in column 7. */
TEST(an_author_run_that_needs_the_second_rules_still_finishes)
{
    scratch_write("dragged.map", "physics: gravity\nmover: 0,1 2x1 to 9,1\nauthor-run: wait*200\n"
                                 "....@..E....\n############\n");
    assert_string_equal(shell("hurtle trace dragged.map --author | tail -n 1").out,
                        "41,1560,0,0,0,idle,finish,right,0,0,sweep,27452578\n");
}

TEST(a_program_against_the_released_header_runs_the_same)
{
    assert_prints_nothing(shell("\"$(dirname '%s')/tests/golden/caller\" >printed && "
                                "sed '/^no blocks:/s/:.*/: 1536,1593, blocked 1,0, status 0/' "
                                "\"$SOURCE/tests/golden/api/caller.txt\" | diff - printed",
                                hurtle_binary()));
}

static void use_released_home(void)
{
    assert_prints_nothing(shell("rm -rf home && cp -R \"$SOURCE/tests/golden/home\" ."));
    setenv("XDG_DATA_HOME", scratch_path("home/data"), 1);
    setenv("XDG_CONFIG_HOME", scratch_path("home/config"), 1);
}

TEST(settings_keep_every_choice)
{
    settings loaded;
    buffer news = {0};
    use_released_home();
    profile_load_settings(&loaded, &news);
    assert_string_equal(buffer_text(&news), "");
    assert_string_equal(preferences[PREFER_INPUT].choices[loaded.choice[PREFER_INPUT]], "latch");
    assert_string_equal(preferences[PREFER_THEME].choices[loaded.choice[PREFER_THEME]], "light");
    assert_int_equal(loaded.choice[PREFER_SMOOTH], 1);
    assert_int_equal(loaded.choice[PREFER_GHOST], GHOST_AUTHOR);
    assert_int_equal(loaded.bindings.keys[CONTROL_UP][0], 'i');
}

TEST(a_record_under_the_first_rules_stays_on_its_level)
{
    map *level = levels_map(levels_find("first-light"));
    replay best;
    buffer news = {0};
    use_released_home();
    assert_true(profile_load_best(map_identity(level), &best, &news));
    assert_int_equal(best.keys.ticks, 79);
    assert_int_equal(best.rules, RULES_FIRST);
    replay_free(&best);
    map_free(level);
}

TEST(a_replay_keeps_its_rules_when_it_is_written_again)
{
    assert_prints_nothing(shell("old=\"$SOURCE/tests/golden/old-rules/undo-death.replay\" && "
                                "hurtle trace \"$old\" --solver sweep --record again >/dev/null && "
                                "diff \"$old\" again"));
}

/* Release 1.1 made tracks by another generator. */
TEST(a_host_keeps_its_daily_track_and_lists_its_board_even_without_the_track)
{
    level_list days = {0};
    int32_t day = 0;
    assert_prints_nothing(shell("cp -R \"$SOURCE/tests/golden/daily-1.1\" host && mkdir host/v1 && "
                                "mv host/board host/v1/daily:2026-12-31-495d726de98aea59"));
    assert_true(daily_day_of("daily:2026-12-31", &day, &(problem){0}));
    days_add(&days, scratch_path("host"), day);
    assert_int_equal(level_list_at(&days, 0)->identity, UINT64_C(0x495d726de98aea59));
    level_list_free(&days);
    assert_contains(shell("hurtle scores --data host 2>&1").out,
                    "daily:2026-12-31,1,Ada,1781,29.683,author,");
    const outcome bare = shell("rm -r host/daily; hurtle scores --data host");
    assert_contains(bare.out, "daily:2026-12-31,1,Ada,1781,29.683,none,");
    assert_string_equal(bare.err, "");
}

TEST(a_daily_record_is_listed_and_can_be_watched)
{
    pty s;
    assert_prints_nothing(shell("cp -R \"$SOURCE/tests/golden/daily-1.1/data\" ."));
    pty_start(&s, 80, 24, "XDG_DATA_HOME=\"$PWD/data\" exec hurtle");
    pty_expect(&s, "e Earlier days");
    pty_type(&s, "e");
    pty_expect(&s, " played ");
    pty_type(&s, "a");
    pty_expect(&s, "Days 1/1");
    pty_expect(&s, "Daily 2026-12-31");
    pty_type(&s, "b");
    pty_expect(&s, "pause");
    pty_type(&s, "\003");
    assert_int_equal(pty_finish(&s), 0);
}

TESTS(RUN(a_host_keeps_its_daily_track_and_lists_its_board_even_without_the_track),
      RUN(replays_of_matches_and_of_slopes_and_lessons_of_format_3_still_check),
      RUN(a_daily_record_is_listed_and_can_be_watched),
      RUN(an_author_run_that_needs_the_second_rules_still_finishes),
      RUN(replays_lessons_scores_and_levels_give_what_they_gave),
      RUN(replays_under_the_second_rules_and_lessons_of_format_2_still_check),
      RUN(a_program_against_the_released_header_runs_the_same), RUN(settings_keep_every_choice),
      RUN(a_record_under_the_first_rules_stays_on_its_level),
      RUN(a_replay_keeps_its_rules_when_it_is_written_again))
