/* Cells, units, the caller's pixels, and exact times. */
#include "area.h"

/* value * times / per, to the nearest. A half rounds up, for negative values too. */
static int32_t scaled(int64_t value, int64_t times, int64_t per)
{
    const int64_t raised = value * times + per / 2;
    const int64_t floored = raised / per - (raised % per < 0);
    return (int32_t)clamped(floored, INT32_MIN, INT32_MAX);
}

int32_t hurtle_to_units(int32_t pixels, int32_t tile_size)
{
    return tile_size > 0 ? scaled(pixels, HURTLE_CELL, tile_size) : 0;
}

int32_t hurtle_to_pixels(int32_t units, int32_t tile_size)
{
    return tile_size > 0 ? scaled(units, tile_size, HURTLE_CELL) : 0;
}

int32_t hurtle_to_units_keeping(int32_t pixels, int32_t tile_size, int32_t *remainder)
{
    if (tile_size < 1)
        return 0;
    const int64_t total = (int64_t)pixels * HURTLE_CELL + *remainder;
    *remainder = (int32_t)(total % tile_size);
    return (int32_t)clamped(total / tile_size, INT32_MIN, INT32_MAX);
}

hurtle_box hurtle_cell_box(int32_t column, int32_t row)
{
    if (least(column, row) < cell_of(INT32_MIN) || greatest(column, row) >= cell_of(INT32_MAX))
        return (hurtle_box){0};
    return (hurtle_box){column * HURTLE_CELL, row * HURTLE_CELL, HURTLE_CELL, HURTLE_CELL};
}

static int32_t sign_of(int64_t value)
{
    return (value > 0) - (value < 0);
}

/* The sign of a.part * b.whole - b.part * a.whole. Those products may need 67 bits, so each whole
 * is cut into a high and a low piece, as in long multiplication. */
int32_t hurtle_time_compare(hurtle_time a, hurtle_time b)
{
    if (a.whole == 0 && b.whole == 0)
        return sign_of(a.part - b.part);
    const int64_t piece = 1 << 16;
    const int64_t high = a.part * (b.whole / piece) - b.part * (a.whole / piece);
    const int64_t low = a.part * (b.whole % piece) - b.part * (a.whole % piece);
    return magnitude(high) > INT64_C(1) << 40 ? sign_of(high) : sign_of(high * piece + low);
}
