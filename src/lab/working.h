/* The steps of a calculation, as a teacher would write them on the board beside the picture. */
#ifndef LAB_WORKING_H
#define LAB_WORKING_H

#include "lab/plan.h"

enum { BAR_WHOLE = 1000 };

typedef enum line_kind { LINE_TEXT, LINE_TRUE, LINE_FALSE, LINE_BAR, LINE_TIME_AXIS } line_kind;

typedef struct working_line {
    size_t step; /* the index of the step that writes it */
    line_kind kind;
    char text[64];    /* for a bar, its name */
    int32_t from, to; /* of a bar, from 0 to BAR_WHOLE */
} working_line;

/* What the picture shows during one step. A box of width 0 is not drawn. */
typedef struct working_step {
    hurtle_box box, other; /* A and B */
    hurtle_box shade;      /* a slab, or a cell that a ray visits */
    hurtle_box outline;
    hurtle_vector ray_end;
    char sentence[200];
} working_step;

typedef struct crowd_member {
    hurtle_box box;
    bool is_candidate; /* of A */
    bool overlaps;     /* any other */
} crowd_member;

/* A shape that the picture has during one step. */
typedef struct working_mark {
    size_t step;  /* counted from 1 */
    int32_t kind; /* a mark_kind */
    hurtle_convex shape;
} working_mark;

/* The last step is the result. */
typedef struct working {
    LIST(working_step) steps;
    LIST(working_line) lines;
    LIST(working_mark) marks;
    LIST(crowd_member) crowd; /* A comes first */
} working;

/* What a claim can be about. Times are in hundredths of the move. */
typedef enum measure {
    MEASURE_TIME,
    MEASURE_X_ENTRY,
    MEASURE_X_EXIT,
    MEASURE_Y_ENTRY,
    MEASURE_Y_EXIT,
    MEASURE_HITS,
    MEASURE_DEPTH,
    MEASURE_NORMAL_X,
    MEASURE_NORMAL_Y,
    MEASURE_CELLS,
    MEASURE_PAIRS,
    MEASURE_CANDIDATES,
    MEASURE_CRUSHED_AT,
    MEASURE_RISE,
    MEASURE_MISSED,
    MEASURE_DOT,
    MEASURE_LENGTH,
    MEASURE_AXES,
    MEASURE_VX,
    MEASURE_VY,
    MEASURE_B_VX,
    MEASURE_B_VY,
    MEASURE_ENERGY,
    MEASURE_COUNT
} measure;
#define MEASURE_NAMES                                                                            \
    "time", "x-entry", "x-exit", "y-entry", "y-exit", "hits", "depth", "normal-x", "normal-y",   \
        "cells", "pairs", "candidates", "crushed-at", "rise", "missed", "dot", "length", "axes", \
        "vx", "vy", "b-vx", "b-vy", "energy"

/* Adds a step, with a sentence about it. The pointer lasts until the next step is added. */
working_step *working_add_step(working *work, hurtle_box box, hurtle_box other, const char *format,
                               ...) PRINTF_LIKE(4);
/* Each adds a line to the newest step. A bar shows the part from `from` to `to` of `whole`. */
void working_add_line(working *work, line_kind kind, const char *format, ...) PRINTF_LIKE(3);
void working_add_bar(working *work, size_t step, const char *name, int64_t from, int64_t to,
                     int64_t whole);
void working_clear(working *work);
void working_free(working *work);

/* A time to the nearest hundredth, no further from 0 than TIME_LIMIT; and the same as "0.25". */
enum { TIME_LIMIT = 1000000000 };
int32_t time_in_hundredths(hurtle_time time);
typedef struct decimal {
    char text[16];
} decimal;
decimal decimal_of(int32_t hundredths);

#endif
