#include "draw/scene.h"

#include "draw/body.h"
#include "draw/movers.h"
#include "draw/sprites.h"
#include "draw/terrain.h"

void scene_reset(scene *view)
{
    view->camera = (camera){0};
    view->effects = (effects){0};
    view->progress.level = NULL;
}

void scene_observe(scene *view, const game *play)
{
    if (game_saw(play, EVENT_DEATH))
        view->camera.lead[0] = view->camera.lead[1] = 0;
    camera_follow(&view->camera, play);
    effects_observe(&view->effects, play);
}

static int32_t choose_zoom(const scene *view, const map *level, rect area)
{
    int32_t zoom = camera_fit_zoom(level, area);
    zoom = view->most_zoom > 0 ? min32(zoom, view->most_zoom) : zoom;
    return view->detail.most_zoom > 0 ? min32(zoom, view->detail.most_zoom) : zoom;
}

static void paint_patrols(const painter *p, const game *play)
{
    for (int32_t i = 0; i < play->patrol_count; i++) {
        const int32_t *at = play->patrols[i].at;
        /* A whole cell at a time, on a slow link. */
        const int32_t x = p->reduced ? row_of(at[0]) * HURTLE_CELL : at[0];
        const hurtle_box box = {x, at[1], HURTLE_CELL, HURTLE_CELL};
        painter_sprite(p, box_cells(box, camera_zoom(p->view)), SPRITE_PATROL);
    }
}

void scene_layout(scene *view, const game *play, rect area)
{
    const detail limit = view->detail;
    const int32_t zoom = choose_zoom(view, play->map, area);
    view->area = area;
    view->scrolls = camera_scrolls(play->map, area, zoom);
    if (view->scrolls && limit.most_rows > 0 && area.height > limit.most_rows) {
        area.top += (area.height - limit.most_rows) / 2;
        area.height = limit.most_rows;
    }
    if (view->scrolls && limit.reduced)
        view->camera.lead[1] = 0; /* each row that scrolls in costs a row's worth of bytes */
    camera_frame(&view->camera, play, movers_body_cells(play, zoom), area, zoom);
}

void scene_paint(const scene *view, const game *play, canvas *page)
{
    const rect area = view->camera.area;
    const bool reduced = view->detail.reduced;
    const painter p = {page, &view->camera, reduced, reduced && view->scrolls};
    const bool smooth = view->smooth && page->look.unicode && !reduced;
    const rect body_area = movers_body_cells(play, view->camera.zoom);

    terrain_paint(&p, play->map, play);
    if (!p.plain)
        movers_paint_tracks(&p, play->map);
    movers_paint(&p, play->map, play, smooth);
    if (!p.reduced)
        effects_paint_trail(&view->effects, play, &p);
    if (!p.reduced && !view->calm)
        effects_paint_flashes(&view->effects, play, &p);
    ghosts_paint(&p, view->ghosts, view->ghost_count);
    paint_patrols(&p, play);
    if (smooth)
        body_paint_smooth(game_box(play), &view->camera, page);
    else
        body_paint(&p, play, body_area);
    body_paint_heading(&p, body_area, view->heading, smooth);
    if (view->name && !p.reduced)
        ghosts_paint_name(&p, body_area, view->name, INK_BODY);
    if (!p.reduced)
        ghosts_paint_names(&p, view->ghosts, view->ghost_count);

    canvas_set_palette(page, view->area, (uint8_t)play->map->palette);
    if (area.width == page->width)
        page->viewport = (viewport){area.top, area.height, view->camera.origin[0],
                                    view->camera.origin[1] - area.top, (uint8_t)play->map->palette};
}

void scene_paint_map(const map *level, const camera *view, canvas *page)
{
    camera clipped = *view;
    clipped.area = rect_overlap(view->area, (rect){0, 0, page->width, page->height});
    clipped.origin[0] += clipped.area.left - view->area.left;
    clipped.origin[1] += clipped.area.top - view->area.top;
    const painter p = {page, &clipped};
    terrain_paint(&p, level, NULL);
    movers_paint_tracks(&p, level);
    movers_paint(&p, level, NULL, false);
    if (level->start_column >= 0) {
        const int32_t size =
            map_setting(level, SETTING_SIZE) > 0 ? map_setting(level, SETTING_SIZE) : HURTLE_CELL;
        const hurtle_box box = {level->start_column * HURTLE_CELL, level->start_row * HURTLE_CELL,
                                size, size};
        body_paint_start(&p, box_cells(box, camera_zoom(view)));
    }
    canvas_set_palette(page, clipped.area, (uint8_t)level->palette);
}
