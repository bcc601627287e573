/* Settings and records: nothing that has been saved is ever lost. */
#include "play/profile.h"
#include "support/shell.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static map *level;
static buffer news;

static int fresh_home(void **state)
{
    (void)state;
    shell("rm -rf hurtle");
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    setenv("XDG_CONFIG_HOME", scratch_folder(), 1);
    map_free(level);
    level = map_parse(span_of("physics: walk\n@E\n"), &(problem){0});
    buffer_truncate(&news, 0);
    return 0;
}

static bool offer(int32_t ticks)
{
    script keys = {0};
    replay run;
    script_add(&keys, &(game_input){0}, ticks - 1);
    script_add(&keys, &(game_input){.strength[DIRECTION_RIGHT] = 100}, 1);
    replay_from_script(&run, level, (game_options){SOLVER_SWEEP}, &keys);
    const bool saved = profile_offer_run(&run, &news);
    replay_free(&run);
    script_free(&keys);
    return saved;
}

static int32_t best_on(const char *text)
{
    map *other = text ? map_parse(span_of(text), &(problem){0}) : NULL;
    replay best;
    profile_load_best(map_identity(other ? other : level), &best, &news);
    const int32_t ticks = best.keys.ticks;
    replay_free(&best);
    map_free(other);
    return ticks;
}

TEST(only_a_faster_run_replaces_a_record_of_the_same_grid_and_physics)
{
    assert_true(offer(50) && offer(70) && best_on(NULL) == 50);
    assert_true(offer(40) && best_on("title: Renamed\nphysics: walk\n@E\n") == 40);
    assert_int_equal(best_on("physics: walk\nspeed: 16\n@E\n") + best_on("physics: walk\n@E.\n"),
                     0);
    assert_int_equal(news.length, 0);
}

TEST(a_damaged_or_newer_record_is_reported_and_kept)
{
    const char *damage[] = {"s/replay 1/replay 9/", "s/wait.49/wait*9/", "10,$d"};
    for (int i = 0; i < COUNT_OF(damage); i++) {
        fresh_home(NULL);
        offer(50);
        shell("f=$(echo hurtle/records/*); sed '%s' $f >damaged; cp damaged $f; echo $f >name",
              damage[i]);
        assert_int_equal(best_on(NULL), 0);
        assert_contains(buffer_text(&news), "is kept");
        assert_true(offer(60) && offer(30) && best_on(NULL) == 30);
        assert_int_equal(shell("cmp damaged $(cat name)").status, 0);
    }
}

TEST(a_full_disk_keeps_the_old_record_and_says_so)
{
    struct rlimit usual;
    offer(50);
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    const bool saved = offer(20);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(buffer_text(&news), "Not saved");
    assert_int_equal(best_on(NULL), 50);
}

TEST(games_that_save_at_once_or_are_killed_lose_nothing)
{
    enum { GAMES = 8 };
    pid_t games[GAMES];
    int progress[2];
    assert_int_equal(pipe(progress), 0);
    for (int i = 0; i < GAMES; i++) {
        games[i] = fork();
        if (games[i] != 0)
            continue;
        /* The odd ones would go on for a long time, and never beat the even ones. */
        for (int32_t ticks = i % 2 ? 3000 : 30; ticks >= (i % 2 ? 100 : 20); ticks--)
            if (!offer(ticks + i) || write(progress[1], "", 1) != 1)
                _exit(1);
        _exit(0);
    }
    for (int i = 1; i < GAMES; i += 2) {
        assert_int_equal(read(progress[0], &(char){0}, 1), 1);
        kill(games[i], SIGKILL);
    }
    for (int i = 0, status = 0; i < GAMES; i++)
        assert_true(waitpid(games[i], &status, 0) > 0 && (i % 2 || status == 0));
    assert_int_equal(best_on(NULL), 20);
    assert_int_equal(news.length, 0);
}

TEST(saving_a_setting_keeps_every_other_line)
{
    settings before;
    shell("mkdir hurtle; printf '; mine\\nTheme = light ; by day\\n' >hurtle/settings");
    profile_load_settings(&before, &news);
    shell("echo 'input: latch' >>hurtle/settings"); /* by another game, meanwhile */
    settings after = before;
    settings_cycle(&after, PREFER_THEME, 1);
    bindings_give(&after.bindings, CONTROL_PAUSE, 'x');
    assert_true(profile_save_settings(&before, &after, &news));
    assert_string_equal(scratch_read("hurtle/settings"),
                        "; mine\ntheme: colour-blind ; by day\ninput: latch\nkey-stop: "
                        "none\nkey-pause: x p escape\n");
}

TEST(newer_settings_are_reported_and_kept)
{
    settings before;
    shell("mkdir hurtle; printf 'format: 2\\nview: smooth\\n' >hurtle/settings");
    profile_load_settings(&before, &news);
    assert_contains(buffer_text(&news), "settings:1:9: settings format 2 needs a newer hurtle");
    settings after = before;
    settings_cycle(&after, PREFER_GHOST, 1);
    assert_false(profile_save_settings(&before, &after, &news));
    assert_string_equal(scratch_read("hurtle/settings"), "format: 2\nview: smooth\n");
}

TEST(untidy_settings_read_like_clean_ones)
{
    settings clean;
    settings untidy;
    problem fault;
    assert_true(settings_parse(
        &clean, span_of("theme: colour-blind\nflashing: off\npace: 50\nkey-up: i page-up\n"),
        &fault));
    assert_true(settings_parse(
        &untidy,
        span_of("\xef\xbb\xbfMy settings\r\n\r\n THEME = Color Blind \r\n# eyes\r\nFlashing:no\r\n"
                "pace: 50%\r\nKey Up: I, PageUp"),
        &fault));
    assert_memory_equal(&clean, &untidy, sizeof clean);
    assert_true(settings_pace(&clean) == 50 && clean.choice[PREFER_CALM] &&
                clean.bindings.keys[CONTROL_UP][1] == CODE_PAGE_UP);
    assert_false(
        settings_parse(&untidy, span_of("view: smooth\nkey-up: upp\ntheme: light\n"), &fault));
    assert_true(fault.where.line == 2 && untidy.choice[PREFER_SMOOTH] &&
                untidy.choice[PREFER_THEME]);
}

TEST(a_relative_folder_is_ignored_and_new_folders_are_private)
{
    setenv("HOME", scratch_path("home"), 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    setenv("XDG_CONFIG_HOME", "./relative", 1);
    const settings before = settings_usual();
    assert_true(offer(50) && profile_save_settings(&before, &before, &news));
    assert_string_equal(shell("cd home && find . -name hurtle -perm 700 | sort").out,
                        "./.config/hurtle\n./.local/share/hurtle\n");
    assert_string_equal(shell("find home -type d ! -perm 700").out, "");
}

TEST(a_new_control_never_takes_a_key_that_older_settings_use)
{
    settings old;
    problem fault;
    assert_true(
        settings_parse(&old, span_of("key-pause: m\nkey-up: i t\nkey-save: none\n"), &fault));
    assert_true(old.bindings.keys[CONTROL_PAUSE][0] == 'm' &&
                old.bindings.keys[CONTROL_UP][1] == 't');
    assert_int_equal(old.bindings.keys[CONTROL_STYLE][0], 'o');
    assert_int_equal(old.bindings.keys[CONTROL_WATCH][0], 'c');
    assert_int_equal(old.bindings.keys[CONTROL_SAVE][0], 0);
}

#define FRESH(name) cmocka_unit_test_setup(name, fresh_home)
TESTS(FRESH(a_relative_folder_is_ignored_and_new_folders_are_private),
      FRESH(a_new_control_never_takes_a_key_that_older_settings_use),
      FRESH(only_a_faster_run_replaces_a_record_of_the_same_grid_and_physics),
      FRESH(a_damaged_or_newer_record_is_reported_and_kept),
      FRESH(a_full_disk_keeps_the_old_record_and_says_so),
      FRESH(games_that_save_at_once_or_are_killed_lose_nothing),
      FRESH(saving_a_setting_keeps_every_other_line), FRESH(newer_settings_are_reported_and_kept),
      FRESH(untidy_settings_read_like_clean_ones))
