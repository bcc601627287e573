#include "kiosk/leaderboard.h"

#include "draw/hud.h"
#include "draw/table.h"
#include "text/clock_text.h"

#include <stdio.h>

enum { FULL_WIDTH = 56, RANKING_WIDTH = 76, TOTAL_WIDTH = 11, MEDAL_WIDTH = 4 };

/* 15 ticks a second: enough to show keys, which a ticking screen shows only at its next tick. */
enum { PACE = 25, TICKS_PER_POLL = 15, TICKS_BETWEEN_CHECKS = 2 };

static void ask(leaderboard_screen *shown, leaderboard_request request)
{
    shown->request = request;
    shown->screen.done = true;
}

static void on_event(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    leaderboard_screen *shown = (leaderboard_screen *)self;
    const int32_t count = (int32_t)shown->rows.count;
    const menu_key key = list_hear(&shown->chosen, count, event);
    const uint32_t command = key_command(event);
    if (key == MENU_BACK || command == 'r')
        ask(shown, key == MENU_BACK ? LEADERBOARD_BACK : LEADERBOARD_REFRESH);
    else if (shown->level_count == 0 && count > 0 && (key == MENU_CHOOSE || command == 'v'))
        ask(shown, key == MENU_CHOOSE ? LEADERBOARD_RACE : LEADERBOARD_WATCH);
    else if (shown->has_next && command == '\t')
        ask(shown, LEADERBOARD_NEXT);
}

static void tick(screen *self, int64_t now)
{
    (void)now;
    leaderboard_screen *shown = (leaderboard_screen *)self;
    if (++shown->ticks % (shown->unchecked > 0 ? TICKS_BETWEEN_CHECKS : TICKS_PER_POLL) == 0)
        ask(shown, LEADERBOARD_REFRESH);
}

static void paint_headings(canvas *page, rect line, bool wide)
{
    table_row row = table_row_begin(page, line, INK_FLOOR, false);
    for (medal rank = MEDAL_BRONZE; wide && rank <= MEDAL_AUTHOR; rank++) {
        hud_medal(page, row.rest.left + row.rest.width - 1, line.top, rank, INK_FLOOR);
        row.rest.width -= MEDAL_WIDTH;
    }
    table_right(&row, TOTAL_WIDTH, INK_DIM, "total");
    table_right(&row, 0, INK_DIM, "levels");
}

static void paint_row(const leaderboard_screen *shown, canvas *page, table_row row, int32_t index,
                      bool own, bool wide)
{
    const score *entry = &shown->rows.items[index];
    table_result result = {entry->place, entry->name.text, own ? INK_ACCENT : INK_TEXT};
    row.bold = own;
    if (shown->level_count > 0) {
        for (medal rank = MEDAL_BRONZE; wide && rank <= MEDAL_AUTHOR; rank++)
            table_right(&row, MEDAL_WIDTH, INK_DIM, "%.0d", (int)entry->medals[rank]);
        table_right(&row, TOTAL_WIDTH, INK_TEXT, "%s", clock_text_of(entry->ticks).text);
        table_right(&row, 0, INK_TEXT, "%d", (int)entry->points);
    } else {
        for (medal rank = MEDAL_NONE; rank <= MEDAL_AUTHOR; rank++)
            if (entry->medals[rank] > 0)
                hud_medal(page, row.rest.left - 3, row.rest.top, rank, INK_FLOOR);
        result.ticks = entry->ticks;
        result.best = wide ? shown->rows.items[0].ticks : 0;
    }
    table_paint_result(&row, result);
    if (own && row.rest.width >= 6)
        table_left(&row, 0, INK_DIM, "(you)");
}

static void paint_status(const leaderboard_screen *shown, int32_t own, canvas *page, rect line)
{
    char text[64];
    if (shown->unchecked > 0)
        snprintf(text, sizeof text, "Checking %d more...", (int)shown->unchecked);
    else if (own >= 0)
        snprintf(text, sizeof text, "You are in place %d of %d.", (int)shown->rows.items[own].place,
                 (int)shown->rows.count);
    else
        snprintf(text, sizeof text, "Finish %s level to join the board.",
                 shown->level_count ? "a" : "the");
    widget_centred(page, line, text, ON_FLOOR(INK_DIM));
    snprintf(text, sizeof text, "%d stored %s cannot be read.", (int)shown->unreadable,
             shown->unreadable == 1 ? "score" : "scores");
    if (shown->unreadable > 0)
        widget_centred(page, rect_row(line, 1), text, ON_FLOOR(INK_BAD));
}

static void paint_bars(const leaderboard_screen *shown, canvas *page)
{
    table_row bar = table_row_begin(page, canvas_window(page), INK_PANEL, false);
    if (shown->level_count > 0)
        table_right(&bar, 0, INK_DIM, "Ranking over %d %s", (int)shown->level_count,
                    shown->level_count == 1 ? "level" : "levels");
    else
        table_right(&bar, 0, INK_DIM, "Leaderboard");
    bar.bold = true;
    table_left(&bar, TABLE_REST, INK_ACCENT, "%s", shown->title);
    const bool has_runs = shown->level_count == 0 && shown->rows.count > 0;
    widget_keys(page, widget_bar(page, page->height - 1),
                has_runs          ? "enter race this ghost|v watch|q back"
                : shown->has_next ? "q back|tab other levels"
                                  : "q back",
                INK_PANEL, 0);
}

static void paint(const screen *self, canvas *page)
{
    const leaderboard_screen *shown = (const leaderboard_screen *)self;
    const int32_t full_width = shown->level_count ? RANKING_WIDTH : FULL_WIDTH;
    const int32_t width = min32(page->width - 2, full_width);
    const rect area = {(page->width - width) / 2 + 2, 2, width - 2, page->height - 6};
    const list_view view = list_layout(area, (int32_t)shown->rows.count, shown->chosen);
    const int32_t own = scoreboard_find(&shown->rows, shown->player);
    paint_bars(shown, page);
    if (shown->level_count > 0 && view.count > 0)
        paint_headings(page, rect_row(area, -1), width == full_width);
    for (int32_t i = view.first; i < view.end; i++)
        paint_row(shown, page, table_list_row(page, &view, i, INK_FLOOR), i, i == own,
                  width == full_width);
    list_paint_more(page, &view, INK_FLOOR);
    if (view.count == 0 && shown->unchecked == 0)
        widget_centred(page, rect_row(area, area.height / 2),
                       shown->level_count ? "Nobody has finished a level yet."
                                          : "Nobody has finished it yet.",
                       ON_FLOOR(INK_TEXT));
    paint_status(shown, own, page, rect_row(area, area.height + 1));
}

leaderboard_screen leaderboard_start(const player_name *player, const char *title)
{
    return (leaderboard_screen){
        {paint, on_event, tick, .ticking = true, .pace = PACE}, .player = player, .title = title};
}
