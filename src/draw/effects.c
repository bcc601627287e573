#include "draw/effects.h"

#include "draw/slopes.h"

#include <string.h>

enum {
    FLASH_TICKS = 6,
    FLASH_SPREAD = 1,    /* cells beyond the body */
    FLASH_IMPACT = 32,   /* units a tick, beyond what was already pressing on the wall */
    LANDING_IMPACT = 64, /* units a tick, to raise dust */
    SHOCK_TICKS = 24,
    SHAKE_TICKS = 9,
    BLUR_SPEED = 112, /* units a tick, for each step of blur */
    WIDEST_STREAK = 8 * HURTLE_CELL,
    LONGEST_STREAK = 400 /* columns: more than any view shows */
};

static bool has_gravity(const game *sim)
{
    return map_setting(sim->map, SETTING_PHYSICS) == PHYSICS_GRAVITY;
}

void effects_fade(effects *fx, const game *sim)
{
    memmove(fx->trail + 1, fx->trail, TRAIL_TICKS * sizeof *fx->trail);
    memcpy(fx->trail[0], sim->players[0].body.at, sizeof *fx->trail);
    fx->trail_count = min32(fx->trail_count + 1, TRAIL_TICKS + 1);
    fx->ticks++;
    fx->flash_left -= fx->flash_left > 0;
    fx->shock -= fx->shock > 0;
    for (int32_t i = 0; i < MOST_BURSTS; i++)
        fx->bursts[i].left -= fx->bursts[i].left > 0;
}

static void add_burst(effects *fx, burst_kind kind, hurtle_box around)
{
    fx->bursts[fx->next_burst++ % MOST_BURSTS] =
        burst_at(kind, around.x + around.width / 2, around.y + around.height / 2);
}

/* A change repaints every mark in view, so it takes less speed to keep a step than to reach it. */
static void blur_by_speed(effects *fx, const int32_t velocity[2])
{
    const int32_t axis =
        abs32(velocity[1]) + 16 * fx->blur[1] > abs32(velocity[0]) + 16 * fx->blur[0];
    const int32_t speed = abs32(velocity[axis]);
    const int32_t reached = 2 * min32(speed / BLUR_SPEED, 2);
    const int32_t kept = 2 * min32((speed + BLUR_SPEED / 3) / BLUR_SPEED, 2);
    fx->blur[axis] = clamp32(fx->blur[axis], reached, kept);
    fx->blur[!axis] = 0;
}

void effects_observe(effects *fx, const game *sim)
{
    const tick_report *report = &sim->players[0].report;
    const hurtle_box box = slope_seat(sim->map, player_box(&sim->players[0]));
    if (fx->trail_count == 0)
        memcpy(fx->trail[fx->trail_count++], report->from, sizeof *fx->trail);
    effects_fade(fx, sim);
    const bool is_hit = report->hit && report->impact >= fx->last_impact + FLASH_IMPACT;
    const bool lands = has_gravity(sim) && report->contact.normal_y < 0;
    if (is_hit && !lands) {
        fx->flash = report->contact;
        fx->flash_left = FLASH_TICKS;
    } else if (is_hit && report->impact >= LANDING_IMPACT) {
        add_burst(fx, BURST_DUST, (hurtle_box){box.x, box.y + box.height - 1, box.width, 0});
    }
    fx->last_impact = report->impact;
    blur_by_speed(fx,
                  game_saw(sim, EVENT_FINISH) ? (int32_t[2]){0} : sim->players[0].body.velocity);

    if (game_saw(sim, EVENT_DEATH)) {
        fx->trail_count = 1;
        fx->wreck = (hurtle_box){report->died_at[0], report->died_at[1], HURTLE_CELL, HURTLE_CELL};
        fx->shock = SHOCK_TICKS;
        add_burst(fx, BURST_DEATH, fx->wreck);
    } else if (game_saw(sim, EVENT_FINISH)) {
        add_burst(fx, BURST_FINISH, box);
    } else if (game_saw(sim, EVENT_CHECKPOINT) || game_saw(sim, EVENT_KEY) ||
               game_saw(sim, EVENT_DOOR)) {
        add_burst(fx, BURST_RING, box);
    } else if (game_saw(sim, EVENT_COIN)) {
        add_burst(fx, BURST_GLINT, box);
    }
}

int32_t effects_shake(const effects *fx)
{
    const int32_t age = SHOCK_TICKS - fx->shock;
    return age >= SHAKE_TICKS ? 0 : age / 3 % 2 ? -1 : 1;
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

void effects_paint_flashes(const effects *fx, const game *sim, const painter *p)
{
    if (fx->flash_left > 0)
        paint_hit(fx, sim, p);
    for (int32_t i = 0; i < MOST_BURSTS; i++)
        if (fx->bursts[i].left > 0)
            burst_paint(&fx->bursts[i], p, has_gravity(sim));
}
