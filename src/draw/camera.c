#include "draw/camera.h"

enum {
    SCREENFUL_WIDTH = 40, /* cells */
    SCREENFUL_HEIGHT = 20,
    LEAST_ZOOMED_WIDTH = 100, /* columns */
    FARTHEST = 1 << 26,       /* units; a faulty solver may put the body anywhere */
    LEAD_TICKS = 24,
    LEAD_EASING = 24,
    TICKS_PER_MOVE = 2 /* each move shifts every row, so at most thirty a second */
};

void camera_follow(camera *view, const game *sim)
{
    const int32_t kind = map_setting(sim->map, SETTING_PHYSICS);
    /* Looking ahead would slide the map under a pointer, and bob at every jump or step. */
    if (kind == PHYSICS_MOUSE || map_setting(sim->map, SETTING_STEP))
        return;
    const body *self = &sim->players[0].body;
    for (int32_t axis = 0; axis < (kind == PHYSICS_GRAVITY ? 1 : 2); axis++) {
        const int32_t carried = self->riding ? self->lift[axis] : 0;
        const int32_t velocity = clamp32(self->velocity[axis] + carried, -HURTLE_CELL, HURTLE_CELL);
        const int32_t change = (velocity * LEAD_TICKS - view->lead[axis]) / LEAD_EASING;
        /* No faster than the body, so that the view rests when the body does. */
        view->lead[axis] += clamp32(change, -abs32(velocity) / 2, abs32(velocity) / 2);
    }
}

int32_t camera_fit_zoom(const map *level, rect area)
{
    if (area.width < LEAST_ZOOMED_WIDTH)
        return 1;
    return clamp32(min32(area.width / (2 * min32(level->width, SCREENFUL_WIDTH)),
                         area.height / min32(level->height, SCREENFUL_HEIGHT)),
                   1, MOST_ZOOM);
}

bool camera_scrolls(const map *level, rect area, int32_t zoom)
{
    return level->width * 2 * zoom > area.width || level->height * zoom > area.height;
}

void camera_frame(camera *view, const game *sim, rect target, rect area, int32_t zoom)
{
    const int32_t seen[2] = {area.width, area.height};
    const int32_t whole[2] = {sim->map->width * 2 * zoom, sim->map->height * zoom};
    const int32_t centre[2] = {target.left + target.width / 2, target.top + target.height / 2};
    const int32_t lead[2] = {view->lead[0] * zoom / UNITS_PER_COLUMN,
                             view->lead[1] * zoom / HURTLE_CELL};
    const bool jumps = !view->placed || zoom != view->zoom || area.width != view->area.width ||
                       area.height != view->area.height;
    const bool may_move = jumps || abs32(sim->now->tick - view->moved_at) >= TICKS_PER_MOVE;
    view->zoom = zoom;
    view->area = area;
    view->placed = true;

    for (int32_t axis = 0; axis < 2; axis++) {
        const int32_t wanted =
            centre[axis] + clamp32(lead[axis], -seen[axis] / 4, seen[axis] / 4) - seen[axis] / 2;
        const int32_t slack = jumps       ? 0
                              : axis == 0 ? seen[axis] / 16
                                          : min32(3 * zoom, seen[axis] / 3);
        const int32_t margin = seen[axis] / 8;
        int32_t origin = may_move ? clamp32(view->origin[axis], wanted - slack, wanted + slack)
                                  : view->origin[axis];
        origin = clamp32(origin, centre[axis] + margin + 1 - seen[axis], centre[axis] - margin);
        origin = whole[axis] <= seen[axis] ? (whole[axis] - seen[axis]) / 2
                                           : clamp32(origin, 0, whole[axis] - seen[axis]);
        view->moved_at = origin != view->origin[axis] ? sim->now->tick : view->moved_at;
        view->origin[axis] = origin;
    }
}

static int32_t floor_divide(int32_t whole, int32_t part)
{
    return whole / part - (whole % part < 0);
}

hurtle_box box_zoomed(hurtle_box box, int32_t zoom)
{
    return (hurtle_box){clamp32(box.x, -FARTHEST, FARTHEST) * zoom,
                        clamp32(box.y, -FARTHEST, FARTHEST) * zoom, box.width * zoom,
                        box.height * zoom};
}

/* The rounded size is centred on the true one, so a box that touches a wall is not drawn in it. */
rect box_cells(hurtle_box box, int32_t zoom)
{
    box = box_zoomed(box, zoom);
    const int32_t width = max32(column_of(box.width), 1);
    const int32_t height = max32(row_of(box.height), 1);
    return (rect){column_of(box.x + floor_divide(box.width - width * UNITS_PER_COLUMN, 2)),
                  row_of(box.y + floor_divide(box.height - height * HURTLE_CELL, 2)), width,
                  height};
}

rect camera_place(const camera *view, rect cells)
{
    cells.left += view->area.left - view->origin[0];
    cells.top += view->area.top - view->origin[1];
    return rect_overlap(cells, view->area);
}

cell *camera_cell(const camera *view, const canvas *page, int32_t column, int32_t row)
{
    column -= view->origin[0];
    row -= view->origin[1];
    if (column < 0 || column >= view->area.width || row < 0 || row >= view->area.height)
        return NULL;
    return canvas_at(page, view->area.left + column, view->area.top + row);
}

void camera_point(const camera *view, int32_t column, int32_t row, int32_t map_cell[2])
{
    map_cell[0] = floor_divide(column - view->area.left + view->origin[0], 2 * camera_zoom(view));
    map_cell[1] = floor_divide(row - view->area.top + view->origin[1], camera_zoom(view));
}
