#include "edit/palette.h"

#include "draw/sprites.h"
#include "edit/document.h"

enum { START_INDEX = TILE_WALL + 1 };

/* Lists the characters, and returns how many there are. */
static int32_t list_characters(uint8_t out[TILE_COUNT + 1])
{
    int32_t count = 0;
    for (int32_t kind = 0; kind < TILE_COUNT; kind++) {
        if (count == START_INDEX)
            out[count++] = CELL_START;
        if (!tile_has((hurtle_kind)kind, TRAIT_PLAY_ONLY))
            out[count++] = (uint8_t)TILE_CHARACTERS[kind];
    }
    return count;
}

int32_t palette_count(void)
{
    return list_characters((uint8_t[TILE_COUNT + 1]){0});
}

uint8_t palette_at(int32_t index)
{
    uint8_t characters[TILE_COUNT + 1] = {0};
    list_characters(characters);
    return characters[index];
}

int32_t palette_find(uint32_t character)
{
    uint8_t characters[TILE_COUNT + 1];
    int32_t index = list_characters(characters) - 1;
    while (index >= 0 && characters[index] != character)
        index--;
    return index;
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
