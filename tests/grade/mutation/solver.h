/* What a solver in this folder may use. mutate.py copies each, with one change, many times. */
#ifndef MUTATION_SOLVER_H
#define MUTATION_SOLVER_H

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum { CELL = 256 };

typedef struct box {
    int x, y, width, height;
} box;

typedef struct answer {
    int x, y;
    bool crushed;
} answer;

/* '#', '.' or '=', with wall outside the map. */
char cell(int column, int row);
int cell_of(int units);
/* Always true, but leaves a solver that loops for too long. mutate.py adds it to every loop. */
bool has_time(void);

/* A solver for walls ignores `solid`. */
typedef answer solver_fn(box body, int dx, int dy, box solid);
solver_fn solve;

/* ---- Shapes ---- */

typedef struct point {
    double x, y;
} point;

typedef struct figure {
    double radius;
    int count;
    point corners[17]; /* one to spare, for a mutant that goes too far */
} figure;

enum { OVERLAP, WAY_OUT, IMPACT, BOUNCE };

typedef struct puzzle {
    int kind;
    figure a, b;
    point va, vb;
    double a_mass, b_mass, restitution;
} puzzle;

typedef struct numbers {
    double values[4];
} numbers;

typedef numbers shapes_fn(puzzle p);
shapes_fn solve_shapes;

typedef struct mutant {
    const char *change; /* the file and the changed line; only the file for an original */
    bool is_original, has_solids;
    solver_fn *solve; /* or else the next */
    shapes_fn *solve_shapes;
} mutant;

/* Each original comes before its mutants. The last entry has no solver. */
extern const mutant mutants[];

#endif
