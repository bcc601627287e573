/* The header's settings, and its other lines. */
#include "edit/editor.h"

#include "edit/header.h"

static const char *const switch_names[] = {"off", "on", NULL};

static const form_field keys[] = {
    {"title", "The level's name."},
    {"author", "Who made the level."},
    {"hint", "A line that players see at the start."},
    {"physics",
     "drift: thrust and slide. walk: seen from above. gravity: run and jump. mouse: follow the "
     "pointer.",
     0, physics_kind_names},
    {"palette", "The level's colours.", 0, map_palette_names},
    {"medals",
     "Bronze, silver and gold in seconds, such as 30 20 14.5. Autoplay (g) can find them."},
    {"size", "The body's side, in cells.", 100},
    {"speed", "For walk and gravity: cells a second.", 100},
    {"jump", "For gravity: the height of a jump, in cells.", 100},
    {"gravity", "For gravity: 256ths of a cell a tick, gained each tick.", 100},
    {"spring", "For gravity: how high a spring throws the body, in cells.", 100},
    {"thrust", "For drift: 256ths of a cell a tick, gained each tick.", 100},
    {"friction", "For drift: 256ths of a cell a tick, lost each tick.", 100},
    {"top-speed", "Of thrust, a fall or a chase: cells a second, or none.", 100},
    {"boost", "The speed that a boost pad gives, in cells a second.", 100},
    {"patrol-speed", "Cells a second.", 100},
    {"need-coins", "The exit stays shut until every coin is taken.", 0, switch_names},
    {"step", "For walk: one cell for each press, with undo, as in a puzzle.", 0, switch_names},
    {"pull", "Whether crates can be pulled.", 0, switch_names},
    {"game", "Makes it an arena, with a start for each player.", 0, game_kind_names}};

/* As it is typed in the file. A choice, or a default, is as the game would write it. */
static bool get_value(const editor *ed, int32_t index, buffer *out)
{
    span value = span_of("");
    const bool typed = header_find(&ed->doc, keys[index].name, &value);
    buffer known = {0};
    physics_write(&known, &ed->doc.header->physics, true);
    buffer_printf(&known, "palette: %s\n", map_palette_names[ed->doc.header->palette]);
    for (lines reader = {buffer_span(&known)}; lines_next(&reader);)
        if (!typed || keys[index].choices)
            header_gives(reader.line, keys[index].name, &value);
    buffer_add(out, value);
    buffer_free(&known);
    return typed;
}

static bool set_value(editor *ed, int32_t index, span typed, problem *fault)
{
    return header_set(&ed->doc, keys[index].name, typed, fault);
}

static bool accept_line(editor *ed, int32_t number, span typed, problem *fault)
{
    return header_rewrite(&ed->doc, number, typed, fault);
}

static const char line_help[] =
    "A 'key: value' line, or a comment that begins with ';'. An empty line is removed.";

void settings_edit_line(editor *ed, int32_t number, const char *trouble)
{
    editor_show_prompt(ed,
                       (question){number > 0 ? "Change a line" : "New line",
                                  trouble ? trouble : line_help, accept_line, number,
                                  .is_trouble = trouble != NULL},
                       header_line(&ed->doc, number).line);
}

static void change_line(editor *ed, int32_t number)
{
    settings_edit_line(ed, number, NULL);
}

static void remove_run(editor *ed, int32_t unused)
{
    (void)unused;
    header_set_run(&ed->doc, &(script){0}, &(problem){0});
}

static bool has_own_item(span line)
{
    for (int32_t i = 0; i < COUNT_OF(keys); i++)
        if (header_gives(line, keys[i].name, &(span){0}))
            return true;
    return header_gives(line, "author-run", &(span){0});
}

void settings_panel(editor *ed, panel *out)
{
    enum { MOST_ITEMS = 1000 };
    static const form values = {keys, COUNT_OF(keys), get_value, set_value,
                                "Leave it empty for the default."};
    out->title = "Settings";
    form_add_items(ed, &values);
    if (ed->doc.header->author_run.count > 0)
        panel_add(out, (panel_item){0, "remove the author run", "u brings it back.", remove_run,
                                    .stays = true});
    for (lines reader = header_line(&ed->doc, 0);
         out->items.count < MOST_ITEMS && header_next(&ed->doc, &reader);)
        if (!has_own_item(reader.line))
            panel_add_value(
                out, (panel_item){0, NULL, line_help, change_line, reader.number, .stays = true},
                reader.line);
    panel_add(out,
              (panel_item){0, "add a line or a comment", line_help, change_line, .stays = true});
}
