#include "support/rig.h"
#include "support/test.h"

#define STEP "step: on|"

TEST(each_press_moves_exactly_one_cell_however_long_it_is_held)
{
    for (solver_id solver = 0; solver < SOLVER_OWN; solver++) {
        const body *self = rig_start_under(solver, STEP "......|.@....|......|......");
        rig_play("right*40");
        assert_at(self, 2 * CELL, CELL);
        rig_play("wait right down");
        assert_at(self, 3 * CELL, 2 * CELL);
        assert_int_equal(rig_game()->players[0].steps, 3);
    }
}

TEST(a_press_pushes_one_crate_one_cell_at_once)
{
    const body *self = rig_start(STEP "@o.o.");
    rig_play("right");
    assert_int_equal(self->mode, MODE_PUSH);
    assert_string_equal(rig_row(0), "..oo.");
    rig_play("wait right");
    assert_string_equal(rig_row(0), "..oo.");
    assert_at(self, CELL, 0);
    assert_int_equal(rig_game()->players[0].steps, 1);
}

TEST(a_small_body_keeps_to_whole_cells_at_a_wall)
{
    const body *self = rig_start(STEP "size: 0.5|@.#");
    rig_play("right wait right wait left");
    assert_at(self, 0, 0);
    assert_int_equal(rig_game()->players[0].steps, 2);
}

TEST(a_body_that_cannot_follow_pushes_nothing)
{
    rig_start(STEP "size: 2|@.o..|..#..");
    rig_play("right");
    assert_string_equal(rig_row(0), "..o..");
}

TEST(a_grabbed_crate_follows_each_step_back)
{
    const body *self = rig_start(STEP "..@o|....");
    rig_play("action down left");
    assert_at(self, CELL, 0);
    assert_string_equal(rig_row(0), "..o.");
    rig_play("action down");
    assert_at(self, CELL, CELL);
    self = rig_start(STEP "pull: off|..@o");
    rig_play("action left");
    assert_at(self, CELL, 0);
    assert_string_equal(rig_row(0), "...o");
}

TEST(undo_takes_back_steps_crates_coins_keys_and_doors)
{
    const body *self = rig_start(STEP "@$kD*..E");
    rig_play("right wait right wait right wait right");
    assert_string_equal(rig_row(0), "....xo.E");
    assert_at(self, 4 * CELL, 0);
    rig_play("undo*9");
    assert_true(game_exit_is_open(rig_game()));
    rig_play("wait undo");
    assert_string_equal(rig_row(0), "...D*..E");
    assert_int_equal(rig_game()->players[0].keys, 1);
    rig_play("wait undo wait undo wait undo");
    assert_int_equal(rig_events(EVENT_UNDO), 4);
    assert_string_equal(rig_row(0), ".$kD*..E");
    assert_at(self, 0, 0);
    assert_int_equal(
        rig_game()->players[0].keys + rig_game()->now->coins + rig_game()->players[0].steps, 0);
}

TEST(the_last_crate_on_its_target_finishes)
{
    rig_start(STEP "xo@o.x");
    rig_play("left right wait right");
    assert_false(rig_game()->now->finished);
    rig_play("wait right");
    assert_true(rig_game()->now->finished);
}

TEST(a_patrol_catches_a_body_at_rest)
{
    rig_start(STEP "H...@");
    const int32_t ticks = rig_play_until("wait", EVENT_DEATH);
    assert_between(ticks, 25, 35);
}

TESTS(RUN(each_press_moves_exactly_one_cell_however_long_it_is_held),
      RUN(a_press_pushes_one_crate_one_cell_at_once),
      RUN(a_small_body_keeps_to_whole_cells_at_a_wall),
      RUN(a_body_that_cannot_follow_pushes_nothing), RUN(a_grabbed_crate_follows_each_step_back),
      RUN(undo_takes_back_steps_crates_coins_keys_and_doors),
      RUN(the_last_crate_on_its_target_finishes), RUN(a_patrol_catches_a_body_at_rest))
