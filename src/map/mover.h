/* A moving solid as a map describes it, and its "mover:" line. See hurtle-map(5). */
#ifndef MAP_MOVER_H
#define MAP_MOVER_H

#include "text/problem.h"

enum { MOVER_MAX_POINTS = 32, MOVER_USUAL_SPEED = 6 * HURTLE_CELL };

typedef enum mover_course {
    COURSE_BACK_AND_FORTH,
    COURSE_LOOP, /* from the last point straight to the first */
    COURSE_ONCE  /* it stays at the last point */
} mover_course;

typedef enum mover_start { START_AT_ONCE, START_BY_SWITCH, START_BY_RIDER } mover_start;

/* Places and sizes are in cells, by axis. */
typedef struct mover_plan {
    int32_t size[2];
    int32_t points[MOVER_MAX_POINTS][2]; /* of the top-left corner; the first is the start */
    int32_t point_count;                 /* 1 if it stands still */
    int32_t speed;                       /* units a second, along the longer axis of a leg */
    int32_t pause;                       /* ticks at each end, or at each point of a loop */
    int32_t delay;                       /* ticks before it first sets off */
    int32_t crumble;                     /* ticks from a touch until it is gone; 0 for never */
    mover_course course;
    mover_start start;
    int32_t switch_cell[2]; /* for START_BY_SWITCH */
    bool one_way, deadly;
    place where; /* of its line */
} mover_plan;

/* Reads what follows "mover:". */
bool mover_plan_read(mover_plan *out, span value, place where, problem *fault);
/* Writes the same, without a newline. */
void mover_plan_write(buffer *out, const mover_plan *plan);
/* Folds all that affects play into a hash. */
uint64_t mover_plan_hash(uint64_t hash, const mover_plan *plan);

#endif
