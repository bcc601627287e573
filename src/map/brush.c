#include "map/brush.h"

#include "map/flood.h"

#include <stdlib.h>

void brush_line(brush with, brush_point from, brush_point to)
{
    const int32_t across = abs32(to.column - from.column);
    const int32_t down = abs32(to.row - from.row);
    int32_t error = across - down;
    for (;;) {
        with.paint(with.context, from.column, from.row);
        if (from.column == to.column && from.row == to.row)
            return;
        const int32_t twice = 2 * error;
        if (twice > -down) {
            error -= down;
            from.column += sign32(to.column - from.column);
        }
        if (twice < across) {
            error += across;
            from.row += sign32(to.row - from.row);
        }
    }
}

void brush_rectangle(brush with, brush_point corner, brush_point opposite, bool filled)
{
    const int32_t left = min32(corner.column, opposite.column);
    const int32_t right = max32(corner.column, opposite.column);
    const int32_t top = min32(corner.row, opposite.row);
    const int32_t bottom = max32(corner.row, opposite.row);
    for (int32_t row = top; row <= bottom; row++) {
        const int32_t step = filled || row == top || row == bottom ? 1 : max32(right - left, 1);
        for (int32_t column = left; column <= right; column += step)
            with.paint(with.context, column, row);
    }
}

void brush_fill(brush with, const uint8_t *cells, int32_t width, int32_t height, brush_point from)
{
    if (from.column < 0 || from.row < 0 || from.column >= width || from.row >= height)
        return;
    bool *painted = memory_zeroed((size_t)width * (size_t)height, sizeof *painted);
    flood walk = {width, height, .to = from.row * width + from.column};
    const uint8_t kind = cells[walk.to];
    do {
        if (!painted[walk.to] && cells[walk.to] == kind) {
            painted[walk.to] = true;
            with.paint(with.context, walk.to % width, walk.to / width);
            flood_add(&walk, walk.to);
        }
    } while (flood_step(&walk));
    free(painted);
}
