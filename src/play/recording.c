#include "play/recording.h"

#include "os/files.h"
#include "text/clock_text.h"

static run_merit merit_of(const replay *run, const game_state *end)
{
    const bool counts = replay_counts(run, end, &(problem){0});
    /* No match is better than another for being quick. */
    const int32_t ticks = run->is_match ? min32(run->keys.ticks, 1) : run->keys.ticks;
    return (run_merit){map_identity(run->map), ticks, end->finished, counts};
}

static bool is_better(run_merit old, run_merit new)
{
    if (!new.finished)
        return old.finished || (new.ticks == 0 && old.ticks > 0);
    return old.finished && old.identity == new.identity &&
           (old.counts == new.counts ? old.ticks < new.ticks : old.counts);
}

/* A replay that this version cannot play may well be the better one, so it is kept too. */
static bool may_replace(const char *path, run_merit new, problem *refusal)
{
    if (!file_is_other_kind(path, FILE_NO_KIND))
        return true;
    buffer text = {0};
    replay stored = {0};
    game_state end;
    const bool plays = file_read(path, REPLAY_MAX_BYTES, &text, refusal) &&
                       replay_parse(&stored, buffer_span(&text), refusal) &&
                       replay_verify(&stored, &end, refusal);
    const bool may = plays && !is_better(merit_of(&stored, &end), new);
    if (!plays)
        problem_set(refusal, NOWHERE, "not replaced, because it cannot be played and compared");
    else if (!may && !new.finished)
        problem_set(refusal, NOWHERE, "not replaced, because the new run did not finish");
    else if (!may)
        problem_set(refusal, NOWHERE, "not replaced, because it holds a better run, of %s",
                    clock_text_of(stored.keys.ticks).text);
    replay_free(&stored);
    buffer_free(&text);
    return may;
}

bool recording_save(const char *path, const replay *run, problem *fault)
{
    game_state end;
    if (!replay_verify(run, &end, fault) || !may_replace(path, merit_of(run, &end), fault))
        return false;
    buffer text = {0};
    replay_write(&text, run);
    const bool written = file_save(path, buffer_span(&text), fault);
    buffer_free(&text);
    return written;
}

static bool flush(recording *file, buffer *news)
{
    problem fault;
    if (file->unwritten.length == 0)
        return true;
    file->refusal = (problem){0};
    if (may_replace(file->path, file->best, &file->refusal) &&
        !file_save(file->path, buffer_span(&file->unwritten), &fault)) {
        buffer_truncate(news, 0);
        problem_describe(news, file->path, &fault);
        return false;
    }
    buffer_free(&file->unwritten);
    return true;
}

void recording_offer(recording *file, const recorder *rec, buffer *news)
{
    if (!file->path)
        return;
    const run_merit new = merit_of(&rec->replay, rec->game.now);
    if (file->offered &&
        (new.ticks == 0 || is_better(file->best, new) ||
         (new.finished && !is_better(new, file->best) && new.identity == file->best.identity)))
        return;
    file->offered = true;
    file->best = new;
    buffer_truncate(&file->unwritten, 0);
    replay_write(&file->unwritten, &rec->replay);
    flush(file, news);
}

bool recording_end(recording *file, buffer *news)
{
    const bool written = flush(file, news);
    if (file->refusal.cause[0] && file->best.ticks > 0 && news->length == 0)
        problem_describe(news, file->path, &file->refusal);
    buffer_free(&file->unwritten);
    return written;
}
