#include "draw/sprites.h"

#include "draw/slopes.h"

enum { BITMAP_SIDE = 6 };

typedef struct design {
    const uint_least32_t *small; /* 2 columns, for a zoom of 1 */
    const char *ascii;           /* the same */
    style style;
    const uint_least32_t *medium; /* 4 columns by 2 rows; NULL to repeat the small one */
    const uint_least32_t *large;  /* 6 by 6 pixels in half blocks, which are scaled to any other
                                     size; NULL to repeat the medium one */
} design;

// clang-format off
#define CHECKER_MEDIUM U"▀▄▀▄" U"▀▄▀▄"
#define CHECKER_LARGE  U"▀▄▀▄▀▄" U"▀▄▀▄▀▄" U"▀▄▀▄▀▄"

/* Every pair of characters differs from the rest, so that nothing depends on colour alone. */
static const design designs[SPRITE_COUNT] = {
    [TILE_FLOOR] = {U"  ", "  ", {INK_TEXT, INK_FLOOR}},
    [TILE_WALL] = {U"  ", "  ", {INK_TEXT, INK_WALL}},
    [TILE_PLATFORM] = {U"▀▀", "==", {INK_CRATE, INK_FLOOR},
        U"▀▀▀▀"
        U"    ",
        U"██████"
        U"      "
        U"      "},
    [TILE_EXIT] = {U"▀▄", "EE", {INK_ON_BRIGHT, INK_GOOD}, CHECKER_MEDIUM, CHECKER_LARGE},
    [TILE_COIN] = {U"◆ ", "$ ", {INK_COIN, INK_FLOOR, BOLD},
        U"▗▛▜▖"
        U"▝▙▟▘",
        U" ▄██▄ "
        U" █  █ "
        U" ▀██▀ "},
    [TILE_SPIKES] = {U"▲▲", "^^", {INK_BAD, INK_FLOOR},
        U" ▟▙ "
        U"▟██▙",
        U"  ▄▄  "
        U" ▄██▄ "
        U"▄████▄"},
    [TILE_WATER] = {U"~ ", "~ ", {INK_WAVE, INK_WATER},
        U"~   "
        U"  ~ "},
    [TILE_CRATE] = {U"[]", "[]", {INK_ON_BRIGHT, INK_CRATE},
        U"┌──┐"
        U"└──┘",
        U" ▄▄▄▄ "
        U" █  █ "
        U" ▀▀▀▀ "},
    [TILE_TARGET] = {U"::", "::", {INK_CRATE, INK_FLOOR, BOLD},
        U"┌  ┐"
        U"└  ┘",
        U"█▀  ▀█"
        U"      "
        U"█▄  ▄█"},
    [TILE_CRATE_ON_TARGET] = {U"{}", "{}", {INK_ON_BRIGHT, INK_GOOD},
        U"╔══╗"
        U"╚══╝",
        U"     ▄"
        U"▄  ▄▀ "
        U" ▀▀   "},
    [TILE_ICE] = {U" ╱", " _", {INK_GLINT, INK_ICE},
        U"  ╱ "
        U" ╱  "},
    [TILE_BOOST_UP] = {U"↑↑", "/\\", {INK_GOOD, INK_FLOOR, BOLD},
        U" ▟▙ "
        U"▝▘▝▘",
        U"  ▄▄  "
        U"▄█▀▀█▄"
        U"▀    ▀"},
    [TILE_BOOST_DOWN] = {U"↓↓", "\\/", {INK_GOOD, INK_FLOOR, BOLD},
        U"▗▖▗▖"
        U" ▜▛ ",
        U"▄    ▄"
        U"▀█▄▄█▀"
        U"  ▀▀  "},
    [TILE_BOOST_LEFT] = {U"««", "<<", {INK_GOOD, INK_FLOOR, BOLD},
        U" ▄▛▘"
        U"  ▀▘",
        U"  ▄█▀ "
        U" ▀█▄  "
        U"   ▀▀ "},
    [TILE_BOOST_RIGHT] = {U"»»", ">>", {INK_GOOD, INK_FLOOR, BOLD},
        U"▝▜▄ "
        U"▝▀  ",
        U" ▀█▄  "
        U"  ▄█▀ "
        U" ▀▀   "},
    [TILE_BUMPER] = {U"()", "()", {INK_ON_BRIGHT, INK_BUMPER},
        U"╭──╮"
        U"╰──╯",
        U"  ▄▄  "
        U" █  █ "
        U"  ▀▀  "},
    [TILE_SPRING] = {U"╥╥", "ZZ", {INK_BUMPER, INK_FLOOR, BOLD},
        U"▀▜▛▀"
        U"▄▞▚▄",
        U"▀█▀▀█▀"
        U"  ██  "
        U"▄█▄▄█▄"},
    [TILE_KEY] = {U"o╖", "o-", {INK_COIN, INK_FLOOR, BOLD},
        U"▛▜▄▄"
        U"▀▀▝▝",
        U"▄▄▄   "
        U"█▄█▀██"
        U"     ▀"},
    [TILE_DOOR] = {U"╢╟", "||", {INK_ON_BRIGHT, INK_COIN},
        U"│▗▖│"
        U"│▝▘│",
        U"  ▄▄  "
        U"  ██  "
        U"  ▀▀  "},
    [TILE_SEAT] = {U"╘╛", "h_", {INK_CRATE, INK_FLOOR},
        U"▐   "
        U"▐▀▀▌",
        U" █    "
        U" █▄▄▄ "
        U" █  █ "},
    [TILE_CHECKPOINT] = {U"⚑ ", "P ", {INK_ACCENT, INK_FLOOR},
        U"▐▒▒ "
        U"▐   ",
        U" █▀▀▀█"
        U" █▀▀▀▀"
        U" █    "},
    [TILE_CHECKPOINT_REACHED] = {U"⚑✓", "F ", {INK_GOOD, INK_FLOOR, BOLD},
        U"▐██ "
        U"▐   ",
        U" █████"
        U" █▀▀▀▀"
        U" █    "},
    [TILE_PATROL_ACROSS] = {U"↔ ", "HH", {INK_ON_BRIGHT, INK_BAD, BOLD}},
    [TILE_PATROL_UPRIGHT] = {U"↕ ", "II", {INK_ON_BRIGHT, INK_BAD, BOLD}},
    [TILE_SWITCH] = {U"!╱", "!/", {INK_MOVER_WAITING, INK_FLOOR, BOLD},
        U"▝▖ !"
        U"▗▟▙▖",
        U"█▄    "
        U"  █   "
        U" ████ "},
    [TILE_SWITCH_ON] = {U"╲▪", "\\o", {INK_MOVER, INK_FLOOR, BOLD},
        U"  ▗▘"
        U"▗▟▙▖",
        U"    ▄█"
        U"   █  "
        U" ████ "},
    [SPRITE_DEEP_WALL] = {U"  ", "  ", {INK_TEXT, INK_WALL_DEEP}},
    [SPRITE_SHUT_EXIT] = {U"▀▄", "ee", {INK_DIM, INK_FLOOR}, CHECKER_MEDIUM, CHECKER_LARGE},
    [SPRITE_PATROL] = {U"><", "XX", {INK_ON_BRIGHT, INK_BAD, BOLD},
        U"▝▖▗▘"
        U" ▄▄ ",
        U" ▄  ▄ "
        U" ▀  ▀ "
        U" ▀▀▀▀ "},
    [SPRITE_GHOST] = {U"▒▒", "%%", {INK_GHOST, INK_FLOOR}},
    [SPRITE_MOVER] = {U"╪╪", "MM", {INK_ON_BRIGHT, INK_MOVER},
        U"╲  ╱"
        U" ╲╱ "},
    [SPRITE_MOVER_ONE_WAY] = {U"▛▜", "TT", {INK_MOVER, INK_FLOOR},
        U"▀██▀"
        U"    ",
        U"██████"
        U" ▀▀▀▀ "
        U"      "},
    [SPRITE_MOVER_DEADLY] = {U"╳╳", "**", {INK_ON_BRIGHT, INK_BAD, BOLD}},
    [SPRITE_CRUMBLING] = {U"▙▜", "&&", {INK_CRATE, INK_FLOOR},
        U"█▛▟▌"
        U"▙▐█▙",
        U"██ ███"
        U"█▀▄▄ █"
        U"██▄▀██"},
    [SPRITE_CRUMBLING_ONE_WAY] = {U"▀▘", "=-", {INK_CRATE, INK_FLOOR},
        U"▀▘▛▘"
        U"    ",
        U"██ █▀ "
        U"      "
        U"      "},
    [SPRITE_FALLING_APART] = {U"░▒", ";;", {INK_CRATE, INK_FLOOR},
        U"▚▝▖▞"
        U"▗ ▘ "},
};
// clang-format on

/* Without colour, a solid wall would look like the body. */
static const design hatched_wall = {U"▒▒", "##", {INK_DIM, INK_FLOOR}};
/* Eight colours have no dark ones, and a large mass of a bright one is hard on the eyes. */
static const design shaded_wall = {U"░░", "##", {INK_WALL, INK_FLOOR}};

static bool pixel_is_set(const uint_least32_t *bitmap, int32_t x, int32_t y)
{
    const uint32_t glyph = bitmap[y / 2 * BITMAP_SIDE + x];
    return glyph == U'█' || glyph == (y % 2 ? U'▄' : U'▀');
}

/* Each quarter of the character takes the pixel under its centre. */
static int32_t sample_quarters(const uint_least32_t *bitmap, int32_t zoom, int32_t column,
                               int32_t row)
{
    int32_t quarters = 0;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t x = (2 * (2 * column + i % 2) + 1) * BITMAP_SIDE / (8 * zoom);
        const int32_t y = (2 * (2 * row + i / 2) + 1) * BITMAP_SIDE / (4 * zoom);
        quarters |= pixel_is_set(bitmap, x, y) << i;
    }
    return quarters;
}

static uint32_t glyph_of(const design *from, bool unicode, int32_t zoom, int32_t column,
                         int32_t row)
{
    if (!unicode) {
        const bool outside_shape = zoom > 1 && from->large && from->style.back == INK_FLOOR &&
                                   sample_quarters(from->large, zoom, column, row) == 0;
        return outside_shape ? ' ' : (uint32_t)from->ascii[column % 2];
    }
    if (zoom == 1 || !from->medium)
        return from->small[column % 2];
    if (zoom == 2 || !from->large)
        return from->medium[row % 2 * 4 + column % 4];
    return quadrant_glyph(sample_quarters(from->large, zoom, column, row));
}

static const design *design_for(look how, int32_t which, int32_t zoom)
{
    which = tile_slope(which) == HURTLE_NO_SLOPE ? which : TILE_WALL;
    if (how.depth == DEPTH_MONO && (which == TILE_WALL || which == SPRITE_DEEP_WALL))
        return &hatched_wall;
    if (how.depth == DEPTH_8 && which == SPRITE_DEEP_WALL && zoom > 1)
        return &shaded_wall;
    return &designs[which];
}

cell sprite_cell(look how, int32_t which, int32_t zoom, int32_t column, int32_t row)
{
    const design *from = design_for(how, which, zoom);
    /* Without colour, a ghost's shading would look like a hatched wall. */
    const bool unicode = how.unicode && (how.depth != DEPTH_MONO || which != SPRITE_GHOST);
    const cell drawn = cell_of_glyph(glyph_of(from, unicode, zoom, column, row), from->style);
    const int32_t slope = tile_slope(which);
    return slope == HURTLE_NO_SLOPE ? drawn : slope_cell(how, slope, zoom, column, row, drawn);
}

void sprite_paint(canvas *page, int32_t column, int32_t row, int32_t which)
{
    for (int32_t half = 0; half < 2; half++) {
        const cell drawn = sprite_cell(page->look, which, 1, half, 0);
        canvas_glyph(page, column + half, row, drawn.glyph, drawn.style);
    }
}

ink sprite_ink(int32_t which)
{
    const style how = design_for((look){.depth = DEPTH_256}, which, 1)->style;
    return (ink)(which == TILE_FLOOR || how.back != INK_FLOOR ? how.back : how.fore);
}
