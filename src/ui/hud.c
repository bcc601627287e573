#include "ui/hud.h"

#include "text/clock_text.h"
#include "text/glyphs.h"
#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

enum { TICKS_PER_READING = 6, TICKS_PER_FRUGAL_READING = 60, SOURCE_WIDTH = 10 };

/* In the trail's colours, which the terminal is most often set to already. */
#define READING ON_FLOOR(INK_BODY)

ink hud_medal_ink(medal rank)
{
    static const ink inks[] = {INK_FAINT, INK_BRONZE, INK_SILVER, INK_COIN, INK_GOOD};
    return inks[rank];
}

int32_t hud_medal(canvas *page, int32_t column, int32_t row, medal rank, ink back)
{
    const bool by_colour = page->look.unicode && page->look.palette == PALETTE_256;
    return canvas_glyph(page, column, row, (by_colour ? U"·●●●★" : U".BSGA")[rank],
                        BOLD_ON((uint8_t)hud_medal_ink(rank), (uint8_t)back));
}

static int32_t speed_of(const body *self)
{
    const int64_t squared = (int64_t)self->velocity[0] * self->velocity[0] +
                            (int64_t)self->velocity[1] * self->velocity[1];
    int64_t root = 0;
    for (int64_t bit = 1 << 26; bit > 0; bit /= 2)
        root += (root + bit) * (root + bit) <= squared ? bit : 0;
    return (int32_t)((root * TICKS_PER_SECOND + HURTLE_CELL / 2) / HURTLE_CELL);
}

static void take_readings(gauges *readings, const game *play, int32_t every)
{
    const int32_t clock = play->now.tick - play->now.tick % every;
    if (every == 1 || clock != readings->clock)
        *readings = (gauges){clock, speed_of(&play->now.body), play->now.coins};
}

/* Puts text at the right end of the room, if it leaves enough for the title, and shrinks the room.
 */
static void place_right(canvas *page, rect *room, const char *text, style how)
{
    enum { GAP = 3, LEAST_TITLE = 10 };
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
    place_right(page, room, text, ON_PANEL((uint8_t)colour));
}

static void paint_top(const hud *bars, const gauges *readings, const game *play, canvas *page)
{
    const game_state *now = &play->now;
    rect room = widget_bar(page, 0);
    char text[48];
    clock_text clock = clock_text_of(readings->clock);
    if (!bars->still)
        clock.text[strlen(clock.text) - 1] = ' ';
    snprintf(text, sizeof text, "%6s ", clock.text);
    place_right(page, &room, text, READING);
    place_right(page, &room, solver_names[now->solver],
                now->solver == SOLVER_SWEEP ? ON_PANEL(INK_DIM) : BOLD_ON(INK_BAD, INK_PANEL));
    place_count(page, &room, canvas_either(page, "◆", "$"),
                page->frugal ? readings->coins : now->coins, play->map->count[TILE_COIN], INK_COIN);
    place_count(page, &room, "crates", now->covered, map_targets(play->map), INK_CRATE);
    place_count(page, &room, "keys", now->keys, 0, INK_COIN);
    if (bars->best > 0) {
        snprintf(text, sizeof text, "best %s", clock_text_of(bars->best).text);
        place_right(page, &room, text, ON_PANEL(INK_DIM));
    }
    widget_left(page, room, bars->title, BOLD_ON(INK_ACCENT, INK_PANEL));
}

/* A key shows only while it is held, so that this reads without colour; dimly if that is a guess.
 */
static int32_t paint_keys(const game_input *held, canvas *page, int32_t column, int32_t row)
{
    static const direction order[] = {DIRECTION_LEFT, DIRECTION_UP, DIRECTION_DOWN,
                                      DIRECTION_RIGHT};
    const uint_least32_t *marks = page->look.unicode ? U"←↑↓→●·" : U"<^v>*.";
    for (int32_t i = 0; i <= DIRECTION_COUNT; i++) {
        const int32_t strength =
            i < DIRECTION_COUNT ? held->strength[order[i]] : held->action * FULL_STRENGTH;
        column = canvas_glyph(page, column, row, marks[strength > 0 ? i : DIRECTION_COUNT + 1],
                              strength == FULL_STRENGTH ? ON_PANEL(INK_BODY) : ON_PANEL(INK_DIM));
    }
    return column + 1;
}

static void paint_bottom(const hud *bars, const gauges *readings, const game *play, canvas *page)
{
    const rect bar = widget_bar(page, page->height - 1);
    int32_t column = bar.left;
    if (bars->source) {
        column = paint_keys(&play->now.previous, page, column, bar.top);
        canvas_text(page, column, bar.top, bars->source, ON_PANEL(INK_DIM));
        column += SOURCE_WIDTH;
    }
    const bool steps = map_setting(play->map, SETTING_STEP);
    column = canvas_text(page, column, bar.top, steps ? "moves " : "speed ", ON_PANEL(INK_DIM));
    column = canvas_printf(page, column, bar.top, READING, "%3d ",
                           (int)(steps ? play->now.steps : readings->speed));
    widget_keys(page, (rect){column + 1, bar.top, bar.left + bar.width - column - 1, 1},
                bars->hints, INK_PANEL, 1);
}

static void paint_note(const char *note, int32_t bottom, canvas *page)
{
    const rect room = {1, 0, page->width - 2, 0};
    const int32_t rows = min32(widget_paragraph(page, room, span_of(note), ON_FLOOR(INK_TEXT)), 3);
    const rect area = {1, bottom - rows, room.width, rows};
    canvas_fill(page, (rect){0, area.top, page->width, rows}, ' ', ON_FLOOR(INK_TEXT));
    if (rows == 1)
        widget_centred(page, area, note, ON_FLOOR(INK_TEXT));
    else
        widget_paragraph(page, area, span_of(note), ON_FLOOR(INK_TEXT));
}

void hud_paint(const hud *bars, gauges *readings, scene *view, const game *play, const game *ghost,
               canvas *page)
{
    take_readings(readings, play,
                  bars->still    ? 1
                  : page->frugal ? TICKS_PER_FRUGAL_READING
                                 : TICKS_PER_READING);
    scene_paint(view, play, ghost, page,
                (rect){0, 1, page->width, page->height - 2 - bars->spare_rows});
    paint_top(bars, readings, play, page);
    paint_bottom(bars, readings, play, page);
    const char *stuck = game_stuck_reason(play);
    const char *note = stuck ? stuck : bars->note;
    if (note && note[0])
        paint_note(note, page->height - 1 - bars->spare_rows, page);
}
