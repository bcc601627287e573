#include "edit/palette.h"

#include "draw/sprites.h"
#include "edit/sheet.h"

span palette_characters(void)
{
    static char listed[TILE_COUNT + 2];
    size_t count = 0;
    for (int32_t kind = 0; kind < TILE_COUNT; kind++) {
        if (!tile_has((hurtle_kind)kind, TRAIT_PLAY_ONLY))
            listed[count++] = TILE_CHARACTERS[kind];
        if (kind == TILE_WALL)
            listed[count++] = CELL_START;
    }
    return (span){listed, count};
}

int32_t palette_find(int32_t character)
{
    const span all = palette_characters();
    const char *found = character < CELL_FOREIGN ? memchr(all.at, character, all.length) : NULL;
    return found ? (int32_t)(found - all.at) : -1;
}

tile palette_tile(uint8_t character)
{
    const tile kind = tile_of_character(character);
    return kind < TILE_COUNT ? kind : character == CELL_START_ON_TARGET ? TILE_TARGET : TILE_FLOOR;
}

const char *palette_name(uint8_t character)
{
    if (cell_is_start(character))
        return character == CELL_START ? "start" : "start on a target";
    const tile kind = tile_of_character(character);
    return kind < TILE_COUNT ? tile_table[kind].name : "unknown tile";
}

int32_t palette_paint_tile(canvas *page, int32_t column, int32_t row, uint8_t character,
                           map_palette colours)
{
    if (character == CELL_START)
        return canvas_text(page, column, row, "@ ", (style){INK_ON_BRIGHT, INK_BODY, BOLD});
    sprite_paint(page, column, row, (int32_t)palette_tile(character));
    canvas_set_palette(page, (rect){column, row, 2, 1}, (uint8_t)colours);
    return column + 2;
}
