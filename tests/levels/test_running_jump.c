/* The gaps in the campaign are sized for a running jump, so one must go as far without key-up. */
#include "levels/typist.h"
#include "support/test.h"

/* How far the body goes in the 42 ticks of a jump, if a second key comes halfway through. */
static int32_t jump_length(int32_t repeat_delay, uint32_t second_key)
{
    buffer text = {0};
    buffer_printf(&text, "physics: gravity\ngravity: 5\n.\n.\n.\n.\n.\n@%60s\n", ".");
    map *level = map_parse(buffer_span(&text), &(problem){0});
    buffer_free(&text);
    game run;
    typist hands;
    game_start(&run, level, (game_options){SOLVER_SWEEP});
    typist_start(&hands, level, STYLE_INFER);
    hands.repeat_delay = repeat_delay;
    typist_hold(&hands, &run, CODE_RIGHT, 90);
    const int32_t from = run.players[0].body.at[0];
    typist_hold(&hands, &run, ' ', 4);
    typist_hold(&hands, &run, 0, 17);
    typist_hold(&hands, &run, second_key, 21);
    const int32_t length = run.players[0].body.at[0] - from;
    game_end(&run);
    map_free(level);
    return length;
}

enum { FULL_LENGTH = 42 * 15 * HURTLE_CELL / TICKS_PER_SECOND };

TEST(a_run_outlasts_a_jump_whatever_the_repeat_delay)
{
    assert_int_equal(jump_length(660, 0), FULL_LENGTH);
    assert_int_equal(jump_length(500, 0), FULL_LENGTH);
    assert_int_equal(jump_length(250, 0), FULL_LENGTH);
}

TEST(pressing_the_direction_again_in_the_air_loses_no_speed)
{
    assert_int_equal(jump_length(660, CODE_RIGHT), FULL_LENGTH);
}

TEST(down_cuts_a_jump_short)
{
    assert_true(jump_length(660, CODE_DOWN) < FULL_LENGTH * 2 / 3);
}

TESTS(RUN(a_run_outlasts_a_jump_whatever_the_repeat_delay),
      RUN(pressing_the_direction_again_in_the_air_loses_no_speed), RUN(down_cuts_a_jump_short))
