/* The bars above and below a game. */
#include "draw/hud.h"

#include "draw/widgets.h"
#include "text/clock_text.h"
#include "text/glyphs.h"

#include <stdio.h>

enum { WIDTH_FOR_SPEED = 64 };

/* Puts text at the right end of the room, if it leaves enough for the title, and shrinks the room.
 */
static void place_right(canvas *page, rect *room, const char *text, style how)
{
    enum { GAP = 2, LEAST_TITLE = 12 };
    if (room->width >= glyphs_width(span_of(text)) + GAP + LEAST_TITLE)
        room->width = widget_right(page, *room, text, how) - room->left - GAP;
}

static void place_count(canvas *page, rect *room, const char *name, int32_t count, int32_t of,
                        ink colour)
{
    char text[48];
    if (count == 0 && of == 0)
        return;
    snprintf(text, sizeof text, of > 0 ? "%s %d/%d" : "%s %d", name, (int)count, (int)of);
    place_right(page, room, text, ON_FLOOR((uint8_t)colour));
}

/* In the middle of the room that the title leaves. */
static void paint_progress(canvas *page, rect room, const gauges *readings)
{
    enum { GAP = 3, LEAST = 8 };
    const int32_t width = min32(room.width - GAP - 2, page->width / 4);
    if (width < LEAST)
        return;
    const int32_t left = room.left + GAP + (room.width - GAP - 2 - width) / 2;
    widget_meter(page, (rect){left, room.top, width, 1}, readings->travelled, PROGRESS_WHOLE,
                 INK_BODY);
    for (int32_t i = 0; i < PROGRESS_MARKS; i++)
        if (readings->marks[i])
            canvas_glyph(page, left + i * width / PROGRESS_MARKS, room.top,
                         page->look.unicode ? U'●' : 'o', ON_FLOOR(readings->marks[i]));
    canvas_text(page, left + width, room.top, canvas_either(page, "▀▄", "|"), ON_FLOOR(INK_GOOD));
}

static void paint_top(const hud *bars, const gauges *readings, const game *sim, canvas *page)
{
    const game_state *now = sim->now;
    rect room = {1, 0, page->width - 2, 1};
    char text[48];
    clock_text clock = clock_text_of(readings->clock);
    if (!readings->still)
        clock.text[strlen(clock.text) - 1] = ' ';
    /* In the trail's colours, which the terminal is most often set to already. */
    if (map_setting(sim->map, SETTING_STEP))
        snprintf(text, sizeof text, "moves %3d %7s", (int)sim->players[0].steps, clock.text);
    else if (page->width >= WIDTH_FOR_SPEED)
        snprintf(text, sizeof text, "speed %3d %7s", (int)readings->speed, clock.text);
    else
        snprintf(text, sizeof text, "%6s", clock.text);
    place_right(page, &room, text, ON_FLOOR(INK_BODY));
    place_right(page, &room, solver_names[now->solver],
                now->solver == SOLVER_SWEEP ? ON_FLOOR(INK_DIM) : BOLD_ON(INK_BAD, INK_FLOOR));
    place_count(page, &room, canvas_either(page, "◆", "$"), readings->coins,
                sim->map->count[TILE_COIN], INK_COIN);
    place_count(page, &room, "crates", now->covered, map_targets(sim->map), INK_CRATE);
    place_count(page, &room, "keys", sim->players[0].keys, 0, INK_COIN);
    if (bars->best > 0) {
        snprintf(text, sizeof text, "best %s", clock_text_of(bars->best).text);
        place_right(page, &room, text, ON_FLOOR(INK_DIM));
    }
    const int32_t end = widget_left(page, room, bars->title, BOLD_ON(INK_ACCENT, INK_FLOOR));
    if (readings->travelled >= 0)
        paint_progress(page, (rect){end, room.top, room.left + room.width - end, 1}, readings);
    canvas_set_palette(page, (rect){0, 0, page->width, 1}, (uint8_t)sim->map->palette);
}

/* A key shows only while it is held, so that this reads without colour; dimly if guessed. */
static int32_t paint_keys(const game_input *held, canvas *page, int32_t column, int32_t row)
{
    static const int32_t order[] = {DIRECTION_LEFT, DIRECTION_UP, DIRECTION_DOWN, DIRECTION_RIGHT,
                                    DIRECTION_COUNT};
    const uint_least32_t *marks = page->look.unicode ? U"←↑↓→●·" : U"<^v>*.";
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        const int32_t strength =
            order[i] == DIRECTION_COUNT ? held->action * FULL_STRENGTH : held->strength[order[i]];
        column = canvas_glyph(page, column, row, marks[strength > 0 ? i : COUNT_OF(order)],
                              strength == FULL_STRENGTH ? ON_PANEL(INK_BODY) : ON_PANEL(INK_DIM));
    }
    return column + 1;
}

static void paint_bottom(const hud *bars, const game *sim, canvas *page)
{
    const rect bar = widget_bar(page, page->height - 1);
    int32_t column = bar.left;
    if (bars->source) {
        column = paint_keys(&sim->players[0].previous, page, column, bar.top);
        column = canvas_text(page, column, bar.top, bars->source, ON_PANEL(INK_DIM)) + 1;
    }
    widget_keys(page, (rect){column + 1, bar.top, bar.left + bar.width - column - 1, 1},
                bars->hints, INK_PANEL, 1);
}

void bars_paint(const hud *bars, const scene *view, const game *sim, canvas *page)
{
    paint_top(bars, &view->gauges, sim, page);
    paint_bottom(bars, sim, page);
}
