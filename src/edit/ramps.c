/* Drawing slopes. "Slopes" in hurtle-map(5) says how they are typed. */
#include "edit/sheet.h"

/* `solid` points from the face into the wall. */
static uint8_t slash_for(hurtle_vector solid)
{
    return solid.x == solid.y ? '/' : '\\';
}

static int32_t walls_in_row(const sheet *from, rect area, int32_t row)
{
    int32_t walls = 0;
    for (int32_t x = area.left; x < area.left + area.width; x++)
        walls += sheet_get(from, (hurtle_vector){x, row}) == CELL_WALL;
    return walls;
}

/* The wedge, seen as a floor that rises to the right: `along` and `up` count from its foot. */
typedef struct wedge {
    sheet *onto;
    hurtle_vector foot, solid;
} wedge;

/* One column of it: wall up to that height, and then the cells of the face. */
static void put_column(const wedge *self, int32_t along, int32_t height, const uint8_t *face)
{
    for (int32_t up = 0; up < height || *face; up++)
        sheet_put(self->onto,
                  (hurtle_vector){self->foot.x + along * self->solid.x,
                                  self->foot.y - up * self->solid.y},
                  up < height ? CELL_WALL : *face++);
}

/* It begins gently and ends steeply, as a bend that keeps its speed does. */
void sheet_ramp(sheet *onto, hurtle_vector from, hurtle_vector to, uint8_t character)
{
    const rect area = rect_between(from, to);
    const bool hangs =
        walls_in_row(onto, area, area.top - 1) > walls_in_row(onto, area, area.top + area.height);
    const bool from_foot = hangs ? from.y <= to.y : from.y >= to.y;
    const hurtle_vector foot = from_foot ? from : to;
    const wedge self = {onto, foot, {foot.x == area.left ? 1 : -1, hangs ? -1 : 1}};
    const uint8_t slash = slash_for(self.solid);
    sheet_block(onto, from, to, CELL_FLOOR);
    for (int32_t along = 0, up = 0; along < area.width && character != CELL_FLOOR; along++) {
        const int32_t run = area.width - along;
        const int32_t rise = area.height - up;
        const bool gentle = rise > 0 && run > rise;
        const bool steep = rise >= 2 * run;
        if (gentle)
            put_column(&self, along++, up, (const uint8_t[]){'-', 0});
        put_column(&self, along, up, (const uint8_t[]){rise > 0 ? slash : 0, steep ? '|' : 0, 0});
        up += (rise > 0) + steep;
    }
}

/* 1 or -1, toward the wall, if there is wall on one side and floor on the other; else 0. */
static int32_t wall_side(const sheet *from, hurtle_vector at, hurtle_vector step)
{
    const uint8_t after = sheet_get(from, (hurtle_vector){at.x + step.x, at.y + step.y});
    const uint8_t before = sheet_get(from, (hurtle_vector){at.x - step.x, at.y - step.y});
    return (after == CELL_WALL && before == CELL_FLOOR) -
           (before == CELL_WALL && after == CELL_FLOOR);
}

/* Inner corners are filled before outer ones are cut, so that stairs become one ramp. */
void sheet_bevel(sheet *onto, rect area)
{
    const rect whole = onto->area;
    area = rect_overlap(area,
                        (rect){whole.left + 1, whole.top + 1, whole.width - 2, whole.height - 2});
    for (int32_t i = 0; i < 2 * rect_cell_count(area); i++) {
        const hurtle_vector at = rect_cell(area, i % rect_cell_count(area));
        const hurtle_vector solid = {wall_side(onto, at, (hurtle_vector){1, 0}),
                                     wall_side(onto, at, (hurtle_vector){0, 1})};
        if (solid.x && solid.y &&
            sheet_get(onto, at) == (i < rect_cell_count(area) ? CELL_FLOOR : CELL_WALL))
            sheet_put(onto, at, slash_for(solid));
    }
}
