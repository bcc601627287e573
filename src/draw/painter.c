#include "draw/painter.h"

#include "draw/slopes.h"
#include "draw/sprites.h"

rect painter_body_cells(const painter *p, hurtle_box box)
{
    return box_cells(p->ground ? slope_seat(p->ground, box) : box, camera_zoom(p->view));
}

cell painter_sprite_cell(const painter *p, int32_t which, int32_t column, int32_t row)
{
    const int32_t zoom = camera_zoom(p->view);
    const look how = p->plain ? (look){.depth = DEPTH_MONO} : p->page->look;
    const cell drawn = sprite_cell(how, which, zoom, column % (2 * zoom), row % zoom);
    return p->plain ? cell_of_glyph(drawn.glyph, (style){INK_BODY, INK_FLOOR}) : drawn;
}

void painter_sprite(const painter *p, rect area, int32_t which)
{
    const rect seen = rect_overlap(area, camera_seen(p->view));
    for (int32_t row = seen.top; row < seen.top + seen.height; row++)
        for (int32_t column = seen.left; column < seen.left + seen.width; column++)
            *camera_cell(p->view, p->page, column, row) =
                painter_sprite_cell(p, which, column - area.left, row - area.top);
}

bool painter_is_ground(const cell *at)
{
    const ink fore = at->style.fore;
    const ink back = at->style.back;
    return (back == INK_FLOOR || back == INK_WATER || back == INK_ICE) && at->style.emphasis == 0 &&
           (at->glyph == ' ' || fore == INK_BACKDROP || fore == INK_BACKDROP_BRIGHT ||
            fore == INK_TRACK || fore == INK_GLINT || fore == INK_BODY);
}

void painter_decorate(const painter *p, int32_t column, int32_t row, uint32_t glyph, ink colour)
{
    cell *target = camera_cell(p->view, p->page, column, row);
    if (target && painter_is_ground(target))
        *target = cell_of_glyph(glyph, (style){(uint8_t)colour, target->style.back});
}
