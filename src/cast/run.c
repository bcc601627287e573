#include "cast/run.h"

#include "arena/view.h"

#include <stdlib.h>

enum { MOST_TICKS_FOR_GHOSTS = 3 * TICKS_PER_SECOND }; /* to wait for them after the finish */

typedef struct casting {
    const cast_options *options;
    const cast_race *race;
    cast_writer *cast;
    playback player;
    playback *ghost_players;
    scene_ghost ghosts[CAST_MAX_GHOSTS];
    scene scene;
    canvas page;
    int64_t start;
    int32_t ticks; /* since the start */
    match_view match;
} casting;

static int64_t time_of(const casting *c)
{
    return c->start +
           (int64_t)c->ticks * 100000000 / ((int64_t)TICKS_PER_SECOND * c->options->speed);
}

static bool frame_is_due(const casting *c)
{
    const int64_t per_second = (int64_t)TICKS_PER_SECOND * c->options->speed;
    return (int64_t)c->ticks * 100 * c->options->fps / per_second !=
           (int64_t)(c->ticks - 1) * 100 * c->options->fps / per_second;
}

static void paint(casting *c, bool clock_stopped)
{
    const hud bars = {
        .title = c->options->title, .source = c->options->show_keys ? "held" : NULL, .hints = ""};
    for (int32_t i = 0; i < c->scene.ghost_count; i++)
        c->ghosts[i] = (scene_ghost){player_box(&c->ghost_players[i].game.players[0]),
                                     c->race->ghosts.items[i].name.text, i};
    canvas_reset(&c->page, c->options->width, c->options->height);
    if (c->race->run->is_match) {
        match_view_layout(&c->match, &c->scene, &c->player.game, canvas_window(&c->page));
        match_view_paint(&c->match, &c->scene, &c->player.game, &bars, &c->page);
        return;
    }
    hud_layout(&c->scene, &c->player.game, canvas_window(&c->page), 0, clock_stopped);
    hud_paint(&bars, &c->scene, &c->player.game, &c->page);
}

static void add_frame(casting *c, bool clock_stopped)
{
    paint(c, clock_stopped);
    cast_frame(c->cast, time_of(c), &c->page);
}

/* Returns whether any of them is still running. */
static bool step_ghosts(casting *c)
{
    bool any = false;
    for (int32_t i = 0; i < c->scene.ghost_count; i++)
        any |= playback_step(&c->ghost_players[i]);
    return any;
}

static void add_run(casting *c, int32_t last)
{
    static const game_event marked[] = {EVENT_CHECKPOINT, EVENT_DEATH, EVENT_FINISH,
                                        EVENT_OUT,        EVENT_GOAL,  EVENT_TAG};
    const game *run = &c->player.game;
    add_frame(c, run->now->tick >= last || run->now->tick == 0);
    while (run->now->tick < last && !c->cast->failed && playback_step(&c->player)) {
        c->ticks++;
        step_ghosts(c);
        if (c->race->run->is_match)
            match_view_observe(&c->match, run);
        else
            scene_observe(&c->scene, run);
        if (run->now->tick == last || frame_is_due(c))
            add_frame(c, run->now->tick == last);
        for (int32_t i = 0; i < COUNT_OF(marked); i++)
            if (game_saw(run, marked[i]))
                cast_marker(c->cast, time_of(c), event_names[marked[i]]);
    }
}

/* The sparks die away, the ghosts come in, and the results are shown. */
static void add_finish(casting *c)
{
    for (int32_t after = 1, goes_on = true; goes_on; after++) {
        c->ticks++;
        effects_fade(&c->scene.effects, &c->player.game);
        if (c->race->run->is_match)
            match_view_observe(&c->match, &c->player.game);
        goes_on = (step_ghosts(c) && after < MOST_TICKS_FOR_GHOSTS) ||
                  after < (c->race->run->is_match ? VIEW_RESULTS_AFTER : BURST_TICKS);
        if (goes_on && !frame_is_due(c))
            continue;
        paint(c, true);
        if (!goes_on && c->scene.ghost_count > 0)
            cast_race_paint_results(c->race, &c->page);
        cast_frame(c->cast, time_of(c), &c->page);
    }
}

bool cast_run(cast_writer *cast, int64_t *time, const cast_race *race, const cast_options *options,
              problem *fault)
{
    const int32_t count = (int32_t)race->ghosts.count;
    casting c = {options, race, cast, .page = {.look = options->look}, .start = *time};
    c.scene = (scene){.smooth = options->smooth,
                      .ghosts = c.ghosts,
                      .ghost_count = count,
                      .name = count > 0 ? race->name.text : NULL};
    c.ghost_players = memory_zeroed((size_t)count + 1, sizeof *c.ghost_players);
    playback_start(&c.player, race->run);
    playback_seek(&c.player, options->from);
    for (int32_t i = 0; i < count; i++) {
        playback_start(&c.ghost_players[i], &race->ghosts.items[i].run);
        playback_seek(&c.ghost_players[i], options->from);
    }

    add_run(&c, min32(options->to, race->run->keys.ticks));
    if (c.player.game.now->finished && c.ticks > 0)
        add_finish(&c);
    *time = time_of(&c);

    const bool sound = !c.player.broken;
    if (!sound)
        *fault = c.player.fault;
    for (int32_t i = 0; i < count; i++)
        playback_end(&c.ghost_players[i]);
    free(c.ghost_players);
    playback_end(&c.player);
    canvas_free(&c.page);
    return sound;
}
