#include "ui/scene.h"

#include "ui/figure.h"
#include "ui/sprites.h"

void scene_reset(scene *view)
{
    view->camera = (camera){0};
    view->effects = (effects){0};
}

void scene_observe(scene *view, const game *play)
{
    if (game_saw(play, EVENT_DEATH))
        view->camera.lead[0] = view->camera.lead[1] = 0;
    camera_follow(&view->camera, play);
    effects_observe(&view->effects, play);
}

/* Only the rim of a mass of wall is lit, which gives the map its outline. */
static bool is_deep(const map *level, int32_t column, int32_t row)
{
    for (int32_t near = 0; near < 9; near++)
        if (map_tile(level, column + near % 3 - 1, row + near / 3 - 1) != TILE_WALL)
            return false;
    return true;
}

/* Marks on the floor show motion while the view scrolls over open ground. */
static int32_t sprite_at(const game *play, int32_t column, int32_t row, bool marks)
{
    const hurtle_kind kind = hurtle_grid_get(play->grid, column, row);
    if (kind == TILE_FLOOR)
        return marks && row % 4 == 2 && (column + row) % 8 == 0 ? SPRITE_FLOOR_MARK : TILE_FLOOR;
    if (kind == TILE_WALL)
        return is_deep(play->map, column, row) ? SPRITE_DEEP_WALL : TILE_WALL;
    return kind == TILE_EXIT && !game_exit_is_open(play) ? SPRITE_SHUT_EXIT : kind;
}

static bool is_outside(const map *level, int32_t column, int32_t row)
{
    return column < 0 || row < 0 || column >= level->width || row >= level->height;
}

static void paint_tiles(const game *play, const camera *view, canvas *page)
{
    sprite sprites[SPRITE_COUNT];
    for (int32_t which = 0; which < SPRITE_COUNT; which++)
        sprites[which] = sprite_for(page, which);
    const bool marks = !page->frugal && camera_scrolls(play->map, view->area);
    for (int32_t down = 0; down < view->area.height; down++) {
        const int32_t row = view->origin[1] + down;
        cell *cells = canvas_row(page, view->area.top + down) + view->area.left;
        int32_t which = 0;
        for (int32_t right = 0; right < view->area.width; right++) {
            const int32_t half = (view->origin[0] + right) & 1;
            const int32_t column = (view->origin[0] + right - half) / 2;
            if (right == 0 || half == 0)
                which = sprite_at(play, column, row, marks);
            if (which == SPRITE_DEEP_WALL && is_outside(play->map, column, row))
                which = TILE_FLOOR;
            cells[right] = sprites[which].halves[half];
        }
    }
}

static void paint_box(hurtle_box box, int32_t which, const camera *view, canvas *page)
{
    const rect cells = figure_cells(box);
    const sprite look_of_it = sprite_for(page, which);
    const int32_t bottom = min32(cells.top + cells.height, view->origin[1] + view->area.height);
    const int32_t right = min32(cells.left + cells.width, view->origin[0] + view->area.width);
    for (int32_t row = max32(cells.top, view->origin[1]); row < bottom; row++) {
        for (int32_t column = max32(cells.left, view->origin[0]); column < right; column++) {
            cell *target = camera_cell(view, page, column, row);
            if (target)
                *target = look_of_it.halves[(column - cells.left) & 1];
        }
    }
}

static rect fit_area(const game *play, const canvas *page, rect area)
{
    area.width = min32(area.width, page->width - area.left);
    area.height = min32(area.height, page->height - area.top);
    if (page->most_rows > 0 && area.height > page->most_rows && camera_scrolls(play->map, area)) {
        area.top += (area.height - page->most_rows) / 2;
        area.height = page->most_rows;
    }
    return area;
}

void scene_paint(scene *view, const game *play, const game *ghost, canvas *page, rect area)
{
    camera *lens = &view->camera;
    area = fit_area(play, page, area);
    camera_frame(lens, play, area);
    if (area.width == page->width)
        page->viewport =
            (viewport){area.top, area.height, lens->origin[0], lens->origin[1] - area.top};

    paint_tiles(play, lens, page);
    if (!page->frugal)
        effects_paint_trail(&view->effects, play, lens, page);
    if (!page->frugal && !view->calm)
        effects_paint_flashes(&view->effects, play, lens, page);
    if (ghost)
        paint_box(game_box(ghost), SPRITE_GHOST, lens, page);
    for (int32_t i = 0; i < play->patrol_count; i++) {
        const int32_t *at = play->patrols[i].at;
        /* A whole cell at a time, on a slow link. */
        const int32_t x = page->frugal ? row_of(at[0]) * HURTLE_CELL : at[0];
        paint_box((hurtle_box){x, at[1], HURTLE_CELL, HURTLE_CELL}, SPRITE_PATROL, lens, page);
    }
    figure_paint(play, view->smooth && !page->frugal, lens, page);
}
