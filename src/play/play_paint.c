/* The picture of the play screen. */
#include "play/play.h"

#include "draw/widgets.h"

enum { WIDTH_FOR_RIVALS = 80 };

static const char *note_for(const play_screen *play, const canvas *page)
{
    const game *run = &play->recorder.game;
    const bool out_of_the_way =
        run->map->height * max32(play->scene.camera.zoom, 1) <= page->height - 4;
    if (play->stalled)
        return "Waiting for your program to answer a move. Ctrl-C quits.";
    if (play->note.length > 0)
        return play->note.data;
    if (play->message && run->now->tick < play->message_until)
        return play->message;
    if (run->players[0].body.waiting && held_source_of(play->held) != SOURCE_REPORTED)
        return "Steer to go on.";
    return run->now->tick == 0 || out_of_the_way ? run->map->hint : NULL;
}

void play_layout(screen *self, rect window)
{
    play_screen *play = (play_screen *)self;
    const game *run = &play->recorder.game;
    const uint8_t heading = run->now->finished ? 0 : held_heading(play->held);
    scene *view = &play->scene;
    settings_apply_to_scene(play->settings, view);
    view->detail = play->screen.detail;
    view->heading[0] = !!(heading & BUTTON_RIGHT) - !!(heading & BUTTON_LEFT);
    view->heading[1] = !!(heading & BUTTON_DOWN) - !!(heading & BUTTON_UP);
    view->ghosts = play->other_count > 0 ? play->others : play->rivals.ghosts;
    view->ghost_count = play->other_count > 0 ? play->other_count : play->rivals.count;
    hud_layout(view, run, window, 0, !self->ticking || run->now->finished);
}

/* Over a moving picture, the line would cost a slow link more than it can spare. */
static bool shows_coach(const play_screen *play)
{
    if (play->phase != PLAY_RUNNING)
        return play->phase < PLAY_CHEERING;
    return play->recorder.game.now->tick < play->coach_until && !play->screen.detail.reduced;
}

void play_paint(const screen *self, canvas *page)
{
    const play_screen *play = (const play_screen *)self;
    const game *run = &play->recorder.game;
    buffer title = {0};
    buffer commands = {0};
    buffer coach = {0};
    buffer_put(&title, play->title);
    for (int32_t i = 0;
         run->now->tick == 0 && page->width >= WIDTH_FOR_RIVALS && i < play->rivals.count; i++)
        buffer_printf(&title, "%s %s", i == 0 ? ", against" : " and", play->rivals.runs[i].name);
    hints_add_commands(&commands, play_keyboard(play), run->map);
    if (shows_coach(play))
        hints_add_steering(&coach, play_keyboard(play), run->map, page->look.unicode);
    const hud bars = {
        .title = buffer_text(&title),
        .best = play->best,
        .source = held_source(play->held),
        .hints = buffer_text(&commands),
        .note = note_for(play, page),
        .gap = run->now->tick < play->gap_until && !run->now->finished ? play->gap.data : NULL,
        .behind = play->behind,
        .coach = coach.data};
    hud_paint(&bars, &play->scene, run, page);
    buffer_free(&title);
    buffer_free(&commands);
    buffer_free(&coach);

    if (play->helping)
        play_paint_help(play, page);
    else if (play->phase == PLAY_RESULTS)
        play_paint_results(play, page);
    else if (play->phase == PLAY_PAUSED)
        widget_centred(page, widget_panel(page, 22, 1, "Paused"), "steer to go on",
                       ON_PANEL(INK_TEXT));
}
