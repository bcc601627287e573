#include "draw/terrain.h"

#include "draw/sprites.h"

/* Within one frame each sprite is drawn once, and then copied to its tiles. */
typedef struct sprite_sheet {
    const painter *painter;
    bool has_slopes;
    bool drawn[SPRITE_COUNT];
    cell cells[SPRITE_COUNT][2 * MOST_ZOOM * MOST_ZOOM];
} sprite_sheet;

/* The cells around a wall that are not wholly wall: a bit for each of the three by three. */
typedef uint32_t openings;

static openings opening(int32_t right, int32_t down)
{
    return 1U << ((down + 1) * 3 + right + 1);
}

/* From those around the cell to the left, of which two columns are shared. */
static openings openings_after(openings left, const map *level, int32_t column, int32_t row)
{
    openings found = left >> 1 & ~(opening(1, -1) | opening(1, 0) | opening(1, 1));
    for (int32_t down = -1; down <= 1; down++)
        found |= map_tile(level, column + 1, row + down) != TILE_WALL ? opening(1, down) : 0;
    return found;
}

/* A cell of wall, as `side` square pixels each way. */
typedef struct wall {
    const map *level;
    int32_t column, row;
    openings open;
    int32_t side;
    int32_t rim, cap; /* pixels that are lit from any opening, and more brightly from one above */
} wall;

/* The pixel may be in a neighbouring cell. */
static bool is_open(const wall *self, int32_t x, int32_t y)
{
    const int32_t right = (x >= self->side) - (x < 0);
    const int32_t down = (y >= self->side) - (y < 0);
    if (!(self->open & opening(right, down)))
        return false;
    const int32_t slope =
        tile_slope((int32_t)map_tile(self->level, self->column + right, self->row + down));
    if (slope == HURTLE_NO_SLOPE)
        return true;
    const hurtle_face face = hurtle_slope_face(slope);
    const int32_t u = 2 * (x - right * self->side) + 1;
    const int32_t v = 2 * (y - down * self->side) + 1;
    return face.a * u + face.b * v >= face.c / HURTLE_CELL * 2 * self->side;
}

static uint8_t wall_pixel(const wall *self, int32_t x, int32_t y)
{
    if (self->cap > 0 && is_open(self, x, y - self->cap))
        return INK_WALL_TOP;
    for (int32_t i = 0; i < 9; i++)
        if (is_open(self, x + (i % 3 - 1) * self->rim, y + (i / 3 - 1) * self->rim))
            return INK_WALL;
    return INK_WALL_DEEP;
}

static void paint_outlined_wall(const painter *p, rect area, const wall *self)
{
    const rect seen = rect_overlap(area, camera_seen(p->view));
    for (int32_t row = seen.top; row < seen.top + seen.height; row++) {
        for (int32_t column = seen.left; column < seen.left + seen.width; column++) {
            const int32_t y = 2 * (row - area.top);
            const uint8_t upper = wall_pixel(self, column - area.left, y);
            const uint8_t lower = wall_pixel(self, column - area.left, y + 1);
            *camera_cell(p->view, p->page, column, row) =
                cell_of_glyph(upper == lower ? ' ' : U'▄', (style){lower, upper});
        }
    }
}

/* Ice and water seem to go on into the open part of a slope. */
static uint8_t ground_at_slope(const map *level, int32_t column, int32_t row)
{
    const hurtle_face face = hurtle_slope_face(tile_slope((int32_t)map_tile(level, column, row)));
    const tile beside = map_tile(level, column + sign32(face.a), row + sign32(face.b));
    return beside == TILE_ICE ? INK_ICE : beside == TILE_WATER ? INK_WATER : INK_FLOOR;
}

/* Takes the open part of a slope out of a cell that has been painted as a wall. */
static void cut_slope(const painter *p, rect area, const wall *self, bool is_capped)
{
    const int32_t kind = (int32_t)map_tile(self->level, self->column, self->row);
    const uint8_t ground =
        p->plain ? INK_FLOOR : ground_at_slope(self->level, self->column, self->row);
    const rect seen = rect_overlap(area, camera_seen(p->view));
    const cell whole = painter_sprite_cell(p, TILE_WALL, 0, 0);
    for (int32_t row = seen.top; row < seen.top + seen.height; row++) {
        for (int32_t column = seen.left; column < seen.left + seen.width; column++) {
            cell drawn = painter_sprite_cell(p, kind, column - area.left, row - area.top);
            if (cell_equal(&drawn, &whole))
                continue;
            if (is_capped && drawn.style.fore == INK_WALL && !(tile_slope(kind) & HURTLE_FLIP_Y))
                drawn.style.fore = INK_WALL_TOP;
            *(drawn.style.fore == INK_FLOOR ? &drawn.style.fore : &drawn.style.back) = ground;
            *camera_cell(p->view, p->page, column, row) = drawn;
        }
    }
}

static void paint_tile(sprite_sheet *sheet, rect area, int32_t which)
{
    const painter *p = sheet->painter;
    cell *cells = sheet->cells[which];
    for (int32_t i = 0; !sheet->drawn[which] && i < area.width * area.height; i++)
        cells[i] = painter_sprite_cell(p, which, i % area.width, i / area.width);
    sheet->drawn[which] = true;
    const rect seen = rect_overlap(area, camera_seen(p->view));
    const cell *from = cells + (seen.top - area.top) * area.width + seen.left - area.left;
    cell *to = canvas_row(p->page, seen.top + p->view->area.top - p->view->origin[1]) + seen.left +
               p->view->area.left - p->view->origin[0];
    for (int32_t row = 0; row < seen.height; row++)
        for (int32_t i = 0; i < seen.width; i++)
            to[row * p->page->width + i] = from[row * area.width + i];
}

/* Only the rim of a mass of wall is lit, which gives the map its outline. */
static void paint_wall(sprite_sheet *sheet, const map *level, int32_t column, int32_t row,
                       rect area, openings open)
{
    const painter *p = sheet->painter;
    const bool outside = column < 0 || row < 0 || column >= level->width || row >= level->height;
    if (!open) {
        paint_tile(sheet, area, outside || p->plain ? TILE_FLOOR : SPRITE_DEEP_WALL);
        return;
    }
    const bool has_pixels = p->page->look.unicode && p->page->look.depth != DEPTH_MONO && !p->plain;
    const bool is_ground = map_setting(level, SETTING_PHYSICS) == PHYSICS_GRAVITY;
    const int32_t edge = area.width / 4;
    const wall self = {level,
                       column,
                       row,
                       open,
                       area.width,
                       .rim = edge ? edge : area.width,
                       .cap = edge ? edge : is_ground && !p->reduced};
    if (has_pixels && (edge || self.cap || (sheet->has_slopes && !p->reduced)))
        paint_outlined_wall(p, area, &self);
    else
        paint_tile(sheet, area, TILE_WALL);
    if (open & opening(0, 0))
        cut_slope(p, area, &self, has_pixels && self.cap);
}

static void paint_floor(const painter *p)
{
    const rect area = p->view->area;
    const cell floor = painter_sprite_cell(p, TILE_FLOOR, 0, 0);
    for (int32_t row = area.top; row < area.top + area.height; row++) {
        cell *cells = canvas_row(p->page, row) + area.left;
        for (int32_t i = 0; i < area.width; i++)
            cells[i] = floor;
    }
}

void terrain_paint(const painter *p, const map *level, const game *sim)
{
    const camera *view = p->view;
    if (view->area.width <= 0 || view->area.height <= 0)
        return;
    const int32_t zoom = camera_zoom(view);
    const bool exit_is_shut = sim && !game_exit_is_open(sim);
    paint_floor(p);
    sprite_sheet sheet;
    sheet.painter = p;
    sheet.has_slopes = map_count(level, TILES_SLOPES) > 0;
    memset(sheet.drawn, 0, sizeof sheet.drawn);
    int32_t first[2];
    int32_t last[2];
    camera_point(view, view->area.left, view->area.top, first);
    camera_point(view, view->area.left + view->area.width - 1,
                 view->area.top + view->area.height - 1, last);
    for (int32_t row = first[1]; row <= last[1]; row++) {
        openings open = openings_after(0, level, first[0] - 2, row);
        open = openings_after(open, level, first[0] - 1, row);
        for (int32_t column = first[0]; column <= last[0]; column++) {
            open = openings_after(open, level, column, row);
            const rect area = {column * 2 * zoom, row * zoom, 2 * zoom, zoom};
            int32_t kind = (int32_t)map_tile(level, column, row);
            if (kind == TILE_WALL || tile_slope(kind) != HURTLE_NO_SLOPE) {
                paint_wall(&sheet, level, column, row, area, open);
                continue;
            }
            kind = sim ? hurtle_grid_get(sim->grid, column, row) : kind;
            if (kind != TILE_FLOOR)
                paint_tile(&sheet, area,
                           kind == TILE_EXIT && exit_is_shut ? SPRITE_SHUT_EXIT : kind);
        }
    }
}
