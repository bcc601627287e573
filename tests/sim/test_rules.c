/* What the second rules changed, and nudges. tests/golden holds the same runs under the first. */
#include "support/rig.h"
#include "support/test.h"

TEST(undo_takes_back_a_checkpoint)
{
    const body *self = rig_start("physics: walk|step: on|#^@.C..#");
    rig_play("right wait right wait undo wait undo wait left wait");
    assert_int_equal(rig_events(EVENT_DEATH), 1);
    assert_at(self, 2 * CELL, 0);
}

TEST(undo_takes_back_a_fatal_step_and_the_crates_that_made_way)
{
    const body *self = rig_start("physics: walk|step: on|#@.^.#");
    rig_play("right wait right wait undo");
    assert_at(self, 2 * CELL, 0);

    self = rig_start("physics: walk|step: on|@o..|...^");
    rig_play("down wait right wait right wait up wait left wait right wait right wait down");
    assert_string_equal(rig_row(0), ".o..");
    assert_at(self, 0, 0);
    rig_play("undo");
    assert_string_equal(rig_row(0), "o...");
    assert_at(self, 3 * CELL, 0);
    for (int32_t i = 0; i < 7; i++)
        rig_play("wait undo");
    assert_string_equal(rig_row(0), ".o..");
    assert_at(self, 0, 0);
}

TEST(a_wall_jump_keeps_the_speed_of_a_pad)
{
    const body *self =
        rig_start("physics: gravity|#.............................|#|#|#|#|#|#|#|#>|#|#|#@");
    rig_play("action wait*5");
    assert_true(self->velocity[0] > 300);
    rig_play("action");
    assert_int_equal(rig_events(EVENT_JUMP), 2);
    assert_true(self->velocity[0] > 300);
}

TEST(with_no_key_held_a_body_dies_once_at_most)
{
    rig_start("physics: gravity|#.......#|#@.C...E#|##...####|##^^^####");
    rig_play("right*9 wait*600");
    assert_int_equal(rig_events(EVENT_DEATH), 1);
    rig_play("right*60");
    assert_true(rig_game()->now->finished || rig_events(EVENT_DEATH) > 1);
}

TEST(a_body_comes_back_on_the_ground_under_a_tall_checkpoint)
{
    const body *self = rig_start("physics: gravity|..C...|..C|..C|..C|@.C.^.");
    rig_play_until("right", EVENT_DEATH);
    assert_at(self, 2 * CELL, 4 * CELL);
}

TEST(a_nudge_moves_a_walker_or_a_runner_exactly_one_cell)
{
    const char *maps[] = {"physics: walk|..@....",
                          "physics: walk|speed: 0.7|..@....",
                          "physics: walk|speed: 6000|..@....",
                          "physics: walk|..@~~~~",
                          "physics: gravity|..@....",
                          "physics: gravity|speed: 13.3|..@....",
                          "physics: mouse|..@....",
                          "physics: walk|step: on|..@...."};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        const body *self = rig_start(maps[i]);
        rig_play("right+nudge wait*300");
        assert_at(self, 3 * CELL, 0);
        rig_play("left+nudge wait left+nudge wait*300");
        assert_at(self, CELL, 0);
    }
}

TEST(a_nudge_gives_a_drifter_a_small_push_and_a_crate_one_cell)
{
    const body *self = rig_start("@......");
    rig_play("right+nudge wait*100");
    assert_between(self->at[0], CELL * 3 / 4, CELL * 5 / 4);
    self = rig_start("physics: walk|@o..#");
    rig_play("right+nudge wait*100");
    assert_string_equal(rig_row(0), "..o.#");
    assert_at(self, CELL, 0);
    rig_play("right+nudge wait*100 right+nudge wait*100");
    assert_true(self->mode == MODE_IDLE && self->at[0] == 2 * CELL);
}

TEST(a_very_large_walker_is_slid_into_an_opening_of_its_size)
{
    buffer text = {0};
    buffer_put(&text, "physics: walk|size: 256|speed: 600|");
    for (int32_t row = 0; row < 400; row++)
        buffer_printf(&text, "%c%256s%c....|", row ? '.' : '@', "",
                      row < 100 || row >= 356 ? '#' : '.');
    const body *self = rig_start(text.data);
    rig_play("right*20");
    assert_at(self, 6 * CELL, 100 * CELL);
    buffer_free(&text);
}

TESTS(RUN(undo_takes_back_a_checkpoint),
      RUN(undo_takes_back_a_fatal_step_and_the_crates_that_made_way),
      RUN(a_wall_jump_keeps_the_speed_of_a_pad), RUN(with_no_key_held_a_body_dies_once_at_most),
      RUN(a_body_comes_back_on_the_ground_under_a_tall_checkpoint),
      RUN(a_nudge_moves_a_walker_or_a_runner_exactly_one_cell),
      RUN(a_nudge_gives_a_drifter_a_small_push_and_a_crate_one_cell),
      RUN(a_very_large_walker_is_slid_into_an_opening_of_its_size))
