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
    [INK_BAD] = {{203, 160, 202}, {RED, RED, MAGENTA}, true},
    [INK_ON_BRIGHT] = {{16, 231, 16}, {BLACK, WHITE, BLACK}},
    [INK_FLASH] = {{225, 214, 231}, {WHITE, YELLOW, WHITE}, true},
    [INK_BODY] = {{123, 19, 231}, {WHITE, BLACK, WHITE}, true},
    [INK_SOFT] = {{38, 75, 111}, {CYAN, CYAN, CYAN}},
    [INK_COIN] = {{220, 130, 227}, {YELLOW, MAGENTA, YELLOW}, true},
    [INK_WATER] = {{25, 153, 25}, {BLACK, WHITE, BLACK}},
    [INK_WAVE] = {{75, 32, 75}, {CYAN, BLUE, CYAN}},
    [INK_ICE] = {{23, 195, 23}, {BLACK, WHITE, BLACK}},
    [INK_GLINT] = {{73, 31, 73}, {CYAN, CYAN, CYAN}},
    [INK_CRATE] = {{173, 94, 180}, {YELLOW, RED, YELLOW}, true},
    [INK_BUMPER] = {{207, 163, 175}, {MAGENTA, MAGENTA, GREEN}, true},
    [INK_BRONZE] = {{173, 95, 173}, {RED, RED, MAGENTA}, true},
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
static const shade scenery[MAP_PALETTE_COUNT][INK_LAYER] = {
    {/* space */
     {{233, 231, 233}, {BLACK, WHITE, BLACK}},
     {{61, 103, 61}, {BLUE, BLUE, BLUE}, true},
     {{17, 189, 17}, {BLUE, BLUE, BLUE}, true},
     {{105, 61, 105}, {CYAN, CYAN, CYAN}, true},
     {{239, 252, 239}, {BLUE, CYAN, BLUE}},
     {{103, 146, 103}, {BLUE, CYAN, BLUE}}},
    {/* garden */
     {{235, 230, 235}, {BLACK, WHITE, BLACK}},
     {{71, 65, 65}, {GREEN, GREEN, GREEN}, true},
     {{22, 151, 238}, {GREEN, GREEN, GREEN}, true},
     {{149, 64, 108}, {YELLOW, YELLOW, WHITE}, true},
     {{58, 187, 239}, {GREEN, GREEN, GREEN}},
     {{28, 150, 65}, {GREEN, GREEN, GREEN}}},
    {/* dusk */
     {{17, 231, 17}, {BLACK, WHITE, BLACK}},
     {{138, 96, 138}, {MAGENTA, MAGENTA, BLUE}, true},
     {{239, 181, 239}, {MAGENTA, MAGENTA, BLUE}, true},
     {{216, 53, 223}, {YELLOW, YELLOW, WHITE}, true},
     {{60, 182, 60}, {MAGENTA, MAGENTA, BLUE}},
     {{146, 181, 146}, {MAGENTA, MAGENTA, BLUE}}},
    {/* ocean */
     {{17, 195, 17}, {BLACK, WHITE, BLACK}},
     {{31, 31, 67}, {CYAN, CYAN, BLUE}, true},
     {{24, 116, 24}, {CYAN, CYAN, BLUE}, true},
     {{74, 24, 110}, {WHITE, BLUE, CYAN}, true},
     {{25, 152, 25}, {BLUE, CYAN, BLUE}},
     {{32, 116, 32}, {BLUE, CYAN, BLUE}}},
    {/* factory */
     {{233, 255, 233}, {BLACK, WHITE, BLACK}},
     {{242, 243, 242}, {BLUE, BLUE, BLUE}, true},
     {{237, 251, 237}, {BLUE, BLUE, BLUE}, true},
     {{249, 240, 249}, {WHITE, BLACK, WHITE}, true},
     {{237, 251, 237}, {BLUE, CYAN, BLUE}},
     {{237, 251, 237}, {BLUE, CYAN, BLUE}}},
    {/* circuit */
     {{235, 255, 235}, {BLACK, WHITE, BLACK}},
     {{252, 66, 252}, {CYAN, CYAN, BLUE}, true},
     {{65, 151, 65}, {CYAN, CYAN, BLUE}, true},
     {{231, 23, 231}, {WHITE, BLUE, CYAN}, true},
     {{240, 250, 240}, {BLUE, CYAN, BLUE}},
     {{243, 248, 243}, {BLUE, CYAN, BLUE}}},
    {/* hills */
     {{17, 231, 17}, {BLACK, WHITE, BLACK}},
     {{137, 95, 137}, {GREEN, GREEN, GREEN}, true},
     {{95, 180, 95}, {GREEN, GREEN, GREEN}, true},
     {{113, 28, 151}, {YELLOW, YELLOW, WHITE}, true},
     {{61, 189, 61}, {BLUE, CYAN, BLUE}},
     {{110, 153, 110}, {BLUE, CYAN, BLUE}}},
};

/* For each palette and theme, the inks from INK_LAYER to INK_SHADOW. They need 256 colours. */
static const uint8_t layer_shades[MAP_PALETTE_COUNT][3][INK_PANEL - INK_LAYER] = {
    [MAP_PALETTE_SPACE] = {{237, 234}, {254, 255}, {237, 234}},
    [MAP_PALETTE_GARDEN] = {{[4] = 232}, {[4] = 187}, {[4] = 232}},
    [MAP_PALETTE_DUSK] = {{53, 89, 167, 53}, {225, 224, 222, 189}, {18, 54, 97, 18}},
    [MAP_PALETTE_OCEAN] = {{18}, {159}, {18}},
    [MAP_PALETTE_FACTORY] = {{234, 235}, {254, 253}, {234, 235}},
    [MAP_PALETTE_CIRCUIT] = {{236, [4] = 233}, {254, [4] = 252}, {236, [4] = 233}},
    [MAP_PALETTE_HILLS] = {{18, 24, 110, 18}, {195, 159, 229, 195}, {18, 24, 110, 18}},
};

static const shade *shade_of(style from, uint8_t which)
{
    return which < INK_LAYER ? &scenery[from.palette][which] : &shades[which];
}

static int16_t colour(look how, style from, uint8_t which)
{
    if (which == INK_TERMINAL || how.depth == DEPTH_MONO)
        return -1;
    if (which >= INK_LAYER && which < INK_PANEL)
        return layer_shades[from.palette][how.theme][which - INK_LAYER];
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
