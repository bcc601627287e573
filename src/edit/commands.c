/* What each key does, and the help, which is the same table. */
#include "edit/editor.h"

#include "edit/palette.h"

#include <stdio.h>

void commands_choose_tile(editor *ed, int32_t character)
{
    ed->tile = ed->painted = (uint8_t)character;
    editor_show_panel(ed, NULL);
    if (ed->operation == OPERATION_NONE && ed->tool >= TOOL_AREA)
        ed->tool = TOOL_BRUSH;
}

static void tiles_panel(editor *ed, panel *out)
{
    out->title = "Tiles";
    out->colours = ed->doc.header->palette;
    out->item_width = 26;
    buffer_put(&out->text, "Type a tile's character, or choose it with the arrows or the mouse.");
    for (int32_t i = 0; i < palette_count(); i++)
        panel_add(out, (panel_item){palette_at(i), palette_name(palette_at(i)), NULL,
                                    commands_choose_tile, palette_at(i), .shows_tile = true});
}

static void show_tiles(editor *ed, int32_t unused)
{
    (void)unused;
    editor_show_panel(ed, tiles_panel);
    ed->panel.chosen = palette_find(ed->tile);
}

static void pick_tile(editor *ed, int32_t unused)
{
    (void)unused;
    const brush_point at = ed->doc.cursor;
    if (!document_has(&ed->doc, at.column, at.row))
        return;
    const uint8_t under = document_cell(&ed->doc, at.column, at.row);
    commands_choose_tile(ed,
                         cell_is_start(under) ? CELL_START : TILE_CHARACTERS[palette_tile(under)]);
}

static void undo(editor *ed, int32_t again)
{
    const bool was_busy = ed->operation > OPERATION_STROKE && ed->operation != OPERATION_PASTE;
    tools_cancel(ed);
    if (!was_busy && !(again ? document_redo(&ed->doc) : document_undo(&ed->doc)))
        editor_tell(ed, "There is nothing to %s.", again ? "redo" : "undo");
    ed->follow = true;
}

static void show_settings(editor *ed, int32_t unused)
{
    (void)unused;
    tools_cancel(ed);
    editor_show_panel(ed, settings_panel);
}

static void clear_path(editor *ed, int32_t unused)
{
    (void)unused;
    ed->path.count = 0;
}

static bool accept_cell(editor *ed, int32_t unused, span typed, problem *fault)
{
    brush_point to;
    (void)unused;
    if (!prompt_read_pair(typed, 0, INT32_MAX, &to))
        return FAIL(fault, NOWHERE, "Type a column and a row, such as 12 5.");
    editor_move_cursor(ed, to);
    return true;
}

static void ask_cell(editor *ed, int32_t unused)
{
    (void)unused;
    editor_show_prompt(ed, (question){accept_cell, 0, "Jump to a cell"}, span_of(""),
                       "The column and the row, counted from 0, such as 12 5.");
}

/* ---- Saving and leaving ---- */

static void ask_for(editor *ed, int32_t request)
{
    editor_show_panel(ed, NULL);
    editor_ask(ed, (edit_request)request);
}

static void save(editor *ed, int32_t leaving)
{
    if (ed->operation == OPERATION_STROKE)
        tools_cancel(ed);
    ed->leaving = leaving;
    ask_for(ed, EDIT_SAVE);
}

static bool accept_path(editor *ed, int32_t unused, span typed, problem *fault)
{
    (void)unused;
    buffer_truncate(&ed->new_path, 0);
    buffer_add(&ed->new_path, typed);
    if (typed.length == 0)
        return FAIL(fault, NOWHERE, "Type the name of a new file.");
    ask_for(ed, EDIT_SAVE_AS);
    return true;
}

void commands_save_as(editor *ed, const char *help)
{
    tools_cancel(ed);
    editor_show_panel(ed, NULL);
    editor_show_prompt(ed, (question){accept_path, 0, "Save as"},
                       buffer_span(ed->new_path.length > 0 ? &ed->new_path : &ed->file->path),
                       help);
}

static void save_as(editor *ed, int32_t unused)
{
    (void)unused;
    ed->leaving = false;
    commands_save_as(ed, "The name of a new file. Later saves go to that file too.");
}

void commands_conflict_panel(editor *ed, panel *out)
{
    out->title = "The file has changed";
    buffer_printf(&out->text, "Something else has changed %s since your work on it began.",
                  ed->file->path.data);
    panel_add(out, (panel_item){'o', "save my version over it",
                                "The other version is kept, in a file whose name ends in .other.",
                                ask_for, EDIT_SAVE_OVER});
    panel_add(out, (panel_item){'w', "save my version as a new file",
                                "The other version stays where it is.", save_as});
    panel_add(out, (panel_item){'l', "load the other version",
                                "Your version is kept, in a file whose name ends in .mine.",
                                ask_for, EDIT_RELOAD});
}

static void quit_panel(editor *ed, panel *out)
{
    out->title = "Quit";
    buffer_printf(&out->text, "%s has changes that are not saved.", ed->file->path.data);
    panel_add(out, (panel_item){'s', "save and quit", NULL, save, true});
    panel_add(out, (panel_item){'D', "throw the changes away, and quit", NULL, ask_for, EDIT_QUIT});
}

static void go_back(editor *ed, int32_t unused)
{
    (void)unused;
    if (ed->operation != OPERATION_NONE)
        tools_cancel(ed);
    else if (ed->unsaved)
        editor_show_panel(ed, quit_panel);
    else
        editor_ask(ed, EDIT_QUIT);
}

/* ---- The table ---- */

static void show_help(editor *ed, int32_t unused);

typedef struct edit_command {
    const char *key, *name;
    void (*run)(editor *ed, int32_t argument);
    int32_t argument;
    const char *help;
} edit_command;

// clang-format off
static const edit_command table[] = {
    {"b", "brush", tools_choose, TOOL_BRUSH, "Paints one cell. Typing a tile's character also paints it."},
    {"l", "line", tools_choose, TOOL_LINE, "Space at one end and Space at the other, or drag."},
    {"r", "rectangle", tools_choose, TOOL_RECTANGLE, "Only the edge. Space at two opposite corners, or drag."},
    {"R", "filled rectangle", tools_choose, TOOL_BLOCK, "Space at two opposite corners, or drag."},
    {"f", "fill", tools_choose, TOOL_FILL, "Paints a cell and all the cells of its kind that join it."},
    {"a", "select an area", tools_choose, TOOL_AREA, "Space at two corners, or drag. Then copy, cut, erase or fill it."},
    {"m", "movers", tools_choose, TOOL_MOVER, "Lifts, ferries, crushers and crumbling platforms. Mark a box, and then its path. Choose a mover again to move it or change it."},
    {"d", "draw as you move", tools_toggle_pen, 0, "The brush paints every cell that the cursor crosses, until you press d again."},
    {"e", "erase", tools_erase, 0, "Turns the cell, the area or the unfinished shape into floor. Delete and Backspace do the same."},
    {"t", "tiles", show_tiles, 0, "Lists every tile by name. Tab and Shift-Tab go to the next tile and the one before."},
    {"i", "take this tile", pick_tile, 0, "Chooses the tile that is under the cursor."},
    {"c", "copy", tools_copy, false, "Copies the selected area. Move the copy, and press Space to put it down."},
    {"x", "cut", tools_copy, true, "Lifts the selected area. Move it, and press Space to put it down."},
    {"v", "paste", tools_paste, 0, "Brings back the last copy, to put down again. It can be mirrored."},
    {"u", "undo", undo, false, "Takes back the last change."},
    {"y", "redo", undo, true, "Makes the change again."},
    {"z", "resize the map", resize_begin, 0, "Move a corner of the map, or type a size. An edge that is all wall moves with the corner."},
    {"o", "settings", show_settings, 0, "The title, the physics, speeds, colours, medals and comments."},
    {"j", "jump to a cell", ask_cell, 0, "Type its column and row. Home, End, Page Up and Page Down move by a whole screen."},
    {"+", "zoom in", editor_view_zoom, 1, "Draws the cells larger. The wheel scrolls, and so does a drag with the middle button."},
    {"-", "zoom out", editor_view_zoom, -1, "Draws the cells smaller."},
    {"p", "play", trials_play, false, "Plays from the start. q comes back, and the path that you took is drawn."},
    {"P", "play from here", trials_play, true, "Plays from the cursor. The level's own start does not move."},
    {"g", "autoplay", trials_search, 0, "Searches for a run that finishes, and offers medal times and an author run."},
    {"K", "keep my run", trials_keep_run, 0, "Makes your last finished run the author run, which players race for the author medal."},
    {"T", "clear the path", clear_path, 0, "Removes the drawn path of the last run. It is not part of the level."},
    {"n", "next problem", findings_visit, 0, "Goes to the mistake or the next warning, as 'hurtle check' reports them."},
    {"s", "save", save, false, "Writes the file. Your comments, and the lines that you did not change, stay as they are."},
    {"w", "save as", save_as, 0, "Writes the level to a new file."},
    {"q", "cancel or quit", go_back, 0, "Cancels what is half done, or else quits. Ctrl-C quits at once, and keeps unsaved work for next time."},
    {"?", NULL, show_help}};
// clang-format on

static void run_from_help(editor *ed, int32_t key)
{
    editor_show_panel(ed, NULL);
    commands_run(ed, key);
}

static void help_panel(editor *ed, panel *out)
{
    (void)ed;
    out->title = "Help";
    out->item_width = 22;
    buffer_put(
        &out->text,
        "Arrows move the cursor, by 5 cells with Shift. Space uses the tool. Tab changes the "
        "tile; so does its character, such as # $ ^ @ or E. The mouse's left button uses the "
        "tool, and its right button erases. A level needs a start, and an exit to finish at.");
    for (const edit_command *entry = table; entry->name; entry++)
        panel_add(out, (panel_item){(uint32_t)entry->key[0], entry->name, entry->help,
                                    run_from_help, entry->key[0]});
}

static void show_help(editor *ed, int32_t unused)
{
    (void)unused;
    editor_show_panel(ed, help_panel);
}

/* Keys that mean something else while an operation is under way. */
static bool run_in_operation(editor *ed, int32_t key)
{
    const char digit = (char)key;
    if (ed->operation == OPERATION_PATH && key == CODE_ENTER)
        mover_tool_drop(ed, true);
    else if (ed->operation == OPERATION_PASTE && (key == 'm' || key == 'f'))
        tools_mirror(ed, key == 'f');
    else if (ed->operation == OPERATION_SELECTED && key == 'f')
        tools_fill_selection(ed, ed->tile);
    else if (ed->operation == OPERATION_RESIZE && key == CODE_TAB)
        resize_other_corner(ed);
    else if (ed->operation == OPERATION_RESIZE && (key == 'z' || (key >= '1' && key <= '9')))
        resize_ask_size(ed, (span){&digit, key != 'z'});
    else
        return false;
    return true;
}

void commands_run(editor *ed, int32_t key)
{
    key = key == CODE_DELETE || key == CODE_BACKSPACE ? 'e' : key;
    if (run_in_operation(ed, key))
        return;
    for (int32_t i = 0; i < COUNT_OF(table); i++) {
        if (table[i].key[0] == key) {
            table[i].run(ed, table[i].argument);
            return;
        }
    }
    if (key == ' ' || key == CODE_ENTER) {
        tools_use(ed, ed->tile);
    } else if (key == CODE_ESCAPE) {
        tools_cancel(ed);
    } else if (palette_find((uint32_t)key) >= 0) {
        const bool paints = ed->tool == TOOL_BRUSH && ed->operation == OPERATION_NONE;
        commands_choose_tile(ed, key);
        if (paints)
            tools_use(ed, ed->tile);
    } else if (key >= 'A' && key <= 'Z') {
        editor_tell(ed, "That capital letter does nothing. Check that Caps Lock is off.");
    } else {
        editor_tell(ed, "That key does nothing here. ? lists the keys.");
    }
}
