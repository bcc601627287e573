/* Replays that must play the same for ever, under any compiler. One that fails shows a change to
 * the rules, which needs a new GAME_RULES and not a new recording. */
#include "game/replay.h"
#include "os/files.h"
#include "support/test.h"

static const struct golden {
    const char *name;
    int32_t ticks;
    uint32_t checksum; /* as in the last row of `hurtle trace` */
} pinned[] = {
    {"drift-bumpers.replay", 259, 0x8df89ef2}, {"drift-death.replay", 560, 0x8c79a9fa},
    {"drift-solvers.replay", 414, 0x459f0033}, {"drift.replay", 669, 0x9c2049d5},
    {"gravity-death.replay", 410, 0x457339a1}, {"gravity-fall.replay", 499, 0xc3418e0e},
    {"gravity.replay", 1220, 0x8731eba8},      {"mouse-doors.replay", 363, 0x2ff325ee},
    {"mouse.replay", 209, 0x7976b8a4},         {"walk-patrols.replay", 1193, 0x5d575f00},
    {"walk-steps.replay", 765, 0x6e249bf6},    {"walk.replay", 643, 0xd116e1c1},
};

static game_state play_file(const char *name, uint32_t *ways_to_move)
{
    char path[128];
    snprintf(path, sizeof path, "tests/golden/%s", name);
    buffer text = {0};
    problem fault;
    replay run;
    game_state end;
    check(file_read(path, REPLAY_MAX_BYTES, &text, &fault) &&
              replay_parse(&run, buffer_span(&text), &fault) && replay_verify(&run, &end, &fault),
          "%s:%d: %s", path, (int)fault.where.line, fault.cause);
    *ways_to_move |= 1U << map_setting(run.map, SETTING_PHYSICS);
    replay_free(&run);
    buffer_free(&text);
    return end;
}

TEST(every_way_to_move_ends_on_its_pinned_checksum)
{
    uint32_t ways_to_move = 0;
    for (int32_t i = 0; i < COUNT_OF(pinned); i++) {
        const game_state end = play_file(pinned[i].name, &ways_to_move);
        assert_int_equal(end.tick, pinned[i].ticks);
        assert_int_equal((uint32_t)end.checksum, pinned[i].checksum);
    }
    for (int32_t kind = 0; physics_kind_names[kind]; kind++)
        check(ways_to_move >> kind & 1, "no golden replay of %s", physics_kind_names[kind]);
}

TESTS(RUN(every_way_to_move_ends_on_its_pinned_checksum))
