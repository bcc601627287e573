/* The panel after each round: the cup's standings, its winner, and the vote. */
#include "party/view.h"

#include "draw/table.h"
#include "text/clock_text.h"

#include <stdio.h>

enum { WIDTH = 56, MOST_ROWS = 10, ROUND_COLUMNS = 9, POINTS_COLUMNS = 6 };

static void paint_standing(const party_view *view, const party *shown, table_row row,
                           const score *entry)
{
    const entrant *who = &shown->entrants[entry->source];
    row.bold = entry->source == view->own;
    table_left(&row, 0, INK_DIM, "%2d", (int)entry->place);
    table_right(&row, POINTS_COLUMNS, INK_TEXT, "%d", (int)entry->points);
    table_right(&row, POINTS_COLUMNS, INK_GOOD, "+%d", (int)who->won);
    if (who->finish)
        table_right(&row, ROUND_COLUMNS, INK_DIM, "%s", clock_text_of(who->finish).text);
    else if (who->place > 0)
        table_right(&row, ROUND_COLUMNS, INK_DIM, "place %d", (int)who->place);
    table_left(&row, 0, party_ink(view, entry->source), "%s", entry->name.text);
    table_left(&row, 0, INK_DIM, "%s",
               entry->source == view->own             ? "(you)"
               : shown->cup.members[entry->source].id ? ""
                                                      : "(left)");
}

static void paint_winners(const party_view *view, canvas *page, rect line)
{
    const scoreboard *rows = &view->standings;
    buffer text = {0};
    size_t count = 0;
    for (; count < rows->count && rows->items[count].place == 1; count++)
        buffer_printf(&text, "%s%s", count ? " and " : "", rows->items[count].name.text);
    buffer_put(&text, count == 1 ? " wins the cup!" : " share the cup!");
    canvas_fill(page, line, ' ', BOLD_ON(INK_ON_BRIGHT, INK_COIN));
    widget_centred(page, line, text.data, BOLD_ON(INK_ON_BRIGHT, INK_COIN));
    buffer_free(&text);
}

static void paint_vote(const party_view *view, const party *shown, canvas *page, rect area)
{
    const int32_t left = shown->phase_ends - shown->tick;
    table_row row = table_row_begin(page, rect_row(area, 0), INK_PANEL, false);
    table_left(&row, 0, INK_ACCENT, "%s in %d s.",
               cup_round(&shown->cup) == CUP_ROUNDS ? "A new cup" : "Next round",
               (int)max32((left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, 1));
    if (shown->choice_count > 0 && view->own >= 0)
        table_left(&row, 0, INK_TEXT, "Press a number to vote.");
    for (int32_t i = 0; i < shown->choice_count; i++) {
        const int32_t votes = party_votes_for(shown, i);
        row = table_row_begin(page, rect_row(area, i + 1), INK_PANEL,
                              view->own >= 0 && shown->entrants[view->own].vote == i + 1);
        table_left(&row, 0, INK_ACCENT, " %c", PARTY_FIRST_VOTE + i);
        if (votes > 0)
            table_right(&row, 0, INK_GOOD, votes == 1 ? "%d vote " : "%d votes", (int)votes);
        table_left(&row, 0, INK_TEXT, "%s", view->choices[i]);
    }
}

/* The last row is the player's own, if that would be out of sight. */
void party_paint_results(const party_view *view, const party *shown, canvas *page)
{
    const scoreboard *rows = &view->standings;
    const bool is_last = cup_round(&shown->cup) == CUP_ROUNDS && rows->count > 0;
    const int32_t top = is_last ? 2 : 0;
    const int32_t foot = 2 + shown->choice_count;
    const int32_t count =
        min32((int32_t)rows->count, clamp32(page->height - 8 - top - foot, 1, MOST_ROWS));
    char title[48];
    snprintf(title, sizeof title, "The cup after round %d of %d", (int)cup_round(&shown->cup),
             CUP_ROUNDS);
    const rect room = widget_panel(page, WIDTH, top + count + foot, title);
    if (is_last)
        paint_winners(view, page, rect_row(room, 0));
    for (int32_t i = 0; i < (int32_t)rows->count; i++)
        if (i < count || rows->items[i].source == view->own)
            paint_standing(
                view, shown,
                table_row_begin(page, rect_row(room, top + min32(i, count - 1)), INK_PANEL, false),
                &rows->items[i]);
    paint_vote(view, shown, page, rect_row(room, top + count + 1));
}
