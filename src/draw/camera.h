/* Which part of a map is in view, and how large.
 *
 * A map cell takes 2 * zoom columns and zoom rows. "Map columns and rows" are those of the whole
 * map drawn at that size, counted from its top-left corner.
 */
#ifndef DRAW_CAMERA_H
#define DRAW_CAMERA_H

#include "draw/canvas.h"
#include "draw/detail.h"
#include "sim/game.h"

enum { UNITS_PER_COLUMN = HURTLE_CELL / 2 }; /* at a zoom of 1 */

/* Zero one to start. */
typedef struct camera {
    rect area;         /* on the canvas */
    int32_t origin[2]; /* the map column and row at the area's top left */
    int32_t zoom;      /* up to MOST_ZOOM; 0 is taken as 1 */
    int32_t lead[2];   /* units by which it looks ahead of the body */
    int32_t moved_at;  /* the tick */
    bool placed;
} camera;

/* The largest zoom at which the area shows the map, or as much of it as 80 by 24 does. */
int32_t camera_fit_zoom(const map *level, rect area);
/* Whether the map is larger than the area. */
bool camera_scrolls(const map *level, rect area, int32_t zoom);

/* Call after each tick. */
void camera_follow(camera *view, const game *sim);
/* Call before each frame. Keeps `target`, which is in map columns and rows, in view. */
void camera_frame(camera *view, const game *sim, rect target, rect area, int32_t zoom);

static inline int32_t camera_zoom(const camera *view)
{
    return clamp32(view->zoom, 1, MOST_ZOOM);
}

/* The nearest map column or row to a position in units, at a zoom of 1. */
static inline int32_t column_of(int32_t x)
{
    return hurtle_cell_of(2 * x + HURTLE_CELL / 2);
}

static inline int32_t row_of(int32_t y)
{
    return hurtle_cell_of(y + HURTLE_CELL / 2);
}

/* A box made `zoom` times as large, so that column_of and row_of apply to it. */
hurtle_box box_zoomed(hurtle_box box, int32_t zoom);
/* The map columns and rows that a box is drawn on when it is quantised. */
rect box_cells(hurtle_box box, int32_t zoom);

/* The map columns and rows in view. */
static inline rect camera_seen(const camera *view)
{
    return (rect){view->origin[0], view->origin[1], view->area.width, view->area.height};
}

/* The area of the canvas that shows some map columns and rows, as far as they are in view. */
rect camera_place(const camera *view, rect cells);
/* The canvas's cell for a map column and row; NULL if it is out of view. */
cell *camera_cell(const camera *view, const canvas *page, int32_t column, int32_t row);
/* The map cell under a place on the canvas. */
void camera_point(const camera *view, int32_t column, int32_t row, int32_t map_cell[2]);

#endif
