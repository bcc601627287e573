/* Circles and polygons for hurtle. Write the four functions; the rest is done.
 *
 * Build it:   cc -O2 -o solver shapes.c -lm
 * Mark it:    hurtle grade --assignment shapes -- ./solver
 * The task:   man hurtle-grade
 *
 * To debug, use printf(): the grader shows it beside each failure.
 */
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#undef printf
#define printf(...) fprintf(stderr, __VA_ARGS__) /* your prints stay out of the replies */

typedef struct vector {
    double x, y; /* y grows downward */
} vector;

typedef struct shape {
    double radius; /* 0 for a polygon */
    int count;
    vector corners[16]; /* in order, either way round; a circle has only its centre */
} shape;

/* Whether the shapes overlap. */
static bool overlap(shape a, shape b)
{
    (void)a, (void)b;
    return false;
}

/* The shortest move that takes a out of b, or (0, 0) if they do not overlap. */
static vector way_out(shape a, shape b)
{
    (void)a, (void)b;
    return (vector){0, 0};
}

/* The share of its move that the circle a makes before it hits b, or 1 with no hit. */
static double time_of_impact(shape a, shape b, vector move)
{
    (void)a, (void)b, (void)move;
    return 1;
}

/* Changes the velocities of two circles that touch. If b_mass is 0, nothing can move b. */
static void bounce(shape a, shape b, vector *va, vector *vb, double a_mass, double b_mass,
                   double restitution)
{
    (void)a, (void)b, (void)va, (void)vb, (void)a_mass, (void)b_mass, (void)restitution;
}

static bool read_vector(vector *read)
{
    return scanf("%lf %lf", &read->x, &read->y) == 2;
}

static bool read_shape(shape *read)
{
    bool is_read = scanf("%lf %d", &read->radius, &read->count) == 2;
    for (int i = 0; is_read && i < read->count; i++)
        is_read = read_vector(&read->corners[i]);
    return is_read;
}

int main(void)
{
    char request[8];
    shape a, b;
    vector va, vb;
    double a_mass, b_mass, restitution;
    while (scanf("%7s", request) == 1 && read_shape(&a) && read_shape(&b)) {
        if (strcmp(request, "overlap") == 0) {
            fprintf(stdout, "%d\n", overlap(a, b));
        } else if (strcmp(request, "out") == 0) {
            const vector out = way_out(a, b);
            fprintf(stdout, "%g %g\n", out.x, out.y);
        } else if (read_vector(&va) && strcmp(request, "impact") == 0) {
            fprintf(stdout, "%g\n", time_of_impact(a, b, va));
        } else if (read_vector(&vb) && scanf("%lf %lf %lf", &a_mass, &b_mass, &restitution) == 3) {
            bounce(a, b, &va, &vb, a_mass, b_mass, restitution);
            fprintf(stdout, "%g %g %g %g\n", va.x, va.y, vb.x, vb.y);
        }
        fflush(stdout);
    }
    return 0;
}
