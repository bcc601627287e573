#include "play/play.h"

#include "play/steering.h"
#include "text/clock_text.h"

enum { MESSAGE_TICKS = 150, GAP_TICKS = 120, COACH_TICKS = 300, STALL_MS = 250 };

static void notify(const play_screen *play, const play_screen *shown)
{
    if (play->observer.observe)
        play->observer.observe(play->observer.context, shown);
}

void play_set_observer(play_screen *play, play_observer observer)
{
    play->observer = observer;
    notify(play, play);
}

static void enter_phase(play_screen *play, play_phase phase)
{
    play->phase = phase;
    play->screen.ticking = !play->helping && (phase == PLAY_RUNNING || phase == PLAY_CHEERING);
    notify(play, play);
}

static void ask(play_screen *play, play_request request)
{
    play->request = request;
    play->screen.done = true;
}

void play_tell(play_screen *play, const char *message)
{
    buffer_truncate(&play->note, 0);
    play->message = message;
    play->message_until = play->recorder.game.now->tick + MESSAGE_TICKS;
}

static solver_id solver_in_force(const play_screen *play)
{
    return play->pending.switches ? (solver_id)play->pending.solver
                                  : play->recorder.game.now->solver;
}

bool play_counts(const play_screen *play)
{
    return replay_counts(&play->recorder.replay, play->recorder.game.now, &(problem){0});
}

void play_restart(play_screen *play)
{
    recorder_restart(&play->recorder, solver_in_force(play));
    play->screen.pace = play->recorder.replay.pace = settings_pace(play->settings);
    play->pending = (game_input){0};
    play->helping = play->mouse_seen = false;
    play->message = NULL;
    buffer_truncate(&play->verdict, 0);
    play->coach_until = play->gap_until = 0;
    play->stalled = false;
    rivals_seek(&play->rivals, 0);
    held_drop_guesses(play->held);
    scene_reset(&play->scene);
    enter_phase(play, PLAY_READY);
}

void play_set_rivals(play_screen *play, const rival *rivals, int32_t count)
{
    rivals_end(&play->rivals);
    if (count > 0)
        rivals_start(&play->rivals, rivals, count);
    rivals_seek(&play->rivals, play->recorder.game.now->tick);
}

const char *play_style_summary(const play_screen *play)
{
    static const char *const summaries[] = {
        [SOURCE_REPORTED] = "Style auto: you move for as long as you hold a key.",
        [SOURCE_STICKY] = "Style auto: a tap sets a direction. A long hold stops when you let go.",
        [SOURCE_INFERRED] =
            "Style infer: hold a key to move. The start is slow, until the key repeats.",
        [SOURCE_LATCHED] =
            "Style latch: a press sets a direction, which stays on when you let go."};
    return summaries[held_source_of(play->held)];
}

static void next_style(play_screen *play)
{
    settings_cycle(play->settings, PREFER_INPUT, 1);
    play->held->style = (held_style)play->settings->choice[PREFER_INPUT];
    held_drop_guesses(play->held);
    play_tell(play, play_style_summary(play));
    play->coach_until = play->recorder.game.now->tick + COACH_TICKS;
}

static void next_solver(play_screen *play)
{
    const solver_id next = solver_next(solver_in_force(play), play->recorder.own.solve != NULL);
    play->pending = (game_input){.switches = true, .solver = (uint8_t)next};
    if (play->phase == PLAY_READY)
        play_restart(play);
    play_tell(play, solver_summary(next));
}

static void obey(play_screen *play, control what)
{
    const bool over = play->phase >= PLAY_CHEERING;
    if (play->barred >> what & 1)
        return;
    if (what == CONTROL_RESTART || what == CONTROL_BACK) {
        ask(play, what == CONTROL_RESTART ? PLAY_RESTART : PLAY_BACK);
    } else if (what == CONTROL_GHOST) {
        ask(play, PLAY_OTHER_GHOST);
    } else if (what == CONTROL_WATCH && over) {
        ask(play, PLAY_WATCH);
    } else if (what == CONTROL_SAVE && over && play->can_save) {
        ask(play, PLAY_SAVE);
    } else if (what == CONTROL_STYLE) {
        next_style(play);
    } else if (what == CONTROL_VIEW) {
        settings_cycle(play->settings, PREFER_SMOOTH, 1);
    } else if (what == CONTROL_HELP) {
        play->helping = true;
        enter_phase(play, play->phase);
    } else if (what == CONTROL_SOLVER && !over) {
        next_solver(play);
    } else if (what == CONTROL_PAUSE && !over) {
        const play_phase resumed = play->recorder.game.now->tick > 0 ? PLAY_RUNNING : PLAY_READY;
        held_drop_guesses(play->held);
        enter_phase(play, play->phase == PLAY_PAUSED ? resumed : PLAY_PAUSED);
    }
}

void play_set_off(play_screen *play)
{
    if (play->phase == PLAY_READY)
        buffer_truncate(&play->note, 0);
    if (play->phase == PLAY_READY || play->phase == PLAY_PAUSED)
        enter_phase(play, PLAY_RUNNING);
}

/* The clock starts when the pointer is brought to the body or a button is pressed, so that
 * reaching for the mouse does not fling the body across the map. */
static void hear_mouse(play_screen *play, const key_event *event)
{
    int32_t under[2];
    camera_point(&play->scene.camera, event->column, event->row, under);
    const hurtle_box box = player_box(&play->recorder.game.players[0]);
    const bool near = abs32(under[0] - row_of(box.x)) <= 1 + row_of(box.width) &&
                      abs32(under[1] - row_of(box.y)) <= 1 + row_of(box.height);
    if (!play->helping && (event->phase == PHASE_PRESS || (near && play->phase == PLAY_READY)))
        play_set_off(play);
    play->mouse_seen = play->phase == PLAY_RUNNING;
    play->mouse[0] = event->column;
    play->mouse[1] = event->row;
}

static void hear(screen *self, const key_event *event, int64_t now)
{
    play_screen *play = (play_screen *)self;
    if (event->kind == INPUT_MOUSE && self->wants_mouse)
        hear_mouse(play, event);
    if (!key_is_typed(event))
        return;
    const control what = steering_hear(play->held, &play->settings->bindings, event, now);
    const bool fresh = event->phase == PHASE_PRESS;
    if (play->helping) {
        play->helping = !fresh;
        held_drop_guesses(play->held);
        enter_phase(play, play->phase);
        if (what == CONTROL_RESTART)
            obey(play, what);
        return;
    }
    if (play->phase >= PLAY_CHEERING && event->code == CODE_ENTER && fresh) {
        ask(play, play->has_next ? PLAY_NEXT : PLAY_BACK);
    } else if (control_buttons(what)) {
        play->mouse_seen = false;
        play_set_off(play);
    } else if (what == CONTROL_NONE && layout_is_other_script(event->code)) {
        play_tell(play, "Letters of this alphabet are not set as keys. Steer with the arrows.");
    } else if (fresh) {
        obey(play, what);
    }
}

static game_input gather_input(play_screen *play, int64_t now)
{
    game_input input = steering_input(play->held, now);
    input.switches = play->pending.switches;
    input.solver = play->pending.solver;
    play->pending = (game_input){0};
    if (play->mouse_seen)
        steering_point(&input, &play->recorder.game, &play->scene.camera, play->mouse);
    return input;
}

static void follow_race(play_screen *play)
{
    const game *run = &play->recorder.game;
    int32_t gap = 0;
    rivals_seek(&play->rivals, run->now->tick);
    if (game_saw(run, EVENT_CHECKPOINT) && rivals_gap(&play->rivals, run, &gap)) {
        buffer_truncate(&play->gap, 0);
        buffer_printf(&play->gap, "%s  %s %s", clock_text_signed(gap).text,
                      gap > 0   ? "behind"
                      : gap < 0 ? "ahead of"
                                : "level with",
                      play->rivals.runs[0].name);
        play->behind = gap > 0;
        play->gap_until = run->now->tick + GAP_TICKS;
    }
    if (run->now->finished) {
        buffer_truncate(&play->outcome, 0);
        rivals_add_result(&play->outcome, &play->rivals, run->now->tick);
    }
}

static void tick(screen *self, int64_t now)
{
    play_screen *play = (play_screen *)self;
    const game *run = &play->recorder.game;
    if (play->phase == PLAY_CHEERING) {
        effects_fade(&play->scene.effects, run);
        enter_phase(play, --play->cheer_left > 0 ? PLAY_CHEERING : PLAY_RESULTS);
        return;
    }
    const game_input input =
        play->recorder.waiting ? play->recorder.waiting_input : gather_input(play, now);
    play->last_step = play->recorder.waiting ? play->last_step : now;
    const bool stepped = recorder_step(&play->recorder, &input);
    play->stalled = play->recorder.waiting && now - play->last_step >= STALL_MS;
    if (!stepped) {
        if (play->recorder.waiting)
            return;
        play_tell(play, "A run can last 24 hours at most. Restart to play on.");
        enter_phase(play, PLAY_PAUSED);
        if (run->now->failed)
            ask(play, PLAY_FAILED);
        return;
    }
    follow_race(play);
    notify(play, play);
    scene_observe(&play->scene, run);
    steering_observe(play->held, run);
    static const char bring_back[] = "Bring the pointer back to the square.";
    if (game_saw(run, EVENT_DEATH)) {
        if (play->mouse_seen)
            play_tell(play, bring_back);
        play->mouse_seen = false;
    } else if (play->message == bring_back && !run->players[0].body.waiting) {
        play->message = NULL;
    }
    if (game_saw(run, EVENT_OPEN))
        play_tell(play, "The exit is open.");
    if (run->now->finished) {
        play->cheer_left = BURST_TICKS;
        enter_phase(play, PLAY_CHEERING);
        ask(play, PLAY_FINISHED);
    }
}

static void pause_play(screen *self)
{
    play_screen *play = (play_screen *)self;
    if (play->phase == PLAY_RUNNING)
        enter_phase(play, PLAY_PAUSED);
}

void play_start(play_screen *play, const map *level, game_options choice, settings *chosen,
                held_table *held)
{
    *play = (play_screen){{play_paint, hear, tick, pause_play, .layout = play_layout},
                          .title = level->title,
                          .settings = chosen,
                          .held = held};
    play->screen.wants_mouse = map_setting(level, SETTING_PHYSICS) == PHYSICS_MOUSE;
    held->feel = steering_feel(level);
    held->style = (held_style)chosen->choice[PREFER_INPUT];
    recorder_start(&play->recorder, level, choice);
    play_restart(play);
    play->coach_until = COACH_TICKS;
}

void play_end(play_screen *play)
{
    notify(play, NULL);
    rivals_end(&play->rivals);
    recorder_end(&play->recorder);
    buffer_free(&play->note);
    buffer_free(&play->verdict);
    buffer_free(&play->gap);
    buffer_free(&play->outcome);
}
