/* One question that the grader puts to a solver, and what it makes of the answer. */
#ifndef GRADE_CASE_H
#define GRADE_CASE_H

#include "program/protocol.h"
#include "text/buffer.h"

enum {
    GRADE_SLACK = 8, /* units by which a diagonal may miss the rule's, so that ties go any way */
    GRADE_NEAR = 16  /* units within which a wrong answer is a near miss */
};

/* By axis: x, then y. */
typedef struct grade_pair {
    int32_t on[2];
} grade_pair;

typedef struct grade_case {
    hurtle_grid *grid;         /* owned; NULL in a case of shapes */
    grade_pair at, size, move; /* units */
    int32_t parts;             /* above 1, the move is also asked as this many equal ones */
    bool is_strict;            /* held to the exact rule, and not to any order of steps */
    /* If there is a solid, it makes the move, and the box is the actor. */
    grade_pair solid_at, solid_size;
    shapes_question shapes;
} grade_case;

/* What the rule makes of a case. */
typedef struct grade_truth {
    grade_pair end;
    bool is_crushed;
    bool is_collision; /* something stops or moves the box, so a right answer earns marks */
    bool is_certain;   /* every order of steps ends here, so no other answer is right */
    bool held[2];
    grade_pair blocker[2]; /* the cell that each held axis ends against */
    shapes_answer shapes;
} grade_truth;

/* Says what is wrong with an answer, and never why. */
typedef struct grade_mistake {
    const char *name;   /* a few words, for a table */
    const char *ending; /* follows "The box moved 3 along x instead of 5" */
} grade_mistake;

typedef struct grade_verdict {
    grade_truth truth;
    grade_pair answer;
    bool is_crushed;
    grade_pair by_parts; /* where the same move ended when it was asked in parts */
    shapes_answer shapes;
    const grade_mistake *mistake; /* NULL if the answer is right, or if there was none */
    int32_t axis;                 /* on which the mistake shows */
    bool is_near;
} grade_verdict;

grade_pair grade_case_cells(const grade_case *test);
hurtle_box grade_case_box(const grade_case *test, grade_pair at);
hurtle_grid *grade_grid_create(grade_pair cells);
/* A copy of the grid, less `count` columns or rows from `first` on. */
hurtle_grid *grade_case_grid_without(const grade_case *test, int32_t axis, int32_t first,
                                     int32_t count);
bool grade_case_has_solid(const grade_case *test);
/* The solid, at its start or at the end of its move. */
hurtle_box grade_case_solid(const grade_case *test, bool has_moved);
protocol_request grade_case_request(const grade_case *test, grade_pair from, grade_pair by);
/* Whether the box starts clear of the walls and the solid, and the solid stays in the map. */
bool grade_case_is_valid(const grade_case *test);
/* Whether the box, at that place, would overlap a wall or the outside. */
bool grade_case_is_walled(const grade_case *test, grade_pair at);
/* A bit for each edge of the map that the box would touch or cross on its way, if unhindered. */
uint32_t grade_case_edges(const grade_case *test);

/* Whether the answer is the one that a starter gives. */
bool grade_is_starters(const grade_case *test, const grade_verdict *verdict);
/* Tells a mistake: how far the box moved, and then the mistake's ending. */
void grade_explain_distance(buffer *out, const grade_case *test, const grade_verdict *verdict);
/* The greater of the two distances along an axis. */
int32_t grade_pair_distance(grade_pair a, grade_pair b);

#endif
