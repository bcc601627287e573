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
static rect scaled(const editor *ed, rect cells)
{
    const int32_t across = cell_size(ed, 0);
    const int32_t down = cell_size(ed, 1);
    return (rect){cells.left * across, cells.top * down, cells.width * across, cells.height * down};
}

brush_point editor_view_cell_under(const editor *ed, int32_t column, int32_t row)
{
    int32_t at[2];
    camera_point(&ed->camera, column, row, at);
    return (brush_point){at[0], at[1]};
}

bool editor_view_shows(const editor *ed, brush_point at)
{
    return rect_has(camera_seen(&ed->camera), at.column * cell_size(ed, 0),
                    at.row * cell_size(ed, 1));
}

brush_point editor_view_size(const editor *ed)
{
    return (brush_point){max32(ed->camera.area.width / cell_size(ed, 0), 1),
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
    const int32_t cursor = (axis == 0 ? ed->doc.cursor.column : ed->doc.cursor.row) * size;
    const int32_t margin = min32(MARGIN * size, max32(seen - size, 0) / 2);
    if (centre)
        *origin = cursor - seen / 2;
    if (ed->follow)
        *origin = clamp32(*origin, cursor + size + margin - seen, cursor - margin);
    if (ed->operation != OPERATION_RESIZE)
        *origin = whole <= seen ? (whole - seen) / 2 : clamp32(*origin, 0, whole - seen);
}

static void place_camera(editor *ed, const map *level, rect area)
{
    camera *view = &ed->camera;
    const int32_t most = ed->screen.detail.most_zoom ? ed->screen.detail.most_zoom : MOST_ZOOM;
    int32_t zoom = ed->zoom ? ed->zoom : min32(camera_fit_zoom(level, area), most);
    while (!ed->zoom && zoom > 1 && camera_scrolls(level, area, zoom))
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
    const brush_point first = editor_view_cell_under(ed, ed->camera.area.left, ed->camera.area.top);
    const brush_point size = editor_view_size(ed);
    return rect_overlap((rect){first.column - 1, first.row - 1, size.column + 4, size.row + 4},
                        (rect){0, 0, ed->doc.width, ed->doc.height});
}

static void show_cell(editor *ed, int32_t column, int32_t row, uint8_t character)
{
    ed->shown[row * ed->doc.width + column] = (hurtle_kind)palette_tile(character);
}

static void show_painted(void *context, int32_t column, int32_t row)
{
    editor *ed = context;
    show_cell(ed, column, row, ed->painted);
}

static rect pasted_cells(const editor *ed)
{
    return (rect){ed->doc.cursor.column, ed->doc.cursor.row, ed->clipboard.width,
                  ed->clipboard.height};
}

/* What a cell will hold once the paste or the filled rectangle under way is put down. */
static uint8_t previewed_cell(const editor *ed, int32_t column, int32_t row)
{
    const rect paste = pasted_cells(ed);
    if (ed->operation == OPERATION_PASTE && rect_has(paste, column, row))
        return ed->clipboard.cells[(row - paste.top) * paste.width + column - paste.left];
    if (ed->operation == OPERATION_SHAPE && ed->tool == TOOL_BLOCK &&
        rect_has(tools_span(ed), column, row))
        return ed->painted;
    return document_cell(&ed->doc, column, row);
}

static void update_tiles(editor *ed, rect seen)
{
    if (ed->shown_cells != ed->doc.width * ed->doc.height) {
        ed->shown_cells = ed->doc.width * ed->doc.height;
        free(ed->shown);
        ed->shown = memory_zeroed((size_t)ed->shown_cells, sizeof *ed->shown);
    }
    for (int32_t row = seen.top; row < seen.top + seen.height; row++)
        for (int32_t column = seen.left; column < seen.left + seen.width; column++)
            show_cell(ed, column, row, previewed_cell(ed, column, row));
    if (ed->operation == OPERATION_SHAPE && (ed->tool == TOOL_LINE || ed->tool == TOOL_RECTANGLE))
        tools_trace_shape(ed, (brush){show_painted, ed});
}

/* Gives the map a list of its own, in which the mover in hand stands for its line. */
static void list_movers(const editor *ed, map *level)
{
    const map *header = ed->doc.header;
    const bool held = ed->operation >= OPERATION_PATH;
    memset(&level->movers, 0, sizeof level->movers);
    for (size_t i = 0; i < header->movers.count; i++)
        if (!held || header->movers.items[i].where.line != ed->mover.line)
            LIST_ADD(&level->movers, header->movers.items[i]);
    if (held)
        LIST_ADD(&level->movers, ed->mover.plan);
}

/* ---- Marks over the map ---- */

static void mark_cells(const painter *p, rect area, void (*mark)(const painter *p, cell *at))
{
    const rect seen = rect_overlap(area, camera_seen(p->view));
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
static void paint_character(const editor *ed, const painter *p, brush_point at, style how)
{
    const rect area = scaled(ed, (rect){at.column, at.row, 1, 1});
    const uint8_t character =
        document_has(&ed->doc, at.column, at.row) ? previewed_cell(ed, at.column, at.row) : ' ';
    for (int32_t i = 0; i < area.width * area.height; i++)
        put_glyph(p, area.left + i % area.width, area.top + i / area.width, ' ', how);
    put_glyph(p, area.left + (area.width - 1) / 2, area.top + (area.height - 1) / 2,
              character >= ' ' && character <= '~' ? character : '?', how);
}

/* Brackets round the cell; or, with no room for them, its character. */
static void paint_cursor(const editor *ed, const painter *p)
{
    const brush_point at = ed->doc.cursor;
    const rect area = scaled(ed, (rect){at.column, at.row, 1, 1});
    const uint_least32_t *strokes = p->page->look.unicode ? U"┌┐││└┘" : U"[][][]";
    if (area.height == 1)
        paint_character(ed, p, at, HIGHLIGHT);
    for (int32_t i = 0; area.height > 1 && i < 2 * area.height; i++) {
        const int32_t part = (i >= 2) + (i >= 2 * area.height - 2);
        put_glyph(p, area.left + i % 2 * (area.width - 1), area.top + i / 2,
                  strokes[2 * part + i % 2], HIGHLIGHT);
    }
}

/* Unknown tiles and second starts, which play has no picture for. */
static void paint_strays(const editor *ed, const painter *p, rect seen)
{
    for (int32_t i = 0; i < seen.width * seen.height; i++) {
        const brush_point at = {seen.left + i % seen.width, seen.top + i / seen.width};
        const uint8_t character = previewed_cell(ed, at.column, at.row);
        const bool in_file = character == document_cell(&ed->doc, at.column, at.row);
        const bool is_start = at.column == ed->start.column && at.row == ed->start.row;
        if (in_file && tile_of_character(character) == TILE_COUNT &&
            !(cell_is_start(character) && is_start))
            paint_character(ed, p, at, BOLD_ON(INK_ON_BRIGHT, INK_BAD));
    }
}

static void paint_dot(void *context, int32_t column, int32_t row)
{
    const painter *p = context;
    cell *target = camera_cell(p->view, p->page, column, row);
    if (target && (painter_is_ground(target) || target->style.back == INK_WATER ||
                   target->style.back == INK_ICE))
        *target = cell_of_glyph(p->page->look.unicode ? U'•' : '.',
                                (style){INK_SOFT, target->style.back, 0, target->style.palette});
}

static brush_point place_of(const editor *ed, const path_point *point)
{
    return (brush_point){hurtle_cell_of(point->at[0] * cell_size(ed, 0)),
                         hurtle_cell_of(point->at[1] * cell_size(ed, 1))};
}

static void paint_path(const editor *ed, painter p)
{
    const path_point *points = ed->path.items;
    for (size_t i = 0; i + 1 < ed->path.count; i++)
        if (!points[i].died)
            brush_line((brush){paint_dot, &p}, place_of(ed, &points[i]),
                       place_of(ed, &points[i + 1]));
    for (size_t i = 0; i < ed->path.count; i++) {
        const brush_point at = place_of(ed, &points[i]);
        if (points[i].died)
            put_glyph(&p, at.column, at.row, 'x', BOLD_ON(INK_ON_BRIGHT, INK_BODY));
    }
}

/* Where each mover will be at its later points, so that they can be taken up. */
static void paint_points(const editor *ed, const painter *p, const map *level)
{
    for (size_t i = 0; i < level->movers.count; i++) {
        const mover_plan *plan = &level->movers.items[i];
        for (int32_t k = 1; k < plan->point_count; k++) {
            const rect box = scaled(
                ed, (rect){plan->points[k][0], plan->points[k][1], plan->size[0], plan->size[1]});
            const uint32_t number = (uint32_t)k + 1;
            mark_cells(p, box, shade);
            if (number >= 10)
                put_glyph(p, box.left, box.top, '0' + number / 10, BOLD_ON(INK_TEXT, INK_PANEL));
            put_glyph(p, box.left + (number >= 10), box.top, '0' + number % 10,
                      BOLD_ON(INK_TEXT, INK_PANEL));
        }
    }
}

static void paint_outline(const editor *ed, const painter *p, rect part)
{
    const rect sides[] = {{part.left, part.top, part.width, 1},
                          {part.left, part.top + part.height - 1, part.width, 1},
                          {part.left, part.top + 1, 1, part.height - 2},
                          {part.left + part.width - 1, part.top + 1, 1, part.height - 2}};
    for (int32_t i = 0; i < COUNT_OF(sides); i++)
        mark_cells(p, scaled(ed, sides[i]), shade);
}

static void paint_operation(const editor *ed, const painter *p)
{
    if (ed->operation == OPERATION_SELECTED)
        mark_cells(p, scaled(ed, ed->selection), shade);
    else if (ed->operation == OPERATION_SHAPE && ed->tool >= TOOL_AREA)
        mark_cells(p, scaled(ed, tools_span(ed)), shade);
    else if (ed->operation == OPERATION_SHAPE)
        mark_cells(p, scaled(ed, (rect){ed->anchor.column, ed->anchor.row, 1, 1}), shade);
    else if (ed->operation == OPERATION_PASTE)
        mark_cells(p, scaled(ed, pasted_cells(ed)), shade);
    else if (ed->operation == OPERATION_RESIZE)
        paint_outline(ed, p, tools_span(ed));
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
    const rect whole = scaled(ed, (rect){0, 0, ed->doc.width, ed->doc.height});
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

/* The map as far as it is on show. It borrows everything. */
static map shown_map(const editor *ed)
{
    map level = *ed->doc.header;
    level.width = ed->doc.width;
    level.height = ed->doc.height;
    level.start_column = ed->has_start ? ed->start.column : -1;
    level.start_row = ed->start.row;
    level.tiles = ed->shown;
    return level;
}

void editor_view_layout(editor *ed, rect area)
{
    const map level = shown_map(ed);
    place_camera(ed, &level, area);
    update_tiles(ed, cells_in_view(ed));
}

void editor_view_paint(const editor *ed, canvas *page)
{
    const painter p = {page, &ed->camera};
    const rect area = ed->camera.area;
    map level = shown_map(ed);
    list_movers(ed, &level);
    page->viewport =
        (viewport){area.top, area.height, ed->camera.origin[0], ed->camera.origin[1] - area.top};
    scene_paint_map(&level, &ed->camera, page);

    paint_path(ed, p);
    if (ed->tool == TOOL_MOVER || ed->operation >= OPERATION_PATH)
        paint_points(ed, &p, &level);
    paint_operation(ed, &p);
    brush_point at;
    for (int32_t i = 0; i < ed->findings.count; i++)
        if (findings_cell(ed, &ed->findings.items[i], &at))
            mark_cells(&p, scaled(ed, (rect){at.column, at.row, 1, 1}), mark_finding);
    paint_strays(ed, &p, cells_in_view(ed));
    paint_arrows(ed, page);
    paint_cursor(ed, &p);
    free(level.movers.items);
}
