/* Exact collision of boxes with a grid of cells and with each other, in integers. See hurtle(3).
 * To learn how it works, read steps.c first.
 *
 * Lengths are in units, HURTLE_CELL to a cell; y grows downward. Boxes are half-open, so touching
 * is not overlapping. Everything outside the grid is wall. Only the _create functions allocate.
 */
#ifndef HURTLE_H
#define HURTLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HURTLE_CELL 256       /* units in a cell */
#define HURTLE_PIXEL 16       /* units in a pixel, unless a solver is told otherwise */
#define HURTLE_MAX_SIDE 32768 /* cells along a side of the grid */

/* ---- Cells ---- */

/* What stands in a cell. Kinds from HURTLE_FIRST_OWN_KIND up are the caller's to define. */
typedef uint8_t hurtle_kind;
enum {
    HURTLE_EMPTY = 0,    /* never blocks */
    HURTLE_WALL = 1,     /* also the kind of every cell outside the grid */
    HURTLE_PLATFORM = 2, /* one-way: stops only a box that comes down on it */
    HURTLE_FIRST_OWN_KIND = 3,
    HURTLE_KIND_COUNT = 64
};

/* The filter of every call: a set of kinds, such as HURTLE_SOLID | HURTLE_KIND(my_door). A filter
 * that is left out, and so is 0, holds every kind but HURTLE_EMPTY. */
typedef uint64_t hurtle_kinds;
#define HURTLE_KIND(kind) ((hurtle_kinds)1 << (kind))
#define HURTLE_SOLID (HURTLE_KIND(HURTLE_WALL) | HURTLE_KIND(HURTLE_PLATFORM))
#define HURTLE_NOTHING HURTLE_KIND(HURTLE_EMPTY) /* as `blocks`: only the outside blocks */

typedef struct hurtle_grid hurtle_grid;

/* An empty grid, or NULL if a side is outside 1..HURTLE_MAX_SIDE or memory is short. */
hurtle_grid *hurtle_grid_create(int32_t width, int32_t height);
void hurtle_grid_destroy(hurtle_grid *grid);
int32_t hurtle_grid_width(const hurtle_grid *grid);
int32_t hurtle_grid_height(const hurtle_grid *grid);
hurtle_kind hurtle_grid_get(const hurtle_grid *grid, int32_t column, int32_t row);
/* Takes constant time. False, with nothing changed, outside the grid or for a kind too large. */
bool hurtle_grid_set(hurtle_grid *grid, int32_t column, int32_t row, hurtle_kind kind);
/* Grows whenever a cell changes, so that a copy kept elsewhere can tell that it is stale. */
uint64_t hurtle_grid_revision(const hurtle_grid *grid);

/* A cell of any kind but HURTLE_EMPTY and HURTLE_PLATFORM may have the shape of a slope. These five
 * are floors that rise to the right; add the flips for the rest. A gentle slope is 1:2, and takes
 * two cells side by side. A steep one is 2:1, and takes one above another. */
enum {
    HURTLE_NO_SLOPE = -1,
    HURTLE_SLOPE_45 = 0,
    HURTLE_SLOPE_GENTLE_LOW = 4,
    HURTLE_SLOPE_GENTLE_HIGH = 8,
    HURTLE_SLOPE_STEEP_LOW = 12, /* the upper cell, which is a quarter full */
    HURTLE_SLOPE_STEEP_HIGH = 16,
    HURTLE_FLIP_X = 1,
    HURTLE_FLIP_Y = 2,
    HURTLE_SLOPE_COUNT = 20
};

/* A slope is solid where a * u + b * v < c, for u and v from 0 to 256 across its cell. So (a, b) is
 * its outward normal. */
typedef struct hurtle_face {
    int32_t a, b, c;
} hurtle_face;

/* All zero for a number that is no slope. */
hurtle_face hurtle_slope_face(int32_t slope);
/* As hurtle_grid_set, which makes a cell square again. */
bool hurtle_grid_set_slope(hurtle_grid *grid, int32_t column, int32_t row, hurtle_kind kind,
                           int32_t slope);
int32_t hurtle_grid_slope(const hurtle_grid *grid, int32_t column, int32_t row);

/* The index of the cell that holds a coordinate, rounding toward minus infinity. */
int32_t hurtle_cell_of(int32_t units);

/* Between units and your own pixels, of which `tile_size` span a cell. Both round to the nearest,
 * and stop at the ends of 32 bits. Both give 0 for a tile size under 1. */
int32_t hurtle_to_units(int32_t pixels, int32_t tile_size);
int32_t hurtle_to_pixels(int32_t units, int32_t tile_size);
/* For a speed: rounds toward 0, and keeps what is left in `remainder` for the next call. Start with
 * a remainder of 0. The results then add up to the exact distance, however slow the speed. */
int32_t hurtle_to_units_keeping(int32_t pixels, int32_t tile_size, int32_t *remainder);

/* ---- Overlap ---- */

/* A point, a distance or a velocity. */
typedef struct hurtle_vector {
    int32_t x, y;
} hurtle_vector;

typedef struct hurtle_box {
    int32_t x, y;          /* the top-left corner */
    int32_t width, height; /* at least 1; x + width and y + height fit in 32 bits */
} hurtle_box;

/* The box that a cell fills. An empty box, if that would not fit in 32 bits. */
hurtle_box hurtle_cell_box(int32_t column, int32_t row);

/* Whether any cell under the box or point is of one of these kinds. */
bool hurtle_box_overlaps(const hurtle_grid *grid, hurtle_box box, hurtle_kinds kinds);
bool hurtle_point_overlaps(const hurtle_grid *grid, int32_t x, int32_t y, hurtle_kinds kinds);

/* ---- What happens during a move ---- */

/* The exact moment part/whole of a move, which lasts from 0 to 1. Both are at most 2^33. */
typedef struct hurtle_time {
    int64_t part, whole;
} hurtle_time;

/* -1, 0 or 1, as `a` is before, at or after `b`. Exact, and also takes the times of a slab. */
int32_t hurtle_time_compare(hurtle_time a, hurtle_time b);

/* Names a body of a world until it is removed. After that it is stale, and never names another. */
typedef uint64_t hurtle_id;
#define HURTLE_NO_BODY ((hurtle_id)0)

/* A body in an event. All zero for a cell, and for a box that is no body of a world. */
typedef struct hurtle_party {
    hurtle_id id;
    intptr_t tag;
} hurtle_party;

/* Only a world has any but the first. */
typedef enum hurtle_contact_type {
    HURTLE_BLOCKED, /* the other stopped an axis of the box's own move */
    HURTLE_GRAZED,  /* the axis was stopped already, and the box slid against the other too */
    HURTLE_CARRIED, /* the other, a solid, carried it for the first time in this move */
    HURTLE_PUSHED,  /* ...or pushed it, for the first time along this axis */
    HURTLE_CRUSHED  /* it was pushed against the other, a cell or a second solid */
} hurtle_contact_type;

/* The box met a cell or a body. Sliding along an unbroken wall is one contact. */
typedef struct hurtle_contact {
    hurtle_time time;
    int32_t x, y;               /* where the box stood */
    int32_t normal_x, normal_y; /* out of the other, such as -1, -2 for a slope; none for a carry */
    int32_t column, row;        /* of several cells hit at once, the topmost or leftmost */
    hurtle_kind kind;           /* the other's */
    hurtle_contact_type type;
    hurtle_party actor, other;
} hurtle_contact;

/* The box came to overlap a cell or a body. What is under the start comes first, at time 0. */
typedef struct hurtle_pass {
    hurtle_time time;
    int32_t column, row; /* of a cell */
    hurtle_kind kind;
    hurtle_party actor, other;
} hurtle_pass;

/* The box has run straight from the last waypoint, or from its start, to this one. */
typedef struct hurtle_waypoint {
    hurtle_time time;
    int32_t x, y;
} hurtle_waypoint;

typedef enum hurtle_shape {
    HURTLE_TEST_POINT, /* a single point */
    HURTLE_TEST_BOX,   /* a box: the destination, or one stretched ahead */
    HURTLE_TEST_EDGE   /* the cells that a leading edge is about to enter */
} hurtle_shape;

/* One question that a solver put to the grid. */
typedef struct hurtle_test {
    hurtle_shape shape;
    hurtle_box area; /* what was looked at, cut to 2^29 units around the origin */
    hurtle_box body; /* where the solver had the box at the time */
    bool hit;
} hurtle_test;

/* Reports go to callbacks, in order, so that none can be lost to a full buffer. Any may be NULL.
 * A callback may clear any cell, such as a coin that was passed or a brick that was hit. In a world
 * it may also ask questions, and stop or remove any body. Other calls give HURTLE_BUSY. */
typedef struct hurtle_observer {
    void *context;
    hurtle_kinds watch; /* the kinds that `pass` hears of */
    void (*pass)(void *context, const hurtle_pass *pass);
    void (*contact)(void *context, const hurtle_contact *contact);
    void (*waypoint)(void *context, const hurtle_waypoint *waypoint);
    void (*test)(void *context, const hurtle_test *test);
} hurtle_observer;

/* ---- Moves ---- */

typedef struct hurtle_move {
    const hurtle_grid *grid;
    hurtle_box box;
    int32_t dx, dy;                  /* any values */
    hurtle_kinds blocks;             /* the outside blocks whatever this holds */
    const hurtle_observer *observer; /* or NULL, which is fastest */
    bool grips;                      /* walks on slopes, where otherwise it would slide */
} hurtle_move;

typedef enum hurtle_status {
    HURTLE_OK,
    HURTLE_INVALID, /* an argument, such as the box or the pixel size, is out of range */
    HURTLE_FAILED,  /* a solver of the caller's own had no answer */
    HURTLE_PENDING, /* a solver of the caller's own has no answer yet; ask the same again */
    HURTLE_STALE,   /* the id names no body in this world */
    HURTLE_BUSY     /* a callback tried to change the world in the middle of a move */
} hurtle_status;

typedef struct hurtle_result {
    int32_t x, y;              /* where the box ended; where it began unless status is HURTLE_OK */
    bool blocked_x, blocked_y; /* whether the axis was still held back at the end */
    hurtle_status status;
} hurtle_result;

/* ---- Solvers ---- */

typedef hurtle_result hurtle_solve_fn(void *context, const hurtle_move *move);

typedef struct hurtle_solver {
    const char *name;
    hurtle_solve_fn *solve;
    void *context;
} hurtle_solver;

/* The exact solver: the true diagonal, flush stops, no tunnelling. It ignores its context. */
hurtle_result hurtle_sweep(void *context, const hurtle_move *move);

/* The same answers as sweep, found one unit at a time: slow, and short enough to read. */
hurtle_result hurtle_steps(void *context, const hurtle_move *move);

/* Solvers to learn from, faults included. The context of probe and dualbox is NULL, or points to an
 * int32_t that gives the units in a pixel, from 1 to 65536. */
hurtle_result hurtle_discrete(void *context, const hurtle_move *move);
hurtle_result hurtle_axes(void *context, const hurtle_move *move);
hurtle_result hurtle_probe(void *context, const hurtle_move *move);
hurtle_result hurtle_dualbox(void *context, const hurtle_move *move);
hurtle_result hurtle_pushout(void *context, const hurtle_move *move);
hurtle_result hurtle_swept(void *context, const hurtle_move *move);

/* The built-in solvers, sweep first, with NULL contexts. NULL past the last, or if not found. */
const hurtle_solver *hurtle_solver_at(size_t index);
const hurtle_solver *hurtle_solver_named(const char *name);

hurtle_result hurtle_solve(const hurtle_solver *solver, const hurtle_move *move);

/* Completes the work of a solver that knows only where the box ends. The observer hears of the
 * straight line to (x, y), and an axis that fell short counts as blocked. */
hurtle_result hurtle_arrive(const hurtle_move *move, int32_t x, int32_t y);

/* Follows the point (x, y) along (dx, dy), and returns whether something blocks it. If so, `hit`
 * holds the first contact, unless it is NULL. A ray that starts in a blocking cell hits at time 0,
 * with no normal. */
bool hurtle_raycast(const hurtle_grid *grid, int32_t x, int32_t y, int32_t dx, int32_t dy,
                    hurtle_kinds blocks, hurtle_contact *hit);

/* A velocity after a contact with this normal: only its part along the surface, or bounced off it.
 * Neither makes it faster, or changes one that leads away. The normal's parts are at most 256. */
hurtle_vector hurtle_turn(hurtle_vector velocity, hurtle_vector normal);
hurtle_vector hurtle_reflect(hurtle_vector velocity, hurtle_vector normal);

/* ---- Box against box ---- */

/* The AABB overlap test. An empty box overlaps nothing, here and in the next two functions. */
bool hurtle_boxes_overlap(hurtle_box a, hurtle_box b);

/* The minimum translation: moving `a` by depth * normal leaves it touching `b`. */
typedef struct hurtle_penetration {
    int64_t depth;              /* 0, like every other field, if the boxes do not overlap */
    int32_t normal_x, normal_y; /* of equal ways out: up, then down, then left, then right */
    int64_t out_x, out_y;       /* the shortest way out along each axis alone, with its sign */
} hurtle_penetration;

hurtle_penetration hurtle_penetration_of(hurtle_box a, hurtle_box b);

/* The times between which two boxes overlap, counting only one axis. They may lie before 0 or
 * after 1. With no motion along the axis they are infinite: -1/0 and 1/0 if the boxes overlap
 * along it, and 1/0 and -1/0 if they never do. */
typedef struct hurtle_slab {
    hurtle_time entry, exit;
} hurtle_slab;

typedef struct hurtle_impact {
    bool hit;                   /* they overlap at some time from 0 to 1; touching is no hit */
    hurtle_time time;           /* when they meet: 0 if they begin overlapping, 1 with no hit */
    int32_t normal_x, normal_y; /* out of `b`: none if they begin overlapping, y at a corner */
    hurtle_slab x, y;           /* the working: each axis alone... */
    hurtle_slab both;           /* ...and the later entry with the earlier exit */
} hurtle_impact;

/* The time of impact of two boxes that both move in a straight line from time 0 to time 1. */
hurtle_impact hurtle_time_of_impact(hurtle_box a, int32_t a_dx, int32_t a_dy, hurtle_box b,
                                    int32_t b_dx, int32_t b_dy);

/* ---- A world of bodies over a grid ---- */

#define HURTLE_MAX_BODIES 16000000      /* in one world */
#define HURTLE_REACH 1073741824         /* a body stays within this many units of 0, each way */
#define HURTLE_MAX_BOUNCES 1000         /* a move ends at the contact after this many */
#define HURTLE_BUCKET (4 * HURTLE_CELL) /* the side of the broad phase's smallest buckets */

typedef struct hurtle_world hurtle_world;

typedef enum hurtle_role {
    HURTLE_ROLE_ACTOR, /* is stopped by things, and is carried, pushed and crushed by solids */
    HURTLE_ROLE_SOLID  /* is stopped by nothing */
} hurtle_role;

/* With only `box` filled in, this is an actor that everything stops and that stops everything. */
typedef struct hurtle_body_def { /* NOLINT(clang-analyzer-optin.performance.Padding) */
    hurtle_box box;
    hurtle_role role;
    hurtle_kind kind;    /* what it is to others, as for a cell; 0 is taken as HURTLE_WALL */
    hurtle_kinds blocks; /* the kinds of cell and body that block this actor */
    intptr_t tag;        /* yours, such as an index or a pointer */
    bool never_rides;    /* for a game seen from above: nothing carries it unless it is attached */
    bool grips;          /* walks on slopes, where otherwise it would slide */
    bool drags;          /* this solid carries even what the ground holds up too, as a belt does */
} hurtle_body_def;

/* An empty world with room for `capacity` bodies. It borrows the grid, whose cells may go on
 * changing. NULL without a grid, for a capacity outside 1..HURTLE_MAX_BODIES, or if memory is
 * short. Use a world from one thread at a time, even for queries. */
hurtle_world *hurtle_world_create(const hurtle_grid *grid, int32_t capacity);
void hurtle_world_destroy(hurtle_world *world);
/* Removes every body, in time proportional to their number, and lays the world over `grid`. */
hurtle_status hurtle_world_reset(hurtle_world *world, const hurtle_grid *grid);
int32_t hurtle_world_count(const hurtle_world *world);

/* HURTLE_NO_BODY if the body is out of range, the world is full, or a move is in progress. */
hurtle_id hurtle_world_add(hurtle_world *world, const hurtle_body_def *body);
hurtle_status hurtle_world_remove(hurtle_world *world, hurtle_id id);
hurtle_status hurtle_world_get(const hurtle_world *world, hurtle_id id, hurtle_body_def *body);
/* Where a body is. An empty box for a stale id. */
hurtle_box hurtle_world_box(const hurtle_world *world, hurtle_id id);

/* These three test nothing and carry nobody. A resized body keeps its top-left corner. */
hurtle_status hurtle_world_teleport(hurtle_world *world, hurtle_id id, int32_t x, int32_t y);
hurtle_status hurtle_world_resize(hurtle_world *world, hurtle_id id, int32_t width, int32_t height);
hurtle_status hurtle_world_set(hurtle_world *world, hurtle_id id, const hurtle_body_def *body);

/* Makes an actor ride a solid wherever it stands, as when it clings to the side. It rides one at
 * a time in this way; HURTLE_NO_BODY lets go. */
hurtle_status hurtle_world_attach(hurtle_world *world, hurtle_id actor, hurtle_id solid);

/* ---- Moves in a world ---- */

/* What an actor does when a step is refused. */
typedef enum hurtle_response {
    HURTLE_SLIDE, /* the other axis goes on */
    HURTLE_STOP,  /* the move ends */
    HURTLE_BOUNCE /* the axis turns round, and takes the rest of its steps the other way */
} hurtle_response;

#define HURTLE_FINE 256 /* a velocity of this much is one unit in each step of the world */

/* One body's part in a step. Keep it from step to step: it holds all that the body remembers. */
typedef struct hurtle_motion {
    hurtle_id id;
    hurtle_vector velocity; /* in 1/HURTLE_FINE of a unit; a bounce turns it round */
    hurtle_response response;
    hurtle_vector remainder; /* the part of a unit that earlier steps left over; start with 0 */
    hurtle_result result;    /* set by the step */
} hurtle_motion;

/* Moves these actors and solids. Other bodies stand still, or ride, or are pushed. Nothing has
 * moved unless it returns HURTLE_OK. `observer` may be NULL. */
hurtle_status hurtle_world_step(hurtle_world *world, hurtle_motion *motions, int32_t count,
                                const hurtle_observer *observer);

/* A step in which only one body moves, by any number of whole units, and slides. */
hurtle_result hurtle_world_move(hurtle_world *world, hurtle_id id, int32_t dx, int32_t dy,
                                const hurtle_observer *observer);

/* For a callback: the body takes no more steps of its own in this move. */
hurtle_status hurtle_world_stop(hurtle_world *world, hurtle_id id);

/* A shape cast, as a solver whose context is the world: what an actor with this box would do.
 * Nothing moves. The move's grid must be the world's. A body that the box overlaps at the start
 * does not block it, so a body's own box may be cast. */
hurtle_result hurtle_world_sweep(void *context, const hurtle_move *move);

/* ---- Questions to a world ---- */

typedef enum hurtle_side {
    HURTLE_FLOOR,
    HURTLE_CEILING,
    HURTLE_LEFT_WALL,
    HURTLE_RIGHT_WALL
} hurtle_side;

/* Whether a step to that side would be refused. If so, and `contact` is not NULL, it names what
 * is there: the first body if there is one, and otherwise the first cell. */
bool hurtle_world_touches(const hurtle_world *world, hurtle_id id, hurtle_side side,
                          hurtle_contact *contact);

/* Each of these three returns how many bodies it found, and stores the first `room` of them in
 * `found`, from top to bottom and then from left to right. */
int32_t hurtle_world_query_point(const hurtle_world *world, int32_t x, int32_t y, hurtle_id *found,
                                 int32_t room);
int32_t hurtle_world_query_box(const hurtle_world *world, hurtle_box box, hurtle_id *found,
                               int32_t room);
int32_t hurtle_world_riders(const hurtle_world *world, hurtle_id solid, hurtle_id *found,
                            int32_t room);

/* As hurtle_raycast, against cells and bodies. It does not see the body `ignore`, such as the one
 * that it starts from. */
bool hurtle_world_raycast(const hurtle_world *world, hurtle_vector from, hurtle_vector by,
                          hurtle_kinds blocks, hurtle_id ignore, hurtle_contact *hit);

typedef struct hurtle_pair_counts {
    int64_t all;         /* n (n - 1) / 2: what testing every pair would take */
    int64_t candidates;  /* the pairs that the broad phase could not rule out */
    int64_t overlapping; /* those of them that do overlap */
    hurtle_status status;
} hurtle_pair_counts;

typedef void hurtle_pair_fn(void *context, hurtle_id a, hurtle_id b, bool overlapping);

/* Finds every pair of bodies that overlap. `visit`, unless it is NULL, hears of each candidate
 * once, in no fixed order. It may do what an observer may. A callback may not call this. */
hurtle_pair_counts hurtle_world_pairs(hurtle_world *world, hurtle_pair_fn *visit, void *context);

/* ---- Momentum ---- */

#define HURTLE_ELASTIC 256 /* the restitution that loses no energy */
#define HURTLE_MAX_MASS 65536
#define HURTLE_MAX_VELOCITY 268435456 /* along each axis, for an exchange */
#define HURTLE_MAX_NORMAL 1024        /* along each axis */

typedef struct hurtle_mass {
    hurtle_vector velocity; /* in any unit, such as that of a hurtle_motion */
    int32_t mass;           /* 0 for what nothing can move, such as a wall or a solid */
    hurtle_vector change;   /* set by the exchange: what it added to the velocity... */
    int32_t meetings;       /* ...and how many meetings had a part in that */
} hurtle_mass;

typedef struct hurtle_meeting {
    int32_t a, b;         /* places in the array of masses */
    hurtle_vector normal; /* out of b and toward a, at any length */
    int32_t restitution;  /* from 0, for no bounce, to HURTLE_ELASTIC */
} hurtle_meeting;

/* Changes the velocities of the bodies that met and are closing, all at once. It keeps momentum
 * exactly, and adds no energy. Nothing has changed unless it returns HURTLE_OK. */
hurtle_status hurtle_exchange(hurtle_mass *bodies, int32_t count, const hurtle_meeting *meetings,
                              int32_t meeting_count);

#ifdef __cplusplus
}
#endif

#endif
