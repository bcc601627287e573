/* Everything can be seen and told apart, in every theme, palette and number of colours. */
#include "draw/detail.h"
#include "draw/sprites.h"
#include "map/map.h"
#include "support/test.h"

#include <math.h>

enum { THEMES = 3 };

static bool same_glyphs(look how, int32_t zoom, int32_t a, int32_t b)
{
    for (int32_t i = 0; i < 2 * zoom * zoom; i++) {
        const cell one = sprite_cell(how, a, zoom, i / zoom, i % zoom);
        const cell other = sprite_cell(how, b, zoom, i / zoom, i % zoom);
        if (one.glyph != other.glyph ||
            theme_pen(how, one.style).reverse != theme_pen(how, other.style).reverse)
            return false;
    }
    return true;
}

TEST(every_sprite_looks_different_without_colour)
{
    for (int32_t i = 0; i < 2 * MOST_ZOOM; i++) {
        const look how = {THEME_DARK, DEPTH_MONO, i % 2};
        for (int32_t a = 0; a < SPRITE_COUNT; a++)
            for (int32_t b = 0; b < a && a != SPRITE_DEEP_WALL && tile_slope(a) == HURTLE_NO_SLOPE;
                 b++)
                check(!same_glyphs(how, i / 2 + 1, a, b), "%d and %d in look %d", a, b, i);
    }
}

/* In eighths. */
static int32_t wall_in(cell drawn)
{
    const int32_t inked = drawn.glyph == ' '   ? 0
                          : drawn.glyph < U'█' ? (int32_t)(drawn.glyph - U'▀')
                                               : 4;
    return drawn.style.back == INK_WALL ? 8 - inked : inked;
}

TEST(each_character_of_a_slope_is_as_full_as_the_shape_is_there)
{
    const look how = {THEME_DARK, DEPTH_256, true};
    for (int32_t i = 0; i < HURTLE_SLOPE_COUNT * MOST_ZOOM; i++) {
        const int32_t slope = i / MOST_ZOOM;
        const int32_t zoom = i % MOST_ZOOM + 1;
        const hurtle_face face = hurtle_slope_face(slope);
        for (int32_t k = 0; k < 2 * zoom * zoom; k++) {
            const int32_t column = k / zoom;
            const int32_t row = k % zoom;
            int32_t solid = 0; /* of 32 by 64 square dots */
            for (int32_t y = 64 * row; y < 64 * (row + 1); y++)
                for (int32_t x = 32 * column; x < 32 * (column + 1); x++)
                    solid += (face.a * (2 * x + 1) + face.b * (2 * y + 1)) * 2 < face.c * zoom;
            check(wall_in(sprite_cell(how, TILE_SLOPE + slope, zoom, column, row)) ==
                      (solid + 128) / 256,
                  "slope %d at zoom %d, character %d", (int)slope, (int)zoom, (int)k);
        }
    }
}

static look look_number(int32_t number)
{
    return (look){(theme)(number % THEMES), number < THEMES ? DEPTH_8 : DEPTH_256, true};
}

static bool shows_on(look how, uint8_t world, uint8_t fore, uint8_t back)
{
    const pen colours = theme_pen(how, (style){fore, back, 0, world});
    return colours.fore != colours.back;
}

TEST(nothing_is_drawn_in_its_own_background)
{
    const uint8_t on_floor[] = {
        INK_WALL, INK_WALL_DEEP, INK_WALL_TOP, INK_BACKDROP, INK_BACKDROP_BRIGHT,
        INK_BODY, INK_TRACK,     INK_TEXT,     INK_FLASH};
    for (int32_t i = 0; i < 2 * THEMES * MAP_PALETTE_COUNT; i++) {
        const look how = look_number(i / MAP_PALETTE_COUNT);
        const uint8_t world = (uint8_t)(i % MAP_PALETTE_COUNT);
        for (int32_t which = 0; which < SPRITE_COUNT; which++) {
            const cell half = sprite_cell(how, which, 1, which == TILE_ICE, 0);
            check(half.glyph == ' ' || shows_on(how, world, half.style.fore, half.style.back),
                  "sprite %d in look %d", which, i);
        }
        for (int32_t k = 0; k < COUNT_OF(on_floor); k++)
            check(shows_on(how, world, on_floor[k], INK_FLOOR), "ink %d in look %d", k, i);
        for (int32_t k = 0; k < GHOST_INKS; k++)
            check(shows_on(how, world, (uint8_t)(INK_GHOST + k), INK_FLOOR), "ghost %d", k);
        const uint8_t solids[] = {INK_BODY, INK_BAD, INK_MOVER, INK_CRATE};
        for (int32_t k = 0; k < COUNT_OF(solids); k++)
            check(shows_on(how, world, solids[k], INK_WALL), "solid %d in look %d", k, i);
    }
}

/* Relative luminance, as WCAG 2 defines it. */
static double luminance(look how, uint8_t world, uint8_t colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    const uint32_t rgb = theme_rgb(how, (style){INK_TEXT, colour, 0, world}).back;
    double sum = 0;
    for (int32_t i = 0; i < 3; i++) {
        const double level = (rgb >> 8 * i & 255) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(look how, uint8_t world, uint8_t a, uint8_t b)
{
    const double ratio = (luminance(how, world, a) + 0.05) / (luminance(how, world, b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

/* The better of its two colours, if it has two. */
static double sprite_contrast(look how, uint8_t world, int32_t which, uint8_t ground)
{
    double best = 1;
    for (int32_t half = 0; half < 2; half++) {
        const cell drawn = sprite_cell(how, which, 1, half, 0);
        if (drawn.glyph != ' ' && drawn.style.fore != INK_FLOOR)
            best = fmax(best, contrast(how, world, drawn.style.fore, ground));
        if (drawn.style.back != INK_FLOOR)
            best = fmax(best, contrast(how, world, drawn.style.back, ground));
    }
    return best;
}

/* WCAG asks 3 to 1 of a graphic. Scenery is behind a tile for a moment only, and may take a third
 * of that. Nothing is drawn against the sun, and the inside of a wall never touches the ground. */
TEST(every_tile_stands_out_from_every_ground_in_every_palette)
{
    for (int32_t i = 0; i < THEMES * MAP_PALETTE_COUNT; i++) {
        const look how = look_number(THEMES + i / MAP_PALETTE_COUNT);
        const uint8_t world = (uint8_t)(i % MAP_PALETTE_COUNT);
        for (uint8_t ground = INK_FLOOR; ground <= (uint8_t)INK_SHADOW;
             ground = ground ? ground + 1 : INK_LAYER) {
            const double least = ground == INK_FLOOR ? 3 : 2;
            if (ground == INK_SUN || theme_pen(how, (style){0, ground, 0, world}).back == 0)
                continue;
            for (int32_t which = TILE_WALL; which < SPRITE_COUNT; which++) {
                const double found = sprite_contrast(how, world, which, ground);
                check(which == SPRITE_DEEP_WALL || found >= least,
                      "%s, %s: sprite %d on ink %d is %.2f", theme_names[how.theme],
                      map_palette_names[world], (int)which, ground, found);
            }
            assert_true(contrast(how, world, INK_BODY, ground) >= 4.5);
        }
    }
}

TEST(each_palette_has_its_own_walls_in_every_theme)
{
    for (int32_t i = THEMES; i < 2 * THEMES; i++)
        for (uint8_t a = 0; a < (uint8_t)MAP_PALETTE_COUNT; a++)
            for (uint8_t b = 0; b < a; b++)
                assert_int_not_equal(theme_pen(look_number(i), (style){0, INK_WALL, 0, a}).back,
                                     theme_pen(look_number(i), (style){0, INK_WALL, 0, b}).back);
}

TEST(colours_come_as_red_green_and_blue)
{
    const cell_colours body = theme_rgb(look_number(THEMES), (style){INK_BODY, INK_FLOOR, REVERSE});
    assert_int_equal(body.back, 0x87ffff);
    assert_int_equal(body.fore, 0x121212);
}

TESTS(RUN(every_tile_stands_out_from_every_ground_in_every_palette),
      RUN(each_character_of_a_slope_is_as_full_as_the_shape_is_there),
      RUN(every_sprite_looks_different_without_colour), RUN(nothing_is_drawn_in_its_own_background),
      RUN(each_palette_has_its_own_walls_in_every_theme), RUN(colours_come_as_red_green_and_blue))
