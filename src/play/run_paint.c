/* The picture of a run. */
#include "play/run.h"

#include "draw/widgets.h"

enum { WIDTH_FOR_RIVALS = 80 };

void run_layout(player_run *run, rect window, detail limit, int32_t spare_rows,
                const scene_ghost *others, int32_t other_count)
{
    const bool finished = run->game->now->finished;
    const uint8_t heading = finished ? 0 : held_heading(run->plan.held);
    scene *view = &run->scene;
    settings_apply_to_scene(run->plan.settings, view);
    view->detail = limit;
    view->heading[0] = !!(heading & BUTTON_RIGHT) - !!(heading & BUTTON_LEFT);
    view->heading[1] = !!(heading & BUTTON_DOWN) - !!(heading & BUTTON_UP);
    view->ghosts = other_count > 0 ? others : run->rivals.ghosts;
    view->ghost_count = other_count > 0 ? other_count : run->rivals.count;
    hud_layout(view, run->game, window, spare_rows, finished || !run_is_ticking(run));
}

/* A note that has to be put together is made in `room`. */
static const char *note_for(const player_run *run, buffer *room)
{
    const game *played = run->game;
    const bool out_of_the_way =
        played->map->height * run->scene.camera.zoom <= run->scene.area.height - 2;
    if (run->stalled)
        return "Waiting for your program to answer a move. Ctrl-C quits.";
    if (run->note.length > 0)
        return run->note.data;
    if (run->message && played->now->tick < run->message_until)
        return run->message;
    if (played->players[0].body.waiting && run->runaways >= 2) {
        hints_add_stopping(room, &run->plan);
        return room->data;
    }
    if (played->players[0].body.waiting && held_source_of(run->plan.held) != SOURCE_REPORTED)
        return "Steer to go on.";
    return played->now->tick == 0 || out_of_the_way ? played->map->hint : NULL;
}

/* Over a moving picture, the line would cost a slow link more than it can spare. */
static bool shows_coach(const player_run *run)
{
    if (run->phase != RUN_GOING)
        return run->phase < RUN_CHEERING;
    return run->game->now->tick < run->coach_until && !run->scene.detail.reduced;
}

void run_paint(const player_run *run, canvas *page)
{
    const int32_t tick = run->game->now->tick;
    const rival_set *rivals = &run->rivals;
    buffer title = {0};
    buffer commands = {0};
    buffer coach = {0};
    buffer note = {0};
    buffer_put(&title, run->plan.title);
    for (int32_t i = 0; tick == 0 && page->width >= WIDTH_FOR_RIVALS && i < rivals->count; i++)
        buffer_printf(&title, "%s %s", i == 0 ? ", against" : " and", rivals->runs[i].name);
    hints_add_commands(&commands, &run->plan);
    if (shows_coach(run))
        hints_add_steering(&coach, &run->plan, page->look.unicode);
    const hud bars = {.title = buffer_text(&title),
                      .best = run->best,
                      .source = held_source(run->plan.held),
                      .hints = buffer_text(&commands),
                      .note = note_for(run, &note),
                      .rival = tick < run->gap_until ? rivals->runs[0].name : NULL,
                      .gap = run->gap,
                      .coach = coach.data};
    hud_paint(&bars, &run->scene, run->game, page);
    buffer_free(&title);
    buffer_free(&commands);
    buffer_free(&coach);
    buffer_free(&note);

    if (run->helping)
        run_paint_help(run, page);
    else if (run->phase == RUN_RESULTS)
        run_paint_results(run, page);
    else if (run->phase == RUN_PAUSED)
        widget_centred(page, widget_panel(page, 22, 1, "Paused"), "steer to go on",
                       ON_PANEL(INK_TEXT));
}
