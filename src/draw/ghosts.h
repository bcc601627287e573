/* Other players' bodies, and the names over them. */
#ifndef DRAW_GHOSTS_H
#define DRAW_GHOSTS_H

#include "draw/painter.h"

enum { GHOST_NAME_COLUMNS = 12 };

typedef struct scene_ghost {
    hurtle_box box;
    const char *name;  /* or NULL */
    int32_t colour;    /* 0 or more */
    const char *badge; /* for one who plays now: a name, whose first letters it bears; or NULL */
} scene_ghost;

/* The colours repeat after GHOST_INKS. */
ink ghost_ink(int32_t colour);

/* Where ghosts or their names overlap, the earlier in the list is seen. */
void ghosts_paint(const painter *p, const scene_ghost *ghosts, int32_t count);
/* No name is put just above or below `own`, where it would seem to be the player's. */
void ghosts_paint_names(const painter *p, const scene_ghost *ghosts, int32_t count, rect own);
/* Writes a name above some map columns and rows, or below. Leaves it out if it would touch `shun`,
 * or hide anything but ground and wall. */
void ghosts_paint_name(const painter *p, rect owner, const char *name, ink colour, rect shun);

#endif
