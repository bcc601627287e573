/* Solvers as students write them, each with one slip, or with one part of the topic left out. */
#ifndef GRADE_STUDENTS_H
#define GRADE_STUDENTS_H

#include "grade/grade.h"

/* What a teacher would make of the code, from worst to best. */
typedef enum standing {
    DOES_NOTHING,
    SKIPS_A_TOPIC,
    COMMON_SLIP, /* many moves meet it */
    RARE_SLIP,
    RIGHT
} standing;

typedef enum habit {
    NO_FAULT,
    NEVER_MOVES,
    IGNORES_WALLS,
    /* walls */
    TESTS_THE_DESTINATION,
    CANCELS_THE_WHOLE_MOVE,
    CANCELS_A_BLOCKED_AXIS,
    HAS_NO_WALLS_ALONG_Y,
    IS_A_POINT,
    ONLY_KEEPS_IN_THE_MAP,
    LACKS_A_MINUS_ONE,
    DIVIDES_BY_BOTH,
    DIVIDES_BY_DY,
    SEES_NO_WALL_GOING_UP,
    WRONG_SIDE_GOING_LEFT,
    LEAVES_A_MARGIN,
    USES_THE_OLD_X,
    RETURNS_AT_THE_FIRST_HIT,
    DROPS_THE_REMAINDER,
    MISSES_THE_LAST_CELL,
    ROUNDS_TOWARD_ZERO,
    TESTS_TWO_CORNERS,
    LOOKS_64_CELLS_AHEAD,
    TAKES_THE_OUTSIDE_FOR_FLOOR,
    KEEPS_THE_FARTHEST_WALL,
    RETURNS_THE_DISTANCE,
    SWAPS_ROW_AND_COLUMN,
    USES_WIDTH_FOR_HEIGHT,
    /* solids */
    PUSHES_FROM_BEHIND,
    CRUSHES_AT_A_TOUCH,
    CRUSHES_A_SCRAPED_RIDER,
    PUSHES_A_UNIT_TOO_FAR,
    ONLY_CARRIES,
    ONLY_PUSHES
} habit;

/* Borrows the habit. */
grade_subject student_with(habit *fault);

#endif
