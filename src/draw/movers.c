#include "draw/movers.h"

#include "draw/body.h"
#include "draw/slopes.h"
#include "draw/sprites.h"

int32_t movers_sprite(const mover_plan *plan)
{
    if (plan->deadly)
        return SPRITE_MOVER_DEADLY;
    if (plan->crumble)
        return plan->one_way ? SPRITE_CRUMBLING_ONE_WAY : SPRITE_CRUMBLING;
    return plan->one_way ? SPRITE_MOVER_ONE_WAY : SPRITE_MOVER;
}

int32_t thing_sprite(const thing *self)
{
    const bool patrols = self->tile == TILE_PATROL_ACROSS || self->tile == TILE_PATROL_UPRIGHT;
    return self->plan ? movers_sprite(self->plan) : patrols ? SPRITE_PATROL : (int32_t)self->tile;
}

static hurtle_box box_at_point(const mover_plan *plan, int32_t index)
{
    const int32_t *point = plan->points[index];
    return (hurtle_box){point[0] * HURTLE_CELL, point[1] * HURTLE_CELL, plan->size[0] * HURTLE_CELL,
                        plan->size[1] * HURTLE_CELL};
}

/* The map column and row by which a mover hangs on its track. */
static void anchor_of(const mover_plan *plan, rect cells, int32_t anchor[2])
{
    anchor[0] = cells.left + cells.width / 2;
    anchor[1] = cells.top + (plan->one_way ? 0 : (cells.height - 1) / 2);
}

/* Steps along the longer axis, and only through the part that is in view. */
static void paint_leg(const painter *p, const int32_t from[2], const int32_t to[2])
{
    const int32_t length[2] = {to[0] - from[0], to[1] - from[1]};
    const int32_t seen[2] = {p->view->area.width, p->view->area.height};
    const int32_t along = abs32(length[1]) > abs32(length[0]);
    const int32_t slope = length[1] == 0 ? 0 : length[0] == 0 ? 1 : 2;
    const uint32_t glyph = (p->page->look.unicode ? U"┄┊·" : U"-:.")[slope];
    const int32_t first = max32(min32(from[along], to[along]), p->view->origin[along]);
    const int32_t last = min32(max32(from[along], to[along]), p->view->origin[along] + seen[along]);
    const int32_t steps = length[along];
    if (steps == 0)
        return;
    for (int32_t step = first; step <= last; step++) {
        int32_t at[2];
        at[along] = step;
        at[!along] =
            from[!along] + (int32_t)((int64_t)length[!along] * (step - from[along]) / steps);
        if (slope != 2 || along == 1 || step % 2 == 0)
            painter_decorate(p, at[0], at[1], glyph, INK_TRACK);
    }
}

void movers_paint_tracks(const painter *p, const map *level)
{
    for (size_t i = 0; i < level->movers.count; i++) {
        const mover_plan *plan = &level->movers.items[i];
        const int32_t count = plan->point_count;
        int32_t stops[MOVER_MAX_POINTS][2] = {{0}};
        for (int32_t k = 0; k < count; k++)
            anchor_of(plan, box_cells(box_at_point(plan, k), camera_zoom(p->view)), stops[k]);
        for (int32_t k = 0; k < count - (plan->course != COURSE_LOOP); k++)
            paint_leg(p, stops[k], stops[(k + 1) % count]);
        for (int32_t k = 0; k < count && count > 1; k++)
            painter_decorate(p, stops[k][0], stops[k][1], p->page->look.unicode ? U'○' : 'o',
                             INK_TRACK);
    }
}

static void recolour(const painter *p, rect cells, uint8_t from, uint8_t to)
{
    const rect seen = rect_overlap(cells, camera_seen(p->view));
    for (int32_t i = 0; i < seen.width * seen.height; i++) {
        style *how =
            &camera_cell(p->view, p->page, seen.left + i % seen.width, seen.top + i / seen.width)
                 ->style;
        how->fore = how->fore == from ? to : how->fore;
        how->back = how->back == from ? to : how->back;
    }
}

/* One that waits is pale, and marked with what it waits for: the switch's sign, or the body's. */
static void paint_waiting(const painter *p, const mover_plan *plan, rect cells)
{
    int32_t anchor[2];
    anchor_of(plan, cells, anchor);
    recolour(p, cells, INK_MOVER, INK_MOVER_WAITING);
    cell *target = camera_cell(p->view, p->page, anchor[0], anchor[1]);
    if (target)
        *target = cell_of_glyph(plan->start == START_BY_SWITCH ? '!' : '@',
                                (style){INK_ON_BRIGHT, INK_MOVER_WAITING, BOLD});
}

static void paint_mover(const painter *p, const mover_plan *plan, hurtle_box box,
                        const thing *state, bool smooth)
{
    const rect cells = box_cells(box, camera_zoom(p->view));
    if (smooth && state->running && plan->point_count > 1 && !plan->crumble) {
        box.height = plan->one_way ? HURTLE_CELL / 2 : box.height;
        box_paint_smooth(box, sprite_ink(movers_sprite(plan)), p->view, p->page);
        return;
    }
    painter_sprite(p, cells, state->crumbling ? SPRITE_FALLING_APART : movers_sprite(plan));
    if (!state->running)
        paint_waiting(p, plan, cells);
}

/* Dots show where a crumbled platform will come back. */
static void paint_gone(const painter *p, hurtle_box box)
{
    const rect cells = box_cells(box, camera_zoom(p->view));
    const rect seen = rect_overlap(cells, camera_seen(p->view));
    for (int32_t column = seen.left; column < seen.left + seen.width; column++)
        painter_decorate(p, column, cells.top, p->page->look.unicode ? U'·' : '.', INK_TRACK);
}

void movers_paint(const painter *p, const map *level, const game *sim, bool smooth)
{
    /* Smooth blocks have no pattern, so without colour the kinds would look the same. */
    smooth &= p->page->look.depth != DEPTH_MONO;
    const int32_t count = (int32_t)level->movers.count; /* they are the last things */
    for (int32_t i = 0; i < count; i++) {
        const mover_plan *plan = &level->movers.items[i];
        const thing at_start = {.running = plan->start == START_AT_ONCE};
        const thing *state = sim ? &sim->things[sim->thing_count - count + i] : &at_start;
        const hurtle_box box = sim ? thing_box(state) : box_at_point(plan, 0);
        if (state->gone)
            paint_gone(p, box);
        else
            paint_mover(p, plan, box, state, smooth);
    }
}

void things_paint(const painter *p, const game *sim)
{
    for (int32_t i = 0; i < sim->thing_count; i++) {
        const thing *self = &sim->things[i];
        hurtle_box box = thing_box(self);
        box.x = p->reduced ? row_of(box.x) * HURTLE_CELL : box.x; /* a whole cell at a time */
        if (!self->plan && !self->gone)
            painter_sprite(p, box_cells(box, camera_zoom(p->view)), thing_sprite(self));
    }
}

rect movers_body_cells(const game *sim, int32_t zoom)
{
    hurtle_box box = player_box(&sim->players[0]);
    if (sim->players[0].body.riding == 0)
        return box_cells(slope_seat(sim->map, box), zoom);
    const hurtle_box platform = thing_box(&sim->things[sim->players[0].body.riding - 1]);
    const rect base = box_cells(platform, zoom);
    box.x -= platform.x;
    box.y -= platform.y;
    const rect offset = box_cells(box, zoom);
    return (rect){base.left + offset.left, base.top + offset.top, offset.width, offset.height};
}
