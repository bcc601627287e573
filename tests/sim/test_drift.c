#include "support/rig.h"
#include "support/test.h"

#define TEN ".........."
#define FIFTY TEN TEN TEN TEN TEN

TEST(thrust_is_added_then_the_body_moves_then_friction_takes_half)
{
    const body *self = rig_start("thrust: 10|@" TEN);
    rig_play("right");
    assert_at(self, 10, 0);
    assert_int_equal(self->velocity[0], 5);
    rig_play("right");
    assert_at(self, 25, 0);
    assert_int_equal(self->velocity[0], 10);
    assert_int_equal(self->mode, MODE_DRIFT);
}

TEST(opposite_keys_are_subtracted)
{
    const body *self = rig_start("thrust: 10|.....|..@..|.....");
    rig_play("left+right+up+down*20");
    assert_at(self, 2 * CELL, CELL);
    rig_play("left@30+right+up+down@80");
    assert_at(self, 2 * CELL + 7, CELL - 2);
}

TEST(friction_stops_each_axis_at_exactly_zero)
{
    const body *self = rig_start("thrust: 10|friction: 7|.....|..@..|.....");
    rig_play("right+up*4 wait");
    assert_int_equal(self->velocity[0], 5);
    assert_int_equal(self->velocity[1], -5);
    rig_play("wait");
    const body stopped = *self;
    rig_play("wait*10");
    assert_at(self, stopped.at[0], stopped.at[1]);
    assert_int_equal(self->mode, MODE_IDLE);
}

TEST(a_blocked_axis_loses_its_speed_under_every_solver)
{
    for (solver_id solver = 0; solver < SOLVER_OWN; solver++) {
        const body *self = rig_start_under(solver, "thrust: 32|......##|.@....##|......##");
        for (rig_play("right"); self->velocity[0] > 0;)
            rig_play("right");
        assert_between(self->at[0], 4 * CELL, 5 * CELL);
        assert_int_equal(self->velocity[0], 0);
    }
}

TEST(thrust_stops_at_the_top_speed)
{
    const body *self = rig_start("top-speed: 15|@" FIFTY);
    rig_play("right*40");
    const int32_t before = self->at[0];
    rig_play("right*60");
    assert_int_equal(self->at[0] - before, 15 * CELL);
}

static const char *const cannon =
    "thrust: 25600|top-speed: none|" FIFTY "#" FIFTY TEN "|.@........" TEN TEN TEN TEN "#" FIFTY TEN
    "|" FIFTY "#" FIFTY TEN;

TEST(at_a_hundred_cells_a_tick_a_thin_wall_holds_except_under_discrete)
{
    const body *self = rig_start(cannon);
    rig_play("right*5");
    assert_at(self, 49 * CELL, CELL);
    rig_start(cannon);
    rig_play("right+solver:discrete");
    assert_at(self, 101 * CELL, CELL);
    assert_true(rig_game()->now->off_sweep);
}

TEST(a_very_fast_body_stops_at_the_edge_of_the_map_and_can_leave_again)
{
    const body *self = rig_start("thrust: 25600|top-speed: none|@....|.....|.....");
    rig_play("right+down*50");
    assert_at(self, 4 * CELL, 2 * CELL);
    rig_play("left+up");
    assert_at(self, 0, 0);
}

TEST(pressing_into_a_wall_loses_no_distance_along_it)
{
    const body *self = rig_start("@" FIFTY);
    rig_play("right*45");
    const int32_t free_run = self->at[0];
    rig_start("@" FIFTY);
    rig_play("right+down*45");
    assert_at(self, free_run, 0);
}

TEST(an_exact_touch_of_a_corner_is_not_a_hit)
{
    const body *self = rig_start("...#....|@.......|...#....");
    while (self->at[0] < 5 * CELL) {
        rig_play("right");
        assert_false(rig_game()->players[0].report.hit);
    }
}

TEST(a_body_enters_a_hole_of_exactly_its_width)
{
    const body *self = rig_start("size: 2|@...........|............|#######..###|#######..###");
    rig_play("right+down*90");
    assert_at(self, 7 * CELL, 2 * CELL);
}

TEST(the_brake_stops_much_sooner_than_friction)
{
    const body *self = rig_start("@" FIFTY);
    rig_play("right*40");
    const int32_t from = self->at[0];
    rig_play("wait*60");
    const int32_t coasted = self->at[0] - from;
    rig_start("@" FIFTY);
    rig_play("right*40 action*60");
    assert_int_equal(self->mode, MODE_BRAKE);
    assert_int_equal(self->velocity[0], 0);
    assert_between(self->at[0] - from, 1, coasted / 4);
}

TEST(ice_has_no_friction_no_brake_and_little_grip)
{
    const body *self = rig_start("@________________________________________");
    rig_play("right*12");
    const int32_t speed = self->velocity[0];
    assert_true(speed > 0);
    rig_play("wait*20 action*20");
    assert_int_equal(self->velocity[0], speed);
    rig_play("right*10");
    assert_int_equal(self->velocity[0], speed + 20); /* half of what the floor gives */
}

TEST(water_drags)
{
    const body *self = rig_start("@~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~");
    rig_play("right*120");
    assert_between(self->velocity[0], 1, CELL / 6);
}

TEST(each_pad_throws_the_body_its_own_way)
{
    static const char *const maps[] = {"....|@A..|....", "....|@V..|....", "....|@<..|....",
                                       "....|@>..|...."};
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        const body *self = rig_start(maps[way]);
        rig_play_until("right", EVENT_BOOST);
        assert_int_equal(self->velocity[direction_axis(way)], direction_sign(way) * (320 - 4));
    }
}

TEST(a_boost_outlasts_the_top_speed_and_then_wears_off)
{
    const body *self = rig_start("top-speed: 15|boost: 30|@>" FIFTY);
    rig_play("right*10");
    assert_between(self->velocity[0], 90, 128);
    rig_play("right*30");
    assert_int_equal(self->velocity[0], 64 - 4);
}

TEST(a_bumper_gives_speed_back_and_kicks_a_slow_body)
{
    const body *self = rig_start("friction: 0|top-speed: 30|@" TEN "B");
    rig_play_until("right", EVENT_BOUNCE);
    assert_int_equal(self->velocity[0], -128);
    rig_start("friction: 0|.@B");
    rig_play("right");
    assert_int_equal(self->velocity[0], -96);
}

TEST(the_least_thrust_still_has_friction)
{
    const body *self = rig_start("thrust: 1|@....");
    rig_play("right*3 wait*9");
    assert_int_equal(self->velocity[0], 0);
}

TESTS(RUN(thrust_is_added_then_the_body_moves_then_friction_takes_half),
      RUN(opposite_keys_are_subtracted), RUN(friction_stops_each_axis_at_exactly_zero),
      RUN(a_blocked_axis_loses_its_speed_under_every_solver), RUN(thrust_stops_at_the_top_speed),
      RUN(at_a_hundred_cells_a_tick_a_thin_wall_holds_except_under_discrete),
      RUN(a_very_fast_body_stops_at_the_edge_of_the_map_and_can_leave_again),
      RUN(pressing_into_a_wall_loses_no_distance_along_it),
      RUN(an_exact_touch_of_a_corner_is_not_a_hit), RUN(a_body_enters_a_hole_of_exactly_its_width),
      RUN(the_brake_stops_much_sooner_than_friction),
      RUN(ice_has_no_friction_no_brake_and_little_grip), RUN(water_drags),
      RUN(each_pad_throws_the_body_its_own_way),
      RUN(a_boost_outlasts_the_top_speed_and_then_wears_off),
      RUN(a_bumper_gives_speed_back_and_kicks_a_slow_body),
      RUN(the_least_thrust_still_has_friction))
