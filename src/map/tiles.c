#include "map/tiles.h"

#include <string.h>

_Static_assert((int)TILE_WALL == HURTLE_WALL && (int)TILE_PLATFORM == HURTLE_PLATFORM &&
                   (int)TILE_COUNT <= HURTLE_KIND_COUNT,
               "tiles are the collision library's kinds");
_Static_assert(TILE_STEEP_CEILING_X + 1 - TILE_SLOPE == HURTLE_SLOPE_COUNT,
               "a tile for each slope");

#define TILE_INFO(arg, id, character, name, traits) {name, traits},
const tile_info tile_table[TILE_COUNT] = {TILE_TABLE(TILE_INFO, 0)};

tile tile_of_character(uint32_t character)
{
    static const char characters[] = TILE_CHARACTERS;
    const char *found = character < 0x80 ? memchr(characters, (int)character, TILE_COUNT) : NULL;
    if (!found || tile_has((hurtle_kind)(found - characters), TRAIT_PLAY_ONLY))
        return character == ' ' ? TILE_FLOOR : TILE_COUNT;
    return (tile)(found - characters);
}
