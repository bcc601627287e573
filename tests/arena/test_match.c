/* The rules of a match, its replay, and its commands. */
#include "arena/match.h"
#include "levels/arenas.h"
#include "support/shell.h"
#include "support/test.h"

static match played, other;
static const game_input idle[GAME_MAX_PLAYERS];

static map *arena_of(const char *text)
{
    problem fault;
    map *arena = map_parse(span_of(text), &fault);
    check(arena, "%s", fault.cause);
    return arena;
}

static void start(match *self, const map *arena, int32_t count, seat taker)
{
    uint8_t seats[GAME_MAX_PLAYERS] = {0};
    match_fill_seats(arena, seats, count, taker);
    match_start(self, arena, seats, 7);
}

static void assert_apart(const game *run)
{
    for (const game_player *a = run->players; a < run->players + run->now->player_count; a++) {
        if (!match_collides(run->map, a))
            continue;
        assert_false(hurtle_box_overlaps(run->grid, player_box(a), TILES_WALLS));
        for (const game_player *b = run->players; b < a; b++)
            assert_false(match_collides(run->map, b) &&
                         hurtle_boxes_overlap(player_box(a), player_box(b)));
    }
}

static int32_t mirrored_start(const map *arena, int32_t index)
{
    const int32_t at = arena->starts[index];
    for (int32_t i = 0; i < arena->start_count; i++)
        if (arena->starts[i] == at - at % arena->width + arena->width - 1 - at % arena->width)
            return i;
    fail_msg("%s is not the same on both sides", arena->title);
    return 0;
}

/* Each player's keys go, mirrored, to the start across from its own: that changes their order. */
static void play_mirrored(const map *arena, int32_t ticks)
{
    start(&played, arena, GAME_MAX_PLAYERS, SEAT_HARD_BOT);
    start(&other, arena, GAME_MAX_PLAYERS, SEAT_PERSON);
    for (int32_t tick = 0; tick < ticks && match_step(&played, idle); tick++) {
        game_input inputs[GAME_MAX_PLAYERS];
        const replay *run = &played.recorder.replay;
        for (int32_t i = 0; i < arena->start_count; i++) {
            const script *keys = i == 0 ? &run->keys : &run->others.items[i - 1];
            const game_input *own = &keys->runs.items[keys->runs.count - 1].input;
            const uint8_t *push = own->strength;
            inputs[mirrored_start(arena, i)] =
                (game_input){{push[0], push[1], push[3], push[2]}, own->action};
        }
        assert_true(match_step(&other, inputs));
        assert_apart(played.game);
        for (int32_t i = 0; i < arena->start_count; i++) {
            const game_player *a = &played.game->players[i];
            const game_player *b = &other.game->players[mirrored_start(arena, i)];
            check(player_centre(a).x == arena->width * HURTLE_CELL - player_centre(b).x &&
                      a->body.at[1] == b->body.at[1] && a->report.events == b->report.events,
                  "%s differs at tick %d", arena->title, (int)tick);
        }
    }
    match_end(&played);
    match_end(&other);
}

TEST(no_body_overlaps_and_a_mirrored_match_is_the_same)
{
    for (int32_t i = 0; i < arenas_count(); i++) {
        map *arena = arenas_map(i);
        assert_true(arena->width <= 40 && arena->height <= 21);
        play_mirrored(arena, arena->start_count > 8 ? 400 : 1500);
        map_free(arena);
    }
}

TEST(at_any_speed)
{
    map *arena = arena_of("game: free\nspeed: 900\n@...#...@\n.@..o..@.\n@...#...@\n");
    play_mirrored(arena, 120);
    map_free(arena);
}

TEST(a_replay_with_changes_of_seat_plays_again_and_seeks)
{
    for (int32_t i = 0; i < 3; i++) {
        map *arena = arenas_map(i);
        uint64_t seed = 3;
        start(&played, arena, 3, SEAT_FAIR_BOT);
        for (bool goes_on = true; goes_on && played.game->now->tick < 2000;) {
            game_input inputs[GAME_MAX_PLAYERS] = {0};
            inputs[roll(&seed, 1, arena->start_count - 1)] = (game_input){
                .reseats = roll(&seed, 0, 60) == 0, .seat = (uint8_t)roll(&seed, 0, SEAT_HARD_BOT)};
            goes_on = match_step(&played, inputs);
            assert_apart(played.game);
        }
        buffer text = {0};
        replay run;
        playback player;
        problem fault;
        replay_write(&text, &played.recorder.replay);
        assert_contains(text.data, "hurtle replay 2\n");
        assert_contains(text.data, "seat:empty");
        check(replay_parse(&run, buffer_span(&text), &fault), "%s", fault.cause);
        playback_start(&player, &run);
        playback_index(&player);
        playback_seek(&player, INT32_MAX);
        playback_seek(&player, run.keys.ticks * 3 / 4);
        playback_seek(&player, INT32_MAX);
        assert_false(player.broken);
        assert_true(player.game.now->checksum == played.game->now->checksum);
        playback_end(&player);
        replay_free(&run);
        buffer_free(&text);
        match_end(&played);
        map_free(arena);
    }
}

TEST(a_bot_presses_five_keys_a_second_at_most)
{
    int32_t total = 0;
    for (int32_t i = 0; i < 3; i++) {
        map *arena = arenas_map(i);
        int32_t pressed_at[2000];
        int32_t presses = 0;
        start(&played, arena, GAME_MAX_PLAYERS, SEAT_HARD_BOT);
        while (played.game->now->tick < 1800 && match_step(&played, idle))
            continue;
        script_cursor cursor = {0};
        game_input before = {{0}};
        int32_t tick = 0;
        for (const game_input *now; (now = script_next(&played.recorder.replay.keys, &cursor));
             before = *now, tick++) {
            const int32_t arrows = !!input_push(now, 0) + !!input_push(now, 1);
            const bool turned = memcmp(now->strength, before.strength, 4) != 0;
            for (int32_t key = 0; key < now->action + turned * max32(arrows, 1); key++) {
                pressed_at[presses++] = tick;
                assert_true(presses <= 5 || tick - pressed_at[presses - 6] >= TICKS_PER_SECOND);
            }
        }
        total += presses;
        match_end(&played);
        map_free(arena);
    }
    assert_true(total > 100);
}

/* Two worlds part at tick 2. A bot's keys may differ only 200 ms after that. */
TEST(a_bot_sees_200_ms_late)
{
    map *arena = arena_of("game: free\nspeed: 300\n.................\n@...............@\n");
    int32_t soonest = INT32_MAX;
    for (uint32_t seed = 0; seed < 40; seed++) {
        match_start(&played, arena, (uint8_t[]){SEAT_HARD_BOT, SEAT_PERSON}, seed);
        match_start(&other, arena, (uint8_t[]){SEAT_HARD_BOT, SEAT_PERSON}, seed);
        while (played.game->now->tick < 100 &&
               input_equal(&played.game->players[0].previous, &other.game->players[0].previous)) {
            match_step(&played, idle);
            match_step(&other, (game_input[2]){[1].strength[DIRECTION_UP] =
                                                   other.game->now->tick >= 1 ? 100 : 0});
        }
        soonest = min32(soonest, played.game->now->tick);
        match_end(&played);
        match_end(&other);
    }
    assert_between(soonest, 2 + BOT_DELAY + 1, 2 + BOT_DELAY + 10);
    map_free(arena);
}

/* The events of a trace, as "tick player event". */
static const char *events_of(const char *arena, const char *options)
{
    scratch_write("a.map", arena);
    return shell("hurtle trace a.map %s | awk -F, 'NR > 1 && $7 { print $8, $7 }'", options).out;
}

TEST(sumo_is_won_by_a_push_or_ended_by_the_water)
{
    static const char ring[] = "game: sumo\n~~~~~~~~~~\n~....@.@.~\n~~~~~~~~~~\n";
    assert_string_equal(events_of(ring, "--keys 'right+action wait*99' --keys wait"),
                        "1 dash\n1 bump\n2 bump\n1 win\n2 out\n");
    assert_string_equal(events_of(ring, "--keys 'wait*3600' --keys wait"), "1 win\n2 out\n");
}

TEST(football_is_won_by_three_goals)
{
    static const char pitch[] = "game: football\n#########\n#x.@o..x#\n#.....@.#\n#########\n";
    const char *events = events_of(pitch, "--keys \"$(yes 'action wait*9' | head -200)\"");
    assert_string_equal(events, "1 kick\nball goal\n1 kick\nball goal\n1 kick\nball goal\n1 win\n");
}

TEST(in_tag_the_nearest_to_the_middle_chases_first)
{
    const char *events = events_of("game: tag\n@.....@.....@\n",
                                   "--keys wait --keys 'wait*240 left*200' --keys wait");
    assert_string_equal(events, "2 tag\n1 bump+tag\n2 bump\n3 win\n");
}

TEST(a_mover_crushes_and_the_body_comes_back)
{
    assert_string_equal(
        events_of("game: free\nmover: 0,0 1x1 to 4,0 speed 4\n...@.\n", "--keys 'wait*62'"),
        "1 death+crush\n");
}

TEST(a_wrong_arena_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {"game: golf\n@@\n", "1:7: unknown game"},
        {"game: tag\n@@\n", "tag needs 3 starts"},
        {"game: sumo\n@$@\n", "2:2: '$' (coin) has no use in 'game: sumo'"},
        {"game: sumo\nsize: 2\n@@..\n....\n", "3:2: a body does not fit"},
        {"game: sumo\nphysics: gravity\n@@\n", "drift or walk"},
        {"game: football\nx@.@x\n", "needs a ball"},
        {"game: football\nx@oo@x\n", "2:4: a second ball"},
        {"game: football\nx@o@.\n", "needs a goal"},
        {"game: football\nx@@o@x\n", "as many starts"},
        {"game: free\n@@@@@@@@@@@@@@@@\n@@@@@@@@@@@@@@@@@\n", "3:17: too many starts"},
        {"game: free\n@@@@@@@@@@@@@@@@\n@@@@@@@@@@@@@@@@o\n", "with a ball, the limit is 31"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("bad.map", cases[i][0]);
        const outcome result = shell("hurtle check bad.map");
        assert_int_equal(result.status, 1);
        assert_contains(result.err, cases[i][1]);
    }
}

TEST(the_commands_take_arenas)
{
    assert_contains(shell("hurtle arenas").out, "ring         sumo");
    assert_contains(shell("hurtle levels park >p.map && hurtle check p.map").out,
                    "football arena for 4");
    assert_int_equal(shell("hurtle trace ring --bots 3 --seed 5 --record m >1 && hurtle trace m "
                           ">2 && cmp 1 2 && hurtle trace ring --bots 3 --seed 6 | (! cmp -s - 1)")
                         .status,
                     0);
    assert_contains(shell("sed '$d' m >cut; echo wait end >>cut; hurtle check cut").err,
                    "all of one length");
    assert_contains(shell("hurtle trace ring --bots 9").err, "takes 1 to 8 players, not 9");
    assert_contains(shell("hurtle trace first-light --bots 2").err, "only on an arena");
}

TESTS(RUN(no_body_overlaps_and_a_mirrored_match_is_the_same), RUN(at_any_speed),
      RUN(a_replay_with_changes_of_seat_plays_again_and_seeks),
      RUN(a_bot_presses_five_keys_a_second_at_most), RUN(a_bot_sees_200_ms_late),
      RUN(sumo_is_won_by_a_push_or_ended_by_the_water), RUN(football_is_won_by_three_goals),
      RUN(in_tag_the_nearest_to_the_middle_chases_first),
      RUN(a_mover_crushes_and_the_body_comes_back), RUN(a_wrong_arena_is_refused_with_its_place),
      RUN(the_commands_take_arenas))
