/* The header's settings, and its other lines. */
#include "edit/editor.h"

#include "edit/header.h"

static const char *const switch_names[] = {"off", "on", NULL};

typedef struct header_key {
    const char *name, *help;
    const char *const *choices; /* NULL for a number or a text */
} header_key;

static const header_key keys[] = {
    {"title", "The level's name."},
    {"author", "Who made the level."},
    {"hint", "A line that players see at the start."},
    {"physics",
     "drift: thrust and slide. walk: seen from above. gravity: run and jump. mouse: follow the "
     "pointer.",
     physics_kind_names},
    {"palette", "The level's colours.", map_palette_names},
    {"medals",
     "Bronze, silver and gold in seconds, such as 30 20 14.5. Autoplay (g) can find them."},
    {"size", "The body's side, in cells."},
    {"speed", "For walk and gravity: cells a second."},
    {"jump", "For gravity: the height of a jump, in cells."},
    {"gravity", "For gravity: 256ths of a cell a tick, gained each tick."},
    {"spring", "For gravity: how high a spring throws the body, in cells."},
    {"thrust", "For drift: 256ths of a cell a tick, gained each tick."},
    {"friction", "For drift: 256ths of a cell a tick, lost each tick."},
    {"top-speed", "Of thrust, a fall or a chase: cells a second, or none."},
    {"boost", "The speed that a boost pad gives, in cells a second."},
    {"patrol-speed", "Cells a second."},
    {"need-coins", "The exit stays shut until every coin is taken.", switch_names},
    {"step", "For walk: one cell for each press, with undo, as in a puzzle.", switch_names},
    {"pull", "Whether crates can be pulled.", switch_names}};

/* The value as it is typed in the file, or else the default. Returns whether it is typed. */
static bool add_value(buffer *out, const editor *ed, const char *key)
{
    span value;
    if (header_find(&ed->doc, key, &value)) {
        buffer_add(out, value);
        return true;
    }
    buffer defaults = {0};
    physics_write(&defaults, &ed->doc.header->physics, true);
    buffer_printf(&defaults, "palette: %s\n", map_palette_names[ed->doc.header->palette]);
    text_line line;
    for (lines reader = {buffer_span(&defaults)}; document_next_line(&reader, &line);)
        if (header_gives(&line, key, &value))
            buffer_add(out, value);
    buffer_free(&defaults);
    return false;
}

static bool accept_value(editor *ed, int32_t index, span typed, problem *fault)
{
    return header_set(&ed->doc, keys[index].name, typed, fault);
}

static bool is_number(int32_t index)
{
    static const char *const names[] = {SETTING_NAMES, NULL};
    return !keys[index].choices && name_find(span_of(keys[index].name), names) >= 0;
}

static void step_value(editor *ed, int32_t index, int32_t by)
{
    const char *const *choices = keys[index].choices;
    buffer old = {0};
    buffer next = {0};
    int64_t hundredths = 0;
    add_value(&old, ed, keys[index].name);
    if (choices) {
        int32_t count = 1;
        while (choices[count])
            count++;
        bool on = false;
        const int32_t now = name_switch(buffer_span(&old), "", &on, NOWHERE, &(problem){0})
                                ? on
                                : max32(name_find(buffer_span(&old), choices), 0);
        buffer_put(&next, choices[(now + count + by) % count]);
    } else if (span_decimal(buffer_span(&old), 100, &hundredths) && hundredths < INT32_MAX / 2) {
        buffer_put_decimal(&next, max32((int32_t)hundredths + 100 * by, 0), 100);
    }
    problem fault;
    if (next.length > 0 && !accept_value(ed, index, buffer_span(&next), &fault))
        editor_warn(ed, "%s", fault.cause);
    buffer_free(&old);
    buffer_free(&next);
}

static void change_value(editor *ed, int32_t index)
{
    if (keys[index].choices) {
        step_value(ed, index, 1);
        return;
    }
    buffer value = {0};
    buffer help = {0};
    add_value(&value, ed, keys[index].name);
    buffer_printf(&help, "%s Leave it empty for %s.", keys[index].help,
                  is_number(index) ? "the default" : "none");
    editor_show_prompt(
        ed, (question){accept_value, index, keys[index].name, .selected = is_number(index)},
        buffer_span(&value), help.data);
    buffer_free(&value);
    buffer_free(&help);
}

static bool accept_line(editor *ed, int32_t number, span typed, problem *fault)
{
    return number > 0 ? header_rewrite(&ed->doc, number, typed, fault)
                      : header_add(&ed->doc, typed, fault);
}

void settings_edit_line(editor *ed, int32_t number, const char *help)
{
    text_line line = {span_of("")};
    if (number > 0)
        header_line_numbered(&ed->doc, number, &line);
    editor_show_prompt(ed,
                       (question){accept_line, number, number > 0 ? "Change a line" : "New line"},
                       line.text, help);
}

static const char line_help[] =
    "A 'key: value' line, or a comment that begins with ';'. An empty line is removed.";

static void change_line(editor *ed, int32_t number)
{
    settings_edit_line(ed, number, line_help);
}

static void remove_run(editor *ed, int32_t unused)
{
    (void)unused;
    header_set_all(&ed->doc, "author-run", span_of(""), &(problem){0});
}

static bool has_own_item(const text_line *line)
{
    for (int32_t i = 0; i < COUNT_OF(keys); i++)
        if (header_gives(line, keys[i].name, &(span){0}))
            return true;
    return header_gives(line, "author-run", &(span){0});
}

void settings_panel(editor *ed, panel *out)
{
    enum { MOST_ITEMS = 1000 };
    out->title = "Settings";
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        buffer value = {0};
        panel_item *item =
            panel_add(out, (panel_item){0, keys[i].name, keys[i].help, change_value, i});
        item->step = keys[i].choices || is_number(i) ? step_value : NULL;
        item->faint = !add_value(&value, ed, keys[i].name);
        panel_set_value(item, buffer_span(&value));
        buffer_free(&value);
    }
    if (ed->doc.header->author_run.count > 0)
        panel_add(out, (panel_item){0, "remove the author run", "u brings it back.", remove_run});
    text_line line;
    for (lines reader = document_lines(&ed->doc);
         out->items.count < MOST_ITEMS && header_next(&ed->doc, &reader, &line);)
        if (!has_own_item(&line))
            panel_set_value(
                panel_add(out, (panel_item){0, NULL, line_help, change_line, line.number}),
                line.text);
    panel_add(out, (panel_item){0, "add a line or a comment", line_help, change_line, 0});
}
