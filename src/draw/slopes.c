#include "draw/slopes.h"

#include "draw/sprites.h"

enum { EIGHTHS = 8, WIDEST_SEATED = 8 * HURTLE_CELL };

/* Counts the eighths of a character's height whose middles are solid. */
static int32_t solid_eighths(hurtle_face face, int32_t zoom, int32_t column, int32_t row)
{
    const int32_t side = 2 * EIGHTHS * zoom; /* of the cell, in the units of u and v */
    const int32_t u = (2 * column + 1) * EIGHTHS / 2;
    int32_t solid = 0;
    for (int32_t i = 0; i < EIGHTHS; i++)
        solid += face.a * u + face.b * (2 * (row * EIGHTHS + i) + 1) < face.c / HURTLE_CELL * side;
    return solid;
}

cell slope_cell(look how, int32_t slope, int32_t zoom, int32_t column, int32_t row, cell wall)
{
    const hurtle_face face = hurtle_slope_face(slope);
    const int32_t eighths = solid_eighths(face, zoom, column, row);
    const bool is_ceiling = face.b > 0;
    const style solid = {INK_WALL, INK_FLOOR};
    if (eighths == 0 || eighths == EIGHTHS)
        return eighths ? wall : cell_of_glyph(' ', solid);
    if (!how.unicode || how.depth == DEPTH_MONO) {
        const uint32_t slash = face.a * face.b > 0 ? '/' : '\\';
        const uint32_t thin = is_ceiling ? '\'' : eighths > 1 ? '.' : '_';
        const bool is_filled = eighths > EIGHTHS / 2 && how.depth != DEPTH_MONO;
        return cell_of_glyph(eighths < EIGHTHS / 2 ? thin : slash,
                             is_filled ? (style){INK_FLOOR, INK_WALL} : solid);
    }
    /* A steep face runs from corner to corner of a character, so one quarter is left out. */
    if (abs32(face.a) > abs32(face.b))
        return cell_of_glyph(quadrant_glyph(15 - (1 << ((face.a > 0) + 2 * is_ceiling))), solid);
    /* Unicode has eighths only from the bottom, so under a ceiling it is the air that is drawn. */
    return is_ceiling ? cell_of_glyph(U'█' - (uint32_t)eighths, (style){INK_FLOOR, INK_WALL})
                      : cell_of_glyph(U'▀' + (uint32_t)eighths, solid);
}

/* How far below a point the ground is, or `most` + 1 if it is further. Notes if that is a slope. */
static int32_t drop(const map *level, int32_t x, int32_t y, int32_t most, bool *is_sloped)
{
    const int32_t column = hurtle_cell_of(x);
    for (int32_t row = hurtle_cell_of(y); row * HURTLE_CELL <= y + most; row++) {
        const tile kind = map_tile(level, column, row);
        int32_t top = row * HURTLE_CELL;
        if (tile_slope((int32_t)kind) != HURTLE_NO_SLOPE) {
            const hurtle_face face = hurtle_slope_face(tile_slope((int32_t)kind));
            const int32_t down = (face.c - face.a * (x - column * HURTLE_CELL)) / face.b;
            if (face.b < 0 && down > HURTLE_CELL)
                continue;
            top += face.b < 0 ? max32(down, 0) : 0;
            *is_sloped |= face.b < 0;
        } else if (!tile_in((hurtle_kind)kind, TILES_FIXED | HURTLE_KIND(TILE_PLATFORM))) {
            continue;
        }
        return clamp32(top - y, 0, most + 1);
    }
    return most + 1;
}

hurtle_box slope_seat(const map *level, hurtle_box box)
{
    const int32_t base = box.y + box.height;
    const int32_t most = box.width / 2 + 2; /* a slider may float by two units */
    bool is_sloped = false;
    if (map_setting(level, SETTING_PHYSICS) != PHYSICS_GRAVITY || box.width > WIDEST_SEATED)
        return box;
    const int32_t middle = drop(level, box.x + box.width / 2, base, most, &is_sloped);
    /* The ground is nearest at an end of the base, or where two cells meet. */
    int32_t gap = drop(level, box.x + box.width - 1, base, most, &is_sloped);
    for (int32_t x = box.x; x < box.x + box.width; x = (hurtle_cell_of(x) + 1) * HURTLE_CELL)
        gap = min32(gap, drop(level, x, base, most, &is_sloped));
    /* It fades as the box rises, so that a jump does not begin with a jerk. */
    box.y += is_sloped && middle <= most ? max32(middle - 2 * gap, 0) : 0;
    return box;
}
