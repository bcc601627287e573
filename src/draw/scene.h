/* A game, drawn: its map, its hazards, the ghosts and the body. */
#ifndef DRAW_SCENE_H
#define DRAW_SCENE_H

#include "draw/detail.h"
#include "draw/effects.h"
#include "draw/ghosts.h"
#include "draw/progress.h"

enum { PROGRESS_MARKS = 50 };

/* What the bars show. Readings change a few times a second, as fast as anyone can read them. */
typedef struct gauges {
    int32_t clock; /* ticks */
    int32_t speed; /* cells a second */
    int32_t coins;
    bool still;                    /* the clock has stopped, so show it exactly */
    int32_t travelled;             /* as progress_of gives it; -1 shows no bar */
    uint8_t marks[PROGRESS_MARKS]; /* along that bar: the ink of a ghost who is there, or 0 */
} gauges;

/* Zero one to start. */
typedef struct scene {
    /* For the caller to set, at any time. Pointers are borrowed. */
    bool smooth;        /* draw the body and the movers to a fraction of a cell */
    bool calm;          /* nothing flashes */
    detail detail;      /* from the screen that paints it */
    int32_t most_zoom;  /* 0 to fill the area */
    int32_t heading[2]; /* the way that the body is set to go, shown on it: -1, 0 or 1 by axis */
    const char *name;   /* shown over the body, or NULL */
    const scene_ghost *ghosts;
    int32_t ghost_count;
    const scene_ghost *field; /* all who are on the progress bar; NULL for the ghosts */
    int32_t field_count;

    rect area;    /* on the canvas; on a slow link the camera may use less of it */
    bool scrolls; /* the map is larger than that */
    camera camera;
    effects effects;
    progress progress;
    gauges gauges;
} scene;

/* Forgets the past, after a restart or a seek. */
void scene_reset(scene *view);
/* Call after each step of the game. */
void scene_observe(scene *view, const game *sim);
/* Call before each paint. The area lies in the canvas, and scrolls cheaply if it is as wide. */
void scene_layout(scene *view, const game *sim, rect area);
void scene_paint(const scene *view, const game *sim, canvas *page);

/* A map as its file has it, without a game. It need not be playable: the start is left out if its
 * column is negative. */
void scene_paint_map(const map *level, const camera *view, canvas *page);

#endif
