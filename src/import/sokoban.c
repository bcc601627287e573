/* One level of a Sokoban collection as a map. */
#include "import/collection.h"
#include "import/formats.h"

#include "map/flood.h"
#include "text/glyphs.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_EXPANDED = (MAP_MAX_SIDE + 1) * MAP_MAX_SIDE, DEEPEST_BRACKET = 8 };

bool sokoban_recognise(lines reader)
{
    return collection_find(reader, INT32_MAX, &(collection_level){0}) > 0;
}

/* Writes out run lengths, up to a ')' or the end: "3#" is "###", and "2(#-)" is "#-#-". False if
 * the result would be past the limit. */
static bool expand(span *rest, buffer *out, int32_t depth)
{
    bool fits = depth <= DEEPEST_BRACKET;
    while (fits && rest->length > 0 && (depth == 0 || rest->at[0] != ')')) {
        int32_t count = 0;
        for (; rest->length > 1 && rest->at[0] >= '0' && rest->at[0] <= '9';
             *rest = span_after(*rest, 1))
            count = min32(count * 10 + rest->at[0] - '0', MOST_EXPANDED);
        buffer part = {0};
        const uint32_t code = glyph_take(rest);
        if (code == '(') {
            fits = expand(rest, &part, depth + 1);
            *rest = span_after(*rest, rest->length > 0);
        } else {
            glyph_add(&part, code);
        }
        count = max32(count, 1);
        fits &= out->length + (uint64_t)count * part.length <= MOST_EXPANDED;
        while (fits && part.length > 0 && count-- > 0)
            buffer_add(out, buffer_span(&part));
        buffer_free(&part);
    }
    return fits;
}

typedef struct row {
    size_t offset, length; /* in the text of the rows */
    int32_t line;          /* of the file */
    bool encoded;          /* so its columns are not those of the file */
} row;

typedef struct drawing {
    buffer text;
    LIST(row) rows;
    int32_t left, right; /* the columns that hold more than floor; right is one past */
    int32_t players, boxes, goals, unknown;
} drawing;

static bool add_line(drawing *level, const lines *reader, problem *fault)
{
    const bool encoded = collection_line_is_encoded(reader->line);
    const size_t start = level->text.length;
    span rest = reader->line;
    bool fits = true;
    if (encoded)
        fits = expand(&rest, &level->text, 0);
    else
        buffer_add(&level->text, rest);
    for (rest = span_after(buffer_span(&level->text), start); fits && rest.length > 0;) {
        span cells;
        span_split(rest, encoded ? '|' : '\n', &cells, &rest);
        LIST_ADD(&level->rows, (row){(size_t)(cells.at - level->text.data), cells.length,
                                     reader->number, encoded});
        fits = level->rows.count <= MAP_MAX_SIDE;
    }
    return fits || FAIL(fault, (place){reader->number, 1},
                        "the level is too large: the limit is %d cells each way", MAP_MAX_SIDE);
}

static span text_of(const drawing *level, int32_t index)
{
    const row *wanted = &level->rows.items[index];
    return (span){level->text.data + wanted->offset, wanted->length};
}

static place place_of(const drawing *level, int32_t column, int32_t index)
{
    const row *wanted = &level->rows.items[index];
    return (place){wanted->line, wanted->encoded ? 1 : level->left + column + 1};
}

static tile tile_of(uint32_t code)
{
    static const char characters[] = " @#$.+*";
    static const tile tiles[] = {TILE_FLOOR,  TILE_FLOOR,  TILE_WALL,           TILE_CRATE,
                                 TILE_TARGET, TILE_TARGET, TILE_CRATE_ON_TARGET};
    const char *found = code > 0 && code < 0x80 ? strchr(characters, (int)code) : NULL;
    return found ? tiles[found - characters] : TILE_COUNT;
}

static void measure(drawing *level)
{
    level->left = INT32_MAX;
    for (int32_t i = 0; i < (int32_t)level->rows.count; i++) {
        span rest = text_of(level, i);
        for (int32_t column = 0; rest.length > 0; column++) {
            const uint32_t code = collection_take_tile(&rest);
            if (code == ' ' || code == '\t')
                continue;
            level->left = min32(level->left, column);
            level->right = max32(level->right, column + 1);
            level->players += code == '@' || code == '+';
            level->boxes += code == '$' || code == '*';
            level->goals += code == '.' || code == '+' || code == '*';
            level->unknown += tile_of(code) == TILE_COUNT;
        }
    }
}

/* Many games draw walls as '#'. This tells one of theirs from a Sokoban level with a mistake. */
static bool is_other_game(const drawing *level)
{
    if (level->unknown > 0)
        return level->players != 1 || level->boxes == 0 || level->goals == 0;
    return level->players > 2 ||
           (level->players == 2 && (level->boxes == 0 || level->boxes != level->goals));
}

static bool read_row(map *level, const drawing *from, int32_t index, problem *fault)
{
    span rest = text_of(from, index);
    for (int32_t column = -from->left; column < level->width && rest.length > 0; column++) {
        const span here = rest;
        const uint32_t code = collection_take_tile(&rest);
        const place where = place_of(from, column, index);
        if (tile_of(code) == TILE_COUNT)
            return map_refuse_tile(here, where, "Sokoban has # @ + $ * . p P b B - _ and space",
                                   fault);
        if (code == '@' || code == '+') {
            if (level->start_column >= 0)
                return FAIL(fault, where, "the level has a second player");
            level->start_column = column;
            level->start_row = index;
        }
        if (column >= 0)
            level->tiles[index * level->width + column] = (hurtle_kind)tile_of(code);
    }
    return true;
}

/* An open wall is the sign of a file that was cut short, or whose spaces were squeezed. */
static bool is_closed(const map *level, const drawing *from, problem *fault)
{
    bool *seen = memory_zeroed((size_t)level->width * (size_t)level->height, sizeof *seen);
    flood walk = {level->width, level->height,
                  .to = level->start_row * level->width + level->start_column};
    bool closed = true;
    do {
        const int32_t x = walk.to % level->width;
        const int32_t y = walk.to / level->width;
        const hurtle_kind kind = level->tiles[walk.to];
        if (!closed || seen[walk.to] || kind == TILE_WALL || kind == TILE_CRATE_ON_TARGET)
            continue;
        seen[walk.to] = true;
        flood_add(&walk, walk.to);
        closed =
            (x > 0 && y > 0 && x < level->width - 1 && y < level->height - 1) ||
            FAIL(fault, place_of(from, x, y), "the wall is open: the player can walk out here");
    } while (flood_step(&walk));
    free(seen);
    return closed;
}

static bool read_drawing(map *level, const drawing *from, place top, problem *fault)
{
    if (!from->rows.items)
        return FAIL(fault, top, "the level has no rows");
    if (is_other_game(from))
        return FAIL(fault, top,
                    "the format is not known: read as Sokoban, it has %d players, %d boxes, %d "
                    "goals and %d unknown tiles",
                    (int)from->players, (int)from->boxes, (int)from->goals, (int)from->unknown);
    if (!grid_size(level, max32(from->right - from->left, 1), (int64_t)from->rows.count, top,
                   fault))
        return false;
    for (int32_t i = 0; i < level->height; i++)
        if (!read_row(level, from, i, fault))
            return false;
    grid_set(level, SETTING_STEP, true);
    grid_set(level, SETTING_PULL, false);
    if (level->start_column < 0)
        return FAIL(fault, top, "the level has no player, '@' or '+'");
    if (!map_complete(level, fault) || !is_closed(level, from, fault))
        return false;
    if (from->boxes != from->goals)
        return FAIL(fault, top, "boxes and goals must be as many, but there are %d and %d",
                    (int)from->boxes, (int)from->goals);
    return level->count[TILE_CRATE] > 0 || FAIL(fault, top, "the level has no box left to push");
}

static bool read_level(map *level, collection_level found, problem *fault)
{
    const place top = {found.before.number + 1, 1};
    drawing rows = {0};
    bool sound = true;
    for (int32_t i = 0; sound && i < found.line_count && lines_next(&found.before); i++)
        sound = add_line(&rows, &found.before, fault);
    if (sound)
        measure(&rows);
    sound = sound && read_drawing(level, &rows, top, fault);
    buffer_free(&rows.text);
    free(rows.rows.items);
    return sound;
}

static void set_title(map *level, span title, int32_t number)
{
    enum { COLUMNS = 60 };
    buffer text = {0};
    if (title.length == 0)
        buffer_printf(&text, "Level %d", (int)number);
    else if (title.at[0] >= '0' && title.at[0] <= '9')
        buffer_put(&text, "Level ");
    buffer_add(&text, span_trim(glyphs_fit(title, COLUMNS)));
    glyphs_copy_clean(level->title, sizeof level->title, buffer_span(&text));
    buffer_free(&text);
}

bool sokoban_read(map *level, lines reader, int32_t wanted, problem *fault)
{
    const int32_t number = max32(wanted, 1);
    collection_level chosen = {0};
    const int32_t count = collection_find(reader, number, &chosen);
    if (number > count)
        return FAIL(fault, NOWHERE, "there is no level %d: the file holds %d", (int)number,
                    (int)count);
    set_title(level, chosen.title.at ? chosen.title : span_of(""), number);
    problem wrong;
    if (!read_level(level, chosen, &wrong))
        return count == 1 ? FAIL(fault, wrong.where, "%s", wrong.cause)
                          : FAIL(fault, wrong.where, "%s (level %d of %d)", wrong.cause,
                                 (int)number, (int)count);
    if (wanted == 0 && count > 1)
        problem_set(fault, NOWHERE, "took the first of %d levels; --level N takes another",
                    (int)count);
    return true;
}
