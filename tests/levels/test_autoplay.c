/* The search for runs, as a library and as a command. EXHAUSTIVE=1 tries every level. */
#include "levels/autoplay.h"
#include "levels/source.h"
#include "support/campaign.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

#define CORRIDOR "physics: walk\n#@    E#\n"

static map *map_of(const char *text)
{
    problem fault;
    map *level = map_parse(span_of(text), &fault);
    check(level, "%d: %s", (int)fault.where.line, fault.cause);
    return level;
}

/* The ticks of the first run that is found, or of the last; or 0. */
static int32_t solve(const map *level, bool first, uint32_t *events)
{
    autoplay *search = autoplay_start(level, (autoplay_options){0});
    const autoplay_report *found = autoplay_status(search);
    while (autoplay_work(search) && !(first && found->finishes))
        continue;
    game run;
    game_start(&run, level, (game_options){SOLVER_SWEEP});
    script_cursor cursor = {0};
    for (const game_input *input; (input = script_next(&found->keys, &cursor));) {
        game_step(&run, input);
        *events |= run.now->events;
    }
    assert_int_equal(run.now->finished, found->finishes);
    assert_int_equal(run.now->tick, found->keys.ticks);
    assert_int_equal(run.players[0].deaths, 0);
    const int32_t ticks = found->finishes ? run.now->tick : 0;
    game_end(&run);
    autoplay_end(search);
    return ticks;
}

static void expect_run(const char *text, game_event event)
{
    map *level = map_of(text);
    uint32_t events = 0;
    check(solve(level, true, &events) > 0, "no run for:\n%s", text);
    check(events >> event & 1, "no %s in the run for:\n%s", event_names[event], text);
    map_free(level);
}

TEST(the_campaign_is_solved_with_no_route)
{
    static const char *const sample[] = {"tunnel", "storeroom", "scaffold", "four-corners"};
    const bool whole = getenv("EXHAUSTIVE");
    const int32_t count = whole ? levels_count() : COUNT_OF(sample);
    int32_t solved = 0;
    int32_t golden = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t index = whole ? i : levels_find(sample[i]);
        map *level = levels_map(index);
        const int32_t ticks = solve(level, !whole, &(uint32_t){0});
        print_message("# %s: %d ticks, the author %d\n", levels_at(index).name, (int)ticks,
                      (int)levels_author_ticks(index));
        solved += ticks > 0;
        golden += ticks > 0 && ticks <= level->medal_ticks[MEDAL_GOLD];
        map_free(level);
    }
    assert_true(solved * 10 >= count * 9);
    assert_true(golden * 4 >= count * 3);
}

TEST(it_fetches_a_key_and_moves_a_crate_that_is_in_the_way)
{
    expect_run("physics: walk\n#k  @  D E#\n", EVENT_DOOR);
    expect_run("physics: walk\n#######\n#@ o  #\n### ###\n###E###\n", EVENT_CRATE);
    expect_run("physics: walk\n#o  x @ #\n", EVENT_CRATE);
    expect_run("physics: walk\nstep: on\n#########\n#@      #\n###H    #\n#E      #\n",
               EVENT_FINISH);
}

TEST(it_goes_away_from_the_exit_to_climb)
{
    expect_run("physics: gravity\n"
               "#                            E#\n"
               "#     #########################\n"
               "#                             #\n"
               "#==                           #\n"
               "#                             #\n"
               "#====                         #\n"
               "#                             #\n"
               "#                           @ #\n",
               EVENT_JUMP);
}

TEST(it_waits_for_a_ferry_and_crosses_platforms_that_crumble)
{
#define PIT                                   \
    "#                                   #\n" \
    "#                                   #\n" \
    "#@                                 E#\n" \
    "####                             ####\n" \
    "####^^^^^^^^^^^^^^^^^^^^^^^^^^^^^####\n"
    expect_run("physics: gravity\nmover: 30,3 3x1 to 4,3 speed 8\n" PIT, EVENT_FINISH);
    expect_run("physics: gravity\nmover: 4,3 3x1 to 30,3 speed 8 rider\n" PIT, EVENT_FINISH);
    expect_run("physics: gravity\nmover: 8,3 2x1 crumble\nmover: 14,3 2x1 crumble\n"
               "mover: 20,3 2x1 crumble\nmover: 26,3 2x1 crumble\n" PIT,
               EVENT_CRUMBLE);
}

TEST(it_finds_the_switch_that_opens_a_gate)
{
    expect_run("physics: walk\nmover: 14,0 1x1 to 14,1 once switch 1,0\n"
               "#!        @      E#\n"
               "############## ####\n",
               EVENT_SWITCH);
}

TEST(the_command_writes_the_same_replay_each_time_and_prints_medals)
{
    scratch_write("a.map", CORRIDOR);
    const outcome found = shell("hurtle autoplay a.map --record a.replay");
    assert_int_equal(found.status, 0);
    assert_string_equal(found.out, "; Found a run of 0.28.\nmedals: 4 1 0.6\n");
    assert_string_equal(found.err, "");
    assert_int_equal(shell("hurtle autoplay a.map --record - | cmp - a.replay").status, 0);
    assert_contains(shell("hurtle check a.replay").out, "finished in 0.28");
    assert_int_equal(shell("hurtle autoplay a.map --record a.map").status, 2);
    assert_int_equal(shell("hurtle autoplay first-light --write").status, 2);
}

TEST(what_it_prints_can_be_pasted_into_the_map)
{
    scratch_write("a.map", CORRIDOR);
    const outcome checked = shell("(hurtle autoplay a.map --print-run; cat a.map) >b.map && "
                                  "hurtle check b.map && hurtle trace b.map --author");
    assert_string_equal(checked.err, "");
    assert_contains(checked.out, "finish");
}

TEST(writing_into_a_map_keeps_every_other_line)
{
    scratch_write("w.map", "\xef\xbb\xbf; mine\r\nauthor-run: left\r\nphysics: walk  \r\n"
                           "author-run: up\r\nMedals: 9 8 7\r\n\r\n#@    E#");
    assert_contains(shell("hurtle trace w.map --author").err, "finish it");
    assert_int_equal(shell("hurtle autoplay w.map --write").status, 0);
    assert_string_equal(scratch_read("w.map"),
                        "\xef\xbb\xbf; mine\r\nauthor-run: right*17\r\nphysics: walk  \r\n"
                        "Medals: 9 8 7\r\n\r\n#@    E#");
    scratch_write("w.map", CORRIDOR);
    shell("hurtle autoplay w.map --write");
    assert_string_equal(scratch_read("w.map"),
                        "physics: walk\nmedals: 4 1 0.6\nauthor-run: right*17\n#@    E#\n");
    level_list list = {0};
    level_list_add_text(&list, "a", "b", span_of(scratch_read("w.map")), &(problem){0});
    assert_int_equal(level_list_at(&list, 0)->author.ticks, 17);
    level_list_free(&list);
}

TEST(writing_keeps_a_better_run_and_replaces_only_medals_that_it_gave)
{
    static const char quick[] = "physics: walk\nstep: on\nmedals: 9 8 7\n"
                                "author-run: right wait right wait right wait right\n#@...E#\n";
    scratch_write("q.map", quick);
    assert_contains(shell("hurtle autoplay q.map --write").err, "keeps its author run");
    assert_string_equal(scratch_read("q.map"), quick);
    scratch_write("q.map", "physics: walk\nmedals: 4 1 0.6\nauthor-run: right*17\n#@         E#\n");
    assert_string_equal(shell("hurtle autoplay q.map --write").err, "");
    assert_lacks(scratch_read("q.map"), "medals: 4 1 0.6");
    assert_contains(shell("hurtle trace q.map --author").out, "finish");
}

TEST(a_route_is_followed_and_a_wrong_one_is_refused)
{
    scratch_write("v.map", "physics: walk\n#$   @  E#\n");
    assert_contains(shell("hurtle autoplay v.map --via 1,0 --record v.replay >/dev/null; "
                          "hurtle trace v.replay")
                        .out,
                    "coin");
    assert_contains(shell("hurtle autoplay v.map --via 0,0").err, "it holds wall");
    assert_contains(shell("hurtle autoplay v.map --via '1,0 10,0'").err, "from 0,0 to 9,0");
}

TEST(only_a_proof_calls_a_map_impossible)
{
    scratch_write("walled.map", "#@ #E#\n");
    outcome failed = shell("hurtle autoplay walled.map");
    assert_int_equal(failed.status, 1);
    assert_contains(failed.err, "walled.map:1:5: This map cannot be finished");
    scratch_write("sandbox.map", "#@ #\n");
    assert_contains(shell("hurtle autoplay sandbox.map").err, "no exit and no target");

    scratch_write("high.map", "physics: gravity\njump: 1\n"
                              ".        E\n"
                              ".\n.\n.\n.\n.\n.\n.\n@\n");
    failed = shell("hurtle autoplay high.map --record none --record-failure try");
    assert_int_equal(failed.status, 1);
    assert_string_equal(failed.out, "");
    assert_contains(failed.err, "there may be one. The best try reached cell 7,6 in");
    assert_contains(shell("test ! -e none && hurtle check try").out, "unfinished");
}

TEST(a_terminal_shows_the_progress)
{
    pty terminal;
    pty_start(&terminal, 80, 24, "exec hurtle autoplay first-light");
    pty_expect(&terminal, "medals:");
    assert_contains(buffer_text(&terminal.output), "% of the limit used");
    assert_lacks(pty_screen(&terminal), "Looking");
    assert_int_equal(pty_finish(&terminal), 0);
}

TESTS(RUN(the_campaign_is_solved_with_no_route),
      RUN(it_fetches_a_key_and_moves_a_crate_that_is_in_the_way),
      RUN(it_goes_away_from_the_exit_to_climb),
      RUN(it_waits_for_a_ferry_and_crosses_platforms_that_crumble),
      RUN(it_finds_the_switch_that_opens_a_gate),
      RUN(the_command_writes_the_same_replay_each_time_and_prints_medals),
      RUN(writing_keeps_a_better_run_and_replaces_only_medals_that_it_gave),
      RUN(what_it_prints_can_be_pasted_into_the_map),
      RUN(writing_into_a_map_keeps_every_other_line),
      RUN(a_route_is_followed_and_a_wrong_one_is_refused), RUN(only_a_proof_calls_a_map_impossible),
      RUN(a_terminal_shows_the_progress))
