/* A few seconds of some rows of the screen, as an animated SVG group.
 *
 * It has two layers. The background holds what most frames show at each place on the map, and moves
 * as the view scrolls. Over it lies a strip of all the frames side by side, each with only the
 * cells that differ from the background; the strip moves by one frame at a time. */
#ifndef CAST_SVG_CLIP_H
#define CAST_SVG_CLIP_H

#include "cast/svg_cells.h"
#include "collide/hurtle.h"

enum { SVG_CLIP_FRAMES = 100 };

typedef struct svg_frame {
    int64_t time;         /* milliseconds */
    hurtle_vector origin; /* the column and row of the map at its top left */
} svg_frame;

/* Zero one, and set `area`. */
typedef struct svg_clip {
    rect area;  /* on the canvas */
    rect world; /* the part of the map that its frames show */
    svg_frame frames[SVG_CLIP_FRAMES];
    int32_t count;
    LIST(svg_cell) cells; /* frame after frame */
} svg_clip;

/* Takes the area from the canvas, unless it is the same as in the last frame. A clip that has no
 * room for it is first written to `out`. */
void svg_clip_add(svg_clip *clip, buffer *out, svg_frame frame, const canvas *page);
/* Writes the clip, to be shown until this time, and frees it. */
void svg_clip_finish(svg_clip *clip, buffer *out, int64_t end);

#endif
