#include "draw/theme.h"

#include "map/map.h"

const char *const theme_names[] = {"dark", "light", "colour-blind", NULL};

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

typedef struct shade {
    uint8_t of_256[3]; /* by theme */
    uint8_t of_8[3];
    bool bright; /* as a background, it must stand out even without colour */
} shade;

/* The colour-blind theme never sets red against green: danger is orange, and safety sky blue. */
static const shade shades[INK_COUNT] = {
    [INK_PANEL] = {{235, 254, 235}, {BLACK, WHITE, BLACK}},
    [INK_TEXT] = {{253, 235, 253}, {WHITE, BLACK, WHITE}, true},
    [INK_DIM] = {{246, 242, 247}, {WHITE, BLACK, WHITE}},
    [INK_FAINT] = {{239, 250, 239}, {BLUE, CYAN, BLUE}},
    [INK_ACCENT] = {{81, 26, 117}, {CYAN, BLUE, CYAN}, true},
    [INK_GOOD] = {{84, 28, 39}, {GREEN, GREEN, CYAN}, true},
    [INK_BAD] = {{197, 160, 202}, {RED, RED, MAGENTA}, true},
    [INK_ON_BRIGHT] = {{16, 231, 16}, {BLACK, WHITE, BLACK}},
    [INK_FLASH] = {{225, 214, 231}, {WHITE, YELLOW, WHITE}, true},
    [INK_BODY] = {{123, 19, 231}, {WHITE, BLACK, WHITE}, true},
    [INK_SOFT] = {{38, 75, 111}, {CYAN, CYAN, CYAN}},
    [INK_COIN] = {{220, 172, 227}, {YELLOW, MAGENTA, YELLOW}, true},
    [INK_WATER] = {{25, 153, 25}, {BLACK, WHITE, BLACK}},
    [INK_WAVE] = {{75, 32, 75}, {CYAN, BLUE, CYAN}},
    [INK_ICE] = {{23, 195, 23}, {BLACK, WHITE, BLACK}},
    [INK_GLINT] = {{30, 152, 30}, {CYAN, CYAN, CYAN}},
    [INK_CRATE] = {{173, 130, 180}, {YELLOW, RED, YELLOW}, true},
    [INK_BUMPER] = {{207, 163, 175}, {MAGENTA, MAGENTA, GREEN}, true},
    [INK_BRONZE] = {{173, 130, 173}, {RED, RED, MAGENTA}, true},
    [INK_SILVER] = {{251, 244, 251}, {WHITE, BLACK, WHITE}, true},
    [INK_MOVER] = {{214, 166, 222}, {YELLOW, YELLOW, YELLOW}, true},
    [INK_MOVER_WAITING] = {{110, 67, 146}, {CYAN, CYAN, CYAN}, true},
    [INK_TRACK] = {{94, 180, 101}, {YELLOW, MAGENTA, YELLOW}},
    [INK_GHOST] = {{140, 133, 182}, {MAGENTA, MAGENTA, GREEN}},
    {{215, 166, 215}, {YELLOW, RED, YELLOW}},
    {{114, 28, 79}, {GREEN, GREEN, CYAN}},
    {{75, 32, 69}, {CYAN, BLUE, MAGENTA}},
    {{211, 162, 211}, {RED, CYAN, WHITE}},
    {{228, 100, 229}, {WHITE, BLACK, RED}},
    {{43, 30, 123}, {MAGENTA, MAGENTA, GREEN}},
    {{250, 240, 248}, {YELLOW, RED, YELLOW}},
};

/* For each palette, the inks from INK_FLOOR to INK_BACKDROP_BRIGHT. */
static const shade scenery[MAP_PALETTE_COUNT][INK_PANEL] = {
    {/* space */
     {{233, 231, 233}, {BLACK, WHITE, BLACK}},
     {{61, 103, 61}, {BLUE, BLUE, BLUE}, true},
     {{17, 189, 17}, {BLUE, BLUE, BLUE}, true},
     {{105, 61, 105}, {CYAN, CYAN, CYAN}, true},
     {{239, 252, 239}, {BLUE, CYAN, BLUE}},
     {{103, 146, 103}, {BLUE, CYAN, BLUE}}},
    {/* garden */
     {{234, 230, 234}, {BLACK, WHITE, BLACK}},
     {{71, 107, 65}, {GREEN, GREEN, GREEN}, true},
     {{22, 151, 238}, {GREEN, GREEN, GREEN}, true},
     {{149, 64, 108}, {YELLOW, YELLOW, WHITE}, true},
     {{58, 187, 239}, {GREEN, GREEN, GREEN}},
     {{28, 150, 65}, {GREEN, GREEN, GREEN}}},
    {/* dusk */
     {{53, 224, 53}, {BLACK, WHITE, BLACK}},
     {{238, 138, 238}, {MAGENTA, MAGENTA, BLUE}, true},
     {{234, 181, 234}, {MAGENTA, MAGENTA, BLUE}, true},
     {{216, 95, 181}, {YELLOW, YELLOW, WHITE}, true},
     {{90, 217, 90}, {MAGENTA, MAGENTA, BLUE}},
     {{175, 181, 139}, {MAGENTA, MAGENTA, BLUE}}},
    {/* ocean */
     {{17, 195, 17}, {BLACK, WHITE, BLACK}},
     {{31, 73, 67}, {CYAN, CYAN, BLUE}, true},
     {{24, 116, 24}, {CYAN, CYAN, BLUE}, true},
     {{74, 30, 110}, {WHITE, BLUE, CYAN}, true},
     {{25, 152, 25}, {BLUE, CYAN, BLUE}},
     {{32, 116, 32}, {BLUE, CYAN, BLUE}}},
    {/* factory */
     {{233, 255, 233}, {BLACK, WHITE, BLACK}},
     {{242, 245, 242}, {BLUE, BLUE, BLUE}, true},
     {{237, 251, 237}, {BLUE, BLUE, BLUE}, true},
     {{249, 240, 249}, {WHITE, BLACK, WHITE}, true},
     {{237, 251, 237}, {BLUE, CYAN, BLUE}},
     {{237, 251, 237}, {BLUE, CYAN, BLUE}}},
};

static const shade *shade_of(style from, uint8_t which)
{
    return which < INK_PANEL ? &scenery[from.palette][which] : &shades[which];
}

static int16_t colour(look how, style from, uint8_t which)
{
    if (which == INK_TERMINAL || how.depth == DEPTH_MONO)
        return -1;
    const shade *found = shade_of(from, which);
    return (how.depth == DEPTH_256 ? found->of_256 : found->of_8)[how.theme];
}

pen theme_pen(look how, style wanted)
{
    const bool lit = how.depth == DEPTH_MONO && wanted.back != INK_TERMINAL &&
                     shade_of(wanted, wanted.back)->bright;
    const int16_t fore = colour(how, wanted, wanted.fore);
    /* Many terminals show bold black as grey. */
    return (pen){fore, colour(how, wanted, wanted.back), wanted.emphasis & BOLD && fore != BLACK,
                 lit != ((wanted.emphasis & REVERSE) != 0)};
}

/* Numbers from 16 are a cube of six levels each way, and those from 232 are greys. */
static uint32_t rgb_of(int32_t number)
{
    static const uint32_t named[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00,
                                     0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5};
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    if (number < 16)
        return named[number % COUNT_OF(named)];
    if (number >= 232)
        return (uint32_t)(8 + 10 * (number - 232)) * 0x010101;
    number -= 16;
    return levels[number / 36] << 16 | levels[number / 6 % 6] << 8 | levels[number % 6];
}

cell_colours theme_rgb(look how, style wanted)
{
    const pen numbers = theme_pen(how, wanted);
    const uint32_t fore = rgb_of(numbers.fore < 0 ? WHITE : numbers.fore);
    const uint32_t back = rgb_of(numbers.back < 0 ? BLACK : numbers.back);
    return numbers.reverse ? (cell_colours){back, fore} : (cell_colours){fore, back};
}
