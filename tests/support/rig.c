#include "rig.h"

#include "replay/script.h"
#include "test.h"

static struct rig {
    map *level;
    game game;
    body body; /* a copy that outlives each game */
    int32_t events[EVENT_COUNT], modes[MODE_COUNT], highest;
} rig;

const body *rig_start_under(solver_id solver, const char *text)
{
    if (rig.level)
        game_end(&rig.game);
    map_free(rig.level);
    buffer file = {0};
    for (const bool has_lines = strchr(text, '\n'); *text; text++)
        buffer_put_char(&file, (char)(*text == '|' && !has_lines ? '\n' : *text));
    problem fault;
    rig = (struct rig){map_parse(buffer_span(&file), &fault)};
    buffer_free(&file);
    check(rig.level, "line %d of the map: %s", (int)fault.where.line, fault.cause);
    game_start(&rig.game, rig.level, (game_options){solver});
    rig.highest = rig.game.players[0].body.at[1];
    rig.body = rig.game.players[0].body;
    return &rig.body;
}

const body *rig_start(const char *text)
{
    return rig_start_under(SOLVER_SWEEP, text);
}

static void step(const game_input *input)
{
    game_step(&rig.game, input);
    rig.body = rig.game.players[0].body;
    for (game_event event = 0; event < EVENT_COUNT; event++)
        rig.events[event] += game_saw(&rig.game, event);
    rig.modes[rig.game.players[0].body.mode]++;
    rig.highest = min32(rig.highest, rig.game.players[0].body.at[1]);
    check(rig.game.now->off_sweep ||
              !hurtle_box_overlaps(rig.game.grid, player_box(&rig.game.players[0]), TILES_WALLS),
          "the body is inside a wall at tick %d", (int)rig.game.now->tick);
}

void rig_play(const char *keys)
{
    script parsed = {0};
    problem fault;
    check(script_parse(&parsed, span_of(keys), &fault), "%s: %s", keys, fault.cause);
    script_cursor cursor = {0};
    for (const game_input *input;
         !rig.game.now->finished && (input = script_next(&parsed, &cursor));)
        step(input);
    script_free(&parsed);
}

int32_t rig_play_until(const char *keys, game_event event)
{
    const int32_t began = rig.game.now->tick;
    const int32_t before = rig.events[event];
    for (int32_t tries = 0; rig.events[event] == before; tries++) {
        check(tries < 1000, "'%s' never leads to %s", keys, event_names[event]);
        rig_play(keys);
    }
    return rig.game.now->tick - began;
}

const game *rig_game(void)
{
    return &rig.game;
}

int32_t rig_events(game_event event)
{
    return rig.events[event];
}

int32_t rig_ticks_in(body_mode mode)
{
    return rig.modes[mode];
}

int32_t rig_highest(void)
{
    return rig.highest;
}

const char *rig_row(int32_t row)
{
    static buffer text;
    buffer_truncate(&text, 0);
    for (int32_t column = 0; column < rig.level->width; column++)
        buffer_put_char(&text, TILE_CHARACTERS[hurtle_grid_get(rig.game.grid, column, row)]);
    return buffer_text(&text);
}
