/* The protocol's questions about two shapes, and which answers to them are right. */
#ifndef PROGRAM_SHAPES_H
#define PROGRAM_SHAPES_H

#include "collide/geometry.h"
#include "text/words.h"

enum {
    SHAPES_REACH = 16000, /* units: the most for a coordinate, a move or a velocity */
    SHAPES_MAX_RADIUS = 2000,
    SHAPES_MAX_MASS = 100,
    SHAPES_TOLERANCE = 1, /* units */
    SHAPES_TURN = 15      /* degrees: shapes turn by multiples of this */
};

#define SHAPES_PREFIX "shapes:" /* begins a request that is given as one word of a command */

typedef enum shapes_kind { ASK_NONE, ASK_OVERLAP, ASK_OUT, ASK_IMPACT, ASK_BOUNCE } shapes_kind;
/* The word that begins each request, from ASK_OVERLAP on. */
extern const char *const shapes_kind_names[];

/* Each pair is for A, and then for B. It has no padding, so it can be compared as memory. */
typedef struct shapes_question {
    shapes_kind kind;
    hurtle_convex shapes[2];
    hurtle_vector moves[2]; /* for a bounce, the velocities */
    int32_t masses[2];
    int32_t restitution; /* in hundredths */
} shapes_question;

/* As many numbers as the kind of question takes, and then zeros. */
typedef struct shapes_answer {
    double values[4];
} shapes_answer;

static inline int32_t shapes_answer_count(shapes_kind kind)
{
    return kind == ASK_BOUNCE ? 4 : kind == ASK_OUT ? 2 : 1;
}

/* ---- shapes_text.c ---- */

/* Reads a whole request. */
bool take_question(word_reader *in, shapes_question *out);
bool take_restitution(word_reader *in, int32_t *hundredths);
/* Neither adds a newline. */
void shapes_write(buffer *out, const shapes_question *asked, char separator);
void shapes_write_answer(buffer *out, shapes_kind kind, shapes_answer answer);
/* Adds what is given, as sentences that each end with `gap`. */
void shapes_describe(buffer *out, const shapes_question *asked, const char *gap);

/* ---- shapes.c ---- */

/* Why the protocol does not allow the question, or NULL if it does. */
const char *shapes_objection(const shapes_question *asked);
/* Tests A against B, once A has moved by so much. */
hurtle_separation shapes_separation_at(const shapes_question *asked, hurtle_vector shift);
shapes_answer shapes_solve(const shapes_question *asked);
/* Whether the answer is right to within so many units, up to 48. No method is assumed. */
bool shapes_accepts(const shapes_question *asked, shapes_answer answer, int32_t tolerance);
/* How far the answer moves A: by the way out, or until the impact. It is cut to SHAPES_REACH. */
hurtle_vector shapes_shift(const shapes_question *asked, shapes_answer answer);

static inline hurtle_box box_joined(hurtle_box a, hurtle_box b)
{
    const hurtle_vector from = {min32(a.x, b.x), min32(a.y, b.y)};
    return (hurtle_box){from.x, from.y, max32(a.x + a.width, b.x + b.width) - from.x,
                        max32(a.y + a.height, b.y + b.height) - from.y};
}

hurtle_convex convex_moved(hurtle_convex shape, hurtle_vector by);
hurtle_box convex_bounds(const hurtle_convex *shape);
/* Clockwise on the screen. */
hurtle_vector vector_turned(hurtle_vector vector, int32_t degrees);
/* The same direction at another length. (0, 0) stays as it is. */
hurtle_vector vector_of_length(hurtle_vector vector, int32_t length);

#endif
