/* What every level of the campaign must be: finishable, fair without key-up, and no walkover. */
#include "levels/hands.h"
#include "levels/released.h"
#include "levels/typist.h"
#include "os/files.h"
#include "support/campaign.h"
#include "support/shell.h"
#include "support/test.h"
#include "text/fields.h"

/* How long a body rests, or a key is held. */
static int32_t patience(void)
{
    return (getenv("EXHAUSTIVE") ? 90 : 15) * TICKS_PER_SECOND;
}

typedef struct trial {
    const char *name;
    int32_t index;
    game game;
} trial;

static void try_level(int32_t index, solver_id solver, void (*judge)(trial *))
{
    const level_entry entry = levels_at(index);
    map *level = levels_map(index);
    trial t = {entry.name, index};
    game_start(&t.game, level, (game_options){solver});
    judge(&t);
    game_end(&t.game);
    map_free(level);
}

static void try_every_level(void (*judge)(trial *))
{
    for (int32_t i = 0; i < levels_count(); i++)
        try_level(i, SOLVER_SWEEP, judge);
}

static void check_clean_finish(const trial *t)
{
    check(t->game.now->finished && t->game.players[0].deaths == 0 && !t->game.now->off_sweep,
          "%s: the run no longer finishes cleanly; try `make author-runs LEVELS=%s`", t->name,
          t->name);
}

/* A player who has just died needs a moment to think. */
static void check_safe_to_rest(const trial *t)
{
    game resting;
    const int32_t *at = t->game.players[0].respawn;
    game_start(&resting, t->game.map,
               (game_options){.player_count = 1, .starts = {{at[0], at[1]}}});
    for (int32_t ticks = patience(); ticks > 0; ticks--)
        game_step(&resting, &(game_input){0});
    check(resting.players[0].deaths == 0, "%s: it is not safe to come back at %d,%d", t->name,
          (int)t->game.players[0].respawn[0] / HURTLE_CELL,
          (int)t->game.players[0].respawn[1] / HURTLE_CELL);
    game_end(&resting);
}

static uint32_t author_events, author_modes; /* a bit for each that has been seen */

static void play_author_run(trial *t)
{
    script keys = {0};
    problem fault;
    check(script_parse(&keys, levels_at(t->index).author_keys, &fault), "%s", fault.cause);
    script_cursor cursor = {0};
    for (const game_input *input; (input = script_next(&keys, &cursor));) {
        game_step(&t->game, input);
        if (t->game.now->tick == 1 || game_saw(&t->game, EVENT_CHECKPOINT))
            check_safe_to_rest(t);
        author_events |= t->game.now->events;
        author_modes |= 1U << t->game.players[0].body.mode;
    }
    check_clean_finish(t);
    check(t->game.now->tick == keys.ticks, "%s: the run goes on after the finish", t->name);
    script_free(&keys);
}

TEST(every_author_run_finishes_on_its_last_tick_and_together_they_meet_every_mechanic)
{
    try_every_level(play_author_run);
    int32_t mover_levels =
        0; /* switches and crumbling are asked for once there is a world of them */
    for (int32_t i = 0; i < levels_count(); i++)
        mover_levels += strstr(levels_at(i).text.at, "mover:") != NULL;
    for (game_event event = EVENT_JUMP; event < EVENT_DASH; event++)
        check(event == EVENT_DEATH || event == EVENT_CRUSH || author_events >> event & 1 ||
                  (event > EVENT_FINISH && mover_levels < 8),
              "no %s", event_names[event]);
    for (body_mode mode = MODE_IDLE; mode <= MODE_PULL; mode++)
        check(author_modes >> mode & 1, "no %s", mode_names[mode]);
}

static int32_t typed_percent[200]; /* of the author's time, by level */

static void play_taps(trial *t, const script *author)
{
    char path[128];
    snprintf(path, sizeof path, TYPED_PATH, t->name);
    buffer text = {0};
    problem fault;
    check(file_read(path, MAP_MAX_BYTES, &text, &fault), "%s: %s", path, fault.cause);
    const int32_t pace = typist_play_taps(&t->game, buffer_span(&text));
    buffer_free(&text);
    /* Letting go of a key is not always a change that can be seen in the author's run. */
    const int32_t least = released_find(t->name) ? typist_pace_of(t->game.map, author)
                                                 : hand_for(t->game.map).shortest;
    check(pace >= least, "%s: keys come %d ticks apart, and the author's %d", t->name, (int)pace,
          (int)least);
}

static void play_without_key_up(trial *t)
{
    script author = {0};
    script_parse(&author, levels_at(t->index).author_keys, &(problem){0});
    if (map_setting(t->game.map, SETTING_PHYSICS) == PHYSICS_MOUSE)
        typist_play_mouse(&t->game, &author);
    else
        play_taps(t, &author);
    check_clean_finish(t);
    const int32_t *medals = t->game.map->medal_ticks;
    check(medal_for(medals, author.ticks, t->game.now->tick) >= MEDAL_GOLD,
          "%s: %d ticks earn no gold", t->name, (int)t->game.now->tick);
    check(author.ticks < medals[MEDAL_GOLD] && medals[MEDAL_GOLD] < medals[MEDAL_SILVER] &&
              medals[MEDAL_SILVER] < medals[MEDAL_BRONZE] * 2 / 3,
          "%s: the medals are too close together", t->name);
    assert_true(t->index < COUNT_OF(typed_percent));
    typed_percent[t->index] = (100 * t->game.now->tick + author.ticks - 1) / author.ticks;
    script_free(&author);
}

TEST(the_bytes_of_an_xterm_earn_gold_on_every_level_and_are_near_the_author)
{
    try_every_level(play_without_key_up);
    int32_t near = 0;
    for (int32_t i = 0; i < levels_count(); i++)
        near += typed_percent[i] <= 110;
    assert_true(2 * near > levels_count());
}

TEST(a_released_level_is_the_same_and_no_medal_is_harder)
{
    for (const released_level *old = released_levels; old->name; old++) {
        const int32_t index = levels_find(old->name);
        check(index >= 0, "%s is gone", old->name);
        map *level = levels_map(index);
        check(map_identity(level) == old->identity, "%s has changed", old->name);
        for (medal rank = MEDAL_BRONZE; rank <= MEDAL_AUTHOR; rank++)
            check(medal_for(level->medal_ticks, levels_author_ticks(index),
                            old->ticks[rank - MEDAL_BRONZE]) >= rank,
                  "%s: %s is harder", old->name, medal_names[rank]);
        map_free(level);
    }
}

static bool finishes_by_holding(trial *t, control what, bool key_up)
{
    const uint8_t buttons = control_buttons(what);
    game_input input = {.action = buttons & BUTTON_ACTION};
    for (direction way = 0; way < DIRECTION_COUNT; way++)
        input.strength[way] = buttons >> way & 1 ? FULL_STRENGTH : 0;
    game_restart(&t->game);
    typist hands;
    typist_start(&hands, t->game.map, STYLE_AUTO);
    if (!key_up)
        typist_hold(&hands, &t->game, usual_bindings.keys[what][0], patience());
    for (int32_t ticks = patience(); key_up && ticks > 0; ticks--)
        game_step(&t->game, &input);
    return t->game.now->finished;
}

/* On hills a poor run should lose time and not a life, so it may finish, but with no silver. */
static bool is_slow_on_slopes(const trial *t)
{
    const map *level = t->game.map;
    return map_count(level, TILES_SLOPES) > 0 &&
           t->game.now->tick > level->medal_ticks[MEDAL_SILVER];
}

static void hold_each_key(trial *t)
{
    for (int32_t key_up = 0; key_up < 2; key_up++) {
        if (t->index == 0)
            assert_true(finishes_by_holding(t, CONTROL_RIGHT, key_up));
        for (control what = CONTROL_UP; t->index > 0 && what <= CONTROL_ACTION; what++)
            check(!finishes_by_holding(t, what, key_up) || is_slow_on_slopes(t),
                  "%s: holding %s finishes it", t->name, control_names[what]);
    }
}

TEST(holding_one_key_wins_only_the_first_level)
{
    assert_string_equal(levels_at(0).name, "first-light");
    try_every_level(hold_each_key);
}

static void read_the_label(trial *t)
{
    const map *level = t->game.map;
    assert_between(strlen(t->name), 1U, 18U);
    assert_between(strlen(level->title), 1U, 20U);
    assert_between(strlen(level->hint), 1U, 60U);
    assert_true(level->medal_ticks[MEDAL_GOLD] > 0);
    assert_int_equal(levels_find(t->name), t->index);
    const int32_t named = name_find(span_of(levels_at(t->index).world), physics_kind_names);
    check(named < 0 || named == map_setting(level, SETTING_PHYSICS), "%s is in the wrong world",
          t->name);
    const outcome checked = shell("hurtle check %s", t->name);
    assert_int_equal(checked.status, 0);
    assert_string_equal(checked.err, "");
}

TEST(every_level_has_a_title_a_hint_and_medals_and_draws_no_warning)
{
    assert_true(levels_count() >= 24);
    try_every_level(read_the_label);
}

static int32_t thin_wall(const map *level)
{
    int32_t column = level->start_column;
    while (map_tile(level, column, level->start_row) != TILE_WALL)
        column++;
    return column * HURTLE_CELL;
}

static void run_at_the_wall(trial *t)
{
    assert_int_equal(map_setting(t->game.map, SETTING_TOP_SPEED), 0);
    for (int32_t key_up = 0; key_up < 2; key_up++) {
        const bool through = finishes_by_holding(t, CONTROL_RIGHT, key_up);
        assert_int_equal(through, t->game.now->solver == SOLVER_DISCRETE);
        if (!through)
            assert_int_equal(t->game.players[0].body.at[0], thin_wall(t->game.map) - HURTLE_CELL);
    }
}

TEST(in_tunnel_discrete_goes_through_the_wall_that_sweep_stops_at)
{
    try_level(levels_find("tunnel"), SOLVER_SWEEP, run_at_the_wall);
    try_level(levels_find("tunnel"), SOLVER_DISCRETE, run_at_the_wall);
}

TESTS(RUN(every_author_run_finishes_on_its_last_tick_and_together_they_meet_every_mechanic),
      RUN(the_bytes_of_an_xterm_earn_gold_on_every_level_and_are_near_the_author),
      RUN(a_released_level_is_the_same_and_no_medal_is_harder),
      RUN(holding_one_key_wins_only_the_first_level),
      RUN(every_level_has_a_title_a_hint_and_medals_and_draws_no_warning),
      RUN(in_tunnel_discrete_goes_through_the_wall_that_sweep_stops_at))
