/* A map's grid: reading it, and checking the whole map. */
#include "map/map.h"

#include "text/glyphs.h"

#include <stdlib.h>
#include <string.h>

void map_size(map *level, int32_t width, int32_t height)
{
    level->width = width;
    level->height = height;
    level->tiles = memory_zeroed((size_t)width * (size_t)height, 1);
    level->start_column = level->ball = -1;
    level->start_count = 0;
}

bool map_refuse_tile(span at, place where, const char *help, problem *fault)
{
    if (at.at[0] == '\t')
        return FAIL(fault, where, "a tab in the grid has no fixed width; use spaces");
    span rest = at;
    const uint32_t code = glyph_take(&rest);
    if (code == GLYPH_BROKEN)
        return FAIL(fault, where, "unknown tile: the byte 0x%02x", (unsigned char)at.at[0]);
    if (glyph_width(code) < 1)
        return FAIL(fault, where, "unknown tile: the invisible character U+%04X", (unsigned)code);
    return FAIL(fault, where, "unknown tile '%.*s'; %s", (int)(rest.at - at.at), at.at, help);
}

static bool read_start(map *level, int32_t cell, place where, problem *fault)
{
    if (level->start_column >= 0 && !map_is_arena(level))
        return FAIL(fault, where, "a second start; the first is in row %d, column %d of the grid",
                    (int)level->start_row + 1, (int)level->start_column + 1);
    if (level->start_count == MAP_MAX_STARTS)
        return FAIL(fault, where, "too many starts: the limit is %d", MAP_MAX_STARTS);
    level->starts[level->start_count++] = cell;
    if (level->start_count > 1)
        return true;
    level->start_column = cell % level->width;
    level->start_row = cell / level->width;
    level->start_place = where;
    return true;
}

bool map_read_cells(map *level, const lines *reader, span characters, int32_t *cell, problem *fault)
{
    uint8_t tile_plus_one[256] = {[' '] = TILE_FLOOR + 1};
    for (int32_t kind = 0; kind < TILE_COUNT; kind++)
        if (!tile_has((hurtle_kind)kind, TRAIT_PLAY_ONLY))
            tile_plus_one[(unsigned char)TILE_CHARACTERS[kind]] = (uint8_t)(kind + 1);

    hurtle_kind *out = level->tiles + *cell;
    for (size_t i = 0; i < characters.length; i++, out++) {
        const char c = characters.at[i];
        if (tile_plus_one[(unsigned char)c]) {
            *out = tile_plus_one[(unsigned char)c] - 1;
            continue;
        }
        const span rest = span_after(characters, i);
        if (span_space(rest) == 2)
            i++;
        else if (c != '@' && c != '+')
            return map_refuse_tile(rest, lines_place(reader, rest), "hurtle-map(5) lists the tiles",
                                   fault);
        else if (!read_start(level, (int32_t)(out - level->tiles), lines_place(reader, rest),
                             fault))
            return false;
        *out = c == '+' ? TILE_TARGET : TILE_FLOOR;
    }
    *cell = (int32_t)(out - level->tiles);
    return true;
}

int32_t map_row_width(span row)
{
    int32_t width = 0;
    for (; row.length > 0; width++) {
        if (glyph_is_plain(row.at[0]))
            row = (span){row.at + 1, row.length - 1};
        else
            glyph_take(&row);
    }
    return width;
}

bool map_measure_row(const lines *reader, int32_t row, int32_t *width, int32_t *height,
                     problem *fault)
{
    if (reader->line.length == 0)
        return true;
    /* No row has more cells than bytes, so most need no counting. */
    if (reader->line.length > (size_t)*width)
        *width = max32(*width, map_row_width(reader->line));
    *height = row + 1;
    if (*width > MAP_MAX_SIDE)
        return FAIL(fault, (place){reader->number, MAP_MAX_SIDE + 1},
                    "the row is too long: the limit is %d cells", MAP_MAX_SIDE);
    return row < MAP_MAX_SIDE ||
           FAIL(fault, (place){reader->number, 1}, "too many rows: the limit is %d", MAP_MAX_SIDE);
}

static bool measure_grid(lines reader, int32_t *width, int32_t *height, problem *fault)
{
    for (int32_t row = 0; lines_next(&reader);) {
        if (!line_is_comment(reader.line) && !map_measure_row(&reader, row++, width, height, fault))
            return false;
        if (map_is_field(reader.line))
            return FAIL(fault, (place){reader.number, 1}, "header lines go above the grid");
    }
    return *height > 0 || FAIL(fault, (place){max32(reader.number, 1), 1}, "the map has no grid");
}

static bool read_grid(map *level, lines *reader, problem *fault)
{
    int32_t width = 0;
    int32_t height = 0;
    if (!measure_grid(*reader, &width, &height, fault))
        return false;
    map_size(level, width, height);
    level->first_line = reader->number + 1;
    level->row_lines = memory_zeroed((size_t)height, sizeof *level->row_lines);
    for (int32_t row = 0; row < height && lines_next(reader);) {
        if (line_is_comment(reader->line))
            continue;
        level->row_lines[row] = reader->number;
        int32_t cell = row++ * width;
        if (!map_read_cells(level, reader, reader->line, &cell, fault))
            return false;
    }
    return true;
}

static bool body_fits(const map *level, problem *fault)
{
    const int32_t cells = (map_setting(level, SETTING_SIZE) + HURTLE_CELL - 1) / HURTLE_CELL;
    for (int32_t row = level->start_row; row < level->start_row + cells; row++)
        for (int32_t column = level->start_column; column < level->start_column + cells; column++)
            if (tile_in((hurtle_kind)map_tile(level, column, row),
                        TILES_WALLS | TILES_SLOPES | TILES_DEADLY))
                return FAIL(fault, level->start_place,
                            "the body does not fit: it needs %d by %d free cells, right and down "
                            "from the start",
                            (int)cells, (int)cells);
    return true;
}

/* Whether a mover stays on the map, starts clear of the body, and has its switch. */
static bool check_mover(const map *level, const mover_plan *plan, problem *fault)
{
    for (int32_t i = 0; i < plan->point_count; i++) {
        const int32_t *at = plan->points[i];
        if (at[0] < 0 || at[1] < 0 || at[0] + plan->size[0] > level->width ||
            at[1] + plan->size[1] > level->height)
            return FAIL(fault, plan->where,
                        "at %d,%d the mover leaves the map, whose cells go from 0,0 to %d,%d",
                        (int)at[0], (int)at[1], (int)level->width - 1, (int)level->height - 1);
    }
    const int32_t size = map_setting(level, SETTING_SIZE);
    const hurtle_box body = {level->start_column * HURTLE_CELL, level->start_row * HURTLE_CELL,
                             size, size};
    const hurtle_box own = {plan->points[0][0] * HURTLE_CELL, plan->points[0][1] * HURTLE_CELL,
                            plan->size[0] * HURTLE_CELL, plan->size[1] * HURTLE_CELL};
    if (hurtle_boxes_overlap(own, body))
        return FAIL(fault, plan->where, "the mover starts on the body, which is at %d,%d",
                    (int)level->start_column, (int)level->start_row);
    const int32_t *cell = plan->switch_cell;
    return plan->start != START_BY_SWITCH || map_tile(level, cell[0], cell[1]) == TILE_SWITCH ||
           FAIL(fault, plan->where, "the mover waits for a switch, but there is no '!' at %d,%d",
                (int)cell[0], (int)cell[1]);
}

void map_fill_defaults(map *level)
{
    physics_complete(&level->physics);
    if (!level->names_palette)
        level->palette = (map_palette)map_setting(level, SETTING_PHYSICS);
}

bool map_complete(map *level, problem *fault)
{
    const place grid = {level->first_line, 1};
    map_fill_defaults(level);
    if (!map_settle_slopes(level, fault))
        return false;
    memset(level->count, 0, sizeof level->count);
    for (int32_t cell = 0; cell < level->width * level->height; cell++)
        level->count[level->tiles[cell]]++;

    if (level->start_column < 0)
        return FAIL(fault, grid, "the map has no start; put an '@' in the grid");
    if (map_count(level, TILES_WITH(TRAIT_THING)) > MAP_MAX_PATROLS)
        return FAIL(fault, grid, "too many patrols: the limit is %d", MAP_MAX_PATROLS);
    for (size_t i = 0; i < level->movers.count; i++)
        if (!check_mover(level, &level->movers.items[i], fault))
            return false;
    level->ball = -1;
    return map_is_arena(level) ? map_check_arena(level, fault) : body_fits(level, fault);
}

map *map_parse_lines(lines *reader, problem *fault)
{
    map *level = memory_zeroed(1, sizeof *level);
    if (map_read_header(level, reader, fault) && read_grid(level, reader, fault) &&
        map_complete(level, fault))
        return level;
    map_free(level);
    return NULL;
}

map *map_parse(span text, problem *fault)
{
    lines reader;
    return lines_open(&reader, text, fault) ? map_parse_lines(&reader, fault) : NULL;
}

void map_free(map *level)
{
    if (!level)
        return;
    for (size_t i = 0; i < level->author_run.count; i++)
        buffer_free(&level->author_run.items[i].text);
    free(level->author_run.items);
    free(level->movers.items);
    free(level->row_lines);
    free(level->tiles);
    free(level);
}

char map_character(const map *level, int32_t column, int32_t row)
{
    const tile kind = map_tile(level, column, row);
    bool is_start = column == level->start_column && row == level->start_row;
    for (int32_t i = 1; i < level->start_count; i++)
        is_start |= level->starts[i] == row * level->width + column;
    if (is_start)
        return kind == TILE_TARGET ? '+' : '@';
    return TILE_CHARACTERS[kind];
}

place map_place(const map *level, int32_t column, int32_t row)
{
    return (place){level->row_lines ? level->row_lines[row] : level->first_line + row, column + 1};
}

uint64_t map_identity(const map *level)
{
    const int32_t shape[] = {level->width, level->height, level->start_column, level->start_row};
    uint64_t hash = 1;
    for (int32_t i = 0; i < COUNT_OF(shape); i++)
        hash = hash_mix(hash, (uint64_t)shape[i]);
    for (int32_t i = 1; i < level->start_count; i++)
        hash = hash_mix(hash, (uint64_t)level->starts[i]);
    hash = physics_hash(hash, &level->physics);
    const int32_t cells = level->width * level->height;
    for (int32_t cell = 0; cell < cells; cell += 8) {
        uint64_t eight = 0;
        for (int32_t i = cell; i < min32(cell + 8, cells); i++)
            eight = eight << 8 | level->tiles[i];
        hash = hash_mix(hash, eight);
    }
    for (size_t i = 0; i < level->movers.count; i++)
        hash = mover_plan_hash(hash, &level->movers.items[i]);
    return hash;
}
