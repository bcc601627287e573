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

/* Marks, for `count` columns from `first`, those that are wall in this row and the rows beside it.
 */
static void find_walled(const map *level, int32_t first, int32_t count, int32_t row, bool *walled)
{
    memset(walled, true, (size_t)count);
    const int32_t end = min32(first + count, level->width);
    for (int32_t near = max32(row - 1, 0); near <= min32(row + 1, level->height - 1); near++)
        for (int32_t column = max32(first, 0); column < end; column++)
            walled[column - first] &= level->tiles[near * level->width + column] == TILE_WALL;
}

/* Only the rim of a mass of wall is lit, which gives the map its outline; and of the wall that is
 * the outside, only the rim is drawn at all. */
static int32_t wall_sprite(const map *level, int32_t column, int32_t row, bool inner)
{
    const bool outside = column < 0 || row < 0 || column >= level->width || row >= level->height;
    return !inner ? TILE_WALL : outside ? TILE_FLOOR : SPRITE_DEEP_WALL;
}

/* Marks on the floor show motion while the view scrolls over open ground. */
static int32_t open_sprite(const game *play, int32_t column, int32_t row, bool marks)
{
    const bool stays_floor =
        map_tile(play->map, column, row) == TILE_FLOOR &&
        play->map->count[TILE_CRATE] + play->map->count[TILE_CRATE_ON_TARGET] == 0;
    const hurtle_kind kind = stays_floor ? TILE_FLOOR : hurtle_grid_get(play->grid, column, row);
    if (kind == TILE_FLOOR && marks && row % 4 == 2 && (column + row) % 8 == 0)
        return SPRITE_FLOOR_MARK;
    return kind == TILE_EXIT && !game_exit_is_open(play) ? SPRITE_SHUT_EXIT : kind;
}

static void paint_row(const game *play, const sprite *sprites, cell *cells, rect part, bool marks)
{
    const map *level = play->map;
    int32_t column = hurtle_cell_of(part.left * UNITS_PER_COLUMN);
    bool walled[CANVAS_MAX_COLUMNS / 2 + 4];
    find_walled(level, column - 1, part.width / 2 + 4, part.top, walled);
    for (int32_t at = column * 2 - part.left, i = 0; at < part.width; at += 2, column++, i++) {
        const sprite *shown = &sprites[map_tile(level, column, part.top) == TILE_WALL
                                           ? wall_sprite(level, column, part.top,
                                                         walled[i] & walled[i + 1] & walled[i + 2])
                                           : open_sprite(play, column, part.top, marks)];
        if (at >= 0)
            cells[at] = shown->halves[0];
        if (at + 1 < part.width)
            cells[at + 1] = shown->halves[1];
    }
}

static void paint_tiles(const game *play, const camera *view, canvas *page)
{
    sprite sprites[SPRITE_COUNT];
    for (int32_t which = 0; which < SPRITE_COUNT; which++)
        sprites[which] = sprite_for(page, which);
    const bool marks = !page->frugal && camera_scrolls(play->map, view->area);
    for (int32_t down = 0; down < view->area.height; down++)
        paint_row(play, sprites, canvas_row(page, view->area.top + down) + view->area.left,
                  (rect){view->origin[0], view->origin[1] + down, view->area.width, 1}, marks);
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
    page->bare = page->frugal && camera_scrolls(play->map, area);
    if (page->bare)
        lens->lead[1] = 0; /* each row that scrolls in costs a row's worth of bytes */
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
