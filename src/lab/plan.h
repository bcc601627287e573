/* What the lab is to try: a box, how it moves, and the solvers that move it. */
#ifndef LAB_PLAN_H
#define LAB_PLAN_H

#include "program/shapes.h"
#include "sim/game.h"

enum {
    LAB_MAX_LANES = 6,
    LAB_MAX_TICKS = 3600, /* of one move made over and over */
    LAB_MAX_PARTS = 64,
    LAB_MAX_BODIES = 7, /* besides the box */
    LAB_MAX_CROWD = 1024,
    LAB_MAX_LABEL = 60, /* bytes */
    LAB_REACH = 1 << 24 /* units: the most for a position, a side or a move */
};

static inline hurtle_vector box_centre(hurtle_box box)
{
    return (hurtle_vector){box.x + box.width / 2, box.y + box.height / 2};
}

static inline hurtle_vector box_corner(hurtle_box box)
{
    return (hurtle_vector){box.x, box.y};
}

static inline hurtle_box box_of_point(hurtle_vector point)
{
    return (hurtle_box){point.x, point.y, 1, 1};
}

static inline hurtle_box box_at(hurtle_box box, hurtle_vector corner)
{
    return (hurtle_box){corner.x, corner.y, box.width, box.height};
}

/* It stops at LAB_REACH. */
static inline hurtle_box box_moved(hurtle_box box, int64_t dx, int64_t dy)
{
    return box_at(box, (hurtle_vector){(int32_t)max64(-LAB_REACH, min64(box.x + dx, LAB_REACH)),
                                       (int32_t)max64(-LAB_REACH, min64(box.y + dy, LAB_REACH))});
}

/* What two boxes have in common. Its width or its height is under 1 if that is nothing. */
static inline hurtle_box box_shared(hurtle_box a, hurtle_box b)
{
    const hurtle_vector from = {max32(a.x, b.x), max32(a.y, b.y)};
    return (hurtle_box){from.x, from.y, min32(a.x + a.width, b.x + b.width) - from.x,
                        min32(a.y + a.height, b.y + b.height) - from.y};
}

static inline hurtle_box box_of_map(const map *level)
{
    return (hurtle_box){0, 0, level->width * HURTLE_CELL, level->height * HURTLE_CELL};
}

static inline hurtle_box box_grown(hurtle_box box, int32_t by)
{
    return (hurtle_box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

static inline hurtle_box box_of_cell(hurtle_vector index)
{
    return hurtle_cell_box(index.x, index.y);
}

/* One of the nearly equal parts of a move. They are whole units, and add up to the move. */
static inline hurtle_vector move_part(hurtle_vector move, int64_t part, int64_t parts)
{
    return (hurtle_vector){(int32_t)(move.x * (part + 1) / parts - move.x * part / parts),
                           (int32_t)(move.y * (part + 1) / parts - move.y * part / parts)};
}

enum { METHOD_SOLVER, METHOD_WORLD }; /* the first of lab_methods */

/* One of the runs that stand side by side. hurtle-lesson(5) explains the options. */
typedef struct lane_plan {
    solver_id solver;
    int32_t pixel; /* units; 0 for HURTLE_PIXEL */
    int32_t parts; /* moves in a tick; 0 for one */
    int32_t inset; /* units from the sprite's edge to the hitbox's */
    bool endpoints, bare, raw;
    bool as_recorded; /* changes solver where the keys do */
    bool stands_in;   /* for a program that was not given */
    bool fixed, teleports, grips, together;
    int32_t method; /* its index in lab_methods */
    hurtle_response response;
    int32_t crowd;                 /* 0 for the usual number */
    char label[LAB_MAX_LABEL + 1]; /* free of control characters */
} lane_plan;

static inline int32_t lane_crowd_size(const lane_plan *each)
{
    return each->crowd > 0 ? each->crowd : 24;
}

typedef enum body_kind { BODY_ACTOR, BODY_SOLID, BODY_ONE_WAY } body_kind;

/* Another box in the scene. The lab's own box is A, and these are B, C and so on. */
typedef struct lab_body {
    hurtle_box box;
    hurtle_vector move; /* in each tick */
    body_kind kind;
} lab_body;

typedef struct lab_shape {
    hurtle_convex outline; /* round (0, 0), and not turned */
    int32_t turn;          /* degrees */
    int32_t mass;
} lab_shape;

typedef struct lab_plan {
    hurtle_box box;
    bool keyed; /* the game moves the box, by keys; otherwise it makes `move`, `ticks` times */
    hurtle_vector move;
    int32_t ticks;
    lane_plan lanes[LAB_MAX_LANES];
    int32_t lane_count;
    int32_t gravity; /* added to the move's y in each tick */
    lab_body bodies[LAB_MAX_BODIES];
    int32_t body_count;
    /* A scene may be two shapes instead. Their places and moves are then those of the box and of
     * the first body, which are points. */
    lab_shape shapes[2];
    int32_t shape_count;
    int32_t restitution; /* in hundredths */
    hurtle_box stage;    /* what the picture of the shapes shows */
} lab_plan;

typedef struct lane lane;
typedef struct figure figure;

/* What a lane does with the box in each tick. Each is in a file of its own, or of its family's. */
typedef struct lab_method {
    const char *name; /* begins the lane's line in a lesson */
    void (*run)(lane *self, const lab_plan *plan);
    /* For a method that shows its working: adds the marks that lie under the boxes. */
    void (*sketch)(const figure *drawn);
    /* Adds what is given, as sentences with `gap` between. May be NULL. */
    void (*describe)(buffer *out, const lab_plan *plan, const lane_plan *each, const char *gap);
    bool has_bodies, has_crowd;
    /* NULL for boxes. For A and then B: the digit of how many corners it must have, or '?'. */
    const char *shapes;
    int32_t moves;       /* how many of the two shapes' moves it uses */
    shapes_kind answers; /* the protocol's request that it works out, if any */
} lab_method;

extern const lab_method *const lab_methods[];

static inline const lab_method *method_of(const lane_plan *each)
{
    return lab_methods[each->method];
}

static inline bool lane_has_working(const lane_plan *each)
{
    return method_of(each)->sketch;
}

static inline bool lane_counts_tests(const lab_plan *plan, const lane_plan *each)
{
    return each->method == METHOD_SOLVER && plan->gravity == 0;
}

/* The map's own body, moving fast enough to tell solvers apart. It has no lanes yet. */
lab_plan lab_plan_for(const map *level);
void lab_plan_add(lab_plan *plan, lane_plan each);
bool lab_plan_is_keyed(const lab_plan *plan, const lane_plan *each);
bool lab_plan_suits_keys(const lab_plan *plan, const map *level, place where, problem *fault);
/* Fails if the lane needs something that the scene lacks, or has an option that would do nothing.
 */
bool lab_plan_suits_lane(const lab_plan *plan, const lane_plan *each, place where, problem *fault);
bool lab_plan_has_program(const lab_plan *plan);
/* The word that a lane's line begins with. */
const char *lab_lane_name(const lane_plan *each);
/* A method's `describe` that gives the edges and the move of each box. */
void lab_plan_describe_bodies(buffer *out, const lab_plan *plan, const lane_plan *each,
                              const char *gap);
/* Adds a name for a lane such as "probe, pixel 64". */
void lab_plan_describe(buffer *out, const lab_plan *plan, const lane_plan *each);

/* ---- plan_read.c ---- */

bool take_solver(word_reader *in, solver_id *solver);

#define LANE_OPTION_NAMES                                                                \
    "pixel", "parts", "inset", "endpoints", "bare", "raw", "teleport", "fixed", "grips", \
        "together", "slide", "stop", "bounce", "crowd", "label"
/* `option` is an index among those names. */
bool take_lane_option(word_reader *in, int32_t option, lane_plan *each);
/* Reads a box, and then perhaps a move and a kind, and adds that body. */
bool take_body(word_reader *in, lab_plan *plan);
/* Reads the name of a solver or a method, and its options, and adds that lane. */
bool take_lane(word_reader *in, lab_plan *plan);

/* ---- plan_shapes.c. `which` is 0 for A and 1 for B. ---- */

hurtle_box *lab_shape_place(lab_plan *plan, int32_t which);
hurtle_vector *lab_shape_move(lab_plan *plan, int32_t which);
hurtle_convex lab_shape_at(const lab_shape *shape, hurtle_box where);
shapes_question lab_plan_question(const lab_plan *plan, shapes_kind kind);
void lab_plan_add_shape(lab_plan *plan, hurtle_convex shape);
/* Makes the stage hold both shapes and their moves. */
void lab_plan_fit_stage(lab_plan *plan);
/* The part of lab_plan_suits_lane that is about shapes. */
bool lab_plan_suits_shapes(const lab_plan *plan, const lane_plan *each, place where,
                           problem *fault);
/* Reads an outline and its options, and adds that shape. */
bool take_shape(word_reader *in, lab_plan *plan);
bool take_shape_option(word_reader *in, lab_plan *plan, int32_t which);

#endif
