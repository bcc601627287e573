#include "grade/scenes.h"

enum { CELL = HURTLE_CELL };

int32_t scene_roll(scene_builder *s, int32_t low, int32_t high)
{
    s->random = hash_mix(s->random + 1, 0);
    return low + (int32_t)((s->random >> 16) % (uint64_t)(high - low + 1));
}

int32_t scene_offset(scene_builder *s)
{
    const int32_t choices[] = {0, 1, CELL - 1, scene_roll(s, 2, CELL - 2)};
    return choices[min32(scene_roll(s, 0, 5), 3)];
}

int32_t scene_cells(int32_t units)
{
    return (units + CELL - 1) / CELL;
}

static grade_pair turned(const scene_builder *s, int32_t x, int32_t y)
{
    return s->turn & 4 ? (grade_pair){{y, x}} : (grade_pair){{x, y}};
}

void scene_make_grid(scene_builder *s, int32_t columns, int32_t rows)
{
    s->columns = columns;
    s->rows = rows;
    s->test = (grade_case){grade_grid_create(turned(s, columns, rows)), .parts = 1};
}

void scene_fill(scene_builder *s, int32_t column, int32_t row, int32_t columns, int32_t rows,
                hurtle_kind kind)
{
    for (int32_t y = row; y < row + rows; y++) {
        for (int32_t x = column; x < column + columns; x++) {
            const grade_pair cell =
                turned(s, s->turn & 1 ? s->columns - 1 - x : x, s->turn & 2 ? s->rows - 1 - y : y);
            hurtle_grid_set(s->test.grid, cell.on[0], cell.on[1], kind);
        }
    }
}

void scene_clear_around(scene_builder *s, int32_t x, int32_t y, int32_t margin)
{
    const int32_t column = (x - margin) / CELL;
    const int32_t row = (y - margin) / CELL;
    scene_fill(s, column, row, scene_cells(x + s->width + margin) - column,
               scene_cells(y + s->height + margin) - row, HURTLE_EMPTY);
}

static grade_pair turned_corner(const scene_builder *s, hurtle_box box)
{
    return turned(s, s->turn & 1 ? s->columns * CELL - box.x - box.width : box.x,
                  s->turn & 2 ? s->rows * CELL - box.y - box.height : box.y);
}

void scene_place_box(scene_builder *s, int32_t x, int32_t y, int32_t dx, int32_t dy)
{
    s->test.at = turned_corner(s, (hurtle_box){x, y, s->width, s->height});
    s->test.size = turned(s, s->width, s->height);
    s->test.move = turned(s, s->turn & 1 ? -dx : dx, s->turn & 2 ? -dy : dy);
}

void scene_place_solid(scene_builder *s, hurtle_box solid)
{
    s->test.solid_at = turned_corner(s, solid);
    s->test.solid_size = turned(s, solid.width, solid.height);
}

void scene_start(scene_builder *s, int32_t x, int32_t y, int32_t dx, int32_t dy)
{
    scene_make_grid(s, scene_cells(x + s->width + max32(dx, 0)) + 2,
                    scene_cells(y + s->height + max32(dy, 0)) + 2);
    scene_place_box(s, x, y, dx, dy);
}

int32_t scene_before_line(int32_t size, int32_t gap)
{
    return (scene_cells(size + gap) + 2) * CELL - gap - size;
}
