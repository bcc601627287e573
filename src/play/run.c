#include "play/run.h"

#include "play/steering.h"

enum { MESSAGE_TICKS = 150, GAP_TICKS = 120, COACH_TICKS = 300, STALL_MS = 250 };
enum { HANDS_OFF_MS = 500 }; /* with no key for this long, a player may believe that they stopped */

bool run_is_ticking(const player_run *run)
{
    return !run->helping && (run->phase == RUN_GOING || run->phase == RUN_CHEERING);
}

bool run_counts(const player_run *run)
{
    return replay_counts(&run->recorder.replay, run->game->now, &(problem){0});
}

void run_tell(player_run *run, const char *message)
{
    buffer_truncate(&run->note, 0);
    run->message = message;
    run->message_until = run->game->now->tick + MESSAGE_TICKS;
}

static solver_id solver_in_force(const player_run *run)
{
    return run->pending.switches ? (solver_id)run->pending.solver : run->game->now->solver;
}

void run_restart(player_run *run)
{
    recorder_restart(&run->recorder, solver_in_force(run));
    run->recorder.replay.pace = run->plan.pace;
    run->phase = RUN_READY;
    run->pending = (game_input){0};
    run->helping = run->mouse_seen = run->stalled = false;
    run->message = NULL;
    run->coach_until = run->gap_until = 0;
    buffer_truncate(&run->verdict, 0);
    rivals_seek(&run->rivals, 0);
    held_drop_guesses(run->plan.held);
    scene_reset(&run->scene);
}

void run_set_rivals(player_run *run, const rival *rivals, int32_t count)
{
    rivals_end(&run->rivals);
    rivals_start(&run->rivals, rivals, count);
    rivals_seek(&run->rivals, run->game->now->tick);
    run->gap_until = 0;
}

void run_lock(player_run *run)
{
    run->phase = RUN_LOCKED;
    run->helping = false;
}

void run_set_off(player_run *run)
{
    if (run->phase <= RUN_READY)
        buffer_truncate(&run->note, 0);
    if (run->phase <= RUN_PAUSED)
        run->phase = RUN_GOING;
}

void run_pause(player_run *run)
{
    if (run->phase == RUN_GOING)
        run->phase = RUN_PAUSED;
}

const char *run_style_summary(const player_run *run)
{
    static const char *const summaries[] = {
        [SOURCE_REPORTED] = "Style auto: you move for as long as you hold a key.",
        [SOURCE_STICKY] = "Style auto: a tap sets a direction. A long hold stops when you let go.",
        [SOURCE_INFERRED] =
            "Style infer: hold a key to move. The start is slow, until the key repeats.",
        [SOURCE_LATCHED] =
            "Style latch: a press sets a direction, which stays on when you let go."};
    return summaries[held_source_of(run->plan.held)];
}

static void next_style(player_run *run)
{
    settings_cycle(run->plan.settings, PREFER_INPUT, 1);
    run->plan.held->style = (held_style)run->plan.settings->choice[PREFER_INPUT];
    held_drop_guesses(run->plan.held);
    run_tell(run, run_style_summary(run));
    run->coach_until = run->game->now->tick + COACH_TICKS;
}

static void next_solver(player_run *run)
{
    const solver_id next = solver_next(solver_in_force(run), run->recorder.own.solve != NULL);
    run->pending = (game_input){.switches = true, .solver = (uint8_t)next};
    if (run->phase == RUN_READY)
        run_restart(run);
    run_tell(run, solver_summary(next));
}

static run_request obey(player_run *run, control what)
{
    static const run_request requests[CONTROL_NONE + 1] = {[CONTROL_BACK] = RUN_BACK,
                                                           [CONTROL_RESTART] = RUN_RESTART,
                                                           [CONTROL_GHOST] = RUN_OTHER_GHOST,
                                                           [CONTROL_WATCH] = RUN_WATCH,
                                                           [CONTROL_SAVE] = RUN_SAVE};
    uint32_t barred = run->plan.barred;
    barred |= run->phase >= RUN_CHEERING ? 1U << CONTROL_SOLVER | 1U << CONTROL_PAUSE
                                         : 1U << CONTROL_WATCH | 1U << CONTROL_SAVE;
    if (run->phase == RUN_LOCKED)
        barred |=
            1U << CONTROL_SOLVER | 1U << CONTROL_PAUSE | 1U << CONTROL_RESTART | 1U << CONTROL_HELP;
    if (barred >> what & 1)
        return RUN_NOTHING;
    if (what == CONTROL_STYLE) {
        next_style(run);
    } else if (what == CONTROL_VIEW) {
        settings_cycle(run->plan.settings, PREFER_SMOOTH, 1);
    } else if (what == CONTROL_HELP) {
        run->helping = true;
    } else if (what == CONTROL_SOLVER) {
        next_solver(run);
    } else if (what == CONTROL_PAUSE) {
        const run_phase resumed = run->game->now->tick > 0 ? RUN_GOING : RUN_READY;
        held_drop_guesses(run->plan.held);
        run->phase = run->phase == RUN_PAUSED ? resumed : RUN_PAUSED;
    }
    return requests[what];
}

/* The clock starts when the pointer is brought to the body or a button is pressed, so that
 * reaching for the mouse does not fling the body across the map. */
static void hear_mouse(player_run *run, const key_event *event)
{
    int32_t under[2];
    camera_point(&run->scene.camera, event->column, event->row, under);
    const hurtle_box box = player_box(&run->game->players[0]);
    const bool near = abs32(under[0] - row_of(box.x)) <= 1 + row_of(box.width) &&
                      abs32(under[1] - row_of(box.y)) <= 1 + row_of(box.height);
    if (!run->helping && (event->phase == PHASE_PRESS || (near && run->phase == RUN_READY)))
        run_set_off(run);
    run->mouse_seen = run->phase == RUN_GOING;
    run->mouse[0] = event->column;
    run->mouse[1] = event->row;
}

run_request run_hear(player_run *run, const key_event *event, int64_t now)
{
    const bool locked = run->phase == RUN_LOCKED;
    if (event->kind == INPUT_MOUSE && steering_takes_mouse(run->plan.level) && !locked)
        hear_mouse(run, event);
    if (!key_is_typed(event))
        return RUN_NOTHING;
    const control what = steering_hear(run->plan.held, &run->plan.settings->bindings, event, now);
    const bool fresh = event->phase == PHASE_PRESS;
    if (run->helping) {
        run->helping = !fresh;
        held_drop_guesses(run->plan.held);
        return what == CONTROL_RESTART ? obey(run, what) : RUN_NOTHING;
    }
    if (run->phase >= RUN_CHEERING && event->code == CODE_ENTER && fresh)
        return RUN_NEXT;
    if (control_buttons(what) && !locked) {
        run->mouse_seen = false;
        run_set_off(run);
    } else if (what == CONTROL_NONE && layout_is_other_script(event->code)) {
        run_tell(run, "Letters of this alphabet are not set as keys. Steer with the arrows.");
    }
    return fresh ? obey(run, what) : RUN_NOTHING;
}

static game_input gather_input(player_run *run, int64_t now)
{
    game_input input = steering_input(run->plan.held, now);
    input.switches = run->pending.switches;
    input.solver = run->pending.solver;
    run->pending = (game_input){0};
    run->last_step = now;
    if (run->mouse_seen)
        steering_point(&input, run->game, &run->scene.camera, run->mouse);
    return input;
}

static void observe_step(player_run *run)
{
    static const char bring_back[] = "Bring the pointer back to the square.";
    const game *played = run->game;
    scene_observe(&run->scene, played);
    const held_table *held = run->plan.held;
    if (game_saw(played, EVENT_DEATH))
        run->runaways = held_heading(held) && run->last_step - held->last_press >= HANDS_OFF_MS
                            ? run->runaways + 1
                            : 0;
    steering_observe(run->plan.held, played);
    rivals_seek(&run->rivals, played->now->tick);
    if (game_saw(played, EVENT_CHECKPOINT) && rivals_gap(&run->rivals, played, &run->gap))
        run->gap_until = played->now->tick + GAP_TICKS;
    if (game_saw(played, EVENT_DEATH)) {
        if (run->mouse_seen)
            run_tell(run, bring_back);
        run->mouse_seen = false;
    } else if (run->message == bring_back && !played->players[0].body.waiting) {
        run->message = NULL;
    }
    if (game_saw(played, EVENT_OPEN))
        run_tell(run, "The exit is open.");
}

run_request run_tick(player_run *run, int64_t now)
{
    if (!run_is_ticking(run))
        return RUN_NOTHING;
    if (run->phase == RUN_CHEERING) {
        effects_fade(&run->scene.effects, run->game);
        run->phase = --run->cheer_left > 0 ? RUN_CHEERING : RUN_RESULTS;
        return RUN_NOTHING;
    }
    recorder *rec = &run->recorder;
    const game_input input = rec->waiting ? rec->waiting_input : gather_input(run, now);
    const bool stepped = recorder_step(rec, &input);
    run->stalled = rec->waiting && now - run->last_step >= STALL_MS;
    if (rec->waiting)
        return RUN_NOTHING;
    if (!stepped) {
        run_tell(run, "A run can last 24 hours at most. Restart to play on.");
        run->phase = RUN_PAUSED;
        return run->game->now->failed ? RUN_FAILED : RUN_NOTHING;
    }
    observe_step(run);
    if (!run->game->now->finished)
        return RUN_NOTHING;
    buffer_truncate(&run->outcome, 0);
    rivals_add_result(&run->outcome, &run->rivals, run->game->now->tick);
    run->gap_until = 0;
    run->cheer_left = BURST_TICKS;
    run->phase = RUN_CHEERING;
    return RUN_FINISHED;
}

void run_start(player_run *run, run_plan plan)
{
    *run = (player_run){.plan = plan, .game = &run->recorder.game};
    plan.held->feel = steering_feel(plan.level);
    plan.held->style = (held_style)plan.settings->choice[PREFER_INPUT];
    recorder_start(&run->recorder, plan.level, plan.options);
    run_restart(run);
    run->coach_until = COACH_TICKS;
}

void run_end(player_run *run)
{
    rivals_end(&run->rivals);
    recorder_end(&run->recorder);
    buffer_free(&run->note);
    buffer_free(&run->verdict);
    buffer_free(&run->outcome);
}
