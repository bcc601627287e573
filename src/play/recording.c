#include "play/recording.h"

#include "os/files.h"

/* A replay that this version cannot play may well be a finished one, so it is kept too. */
static bool holds_more_than(const char *path, int32_t ticks)
{
    buffer text = {0};
    replay stored = {0};
    game_state end;
    problem fault;
    const bool kept = file_is_regular(path) && file_read(path, REPLAY_MAX_BYTES, &text, &fault) &&
                      replay_recognise(buffer_span(&text)) &&
                      (!replay_parse(&stored, buffer_span(&text), &fault) ||
                       (ticks == 0 && stored.keys.ticks > 0) ||
                       !replay_verify(&stored, &end, &fault) || end.finished);
    replay_free(&stored);
    buffer_free(&text);
    return kept;
}

static bool takes_attempt(recording *file, int32_t ticks)
{
    if (file->ticks > 0 || file->refused || (file->offered && ticks == 0))
        return false;
    const bool kept = holds_more_than(file->path, ticks);
    file->refused = kept && ticks > 0;
    return !kept;
}

/* A run that counts beats any practice run, and a run of an edited map any run of the old one. */
static bool takes_finish(recording *file, const recorder *rec)
{
    const int32_t ticks = rec->game.now->tick;
    const bool counts = replay_counts(&rec->replay, rec->game.now, &(problem){0});
    const uint64_t identity = map_identity(rec->replay.map);
    if (file->ticks > 0 && identity == file->identity &&
        (counts == file->counts ? ticks >= file->ticks : file->counts))
        return false;
    file->ticks = ticks;
    file->counts = counts;
    file->identity = identity;
    file->refused = false;
    return true;
}

static bool flush(recording *file, buffer *news)
{
    problem fault;
    if (file->unwritten.length > 0 &&
        !file_write(file->path, buffer_span(&file->unwritten), &fault)) {
        buffer_truncate(news, 0);
        problem_describe(news, file->path, &fault);
        return false;
    }
    buffer_free(&file->unwritten);
    return true;
}

void recording_offer(recording *file, const recorder *rec, buffer *news)
{
    const game_state *now = rec->game.now;
    if (!file->path || !(now->finished ? takes_finish(file, rec) : takes_attempt(file, now->tick)))
        return;
    file->offered = true;
    buffer_truncate(&file->unwritten, 0);
    replay_write(&file->unwritten, &rec->replay);
    flush(file, news);
}

bool recording_end(recording *file, buffer *news)
{
    const bool written = flush(file, news);
    if (file->refused && news->length == 0)
        problem_describe(news, file->path,
                         &(problem){NOWHERE, "not replaced, because the new run did not finish"});
    buffer_free(&file->unwritten);
    return written;
}
