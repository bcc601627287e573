#include "play/settings.h"

#include "draw/scene.h"
#include "draw/theme.h"
#include "text/fields.h"
#include "text/lines.h"
#include "text/version.h"

#include <string.h>

const char *const input_style_names[] = {"auto", "infer", "latch", NULL};
const char *const view_names[] = {"cells", "smooth", NULL};
static const char *const flashing_names[] = {"on", "off", NULL};
static const char *const pace_names[] = {"100", "75", "50", "25", NULL};
static const char *const zoom_names[] = {"auto", "1", "2", "3", "4", NULL};
static const char *const glyph_names[] = {"auto", "ascii", NULL};
static const char *const ghost_names[] = {"best", "author", "none", NULL};

const preference_info preferences[PREFERENCE_COUNT] = {
    {input_style_names, "auto: hold keys if the terminal reports releases, or else tap to set a "
                        "direction. infer: guess holds from auto-repeat. latch: always tap."},
    {view_names, "smooth draws the body to a fraction of a cell, if the locale has block glyphs."},
    {theme_names, "The colours."},
    {flashing_names, "off leaves out the flash of a hit, and sparks."},
    {pace_names, "Per cent of full speed. Slow runs earn no medals or records."},
    {ghost_names, "Whose run races beside you."},
    {zoom_names, "The most that a level is enlarged in a large window. auto fills the window."},
    {glyph_names, "ascii draws with plain characters. Choose it if the rows do not line up."},
};

/* An entry is a preference, then a control, and last the format. */
enum {
    FIRST_CONTROL = PREFERENCE_COUNT,
    ENTRY_FORMAT = FIRST_CONTROL + CONTROL_COUNT,
    ENTRY_COUNT
};

static const char *const keys[ENTRY_COUNT + 1] = {
    "input",       "view",         "theme",         "flashing",       "pace",       "ghost",
    "zoom",        "glyphs",       "key-up",        "key-down",       "key-left",   "key-right",
    "key-up-left", "key-up-right", "key-down-left", "key-down-right", "key-action", "key-stop",
    "key-undo",    "key-pause",    "key-restart",   "key-back",       "key-help",   "key-view",
    "key-solver",  "key-ghost",    "key-style",     "key-watch",      "key-save",   "format"};

const char *preference_name(preference which)
{
    return keys[which];
}

settings settings_usual(void)
{
    return (settings){{0}, usual_bindings};
}

int32_t settings_pace(const settings *all)
{
    return 100 - 25 * all->choice[PREFER_PACE];
}

void settings_apply_to_scene(const settings *all, scene *view)
{
    view->smooth = all->choice[PREFER_SMOOTH];
    view->calm = all->choice[PREFER_CALM];
    view->most_zoom = all->choice[PREFER_ZOOM];
}

void settings_cycle(settings *all, preference which, int32_t by)
{
    int32_t count = 1;
    while (preferences[which].choices[count])
        count++;
    all->choice[which] = (all->choice[which] + count + by) % count;
}

static bool split(span line, field *parts)
{
    span key;
    span value;
    if (!span_split(line, '=', &key, &value) || memchr(key.at, ':', key.length))
        return field_split(line, parts);
    *parts = (field){span_trim(key), span_trim(value)};
    return true;
}

static int32_t entry_of(span line)
{
    field parts;
    return split(line, &parts) ? name_find(parts.key, keys) : -1;
}

bool settings_recognise(span text)
{
    lines reader;
    int32_t ours = 0;
    int32_t others = 0;
    if (text.length > SETTINGS_MAX_BYTES || !lines_open(&reader, text, &(problem){0}))
        return false;
    while (lines_next_content(&reader)) {
        field parts;
        bool close = false;
        if (split(reader.line, &parts))
            name_nearest(parts.key, keys, &close);
        else if (memchr(reader.line.at, '@', reader.line.length))
            return false;
        ours += close && !name_is(parts.key, "format");
        others += !close;
    }
    return ours > 0 && ours >= others;
}

static bool read_keys(bindings *table, control what, const lines *reader, span value,
                      problem *fault)
{
    uint32_t codes[KEYS_PER_CONTROL];
    int32_t count = 0;
    for (span word; span_take_word(&value, &word) && !name_is(word, "none");) {
        const place where = lines_place(reader, word);
        word.length -= word.length > 1 && word.at[word.length - 1] == ',';
        if (count == KEYS_PER_CONTROL)
            return FAIL(fault, where, "too many keys: the limit is %d", KEYS_PER_CONTROL);
        if ((codes[count++] = key_named(word)) == 0)
            return FAIL(fault, where,
                        "unknown key '%.*s'; use one character, or a name such as space",
                        SPAN_SHOWN(word));
    }
    memset(table->keys[what], 0, sizeof table->keys[what]);
    while (count > 0)
        bindings_give(table, what, codes[--count]);
    return true;
}

static bool read_preference(settings *out, preference which, span value, place where,
                            problem *fault)
{
    bool on = false;
    if (which == PREFER_CALM) {
        const bool understood = name_switch(value, keys[which], &on, where, fault);
        out->choice[which] = understood && !on;
        return understood;
    }
    span unit;
    span_split(value, '%', &value, &unit);
    value = name_is(value, "color-blind") ? span_of("colour-blind") : value;
    return name_choose(value, preferences[which].choices, keys[which], &out->choice[which], where,
                       fault);
}

static bool read_line(settings *out, const lines *reader, bool *too_new, problem *fault)
{
    field parts;
    int32_t entry = 0;
    int32_t format = 0;
    if (!split(reader->line, &parts))
        return FAIL(fault, lines_place(reader, parts.key),
                    "expected 'key: value'; comments start with ';'");
    if (!name_choose(parts.key, keys, "setting", &entry, lines_place(reader, parts.key), fault))
        return false;
    const place where = lines_place(reader, parts.value);
    const span value = field_bare(parts.value);
    if (entry < FIRST_CONTROL)
        return read_preference(out, (preference)entry, value, where, fault);
    if (entry < ENTRY_FORMAT)
        return read_keys(&out->bindings, (control)(entry - FIRST_CONTROL), reader, value, fault);
    const bool known =
        version_read(value, "settings format", SETTINGS_FORMAT, &format, where, fault);
    *too_new = format > SETTINGS_FORMAT;
    return known;
}

/* A line of prose may stand above the first setting, as a title. */
static bool is_title(const lines *reader)
{
    span word;
    span rest = reader->line;
    lines ahead = *reader;
    span_take_word(&rest, &word);
    return !split(reader->line, &(field){0}) && name_find(word, keys) < 0 &&
           lines_next_content(&ahead) && entry_of(ahead.line) >= 0;
}

/* A file may be older than a control, and have given that control's key to another. */
static void give_spare_keys(settings *out, span text)
{
    lines reader;
    bool named[ENTRY_COUNT] = {false};
    lines_open(&reader, text, &(problem){0});
    while (lines_next_content(&reader))
        named[max32(entry_of(reader.line), 0)] = true;
    for (control what = CONTROL_STYLE; what < CONTROL_COUNT; what++)
        if (!named[FIRST_CONTROL + what])
            bindings_give_spare(&out->bindings, what);
}

bool settings_parse(settings *out, span text, problem *fault)
{
    lines reader;
    *out = settings_usual();
    if (!lines_open(&reader, text, fault))
        return false;
    bool sound = true;
    bool too_new = false;
    for (bool first = true; !too_new && lines_next_content(&reader); first = false) {
        problem later;
        if (!span_starts(reader.line, "#") && !(first && is_title(&reader)))
            sound &= read_line(out, &reader, &too_new, sound ? fault : &later);
    }
    give_spare_keys(out, text);
    return sound;
}

static void write_entry(buffer *out, const settings *all, int32_t entry)
{
    buffer_printf(out, "%s: ", keys[entry]);
    if (entry < FIRST_CONTROL)
        buffer_put(out, preferences[entry].choices[all->choice[entry]]);
    else if (all->bindings.keys[entry - FIRST_CONTROL][0])
        bindings_add_names(out, &all->bindings, NULL, (control)(entry - FIRST_CONTROL));
    else
        buffer_put(out, "none");
}

static bool differs(const settings *a, const settings *b, int32_t entry)
{
    if (entry < 0 || entry == ENTRY_FORMAT)
        return false;
    if (entry < FIRST_CONTROL)
        return a->choice[entry] != b->choice[entry];
    return memcmp(a->bindings.keys[entry - FIRST_CONTROL], b->bindings.keys[entry - FIRST_CONTROL],
                  sizeof *a->bindings.keys) != 0;
}

void settings_rewrite(buffer *out, span old_text, const settings *before, const settings *after)
{
    lines reader;
    bool written[ENTRY_COUNT] = {false};
    lines_open(&reader, old_text, &(problem){0});
    if (old_text.length == 0)
        buffer_printf(out, "; See hurtle-settings(5).\nformat: %d\n", SETTINGS_FORMAT);
    while (lines_next(&reader)) {
        const int32_t entry = entry_of(reader.line);
        span setting_part;
        span comment;
        if (differs(before, after, entry)) {
            write_entry(out, after, entry);
            if (span_split(reader.line, ';', &setting_part, &comment))
                buffer_printf(out, " ;%.*s", (int)comment.length, comment.at);
            written[entry] = true;
        } else {
            buffer_add(out, reader.line);
        }
        buffer_put_char(out, '\n');
    }
    for (int32_t entry = 0; entry < ENTRY_FORMAT; entry++) {
        if (!written[entry] && (old_text.length == 0 || differs(before, after, entry))) {
            write_entry(out, after, entry);
            buffer_put_char(out, '\n');
        }
    }
}
