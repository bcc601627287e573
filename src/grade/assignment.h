/* An assignment: the properties that a solver is marked on, and how an answer is judged. */
#ifndef GRADE_ASSIGNMENT_H
#define GRADE_ASSIGNMENT_H

#include "grade/hints.h"
#include "grade/scenes.h"

enum { GRADE_MAX_PROPERTIES = 14 };

typedef enum grade_body {
    BODY_CELL,   /* one cell, so that a mistake about sizes fails only the properties about sizes */
    BODY_CELLS,  /* a square of one or two cells */
    BODY_OBLONG, /* this and the rest are for the properties about sizes */
    BODY_SMALL,
    BODY_LARGE,
    BODY_ANY
} grade_body;

typedef struct grade_case_group {
    grade_scene *scene;
    int32_t count;   /* cases; each eight in a row face the eight ways */
    int32_t circles; /* in a scene of two shapes */
} grade_case_group;

#define GROUPS(...) ((const grade_case_group[]){__VA_ARGS__, {0}})

typedef struct grade_property {
    const char *name, *claim;
    grade_body body;
    const grade_case_group *groups; /* up to the one with no scene */
} grade_property;

typedef bool grade_still_fails(void *context, const grade_case *simpler);

typedef struct grade_assignment {
    const char *starter; /* the name of its files in starters/, without the extension */
    const char *legend;  /* of its drawings */
    bool has_solid;      /* in every case, and then its maps have no platforms */
    /* Its cases are questions about shapes. Each kind has a function of its own in a solver, so
     * each property gets its own hint. */
    bool has_shapes;
    const grade_property *properties;
    int32_t count;
    int32_t plain_count; /* these come first; --strict adds the rest */
    grade_truth (*truth)(const grade_case *test);
    /* Is given the truth and the answer, and fills in the rest. */
    void (*judge)(const grade_case *test, grade_verdict *verdict);
    void (*explain)(buffer *out, const grade_case *test, const grade_verdict *verdict);
    /* Is given each wrong answer, for hints_note_causes. */
    void (*guess)(hint_tally *tally, const grade_case *test, const grade_verdict *verdict);
    /* The start, the solver's answer and the right one, side by side. */
    void (*draw)(buffer *out, const grade_case *test, const grade_verdict *verdict);
    /* Replaces the case with each simpler valid one that still fails. */
    void (*shrink)(grade_case *test, grade_still_fails *still_fails, void *context);
} grade_assignment;

typedef enum grade_assignment_id { GRADE_WALLS, GRADE_SOLIDS, GRADE_SHAPES } grade_assignment_id;
extern const grade_assignment grade_walls, grade_solids, grade_shapes, *const grade_assignments[];
extern const char *const grade_assignment_names[];

/* Makes a property's case of that number, whose grid the caller destroys. False past the last. */
bool grade_property_case(const grade_assignment *assignment, int32_t property, int32_t seed,
                         int32_t number, grade_case *test);

/* For the assignments that have boxes on a grid. */
void grade_draw_boxes(buffer *out, const grade_case *test, const grade_verdict *verdict);
void grade_shrink_boxes(grade_case *test, grade_still_fails *still_fails, void *context);

/* For the one that has shapes. */
void grade_shrink_shapes(grade_case *test, grade_still_fails *still_fails, void *context);

/* sheet.c: adds the task as an article of a handout. */
void grade_add_sheet(buffer *out, grade_assignment_id assignment);

#endif
