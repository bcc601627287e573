/* The inside of a world, for the files that move its bodies and answer questions about them. */
#ifndef HURTLE_WORLD_H
#define HURTLE_WORLD_H

#include "broad_phase.h"
#include "solver.h"

/* How far a body looks ahead in one go, in units. It changes the speed, and never a result. */
enum { LOOK_AHEAD = 4 * HURTLE_CELL };

/* What a solid's next step along one axis does to an actor. */
typedef enum fate { UNTOUCHED, CARRIED, LEFT_BEHIND, PUSHED, CRUSHED } fate;

/* A body's place in the world's array. */
typedef struct slot {
    hurtle_body_def body;
    hurtle_id id;           /* HURTLE_NO_BODY while the slot is free */
    int32_t carrier;        /* the solid that this actor is attached to, or NONE */
    int32_t first_attached; /* the first of the actors attached to this solid, or NONE */
    int32_t next;           /* the next actor attached to the same solid, or the next free slot */
    bool listed;            /* is in the list of riders that is being made */
    uint8_t fates[2];       /* by axis; UNTOUCHED except during a solid's move */
    uint8_t told;           /* which of its carry and push events were reported... */
    uint64_t told_in;       /* ...in the solid's move with this number */
} slot;

/* Memory for lists, taken when the world is made. Queries have their own, so that a callback can
 * make one in the middle of a move. */
enum {
    MOVE_NEAR,
    MOVE_RIDERS,
    MOVE_AFFECTED_X,
    MOVE_AFFECTED_Y,
    QUERY_NEAR,
    QUERY_RIDERS,
    LIST_COUNT
};

struct hurtle_world {
    const hurtle_grid *grid;
    broad_phase *broad_phase;
    slot *slots;
    int32_t *lists;
    int32_t capacity, count;
    int32_t used;       /* slots from this one on have not been used since the last reset */
    int32_t first_free; /* of the slots before that, or NONE */
    uint64_t additions, solid_moves;
    struct reporter *running;
    bool busy; /* callbacks may be running */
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
void hurtle_place_body(const hurtle_world *world, slot *body, int64_t x, int64_t y);
/* query.c: orders bodies by where they are, along `axis` first. So no result depends on the order
 * in which they were added. */
int32_t hurtle_compare_bodies(const slot *a, const slot *b, int32_t axis);
void hurtle_sort_bodies(const hurtle_world *world, index_list list, int32_t axis);

/* events.c: who hears of a move, and whether they have ended it. */
typedef struct reporter {
    const hurtle_world *world;
    hurtle_observer observer;
    hurtle_response response;
    hurtle_id mover;
    hurtle_time time; /* of the step being reported */
    bool ended;
    bool reversed[2];
} reporter;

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
void hurtle_tell_of_cells(reporter *to, const slot *actor, area entered);

#define NO_NORMAL ((direction){AXIS_X, 0})

/* actor.c: moves the box, and with it `actor` unless that is NULL. It does not see `ignore`. */
hurtle_result hurtle_move_actor(reporter *to, slot *actor, const hurtle_move *move,
                                const slot *ignore, index_list near);

/* solid.c */
hurtle_result hurtle_move_solid(reporter *to, slot *solid, int32_t dx, int32_t dy);

/* query.c: lists the actors that ride a solid. It uses `near` as it works. */
void hurtle_list_riders(const hurtle_world *world, const slot *solid, index_list *riders,
                        index_list near);

#endif
