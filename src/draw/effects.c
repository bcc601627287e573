#include "draw/effects.h"

#include <string.h>

enum {
    FLASH_TICKS = 6,
    FLASH_SPREAD = 1,  /* cells beyond the body */
    FLASH_IMPACT = 32, /* units a tick, beyond what was already pressing on the wall */
    WIDEST_STREAK = 8 * HURTLE_CELL,
    LONGEST_STREAK = 400 /* columns: more than any view shows */
};

void effects_fade(effects *fx, const game *sim)
{
    memmove(fx->trail + 1, fx->trail, TRAIL_TICKS * sizeof *fx->trail);
    memcpy(fx->trail[0], sim->players[0].body.at, sizeof *fx->trail);
    fx->trail_count = min32(fx->trail_count + 1, TRAIL_TICKS + 1);
    fx->ticks++;
    fx->flash_left -= fx->flash_left > 0;
    for (int32_t i = 0; i < MOST_BURSTS; i++)
        fx->bursts[i].left -= fx->bursts[i].left > 0;
}

static void add_burst(effects *fx, const int32_t at[2], int32_t size, ink colour, bool large)
{
    fx->bursts[fx->next_burst++ % MOST_BURSTS] = (burst){
        {at[0] + size / 2, at[1] + size / 2}, large ? BURST_TICKS : BURST_TICKS / 2, colour, large};
}

void effects_observe(effects *fx, const game *sim)
{
    const tick_report *report = &sim->players[0].report;
    const int32_t size = player_box(&sim->players[0]).width;
    if (fx->trail_count == 0)
        memcpy(fx->trail[fx->trail_count++], report->from, sizeof *fx->trail);
    effects_fade(fx, sim);
    if (report->hit && report->impact >= fx->last_impact + FLASH_IMPACT) {
        fx->flash = report->contact;
        fx->flash_left = FLASH_TICKS;
    }
    fx->last_impact = report->impact;

    if (game_saw(sim, EVENT_DEATH)) {
        fx->trail_count = 1;
        add_burst(fx, report->died_at, HURTLE_CELL, INK_BAD, true);
    } else if (game_saw(sim, EVENT_FINISH) || game_saw(sim, EVENT_CHECKPOINT)) {
        add_burst(fx, sim->players[0].body.at, size, INK_GOOD, game_saw(sim, EVENT_FINISH));
    } else if (game_saw(sim, EVENT_COIN)) {
        add_burst(fx, sim->players[0].body.at, size, INK_BODY, false);
    } else if (game_saw(sim, EVENT_KEY) || game_saw(sim, EVENT_DOOR)) {
        add_burst(fx, sim->players[0].body.at, size, INK_COIN, false);
    }
}

static void paint_streak(const int32_t from[2], const int32_t to[2], int32_t size, uint32_t glyph,
                         const painter *p)
{
    const int32_t far = max32(abs32(to[0] - from[0]), abs32(to[1] - from[1]));
    const int32_t steps = far / UNITS_PER_COLUMN + 1;
    size = min32(size, WIDEST_STREAK);
    for (int32_t step = min32(steps, LONGEST_STREAK); step >= 0 && far > 0; step--) {
        const int32_t x = from[0] + (int32_t)((int64_t)(to[0] - from[0]) * step / steps);
        const int32_t y = from[1] + (int32_t)((int64_t)(to[1] - from[1]) * step / steps);
        const rect seen = rect_overlap(painter_body_cells(p, (hurtle_box){x, y, size, size}),
                                       camera_seen(p->view));
        for (int32_t i = 0; i < seen.width * seen.height; i++)
            painter_decorate(p, seen.left + i % seen.width, seen.top + i / seen.width, glyph,
                             INK_BODY);
    }
}

/* The trail covers a fixed time, so its length shows the speed. */
void effects_paint_trail(const effects *fx, const game *sim, const painter *p)
{
    const int32_t lag = fx->ticks % 2; /* its far end moves on every other tick, to save bytes */
    for (int32_t age = min32(fx->trail_count - 1, TRAIL_TICKS - 1 + lag); age > 0; age--) {
        const bool old = age > TRAIL_TICKS / 3 + lag;
        const uint32_t glyph = !p->page->look.unicode                     ? (old ? '.' : '-')
                               : old || p->page->look.depth == DEPTH_MONO ? U'░'
                                                                          : U'▒';
        paint_streak(fx->trail[age - 1], fx->trail[age], player_box(&sim->players[0]).width, glyph,
                     p);
    }
}

static void paint_hit(const effects *fx, const game *sim, const painter *p)
{
    const hurtle_contact *hit = &fx->flash;
    const int32_t zoom = camera_zoom(p->view);
    const bool upright = hit->normal_x != 0;
    const int32_t side = upright ? hit->y : hit->x;
    const int32_t last =
        hurtle_cell_of(side + player_box(&sim->players[0]).width - 1) + FLASH_SPREAD;
    for (int32_t along = hurtle_cell_of(side) - FLASH_SPREAD; along <= last; along++) {
        const int32_t column = upright ? hit->column : along;
        const int32_t row = upright ? along : hit->row;
        if (!tile_in(hurtle_grid_get(sim->grid, column, row), TILES_FIXED))
            continue;
        const rect area = {column * 2 * zoom, row * zoom, 2 * zoom, zoom};
        for (int32_t i = 0; i < area.width * area.height; i++) {
            cell *target = camera_cell(p->view, p->page, area.left + i % area.width,
                                       area.top + i / area.width);
            if (!target)
                continue;
            /* Of an outlined wall, only the outline lights up. */
            style *how = &target->style;
            const bool is_air = how->back == INK_FLOOR && how->fore != INK_DIM; /* not hatched */
            how->fore = how->fore == INK_WALL || how->fore == INK_WALL_TOP ? INK_FLASH : how->fore;
            how->back = how->back == INK_WALL_DEEP || is_air ? how->back : INK_FLASH;
        }
    }
}

static void paint_burst(const burst *sparks, const painter *p)
{
    static const int32_t ways[][2] = {{7, 7},  {-7, 7},  {7, -7}, {-7, -7},
                                      {10, 0}, {-10, 0}, {0, 10}, {0, -10}};
    /* They move in steps, and a small one not at all, to save bytes. */
    const int32_t reach = 30 + (sparks->large ? (BURST_TICKS - sparks->left) / 4 * 20 : 0);
    const uint32_t glyph = !sparks->large      ? '+'
                           : sparks->left > 16 ? '*'
                           : sparks->left > 6  ? '+'
                                               : '.';
    for (int32_t i = sparks->large ? 0 : 6; i < COUNT_OF(ways); i++) {
        const hurtle_box at = box_zoomed(
            (hurtle_box){sparks->at[0] + ways[i][0] * reach, sparks->at[1] + ways[i][1] * reach},
            camera_zoom(p->view));
        painter_decorate(p, hurtle_cell_of(2 * at.x), hurtle_cell_of(at.y), glyph, sparks->colour);
    }
}

void effects_paint_flashes(const effects *fx, const game *sim, const painter *p)
{
    if (fx->flash_left > 0)
        paint_hit(fx, sim, p);
    for (int32_t i = 0; i < MOST_BURSTS; i++)
        if (fx->bursts[i].left > 0)
            paint_burst(&fx->bursts[i], p);
}
