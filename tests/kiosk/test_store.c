/* The kiosk's store, and `hurtle scores`. */
#include "kiosk/records.h"
#include "levels/author.h"
#include "levels/daily.h"
#include "runs.h"
#include "store/score.h"
#include "support/campaign.h"
#include "support/shell.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* "PLACE NAME +DELAY" for each score, and then how many were left out. */
static const char *ranked_text(board *level)
{
    static buffer text;
    const int32_t author_ticks = levels_author_ticks(0);
    board fresh = board_open(level->kind, level->folder.data, level->identity);
    board_update(&fresh, NULL);
    buffer_truncate(&text, 0);
    for (size_t i = 0; i < fresh.scores.count; i++) {
        const score *row = &fresh.scores.items[i];
        buffer_printf(&text, "%d %s +%d, ", row->place, row->name.text, row->ticks - author_ticks);
    }
    buffer_printf(&text, "%d out", fresh.unreadable);
    board_close(&fresh);
    return text.data;
}

/* Writes a score as one who can write to the disk could, past the store's checks. */
static void plant(board *level, int32_t slot, const char *name, const replay *run)
{
    buffer text = {0};
    const file_path path = path_of("%s/%03d.score", level->folder.data, slot);
    const player_name player = player_name_of(span_of(name));
    score_write_head(&text, &player, 0);
    replay_write(&text, run);
    assert_true(folder_make(level->folder.data, &(problem){0}));
    scratch_write(path.text + strlen(scratch_folder()) + 1, text.data);
    buffer_free(&text);
}

TEST(each_name_keeps_its_best_and_ties_share_a_place)
{
    board *level = first_board("best");
    assert_string_equal(ranked_text(level), "0 out");
    assert_int_equal(offer_delayed(level, "Ada", 30), OFFER_KEPT);
    assert_int_equal(offer_delayed(level, "Bo", 10), OFFER_KEPT);
    assert_int_equal(offer_delayed(level, "Cy", 10), OFFER_KEPT);
    assert_int_equal(offer_delayed(level, "Di", 20), OFFER_KEPT);
    assert_int_equal(offer_delayed(level, "ada", 30), OFFER_NOT_BETTER);
    assert_int_equal(offer_delayed(level, "ADA", 5), OFFER_KEPT);
    assert_string_equal(ranked_text(level), "1 ADA +5, 2 Bo +10, 2 Cy +10, 4 Di +20, 0 out");
    assert_string_equal(shell("ls best/v1/*").out, "001.score\n002.score\n003.score\n004.score\n");
    assert_contains(shell("hurtle check best/v1/*/001.score").out, "finished in");
}

static void expect_refusal(replay run, const char *cause)
{
    board *level = first_board("unsound");
    const player_name name = {"Eve"};
    problem fault;
    replay loaded;
    assert_int_equal(board_offer(level, &name, &run, &fault), OFFER_FAILED);
    assert_contains(fault.cause, cause);
    plant(level, 1, name.text, &run);
    assert_string_equal(ranked_text(level), "1 out");
    assert_false(board_load(level, &name, &loaded));
    const outcome listed = shell("hurtle scores --data unsound");
    assert_int_equal(listed.status, 1);
    assert_lacks(listed.out, "Eve");
    assert_contains(listed.err, "/001.score");
    replay_free(&run);
}

static replay run_of(const char *map_text, const script *keys)
{
    map *level = map_parse(map_text ? span_of(map_text) : levels_at(0).text, &(problem){0});
    replay run;
    replay_from_script(&run, level, (game_options){SOLVER_SWEEP}, keys);
    run.owned_map = level;
    return run;
}

TEST(an_unsound_run_is_neither_stored_nor_believed)
{
    expect_refusal(run_delayed(0, SOLVER_AXES), "under sweep");
    replay run = run_delayed(0, SOLVER_SWEEP);
    run.pace = 50;
    expect_refusal(run, "full speed");
    run = run_delayed(9, SOLVER_SWEEP);
    run.keys.runs.items[0].input.strength[DIRECTION_UP] = FULL_STRENGTH;
    expect_refusal(run, "checksum");

    script keys = {0};
    script_parse(&keys, span_of("right*20"), &(problem){0});
    expect_refusal(run_of(NULL, &keys), "does not finish");
    expect_refusal(run_of("@E\n", &keys), "another level");
    script_free(&keys);
}

TEST(damaged_and_newer_files_are_kept_and_reported)
{
    board *level = first_board("worn");
    offer_delayed(level, "Ada", 9);
    shell(
        "mkdir worn/v2 worn/v1/gone-0123; cd worn/v1/first*; sed 's/score 1/score 2/' 001.score "
        ">002.score;"
        "sed 's/name: Ada/name: A\033[2Jda/' 001.score >003.score; : >004.score; mkfifo 005.score;"
        "sed '$d' 001.score >cut; mv cut 001.score; cksum 00[1-4].score >../../../sums");
    assert_int_equal(offer_delayed(level, "Ada", 3), OFFER_KEPT);
    assert_string_equal(ranked_text(level), "1 Ada +3, 5 out");
    assert_int_equal(shell("cd worn/v1/first*; cksum 00[1-4].score | cmp - ../../../sums").status,
                     0);

    const outcome listed = shell("hurtle scores --data worn");
    assert_int_equal(listed.status, 1);
    assert_contains(listed.out, ",1,Ada,");
    assert_contains(listed.err, "cut short");
    assert_contains(listed.err, "002.score:1:14: score format 2 needs a newer hurtle");
    assert_contains(listed.err, "003.score:2:7: not a name");
    assert_contains(listed.err, "004.score:1:1: not a score");
    assert_contains(listed.err, "worn/v2: left out");
    assert_contains(listed.err, "gone-0123: left out");
}

static void plant_many(board *level, int32_t first_slot, int32_t last_slot, int32_t delay)
{
    replay run = run_delayed(delay, SOLVER_SWEEP);
    for (int32_t slot = first_slot; slot <= last_slot; slot++) {
        char name[16];
        snprintf(name, sizeof name, "p%d", slot);
        plant(level, slot, name, &run);
    }
    replay_free(&run);
}

TEST(no_number_of_names_fills_a_board_or_deletes_a_score)
{
    board *level = first_board("full");
    offer_delayed(level, "Ada", 50);
    plant_many(level, 2, 1999, 10);
    assert_int_equal(offer_delayed(level, "Last", 5), OFFER_KEPT);
    assert_int_equal(offer_delayed(level, "Late", 2), OFFER_KEPT);
    assert_int_equal(offer_delayed(level, "p1009", 1), OFFER_KEPT);
    const char *ranked = ranked_text(level);
    assert_contains(ranked, "1 p1009 +1, 2 Late +2, 3 Last +5, 4 p2 +10");
    assert_contains(ranked, "2001 Ada +50, 0 out");
    assert_string_equal(shell("ls full/v1/* | grep -c .").out, "2001\n");
}

/* With no budget, a ranking plays no run, and so shows what the index knows. */
static const char *known_of(board *level)
{
    static char text[64];
    board fresh = board_open(level->kind, level->folder.data, level->identity);
    board_update(&fresh, &(double){0});
    snprintf(text, sizeof text, "%zu ranked, %d unchecked, %d unreadable", fresh.scores.count,
             fresh.unchecked, fresh.unreadable);
    board_close(&fresh);
    return text;
}

TEST(a_run_is_played_once_and_saving_plays_no_one_elses)
{
    board *level = first_board("known");
    plant_many(level, 1, 3, 10);
    shell("cd known/v1/*; echo junk >004.score");
    assert_int_equal(offer_delayed(level, "P2", 11), OFFER_NOT_BETTER);
    assert_int_equal(offer_delayed(level, "Ada", 20), OFFER_KEPT);
    assert_string_equal(known_of(level), "0 ranked, 5 unchecked, 0 unreadable");
    ranked_text(level);
    assert_string_equal(known_of(level), "4 ranked, 0 unchecked, 1 unreadable");
    offer_delayed(level, "Ada", 2);
    shell("cd known/v1/*; rm 001.score; echo junk >002.score");
    assert_string_equal(known_of(level), "1 ranked, 2 unchecked, 1 unreadable");
    assert_string_equal(ranked_text(level), "1 Ada +2, 2 p3 +10, 2 out");
}

TEST(a_damaged_index_changes_no_ranking)
{
    const char *damages[] = {"sed s/Ada/Eve/ .index >x; mv x .index", ": >.index",
                             "sed '1s/index 2/index 3/' .index >x; mv x .index",
                             "rm .index; mkfifo .index", "rm .index; mkdir .index"};
    board *level = first_board("index");
    offer_delayed(level, "Ada", 2);
    for (int i = 0; i < COUNT_OF(damages); i++) {
        assert_string_equal(ranked_text(level), "1 Ada +2, 0 out");
        assert_int_equal(shell("cd index/v1/*; %s", damages[i]).status, 0);
        assert_string_equal(known_of(level), "0 ranked, 1 unchecked, 0 unreadable");
    }
    assert_string_equal(ranked_text(level), "1 Ada +2, 0 out");
}

TEST(players_are_ranked_by_levels_finished_and_then_by_time)
{
    board *level = first_board("players");
    offer_delayed(level, "Quick", 0);
    offer_delayed(level, "ada", 600);
    offer_delayed(level, "Bo", 6);
    offer_delayed(level, "=Cy", 6);
    map *second = levels_map(1);
    replay run = levels_author_run(1, second, (game_options){SOLVER_SWEEP});
    board next =
        store_board(scratch_path("players"), BOARD_INDEXED, "second", map_identity(second));
    assert_int_equal(board_offer(&next, &(player_name){"ADA"}, &run, &(problem){0}), OFFER_KEPT);
    board_close(&next);
    const int first = levels_author_ticks(0);
    char expected[200];
    snprintf(expected, sizeof expected,
             "place,name,levels,ticks,author\n1,ada,2,%d,1\n2,Quick,1,%d,1\n3,'=Cy,1,%d,0\n3,Bo,1,%"
             "d,0\n",
             first + 600 + run.keys.ticks, first, first + 6, first + 6);
    assert_string_equal(
        shell("hurtle scores --data players --players | cut -d, -f1-4,6 | tr -d '\"' "
              "| LC_ALL=C sort -n")
            .out,
        expected);
    replay_free(&run);
    map_free(second);
}

/* The tests may run as root, whom no permission stops; a missing folder cannot be locked either. */
TEST(a_removal_that_is_blocked_gives_only_the_true_cause)
{
    shell("mkdir -p blocked/v1; ln -s nowhere blocked/v1/level-01");
    const outcome run = shell("hurtle scores --data blocked --remove Ada");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "level-01: cannot");
    assert_lacks(run.err, "no score has");
}

enum { CLASS = 100, DOOMED = 30, SLOW = 1000 };

/* A doomed writer betters a score that is there already. It is killed either by a limit on file
 * size, which strikes in the very middle of the write, or from outside, at any moment. */
static void be_writer(board *level, int32_t index, const int gate[2])
{
    char name[16];
    snprintf(name, sizeof name, "p%d", index);
    close(gate[1]);
    if (index >= CLASS && index % 2 == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){300, 300});
    }
    if (read(gate[0], &(char){0}, 1) != 0)
        _exit(2);
    if (index < CLASS)
        _exit(offer_delayed(level, name, index) != OFFER_KEPT);
    for (int32_t delay = SLOW - 1; delay > CLASS; delay--)
        offer_delayed(level, name, delay);
    _exit(3);
}

TEST(a_class_finishing_together_loses_no_score_though_writers_are_killed)
{
    board *level = first_board("class");
    char text[48];
    for (int32_t i = CLASS; i < CLASS + DOOMED; i++) {
        snprintf(text, sizeof text, "p%d", i);
        assert_int_equal(offer_delayed(level, text, SLOW), OFFER_KEPT);
    }
    int gate[2];
    pid_t writers[CLASS + DOOMED];
    assert_int_equal(pipe(gate), 0);
    for (int32_t i = 0; i < CLASS + DOOMED; i++) {
        writers[i] = fork();
        check(writers[i] >= 0, "cannot fork");
        if (writers[i] == 0)
            be_writer(level, i, gate);
    }
    close(gate[1]);
    close(gate[0]);
    int wrong_ends = 0;
    for (int32_t i = 0; i < CLASS + DOOMED; i++) {
        int status = 0;
        waitpid(writers[i], &status, 0);
        if (i < DOOMED && i % 2 == 1)
            kill(writers[CLASS + i], SIGKILL);
        wrong_ends += i < CLASS ? status != 0 : !WIFSIGNALED(status);
    }
    assert_int_equal(wrong_ends, 0);

    const char *ranked = ranked_text(level);
    for (int32_t i = 0; i < CLASS + DOOMED; i++) {
        if (i < CLASS)
            snprintf(text, sizeof text, "%d p%d +%d,", i + 1, i, i);
        else
            snprintf(text, sizeof text, i % 2 ? " p%d +" : " p%d +1000,", i);
        assert_contains(ranked, text);
    }
    assert_contains(ranked, ", 0 out");
}

TEST(a_writer_that_is_stopped_holds_nobody_up)
{
    board *level = first_board("held");
    offer_delayed(level, "Ada", 9);
    const int lock = folder_lock(level->folder.data, &(problem){0});
    assert_true(lock >= 0);
    assert_int_equal(offer_delayed(level, "Ada", 5), OFFER_KEPT);
    assert_int_equal(offer_delayed(level, "Bo", 7), OFFER_KEPT);
    assert_string_equal(ranked_text(level), "1 Ada +5, 2 Bo +7, 0 out");
    assert_int_equal(shell("hurtle scores --data held --remove Bo").status, 0);
    folder_unlock(lock);
    assert_int_equal(offer_delayed(level, "Ada", 1), OFFER_KEPT);
    assert_string_equal(shell("ls held/v1/*").out, "001.score\n");
}

TEST(a_visit_from_yesterday_gets_the_whole_of_todays_track_and_its_run_counts)
{
    level_list visit = {0};
    level_list today = {0};
    buffer news = {0};
    level_list_add_text(&visit, "daily", daily_name_of(daily_today() - 1).text, span_of("@E\n"),
                        &(problem){0});
    store_add_today(scratch_path("night"), &today);
    const level_info *level = level_list_at(&today, 0);
    map *track = level_map(level);
    replay run = author_run(track, &level->author);
    kiosk_records records = {{scratch_path("night"), .name = {"Ada"}}, &visit};
    records_book(&records).offer(&records, &run, &news);
    assert_string_equal(buffer_text(&news), "Saved: you take place 1 of 1.");

    assert_int_equal(shell("cd night/daily; sed '$d' *.map >../cut; cp ../cut *.map").status, 0);
    assert_contains(shell("hurtle scores --data night").out,
                    path_of("%s,1,Ada,", level->name).text);
    assert_int_equal(store_add_today(scratch_path("night"), &visit), 1);
    assert_int_equal(store_add_today(scratch_path("night"), &visit), 1);
    assert_int_equal(level_list_at(&visit, 1)->identity, level->identity);
    assert_int_equal(shell("cmp night/cut night/daily/*.map").status, 1);
    replay_free(&run);
    map_free(track);
    buffer_free(&news);
    level_list_free(&today);
    level_list_free(&visit);
}

TEST(the_csv_holds_names_as_text)
{
    board *level = first_board("csv");
    const char *names[] = {"=1+1", "a,\"b\"", "../../x", "李", "＠SUM(A1)"};
    for (int i = 0; i < COUNT_OF(names); i++)
        offer_delayed(level, names[i], i * 6000);
    assert_string_equal(
        shell("hurtle scores --data csv | python3 -X utf8 -c 'import csv, sys\n"
              "for r in csv.DictReader(sys.stdin):\n"
              " assert abs(float(r[\"seconds\"]) * 60 - int(r[\"ticks\"])) < 0.1\n"
              " print(r[\"level\"], r[\"place\"], r[\"name\"], r[\"medal\"], r[\"replay\"][-9:])'")
            .out,
        "first-light 1 '=1+1 author 001.score\nfirst-light 2 a,\"b\" none 002.score\n"
        "first-light 3 ../../x none 003.score\nfirst-light 4 李 none 004.score\n"
        "first-light 5 '@SUM(A1) none 005.score\n");
    assert_int_equal(shell("hurtle scores --data missing").status, 1);
    assert_int_equal(shell("hurtle scores").status, 2);
}

TEST(removing_a_name_takes_it_off_every_level_and_no_other)
{
    board *level = first_board("rude");
    offer_delayed(level, "Rüde", 1);
    offer_delayed(level, "Rüdeger", 2);
    shell("cd rude/v1; cp -R first* older-01; cp older-01/001.score older-01/003.score.new");
    assert_string_equal(shell("hurtle scores --data rude --remove RÜDE").out,
                        "Removed 2 scores of RÜDE.\n");
    assert_string_equal(ranked_text(level), "1 Rüdeger +2, 0 out");
    assert_string_equal(shell("ls rude/v1/older-01").out, "002.score\n");
    assert_int_equal(shell("hurtle scores --data rude --remove Rüde").status, 1);
    assert_int_equal(shell("hurtle scores --data rude --remove ''").status, 1);
}

TESTS(RUN(each_name_keeps_its_best_and_ties_share_a_place),
      RUN(an_unsound_run_is_neither_stored_nor_believed),
      RUN(damaged_and_newer_files_are_kept_and_reported),
      RUN(no_number_of_names_fills_a_board_or_deletes_a_score),
      RUN(a_run_is_played_once_and_saving_plays_no_one_elses),
      RUN(a_damaged_index_changes_no_ranking),
      RUN(players_are_ranked_by_levels_finished_and_then_by_time),
      RUN(a_removal_that_is_blocked_gives_only_the_true_cause),
      RUN(a_class_finishing_together_loses_no_score_though_writers_are_killed),
      RUN(a_writer_that_is_stopped_holds_nobody_up),
      RUN(a_visit_from_yesterday_gets_the_whole_of_todays_track_and_its_run_counts),
      RUN(the_csv_holds_names_as_text), RUN(removing_a_name_takes_it_off_every_level_and_no_other))
