/* Lanes in step: their verdicts, their logs, and going back in time. */
#include "lab/trial.h"
#include "support/campaign.h"
#include "support/test.h"

static map *map_of(const char *text)
{
    map *level = map_parse(span_of(text), &(problem){0});
    assert_non_null(level);
    return level;
}

typedef struct fake_solver {
    hurtle_vector reply;
    int32_t asked;
    bool fails;
} fake_solver;

static hurtle_result fake_solver_solve(void *context, const hurtle_move *move)
{
    fake_solver *self = context;
    self->asked++;
    return self->fails ? (hurtle_result){move->box.x, move->box.y, .status = HURTLE_FAILED}
                       : hurtle_arrive(move, self->reply.x, self->reply.y);
}

static trial_source beside_sweep(const map *level, fake_solver *solver, hurtle_vector move,
                                 int32_t ticks)
{
    return (trial_source){
        level,
        {lab_plan_for(level).box, false, move, ticks, {{SOLVER_OWN}, {SOLVER_SWEEP}}, 2},
        .program = {"own", fake_solver_solve, solver}};
}

TEST(each_kind_of_wrong_answer_is_named_and_explained)
{
    static const struct {
        const char *grid;
        hurtle_vector move, reply;
        verdict_kind kind;
        const char *sentence;
    } cases[] = {
        {"@.#..", {900, 0}, {256, 0}, VERDICT_EXACT, "every move was exact"},
        {"@.#..",
         {900, 0},
         {900, 0},
         VERDICT_TUNNELLED,
         "Tick 1: your solver tunnelled through the wall at column 2, row 0. Its answer was 900,0; "
         "the exact one is 256,0."},
        {"..#.@", {-900, 0}, {124, 0}, VERDICT_TUNNELLED, "column 2, row 0"},
        {"@.#..\n.....", {900, 0}, {900, 0}, VERDICT_TUNNELLED, "column 2, row 0"},
        {"@\n=\n.", {0, 512}, {0, 512}, VERDICT_TUNNELLED, "the platform at column 0, row 1"},
        {"@.#..", {900, 0}, {257, 0}, VERDICT_INSIDE, "ended 1 unit deep in the wall at column 2"},
        {"@.#..", {-9, 0}, {-9, 0}, VERDICT_INSIDE, "9 units deep in the outside at column -1"},
        {"@.#..", {9, 0}, {99999, 0}, VERDICT_INSIDE, "far inside the outside at column 390"},
        {"@.#..", {900, 0}, {255, 0}, VERDICT_SHORT, "stopped short by 1 unit."},
        {"@..\n.#.\n...",
         {512, 512},
         {512, 512},
         VERDICT_CUT_CORNER,
         "missed the wall at column 1, row 1"},
        {"@....\n###..\n.....", {1024, 256}, {1024, 256}, VERDICT_CUT_CORNER, "column 2, row 1"},
        {"@.#..", {10, 0}, {16, 0}, VERDICT_OVERSHOT, "not asked to, by 6 units"},
        {"@..\n...", {10, 0}, {10, 5}, VERDICT_OVERSHOT, "by 5 units"},
        {"@.#..", {10, 0}, {INT32_MIN, 0}, VERDICT_NO_ANSWER, "no usable answer"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        map *level = map_of(cases[i].grid);
        fake_solver solver = {cases[i].reply};
        const trial_source source = beside_sweep(level, &solver, cases[i].move, 1);
        trial run;
        buffer text = {0};
        trial_start(&run, &source);
        trial_search(&run);
        assert_int_equal(trial_is_notable(&run), cases[i].kind != VERDICT_EXACT);
        trial_explain(&text, &run);
        assert_contains(text.data, cases[i].sentence);
        assert_int_equal(run.lanes[0].now.first_fault.kind, cases[i].kind);
        buffer_free(&text);
        trial_end(&run);
        map_free(level);
    }
}

TEST(a_program_is_asked_once_for_each_move_and_again_only_after_a_change)
{
    for (int32_t fails = 0; fails < 2; fails++) {
        map *level = map_of("@....");
        fake_solver solver = {{100, 0}, .fails = fails};
        const trial_source source = beside_sweep(level, &solver, (hurtle_vector){100, 0}, 5);
        trial run;
        trial_start(&run, &source);
        for (int32_t i = 0; i < 3; i++) {
            trial_seek(&run, 5);
            trial_seek(&run, 1);
        }
        assert_int_equal(solver.asked, fails ? 1 : 5);
        solver = (fake_solver){{50, 0}};
        trial_paint(&run, (hurtle_vector){4, 0}, TILE_WALL);
        assert_int_equal(solver.asked, 1);
        assert_int_equal(run.lanes[0].now.box.x, 50);
        trial_end(&run);
        map_free(level);
    }
}

static void check_follows_the_game(trial *run, const replay *recorded, int32_t lane_index,
                                   int32_t tick)
{
    playback player;
    playback_start(&player, recorded);
    playback_seek(&player, tick);
    trial_seek(run, tick);
    const hurtle_box expected = player_box(&player.game.players[0]);
    assert_memory_equal(&run->lanes[lane_index].now.box, &expected, sizeof expected);
    assert_int_equal(run->lanes[lane_index].game.now->coins, player.game.now->coins);
    playback_end(&player);
}

TEST(on_every_level_each_lane_goes_where_the_game_does_in_any_order_of_ticks)
{
    uint64_t seed = 1;
    for (int32_t index = 0; index < levels_count(); index++) {
        map *level = levels_map(index);
        const solver_id other = (solver_id)(1 + index % 4);
        replay runs[2] = {levels_author_run(index, level, (game_options){SOLVER_SWEEP}),
                          levels_author_run(index, level, (game_options){other})};
        const trial_source source = {
            level,
            {lab_plan_for(level).box, true, .lanes = {{SOLVER_SWEEP}, {other}}, 2},
            &runs[0].keys};
        trial run;
        trial_start(&run, &source);
        for (int32_t i = 0; i < 6; i++)
            check_follows_the_game(&run, &runs[i % 2], i % 2, roll(&seed, 0, runs[0].keys.ticks));
        assert_int_equal(run.lanes[0].now.first_fault.kind, VERDICT_EXACT);
        trial_end(&run);
        replay_free(&runs[0]);
        replay_free(&runs[1]);
        map_free(level);
    }
}

TEST(a_recording_of_a_program_plays_from_its_replies_until_it_is_changed)
{
    map *level = map_of("physics: walk\nspeed: 200\n@.#..");
    fake_solver solver = {{768, 0}};
    script keys = {0};
    replay recorded;
    assert_true(script_parse(&keys, span_of("right solver:axes+left*20"), &(problem){0}));
    assert_true(replay_from_script(
        &recorded, level, (game_options){SOLVER_OWN, 0, {"own", fake_solver_solve, &solver}},
        &keys));
    const trial_source source = {
        level,
        {lab_plan_for(level).box, true, .lanes = {{SOLVER_OWN, .as_recorded = true}}, 1},
        &recorded.keys,
        NULL,
        &recorded};
    trial run;
    trial_start(&run, &source);
    check_follows_the_game(&run, &recorded, 0, 21);
    assert_int_equal(run.lanes[0].now.first_fault.kind, VERDICT_TUNNELLED);
    trial_paint(&run, (hurtle_vector){4, 0}, TILE_WALL);
    assert_int_equal(run.lanes[0].now.first_fault.kind, VERDICT_NO_ANSWER);
    trial_restore(&run);
    check_follows_the_game(&run, &recorded, 0, 21);
    trial_end(&run);
    replay_free(&recorded);
    script_free(&keys);
    map_free(level);
}

TEST(a_long_log_keeps_its_count_its_start_and_the_hit_at_its_end)
{
    map *level = map_of("@...................#\n.....................");
    const trial_source source = {level,
                                 {{0, 0, 100, 100}, false, {9000, 0}, 1, {{SOLVER_PROBE, 1}}, 1}};
    trial run;
    trial_start(&run, &source);
    trial_seek(&run, 1);
    const lane_log *log = &run.lanes[0].log;
    const size_t last = log->tests.count - 1;
    assert_int_equal(log->test_count, 20 * (20 * HURTLE_CELL - 100));
    assert_true(log->tests.count <= LOG_MAX_TESTS);
    for (size_t i = 0; i <= last; i++)
        assert_int_equal(log->tests.items[i].body.x, (log_test_number(log, i) + 19) / 20);
    assert_int_equal(log_test_number(log, last), log->test_count);
    trial_end(&run);
    map_free(level);
}

TEST(driving_from_the_middle_replaces_the_rest_and_can_be_rewound)
{
    map *level = map_of("physics: walk\n@........");
    const game_input right = {.strength[DIRECTION_RIGHT] = FULL_STRENGTH};
    script keys = {0};
    script_add(&keys, &right, 20);
    const trial_source source = {
        level, {lab_plan_for(level).box, true, .lanes = {{0}, {.raw = true}}, 2}, &keys};
    trial run;
    trial_start(&run, &source);
    trial_seek(&run, 5);
    for (int32_t i = 0; i < 4; i++)
        trial_drive(&run, &right, i == 2 ? &right : &(game_input){0});
    for (int32_t again = 0; again < 2; again++) {
        assert_int_equal(trial_length(&run), 9);
        assert_int_equal(run.lanes[0].now.box.x, 9 * 64);
        assert_int_equal(run.lanes[1].now.box.x, 6 * 64);
        assert_int_equal(run.parted_at, 6);
        trial_seek(&run, 0);
        trial_seek(&run, 99);
    }
    trial_end(&run);
    script_free(&keys);
    map_free(level);
}

static hurtle_result answer_every_third_time(void *context, const hurtle_move *move)
{
    return ++*(int32_t *)context % 3 == 0
               ? hurtle_sweep(NULL, move)
               : (hurtle_result){move->box.x, move->box.y, .status = HURTLE_PENDING};
}

TEST(a_tick_waits_for_a_program_and_no_lane_runs_ahead)
{
    map *level = map_of("@$$$.");
    int32_t asked = 0;
    const trial_source source = {level,
                                 {lab_plan_for(level).box,
                                  false,
                                  {100, 0},
                                  5,
                                  {{SOLVER_SWEEP}, {SOLVER_OWN, .parts = 2}},
                                  2},
                                 .program = {"own", answer_every_third_time, &asked}};
    trial run;
    trial_start(&run, &source);
    for (trial_request(&run, 5); trial_is_busy(&run); trial_work(&run)) {
        assert_true(run.waiting);
        for (int32_t i = 0; i < 2; i++) {
            assert_int_equal(run.lanes[i].now.box.x, 100 * run.tick);
            assert_int_equal(lane_coins(&run.lanes[i]), (100 * run.tick + 255) / 256);
            assert_int_equal(game_change_count(&run.lanes[i].game), 0);
        }
    }
    assert_int_equal(asked, 3 * 2 * 5);
    assert_int_equal(run.lanes[1].now.first_fault.kind, VERDICT_EXACT);
    trial_end(&run);
    map_free(level);
}

TEST(a_long_run_is_crossed_in_slices_and_a_step_back_takes_one)
{
    map *level = map_of("physics: walk\n@.$.$.$.$.$..\n#############\nHHHHHHHHHHHH.");
    script keys = {0};
    replay recorded;
    for (int32_t i = 0; i < 300; i++)
        assert_true(script_parse(&keys, span_of("right*37 left*29"), &(problem){0}));
    assert_true(replay_from_script(&recorded, level, (game_options){SOLVER_AXES}, &keys));
    const trial_source source = {
        level, {lab_plan_for(level).box, true, .lanes = {{SOLVER_AXES}, {0}}, 2}, &keys};
    trial run;
    trial_start(&run, &source);
    trial_request(&run, INT32_MAX);
    assert_between(run.tick, 1, keys.ticks / 10);
    trial_seek(&run, INT32_MAX);
    for (int32_t back = 1; back <= 600; back += 7) {
        trial_work(&run);
        trial_request(&run, keys.ticks - back);
        assert_false(trial_is_busy(&run));
    }
    for (int32_t tick = 9000; tick > 0; tick /= 3)
        check_follows_the_game(&run, &recorded, 0, tick);
    check_follows_the_game(&run, &recorded, 0, keys.ticks);
    trial_end(&run);
    replay_free(&recorded);
    script_free(&keys);
    map_free(level);
}

/* Under the first rules a program also answered for the patrols. */
TEST(a_recording_plays_by_its_own_rules)
{
    map *level = map_of("physics: walk\n@....\n#####\nH....");
    script keys = {0};
    assert_true(script_parse(&keys, span_of("right*9"), &(problem){0}));
    for (int32_t rules = RULES_FIRST; rules <= GAME_RULES; rules++) {
        replay recorded;
        assert_true(replay_from_script(
            &recorded, level, (game_options){SOLVER_OWN, 0, {"own", hurtle_sweep}, rules}, &keys));
        const trial_source source = {
            level,
            {lab_plan_for(level).box, true, .lanes = {{SOLVER_OWN, .as_recorded = true}}, 1},
            &keys,
            NULL,
            &recorded,
            .rules = rules};
        trial run;
        trial_start(&run, &source);
        check_follows_the_game(&run, &recorded, 0, 9);
        assert_int_equal(run.lanes[0].now.next_reply, recorded.replies.count);
        assert_int_equal(run.lanes[0].log.asked.x, 64);
        trial_end(&run);
        replay_free(&recorded);
    }
    script_free(&keys);
    map_free(level);
}

TESTS(RUN(a_tick_waits_for_a_program_and_no_lane_runs_ahead),
      RUN(a_long_run_is_crossed_in_slices_and_a_step_back_takes_one),
      RUN(a_recording_plays_by_its_own_rules),
      RUN(each_kind_of_wrong_answer_is_named_and_explained),
      RUN(a_program_is_asked_once_for_each_move_and_again_only_after_a_change),
      RUN(on_every_level_each_lane_goes_where_the_game_does_in_any_order_of_ticks),
      RUN(a_recording_of_a_program_plays_from_its_replies_until_it_is_changed),
      RUN(a_long_log_keeps_its_count_its_start_and_the_hit_at_its_end),
      RUN(driving_from_the_middle_replaces_the_rest_and_can_be_rewound))
