/* What each key does, and the help, which is the same table. */
#include "edit/editor.h"

#include "edit/palette.h"

static void tiles_panel(editor *ed, panel *out)
{
    (void)ed;
    out->title = "Tiles";
    out->item_width = 26;
    buffer_put(&out->text, "Type a tile's character, or choose it with the arrows or the mouse.");
    for (const char *c = palette_characters().at; *c; c++)
        panel_add(out, (panel_item){*c, palette_name((uint8_t)*c), NULL, tools_choose_tile, *c,
                                    .shows_tile = true});
}

static void show_tiles(editor *ed, int32_t unused)
{
    (void)unused;
    editor_show_panel(ed, tiles_panel);
    ed->panel.chosen = ed->panel.followed = palette_find(ed->tile);
}

static void pick_tile(editor *ed, int32_t unused)
{
    (void)unused;
    const uint8_t under = sheet_get(&ed->doc.grid, ed->doc.cursor);
    tools_choose_tile(ed, cell_is_start(under) ? CELL_START : TILE_CHARACTERS[palette_tile(under)]);
}

static void undo(editor *ed, int32_t again)
{
    const bool only_cancels = ed->operation != &no_operation && !ed->operation->follows_change;
    editor_cancel(ed);
    if (!only_cancels && !document_undo(&ed->doc, again))
        editor_tell(ed, "There is nothing to %s.", again ? "redo" : "undo");
    ed->follow = true;
}

static void show_settings(editor *ed, int32_t unused)
{
    (void)unused;
    editor_cancel(ed);
    editor_show_panel(ed, settings_panel);
}

static void clear_path(editor *ed, int32_t unused)
{
    (void)unused;
    ed->path.count = 0;
}

static bool accept_cell(editor *ed, int32_t unused, span typed, problem *fault)
{
    hurtle_vector to;
    (void)unused;
    if (!span_pair(typed, 0, INT32_MAX, &to))
        return FAIL(fault, NOWHERE, "Type a column and a row, such as 12 5.");
    editor_move_cursor(ed, to);
    return true;
}

static void ask_cell(editor *ed, int32_t unused)
{
    (void)unused;
    editor_show_prompt(ed,
                       (question){"Jump to a cell",
                                  "The column and the row, counted from 0, such as 12 5.",
                                  accept_cell},
                       span_of(""));
}

/* ---- Saving and leaving ---- */

static void save(editor *ed, int32_t leaving)
{
    if (ed->operation == &pen_stroke)
        editor_cancel(ed);
    ed->leaving = leaving;
    editor_ask(ed, EDIT_SAVE);
}

static bool accept_path(editor *ed, int32_t unused, span typed, problem *fault)
{
    (void)unused;
    buffer_set(&ed->new_path, typed);
    if (typed.length == 0)
        return FAIL(fault, NOWHERE, "Type the name of a new file.");
    editor_ask(ed, EDIT_SAVE_AS);
    return true;
}

void commands_save_as(editor *ed, const char *trouble)
{
    const char *help =
        trouble ? trouble : "The name of a new file. Later saves go to that file too.";
    editor_cancel(ed);
    editor_show_prompt(ed, (question){"Save as", help, accept_path, .is_trouble = trouble != NULL},
                       buffer_span(ed->new_path.length > 0 ? &ed->new_path : &ed->file->path));
}

static void save_as(editor *ed, int32_t unused)
{
    (void)unused;
    ed->leaving = false;
    commands_save_as(ed, NULL);
}

void commands_conflict_panel(editor *ed, panel *out)
{
    out->title = "The file has changed";
    buffer_printf(&out->text, "Something else has changed %s since your work on it began.",
                  ed->file->path.data);
    panel_add(out, (panel_item){'o', "save my version over it",
                                "The other version is kept, in a file whose name ends in .other.",
                                editor_ask, EDIT_SAVE_OVER});
    panel_add(out, (panel_item){'w', "save my version as a new file",
                                "The other version stays where it is.", save_as});
    panel_add(out, (panel_item){'l', "load the other version",
                                "Your version is kept, in a file whose name ends in .mine.",
                                editor_ask, EDIT_RELOAD});
}

static void quit_panel(editor *ed, panel *out)
{
    out->title = "Quit";
    buffer_printf(&out->text, "%s has changes that are not saved.", ed->file->path.data);
    panel_add(out, (panel_item){'s', "save and quit", NULL, save, true});
    panel_add(out,
              (panel_item){'D', "throw the changes away, and quit", NULL, editor_ask, EDIT_QUIT});
}

static void go_back(editor *ed, int32_t unused)
{
    (void)unused;
    if (ed->operation != &no_operation)
        editor_cancel(ed);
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
    {"d", "draw as you move", tools_toggle_pen, 0, "The brush paints every cell that the cursor crosses, until you press d again."},
    {"e", "erase", tools_erase, 0, "Turns the cell, the area or the unfinished shape into floor. Delete and Backspace do the same."},
    {"t", "tiles", show_tiles, 0, "Lists every tile by name. Tab and Shift-Tab go to the next tile and the one before."},
    {"i", "take this tile", pick_tile, 0, "Chooses the tile that is under the cursor."},
    {"\\", "bevel", tools_bevel, 0, "Makes a slope of the corner under the cursor, or of every corner in the selected area."},
    {"c", "copy", tools_copy, 0, "Copies the selected area. Move the copy, and press Space to put it down."},
    {"x", "cut", tools_copy, 0, "Lifts the selected area. Move it, and press Space to put it down."},
    {"v", "paste", tools_paste, 0, "Brings back the last copy, to put down again. It can be mirrored."},
    {"u", "undo", undo, false, "Takes back the last change."},
    {"y", "redo", undo, true, "Makes the change again."},
    {"z", "resize the map", resize_begin, false, "Move a corner of the map, or type a size. An edge that is all wall moves with the corner."},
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
    for (const edit_tool *tool = edit_tools; tool->key; tool++)
        panel_add(out, (panel_item){tool->key, tool->name, tool->help, commands_run, tool->key});
    for (const edit_command *entry = table; entry->name; entry++)
        panel_add(out, (panel_item){entry->key[0], entry->name, entry->help, commands_run,
                                    entry->key[0]});
}

static void show_help(editor *ed, int32_t unused)
{
    (void)unused;
    editor_show_panel(ed, help_panel);
}

/* False if no tool and no command has that key. */
static bool run_listed(editor *ed, int32_t key)
{
    for (int32_t i = 0; edit_tools[i].key; i++) {
        if (edit_tools[i].key == key) {
            tools_choose(ed, i);
            return true;
        }
    }
    for (int32_t i = 0; i < COUNT_OF(table); i++) {
        if (table[i].key[0] == key) {
            table[i].run(ed, table[i].argument);
            return true;
        }
    }
    return false;
}

void commands_run(editor *ed, int32_t key)
{
    key = key == CODE_DELETE || key == CODE_BACKSPACE ? 'e' : key;
    if ((ed->operation->hear && ed->operation->hear(ed, key)) || run_listed(ed, key))
        return;
    if (key == ' ' || key == CODE_ENTER) {
        tools_use(ed, ed->tile);
    } else if (key == CODE_ESCAPE) {
        editor_cancel(ed);
    } else if (palette_find(key) >= 0) {
        const bool paints = ed->tool == edit_tools && ed->operation == &no_operation;
        tools_choose_tile(ed, key);
        if (paints)
            tools_use(ed, ed->tile);
    } else if (key >= 'A' && key <= 'Z') {
        editor_tell(ed, "That capital letter does nothing. Check that Caps Lock is off.");
    } else {
        editor_tell(ed, "That key does nothing here. ? lists the keys.");
    }
}
