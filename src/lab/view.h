/* The lab's view of a map, at any magnification from 256 cells a row to one unit a column. */
#ifndef LAB_VIEW_H
#define LAB_VIEW_H

#include "draw/canvas.h"
#include "lab/plan.h"

enum {
    GAME_SCALE = 256
}; /* the scale at which the game draws: a row, and two columns, to a cell */

enum { VIEW_ACROSS = 32768 }; /* units in a column at a scale of 1; a row has twice as many */

typedef struct pane_view {
    rect area;            /* on the canvas */
    int32_t scale;        /* rows to 256 cells */
    hurtle_vector origin; /* the column and row of the whole picture at the area's top left */
} pane_view;

/* The greatest scale at which the region fits, and one so many steps in or out from a scale. */
int32_t view_scale_to_fit(rect area, hurtle_box region);
int32_t view_zoom(int32_t scale, int32_t steps);
/* Centres the region on an axis where it fits, and elsewhere the part of it round the focus. */
pane_view view_on(rect area, int32_t scale, hurtle_box region, hurtle_vector focus);

/* From units to the canvas: the character that holds a point, the characters nearest to a box's
 * edges, and all those that a box touches. None is clipped. */
hurtle_vector view_spot(const pane_view *view, hurtle_vector at);
rect view_nearest(const pane_view *view, hurtle_box box);
rect view_touched(const pane_view *view, hurtle_box box);
/* The units that a character shows. */
hurtle_box view_under(const pane_view *view, int32_t column, int32_t row);
/* The box, grown to the edges of the characters that it touches, so that no overlap is lost. */
hurtle_box view_widen(const pane_view *view, hurtle_box box);
/* The box as the game draws it, on whole characters. */
hurtle_box box_as_drawn(hurtle_box box);
bool view_shows(const pane_view *view, hurtle_vector spot);

/* These keep the background, and draw nothing outside the area. */
void view_mark(const pane_view *view, canvas *page, hurtle_vector spot, uint32_t glyph, ink colour);
typedef enum stroke { STROKE_DASHED, STROKE_THIN, STROKE_HEAVY, STROKE_DOUBLE } stroke;
void view_outline(const pane_view *view, canvas *page, hurtle_box box, stroke how, ink colour);
void view_line(const pane_view *view, canvas *page, hurtle_vector from, hurtle_vector to,
               uint32_t glyph, ink colour);
/* A body, to a fraction of a character where there are glyphs for that. */
void view_solid(const pane_view *view, canvas *page, hurtle_box box);

/* ---- raster.c ---- */

/* Set the first two and zero the rest to start. Free `inks` at the end. */
typedef struct raster {
    const pane_view *view;
    canvas *page;
    uint8_t *inks; /* of each sample so far, plus 1 */
} raster;

typedef struct raster_paint {
    ink colour;
    uint32_t pattern; /* in its place, without colour or Unicode */
    bool is_rim;
    const hurtle_convex *within; /* or NULL */
} raster_paint;

/* A point or a segment is made about a column thick. */
void raster_draw(raster *self, const hurtle_convex *shape, raster_paint how);

#endif
