#include "play/race.h"

#include "play/match_screen.h"
#include "play/profile.h"
#include "play/recording.h"
#include "play/run.h"
#include "play/steering.h"

typedef struct racing {
    screen screen; /* is done when the run has a request */
    run_request request;
    session *here;
    const race_plan *plan;
    replay *last; /* set only for a trial */
    player_run run;
    recording recording;
    replay best, author; /* without a map if there is none */
    bool best_is_stale;
    bool rivals_hidden;
} racing;

static const map *map_of(const racing *r)
{
    return r->plan->from->run.map;
}

/* Call after anything that may have changed the run. */
static void settle(racing *r, run_request request)
{
    r->request = request;
    r->screen.done = request != RUN_NOTHING;
    r->screen.ticking = run_is_ticking(&r->run);
}

static void hear(screen *self, const key_event *event, int64_t now)
{
    racing *r = (racing *)self;
    settle(r, run_hear(&r->run, event, now));
}

static void tick(screen *self, int64_t now)
{
    racing *r = (racing *)self;
    settle(r, run_tick(&r->run, now));
}

static void pause_run(screen *self)
{
    racing *r = (racing *)self;
    run_pause(&r->run);
    settle(r, r->request);
}

static void lay_out(screen *self, rect window)
{
    run_layout(&((racing *)self)->run, window, self->detail, 0, NULL, 0);
}

static void paint(const screen *self, canvas *page)
{
    run_paint(&((const racing *)self)->run, page);
}

static void notify(const session *here, const player_run *run)
{
    if (here->observer.observe)
        here->observer.observe(here->observer.context, run);
}

static void exchange(screen *self)
{
    const racing *r = (racing *)self;
    notify(r->here, &r->run);
}

static void choose_ghost(racing *r)
{
    const int32_t wanted = r->last ? GHOST_NONE : r->here->settings.choice[PREFER_GHOST];
    if (wanted == GHOST_AUTHOR && r->run.plan.author > 0 && !r->author.map)
        r->author = author_run(map_of(r), &r->plan->from->author);
    r->run.races_best = false;
    if (r->plan->rival_count > 0) {
        run_set_rivals(&r->run, r->plan->rivals, r->rivals_hidden ? 0 : r->plan->rival_count);
    } else if (wanted == GHOST_AUTHOR && r->author.map) {
        run_set_rivals(&r->run, &(rival){&r->author, "the author"}, 1);
    } else {
        r->run.races_best = wanted != GHOST_NONE && r->best.map;
        run_set_rivals(&r->run, &(rival){&r->best, "your best"}, r->run.races_best);
    }
}

static void switch_ghost(racing *r)
{
    static const char *const news[] = {"Ghost: your best run.", "Ghost: the author.", "No ghost."};
    const int32_t *wanted = &r->here->settings.choice[PREFER_GHOST];
    r->rivals_hidden = !r->rivals_hidden;
    if (r->plan->rival_count == 0 && !r->last) {
        settings_cycle(&r->here->settings, PREFER_GHOST, 1);
        if (*wanted == GHOST_AUTHOR && r->run.plan.author == 0)
            settings_cycle(&r->here->settings, PREFER_GHOST, 1);
        run_tell(&r->run, news[*wanted]);
    }
    choose_ghost(r);
}

/* A run that could not be saved is still the one to beat, for as long as the level is open. */
static void refresh_best(racing *r)
{
    const record_book *book = &r->here->records;
    replay stored = {0};
    run_set_rivals(&r->run, NULL, 0);
    if (!r->last &&
        book->load_best(book->context, map_identity(map_of(r)), &stored, &r->here->news) &&
        (!r->best.map || stored.keys.ticks < r->best.keys.ticks)) {
        replay_free(&r->best);
        r->best = stored;
    } else {
        replay_free(&stored);
    }
    r->run.best = r->best.keys.ticks;
    r->best_is_stale = false;
    choose_ghost(r);
}

static void open_level(racing *r, solver_id solver)
{
    const race_plan *plan = r->plan;
    session *here = r->here;
    const map *level = map_of(r);
    game_options choice = here->options;
    choice.solver = solver;
    r->screen.pace = settings_pace(&here->settings);
    r->screen.wants_mouse = steering_takes_mouse(level);
    run_start(&r->run,
              (run_plan){level, choice, &here->settings, terminal_held(here->terminal),
                         r->screen.pace,
                         .title = level->title[0] || !plan->name ? level->title : plan->name,
                         .author = plan->from->author.ticks,
                         .barred = here->keeps_settings ? 0 : 1U << CONTROL_SAVE,
                         .has_next = plan->has_next});
    refresh_best(r);
}

static void copy_run(replay *to, const replay *run)
{
    replay_free(to);
    replay_from_script(to, run->map, (game_options){run->solver, run->pixel, .rules = run->rules},
                       &run->keys);
}

static void keep_attempt(racing *r)
{
    recording_offer(&r->recording, &r->run.recorder, &r->here->news);
    if (r->last && r->run.game->now->tick > 0)
        copy_run(r->last, &r->run.recorder.replay);
}

static void keep_finish(racing *r)
{
    const replay *run = &r->run.recorder.replay;
    keep_attempt(r);
    if (run_counts(&r->run)) {
        if (!r->last)
            session_offer_run(r->here, run, &r->run.verdict);
        r->best_is_stale = true;
        if (!r->best.map || run->keys.ticks < r->best.keys.ticks) {
            run_set_rivals(&r->run, NULL, 0);
            copy_run(&r->best, run);
        }
    }
    session_take_news(r->here, &r->run.verdict);
}

static void save_run(racing *r)
{
    buffer_truncate(&r->run.verdict, 0);
    profile_save_run(&r->run.recorder.replay, r->plan->name, &r->here->news);
    session_take_news(r->here, &r->run.verdict);
}

/* A file that no longer loads leaves the old map in play, with the reason on the screen. */
static void reload(racing *r)
{
    source fresh;
    problem fault;
    if (!source_load(&fresh, r->plan->path, &fault)) {
        problem_describe(&r->run.note, r->plan->path, &fault);
        return;
    }
    const solver_id solver = r->run.game->now->solver;
    notify(r->here, NULL);
    run_end(&r->run);
    replay_free(&r->author);
    if (map_identity(fresh.run.map) != map_identity(map_of(r)))
        replay_free(&r->best);
    else if (r->best.map == map_of(r))
        r->best.map = fresh.run.map;
    source_free(r->plan->from);
    *r->plan->from = fresh;
    open_level(r, solver);
    r->run.coach_until = 0;
}

static void restart(racing *r)
{
    if (r->run.game->now->tick > 0 && !r->run.game->now->finished)
        keep_attempt(r);
    run_restart(&r->run);
    buffer_truncate(&r->run.note, 0);
    if (r->plan->path)
        reload(r);
    if (r->best_is_stale)
        refresh_best(r);
}

static race_end serve_requests(racing *r)
{
    for (;;) {
        session_take_news(r->here, &r->run.note);
        settle(r, RUN_NOTHING);
        if (!session_run(r->here, &r->screen))
            return RACE_QUIT;
        switch (r->request) {
        case RUN_RESTART:
            restart(r);
            break;
        case RUN_FINISHED:
            keep_finish(r);
            break;
        case RUN_OTHER_GHOST:
            switch_ghost(r);
            break;
        case RUN_WATCH:
            session_watch(r->here, &r->run.recorder.replay, r->run.plan.title);
            break;
        case RUN_SAVE:
            save_run(r);
            break;
        case RUN_NEXT:
            return r->plan->has_next ? RACE_NEXT : RACE_BACK;
        case RUN_NOTHING:
        case RUN_BACK:
            return RACE_BACK;
        case RUN_FAILED:
            return RACE_FAILED;
        }
    }
}

static race_end run_race(session *here, const race_plan *plan, replay *last)
{
    if (map_is_arena(plan->from->run.map)) {
        match_plan matches = match_plan_usual(plan->from->run.map);
        matches.record = plan->record;
        return play_matches(here, matches);
    }
    racing r = {{paint, hear, tick, pause_run, .layout = lay_out, .exchange = exchange},
                .here = here,
                .plan = plan,
                .last = last,
                .recording = {plan->record}};
    open_level(&r, here->options.solver);
    session_tell_streak(here, map_of(&r), &r.run.note);
    const race_end end = serve_requests(&r);
    if (!r.run.game->now->finished)
        keep_attempt(&r);
    const bool recorded = recording_end(&r.recording, &here->news);
    notify(here, NULL);
    run_end(&r.run);
    replay_free(&r.best);
    replay_free(&r.author);
    session_keep_settings(here);
    return recorded ? end : RACE_FAILED;
}

race_end race(session *here, const race_plan *plan)
{
    return run_race(here, plan, NULL);
}

race_end race_trial(session *here, const map *level, replay *last)
{
    source from = {-1, .run = {level}};
    *last = (replay){0};
    return run_race(here, &(race_plan){.from = &from}, last);
}

race_end race_levels(session *here, const level_list *levels, int32_t *index, const rival *rivals,
                     int32_t rival_count)
{
    for (;; (*index)++, rival_count = 0) {
        const level_info *info = level_list_at(levels, *index);
        const bool reloads = info->path.length > 0 && here->keeps_settings;
        source from = source_of_info(info);
        const race_end end =
            race(here, &(race_plan){&from, info->name, reloads ? info->path.data : NULL, NULL,
                                    rivals, rival_count, *index + 1 < level_list_count(levels)});
        source_free(&from);
        if (end != RACE_NEXT)
            return end;
    }
}
