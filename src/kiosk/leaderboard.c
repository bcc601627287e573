#include "kiosk/leaderboard.h"

#include "draw/hud.h"
#include "draw/widgets.h"
#include "text/clock_text.h"

#include <stdio.h>
#include <stdlib.h>

enum { PAGE = 10, FULL_WIDTH = 56, RANKING_WIDTH = 76, TIME_WIDTH = 9, MEDAL_WIDTH = 4 };

/* 15 ticks a second: enough to show keys, which a ticking screen shows only at its next tick. */
enum { PACE = 25, TICKS_PER_POLL = 15, TICKS_BETWEEN_CHECKS = 2 };

static int32_t row_of_player(const leaderboard_screen *shown, const player_name *name)
{
    const uint64_t hash = player_name_hash(name);
    for (size_t i = 0; i < shown->rows.count; i++)
        if (shown->rows.items[i].name_hash == hash)
            return (int32_t)i;
    return -1;
}

static int32_t jump_of(uint32_t code, menu_key key, int32_t count)
{
    if (key == MENU_LEFT || code == CODE_PAGE_UP)
        return -PAGE;
    if (key == MENU_RIGHT || code == CODE_PAGE_DOWN)
        return PAGE;
    return code == CODE_HOME ? -count : code == CODE_END ? count : 0;
}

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
    const menu_key key = menu_key_of(event);
    const uint32_t command = key_command(event);
    const uint32_t code = key_is_typed(event) ? event->code : 0;
    shown->chosen = clamp32(menu_move(shown->chosen, count, key) + jump_of(code, key, count), 0,
                            max32(count - 1, 0));
    if (key == MENU_BACK || command == 'r')
        ask(shown, key == MENU_BACK ? LEADERBOARD_BACK : LEADERBOARD_REFRESH);
    else if (shown->level_count == 0 && count > 0 && (key == MENU_CHOOSE || command == 'v'))
        ask(shown, key == MENU_CHOOSE ? LEADERBOARD_RACE : LEADERBOARD_WATCH);
    else if (shown->has_next && code == '\t')
        ask(shown, LEADERBOARD_NEXT);
}

static void tick(screen *self, int64_t now)
{
    (void)now;
    leaderboard_screen *shown = (leaderboard_screen *)self;
    const bool checking = shown->gaps.unchecked > 0;
    if (++shown->ticks % (checking ? TICKS_BETWEEN_CHECKS : TICKS_PER_POLL) == 0)
        ask(shown, checking ? LEADERBOARD_REFRESH : LEADERBOARD_POLL);
}

/* Writes at the right end of what is left of a line, and takes those columns off it. */
static void take_column(canvas *page, rect *line, int32_t width, const char *text, style how)
{
    widget_right(page, *line, text, how);
    line->width -= width;
}

static void paint_headings(canvas *page, rect line)
{
    const bool wide = line.width >= RANKING_WIDTH;
    line.width--;
    for (medal rank = MEDAL_BRONZE; wide && rank <= MEDAL_AUTHOR; rank++, line.width -= MEDAL_WIDTH)
        hud_medal(page, line.left + line.width - 1, line.top, rank, INK_FLOOR);
    take_column(page, &line, TIME_WIDTH + 2, "total", ON_FLOOR(INK_DIM));
    widget_right(page, line, "levels", ON_FLOOR(INK_DIM));
}

static void paint_totals(const ranked_player *row, canvas *page, rect *line, bool wide, style how,
                         style quiet)
{
    char number[16];
    for (medal rank = MEDAL_BRONZE; wide && rank <= MEDAL_AUTHOR; rank++) {
        snprintf(number, sizeof number, "%d", (int)row->medals[rank]);
        take_column(page, line, MEDAL_WIDTH, row->medals[rank] > 0 ? number : "", quiet);
    }
    take_column(page, line, TIME_WIDTH + 2, clock_text_of(row->ticks).text, how);
    snprintf(number, sizeof number, "%d", (int)row->levels);
    take_column(page, line, 4, number, how);
}

static void paint_row(const leaderboard_screen *shown, canvas *page, rect line, int32_t index,
                      bool own)
{
    const ranked_player *row = &shown->rows.items[index];
    const bool wide = line.width >= FULL_WIDTH;
    const style how = index == shown->chosen ? HIGHLIGHT
                      : own                  ? BOLD_ON(INK_ACCENT, INK_FLOOR)
                                             : ON_FLOOR(INK_TEXT);
    const style quiet = index == shown->chosen ? HIGHLIGHT : ON_FLOOR(INK_DIM);
    canvas_fill(page, (rect){line.left + 2, line.top, line.width - 2, 1}, ' ', how);
    const int32_t left = canvas_printf(page, line.left + 2, line.top, quiet, "%4d", row->place) + 2;
    rect rest = {left, line.top, line.left + line.width - 1 - left, 1};
    if (shown->level_count > 0) {
        paint_totals(row, page, &rest, line.width >= RANKING_WIDTH, how, quiet);
    } else {
        const int32_t behind = row->ticks - shown->rows.items[0].ticks;
        for (medal rank = MEDAL_NONE; rank <= MEDAL_AUTHOR; rank++)
            if (row->medals[rank] > 0)
                hud_medal(page, line.left, line.top, rank, INK_FLOOR);
        if (wide)
            take_column(page, &rest, TIME_WIDTH + 1,
                        behind > 0 ? clock_text_signed(behind).text : "", quiet);
        take_column(page, &rest, TIME_WIDTH, clock_text_of(row->ticks).text, how);
    }
    const int32_t end = widget_left(page, rest, row->name.text, how);
    if (own && wide && end + 6 <= rest.left + rest.width)
        canvas_text(page, end + 1, line.top, "(you)", quiet);
}

static void paint_status(const leaderboard_screen *shown, int32_t own, canvas *page, rect line)
{
    const board_gaps gaps = shown->gaps;
    buffer text = {0};
    if (gaps.unchecked > 0)
        buffer_printf(&text, "Checking %d more...", (int)gaps.unchecked);
    else if (own >= 0)
        buffer_printf(&text, "You are in place %d of %d.", (int)shown->rows.items[own].place,
                      (int)shown->rows.count);
    else
        buffer_printf(&text, "Finish %s level to join the board.",
                      shown->level_count ? "a" : "the");
    widget_centred(page, line, text.data, ON_FLOOR(INK_DIM));
    buffer_truncate(&text, 0);
    if (gaps.unreadable > 0)
        buffer_printf(&text, "%d stored %s cannot be read.", (int)gaps.unreadable,
                      gaps.unreadable == 1 ? "score" : "scores");
    widget_centred(page, rect_row(line, 1), text.data, ON_FLOOR(INK_BAD));
    buffer_free(&text);
}

static void paint_bars(const leaderboard_screen *shown, canvas *page)
{
    const rect bar = widget_bar(page, 0);
    char label[40] = "Leaderboard";
    if (shown->level_count > 0)
        snprintf(label, sizeof label, "Ranking over %d %s", (int)shown->level_count,
                 shown->level_count == 1 ? "level" : "levels");
    const int32_t end = widget_right(page, bar, label, ON_PANEL(INK_DIM));
    widget_left(page, (rect){bar.left, bar.top, end - bar.left - 1, 1}, shown->title,
                BOLD_ON(INK_ACCENT, INK_PANEL));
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
    const int32_t count = (int32_t)shown->rows.count;
    const int32_t width = min32(page->width - 2, shown->level_count ? RANKING_WIDTH : FULL_WIDTH);
    const rect list = {(page->width - width) / 2, 2, width, page->height - 6};
    const int32_t own = row_of_player(shown, shown->player);
    const int32_t first = menu_first_shown(shown->chosen, count, list.height);
    paint_bars(shown, page);
    if (shown->level_count > 0 && count > 0)
        paint_headings(page, rect_row(list, -1));
    for (int32_t i = first; i < min32(count, first + list.height); i++)
        paint_row(shown, page, rect_row(list, i - first), i, i == own);
    if (count == 0 && shown->gaps.unchecked == 0)
        widget_centred(page, rect_row(list, list.height / 2),
                       shown->level_count ? "Nobody has finished a level yet."
                                          : "Nobody has finished it yet.",
                       ON_FLOOR(INK_TEXT));
    paint_status(shown, own, page, rect_row(list, list.height + 1));
}

void leaderboard_start(leaderboard_screen *shown, const player_name *player)
{
    *shown = (leaderboard_screen){{paint, on_event, tick, .ticking = true, .pace = PACE},
                                  .player = player};
}

void leaderboard_update(leaderboard_screen *shown, const player_name *chosen)
{
    shown->chosen = max32(row_of_player(shown, chosen), 0);
    shown->ticks = 0;
}

void leaderboard_end(leaderboard_screen *shown)
{
    free(shown->rows.items);
}
