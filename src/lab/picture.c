/* One lane in a terminal: its cells, and the marks of its figure. */
#include "lab/lab.h"

#include "draw/sprites.h"
#include "draw/widgets.h"

#include <stdlib.h>

typedef struct picture {
    figure figure;
    const pane_view *view;
    canvas *page;
    bool has_shades;
    raster *smooth;
} picture;

static uint32_t either(const picture *p, uint32_t unicode, uint32_t ascii)
{
    return p->page->look.unicode ? unicode : ascii;
}

/* ---- The cells ---- */

static cell floor_at(const picture *p, hurtle_vector index, bool is_corner)
{
    const bool is_large = p->view->scale > GAME_SCALE;
    const bool is_odd = (index.x + index.y) & 1 && is_large && p->has_shades;
    const bool is_marked = is_corner && is_large && !p->has_shades;
    return cell_of_glyph(is_marked ? either(p, U'·', '.') : ' ',
                         (style){INK_DIM, is_odd ? INK_PANEL : INK_FLOOR});
}

/* From far away, a character that covers many cells shows a wall if any of them is one. */
static hurtle_kind kind_under(const picture *p, hurtle_box under, hurtle_vector index)
{
    const lane *self = p->figure.lane;
    if (p->view->scale >= GAME_SCALE)
        return lane_tile(self, index);
    under = box_shared(under, box_of_map(self->game.map));
    return hurtle_box_overlaps(self->game.grid, under, TILES_SOLID) ? TILE_WALL : TILE_FLOOR;
}

/* Shows where a cell of wall begins, if there is room: by a line, or else by a mark at its corner.
 */
static cell with_seam(const picture *p, cell wall, hurtle_vector index, bool is_left, bool is_top)
{
    const lane *self = p->figure.lane;
    const style line = {INK_FLOOR, INK_WALL};
    if (p->view->scale <= GAME_SCALE)
        return wall;
    if (!p->page->look.unicode || p->page->look.depth == DEPTH_MONO)
        return is_left && is_top ? cell_of_glyph('+', wall.style) : wall;
    if (is_left && lane_tile(self, (hurtle_vector){index.x - 1, index.y}) == TILE_WALL)
        return cell_of_glyph(U'▏', line);
    if (is_top && lane_tile(self, (hurtle_vector){index.x, index.y - 1}) == TILE_WALL)
        return cell_of_glyph(U'▔', line);
    return wall;
}

static cell tile_at(const picture *p, int32_t column, int32_t row)
{
    const map *level = p->figure.lane->game.map;
    const hurtle_box under = view_under(p->view, column, row);
    const hurtle_vector index = {hurtle_cell_of(under.x), hurtle_cell_of(under.y)};
    const hurtle_vector corner = view_spot(p->view, box_corner(box_of_cell(index)));
    if (index.x < 0 || index.y < 0 || index.x >= level->width || index.y >= level->height)
        return p->has_shades ? sprite_cell(p->page->look, SPRITE_DEEP_WALL, 1, 0, 0)
                             : cell_of_glyph(either(p, U'╱', '/'), ON_FLOOR(INK_FAINT));
    const hurtle_kind kind = kind_under(p, under, index);
    const cell floor = floor_at(p, index, column == corner.x && row == corner.y);
    /* A small thing is drawn once, in the middle of its cell, and the rest fill theirs. */
    const hurtle_vector middle =
        view_spot(p->view, (hurtle_vector){index.x * HURTLE_CELL + HURTLE_CELL / 2 - 1,
                                           index.y * HURTLE_CELL + HURTLE_CELL / 2 - 1});
    const bool is_small = kind == TILE_COIN || kind == TILE_KEY;
    const int32_t half = column - (is_small ? middle.x : corner.x);
    if (kind == TILE_FLOOR || (kind == TILE_PLATFORM && row != corner.y) ||
        (is_small && (row != middle.y || half < 0 || half > 1)))
        return floor;
    cell drawn =
        tile_has(kind, TRAIT_SLOPE)
            ? sprite_cell(p->page->look, kind, p->view->scale / GAME_SCALE, half, row - corner.y)
            : sprite_cell(p->page->look, kind, 1, half & 1, 0);
    if (drawn.style.back == INK_FLOOR && kind != TILE_WALL)
        drawn.style.back = floor.style.back;
    return kind == TILE_WALL ? with_seam(p, drawn, index, column == corner.x, row == corner.y)
                             : drawn;
}

/* ---- The marks ---- */

static void shade(const picture *p, hurtle_box box)
{
    const rect area = rect_overlap(p->view->area, view_touched(p->view, box));
    for (int32_t row = area.top; row < area.top + area.height; row++) {
        for (int32_t column = area.left; column < area.left + area.width; column++) {
            cell *target = &canvas_row(p->page, row)[column];
            if (p->has_shades &&
                (target->style.back == INK_FLOOR || target->style.back == INK_PANEL))
                target->style.back = INK_ICE;
            else if (target->glyph == ' ' && target->style.back == INK_FLOOR)
                *target = cell_of_glyph('`', ON_FLOOR(INK_SOFT));
        }
    }
}

static void fill(const picture *p, rect area, uint32_t glyph, style how)
{
    canvas_fill(p->page, rect_overlap(p->view->area, area), glyph, how);
}

static void paint_fault(const picture *p, rect area)
{
    fill(p, area, '!', BOLD_ON(INK_ON_BRIGHT, INK_BAD));
}

static uint32_t arrow_for(const picture *p, direction way)
{
    return either(p, U"▲▼◀▶"[way], (uint32_t) "^v<>"[way]);
}

/* It stands just ahead of the box, level with the cell that was hit. A faulty solver's may stand in
 * empty space. */
static void paint_normal(const picture *p, hurtle_box box, hurtle_box wall, direction way)
{
    hurtle_vector face = {clamp32(box_centre(box).x, wall.x, wall.x + HURTLE_CELL - 1),
                          clamp32(box_centre(box).y, wall.y, wall.y + HURTLE_CELL - 1)};
    if (direction_axis(way) == 0)
        face.x = direction_sign(way) > 0 ? box.x - 1 : box.x + box.width;
    else
        face.y = direction_sign(way) > 0 ? box.y - 1 : box.y + box.height;
    view_mark(p->view, p->page, view_spot(p->view, face), arrow_for(p, way), INK_FLASH);
}

static void point_to_box(const picture *p, hurtle_box box)
{
    const rect area = p->view->area;
    const hurtle_vector spot = view_spot(p->view, box_centre(box));
    const hurtle_vector edge = {clamp32(spot.x, area.left, area.left + area.width - 1),
                                clamp32(spot.y, area.top, area.top + area.height - 1)};
    const direction way =
        direction_of(spot.x == edge.x, spot.x == edge.x ? spot.y - edge.y : spot.x - edge.x);
    const int32_t left = clamp32(edge.x - 2, area.left, area.left + area.width - 5);
    const style how = BOLD_ON(INK_ON_BRIGHT, INK_BODY);
    canvas_text(p->page, left, edge.y, spot.x < edge.x ? "  box" : "box  ", how);
    canvas_glyph(p->page, spot.x < edge.x ? left : left + 4, edge.y, arrow_for(p, way), how);
}

/* Even one unit of overlap with a wall colours its character. */
static void paint_box(const picture *p, hurtle_box box)
{
    const rect area = rect_overlap(p->view->area, view_touched(p->view, box));
    view_solid(p->view, p->page, box);
    for (int32_t row = area.top; row < area.top + area.height; row++)
        for (int32_t column = area.left; column < area.left + area.width; column++)
            if (hurtle_box_overlaps(p->figure.lane->game.grid,
                                    box_shared(view_under(p->view, column, row), box),
                                    TILES_WALLS | HURTLE_KIND(TILE_SPIKES)))
                paint_fault(p, (rect){column, row, 1, 1});
    if (area.width == 0 || area.height == 0)
        point_to_box(p, box);
}

/* A's letter is in its middle, and another's in its corner, so that both show when they overlap. */
static void paint_letter(const picture *p, hurtle_box box, uint32_t letter)
{
    const rect area = rect_overlap(p->view->area, view_nearest(p->view, box));
    const hurtle_vector middle = {area.left + area.width / 2, area.top + area.height / 2};
    const hurtle_vector corner = {area.left + (area.width > 2), area.top};
    if (area.width > 0 && area.height > 0)
        view_mark(p->view, p->page, letter == 'A' ? middle : corner, letter, INK_ON_BRIGHT);
}

/* Of one or two digits. */
static void paint_number(const picture *p, hurtle_vector spot, uint32_t number)
{
    if (number >= 10)
        view_mark(p->view, p->page, (hurtle_vector){spot.x++, spot.y}, '0' + number / 10, INK_COIN);
    view_mark(p->view, p->page, spot, '0' + number % 10, INK_COIN);
}

static void paint_shape(const picture *p, mark what, const mark_style *how)
{
    const uint32_t glyph = how->unicode ? either(p, how->unicode, how->ascii) : how->ascii;
    const hurtle_vector spot = view_spot(p->view, box_centre(what.box));
    /* Without colour, a body needs a pattern to tell it from the box. */
    const bool needs_pattern = glyph == ' ' && p->page->look.depth == DEPTH_MONO;
    if (what.shape)
        raster_draw(p->smooth, what.shape,
                    (raster_paint){how->colour, how->ascii, how->shape == SHAPE_RIM, what.within});
    else if (how->shape == SHAPE_OUTLINE)
        view_outline(p->view, p->page, what.box, how->stroke, how->colour);
    else if (how->shape == SHAPE_FILL)
        fill(p, view_nearest(p->view, what.box), needs_pattern ? ':' : glyph,
             (style){INK_ON_BRIGHT, (uint8_t)how->colour, what.kind == MARK_CANDIDATE ? BOLD : 0});
    else if (how->shape == SHAPE_SHADE)
        shade(p, what.box);
    else if (how->shape == SHAPE_LINE)
        view_line(p->view, p->page, box_centre(what.box), what.to, glyph, how->colour);
    else if (glyph && view_shows(p->view, spot) &&
             (what.kind != MARK_TRAIL || canvas_at(p->page, spot.x, spot.y)->glyph == ' '))
        view_mark(p->view, p->page, spot, glyph, how->colour);
}

static void paint_mark(const figure *self, mark what)
{
    const picture *p = (const picture *)self;
    if (what.kind == MARK_SPRITE || what.kind == MARK_NORMAL)
        what.box = view_widen(p->view, what.box);
    if (what.kind == MARK_BOX) {
        paint_box(p, what.box);
    } else if (what.kind == MARK_THING) {
        const cell drawn = sprite_cell(p->page->look, what.label, 1, 0, 0);
        fill(p, view_nearest(p->view, what.box), drawn.glyph, drawn.style);
    } else if (what.kind == MARK_FAULT || what.kind == MARK_PASSED) {
        paint_fault(p, view_touched(p->view, what.box));
    } else if (what.kind == MARK_HIT_EDGE && p->page->look.depth == DEPTH_MONO) {
        /* Without colour, an outline would rub out the very wall that was hit. */
        fill(p, view_touched(p->view, what.box), 'X', ON_FLOOR(INK_COIN));
    } else if (what.kind == MARK_NORMAL) {
        paint_normal(p, what.box, box_of_cell(what.to), (direction)what.label);
    } else if (what.kind == MARK_LETTER) {
        paint_letter(p, what.box, (uint32_t)what.label);
    } else if (what.kind == MARK_NAME) {
        const ink back = mark_styles[what.label == 'A' ? MARK_SHAPE_A : MARK_SHAPE_B].colour;
        fill(p, view_touched(p->view, what.box), (uint32_t)what.label,
             BOLD_ON(INK_ON_BRIGHT, (uint8_t)back));
    } else if (what.kind == MARK_NUMBER) {
        paint_number(p, view_spot(p->view, box_corner(what.box)), (uint32_t)what.label);
    } else {
        paint_shape(p, what, &mark_styles[what.kind]);
    }
}

void lab_paint_picture(const lab_screen *lab, const lab_pane *pane, canvas *page)
{
    const lane *self = &lab->trial.lanes[pane->lane];
    const rect area = pane->view.area;
    const hurtle_box seen =
        box_joined(view_under(&pane->view, area.left, area.top),
                   view_under(&pane->view, area.left + area.width, area.top + area.height));
    const bool has_shapes = lab->trial.plan.shape_count > 0;
    raster smooth = {&pane->view, page};
    const picture p = {
        {paint_mark, &lab->trial.plan, self, lab_moment(lab, self), seen, lab->hidden},
        &pane->view,
        page,
        page->look.depth == DEPTH_256 && !lab->screen.detail.reduced,
        &smooth};
    for (int32_t row = area.top; row < area.top + area.height && !has_shapes; row++)
        for (int32_t column = area.left; column < area.left + area.width; column++)
            canvas_row(page, row)[column] = tile_at(&p, column, row);
    figure_add_things(&p.figure);
    if (pane->quantised) {
        const hurtle_box box = p.figure.at.step ? self->now.box : p.figure.at.box;
        view_solid(p.view, page, box_as_drawn(box_grown(box, self->inset)));
        return;
    }
    figure_add_all(&p.figure);
    free(smooth.inks);
    if (lab->tool == TOOL_PAINT && !has_shapes)
        view_outline(p.view, page, box_of_cell(lab->brush), STROKE_HEAVY, INK_FLASH);
}
