/* The lines above a map's grid. */
#include "map/map.h"

#include "text/fields.h"
#include "text/glyphs.h"
#include "text/version.h"

#include <string.h>

enum {
    KEY_TITLE = SETTING_COUNT,
    KEY_HINT,
    KEY_MEDALS,
    KEY_ANIMATION,
    KEY_FORMAT,
    KEY_AUTHOR,
    KEY_AUTHOR_RUN,
    KEY_PALETTE,
    KEY_MOVER,
    KEY_COUNT
};
_Static_assert(KEY_COUNT <= 32, "`seen` has a bit for each key");

const char *const map_keys[] = {SETTING_NAMES, "title",  "hint",   "medals",
                                "animation",   "format", "author", "author-run",
                                "palette",     "mover",  NULL};
static const uint32_t repeatable = 1U << KEY_ANIMATION | 1U << KEY_AUTHOR_RUN | 1U << KEY_MOVER;

const char *const map_palette_names[] = {"space",   "garden",  "dusk",  "ocean",
                                         "factory", "circuit", "hills", NULL};

static bool read_text(char *out, span value, place where, problem *fault)
{
    if (value.length > MAP_MAX_TEXT)
        return FAIL(fault, where, "the text is too long: the limit is %d bytes", MAP_MAX_TEXT);
    glyphs_copy_clean(out, MAP_MAX_TEXT + 1, value);
    return true;
}

static bool read_medals(map *level, span value, place where, problem *fault)
{
    span word;
    int64_t slower = 24 * 3600 * TICKS_PER_SECOND;
    for (medal rank = MEDAL_BRONZE; rank <= MEDAL_GOLD; rank++) {
        int64_t ticks = 0;
        span_take_word(&value, &word);
        if (!span_decimal(word, TICKS_PER_SECOND, &ticks) || ticks < 1 || ticks > slower ||
            (rank == MEDAL_GOLD && value.length > 0))
            return FAIL(fault, where,
                        "medals are three times in seconds, slowest first, such as '30 20 14.5'");
        level->medal_ticks[rank] = (int32_t)(slower = ticks);
    }
    return true;
}

static bool read_palette(map *level, span value, place where, problem *fault)
{
    int32_t index = 0;
    level->names_palette = name_choose(value, map_palette_names, "palette", &index, where, fault);
    level->palette = (map_palette)index;
    return level->names_palette;
}

static bool read_mover(map *level, span value, place where, problem *fault)
{
    mover_plan plan;
    if (level->movers.count == MAP_MAX_MOVERS)
        return FAIL(fault, where, "too many movers: the limit is %d", MAP_MAX_MOVERS);
    if (!mover_plan_read(&plan, value, where, fault))
        return false;
    LIST_ADD(&level->movers, plan);
    return true;
}

bool map_split_field(span line, span *key, span *value)
{
    const bool found = (span_split(line, '=', key, value) && name_find(*key, map_keys) >= 0) ||
                       span_split(line, ':', key, value);
    *key = span_trim(*key);
    *value = span_trim(*value);
    return found;
}

bool map_is_field(span line)
{
    span key;
    return map_split_field(line, &key, &(span){0}) && name_find(key, map_keys) >= 0;
}

bool map_read_field(map *level, const lines *reader, uint32_t *seen, problem *fault)
{
    field parts;
    int32_t key = 0;
    if (!map_split_field(reader->line, &parts.key, &parts.value))
        return FAIL(fault, lines_place(reader, parts.key), "expected 'key: value'");
    if (!name_choose(parts.key, map_keys, "key", &key, lines_place(reader, parts.key), fault))
        return false;
    if (*seen >> key & 1 && !(repeatable >> key & 1))
        return FAIL(fault, lines_place(reader, parts.key), "'%s' is given twice", map_keys[key]);
    *seen |= 1U << key;

    const place where = lines_place(reader, parts.value);
    switch (key) {
    case KEY_TITLE:
        return read_text(level->title, parts.value, where, fault);
    case KEY_HINT:
        return read_text(level->hint, parts.value, where, fault);
    case KEY_AUTHOR:
        return read_text(level->author, parts.value, where, fault);
    case KEY_AUTHOR_RUN:
        LIST_ADD(&level->author_run, (run_line){{0}, where});
        buffer_add(&level->author_run.items[level->author_run.count - 1].text, parts.value);
        return true;
    case KEY_PALETTE:
        return read_palette(level, field_bare(parts.value), where, fault);
    case KEY_MOVER:
        return read_mover(level, parts.value, where, fault);
    case KEY_MEDALS:
        level->medals_place = where;
        return read_medals(level, field_bare(parts.value), where, fault);
    case KEY_ANIMATION:
        return animations_read(&level->animations, parts.value, where, fault);
    case KEY_FORMAT:
        return version_read(field_bare(parts.value), "map format", MAP_FORMAT, NULL, where, fault);
    default:
        break;
    }
    const physics *given = &level->physics;
    if (!physics_read(&level->physics, (setting)key, parts.value, where, fault))
        return false;
    if (given->value[SETTING_STEP] && given->given >> SETTING_PHYSICS & 1 &&
        given->value[SETTING_PHYSICS] != PHYSICS_WALK)
        return FAIL(fault, where, "'step: on' needs 'physics: walk'");
    return true;
}

bool map_check_field(span line, problem *fault)
{
    map *scratch = memory_zeroed(1, sizeof *scratch);
    const bool sound = map_read_field(scratch, &(lines){.line = line}, &(uint32_t){0}, fault);
    map_free(scratch);
    return sound;
}

/* ---- Lines with no key ----
 * What passed for a title in format 1 must stay one, whatever keys and tiles have been added. */

static bool is_first_key(int32_t key)
{
    return key < FIRST_SETTINGS || (key >= KEY_TITLE && key <= KEY_FORMAT);
}

/* Prose has letters or digits, and few tiles; a row with a wrong tile in it is still mostly tiles.
 * A line above a header line cannot be a row at all, and one below cannot be a title. */
static bool is_prose(const lines *reader, bool below_header)
{
    int32_t tiles = 0;
    int32_t newer_tiles = 0;
    int32_t others = 0;
    bool letters = false;
    bool marks = below_header;
    for (span rest = reader->line; rest.length > 0;) {
        const uint32_t code = glyph_take(&rest);
        if (code == ' ' || code == '\t' || code == 0xa0)
            continue;
        const tile kind = code == '@' || code == '+' ? TILE_FLOOR : tile_of_character(code);
        const bool is_drawing = code >= 0x2500 && code <= 0x25ff;
        *(kind < TILE_SWITCH || is_drawing ? &tiles
          : kind < TILE_COUNT              ? &newer_tiles
                                           : &others) += 1;
        marks |= code == '#' || code == '@';
        letters |= (code >= '0' && code <= '9') || ((code | 32) >= 'a' && (code | 32) <= 'z') ||
                   (code > 0xa0 && !is_drawing);
    }
    others += others == 0 && marks ? 0 : newer_tiles;
    lines ahead = *reader;
    return letters && (others > tiles || (lines_next_content(&ahead) && map_is_field(ahead.line)));
}

static bool could_be_a_value(span text)
{
    static const char *const words[] = {"on", "off", "yes", "no", "none", NULL};
    text = field_bare(text);
    return span_decimal(text, 1, &(int64_t){0}) || name_find(text, words) >= 0 ||
           name_find(text, physics_kind_names) >= 0;
}

static bool is_near_a_key(span typed)
{
    bool close = false;
    const char *nearest = name_nearest(typed, map_keys, &close);
    return close && is_first_key(name_find(span_of(nearest), map_keys));
}

/* "Maze: the return" is a title, but "colour: red", "Titel: Maze" and "Max speed: 9" are keys. */
static bool is_title_with_colon(const lines *reader, field parts)
{
    const bool lower_case =
        parts.key.length > 0 && parts.key.at[0] >= 'a' && parts.key.at[0] <= 'z';
    return !lower_case && !is_near_a_key(parts.key) && !could_be_a_value(parts.value) &&
           !map_check_field(reader->line, &(problem){0});
}

/* "top speed 20" and "phisics = walk" were meant as settings, where "Speed trap" is a title. */
static bool lacks_colon(span line, span *key)
{
    enum { LONGEST_KEY = 40 }; /* bytes, however it is spaced */
    span value = {line.at, 0};
    for (span rest = line, word; span_take_word(&rest, &word);)
        value = word;
    span_split((span){line.at, (size_t)(value.at - line.at)}, '=', key, &(span){0});
    *key = span_trim(*key);
    return key->length <= LONGEST_KEY && could_be_a_value(value) && is_near_a_key(*key);
}

/* As in "Maze" over "====". */
static bool is_underline(const lines *reader)
{
    lines ahead = *reader;
    for (size_t i = 0; i < reader->line.length; i++)
        if (reader->line.at[i] != '=' && reader->line.at[i] != '-')
            return false;
    return lines_next_content(&ahead) && map_is_field(ahead.line);
}

/* Warns of prose that may have been meant as the grid's first row, or as a header line. */
static void doubt_prose(map *level, const lines *reader, place where)
{
    lines ahead = *reader;
    span rest = reader->line;
    span word;
    const char *taken = level->title[0] ? "was left out as a remark" : "was taken for the title";
    span_take_word(&rest, &word);
    if (word.at[0] >= 'a' && rest.length > 0 && word.length <= 12 && name_find(word, map_keys) >= 0)
        problem_set(&level->doubt, where, "warning: this line %s, since '%.*s' has no colon", taken,
                    SPAN_SHOWN(word));
    else if (lines_next(&ahead) && ahead.line.length > 0 && !map_is_field(ahead.line) &&
             (ahead.line.length == reader->line.length ||
              (word.length >= 3 && word.at[0] == word.at[1] && word.at[1] == word.at[2])) &&
             !is_prose(&ahead, false))
        problem_set(&level->doubt, where,
                    "warning: this line %s, since it is not made of tiles; if it is a title, "
                    "write 'title: ...'",
                    taken);
}

/* Every map ends with a row of tiles, so a long text that does not can be refused unread. */
static bool ends_with_a_row(lines reader)
{
    span last = {reader.rest.at, 0};
    while (lines_next_content(&reader))
        last = reader.line;
    while (last.length > 0) {
        const uint32_t code = glyph_take(&last);
        if (code != '@' && code != '+' && code != 0xa0 && tile_of_character(code) == TILE_COUNT)
            return false;
    }
    return true;
}

bool map_read_header(map *level, lines *reader, problem *fault)
{
    enum { MUCH_PROSE = 200 }; /* lines */
    int32_t prose = 0;
    uint32_t seen = 0;
    for (lines next = *reader; lines_next(&next); *reader = next) {
        if (next.line.length == 0 || line_is_comment(next.line) || is_underline(&next))
            continue;
        field parts;
        const bool keyed =
            map_split_field(next.line, &parts.key, &parts.value) && !span_starts(parts.key, "#");
        const place where = lines_place(&next, parts.key);
        if (keyed && (seen || level->title[0] || !is_title_with_colon(&next, parts))) {
            if (!map_read_field(level, &next, &seen, fault))
                return false;
        } else if (lacks_colon(next.line, &parts.key)) {
            return FAIL(fault, where,
                        "a setting needs a colon, as in '%s: ...'; for a title, write 'title: ...'",
                        name_nearest(parts.key, map_keys, NULL));
        } else if (!is_prose(&next, seen != 0)) {
            break;
        } else if (seen) {
            return FAIL(fault, where, "expected 'key: value' or the grid; comments start with ';'");
        } else if (++prose == MUCH_PROSE && !ends_with_a_row(next)) {
            return FAIL(fault, (place){1, 1},
                        "this is not a map: it is prose, and does not end with a grid");
        } else {
            doubt_prose(level, &next, where);
            const span title = span_after(next.line, span_starts(next.line, "# ") ? 2 : 0);
            if (!level->title[0] && !read_text(level->title, span_trim(title), where, fault))
                return false;
        }
    }
    return true;
}
