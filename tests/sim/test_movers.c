/* Movers: their schedules, and what they do to the body. */
#include "support/rig.h"
#include "support/test.h"

#define ROOM "..............................|"
#define FERRY(options)                                                                \
    "physics: gravity|mover: 2,8 3x1 " options "|" ROOM ROOM ROOM ROOM ROOM ROOM ROOM \
    "...@..........................|" ROOM ROOM ROOM

static const thing *first(void)
{
    return &rig_game()->things[0];
}

TEST(a_mover_sets_off_on_the_first_tick_and_goes_back_and_forth_exactly)
{
    rig_start("mover: 2,1 1x1 to 9,1 to 9,4 speed 7|@.........|.|.|.|.");
    for (int32_t tick = 1; tick <= 2000; tick++) {
        rig_play("wait");
        const int32_t round = 7 * CELL * tick % (20 * CELL * 60);
        const int32_t out = min32(round, 20 * CELL * 60 - round);
        const int32_t gone = first()->at[0] - 2 * CELL + first()->at[1] - CELL;
        assert_between(gone * 60 - out, -59, 59);
        assert_true(first()->at[1] == CELL || first()->at[0] == 9 * CELL);
    }
}

TEST(a_slanting_leg_takes_its_time_from_the_longer_axis)
{
    rig_start("mover: 2,0 1x1 to 8,3 speed 6|@........|.|.|.");
    rig_play("wait*30");
    assert_true(first()->at[0] == 5 * CELL && first()->at[1] == 3 * CELL / 2);
}

TEST(loops_pauses_delays_and_once_keep_their_schedules)
{
    rig_start("mover: 2,0 1x1 to 4,0 to 4,2 to 2,2 speed 6 loop pause 0.5 delay 1|@....|.|.");
    rig_play("wait*60");
    assert_at(first(), 2 * CELL, 0);
    rig_play("wait*50");
    assert_at(first(), 4 * CELL, 0);
    rig_play("wait*110");
    assert_at(first(), 2 * CELL, CELL);
    rig_start("mover: 2,0 1x1 to 4,0 to 4,2 speed 6 pause 1|@....|.|.");
    rig_play("wait*110");
    assert_at(first(), 4 * CELL, CELL);
    rig_start("mover: 2,0 1x1 to 4,0 once|@....");
    rig_play("wait*500");
    assert_at(first(), 4 * CELL, 0);
}

TEST(a_rider_keeps_its_place_at_any_speed_and_in_any_direction)
{
    const char *maps[] = {FERRY("to 20,8 speed 6"), FERRY("to 20,8 to 20,2 speed 6000 one-way"),
                          FERRY("to 2,2 speed 0.25"), FERRY("to 25,3 to 9,10 speed 77.7 loop"),
                          FERRY("to 2,10 speed 200 one-way")};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        const body *self = rig_start(maps[i]);
        for (int32_t tick = 0; tick < 400; tick++) {
            rig_play("wait");
            assert_at(self, first()->at[0] + CELL, first()->at[1] - CELL);
            assert_int_equal(self->mode, MODE_IDLE);
        }
    }
}

TEST(a_jump_takes_the_movers_speed_along)
{
    const body *self = rig_start(FERRY("to 27,8 speed 15"));
    rig_play("wait*5 action wait*20");
    assert_int_equal(self->velocity[0], 64);
    rig_play("wait*30");
    assert_true(self->grounded && self->velocity[0] == 0);
    assert_between(self->at[0] - first()->at[0], CELL - 64, CELL + 64);

    rig_start(FERRY(""));
    rig_play("action wait*30");
    const int32_t plain = 7 * CELL - rig_highest();
    rig_start(FERRY("to 2,7 speed 6 once"));
    rig_play("action wait*30");
    assert_true(7 * CELL - rig_highest() > plain + CELL);
}

TEST(a_one_way_mover_is_jumped_through_and_dropped_through)
{
    const body *self = rig_start("physics: gravity|mover: 0,4 3x1 one-way|...|.|.|.|.|.|.@.");
    rig_play("action wait*60");
    assert_at(self, CELL, 3 * CELL);
    rig_play("down*40");
    assert_at(self, CELL, 6 * CELL);
}

static const char *const ways[] = {"drift", "walk", "gravity", "mouse", "walk|step: on"};

static const body *start_way(int32_t way, solver_id solver, const char *rest)
{
    char text[400];
    snprintf(text, sizeof text, "physics: %s|%s", ways[way], rest);
    return rig_start_under(solver, text);
}

TEST(in_every_way_to_move_a_mover_blocks_pushes_and_crushes)
{
    for (int32_t way = 0; way < COUNT_OF(ways); way++) {
        const body *self = start_way(way, SOLVER_SWEEP, "mover: 3,0 1x1|@.....");
        rig_play("right*30 wait right*30 wait right*30 wait right*30");
        assert_at(self, 2 * CELL, 0);

        self = start_way(way, SOLVER_SWEEP, "mover: 0,0 1x1 to 6,0 speed 6000 once|..@$$$..$");
        rig_play("wait");
        assert_at(self, 7 * CELL, 0);
        assert_int_equal(rig_game()->now->coins, 3);

        self = start_way(way, SOLVER_SWEEP, "mover: 0,0 1x1 to 5,0 speed 6|..@..#.");
        assert_int_equal(rig_play_until("wait", EVENT_CRUSH), 31);
        assert_true(game_saw(rig_game(), EVENT_DEATH));
        assert_at(self, 2 * CELL, 0);
        rig_play("wait*600");
        assert_int_equal(rig_events(EVENT_DEATH), 1);
    }
}

TEST(every_solver_is_stopped_and_carried_by_movers)
{
    for (solver_id solver = solver_next(SOLVER_SWEEP, false); solver != SOLVER_SWEEP;
         solver = solver_next(solver, false)) {
        const body *self =
            start_way(1, solver, "speed: 600|mover: 4,1 1x1|.|.@...............|.|.");
        rig_play("right*5");
        assert_at(self, 3 * CELL, CELL);
        self = rig_start_under(solver, FERRY("to 20,8 speed 6"));
        rig_play("wait*60");
        assert_at(self, 9 * CELL, 7 * CELL);
    }
}

TEST(seen_from_above_a_mover_does_not_drag_what_touches_its_north_side)
{
    const body *self = rig_start("physics: walk|mover: 0,1 3x1 to 6,1|.@.......|.");
    rig_play("wait*60");
    assert_at(self, CELL, 0);
}

TEST(spikes_and_exits_count_in_their_order_while_the_body_is_carried)
{
    rig_start("physics: gravity|mover: 0,1 2x1 to 8,1 speed 6000|@.$.E.^.$.|.");
    rig_play("wait");
    assert_true(rig_game()->now->finished && rig_game()->now->coins == 1);
    rig_start("physics: gravity|mover: 0,1 2x1 to 8,1 speed 6000|@.$.^.E.$.|.");
    rig_play("wait");
    assert_true(rig_events(EVENT_DEATH) == 1 && !rig_game()->now->finished);
}

TEST(a_deadly_mover_kills_what_it_meets_and_what_meets_it)
{
    const char *cases[][2] = {
        {"physics: walk|mover: 0,0 1x1 to 3,0 speed 6000 deadly|..@.....", "wait"},
        {"physics: walk|mover: 4,0 1x1 deadly|@.....", "right*30"},
        {"physics: gravity|mover: 0,3 1x1 deadly|@|.|.|.", "wait*30"},
        {"physics: gravity|mover: 2,1 1x1 deadly|@.....|##.###", "right*30"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        rig_start(cases[i][0]);
        rig_play_until(cases[i][1], EVENT_DEATH);
        assert_int_equal(rig_events(EVENT_CRUSH), 0);
    }
    rig_start("physics: walk|mover: 1,1 2x1 deadly|@.....|.");
    rig_play("right*30");
    assert_int_equal(rig_events(EVENT_DEATH), 0);
}

TEST(a_switch_starts_its_own_mover_only)
{
    rig_start("physics: walk|mover: 0,2 1x1 to 5,2 switch 2,0 once|"
              "mover: 0,3 1x1 to 5,3 switch 5,1|@.!...|.....!|.|.");
    rig_play("wait*50");
    assert_at(first(), 0, 2 * CELL);
    rig_play_until("right", EVENT_SWITCH);
    rig_play("wait*60");
    assert_at(first(), 5 * CELL, 2 * CELL);
    assert_at(first() + 1, 0, 3 * CELL);
}

TEST(a_lift_waits_for_its_rider_and_comes_back_for_the_next)
{
    const body *self = rig_start("physics: gravity|mover: 3,5 2x1 to 3,2 speed 6 pause 1 rider|"
                                 ".......|.|.....##|.|@|###..##");
    rig_play("wait*100");
    assert_at(first(), 3 * CELL, 5 * CELL);
    rig_play("right*15 wait*35 right*12 wait*200");
    assert_int_equal(self->at[1], CELL);
    assert_at(first(), 3 * CELL, 5 * CELL);
    assert_false(first()->running);
}

TEST(a_platform_crumbles_after_a_touch_and_comes_back)
{
    const body *self = rig_start("physics: gravity|mover: 0,1 1x1 crumble 0.5|@|.|.|.");
    assert_int_equal(rig_play_until("wait", EVENT_CRUMBLE), 31);
    rig_play("wait*119");
    assert_true(self->at[1] == 3 * CELL && first()->gone);
    rig_play("wait");
    assert_false(first()->gone);
}

TEST(a_death_brings_back_the_lift_and_what_has_crumbled)
{
    rig_start(
        "physics: gravity|mover: 0,1 1x1 to 9,1 rider once crumble 0.5|@.........|.|.^^^^^^^^^");
    rig_play_until("wait", EVENT_DEATH);
    rig_play("wait*100");
    assert_at(first(), 0, CELL);
    assert_false(first()->gone);
}

TESTS(RUN(a_mover_sets_off_on_the_first_tick_and_goes_back_and_forth_exactly),
      RUN(a_slanting_leg_takes_its_time_from_the_longer_axis),
      RUN(loops_pauses_delays_and_once_keep_their_schedules),
      RUN(a_rider_keeps_its_place_at_any_speed_and_in_any_direction),
      RUN(a_jump_takes_the_movers_speed_along),
      RUN(a_one_way_mover_is_jumped_through_and_dropped_through),
      RUN(in_every_way_to_move_a_mover_blocks_pushes_and_crushes),
      RUN(every_solver_is_stopped_and_carried_by_movers),
      RUN(seen_from_above_a_mover_does_not_drag_what_touches_its_north_side),
      RUN(spikes_and_exits_count_in_their_order_while_the_body_is_carried),
      RUN(a_deadly_mover_kills_what_it_meets_and_what_meets_it),
      RUN(a_switch_starts_its_own_mover_only),
      RUN(a_lift_waits_for_its_rider_and_comes_back_for_the_next),
      RUN(a_platform_crumbles_after_a_touch_and_comes_back),
      RUN(a_death_brings_back_the_lift_and_what_has_crumbled))
