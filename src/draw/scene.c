#include "draw/scene.h"

#include "draw/backdrop.h"
#include "draw/body.h"
#include "draw/movers.h"
#include "draw/slopes.h"
#include "draw/sprites.h"
#include "draw/terrain.h"

enum { CROWD = 8 }; /* rivals */

void scene_reset(scene *view)
{
    view->camera = (camera){0};
    view->effects = (effects){0};
    view->progress.level = NULL;
}

void scene_observe(scene *view, const game *sim)
{
    if (game_saw(sim, EVENT_DEATH))
        view->camera.lead[0] = view->camera.lead[1] = 0;
    camera_follow(&view->camera, sim);
    effects_observe(&view->effects, sim);
}

static int32_t choose_zoom(const scene *view, const map *level, rect area)
{
    int32_t zoom = camera_fit_zoom(level, area);
    zoom = view->most_zoom > 0 ? min32(zoom, view->most_zoom) : zoom;
    return view->detail.most_zoom > 0 ? min32(zoom, view->detail.most_zoom) : zoom;
}

void scene_layout(scene *view, const game *sim, rect area)
{
    const detail limit = view->detail;
    const int32_t zoom = choose_zoom(view, sim->map, area);
    view->area = area;
    view->scrolls = camera_scrolls(sim->map, area, zoom);
    if (view->scrolls && limit.most_rows > 0 && area.height > limit.most_rows) {
        area.top += (area.height - limit.most_rows) / 2;
        area.height = limit.most_rows;
    }
    if (view->scrolls && limit.reduced)
        view->camera.lead[1] = 0; /* each row that scrolls in costs a row's worth of bytes */
    /* After a death the view stays a moment to show it, unless the player has set off again. */
    const game_player *who = &sim->players[0];
    const bool lingers = view->effects.shock > 0 && who->body.waiting && !limit.reduced;
    camera_frame(&view->camera, sim,
                 lingers ? box_cells(view->effects.wreck, zoom) : movers_body_cells(sim, zoom),
                 area, zoom);
}

void scene_paint(const scene *view, const game *sim, canvas *page)
{
    const rect area = view->camera.area;
    const bool reduced = view->detail.reduced;
    camera shaken = view->camera;
    shaken.origin[0] += reduced || view->calm ? 0 : effects_shake(&view->effects);
    const painter p = {page, &shaken, reduced, reduced && view->scrolls, sim->map};
    const bool smooth = view->smooth && page->look.unicode && !reduced;
    const rect body_area = movers_body_cells(sim, view->camera.zoom);
    /* A crowded room needs the bytes and the time that moving scenery takes. */
    const bool crowded = view->scrolls && view->field_count > CROWD;

    terrain_paint(&p, sim->map, sim);
    if (!p.reduced)
        backdrop_paint_marks(&p, sim->map,
                             view->scrolls && !crowded ? view->effects.blur : (int32_t[2]){0});
    if (!p.plain)
        movers_paint_tracks(&p, sim->map);
    movers_paint(&p, sim->map, sim, smooth);
    if (!p.reduced && !crowded)
        effects_paint_trail(&view->effects, sim, &p);
    if (!p.reduced && !view->calm)
        effects_paint_flashes(&view->effects, sim, &p);
    ghosts_paint(&p, view->ghosts, view->ghost_count);
    things_paint(&p, sim);
    if (smooth)
        box_paint_smooth(slope_seat(sim->map, player_box(&sim->players[0])), INK_BODY,
                         &view->camera, page);
    else
        body_paint(&p, sim, body_area);
    body_paint_heading(&p, body_area, view->heading, smooth);
    if (view->name && (!p.reduced || sim->now->tick == 0))
        ghosts_paint_name(&p, body_area, view->name, INK_BODY, (rect){0});
    if (!p.reduced)
        ghosts_paint_names(&p, view->ghosts, view->ghost_count, body_area);
    if (!p.reduced && !crowded)
        backdrop_paint_layers(&p, sim->map);

    canvas_set_palette(page, view->area, (uint8_t)sim->map->palette);
    if (area.width == page->width)
        page->viewport = (viewport){area.top, area.height, shaken.origin[0],
                                    view->camera.origin[1] - area.top, (uint8_t)sim->map->palette};
}

void scene_paint_map(const map *level, const camera *view, canvas *page)
{
    camera clipped = *view;
    clipped.area = rect_overlap(view->area, canvas_window(page));
    clipped.origin[0] += clipped.area.left - view->area.left;
    clipped.origin[1] += clipped.area.top - view->area.top;
    const painter p = {page, &clipped};
    terrain_paint(&p, level, NULL);
    backdrop_paint_marks(&p, level, (int32_t[2]){0});
    movers_paint_tracks(&p, level);
    movers_paint(&p, level, NULL, false);
    for (int32_t i = 0; i < level->start_count; i++) {
        const int32_t size = map_setting(level, SETTING_SIZE);
        const hurtle_box box = {level->starts[i] % level->width * HURTLE_CELL,
                                level->starts[i] / level->width * HURTLE_CELL, size, size};
        body_paint_start(&p, box_cells(box, camera_zoom(view)));
    }
    canvas_set_palette(page, clipped.area, (uint8_t)level->palette);
}
