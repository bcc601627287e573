#include "support/rig.h"
#include "support/test.h"

/* Each of these crosses its whole map in one tick. */
static const char *const flights[][2] = {
    {"thrust: 25600|top-speed: none|", "right"},
    {"physics: walk|speed: 6000|", "right"},
    {"physics: gravity|speed: 6000|", "right"},
    {"physics: mouse|top-speed: none|", "point:900,0"},
};

static const game *fly(int32_t flight, const char *grid)
{
    char text[128];
    snprintf(text, sizeof text, "%s%s", flights[flight][0], grid);
    rig_start(text);
    rig_play(flights[flight][1]);
    return rig_game();
}

TEST(speed_never_skips_a_coin_an_exit_or_spikes)
{
    for (int32_t i = 0; i < COUNT_OF(flights); i++) {
        assert_int_equal(fly(i, "@..$..$$.....")->now->coins, 3);
        assert_true(fly(i, "@....E.......")->now->finished);
        assert_int_equal(fly(i, "@....^.......")->players[0].deaths, 1);
    }
}

TEST(what_comes_first_on_the_path_counts_and_what_lies_beyond_does_not)
{
    for (int32_t i = 0; i < COUNT_OF(flights); i++) {
        const game *run = fly(i, "@.$.^.$.E...");
        assert_true(run->players[0].deaths == 1 && run->now->coins == 1 && !run->now->finished);
        fly(i, "@.$.E.$.^...");
        assert_true(run->players[0].deaths == 0 && run->now->coins == 1 && run->now->finished);
        fly(i, "@.$.#.$.^.E.");
        assert_true(run->players[0].deaths == 0 && run->now->coins == 1 && !run->now->finished);
        fly(i, "@.$.H.$.C.E.");
        assert_true(run->players[0].deaths == 1 && run->now->coins == 1 && !run->now->finished);
        assert_at(&run->players[0].body, 0, 0);
    }
}

TEST(need_coins_keeps_the_exit_shut_until_the_last_coin)
{
    assert_false(fly(1, "need-coins: on|@.$.E.$.")->now->finished);
    assert_int_equal(rig_events(EVENT_OPEN), 1);
    assert_true(fly(1, "need-coins: on|@.$.$.E.")->now->finished);
}

TEST(touching_spikes_without_overlap_is_harmless)
{
    assert_int_equal(fly(1, "@.......|^^^^^^^^")->players[0].deaths, 0);
}

TEST(a_death_puts_the_body_at_rest_at_the_start_and_the_clock_runs_on)
{
    const body *self = rig_start(".@.$..^");
    const int32_t ticks = rig_play_until("right", EVENT_DEATH);
    assert_at(self, CELL, 0);
    assert_int_equal(self->velocity[0], 0);
    assert_int_equal(rig_game()->now->tick, ticks);
    assert_int_equal(rig_game()->now->coins, 1);
}

TEST(the_body_comes_back_in_the_middle_of_the_newest_checkpoint)
{
    const body *self = rig_start("@.C..C..^|.....C...|.....C...");
    rig_play_until("right", EVENT_DEATH);
    assert_int_equal(rig_events(EVENT_CHECKPOINT), 2);
    assert_at(self, 5 * CELL, CELL);
}

TEST(a_large_body_comes_back_where_it_fits)
{
    const body *self = rig_start("size: 2|@......^|....C...|########");
    rig_play_until("right", EVENT_DEATH);
    assert_at(self, 4 * CELL, 0);
}

TEST(a_crate_on_the_start_is_moved_back_and_not_lost)
{
    rig_start("step: on|.@o.|....|^...");
    rig_play("down right wait right up left down left wait left down");
    assert_int_equal(rig_events(EVENT_CRATE), 1);
    assert_int_equal(rig_events(EVENT_DEATH), 1);
    assert_string_equal(rig_row(0), "..o.");
}

TEST(patrols_turn_at_walls_and_spikes)
{
    rig_start("patrol-speed: 15|H..#I|@....|....^");
    const thing *patrols = rig_game()->things;
    rig_play("wait*4");
    assert_at(&patrols[1], 4 * CELL, CELL);
    rig_play("wait*4");
    assert_at(&patrols[0], 2 * CELL, 0);
    rig_play("wait*9");
    assert_at(&patrols[0], 0, 0);
}

TEST(patrols_move_through_the_solver_in_force)
{
    static const char *const text = "patrol-speed: 300|H.#.....|.......@";
    rig_start(text);
    rig_play("wait");
    assert_at(&rig_game()->things[0], CELL, 0);
    rig_start_under(SOLVER_DISCRETE, text);
    rig_play("wait");
    assert_at(&rig_game()->things[0], 5 * CELL, 0);
}

TEST(two_fast_things_cannot_swap_places_unharmed)
{
    for (solver_id solver = 0; solver < SOLVER_OWN; solver++) {
        rig_start_under(solver, "physics: walk|speed: 480|patrol-speed: 480|"
                                "...........|.H.......@.|...........");
        rig_play("left");
        check(rig_events(EVENT_DEATH) == 1, "%s lets them swap", solver_names[solver]);
    }
}

TEST(paths_that_cross_kill_only_if_both_are_there_at_once)
{
#define CROSSING "physics: walk|speed: 480|patrol-speed: 480|"
#define GAP ".........|.........|.........|"
    rig_start(CROSSING "....I....|" GAP "@........|" GAP ".........");
    rig_play("right");
    assert_int_equal(rig_events(EVENT_DEATH), 1);
    rig_start(CROSSING ".......I.|.........|@........|" GAP GAP);
    rig_play("right");
    assert_int_equal(rig_events(EVENT_DEATH), 0);
}

TEST(a_patrol_in_the_next_lane_or_behind_a_wall_is_harmless)
{
    assert_int_equal(fly(1, "patrol-speed: 600|@.......|H.......")->players[0].deaths, 0);
    assert_int_equal(fly(1, "patrol-speed: 600|@..#H...")->players[0].deaths, 0);
}

TEST(moving_a_crate_off_the_start_takes_back_no_coin)
{
    rig_start("step: on|.o@.$|.....|...^.");
    rig_play("down left wait left up right down right wait right wait right up down left down");
    assert_true(rig_events(EVENT_DEATH) == 1 && rig_game()->now->coins == 1);
    assert_string_equal(rig_row(0), ".o...");
}

TEST(a_patrol_on_the_start_kills_again_only_after_a_key)
{
    rig_start("physics: walk|@.........H");
    rig_play("wait*400");
    assert_int_equal(rig_events(EVENT_DEATH), 1);
    rig_play("up wait*200");
    assert_int_equal(rig_events(EVENT_DEATH), 2);
}

TESTS(RUN(speed_never_skips_a_coin_an_exit_or_spikes),
      RUN(what_comes_first_on_the_path_counts_and_what_lies_beyond_does_not),
      RUN(need_coins_keeps_the_exit_shut_until_the_last_coin),
      RUN(touching_spikes_without_overlap_is_harmless),
      RUN(a_death_puts_the_body_at_rest_at_the_start_and_the_clock_runs_on),
      RUN(the_body_comes_back_in_the_middle_of_the_newest_checkpoint),
      RUN(a_large_body_comes_back_where_it_fits),
      RUN(a_crate_on_the_start_is_moved_back_and_not_lost), RUN(patrols_turn_at_walls_and_spikes),
      RUN(patrols_move_through_the_solver_in_force),
      RUN(two_fast_things_cannot_swap_places_unharmed),
      RUN(paths_that_cross_kill_only_if_both_are_there_at_once),
      RUN(a_patrol_in_the_next_lane_or_behind_a_wall_is_harmless),
      RUN(moving_a_crate_off_the_start_takes_back_no_coin),
      RUN(a_patrol_on_the_start_kills_again_only_after_a_key))
