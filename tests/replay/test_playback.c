/* Seeking, waiting for a solver, and movers in a replay's text. */
#include "replay/replay.h"
#include "support/test.h"

static const char busy_map[] =
    "physics: walk\n"
    "mover: 6,1 1x1 to 6,4 to 9,4 to 9,1 to 10,1 to 10,4 to 11,4 to 11,1 speed 3.3 pause 0.25 "
    "loop\n"
    "mover: 1,4 2x1 to 4,4 switch 4,0 crumble\n"
    "@.o.!.$..k.D\n.o.$..C.....\n..H...^.$o..\n.$...o....I.\n............\n";

static replay wander(const map *level, game_options options, int32_t ticks)
{
    uint64_t seed = 3;
    recorder rec;
    game_input input = {{0}};
    recorder_start(&rec, level, options);
    for (int32_t tick = 0; tick < ticks; tick++) {
        if (tick % 45 == 0) {
            input = (game_input){.action = roll(&seed, 0, 9) == 0};
            input.strength[roll(&seed, 0, 3)] = FULL_STRENGTH;
        }
        while (!recorder_step(&rec, &input))
            assert_true(rec.waiting && rec.game.now->tick == tick);
    }
    return recorder_finish(&rec);
}

TEST(any_order_of_seeks_gives_what_playing_gives)
{
    enum { TICKS = 20000 };
    static uint64_t sums[TICKS + 1];
    map *level = map_parse(span_of(busy_map), &(problem){0});
    replay run = wander(level, (game_options){SOLVER_SWEEP}, TICKS);
    playback player;
    playback_start(&player, &run);
    do
        sums[player.game.now->tick] = player.game.now->checksum;
    while (playback_step(&player));
    playback_index(&player);
    assert_true(player.keyframes.count > 10);
    uint64_t seed = 1;
    for (int32_t i = 0; i < 300; i++) {
        const int32_t tick = roll(&seed, 0, TICKS);
        playback_seek(&player, tick);
        assert_true(!player.broken && player.game.now->tick == tick);
        assert_true(player.game.now->checksum == sums[tick]);
    }
    playback_end(&player);
    replay_free(&run);
    map_free(level);
}

static hurtle_result answer_late(void *context, const hurtle_move *move)
{
    int32_t *calls = context;
    if (calls && ++*calls % 3 != 0)
        return (hurtle_result){move->box.x, move->box.y, .status = HURTLE_PENDING};
    const hurtle_result end =
        hurtle_sweep(NULL, &(hurtle_move){move->grid, move->box, move->dx, move->dy, move->blocks});
    return hurtle_arrive(move, end.x, end.y);
}

static buffer text_of(replay run)
{
    buffer text = {0};
    replay_write(&text, &run);
    replay_free(&run);
    return text;
}

TEST(a_solver_that_answers_late_makes_the_same_replay)
{
    map *level = map_parse(span_of(busy_map), &(problem){0});
    for (int32_t rules = RULES_FIRST; rules <= GAME_RULES; rules++) {
        int32_t calls = 0;
        buffer late = text_of(wander(
            level, (game_options){SOLVER_OWN, 0, {"own", answer_late, &calls}, rules}, 2000));
        buffer prompt = text_of(
            wander(level, (game_options){SOLVER_OWN, 0, {"own", answer_late}, rules}, 2000));
        assert_string_equal(late.data, prompt.data);
        buffer_free(&late);
        buffer_free(&prompt);
    }
    map_free(level);
}

TEST(movers_survive_a_mailer_that_wraps_their_lines)
{
    map *level = map_parse(span_of(busy_map), &(problem){0});
    buffer text = text_of(wander(level, (game_options){SOLVER_SWEEP}, 600));
    char *gap = strstr(text.data, " to 11,4");
    check(gap, "no mover in:\n%s", text.data);
    *gap = '\n';
    replay again;
    problem fault;
    check(replay_parse(&again, buffer_span(&text), &fault) &&
              replay_verify(&again, &(game_state){0}, &fault),
          "%s", fault.cause);
    assert_true(map_identity(again.map) == map_identity(level));
    replay_free(&again);
    buffer_free(&text);
    map_free(level);
}

TESTS(RUN(any_order_of_seeks_gives_what_playing_gives),
      RUN(a_solver_that_answers_late_makes_the_same_replay),
      RUN(movers_survive_a_mailer_that_wraps_their_lines))
