/* A level as its file describes it. Play never changes one. See hurtle-map(5). */
#ifndef MAP_MAP_H
#define MAP_MAP_H

#include "map/animation.h"
#include "map/mover.h"
#include "map/physics.h"
#include "map/tiles.h"
#include "text/lines.h"

enum {
    /* 2 added movers, switches, author, author-run and palette; 3 added slopes and arenas. */
    MAP_FORMAT = 3,
    MAP_MAX_SIDE = 4096,
    MAP_MAX_BYTES = 32 << 20,
    MAP_MAX_PATROLS = 256,
    MAP_MAX_MOVERS = 256,
    MAP_MAX_STARTS = 32,
    MAP_MAX_TEXT = 400 /* bytes in a title, a hint or an author */
};

typedef enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_AUTHOR } medal;

typedef enum map_palette {
    MAP_PALETTE_SPACE, /* the first four are the defaults, by physics_kind */
    MAP_PALETTE_GARDEN,
    MAP_PALETTE_DUSK,
    MAP_PALETTE_OCEAN,
    MAP_PALETTE_FACTORY,
    MAP_PALETTE_CIRCUIT,
    MAP_PALETTE_HILLS,
    MAP_PALETTE_COUNT
} map_palette;
extern const char *const map_palette_names[];

/* The value of one "author-run:" line: part of a script. */
typedef struct run_line {
    buffer text;
    place where;
} run_line;

/* It owns all that it points to. */
typedef struct map {
    char title[MAP_MAX_TEXT + 1], hint[MAP_MAX_TEXT + 1]; /* free of control characters */
    char author[MAP_MAX_TEXT + 1];
    map_palette palette;
    bool names_palette;
    physics physics;
    LIST(mover_plan) movers;
    LIST(run_line) author_run;
    int32_t medal_ticks[MEDAL_AUTHOR]; /* by medal; 0 if the map sets none */
    animations animations;
    int32_t width, height;
    hurtle_kind *tiles;              /* row by row */
    int32_t start_column, start_row; /* of the first start */
    /* Cells, counted row by row. Only an arena has several starts, or a ball that is not -1. */
    int32_t start_count, starts[MAP_MAX_STARTS], ball;
    int32_t count[TILE_COUNT]; /* cells of each tile */
    /* For messages. */
    int32_t first_line; /* of the grid, in its file */
    int32_t *row_lines; /* of each row; or NULL if they follow the first one by one */
    place start_place, medals_place;
    problem doubt; /* a warning from reading the file; its line is 0 if there is none */
} map;

/* NULL if the text is no valid map. */
map *map_parse(span text, problem *fault);
/* The same for the rest of a file that is being read, so that faults have their true line. */
map *map_parse_lines(lines *reader, problem *fault);
void map_free(map *level);

/* Writes a map file that reads back the same. */
void map_write(buffer *out, const map *level);
/* The character for a cell, with '.' for floor and '@' or '+' at the start. */
char map_character(const map *level, int32_t column, int32_t row);
/* Where a cell stands in the map's file. */
place map_place(const map *level, int32_t column, int32_t row);
/* A hash of the grid, the physics and the movers: what a record belongs to. */
uint64_t map_identity(const map *level);

static inline tile map_tile(const map *level, int32_t column, int32_t row)
{
    if (column < 0 || row < 0 || column >= level->width || row >= level->height)
        return TILE_WALL;
    return (tile)level->tiles[row * level->width + column];
}

static inline int32_t map_setting(const map *level, setting which)
{
    return level->physics.value[which];
}

static inline int32_t map_count(const map *level, hurtle_kinds kinds)
{
    int32_t cells = 0;
    for (int32_t kind = 0; kind < TILE_COUNT; kind++)
        cells += tile_in((hurtle_kind)kind, kinds) ? level->count[kind] : 0;
    return cells;
}

static inline bool map_is_arena(const map *level)
{
    return map_setting(level, SETTING_GAME) != GAME_NONE;
}

/* -1, 0 or 1, as a cell is left of the ball's start, in line with it, or right of it. */
static inline int32_t map_side_of(const map *level, int32_t index)
{
    return sign32(index % level->width - level->ball % level->width);
}

static inline int32_t map_targets(const map *level)
{
    return level->count[TILE_TARGET] + level->count[TILE_CRATE_ON_TARGET];
}

/* Gives every slope the tile that its character and its neighbours mean. It fails at the first that
 * is ambiguous, but settles all the others. */
bool map_settle_slopes(map *level, problem *fault);

/* ---- For the parsers of files that hold a map ---- */

/* Every key of the header, the settings first and in their order. The list ends with NULL. */
extern const char *const map_keys[];

/* Reads a "key: value" line. `seen` starts at 0, and is how a key given twice is noticed. */
bool map_read_field(map *level, const lines *reader, uint32_t *seen, problem *fault);
/* Reads title lines and fields, and leaves the reader just before the grid. */
bool map_read_header(map *level, lines *reader, problem *fault);
/* "key = value" is accepted too, but only for a real key: '=' is also a tile. */
bool map_split_field(span line, span *key, span *value);
bool map_is_field(span line);
/* Whether a map could have this line. */
bool map_check_field(span line, problem *fault);
/* Writes the lines that decide how it looks and plays. `all` is as for physics_write. */
void map_write_settings(buffer *out, const map *level, bool all);
/* One cell for each character. */
int32_t map_row_width(span row);
/* Makes a size hold the current line as this row, unless it is blank. False past the limits. */
bool map_measure_row(const lines *reader, int32_t row, int32_t *width, int32_t *height,
                     problem *fault);
/* Allocates a grid of floor. */
void map_size(map *level, int32_t width, int32_t height);
/* Reads characters of the current line into the cells from `cell` on, and advances it. */
bool map_read_cells(map *level, const lines *reader, span characters, int32_t *cell,
                    problem *fault);
/* Fails, naming the character at the front of `at`, and then giving the help. */
bool map_refuse_tile(span at, place where, const char *help, problem *fault);
void map_fill_defaults(map *level);
/* Does that, and checks what only the whole map can show. */
bool map_complete(map *level, problem *fault);
/* arena.c: the part of map_complete for an arena. It finds the ball. */
bool map_check_arena(map *level, problem *fault);

#endif
