/* The tools: painting, selecting, copying and pasting. */
#include "edit/editor.h"

#include "edit/palette.h"

#include <stdlib.h>

/* ---- Shapes ---- */

static void draw_shape(const editor *ed, sheet *onto)
{
    ed->tool->draw(onto, ed->anchor, ed->doc.cursor, ed->painted);
}

static void finish_shape(editor *ed)
{
    editor_draw(ed, ed->tool->draw, ed->anchor);
    ed->operation = &no_operation;
}

static bool hear_in_shape(editor *ed, int32_t key)
{
    if (key == 'e') {
        ed->painted = CELL_FLOOR;
        finish_shape(ed);
    }
    return key == 'e';
}

static const operation shape = {"Go to the other end, or corner.",
                                "space finish|q cancel|e erase instead|t tiles",
                                finish_shape,
                                hear_in_shape,
                                .draw = draw_shape,
                                .area = editor_span,
                                .shade = SHADE_ANCHOR};

/* ---- Pasting ---- */

static rect pasted_cells(const editor *ed)
{
    const rect size = ed->clipboard.area;
    return (rect){ed->doc.cursor.x, ed->doc.cursor.y, size.width, size.height};
}

/* A start is pasted only into an arena or a map that has none. An unknown tile never is. */
static void draw_paste(const editor *ed, sheet *onto)
{
    const sheet copy = {pasted_cells(ed), ed->clipboard.cells};
    const rect part = rect_overlap(copy.area, onto->area);
    for (int32_t i = 0; i < rect_cell_count(part); i++) {
        const uint8_t character = sheet_get(&copy, rect_cell(part, i));
        const bool keeps_start =
            cell_is_start(character) && (ed->start.x < 0 || map_is_arena(ed->doc.header));
        sheet_put(onto, rect_cell(part, i),
                  keeps_start ? character : (uint8_t)TILE_CHARACTERS[palette_tile(character)]);
    }
}

static void finish_paste(editor *ed)
{
    draw_paste(ed, &ed->doc.grid);
    ed->operation = &no_operation;
}

/* A slope leans the other way, and a boost pad along the axis turns round. */
static uint8_t mirrored(uint8_t character, int32_t axis)
{
    const tile kind = palette_tile(character);
    const direction way = (direction)(kind - TILE_BOOST_UP);
    if (kind == TILE_SLOPE || kind == TILE_SLOPE_FALLING)
        return kind == TILE_SLOPE ? '\\' : '/';
    if (!tile_has((hurtle_kind)kind, TRAIT_BOOST) || direction_axis(way) != axis)
        return character;
    return (uint8_t)TILE_CHARACTERS[TILE_BOOST_UP + direction_of(axis, -direction_sign(way))];
}

/* Axis 0 swaps left and right. */
static void mirror(sheet *copy, int32_t axis)
{
    const sheet old = *copy;
    const rect area = {0, 0, old.area.width, old.area.height};
    *copy = sheet_of(area);
    for (int32_t i = 0; i < rect_cell_count(area); i++) {
        const hurtle_vector at = rect_cell(area, i);
        const hurtle_vector opposite[] = {{area.width - 1 - at.x, at.y},
                                          {at.x, area.height - 1 - at.y}};
        sheet_put(copy, opposite[axis], mirrored(old.cells[i], axis));
    }
    free(old.cells);
}

static bool hear_in_paste(editor *ed, int32_t key)
{
    if (key == 'm' || key == 'f')
        mirror(&ed->clipboard, key == 'f');
    else if (key == 'v')
        finish_paste(ed);
    return key == 'm' || key == 'f' || key == 'v';
}

static const operation pasting = {"Move the copy to where it should go.",
                                  "space put down|q cancel|m mirror|f flip upside down",
                                  finish_paste,
                                  hear_in_paste,
                                  .draw = draw_paste,
                                  .area = pasted_cells,
                                  .follows_change = true};

void tools_paste(editor *ed, int32_t unused)
{
    (void)unused;
    editor_cancel(ed);
    if (ed->clipboard.cells)
        ed->operation = &pasting;
    else
        editor_tell(ed, "Nothing is copied yet. Select an area with a, and press c.");
}

/* ---- Selecting ---- */

static rect selected_cells(const editor *ed)
{
    return ed->selection;
}

static bool hear_in_selection(editor *ed, int32_t key)
{
    const rect part = ed->selection;
    const hurtle_vector corner = {part.left, part.top};
    const bool copies = key == 'c' || key == 'x';
    if (!copies && key != 'e' && key != 'f' && key != '\\')
        return false;
    if (copies) {
        free(ed->clipboard.cells);
        ed->clipboard = sheet_copy(&ed->doc.grid, part);
        editor_move_cursor(ed, corner);
    }
    if (key == '\\')
        sheet_bevel(&ed->doc.grid, part);
    else if (key == 'f' && ed->tile == CELL_START)
        document_move_start(&ed->doc, corner);
    else if (key != 'c')
        sheet_block(&ed->doc.grid, corner, rect_cell(part, rect_cell_count(part) - 1),
                    key == 'f' ? ed->tile : CELL_FLOOR);
    ed->operation = copies ? &pasting : &no_operation;
    return true;
}

static const operation selected = {"These cells are selected.",
                                   "c copy|x cut|e erase|f fill|\\ bevel|q cancel|t tiles",
                                   .hear = hear_in_selection, .area = selected_cells};

static void finish_selecting(editor *ed)
{
    ed->selection = editor_span(ed);
    ed->operation = &selected;
}

/* These keys need not wait for the second corner to be pressed. */
static bool hear_in_selecting(editor *ed, int32_t key)
{
    ed->selection = editor_span(ed);
    return key != 'f' && hear_in_selection(ed, key);
}

static const operation selecting = {"Go to the other corner.",
                                    "space finish|q cancel|c copy|x cut|e erase", finish_selecting,
                                    hear_in_selecting, .area = editor_span};

/* ---- The table ---- */

// clang-format off
const edit_tool edit_tools[] = {
    {'b', "brush", "brush", sheet_line, NULL, "Space or a click paints it.",
     "Paints one cell. Typing a tile's character also paints it."},
    {'l', "line", "line", sheet_line, &shape, "Space at each end, or drag.",
     "Space at one end and Space at the other, or drag."},
    {'r', "rect", "rectangle", sheet_rectangle, &shape, "Space at two corners, or drag.",
     "Only the edge. Space at two opposite corners, or drag."},
    {'R', "block", "filled rectangle", sheet_block, &shape, "Space at two corners, or drag.",
     "Space at two opposite corners, or drag."},
    {'f', "fill", "fill", sheet_fill, NULL, "Space or a click fills.",
     "Paints a cell and all the cells of its kind that join it."},
    {'/', "ramp", "ramp", sheet_ramp, &shape, "Space at its foot and at its top, or drag.",
     "A wedge of wall between two corners. Under a wall it is a ceiling, as in a banked bend."},
    {'a', "area", "select an area", NULL, &selecting, "Select an area: Space at two corners, or drag.",
     "Space at two corners, or drag. Then copy, cut, erase or fill it."},
    {'m', "mover", "movers", NULL, &mover_marking, "New mover: Space at two corners, or drag. Or choose one.",
     "Lifts, ferries, crushers and crumbling platforms. Mark a box, and then its path. Choose a "
     "mover again to move it or change it.", movers_grab},
    {0}};
// clang-format on

/* A line under way can become a rectangle, and so on. */
void tools_choose(editor *ed, int32_t index)
{
    const edit_tool *next = &edit_tools[index];
    if (ed->operation == ed->tool->corners && next->corners)
        ed->operation = next->corners;
    else
        editor_cancel(ed);
    ed->tool = next;
}

void tools_choose_tile(editor *ed, int32_t character)
{
    ed->tile = ed->painted = (uint8_t)character;
    if (ed->operation == &no_operation && !ed->tool->draw)
        ed->tool = edit_tools;
}

void tools_use(editor *ed, uint8_t character)
{
    const edit_tool *tool = ed->tool;
    if (ed->operation->finish) {
        ed->operation->finish(ed);
        return;
    }
    ed->painted = character;
    ed->anchor = ed->doc.cursor;
    if (!tool->corners || (tool->draw && character == CELL_START))
        finish_shape(ed);
    else if (!tool->grab || !tool->grab(ed))
        ed->operation = tool->corners;
}

void tools_toggle_pen(editor *ed, int32_t unused)
{
    (void)unused;
    const bool was_down = ed->operation == &pen_stroke;
    tools_choose(ed, 0);
    if (!was_down) {
        tools_use(ed, ed->tile);
        ed->operation = &pen_stroke;
    }
}

void tools_erase(editor *ed, int32_t unused)
{
    (void)unused;
    editor_cancel(ed);
    if (ed->tool->grab && ed->tool->grab(ed))
        ed->operation->hear(ed, 'e');
    else
        sheet_put(&ed->doc.grid, ed->doc.cursor, CELL_FLOOR);
}

void tools_copy(editor *ed, int32_t unused)
{
    (void)unused;
    int32_t index = 0;
    while (edit_tools[index].corners != &selecting)
        index++;
    tools_choose(ed, index);
    editor_tell(ed, "First select an area: Space at two corners, or drag.");
}

void tools_bevel(editor *ed, int32_t unused)
{
    (void)unused;
    editor_cancel(ed);
    sheet_bevel(&ed->doc.grid, rect_between(ed->doc.cursor, ed->doc.cursor));
    if (ed->doc.grid.changed_end == 0)
        editor_tell(ed, "There is no corner here. Go to one, or select an area with a.");
}
