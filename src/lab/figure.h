/* What the picture of a lane shows, as marks in the scene's own units. picture.c draws them in a
 * terminal, and handout_figure.c on paper. */
#ifndef LAB_FIGURE_H
#define LAB_FIGURE_H

#include "lab/lane.h"
#include "lab/view.h"

typedef enum mark_kind {
    /* These have a `shape`. The first two lie under A and B. */
    MARK_BAND,
    MARK_GAP,
    MARK_SHAPE_A,
    MARK_SHAPE_B,
    MARK_BOTH,
    MARK_RULE,
    MARK_ANSWER,
    MARK_RIM,
    MARK_YOURS,
    /* These have a `box`. */
    MARK_NAME,   /* of a shape */
    MARK_BOX,    /* the lab's own, which is A */
    MARK_SPRITE, /* round a smaller hitbox */
    MARK_BODY,
    MARK_ONE_WAY,
    MARK_CANDIDATE,
    MARK_THING, /* its label is its sprite */
    MARK_IDLE_THING,
    MARK_WAS,
    MARK_GOAL,
    MARK_EXACT,
    MARK_FAULT,
    MARK_PASSED, /* what a solver went through */
    MARK_SHADE,
    MARK_TESTED,
    MARK_BLOCKING,
    MARK_FREE,
    MARK_HIT,
    MARK_HIT_EDGE,
    MARK_AIM,
    MARK_PATH,
    MARK_AIM_END,
    MARK_TRAIL,
    MARK_FREE_POINT,
    MARK_NEW_POINT,
    MARK_HIT_POINT,
    MARK_NORMAL, /* of the box, where it meets the cell at `to`; its label is a direction */
    MARK_LETTER,
    MARK_NUMBER
} mark_kind;

typedef struct mark {
    mark_kind kind;
    hurtle_box box;   /* a point or a line begins at its centre */
    hurtle_vector to; /* where a line ends */
    int32_t label;
    const hurtle_convex *shape, *within; /* only the part within the second, if there is one */
} mark;

typedef enum mark_shape {
    SHAPE_OWN, /* a box that a terminal draws in a way of its own */
    SHAPE_OUTLINE,
    SHAPE_FILL,
    SHAPE_SHADE,
    SHAPE_LINE,
    SHAPE_POINT,
    SHAPE_TEXT,
    SHAPE_CONVEX,
    SHAPE_RIM
} mark_shape;

typedef struct mark_style {
    const char *on_paper; /* a class of the handout's style sheet; NULL if it is not printed */
    mark_shape shape;
    ink colour;
    stroke stroke;
    uint32_t unicode, ascii; /* a point with neither is only printed */
} mark_style;
extern const mark_style mark_styles[];

enum { HIDE_TESTS = 1, HIDE_PATH = 2 };

/* The first member of the larger struct of whoever draws the marks. */
struct figure {
    void (*draw)(const figure *self, mark what);
    const lab_plan *plan;
    const lane *lane;
    moment at;
    hurtle_box seen; /* marks outside it may be left out */
    int32_t hidden;
};

#define FIGURE_ADD(self, ...) (self)->draw(self, (mark){__VA_ARGS__})

/* All that lies over the cells. */
void figure_add_all(const figure *self);
/* Parts of that. */
void figure_add_things(const figure *self);
void figure_add_aim(const figure *self, hurtle_box box, hurtle_vector move);
void figure_add_path(const figure *self);
void figure_add_shades(const figure *self);
void figure_add_areas(const figure *self);
void figure_add_points(const figure *self);

#endif
