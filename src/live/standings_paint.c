#include "live/standings_paint.h"

#include "draw/hud.h"
#include "draw/widgets.h"
#include "text/clock_text.h"
#include "text/glyphs.h"

#include <stdio.h>

enum { SHORT_NAME = 10 }; /* columns */

int32_t live_colour(const player_name *name)
{
    return (int32_t)(player_name_hash(name) >> 40);
}

scene_ghost live_ghost(const presence *player, int32_t size)
{
    return (scene_ghost){
        {player->at[0], player->at[1], size, size}, player->name.text, live_colour(&player->name)};
}

void round_add_clock(buffer *out, const live_round *round, int64_t now)
{
    const round_phase phase = round_phase_at(round, now);
    const int seconds = (int)min64((round_end(round) - now + 999) / 1000, round->seconds);
    if (phase == ROUND_RUNNING)
        buffer_printf(out, "%d:%02d left", seconds / 60, seconds % 60);
    else
        buffer_put(out, phase == ROUND_GATHERING ? "not started"
                        : phase == ROUND_OVER    ? "round over"
                                                 : "starting");
}

static int32_t own_index(const round_view *view)
{
    return view->own ? scoreboard_find(&view->table->board.scores, view->own) : -1;
}

static style name_style(const round_view *view, int32_t index)
{
    const player_name *name = &view->table->board.scores.items[index].name;
    return BOLD_ON((uint8_t)(index == own_index(view) ? INK_BODY : ghost_ink(live_colour(name))),
                   INK_PANEL);
}

static int32_t paint_heading(const round_view *view, canvas *page, rect area)
{
    const live_round *round = &view->table->round;
    const bool ending =
        round_phase_at(round, view->now) == ROUND_RUNNING && round_end(round) - view->now <= 10000;
    buffer text = {0};
    round_add_clock(&text, round, view->now);
    int32_t column =
        widget_left(page, area, text.data, BOLD_ON(ending ? INK_BAD : INK_ACCENT, INK_PANEL));
    buffer_free(&text);
    return canvas_printf(page, column, area.top, ON_PANEL(INK_DIM), "  %d here",
                         (int)view->players);
}

void standings_paint_row(const round_view *view, canvas *page, int32_t row)
{
    const scoreboard *scores = &view->table->board.scores;
    const rect bar = widget_bar(page, row);
    const int32_t own = own_index(view);
    int32_t column = paint_heading(view, page, bar);
    int32_t right = bar.left + bar.width;
    if (own >= 0) {
        char text[64];
        snprintf(text, sizeof text, "you: %d of %d", (int)scores->items[own].place,
                 (int)scores->count);
        right = widget_right(page, bar, text, BOLD_ON(INK_BODY, INK_PANEL)) - 1;
    }
    if (scores->count == 0)
        widget_right(page, (rect){column + 2, row, right - column - 2, 1}, "no times yet",
                     ON_PANEL(INK_DIM));
    for (int32_t i = 0; i < (int32_t)scores->count; i++) {
        const score *entry = &scores->items[i];
        const span name = glyphs_fit(span_of(entry->name.text), SHORT_NAME);
        const clock_text time = clock_text_of(entry->ticks);
        if (column + 7 + glyphs_width(name) + glyphs_width(span_of(time.text)) > right)
            break;
        column = canvas_printf(page, column, row, ON_PANEL(INK_DIM), "   %d ", (int)entry->place);
        column = canvas_span(page, column, row, name, name_style(view, i));
        column = canvas_text(page, column + 1, row, time.text, ON_PANEL(INK_TEXT));
    }
}

static void paint_places(const round_view *view, canvas *page, rect area, int32_t first)
{
    const scoreboard *scores = &view->table->board.scores;
    for (int32_t row = 0; row < area.height && first + row < (int32_t)scores->count; row++) {
        const int32_t index =
            row == area.height - 1 ? max32(first + row, own_index(view)) : first + row;
        const score *entry = &scores->items[index];
        const rect line = rect_row(area, row);
        canvas_printf(page, line.left, line.top, ON_PANEL(INK_DIM), "%3d", (int)entry->place);
        const int32_t right =
            widget_right(page, line, clock_text_of(entry->ticks).text, ON_PANEL(INK_TEXT));
        widget_left(page, (rect){line.left + 4, line.top, right - line.left - 5, 1},
                    entry->name.text, name_style(view, index));
    }
}

void standings_paint_list(const round_view *view, const presence_table *present, canvas *page,
                          rect area)
{
    canvas_fill(page, area, ' ', ON_PANEL(INK_TEXT));
    const rect inside = {area.left + 1, area.top + 1, area.width - 2, area.height - 1};
    paint_heading(view, page, inside);
    const scoreboard *scores = &view->table->board.scores;
    paint_places(view, page, (rect){inside.left, inside.top + 2, inside.width, inside.height - 2},
                 0);
    rect line = {inside.left + 4, inside.top + 2 + (int32_t)scores->count, inside.width - 4, 1};
    for (size_t i = 0; i < present->others.count && line.top < area.top + area.height; i++) {
        const presence *player = &present->others.items[i].state;
        if (!round_equal(&player->round, &view->table->round) ||
            scoreboard_find(scores, &player->name) >= 0)
            continue;
        widget_left(page, line, player->name.text,
                    ON_PANEL((uint8_t)ghost_ink(live_colour(&player->name))));
        line.top++;
    }
}

void standings_paint_countdown(const round_view *view, canvas *page)
{
    const live_round *round = &view->table->round;
    char text[48];
    snprintf(text, sizeof text, "    Start in %d    ",
             (int)((round->start - view->now + 999) / 1000));
    if (round_phase_at(round, view->now) == ROUND_COUNTING_DOWN)
        widget_centred(page, (rect){0, 2, page->width, 1}, text, HIGHLIGHT);
}

static void paint_step(const round_view *view, canvas *page, rect area, int32_t index)
{
    const score *entry = &view->table->board.scores.items[index];
    const int32_t height = 4 - min32(entry->place, 3);
    const rect step = {area.left + 1, area.top + area.height - height, area.width - 2, height};
    const style block = BOLD_ON(INK_ON_BRIGHT, (uint8_t)hud_medal_ink((medal)height));
    char number[16];
    snprintf(number, sizeof number, "%d", (int)entry->place);
    canvas_fill(page, step, ' ', block);
    widget_centred(page, step, number, block);
    widget_centred(page, rect_row(step, -2), entry->name.text, name_style(view, index));
    widget_centred(page, rect_row(step, -1), clock_text_of(entry->ticks).text, ON_PANEL(INK_TEXT));
}

void standings_paint_podium(const round_view *view, canvas *page, const char *foot)
{
    enum { WIDTH = 48, STEP_ROWS = 6 };
    static const int32_t columns[] = {1, 0, 2}; /* the winner stands in the middle */
    const int32_t count = (int32_t)view->table->board.scores.count;
    const int32_t on_steps = page->height >= 14 ? min32(count, 3) : 0;
    const int32_t top = on_steps > 0 ? STEP_ROWS + (count > 3) : count == 0;
    const rect room = widget_panel(page, WIDTH, top + min32(count - on_steps, 7) + 2, "Results");
    if (count == 0)
        widget_centred(page, room, "Nobody finished.", ON_PANEL(INK_TEXT));
    for (int32_t i = 0; i < on_steps; i++)
        paint_step(
            view, page,
            (rect){room.left + columns[i] * room.width / 3, room.top, room.width / 3, STEP_ROWS},
            i);
    paint_places(view, page,
                 (rect){room.left + 2, room.top + top, room.width - 6, room.height - top - 2},
                 on_steps);
    widget_centred(page, rect_row(room, room.height - 1), foot, ON_PANEL(INK_DIM));
}
