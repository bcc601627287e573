/* How each way to move meets slopes. */
#include "support/rig.h"
#include "support/test.h"

static int64_t energy(const body *self)
{
    return (int64_t)self->velocity[0] * self->velocity[0] +
           (int64_t)self->velocity[1] * self->velocity[1];
}

/* A straight to the right, then a bend, then a straight downward. */
static const body *start_bend(const char *header, const char *bend)
{
    buffer text = {0};
    buffer_printf(&text, "%s\n", header);
    for (int32_t row = 0; row < 40; row++) {
        const size_t length = strcspn(bend, "\n");
        buffer_printf(&text, "%-40s%-5.*s#\n", row ? "." : "@", (int)length, bend);
        bend += length + (bend[length] != '\0');
    }
    const body *self = rig_start(text.data);
    buffer_free(&text);
    return self;
}

static const char smooth[] = ".-\\##\n...\\#\n....\\\n....|";

TEST(a_smooth_bend_keeps_a_drifters_speed_and_never_adds_to_it)
{
    for (int32_t ticks = 8; ticks < 50; ticks++) {
        const body *self = start_bend("friction: 0\ntop-speed: none", smooth);
        for (int32_t i = 0; i < ticks; i++)
            rig_play("right");
        const int32_t before = self->velocity[0];
        for (int32_t i = 0; i < 400 && self->at[1] < 6 * CELL; i++) {
            rig_play("wait");
            assert_true(energy(self) <= (int64_t)before * before);
        }
        assert_int_equal(self->velocity[0], 0);
        assert_between(self->velocity[1], before * 92 / 100, before);
    }
}

TEST(with_the_usual_friction_a_drifter_keeps_85_percent_whenever_the_key_changes)
{
    for (int32_t column = 40; column <= 43; column++) {
        const body *self = start_bend("physics: drift", smooth);
        while (self->at[0] < column * CELL)
            rig_play("right");
        const int32_t before = self->velocity[0];
        for (int32_t i = 0; i < 60 && self->at[1] < 4 * CELL; i++)
            rig_play("down");
        assert_true(self->velocity[1] >= before * 85 / 100);
    }
}

TEST(one_bevel_costs_more_than_a_smooth_bend)
{
    const body *self = start_bend("friction: 0", "...\\#\n....\\");
    rig_play("right*30 wait*60");
    assert_between(self->velocity[1], 192 * 60 / 100, 192 * 66 / 100);
}

TEST(a_drifter_comes_to_rest_in_a_narrow_corner)
{
    const body *self = rig_start("friction: 0\n......-\\####\n........-\\##\n@.........-\\\n");
    rig_play("right*20 wait*60");
    assert_true(energy(self) == 0);
}

static const char hill[] = "physics: gravity\n.\n.\n.\n.\n.\n.\n"
                           "......./#\\-\n"
                           "....../####\\-\n"
                           "@...-/#######\\...........................................\n";

TEST(a_runner_stands_still_anywhere_on_a_hill_and_a_jump_comes_down_in_place)
{
    for (int32_t ticks = 10; ticks < 56; ticks++) {
        const body *self = rig_start(hill);
        for (int32_t i = 0; i < ticks; i++)
            rig_play("right");
        rig_play("wait*15");
        const body stood = *self;
        rig_play("wait*30 down*10 action wait*60");
        assert_at(self, stood.at[0], stood.at[1]);
        assert_true(self->grounded && rig_events(EVENT_JUMP) == 1);
    }
}

TEST(a_runner_never_hops_on_a_crest_and_keeps_the_speed_of_the_way_down)
{
    const body *self = rig_start(hill);
    while (self->at[0] < 15 * CELL) {
        rig_play("right");
        assert_true(self->grounded);
    }
    const int32_t earned = self->velocity[0];
    assert_between(earned, 115, 128); /* a fall of three cells would give 122 */
    rig_play("right*50");
    assert_int_equal(self->velocity[0], earned);
    rig_play("wait*8");
    assert_int_equal(self->velocity[0], 0);
}

/* Eight cells down, and then whatever the last four rows hold. */
static const body *start_drop(const char *const ramp[4])
{
    buffer text = {0};
    buffer_put(&text, "physics: gravity\n.\n.\n.\n.\n.\n.\n@\n");
    for (int32_t row = 0; row < 8; row++)
        buffer_printf(&text, "%.*s\\%*s%-40s.\n", row + 2, "##########", 12 - row, "",
                      row < 4 ? "" : ramp[row - 4]);
    const body *self = rig_start(text.data);
    buffer_free(&text);
    while (self->at[0] < 12 * CELL)
        rig_play("right");
    return self;
}

static int32_t top_of_flight(const body *self)
{
    int32_t top = self->at[1];
    for (int32_t i = 0; i < 70; i++) {
        rig_play("right");
        top = min32(top, self->at[1]);
    }
    return 14 * CELL - top;
}

TEST(a_fast_runner_flies_off_a_ramp_and_a_jump_there_adds_its_height_even_if_late)
{
    static const char *const ramp[] = {"", "", ".../######", "../#######"};
    const int32_t flight = top_of_flight(start_drop(ramp));
    assert_between(flight, 5 * CELL, 6 * CELL);
    for (int32_t late = 0; late < 5; late++) {
        const body *self = start_drop(ramp);
        while (self->grounded)
            rig_play("right");
        for (int32_t i = 0; i < late; i++)
            rig_play("right");
        rig_play("right+action");
        assert_between(top_of_flight(self) - flight, 4 * CELL, 5 * CELL);
    }
}

TEST(a_half_pipe_throws_a_runner_as_high_as_it_began)
{
    static const char *const pipe[] = {"...|#", ".../#", "../##", "-/###"};
    assert_between(top_of_flight(start_drop(pipe)), 15 * CELL / 2, 9 * CELL);
}

TEST(a_steep_face_cannot_be_walked_up_or_climbed_by_jumps)
{
    const body *self = rig_start("physics: gravity\n.\n.\n......|\n....../\n.....|#\n...../#\n"
                                 "....|##\n..../##\n...|###\n@../###\n");
    rig_play("right*60");
    assert_at(self, 2 * CELL, 9 * CELL);
    for (int32_t i = 0; i < 60; i++)
        rig_play("right+action right*4");
    assert_between(rig_highest(), 3 * CELL, 5 * CELL);
}

TEST(a_walker_glides_along_a_diagonal_wall)
{
    const body *self = rig_start("physics: walk\n.........\n...../###\n..../####\n@../#####\n");
    rig_play("right*70");
    assert_at(self, 8 * CELL, 0);
    assert_int_equal(rig_ticks_in(MODE_PUSH), 0);
}

TEST(to_a_puzzle_a_crate_and_a_teaching_solver_a_slope_is_a_whole_wall)
{
    const body *self = rig_start("step: on\nsize: 0.5\n.....\n@./##\n");
    rig_play("right wait right wait right");
    assert_at(self, CELL, CELL);
    rig_start("physics: walk\n.....\n@o./#\n");
    rig_play("right*200");
    assert_string_equal(rig_row(1), "..o##");
    self = rig_start_under(SOLVER_AXES, "physics: gravity\n.....\n@../#\n");
    rig_play("right*60");
    assert_at(self, 2 * CELL, CELL);
}

TEST(a_patrol_turns_round_at_a_slope)
{
    rig_start("physics: walk\n@.......\n\\-.H../#\n");
    for (int32_t i = 0; i < 200; i++) {
        rig_play("wait");
        assert_int_equal(rig_game()->things[0].at[1], CELL);
        assert_between(rig_game()->things[0].at[0], 2 * CELL, 5 * CELL);
    }
}

TEST(a_runner_comes_back_standing_on_the_slope_under_its_checkpoint)
{
    const body *self = rig_start("physics: gravity\n...C...^\n...C./##\n...C/###\n@../####\n");
    rig_play_until("right", EVENT_DEATH);
    assert_at(self, 3 * CELL, 2 * CELL);
    assert_true(self->grounded);
}

TESTS(RUN(a_smooth_bend_keeps_a_drifters_speed_and_never_adds_to_it),
      RUN(with_the_usual_friction_a_drifter_keeps_85_percent_whenever_the_key_changes),
      RUN(one_bevel_costs_more_than_a_smooth_bend), RUN(a_drifter_comes_to_rest_in_a_narrow_corner),
      RUN(a_runner_stands_still_anywhere_on_a_hill_and_a_jump_comes_down_in_place),
      RUN(a_runner_never_hops_on_a_crest_and_keeps_the_speed_of_the_way_down),
      RUN(a_fast_runner_flies_off_a_ramp_and_a_jump_there_adds_its_height_even_if_late),
      RUN(a_half_pipe_throws_a_runner_as_high_as_it_began),
      RUN(a_steep_face_cannot_be_walked_up_or_climbed_by_jumps),
      RUN(a_walker_glides_along_a_diagonal_wall),
      RUN(to_a_puzzle_a_crate_and_a_teaching_solver_a_slope_is_a_whole_wall),
      RUN(a_patrol_turns_round_at_a_slope),
      RUN(a_runner_comes_back_standing_on_the_slope_under_its_checkpoint))
