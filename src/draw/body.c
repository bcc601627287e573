#include "draw/body.h"

#include "draw/sprites.h"

enum { EIGHTHS = 8 };

/* Reverse video of the trail's colours: going between the two then takes the shortest escape. */
static const style body_style = {INK_BODY, INK_FLOOR, REVERSE};

/* How many eighths of a character cell the body covers, and whether they are the last ones. */
typedef struct coverage {
    int32_t amount;
    bool at_end;
} coverage;

static coverage coverage_of(int32_t from, int32_t to, int32_t index)
{
    const int32_t first = clamp32(from - index * EIGHTHS, 0, EIGHTHS);
    const int32_t last = clamp32(to - index * EIGHTHS, 0, EIGHTHS);
    return (coverage){last - first, first > EIGHTHS - last};
}

static bool covers_half(coverage part, bool second)
{
    return part.amount == EIGHTHS || (part.amount > 0 && part.at_end == second);
}

/* Unicode has eighths only from the left and from the bottom: reverse video gives the others. */
static cell block_for(coverage across, coverage down, uint8_t fore, uint8_t back)
{
    if (across.amount == EIGHTHS && down.amount == EIGHTHS)
        return cell_of_glyph(' ', (style){fore, INK_FLOOR, REVERSE});
    if (down.amount == EIGHTHS && across.amount != EIGHTHS / 2)
        return cell_of_glyph(
            U'█' + (uint32_t)(across.at_end ? across.amount : EIGHTHS - across.amount),
            (style){fore, back, across.at_end ? REVERSE : 0});
    if (across.amount == EIGHTHS && down.amount != EIGHTHS / 2)
        return cell_of_glyph(U'▀' + (uint32_t)(down.at_end ? down.amount : EIGHTHS - down.amount),
                             (style){fore, back, down.at_end ? 0 : REVERSE});
    int32_t corners = 0;
    for (int32_t corner = 0; corner < 4; corner++)
        corners |= (covers_half(across, corner & 1) && covers_half(down, corner & 2)) << corner;
    return cell_of_glyph(quadrant_glyph(corners), (style){fore, back});
}

static int32_t nearest(int32_t units, int32_t unit)
{
    return hurtle_cell_of(units * (HURTLE_CELL / unit) + HURTLE_CELL / 2);
}

void box_paint_smooth(hurtle_box box, ink colour, const camera *view, canvas *page)
{
    box = box_zoomed(box, camera_zoom(view));
    int32_t left = nearest(box.x, UNITS_PER_COLUMN / EIGHTHS);
    int32_t top = nearest(box.y, HURTLE_CELL / EIGHTHS);
    int32_t width = max32(nearest(box.width, UNITS_PER_COLUMN / EIGHTHS), 1);
    int32_t height = max32(nearest(box.height, HURTLE_CELL / EIGHTHS), 1);
    /* A glyph can be cut finely one way, but only in halves both ways. */
    if ((left | width) % EIGHTHS != 0 && (top | height) % EIGHTHS != 0) {
        left = nearest(box.x, UNITS_PER_COLUMN / 2) * 4;
        top = nearest(box.y, HURTLE_CELL / 2) * 4;
        width = max32((width + 2) / 4, 1) * 4;
        height = max32((height + 2) / 4, 1) * 4;
    }
    for (int32_t row = view->origin[1]; row < view->origin[1] + view->area.height; row++) {
        const coverage down = coverage_of(top, top + height, row);
        for (int32_t i = 0; down.amount > 0 && i < view->area.width; i++) {
            const coverage across = coverage_of(left, left + width, view->origin[0] + i);
            cell *target = camera_cell(view, page, view->origin[0] + i, row);
            if (!target || across.amount == 0)
                continue;
            /* A rider shares a character with its platform, which then fills the rest of it. */
            const bool shared = colour == INK_BODY && target->style.fore == INK_MOVER;
            *target =
                block_for(across, down, (uint8_t)colour, shared ? INK_MOVER : target->style.back);
        }
    }
}

static void put(const painter *p, int32_t column, int32_t row, uint32_t glyph)
{
    const rect spot = camera_place(p->view, (rect){column, row, 1, 1});
    if (spot.width > 0 && spot.height > 0)
        canvas_glyph(p->page, spot.left, spot.top, glyph, body_style);
}

/* Two eyes that look the way the body faces. They are measured in quarters of a character. */
static void paint_eyes(const painter *p, rect area, direction facing)
{
    const int32_t toward = direction_axis(facing) == 0 ? direction_sign(facing) : 0;
    const int32_t width = area.width / 4;
    const int32_t height = max32(area.height / 2, 1);
    const int32_t top = area.height - (facing == DIRECTION_DOWN ? 0 : height);
    const int32_t middle = area.width + toward * width;
    const int32_t apart = (area.width + 2) / 4;
    const rect eyes[] = {{middle - apart - width, top, width, height},
                         {middle + apart, top, width, height}};
    const rect seen = rect_overlap(area, camera_seen(p->view));
    for (int32_t i = 0; i < seen.width * seen.height; i++) {
        const int32_t column = seen.left + i % seen.width;
        const int32_t row = seen.top + i / seen.width;
        int32_t quarters = 0;
        for (int32_t k = 0; k < 4; k++) {
            const int32_t x = 2 * (column - area.left) + k % 2;
            const int32_t y = 2 * (row - area.top) + k / 2;
            quarters |= (rect_has(eyes[0], x, y) || rect_has(eyes[1], x, y)) << k;
        }
        put(p, column, row, quadrant_glyph(quarters));
    }
}

/* The map's two characters for what the body is doing. */
static void paint_face(const painter *p, const game *sim, rect area)
{
    const camera *view = p->view;
    const body *self = &sim->players[0].body;
    const int32_t toward = direction_axis(self->facing) == 0 ? direction_sign(self->facing) : 0;
    const int32_t column = area.left + (area.width - 2) / 2 + (area.width >= 4 ? toward : 0);
    const int32_t row = area.top + (area.height - (self->facing != DIRECTION_DOWN)) / 2;
    uint32_t face[2];
    animations_frame(&sim->map->animations, self->mode, self->facing,
                     p->reduced ? 0 : sim->now->tick, face);
    if (rect_overlap((rect){column, row, 2, 1}, rect_overlap(area, camera_seen(view))).width == 2)
        for (int32_t i = 0; i < 2 && face[i]; i++)
            put(p, column + i, row, face[i]);
}

/* Eyes cannot show that it pushes, swims or holds on, nor stand for a map's own animation. */
static bool eyes_say_enough(const game *sim)
{
    const body *self = &sim->players[0].body;
    const bool busy = (self->mode >= MODE_SWIM && self->mode <= MODE_PULL) ||
                      self->mode == MODE_BRAKE || self->mode == MODE_SLIDE;
    return !busy && sim->map->animations.of[self->mode][self->facing].count == 0;
}

void body_paint(const painter *p, const game *sim, rect area)
{
    if (camera_zoom(p->view) > 1 && area.width >= 4 && p->page->look.unicode &&
        eyes_say_enough(sim)) {
        paint_eyes(p, area, sim->players[0].body.facing);
        return;
    }
    canvas_fill(p->page, camera_place(p->view, area), ' ', body_style);
    paint_face(p, sim, area);
}

void body_paint_start(const painter *p, rect area)
{
    canvas_fill(p->page, camera_place(p->view, area), ' ', body_style);
    put(p, area.left, area.top, '@');
}

void body_paint_heading(const painter *p, rect area, const int32_t heading[2], bool outside)
{
    const int32_t right = sign32(heading[0]);
    const int32_t down = sign32(heading[1]);
    if (right == 0 && down == 0)
        return;
    const uint32_t arrow =
        (p->page->look.unicode ? U"↖↑↗← →↙↓↘" : U"\\^/< >/v\\")[(down + 1) * 3 + right + 1];
    if (outside) {
        painter_decorate(p,
                         area.left + (right > 0   ? area.width
                                      : right < 0 ? -1
                                                  : area.width / 2),
                         area.top + (down > 0   ? area.height
                                     : down < 0 ? -1
                                                : area.height / 2),
                         arrow, INK_BODY);
        return;
    }
    if (area.height == 1 || camera_zoom(p->view) == 1) {
        canvas_fill(p->page, camera_place(p->view, area), ' ', body_style);
        put(p, area.left + (area.width - (right < 0)) / 2,
            area.top + (area.height - (down < 0)) / 2, arrow);
        return;
    }
    /* There is room for a pair of arrows on the row that the eyes leave free. */
    for (int32_t i = 0; i < 2; i++)
        put(p, area.left + area.width / 2 - i, down > 0 ? area.top : area.top + area.height - 1,
            arrow);
}
