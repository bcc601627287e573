/* What the files that draw one lane share. */
#ifndef LAB_PICTURE_H
#define LAB_PICTURE_H

#include "lab/lab.h"

typedef struct picture {
    const lab_screen *lab;
    const lane *lane;
    const pane_view *view;
    canvas *page;
    size_t tests; /* on show */
    bool partway;
} picture;

static inline uint32_t either(const picture *p, uint32_t unicode, uint32_t ascii)
{
    return p->page->look.unicode ? unicode : ascii;
}

static inline bool has_shades(const picture *p)
{
    return p->page->look.depth == DEPTH_256 && !p->lab->screen.detail.reduced;
}

/* picture.c */
void picture_shade(const picture *p, hurtle_box box);
void picture_mark_fault(const picture *p, rect area);
void picture_paint_aim(const picture *p, hurtle_box box, lab_point move);
void picture_paint_box(const picture *p, hurtle_box box);

/* picture_bodies.c. The first two are for a lane's other bodies, under its box and then over it. */
void picture_paint_bodies(const picture *p);
void picture_name_bodies(const picture *p, hurtle_box box);
/* All but the cells, for a lane that shows its working. */
void picture_paint_step(const picture *p);

#endif
