/* What a solver is marked on, and what each part is worth. See hurtle-rubric(5). */
#ifndef GRADE_RUBRIC_H
#define GRADE_RUBRIC_H

#include "grade/assignment.h"

enum {
    RUBRIC_FORMAT = 2,  /* adds the assignment on shapes, and the key `ask` */
    RUBRIC_POINT = 100, /* weights and scores are in hundredths of a point */
    RUBRIC_MAX_ITEMS = 64,
    RUBRIC_MAX_BYTES = 1 << 20
};

/* A property, or one of the teacher's own cases. */
typedef struct rubric_item {
    char name[32];
    const char *claim;
    int32_t weight;
    int32_t property; /* its index in the assignment, or -1 for a case */
    grade_case test;
} rubric_item;

typedef struct rubric {
    grade_assignment_id assignment;
    int32_t seed, count;
    rubric_item items[RUBRIC_MAX_ITEMS];
} rubric;

/* Each property for one point, with seed 1. */
void rubric_default(rubric *out, grade_assignment_id assignment, bool strict);
/* Free the rubric whether or not this succeeds. */
bool rubric_parse(rubric *out, span text, problem *fault);
void rubric_free(rubric *marks);

int32_t rubric_total(const rubric *marks);
/* For printing with %g. */
double rubric_points(int32_t hundredths);

#endif
