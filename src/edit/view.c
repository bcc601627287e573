/* The map as it will look in play, with the cursor and what is half done drawn over it. */
#include "edit/editor.h"

#include "draw/painter.h"
#include "draw/scene.h"
#include "draw/widgets.h"
#include "edit/palette.h"

#include <stdlib.h>

enum { MARGIN = 2 }; /* cells kept in view round the cursor */

/* Columns or rows in a cell. */
static int32_t cell_size(const editor *ed, int32_t axis)
{
    return camera_zoom(&ed->camera) * (axis == 0 ? 2 : 1);
}

/* From cells to the camera's columns and rows. */
static rect scaled(const camera *view, rect cells)
{
    const int32_t down = camera_zoom(view);
    const int32_t across = 2 * down;
    return (rect){cells.left * across, cells.top * down, cells.width * across, cells.height * down};
}

hurtle_vector editor_view_cell_under(const editor *ed, int32_t column, int32_t row)
{
    int32_t at[2];
    camera_point(&ed->camera, column, row, at);
    return (hurtle_vector){at[0], at[1]};
}

bool editor_view_shows(const editor *ed, hurtle_vector at)
{
    return rect_has(camera_seen(&ed->camera), at.x * cell_size(ed, 0), at.y * cell_size(ed, 1));
}

hurtle_vector editor_view_size(const editor *ed)
{
    return (hurtle_vector){max32(ed->camera.area.width / cell_size(ed, 0), 1),
                           max32(ed->camera.area.height / cell_size(ed, 1), 1)};
}

void editor_view_scroll(editor *ed, int32_t columns, int32_t rows)
{
    ed->camera.origin[0] += columns;
    ed->camera.origin[1] += rows;
}

void editor_view_zoom(editor *ed, int32_t by)
{
    ed->zoom = clamp32(camera_zoom(&ed->camera) + by, 1, MOST_ZOOM);
}

static void place_axis(editor *ed, int32_t axis, bool centre)
{
    int32_t *origin = &ed->camera.origin[axis];
    const int32_t size = cell_size(ed, axis);
    const int32_t seen = axis == 0 ? ed->camera.area.width : ed->camera.area.height;
    const int32_t whole = (axis == 0 ? ed->doc.width : ed->doc.height) * size;
    const int32_t cursor = (axis == 0 ? ed->doc.cursor.x : ed->doc.cursor.y) * size;
    const int32_t margin = min32(MARGIN * size, max32(seen - size, 0) / 2);
    if (centre)
        *origin = cursor - seen / 2;
    if (ed->follow)
        *origin = clamp32(*origin, cursor + size + margin - seen, cursor - margin);
    if (!ed->operation->resizes)
        *origin = whole <= seen ? (whole - seen) / 2 : clamp32(*origin, 0, whole - seen);
}

void editor_view_layout(editor *ed, rect area)
{
    const map level = {.width = ed->doc.width, .height = ed->doc.height};
    camera *view = &ed->camera;
    const int32_t most = ed->screen.detail.most_zoom ? ed->screen.detail.most_zoom : MOST_ZOOM;
    int32_t zoom = ed->zoom ? ed->zoom : min32(camera_fit_zoom(&level, area), most);
    while (!ed->zoom && zoom > 1 && camera_scrolls(&level, area, zoom))
        zoom--;
    const bool jumps = zoom != view->zoom;
    ed->follow |= jumps || area.width != view->area.width || area.height != view->area.height;
    view->zoom = zoom;
    view->area = area;
    place_axis(ed, 0, jumps);
    place_axis(ed, 1, jumps);
    ed->follow = false;
}

/* The map's cells that are in view, and one more all round. */
static rect cells_in_view(const editor *ed)
{
    const hurtle_vector first =
        editor_view_cell_under(ed, ed->camera.area.left, ed->camera.area.top);
    const hurtle_vector size = editor_view_size(ed);
    return rect_overlap((rect){first.x - 1, first.y - 1, size.x + 4, size.y + 4},
                        ed->doc.grid.area);
}

static bool is_rightful_start(const editor *ed, hurtle_vector at)
{
    return cell_is_start(sheet_get(&ed->doc.grid, at)) &&
           (map_is_arena(ed->doc.header) || line_last_step(at, ed->start) == 0);
}

/* The map as far as it is on show. The caller frees its tiles and its list of movers, in which the
 * mover in hand stands for its line. */
static map shown_map(const editor *ed, const sheet *seen)
{
    const map *header = ed->doc.header;
    const bool held = ed->operation->holds_mover;
    map level = *header;
    map_size(&level, ed->doc.width, ed->doc.height);
    for (int32_t i = 0; i < rect_cell_count(seen->area); i++) {
        const hurtle_vector at = rect_cell(seen->area, i);
        const tile kind = palette_tile(seen->cells[i]);
        level.tiles[at.y * level.width + at.x] = (hurtle_kind)kind;
        level.count[kind]++;
        if (is_rightful_start(ed, at) && level.start_count < MAP_MAX_STARTS)
            level.starts[level.start_count++] = at.y * level.width + at.x;
    }
    map rows = level; /* only those in view, as the rest may be millions of cells */
    rows.tiles += seen->area.top * level.width;
    rows.height = seen->area.height;
    map_settle_slopes(&rows, &(problem){0});
    memset(&level.movers, 0, sizeof level.movers);
    for (size_t i = 0; i < header->movers.count; i++)
        if (!held || header->movers.items[i].where.line != ed->mover.where.line)
            LIST_ADD(&level.movers, header->movers.items[i]);
    if (held)
        LIST_ADD(&level.movers, ed->mover);
    return level;
}

/* ---- Marks over the map ---- */

static void mark_cells(const painter *p, rect cells, void (*mark)(const painter *p, cell *at))
{
    const rect seen = rect_overlap(scaled(p->view, cells), camera_seen(p->view));
    for (int32_t row = seen.top; row < seen.top + seen.height; row++)
        for (int32_t column = seen.left; column < seen.left + seen.width; column++)
            mark(p, camera_cell(p->view, p->page, column, row));
}

static bool is_block(const cell *at)
{
    return at->glyph == ' ' || at->glyph == U'▄' || painter_is_ground(at);
}

static void shade(const painter *p, cell *at)
{
    if (is_block(at))
        *at = cell_of_glyph(p->page->look.unicode ? U'░' : ':',
                            (style){INK_ACCENT, at->style.back, 0, at->style.palette});
    else if (p->page->look.depth == DEPTH_MONO)
        at->style.emphasis ^= REVERSE;
}

static void mark_finding(const painter *p, cell *at)
{
    (void)p;
    *at = cell_of_glyph(is_block(at) ? '!' : at->glyph, BOLD_ON(INK_ON_BRIGHT, INK_BAD));
}

static void put_glyph(const painter *p, int32_t column, int32_t row, uint32_t glyph, style how)
{
    cell *target = camera_cell(p->view, p->page, column, row);
    if (target)
        *target = cell_of_glyph(glyph, how);
}

/* Shows a cell as the character that the file has for it. */
static void paint_character(const painter *p, hurtle_vector at, uint8_t character, style how)
{
    const rect area = scaled(p->view, rect_between(at, at));
    for (int32_t i = 0; i < area.width * area.height; i++)
        put_glyph(p, area.left + i % area.width, area.top + i / area.width, ' ', how);
    put_glyph(p, area.left + (area.width - 1) / 2, area.top + (area.height - 1) / 2,
              character >= ' ' && character <= '~' ? character : '?', how);
}

/* Brackets round the cell; or, with no room for them, its character. */
static void paint_cursor(const painter *p, const sheet *seen, hurtle_vector at)
{
    const rect area = scaled(p->view, rect_between(at, at));
    const uint_least32_t *strokes = p->page->look.unicode ? U"┌┐││└┘" : U"[][][]";
    if (area.height == 1)
        paint_character(p, at, rect_has(seen->area, at.x, at.y) ? sheet_get(seen, at) : ' ',
                        HIGHLIGHT);
    for (int32_t i = 0; area.height > 1 && i < 2 * area.height; i++) {
        const int32_t part = (i >= 2) + (i >= 2 * area.height - 2);
        put_glyph(p, area.left + i % 2 * (area.width - 1), area.top + i / 2,
                  strokes[2 * part + i % 2], HIGHLIGHT);
    }
}

/* Unknown tiles and second starts, which play has no picture for. */
static void paint_strays(const editor *ed, const painter *p, const sheet *seen)
{
    for (int32_t i = 0; i < rect_cell_count(seen->area); i++) {
        const hurtle_vector at = rect_cell(seen->area, i);
        const uint8_t character = seen->cells[i];
        if (character == sheet_get(&ed->doc.grid, at) &&
            tile_of_character(character) == TILE_COUNT && !is_rightful_start(ed, at))
            paint_character(p, at, character, BOLD_ON(INK_ON_BRIGHT, INK_BAD));
    }
}

static void paint_dot(const painter *p, hurtle_vector at)
{
    cell *target = camera_cell(p->view, p->page, at.x, at.y);
    if (target && (painter_is_ground(target) || target->style.back == INK_WATER ||
                   target->style.back == INK_ICE))
        *target = cell_of_glyph(p->page->look.unicode ? U'•' : '.',
                                (style){INK_SOFT, target->style.back, 0, target->style.palette});
}

static hurtle_vector place_of(const editor *ed, const path_point *point)
{
    return (hurtle_vector){hurtle_cell_of(point->at.x * cell_size(ed, 0)),
                           hurtle_cell_of(point->at.y * cell_size(ed, 1))};
}

/* No dot is drawn over the mark of a death, since that is not ground. */
static void paint_path(const editor *ed, const painter *p)
{
    for (size_t i = 0; i < ed->path.count; i++) {
        const path_point *point = &ed->path.items[i];
        const hurtle_vector from = place_of(ed, point);
        const hurtle_vector to = place_of(ed, point + (!point->died && i + 1 < ed->path.count));
        for (int32_t step = 0; step <= line_last_step(from, to); step++)
            paint_dot(p, line_cell(from, to, step));
        if (point->died)
            put_glyph(p, from.x, from.y, 'x', BOLD_ON(INK_ON_BRIGHT, INK_BODY));
    }
}

/* Where each mover will be at its later points, so that they can be taken up. */
static void paint_points(const painter *p, const map *level)
{
    for (size_t i = 0; i < level->movers.count; i++) {
        const mover_plan *plan = &level->movers.items[i];
        for (int32_t k = 1; k < plan->point_count; k++) {
            const rect box = scaled(p->view, movers_box(plan, k));
            const uint32_t number = (uint32_t)k + 1;
            mark_cells(p, movers_box(plan, k), shade);
            if (number >= 10)
                put_glyph(p, box.left, box.top, '0' + number / 10, BOLD_ON(INK_TEXT, INK_PANEL));
            put_glyph(p, box.left + (number >= 10), box.top, '0' + number % 10,
                      BOLD_ON(INK_TEXT, INK_PANEL));
        }
    }
}

static void shade_operation(const editor *ed, const painter *p)
{
    const rect part = ed->operation->shade == SHADE_ANCHOR ? rect_between(ed->anchor, ed->anchor)
                                                           : ed->operation->area(ed);
    const rect sides[] = {rect_row(part, 0),
                          rect_row(part, part.height - 1),
                          {part.left, part.top + 1, 1, part.height - 2},
                          {part.left + part.width - 1, part.top + 1, 1, part.height - 2}};
    if (ed->operation->shade != SHADE_EDGE)
        mark_cells(p, part, shade);
    for (int32_t i = 0; i < COUNT_OF(sides) && ed->operation->shade == SHADE_EDGE; i++)
        mark_cells(p, sides[i], shade);
}

void editor_view_scroll_page(editor *ed, int32_t way)
{
    const int32_t half[2] = {ed->camera.area.width / 2, ed->camera.area.height / 2};
    const int32_t axis = direction_axis((direction)way);
    ed->camera.origin[axis] += direction_sign((direction)way) * half[axis];
}

/* An arrow on each side where the map goes on. A click on it scrolls. */
static void paint_arrows(const editor *ed, canvas *page)
{
    static const char *const arrows[][2] = {
        {" ↑ ", " ^ "}, {" ↓ ", " v "}, {"← ", "< "}, {" →", " >"}};
    const rect area = ed->camera.area;
    const rect seen = camera_seen(&ed->camera);
    const rect whole = scaled(&ed->camera, ed->doc.grid.area);
    const bool more[] = {seen.top > 0, seen.top + seen.height<whole.height, seen.left> 0,
                         seen.left + seen.width < whole.width};
    const int32_t middle = area.top + area.height / 2;
    const rect spots[] = {{area.width / 2 - 1, area.top, 3, 1},
                          {area.width / 2 - 1, area.top + area.height - 1, 3, 1},
                          {0, middle, 2, 1},
                          {area.width - 2, middle, 2, 1}};
    for (int32_t way = 0; way < DIRECTION_COUNT; way++) {
        if (more[way]) {
            widget_left(page, spots[way], canvas_either(page, arrows[way][0], arrows[way][1]),
                        BOLD_ON(INK_ACCENT, INK_PANEL));
            canvas_add_button(page, spots[way], PRESS_SCROLL, way);
        }
    }
}

void editor_view_paint(const editor *ed, canvas *page)
{
    const painter p = {page, &ed->camera};
    const rect area = ed->camera.area;
    sheet seen = sheet_copy(&ed->doc.grid, cells_in_view(ed));
    if (ed->operation->draw)
        ed->operation->draw(ed, &seen);
    const map level = shown_map(ed, &seen);
    page->viewport =
        (viewport){area.top, area.height, ed->camera.origin[0], ed->camera.origin[1] - area.top};
    scene_paint_map(&level, &ed->camera, page);

    paint_path(ed, &p);
    if (ed->tool->grab == movers_grab || ed->operation->holds_mover)
        paint_points(&p, &level);
    if (ed->operation->area)
        shade_operation(ed, &p);
    hurtle_vector at;
    for (int32_t i = 0; i < ed->findings.count; i++)
        if (findings_cell(ed, &ed->findings.items[i], &at))
            mark_cells(&p, rect_between(at, at), mark_finding);
    paint_strays(ed, &p, &seen);
    paint_arrows(ed, page);
    paint_cursor(&p, &seen, ed->doc.cursor);
    free(level.movers.items);
    free(level.tiles);
    free(seen.cells);
}
