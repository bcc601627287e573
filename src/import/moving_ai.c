/* The grids of the Moving AI pathfinding benchmarks: a header that gives the size, then rows. */
#include "import/formats.h"

#include "text/fields.h"

#include <string.h>

enum { KEY_WIDTH, KEY_HEIGHT, KEY_TYPE, KEY_MAP };
static const char *const keys[] = {"width", "height", "type", "map", NULL};

enum { HEADER_LINES = 40 };

static int32_t key_of(span line, span *value)
{
    span key;
    span_take_word(&line, &key);
    *value = span_trim(line);
    return name_find(key, keys);
}

bool moving_ai_recognise(lines reader)
{
    for (span value; reader.number < HEADER_LINES && lines_next(&reader);) {
        const int32_t key = key_of(reader.line, &value);
        if (key == KEY_TYPE && name_is(value, "octile"))
            return true;
        if ((key == KEY_WIDTH || key == KEY_HEIGHT) &&
            span_integer(value, INT64_MIN, INT64_MAX, &(int64_t){0}))
            return true;
    }
    return false;
}

/* Passes over any other line, such as a title. */
static bool read_header(map *level, lines *reader, problem *fault)
{
    int64_t size[2] = {0, 0};
    for (span value; lines_next(reader);) {
        const int32_t key = key_of(reader->line, &value);
        const place where = {reader->number, 1};
        if (key == KEY_MAP && value.length == 0 && (size[KEY_WIDTH] == 0 || size[KEY_HEIGHT] == 0))
            return FAIL(fault, where, "the header gives no %s", keys[size[KEY_WIDTH] != 0]);
        if (key == KEY_MAP && value.length == 0)
            return grid_size(level, size[KEY_WIDTH], size[KEY_HEIGHT], where, fault);
        if ((key == KEY_WIDTH || key == KEY_HEIGHT) &&
            !span_integer(value, 1, MAP_MAX_SIDE, &size[key]))
            return FAIL(fault, lines_place(reader, value),
                        "the %s must be from 1 to the limit of %d cells, not '%.*s'", keys[key],
                        MAP_MAX_SIDE, SPAN_SHOWN(value));
    }
    return FAIL(fault, (place){reader->number, 1}, "no 'map' line stands before the grid");
}

static hurtle_kind tile_of(char c)
{
    static const char characters[] = ".G@OTSW";
    static const hurtle_kind kinds[] = {TILE_FLOOR, TILE_FLOOR, TILE_WALL,        TILE_WALL,
                                        TILE_WALL,  TILE_WATER, COURSE_DEEP_WATER};
    const char *found = memchr(characters, c, sizeof characters - 1);
    return found ? kinds[found - characters] : TILE_COUNT;
}

static bool read_row(map *level, const lines *reader, int32_t row, problem *fault)
{
    const span cells = span_trim(reader->line);
    for (size_t i = 0; i < cells.length; i++) {
        const hurtle_kind kind = tile_of(cells.at[i]);
        const span rest = span_after(cells, i);
        if (kind == TILE_COUNT)
            return map_refuse_tile(rest, lines_place(reader, rest),
                                   "a Moving AI grid has . G @ O T S and W", fault);
        if (i < (size_t)level->width)
            level->tiles[row * level->width + (int32_t)i] = kind;
    }
    return cells.length == (size_t)level->width ||
           FAIL(fault, (place){reader->number, 1}, "the row has %zu cells, but the width is %d",
                cells.length, (int)level->width);
}

bool moving_ai_read(map *level, lines reader, problem *fault)
{
    if (!read_header(level, &reader, fault))
        return false;
    for (int32_t row = 0; row < level->height; row++) {
        if (!lines_next_content(&reader))
            return FAIL(fault, (place){reader.number, 1},
                        "the grid ends after %d rows, but the height is %d", (int)row,
                        (int)level->height);
        if (!read_row(level, &reader, row, fault))
            return false;
    }
    return !lines_next_content(&reader) ||
           FAIL(fault, (place){reader.number, 1}, "more rows than the height, which is %d",
                (int)level->height);
}
