#include "edit/sheet.h"

#include "map/flood.h"

sheet sheet_of(rect area)
{
    const size_t count = (size_t)rect_cell_count(area);
    return (sheet){area, memset(memory_zeroed(count, 1), CELL_FLOOR, count)};
}

sheet sheet_copy(const sheet *from, rect area)
{
    const sheet copy = sheet_of(area);
    for (int32_t i = 0; i < rect_cell_count(area); i++)
        copy.cells[i] = sheet_get(from, rect_cell(area, i));
    return copy;
}

static int32_t index_of(rect area, hurtle_vector at)
{
    return (at.y - area.top) * area.width + at.x - area.left;
}

uint8_t sheet_get(const sheet *from, hurtle_vector at)
{
    return rect_has(from->area, at.x, at.y) ? from->cells[index_of(from->area, at)] : CELL_FLOOR;
}

void sheet_put(sheet *onto, hurtle_vector at, uint8_t character)
{
    if (!rect_has(onto->area, at.x, at.y) || sheet_get(onto, at) == character)
        return;
    onto->cells[index_of(onto->area, at)] = character;
    onto->changed_top = onto->changed_end > 0 ? min32(onto->changed_top, at.y) : at.y;
    onto->changed_end = max32(onto->changed_end, at.y + 1);
}

rect rect_between(hurtle_vector corner, hurtle_vector opposite)
{
    return (rect){min32(corner.x, opposite.x), min32(corner.y, opposite.y),
                  abs32(corner.x - opposite.x) + 1, abs32(corner.y - opposite.y) + 1};
}

void sheet_line(sheet *onto, hurtle_vector from, hurtle_vector to, uint8_t character)
{
    for (int32_t step = 0; step <= line_last_step(from, to); step++)
        sheet_put(onto, line_cell(from, to, step), character);
}

void sheet_rectangle(sheet *onto, hurtle_vector from, hurtle_vector to, uint8_t character)
{
    const hurtle_vector corners[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
    for (int32_t side = 0; side < 4; side++)
        sheet_line(onto, corners[side], corners[side + 1], character);
}

void sheet_block(sheet *onto, hurtle_vector from, hurtle_vector to, uint8_t character)
{
    const rect part = rect_overlap(rect_between(from, to), onto->area);
    for (int32_t i = 0; i < rect_cell_count(part); i++)
        sheet_put(onto, rect_cell(part, i), character);
}

void sheet_fill(sheet *onto, hurtle_vector from, hurtle_vector to, uint8_t character)
{
    const rect area = onto->area;
    const uint8_t old = sheet_get(onto, to);
    (void)from;
    if (old == character || !rect_has(area, to.x, to.y))
        return;
    sheet_put(onto, to, character);
    for (flood walk = flood_from(area.width, area.height, index_of(area, to)); flood_step(&walk);) {
        if (onto->cells[walk.to] == old) {
            sheet_put(onto, rect_cell(area, walk.to), character);
            flood_add(&walk, walk.to);
        }
    }
}
