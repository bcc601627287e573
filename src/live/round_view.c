#include "live/round_view.h"

#include <stdlib.h>

enum { LOOK_EVERY = 250, LOOK_PER_FILE = 10, MOST_BUSY = 3 }; /* milliseconds */
enum { LAST_CALL = 30 * TICKS_PER_SECOND }; /* how long a race goes on after its winner finishes */

void round_view_enter(round_view *view, const char *folder, live_round round)
{
    const file_path path =
        path_of("%s/rounds/%016llx-%lld-%d", folder, (unsigned long long)round.track,
                (long long)round.start, (int)round.kind);
    board_close(&view->board);
    /* Players share the work of playing each result. A watcher must write nothing. */
    view->board = board_open(view->own ? BOARD_INDEXED : BOARD_SHARED, path.text, round.track);
    view->round = round;
    view->over_at = view->last_look = 0;
    view->others.count = view->order.count = 0;
}

round_phase round_view_phase(const round_view *view)
{
    return view->over_at ? ROUND_OVER : round_phase_at(&view->round, view->now);
}

void round_view_set_time(round_view *view, int64_t now)
{
    view->now = now;
    if (!view->over_at && round_view_phase(view) == ROUND_OVER)
        view->over_at = round_end(&view->round);
}

/* Each player looks at each other's file, so those in a crowd look less often. */
static void read_results(round_view *view)
{
    const int64_t pause = view->board.unchecked > 0
                              ? LOOK_EVERY / 4
                              : max64(LOOK_EVERY, LOOK_PER_FILE * (int64_t)view->board.files.count);
    if (view->now >= view->last_look && view->now < view->last_look + pause)
        return;
    view->last_look = view->now;
    board_update(&view->board, &(double){MOST_BUSY});
}

/* A race ends before its time when all have finished, or the winner did long ago. */
static bool race_is_decided(const round_view *view)
{
    if (view->board.scores.count == 0)
        return false;
    bool all_finished = !view->own || view->own->finished;
    for (size_t i = 0; i < view->others.count; i++)
        all_finished &= view->others.items[i].state.finished != 0;
    return all_finished || (view->now - view->round.start) * TICKS_PER_SECOND / 1000 >
                               view->board.scores.items[0].ticks + LAST_CALL;
}

/* One who is still racing ranks below every result, by the steps that are left to the exit. */
static void add_without_result(round_view *view, const presence *player, progress *way,
                               const map *track)
{
    if (scoreboard_find(&view->board.scores, &player->name) >= 0)
        return;
    const int32_t left =
        way && !player->finished ? progress_left(way, track, player->at[0], player->at[1]) : 0;
    LIST_ADD(&view->order, score_of(&player->name, -1 - left, 0));
}

void round_view_survey(round_view *view, const presence_table *present, progress *way,
                       const map *track)
{
    const bool racing =
        track && view->round.kind == ROUND_RACE && round_view_phase(view) == ROUND_RUNNING;
    const scoreboard *results = &view->board.scores;
    view->others.count = view->order.count = 0;
    if (view->round.kind == ROUND_NONE)
        return;
    read_results(view);
    for (size_t i = 0; i < results->count; i++)
        LIST_ADD(&view->order, results->items[i]);
    if (view->own)
        add_without_result(view, view->own, racing ? way : NULL, track);
    for (size_t i = 0; i < present->others.count; i++) {
        const player_entry *other = &present->others.items[i];
        if (round_equal(&other->state.round, &view->round)) {
            LIST_ADD(&view->others, *other);
            add_without_result(view, &other->state, racing ? way : NULL, track);
        }
    }
    if (racing)
        scoreboard_rank(&view->order);
    if (racing && race_is_decided(view))
        view->over_at = view->now;
}

void round_view_end(round_view *view)
{
    board_close(&view->board);
    free(view->others.items);
    free(view->order.items);
}
