#include "play/race.h"

#include "play/play.h"
#include "play/profile.h"
#include "play/recording.h"

typedef struct racing {
    session *here;
    const race_plan *plan;
    replay *last; /* set only for a trial */
    play_screen play;
    recording recording;
    replay best, author; /* without a map if there is none */
    bool best_is_stale;
    bool rivals_hidden;
} racing;

static const map *map_of(const racing *r)
{
    return r->plan->from->run.map;
}

static void choose_ghost(racing *r)
{
    const int32_t wanted = r->last ? GHOST_NONE : r->here->settings.choice[PREFER_GHOST];
    if (wanted == GHOST_AUTHOR && r->play.author > 0 && !r->author.map)
        r->author = author_run(map_of(r), &r->plan->from->author);
    r->play.races_best = false;
    if (r->plan->rival_count > 0) {
        play_set_rivals(&r->play, r->plan->rivals, r->rivals_hidden ? 0 : r->plan->rival_count);
    } else if (wanted == GHOST_AUTHOR && r->author.map) {
        play_set_rivals(&r->play, &(rival){&r->author, "the author"}, 1);
    } else {
        r->play.races_best = wanted != GHOST_NONE && r->best.map;
        play_set_rivals(&r->play, &(rival){&r->best, "your best"}, r->play.races_best);
    }
}

static void switch_ghost(racing *r)
{
    static const char *const news[] = {"Ghost: your best run.", "Ghost: the author.", "No ghost."};
    const int32_t *wanted = &r->here->settings.choice[PREFER_GHOST];
    r->rivals_hidden = !r->rivals_hidden;
    if (r->plan->rival_count == 0 && !r->last) {
        settings_cycle(&r->here->settings, PREFER_GHOST, 1);
        if (*wanted == GHOST_AUTHOR && r->play.author == 0)
            settings_cycle(&r->here->settings, PREFER_GHOST, 1);
        play_tell(&r->play, news[*wanted]);
    }
    choose_ghost(r);
}

/* A run that could not be saved is still the one to beat, for as long as the level is open. */
static void refresh_best(racing *r)
{
    const record_book *book = &r->here->records;
    replay stored = {0};
    play_set_rivals(&r->play, NULL, 0);
    if (!r->last &&
        book->load_best(book->context, map_identity(map_of(r)), &stored, &r->here->news) &&
        (!r->best.map || stored.keys.ticks < r->best.keys.ticks)) {
        replay_free(&r->best);
        r->best = stored;
    } else {
        replay_free(&stored);
    }
    r->play.best = r->best.keys.ticks;
    r->best_is_stale = false;
    choose_ghost(r);
}

static void open_level(racing *r, solver_id solver)
{
    const race_plan *plan = r->plan;
    game_options choice = r->here->options;
    choice.solver = solver;
    play_start(&r->play, map_of(r), choice, &r->here->settings, terminal_held(r->here->terminal));
    r->play.title = map_of(r)->title[0] || !plan->name ? map_of(r)->title : plan->name;
    r->play.author = plan->from->author.ticks;
    r->play.has_next = plan->has_next;
    r->play.can_save = r->here->keeps_settings;
    refresh_best(r);
    play_set_observer(&r->play, r->here->observer);
}

static void copy_run(replay *to, const replay *run)
{
    replay_free(to);
    replay_from_script(to, run->map, (game_options){run->solver, run->pixel, .rules = run->rules},
                       &run->keys);
}

static void keep_attempt(racing *r)
{
    recording_offer(&r->recording, &r->play.recorder, &r->here->news);
    if (r->last && r->play.recorder.game.now->tick > 0)
        copy_run(r->last, &r->play.recorder.replay);
}

static void keep_finish(racing *r)
{
    const replay *run = &r->play.recorder.replay;
    keep_attempt(r);
    if (play_counts(&r->play)) {
        if (!r->last)
            session_offer_run(r->here, run, &r->play.verdict);
        r->best_is_stale = true;
        if (!r->best.map || run->keys.ticks < r->best.keys.ticks) {
            play_set_rivals(&r->play, NULL, 0);
            copy_run(&r->best, run);
        }
    }
    session_take_news(r->here, &r->play.verdict);
}

static void save_run(racing *r)
{
    buffer_truncate(&r->play.verdict, 0);
    profile_save_run(&r->play.recorder.replay, r->plan->name, &r->here->news);
    session_take_news(r->here, &r->play.verdict);
}

/* A file that no longer loads leaves the old map in play, with the reason on the screen. */
static void reload(racing *r)
{
    source fresh;
    problem fault;
    if (!source_load(&fresh, r->plan->path, &fault)) {
        problem_describe(&r->play.note, r->plan->path, &fault);
        return;
    }
    const solver_id solver = r->play.recorder.game.now->solver;
    play_end(&r->play);
    replay_free(&r->author);
    if (map_identity(fresh.run.map) != map_identity(map_of(r)))
        replay_free(&r->best);
    else if (r->best.map == map_of(r))
        r->best.map = fresh.run.map;
    source_free(r->plan->from);
    *r->plan->from = fresh;
    open_level(r, solver);
    r->play.coach_until = 0;
}

static void restart(racing *r)
{
    if (r->play.recorder.game.now->tick > 0 && !r->play.recorder.game.now->finished)
        keep_attempt(r);
    play_restart(&r->play);
    buffer_truncate(&r->play.note, 0);
    if (r->plan->path)
        reload(r);
    if (r->best_is_stale)
        refresh_best(r);
}

static race_end serve_requests(racing *r)
{
    for (;;) {
        session_take_news(r->here, &r->play.note);
        if (!session_run(r->here, &r->play.screen))
            return RACE_QUIT;
        switch (r->play.request) {
        case PLAY_RESTART:
            restart(r);
            break;
        case PLAY_FINISHED:
            keep_finish(r);
            break;
        case PLAY_OTHER_GHOST:
            switch_ghost(r);
            break;
        case PLAY_WATCH:
            session_watch(r->here, &r->play.recorder.replay, r->play.title);
            break;
        case PLAY_SAVE:
            save_run(r);
            break;
        case PLAY_NEXT:
            return RACE_NEXT;
        case PLAY_BACK:
            return RACE_BACK;
        case PLAY_FAILED:
            return RACE_FAILED;
        }
    }
}

static race_end run_race(session *here, const race_plan *plan, replay *last)
{
    racing r = {here, plan, last, .recording = {plan->record}};
    open_level(&r, here->options.solver);
    session_tell_streak(here, map_of(&r), &r.play.note);
    const race_end end = serve_requests(&r);
    if (!r.play.recorder.game.now->finished)
        keep_attempt(&r);
    const bool recorded = recording_end(&r.recording, &here->news);
    play_end(&r.play);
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
