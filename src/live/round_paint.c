/* Drawing a round's clock, its standings and its podium. */
#include "live/round_view.h"

#include "draw/hud.h"
#include "draw/table.h"
#include "text/clock_text.h"
#include "text/glyphs.h"

#include <stdio.h>

enum { SHORT_NAME = 10 }; /* columns */

ink live_ink(const player_name *name)
{
    return ghost_ink((int32_t)(player_name_hash(name) >> 40));
}

scene_ghost live_ghost(const presence *player, int32_t size)
{
    return (scene_ghost){{player->at[0], player->at[1], size, size},
                         player->name.text,
                         (int32_t)(live_ink(&player->name) - INK_GHOST),
                         player->name.text};
}

round_clock round_clock_of(const live_round *round, int64_t now)
{
    static const round_clock words[] = {[ROUND_GATHERING] = {"not started"},
                                        [ROUND_COUNTING_DOWN] = {"starting"},
                                        [ROUND_OVER] = {"round over"}};
    const round_phase phase = round_phase_at(round, now);
    const int seconds = (int)min64((round_end(round) - now + 999) / 1000, round->seconds);
    round_clock clock = words[phase];
    if (phase == ROUND_RUNNING)
        snprintf(clock.text, sizeof clock.text, "%d:%02d left", seconds / 60, seconds % 60);
    return clock;
}

static int32_t own_index(const round_view *view, const scoreboard *rows)
{
    return view->own ? scoreboard_find(rows, &view->own->name) : -1;
}

static ink name_ink(const round_view *view, const score *entry)
{
    return view->own && player_name_same(&entry->name, &view->own->name) ? INK_BODY
                                                                         : live_ink(&entry->name);
}

static table_row paint_heading(const round_view *view, canvas *page, rect line)
{
    const live_round *round = &view->round;
    const bool ending =
        round_view_phase(view) == ROUND_RUNNING && round_end(round) - view->now <= 10000;
    table_row row = table_row_begin(page, line, INK_PANEL, false);
    row.bold = true;
    table_left(&row, 0, ending ? INK_BAD : INK_ACCENT, "%s ",
               round_clock_of(round, view->over_at ? round_end(round) : view->now).text);
    row.bold = false;
    table_left(&row, 0, INK_DIM, "%d here", (int)view->others.count + (view->own != NULL));
    return row;
}

void round_paint_row(const round_view *view, canvas *page, int32_t line)
{
    const scoreboard *scores = &view->board.scores;
    const bool is_race = view->round.kind == ROUND_RACE;
    const scoreboard *placed = is_race ? &view->order : scores;
    const int32_t own = own_index(view, placed);
    table_row row = paint_heading(view, page, rect_row(canvas_window(page), line));
    row.bold = true;
    if (own >= 0 && placed->items[own].place > 0)
        table_right(&row, 0, INK_BODY, "you: %d of %d", (int)placed->items[own].place,
                    (int)placed->count);
    row.bold = false;
    if (scores->count == 0 && !is_race)
        table_right(&row, 0, INK_DIM, "no times yet");
    for (const score *entry = scores->items; entry && entry < scores->items + scores->count;
         entry++) {
        const span name = glyphs_fit(span_of(entry->name.text), SHORT_NAME);
        const clock_text time = clock_text_of(entry->ticks);
        if (6 + glyphs_width(name) + glyphs_width(span_of(time.text)) > row.rest.width)
            break;
        table_left(&row, 0, INK_DIM, "  %d", (int)entry->place);
        table_left(&row, 0, name_ink(view, entry), "%.*s", (int)name.length, name.at);
        table_left(&row, 0, INK_TEXT, "%s", time.text);
    }
}

/* The last line is the player's own, if that would be out of sight. */
static void paint_places(const round_view *view, const scoreboard *rows, int32_t first,
                         canvas *page, rect area)
{
    for (int32_t i = 0; i < area.height && first + i < (int32_t)rows->count; i++) {
        const score *entry =
            &rows->items[i == area.height - 1 ? max32(first + i, own_index(view, rows))
                                              : first + i];
        table_row row = table_row_begin(page, rect_row(area, i), INK_PANEL, false);
        table_paint_result(&row, (table_result){entry->place, entry->name.text,
                                                name_ink(view, entry), entry->ticks});
    }
}

void round_paint_list(const round_view *view, canvas *page, rect area)
{
    canvas_fill(page, area, ' ', ON_PANEL(INK_TEXT));
    paint_heading(view, page, rect_row(area, 1));
    paint_places(view, &view->order, 0, page,
                 (rect){area.left, area.top + 3, area.width, area.height - 3});
}

static void paint_gathering(const round_view *view, canvas *page)
{
    enum { WIDTH = 44, MOST_ROWS = 6 };
    buffer names = {0};
    for (size_t i = 0; i < view->order.count; i++)
        buffer_printf(&names, "%s%s", i > 0 ? ", " : "", view->order.items[i].name.text);
    const int32_t rows = min32(
        widget_paragraph(page, (rect){0, 0, WIDTH, 0}, buffer_span(&names), ON_PANEL(INK_TEXT)),
        MOST_ROWS);
    const rect area = widget_panel(page, WIDTH, rows + 2, "Race: one try, from one countdown");
    widget_paragraph(page, (rect){area.left, area.top, area.width, area.height - 2},
                     buffer_span(&names), ON_PANEL(INK_TEXT));
    widget_keys(page, rect_row(area, area.height - 1), "enter start, when everyone is here",
                INK_PANEL, 0);
    buffer_free(&names);
}

static void paint_step(const round_view *view, canvas *page, rect area, const score *entry)
{
    const int32_t height = 4 - min32(entry->place, 3);
    const rect step = {area.left + 1, area.top + area.height - height, area.width - 2, height};
    const style block = BOLD_ON(INK_ON_BRIGHT, (uint8_t)hud_medal_ink((medal)height));
    canvas_fill(page, step, ' ', block);
    canvas_printf(page, step.left + (step.width - 1) / 2, step.top, block, "%d", (int)entry->place);
    widget_centred(page, rect_row(step, -2), entry->name.text,
                   BOLD_ON((uint8_t)name_ink(view, entry), INK_PANEL));
    widget_centred(page, rect_row(step, -1), clock_text_of(entry->ticks).text, ON_PANEL(INK_TEXT));
}

static void paint_podium(const round_view *view, canvas *page, const char *foot)
{
    enum { WIDTH = 48, STEP_ROWS = 6 };
    static const int32_t columns[] = {1, 0, 2}; /* the winner stands in the middle */
    const scoreboard *results = &view->board.scores;
    const int32_t count = (int32_t)results->count;
    const int32_t on_steps = page->height >= 14 ? min32(count, 3) : 0;
    const int32_t top = on_steps > 0 ? STEP_ROWS + (count > 3) : count == 0;
    const rect room = widget_panel(page, WIDTH, top + min32(count - on_steps, 7) + 2, "Results");
    if (count == 0)
        widget_centred(page, room, "Nobody finished.", ON_PANEL(INK_TEXT));
    for (int32_t i = 0; i < on_steps; i++)
        paint_step(
            view, page,
            (rect){room.left + columns[i] * room.width / 3, room.top, room.width / 3, STEP_ROWS},
            &results->items[i]);
    paint_places(view, results, on_steps, page,
                 (rect){room.left, room.top + top, room.width - 3, room.height - top - 2});
    widget_centred(page, rect_row(room, room.height - 1), foot, ON_PANEL(INK_DIM));
}

void round_paint_phase(const round_view *view, canvas *page, const char *foot)
{
    const round_phase phase = round_view_phase(view);
    if (phase == ROUND_GATHERING && view->own)
        paint_gathering(view, page);
    else if (phase == ROUND_COUNTING_DOWN)
        canvas_printf(page, page->width / 2 - 9, 2, HIGHLIGHT, "    Start in %d    ",
                      (int)((view->round.start - view->now + 999) / 1000));
    else if (phase == ROUND_OVER)
        paint_podium(view, page, foot);
}
