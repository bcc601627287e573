#include "draw/hud.h"

#include "draw/widgets.h"
#include "text/clock_text.h"

#include <stdio.h>

enum { TICKS_PER_READING = 6, TICKS_PER_MARKING = 30, TICKS_PER_SLOW_LINK_READING = 60 };

ink hud_medal_ink(medal rank)
{
    static const ink inks[] = {INK_FAINT, INK_BRONZE, INK_SILVER, INK_COIN, INK_GOOD};
    return inks[rank];
}

int32_t hud_medal(canvas *page, int32_t column, int32_t row, medal rank, ink back)
{
    const bool by_colour = page->look.unicode && page->look.depth == DEPTH_256;
    return canvas_glyph(page, column, row, (by_colour ? U"·●●●★" : U".BSGA")[rank],
                        BOLD_ON((uint8_t)hud_medal_ink(rank), (uint8_t)back));
}

static int32_t speed_of(const body *self)
{
    const int64_t squared = (int64_t)self->velocity[0] * self->velocity[0] +
                            (int64_t)self->velocity[1] * self->velocity[1];
    const int64_t root = square_root(squared);
    return (int32_t)((root * TICKS_PER_SECOND + HURTLE_CELL / 2) / HURTLE_CELL);
}

static void read_progress(scene *view, const game *sim, bool marks_are_due)
{
    gauges *readings = &view->gauges;
    if (!view->scrolls || sim->map->count[TILE_EXIT] == 0) {
        readings->travelled = -1;
        return;
    }
    const int32_t own = progress_of(&view->progress, sim->map, player_box(&sim->players[0]));
    if (own >= 0 || sim->now->tick == 0) /* or a faulty solver has put the body in a wall */
        readings->travelled = sim->now->finished ? PROGRESS_WHOLE : own;
    if (!marks_are_due)
        return;
    const scene_ghost *field = view->field ? view->field : view->ghosts;
    memset(readings->marks, 0, sizeof readings->marks);
    for (int32_t i = 0; i < (view->field ? view->field_count : view->ghost_count); i++) {
        const int32_t done = progress_of(&view->progress, sim->map, field[i].box);
        if (done >= 0)
            readings->marks[done * PROGRESS_MARKS / (PROGRESS_WHOLE + 1)] =
                (uint8_t)ghost_ink(field[i].colour);
    }
}

/* Exactly if the clock is still, and less often on a slow link. */
static void read_gauges(scene *view, const game *sim, bool still)
{
    gauges *readings = &view->gauges;
    const bool reduced = view->detail.reduced;
    const int32_t every = still ? 1 : reduced ? TICKS_PER_SLOW_LINK_READING : TICKS_PER_READING;
    const int32_t clock = sim->now->tick - sim->now->tick % every;
    const bool due = still || clock != readings->clock;
    read_progress(view, sim,
                  still || clock / TICKS_PER_MARKING != readings->clock / TICKS_PER_MARKING);
    readings->still = still;
    readings->clock = clock;
    readings->speed = due ? speed_of(&sim->players[0].body) : readings->speed;
    readings->coins = due || !reduced ? sim->now->coins : readings->coins;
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
    canvas_set_palette(page, (rect){0, area.top, page->width, rows}, page->viewport.palette);
}

/* The gap or the controls, on the first row of the view, or just below a body that is there. */
static void paint_banner(const hud *bars, const scene *view, const game *sim, canvas *page)
{
    const camera *seen = &view->camera;
    const rect cells = box_cells(player_box(&sim->players[0]), seen->zoom);
    const int32_t top = cells.top - seen->origin[1] + seen->area.top;
    const rect row = {0, top <= 1 ? max32(top + cells.height + 1, 1) : 1, page->width, 1};
    if (row.top >= page->height - 1)
        return;
    if (bars->rival) {
        char text[256];
        snprintf(text, sizeof text, "  %s  %s %s  ", clock_text_signed(bars->gap).text,
                 bars->gap > 0   ? "behind"
                 : bars->gap < 0 ? "ahead of"
                                 : "level with",
                 bars->rival);
        widget_centred(page, row, text, BOLD_ON(INK_ON_BRIGHT, bars->gap > 0 ? INK_BAD : INK_GOOD));
    } else if (bars->coach) {
        canvas_fill(page, row, ' ', ON_FLOOR(INK_TEXT));
        widget_keys(page, row, bars->coach, INK_FLOOR, 0);
        canvas_set_palette(page, row, page->viewport.palette);
    }
}

void hud_layout(scene *view, const game *sim, rect window, int32_t spare_rows, bool still)
{
    scene_layout(view, sim,
                 (rect){window.left, window.top + 1, window.width, window.height - 2 - spare_rows});
    read_gauges(view, sim, still);
}

void hud_paint(const hud *bars, const scene *view, const game *sim, canvas *page)
{
    scene_paint(view, sim, page);
    bars_paint(bars, view, sim, page);
    paint_banner(bars, view, sim, page);
    const char *stuck = game_stuck_reason(sim, &sim->players[0]);
    const char *note = stuck ? stuck : bars->note;
    if (note && note[0])
        paint_note(note, view->area.top + view->area.height, page);
}
