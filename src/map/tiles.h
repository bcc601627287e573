/* What a cell can hold: one table of tiles, from which the game takes their behaviour. */
#ifndef MAP_TILES_H
#define MAP_TILES_H

#include "collide/hurtle.h"

typedef enum tile_trait {
    TRAIT_FIXED = 1 << 0,        /* blocks from every side, for ever */
    TRAIT_REMOVABLE = 1 << 1,    /* blocks from every side until it is moved or opened */
    TRAIT_ONE_WAY = 1 << 2,      /* blocks only from above */
    TRAIT_CRATE = 1 << 3,        /* can be pushed and pulled */
    TRAIT_CRATE_GROUND = 1 << 4, /* a crate can be moved onto it */
    TRAIT_DEADLY = 1 << 5,
    TRAIT_TRIGGER = 1 << 6,   /* does something when the body passes over it */
    TRAIT_BOOST = 1 << 7,     /* these four are in the order of `direction` */
    TRAIT_THING = 1 << 8,     /* marks where a moving thing starts, and is floor in play */
    TRAIT_PLAY_ONLY = 1 << 9, /* no character stands for it alone */
    TRAIT_SLOPE = 1 << 10     /* in play it is a wall with a shape */
} tile_trait;

/* A tile's number is its place here, and its kind in the collision library. Identities and
 * checksums hold these numbers: add only at the end. The start, '@' or '+', is not a tile. The
 * slopes are in the collision library's order. */
// clang-format off
#define TILE_TABLE(ROW, arg) \
    ROW(arg, FLOOR,              ".", "floor",              TRAIT_CRATE_GROUND) \
    ROW(arg, WALL,               "#", "wall",               TRAIT_FIXED) \
    ROW(arg, PLATFORM,           "=", "one-way platform",   TRAIT_ONE_WAY) \
    ROW(arg, EXIT,               "E", "exit",               TRAIT_TRIGGER) \
    ROW(arg, COIN,               "$", "coin",               TRAIT_TRIGGER) \
    ROW(arg, SPIKES,             "^", "spikes",             TRAIT_TRIGGER | TRAIT_DEADLY) \
    ROW(arg, WATER,              "~", "water",              TRAIT_CRATE_GROUND) \
    ROW(arg, CRATE,              "o", "crate",              TRAIT_REMOVABLE | TRAIT_CRATE) \
    ROW(arg, TARGET,             "x", "target",             TRAIT_CRATE_GROUND) \
    ROW(arg, CRATE_ON_TARGET,    "*", "crate on a target",  TRAIT_REMOVABLE | TRAIT_CRATE) \
    ROW(arg, ICE,                "_", "ice",                TRAIT_CRATE_GROUND) \
    ROW(arg, BOOST_UP,           "A", "boost up",           TRAIT_TRIGGER | TRAIT_BOOST) \
    ROW(arg, BOOST_DOWN,         "V", "boost down",         TRAIT_TRIGGER | TRAIT_BOOST) \
    ROW(arg, BOOST_LEFT,         "<", "boost left",         TRAIT_TRIGGER | TRAIT_BOOST) \
    ROW(arg, BOOST_RIGHT,        ">", "boost right",        TRAIT_TRIGGER | TRAIT_BOOST) \
    ROW(arg, BUMPER,             "B", "bumper",             TRAIT_FIXED) \
    ROW(arg, SPRING,             "S", "spring",             TRAIT_TRIGGER) \
    ROW(arg, KEY,                "k", "key",                TRAIT_TRIGGER) \
    ROW(arg, DOOR,               "D", "door",               TRAIT_REMOVABLE) \
    ROW(arg, SEAT,               "h", "seat",               0) \
    ROW(arg, CHECKPOINT,         "C", "checkpoint",         TRAIT_TRIGGER) \
    ROW(arg, PATROL_ACROSS,      "H", "patrol, across",     TRAIT_THING) \
    ROW(arg, PATROL_UPRIGHT,     "I", "patrol, up and down", TRAIT_THING) \
    ROW(arg, CHECKPOINT_REACHED, "c", "reached checkpoint", TRAIT_PLAY_ONLY) \
    ROW(arg, SWITCH,             "!", "switch",             TRAIT_TRIGGER) \
    ROW(arg, SWITCH_ON,          "i", "switch, on",         TRAIT_PLAY_ONLY) \
    ROW(arg, SLOPE,              "/", "rising slope",       TRAIT_SLOPE) \
    ROW(arg, SLOPE_FALLING,     "\\", "falling slope",      TRAIT_SLOPE) \
    SLOPE_ROWS(ROW, arg, CEILING, "\\", "/") \
    ROW(arg, GENTLE_TIP,         "-", "gentle slope's tip", TRAIT_SLOPE) \
    ROW(arg, GENTLE_TIP_X,       "-", "slope",              TRAIT_SLOPE | TRAIT_PLAY_ONLY) \
    SLOPE_ROWS(ROW, arg, GENTLE_CEILING_TIP, "-", "-") \
    SLOPE_ROWS(ROW, arg, GENTLE, "/", "\\") \
    SLOPE_ROWS(ROW, arg, GENTLE_CEILING, "\\", "/") \
    ROW(arg, STEEP_TIP,          "|", "steep slope's tip",  TRAIT_SLOPE) \
    ROW(arg, STEEP_TIP_X,        "|", "slope",              TRAIT_SLOPE | TRAIT_PLAY_ONLY) \
    SLOPE_ROWS(ROW, arg, STEEP_CEILING_TIP, "|", "|") \
    SLOPE_ROWS(ROW, arg, STEEP, "/", "\\") \
    SLOPE_ROWS(ROW, arg, STEEP_CEILING, "\\", "/")

/* A slope that only its neighbours can tell from the four that are typed, and its mirror image. */
#define SLOPE_ROWS(ROW, arg, id, character, mirrored) \
    ROW(arg, id,     character, "slope", TRAIT_SLOPE | TRAIT_PLAY_ONLY) \
    ROW(arg, id##_X, mirrored,  "slope", TRAIT_SLOPE | TRAIT_PLAY_ONLY)
// clang-format on

#define TILE_NUMBER(arg, id, character, name, traits) TILE_##id,
typedef enum tile { TILE_TABLE(TILE_NUMBER, 0) TILE_COUNT } tile;

/* One string, by tile. */
#define TILE_CHARACTER(arg, id, character, name, traits) character
#define TILE_CHARACTERS TILE_TABLE(TILE_CHARACTER, 0)

/* The set of the tiles that have any of these traits, as a constant. */
#define TILE_BIT(wanted, id, character, name, traits) \
    | (hurtle_kinds)(((traits) & (wanted)) != 0) << TILE_##id
#define TILES_WITH(wanted) (0 TILE_TABLE(TILE_BIT, wanted))

static const hurtle_kinds TILES_CRATES = TILES_WITH(TRAIT_CRATE);
static const hurtle_kinds TILES_FIXED = TILES_WITH(TRAIT_FIXED);
static const hurtle_kinds TILES_DEADLY = TILES_WITH(TRAIT_DEADLY);
static const hurtle_kinds TILES_SLOPES = TILES_WITH(TRAIT_SLOPE);
/* What blocks from every side, and what blocks at all. */
static const hurtle_kinds TILES_WALLS = TILES_WITH(TRAIT_FIXED | TRAIT_REMOVABLE);
static const hurtle_kinds TILES_SOLID = TILES_WITH(TRAIT_FIXED | TRAIT_REMOVABLE | TRAIT_ONE_WAY);

typedef struct tile_info {
    const char *name;
    uint32_t traits;
} tile_info;
extern const tile_info tile_table[TILE_COUNT];

static inline bool tile_has(hurtle_kind kind, uint32_t traits)
{
    return tile_table[kind].traits & traits;
}

static inline bool tile_in(hurtle_kind kind, hurtle_kinds kinds)
{
    return kinds >> kind & 1;
}

/* Its number in the collision library, or HURTLE_NO_SLOPE. */
static inline int32_t tile_slope(int32_t kind)
{
    const int32_t slope = kind - TILE_SLOPE;
    return slope >= 0 && slope < HURTLE_SLOPE_COUNT ? slope : HURTLE_NO_SLOPE;
}

/* The tile that a character of a map stands for, or TILE_COUNT. A space is floor. Which slope
 * a cell really has is for map_settle_slopes to say. */
tile tile_of_character(uint32_t character);

#endif
