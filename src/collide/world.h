/* The inside of a world, for the files that move its bodies and answer questions about them. */
#ifndef HURTLE_WORLD_H
#define HURTLE_WORLD_H

#include "broad_phase.h"
#include "solver.h"

/* How far a body looks ahead in one go, in units. It changes the speed, and never a result. */
enum { LOOK_AHEAD = 4 * HURTLE_CELL };

/* A body's place in the world's array. */
typedef struct slot {
    hurtle_body_def body;
    hurtle_id id;           /* HURTLE_NO_BODY while the slot is free */
    int32_t carrier;        /* the solid that this actor is attached to, or NONE */
    int32_t first_attached; /* the first of the actors attached to this solid, or NONE */
    int32_t next;           /* the next actor attached to the same solid, or the next free slot */
    bool listed;            /* is in the list that is being made */
} slot;

/* Memory for lists, taken when the world is made. Queries have their own, so that a callback can
 * make one in the middle of a move. */
enum { MOVE_NEAR, STEP_ENROLLED, STEP_AWAKE, STEP_QUEUE, QUERY_NEAR, QUERY_RIDERS, LIST_COUNT };

/* step.h */
typedef struct part part;
typedef struct step step;

/* What an actor remembers during a move of its own. */
typedef struct walker {
    slot *actor; /* NULL for a cast */
    hurtle_kinds blocks;
    hurtle_response response;
    bool grips;
    hurtle_vector heading; /* the whole move, as it now goes */
    face faces[2];         /* the last that each axis met */
    hurtle_vector bounced_off;
    bool held[2]; /* the last step along that axis was refused */
    bool held_by_cells[2];
    int32_t slid[2]; /* the step that the other axis has taken since then, or 0 */
    bool reversed[2];
    bool ended;
    int32_t bounces;
} walker;

struct hurtle_world {
    const hurtle_grid *grid;
    broad_phase *broad_phase;
    slot *slots;
    part *parts; /* one for each slot */
    int32_t *lists;
    int32_t capacity, count;
    int32_t used;       /* slots from this one on have not been used since the last reset */
    int32_t first_free; /* of the slots before that, or NONE */
    uint64_t additions;
    step *step;   /* the step in progress, or NULL */
    walker *lone; /* the actor that is moving alone, or NULL */
    bool busy;    /* callbacks may be running */
};

static inline index_list empty_list(const hurtle_world *world, int32_t which)
{
    return (index_list){world->lists + (size_t)which * (size_t)world->capacity, 0};
}

static inline int32_t index_of(const hurtle_world *world, const slot *body)
{
    return (int32_t)(body - world->slots);
}

static inline area place_of(const slot *body)
{
    return area_of(body->body.box);
}

static inline bool is_actor(const slot *body)
{
    return body->body.role == HURTLE_ROLE_ACTOR;
}

static inline bool is_within_reach(area place)
{
    return least(place.size[AXIS_X], place.size[AXIS_Y]) > 0 &&
           least(place.at[AXIS_X], place.at[AXIS_Y]) >= -HURTLE_REACH &&
           place.at[AXIS_X] + place.size[AXIS_X] <= HURTLE_REACH &&
           place.at[AXIS_Y] + place.size[AXIS_Y] <= HURTLE_REACH;
}

/* Whether `other` refuses a step of a box. A callback may have removed it since it was listed. */
static inline bool body_refuses(const slot *other, area place, direction way, hurtle_kinds blocks)
{
    return other->id != HURTLE_NO_BODY && steps_into(place, place_of(other), way) &&
           blocking(blocks, way) & HURTLE_KIND(other->body.kind);
}

/* world.c: the body that an id names, or NULL. */
slot *hurtle_find_body(const hurtle_world *world, hurtle_id id);
/* world.c: puts a body's top-left corner there, unless the body is NULL or has been removed. */
void hurtle_place_body(const hurtle_world *world, slot *body, area place);
/* world.c: fills in the result, and turns the velocity round if it bounced. */
void hurtle_finish_motion(hurtle_motion *motion, const walker *walk, area place);
/* query.c: lists the bodies that overlap an area, but for `except`. */
void hurtle_find_near(const hurtle_world *world, area place, const slot *except, index_list *found);
/* query.c: orders bodies by where they are, along `axis` first. So no result depends on the order
 * in which they were added. */
int32_t hurtle_compare_bodies(const slot *a, const slot *b, int32_t axis);
void hurtle_sort_bodies(const hurtle_world *world, index_list list, int32_t axis);

/* Who hears of a move. */
typedef struct reporter {
    const hurtle_world *world; /* NULL in a bare grid */
    const hurtle_grid *grid;
    hurtle_observer observer;
    hurtle_time time; /* of the step being reported */
    bool literal;     /* no step is to be skipped */
} reporter;

static inline reporter reporter_for(const hurtle_world *world, const hurtle_observer *observer)
{
    return (reporter){world, world->grid, observer ? *observer : (hurtle_observer){0}, {0, 1}};
}

static inline bool is_heard(const reporter *to)
{
    return to->observer.pass || to->observer.contact;
}

/* events.c: a contact at time 0 for an actor, or NULL, that stands at `place`. `way` is the
 * direction in which it meets the other, with a sign of 0 if there is no normal. With no other
 * body, it is with the cells. */
hurtle_contact hurtle_contact_of(const hurtle_grid *grid, const slot *actor, hurtle_kinds blocks,
                                 area place, direction way, const slot *other);
/* events.c. Each does nothing if nobody listens, or about a body that has been removed. */
void hurtle_tell_of_contact(reporter *to, hurtle_contact_type type, const slot *actor,
                            hurtle_kinds blocks, area place, direction way, const slot *other);
void hurtle_tell_of_pass(reporter *to, const slot *actor, const slot *other);
/* The cells that `after` overlaps and `before` does not. */
void hurtle_tell_of_cells(reporter *to, const slot *actor, area before, area after);
/* A face has refused or turned the walker's step. */
void hurtle_tell_of_face(reporter *to, walker *walk, area place, direction way, face line);

/* events.c: `other` has refused the walker's step. Call this before hurtle_respond. */
void hurtle_tell_of_refusal(reporter *to, const walker *walk, area place, direction way,
                            const slot *other);

#define NOWHERE_YET ((area){{INT32_MIN, INT32_MIN}})
#define NO_NORMAL ((direction){AXIS_X, 0})

static inline void note_step(walker *walk, direction way)
{
    walk->held[way.axis] = false;
    walk->slid[!way.axis] = way.sign;
}

/* The context of a terrain in a world. */
typedef struct neighbours {
    const hurtle_world *world;
    index_list near;
} neighbours;

/* actor.c */
terrain hurtle_terrain_among(const hurtle_grid *grid, hurtle_kinds blocks,
                             const neighbours *bodies);
/* actor.c: responds to a refused step. Returns whether the axis has turned round. */
bool hurtle_respond(reporter *to, walker *walk, area place, direction way, index_list near);
/* actor.c: moves a box, and with it the walker's actor if it has one. It does not see `ignore`. */
hurtle_result hurtle_move_alone(reporter *to, walker *walk, const hurtle_move *move,
                                const slot *ignore, index_list near);

/* step.c: each motion's result holds, at first, the whole units by which it is to move. */
void hurtle_move_together(hurtle_world *world, hurtle_motion *motions, int32_t count,
                          const hurtle_observer *observer);
void hurtle_stop_in_step(step *s, slot *body);
/* step_sleep.c: brings a body's box up to the present moment; and does so for those in an area. */
void hurtle_settle(const step *s, slot *body);
void hurtle_find_sleepers(const step *s, area place, index_list *found);

#endif
