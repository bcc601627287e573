#include "live/round_view.h"

#include <stdlib.h>

void round_view_enter(round_view *view, const char *folder, live_round round)
{
    standings_start(&view->table, folder, &round);
    view->over_at = 0;
    view->others.count = view->order.count = 0;
}

round_phase round_view_phase(const round_view *view)
{
    return view->over_at ? ROUND_OVER : round_phase_at(&view->table.round, view->now);
}

void round_view_set_time(round_view *view, int64_t now)
{
    view->now = now;
    if (!view->over_at && round_view_phase(view) == ROUND_OVER)
        view->over_at = round_end(&view->table.round);
}

static void add_without_result(round_view *view, const presence *player)
{
    if (scoreboard_find(&view->table.board.scores, &player->name) < 0)
        LIST_ADD(&view->order, score_of(&player->name, 0, 0));
}

void round_view_survey(round_view *view, const presence_table *present)
{
    const scoreboard *results = &view->table.board.scores;
    view->others.count = view->order.count = 0;
    if (view->table.round.kind == ROUND_NONE)
        return;
    standings_update(&view->table, view->now);
    for (size_t i = 0; i < results->count; i++)
        LIST_ADD(&view->order, results->items[i]);
    if (view->own)
        add_without_result(view, view->own);
    for (size_t i = 0; i < present->others.count; i++) {
        const player_entry *other = &present->others.items[i];
        if (round_equal(&other->state.round, &view->table.round)) {
            LIST_ADD(&view->others, *other);
            add_without_result(view, &other->state);
        }
    }
    if (round_view_phase(view) == ROUND_RUNNING &&
        standings_decide_race(&view->table, present, view->own && !view->own->finished, view->now))
        view->over_at = view->now;
}

void round_view_end(round_view *view)
{
    standings_end(&view->table);
    free(view->others.items);
    free(view->order.items);
}
