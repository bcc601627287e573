#include "support/rig.h"
#include "support/test.h"

#define GRAVITY "physics: gravity|"
#define AIR "....................|"
#define SKY AIR AIR AIR AIR AIR AIR
#define FIELD GRAVITY SKY ".@.................."
#define LEDGE GRAVITY SKY "@...................|###.................|" SKY

TEST(a_runner_reaches_full_speed_quickly_and_stops_quickly)
{
    const body *self = rig_start(FIELD);
    rig_play("right*4");
    assert_int_equal(self->velocity[0], 15 * CELL / 60);
    assert_int_equal(self->mode, MODE_RUN);
    assert_false(rig_game()->players[0].report.hit); /* it is not pressed into the ground */
    rig_play("wait*4");
    assert_int_equal(self->mode, MODE_IDLE);
}

TEST(a_jump_is_the_same_by_either_key_however_long_it_is_held)
{
    static const char *const jumps[] = {"action wait*79", "action*80", "up*3 wait*77", "up*80"};
    for (int32_t i = 0; i < COUNT_OF(jumps); i++) {
        const body *self = rig_start(FIELD);
        rig_play(jumps[i]);
        assert_between(6 * CELL - rig_highest(), 9 * CELL / 2, 9 * CELL / 2 + 20);
        assert_int_equal(rig_events(EVENT_JUMP), 1);
        assert_at(self, CELL, 6 * CELL);
    }
}

TEST(there_is_no_jump_in_open_air)
{
    rig_start(FIELD);
    rig_play("action wait*10 action wait*60");
    assert_int_equal(rig_events(EVENT_JUMP), 1);
}

TEST(a_body_lands_and_jumps_under_every_solver)
{
    for (solver_id solver = 0; solver < SOLVER_OWN; solver++) {
        const body *self = rig_start_under(solver, GRAVITY SKY "..@..|.....|.....|#####");
        rig_play("wait*60");
        check(self->grounded, "%s never lands", solver_names[solver]);
        assert_between(self->at[1], 7 * CELL + CELL / 2, 8 * CELL + HURTLE_PIXEL);
        rig_play("action wait*60");
        assert_between(rig_highest(), 2 * CELL, 4 * CELL);
    }
}

TEST(a_platform_lets_a_jump_through_holds_it_and_drops_it_on_down)
{
    const body *self = rig_start(GRAVITY SKY "====|....|.@..");
    rig_play("action wait*60");
    assert_at(self, CELL, 5 * CELL);
    rig_play("down wait*60");
    assert_at(self, CELL, 8 * CELL);
}

TEST(a_guess_that_down_is_still_held_drops_through_nothing)
{
    const body *self = rig_start(GRAVITY "@|=|.|=|.");
    rig_play("down*8 down@50*40");
    assert_at(self, 0, 2 * CELL);
}

TEST(a_spring_throws_the_body_to_its_height)
{
    rig_start(GRAVITY "spring: 8|" SKY SKY "@.S.");
    rig_play_until("right", EVENT_SPRING);
    rig_play("wait*30");
    assert_between(12 * CELL - rig_highest(), 8 * CELL - 200, 8 * CELL + 20);
}

static bool jumps_after_the_ledge(const char *run_on)
{
    const body *self = rig_start(LEDGE);
    while (self->grounded)
        rig_play("right");
    rig_play(run_on);
    rig_play("right+action");
    return rig_events(EVENT_JUMP) > 0;
}

TEST(a_jump_still_works_for_a_tenth_of_a_second_after_a_ledge)
{
    assert_true(jumps_after_the_ledge("right*4"));
    assert_false(jumps_after_the_ledge("right*7"));
}

TEST(a_jump_pressed_just_before_landing_happens_on_landing)
{
    const body *self = rig_start(FIELD);
    rig_play("action wait*31 action");
    assert_false(self->grounded);
    assert_int_equal(rig_events(EVENT_JUMP), 1);
    assert_int_equal(rig_play_until("wait", EVENT_JUMP), 5);
}

TEST(speed_and_grace_carry_a_runner_over_small_holes)
{
    const body *self = rig_start(GRAVITY "@...........|###.###..###|###.###..###");
    rig_play("right*60");
    assert_at(self, 11 * CELL, 0);
    assert_int_equal(rig_ticks_in(MODE_FALL), 0);
}

TEST(down_finds_a_hole_of_exactly_the_bodys_width)
{
    const body *self = rig_start(GRAVITY "speed: 13|@......|###.###|###.###");
    rig_play("right+down*60");
    assert_at(self, 3 * CELL, 2 * CELL);
}

TEST(falling_along_a_wall_while_pressing_into_it_enters_a_side_gap)
{
    const body *self = rig_start(GRAVITY "@###|.###|.###|....|.###|.###");
    rig_play("right*120");
    assert_at(self, 3 * CELL, 3 * CELL);
}

TEST(pressing_on_a_wall_slows_a_fall)
{
    const body *self = rig_start(GRAVITY "@|.|.|.|.|.|.|.|.|.|.|.|.|.|.|.");
    rig_play("right*30");
    assert_int_equal(self->mode, MODE_SLIDE);
    const int32_t sliding = self->velocity[1];
    rig_play("wait*12");
    assert_int_equal(self->mode, MODE_FALL);
    assert_true(self->velocity[1] > 4 * sliding);
}

#define SHAFT "....|....|....|....|....|....|"

TEST(one_key_climbs_a_shaft_by_wall_jumps)
{
    rig_start(GRAVITY "EEEE|" SHAFT SHAFT SHAFT SHAFT "@...");
    rig_play_until("action wait*15", EVENT_FINISH);
    assert_between(rig_events(EVENT_JUMP), 5, 8);
}

TEST(a_wall_jump_leaves_the_wall_even_while_the_key_toward_it_is_held)
{
    const body *self = rig_start(GRAVITY SKY SKY "@");
    rig_play("left+action left*15 left+action left*15");
    assert_between(self->at[0], 3 * CELL, 5 * CELL);
    assert_true(rig_highest() < 4 * CELL);
}

TEST(the_head_is_nudged_round_a_corner_that_it_barely_clips)
{
    const body *self = rig_start(GRAVITY SKY "..##|....|.@..");
    rig_play("right*2 wait*4");
    assert_between(self->at[0], CELL + 1, CELL + CELL / 3);
    rig_play("action wait*20");
    assert_int_equal(self->at[0], CELL);
    assert_true(rig_highest() < 4 * CELL);
    rig_start(GRAVITY SKY "..##|....|.@..");
    rig_play("right*4 wait*4 action wait*20");
    assert_int_equal(rig_highest(), 7 * CELL);
}

/* Whatever the moment of the take-off, and so however fast it is falling by then. */
TEST(feet_that_barely_clip_a_ledge_are_lifted_onto_it)
{
    int32_t lifted = 0;
    for (int32_t run_up = 1; run_up < 20; run_up++) {
        const body *self = rig_start(GRAVITY SKY "@...................|######......########|"
                                                 "######......########|######......########");
        for (int32_t i = 0; i < run_up; i++)
            rig_play("right");
        for (rig_play("right+action"); !self->grounded && !rig_game()->players[0].report.hit;)
            rig_play("right");
        if (self->grounded && !rig_game()->players[0].report.contact.normal_x)
            continue;
        const bool on_top = self->at[1] == 6 * CELL;
        lifted += on_top;
        rig_play("right*40");
        assert_int_equal(self->at[1] == 6 * CELL, on_top);
    }
    assert_true(lifted > 0);
}

/* The rig checks every tick for a body inside a wall. */
TEST(jumping_about_against_walls_never_embeds_the_body)
{
    static const char *const moves[] = {"right*7", "left*7",      "right+action", "left+action",
                                        "wait*3",  "down+left*4", "up+right*2"};
    static const char *const sizes[] = {"0.4", "1", "1.5", "2"};
    uint64_t seed = 1;
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        char text[256];
        snprintf(text, sizeof text,
                 GRAVITY "size: %s|..#......#..|............|....==.....#|#.......B...|"
                         ".....#......|@...........|...#..S.#...",
                 sizes[i]);
        rig_start(text);
        for (int32_t move = 0; move < 4000; move++)
            rig_play(moves[roll(&seed, 0, COUNT_OF(moves) - 1)]);
        assert_true(rig_events(EVENT_JUMP) > 100);
    }
}

TESTS(RUN(a_runner_reaches_full_speed_quickly_and_stops_quickly),
      RUN(a_jump_is_the_same_by_either_key_however_long_it_is_held),
      RUN(there_is_no_jump_in_open_air), RUN(a_body_lands_and_jumps_under_every_solver),
      RUN(a_platform_lets_a_jump_through_holds_it_and_drops_it_on_down),
      RUN(a_guess_that_down_is_still_held_drops_through_nothing),
      RUN(a_spring_throws_the_body_to_its_height),
      RUN(a_jump_still_works_for_a_tenth_of_a_second_after_a_ledge),
      RUN(a_jump_pressed_just_before_landing_happens_on_landing),
      RUN(speed_and_grace_carry_a_runner_over_small_holes),
      RUN(down_finds_a_hole_of_exactly_the_bodys_width),
      RUN(falling_along_a_wall_while_pressing_into_it_enters_a_side_gap),
      RUN(pressing_on_a_wall_slows_a_fall), RUN(one_key_climbs_a_shaft_by_wall_jumps),
      RUN(a_wall_jump_leaves_the_wall_even_while_the_key_toward_it_is_held),
      RUN(the_head_is_nudged_round_a_corner_that_it_barely_clips),
      RUN(feet_that_barely_clip_a_ledge_are_lifted_onto_it),
      RUN(jumping_about_against_walls_never_embeds_the_body))
