/* A step of a world, in which every body moves on one clock.
 *
 * step.c, step_solids.c and step_actors.c are the rule of hurtle(3), one unit at a time. Only the
 * actors that are awake follow it. The others are asleep: their place is a formula of the time,
 * and step_sleep.c sets an alarm for when that formula may stop being true.
 */
#ifndef HURTLE_STEP_H
#define HURTLE_STEP_H

#include "world.h"

/* A moment has three turns for the solids, and then three for the actors: y for the bodies that
 * have more steps along y than along x, then x, and then y for the others. */
enum { TURNS = 3, FIRST_ACTORS_TURN = TURNS, AFTER_ALL_TURNS = 2 * TURNS };

static inline int32_t axis_of_turn(int32_t turn)
{
    return turn % TURNS == 1 ? AXIS_X : AXIS_Y;
}

/* A body's own steps along one axis. Step k falls due at the time k / steps. */
typedef struct gait {
    int64_t steps;
    int64_t most; /* fewer than `steps` if it was stopped */
    int32_t sign, turn;
} gait;

/* A body's part in a step. It is all zero between steps. Arrays of two are by axis. */
struct part { /* NOLINT(clang-analyzer-optin.performance.Padding): grouped by their use */
    hurtle_motion *motion; /* NULL if it has no move of its own */
    gait own[2];
    walker walk;
    bool enrolled, awake;
    bool due[2];

    /* What the turn in progress does to an actor that is awake. */
    int32_t by, wish;        /* its step: -1, 0 or 1; and the same before any contest */
    bool tries;              /* a step of its own */
    const slot *pusher[2];   /* the solid that pushes it backward, and forward */
    bool jammed[2];          /* that push is refused... */
    const slot *obstacle[2]; /* ...by this body, or by a cell */
    hurtle_vector detour;    /* what a slope makes it do first... */
    bool detours;            /* ...if nobody contests that */

    const slot *carrier[2]; /* the solid that it rides */
    const slot *leader[2];  /* the solid whose steps it takes; a solid leads itself */
    bool pushed[2];         /* by that leader, and not only carried */
    const slot *told[3];    /* the last solid reported to push it along each axis, or to carry it */

    /* Asleep, it is at `base`, plus its leader's steps, plus its own if it walks. */
    int64_t base[2];
    bool walks[2];
    hurtle_time alarm;
    int32_t place_in_queue; /* from 1; 0 with no alarm */
};

struct step {
    const hurtle_world *world;
    reporter to; /* its time is the present moment */
    int32_t turn;
    bool disturbed; /* a callback has stopped a body, which may free the step of another */
    index_list enrolled, awake, queue, near;
    int64_t stray[2];     /* how far a sleeper can be from where the broad phase has it */
    bool solids_go[2][2]; /* by axis: whether any goes backward, and forward */
    bool solids_take[TURNS];
};

static inline bool among_slopes(const step *s)
{
    return s->world->grid->slope_count > 0;
}

static inline slot *body_in(const step *s, index_list list, int32_t i)
{
    return &s->world->slots[list.at[i]];
}

/* Goes through the actors that are awake, and sorted along an axis, in the direction of `sign`. */
static inline slot *awake_in_line(const step *s, int32_t sign, int32_t i)
{
    return body_in(s, s->awake, sign > 0 ? i : s->awake.count - 1 - i);
}

static inline part *part_of(const step *s, const slot *body)
{
    return &s->world->parts[index_of(s->world, body)];
}

/* How many of its steps have fallen due before the turn in progress. */
static inline int64_t steps_taken(const step *s, const gait *own)
{
    const hurtle_time now = s->to.time;
    return least((own->steps * now.part - (own->turn >= s->turn) + now.whole) / now.whole,
                 own->most);
}

static inline bool falls_due(const step *s, const gait *own)
{
    const int64_t scaled = own->steps * s->to.time.part;
    return scaled % s->to.time.whole == 0 && scaled / s->to.time.whole < own->most;
}

/* In place of a turn: every solid steps at once. That shows what their next steps will do. */
enum { FORESEEN = -1 };

/* The step that a solid, which may be NULL, takes along an axis in a turn. */
static inline int32_t step_of_solid(const step *s, const slot *solid, int32_t axis, int32_t turn)
{
    const gait *own = solid ? &part_of(s, solid)->own[axis] : NULL;
    if (!own || own->steps == 0)
        return 0;
    return turn == FORESEEN || (own->turn == turn && falls_due(s, own)) ? own->sign : 0;
}

static inline int32_t step_of(const step *s, const slot *body, int32_t axis, int32_t turn)
{
    const part *its = part_of(s, body);
    return its->awake ? its->by : step_of_solid(s, its->leader[axis], axis, turn);
}

/* step.c: lists in `near` the other bodies within `margin` units of this one. */
void hurtle_look_around(step *s, const slot *body, int64_t margin);
/* step.c: whether `other` is in the way of the actor's step, or wants the same unit. */
bool hurtle_stands_in_the_way(const step *s, const slot *actor, direction way, const slot *other,
                              int32_t turn);
bool hurtle_contests(const step *s, const slot *actor, direction way, const slot *other,
                     int32_t turn);
/* step.c: takes back each `by` that is not free, except for the actors that are pushed. */
void hurtle_refuse_steps(step *s, int32_t axis, int32_t turn);
/* step.c: moves each actor that is awake by its `by`; and reports what one has then entered. */
void hurtle_take_steps(step *s, int32_t axis);
void hurtle_tell_of_entering(step *s, const slot *actor, int32_t axis, int32_t turn);

/* step_solids.c: decides whom the solids push, crush and carry. */
void hurtle_decide_rides(step *s, int32_t axis, int32_t turn);
void hurtle_solids_turn(step *s, int32_t turn);
bool hurtle_would_push(const slot *pusher, const slot *actor, direction way);

/* step_actors.c: returns whether anything changed. */
bool hurtle_actors_turn(step *s, int32_t turn);

/* step_slopes.c: the actors' own steps that faces turn; and the moves out of a face that save
 * pushed actors from a crush. Each returns whether anybody has moved. */
bool hurtle_turn_steps(step *s, int32_t axis);
bool hurtle_squeeze_out(step *s, int32_t axis);

/* step_sleep.c */
void hurtle_set_alarm(step *s, const slot *body, hurtle_time time);
void hurtle_wake_those_due(step *s);
void hurtle_put_all_to_sleep(step *s);
/* Wakes every actor that counts on how this body moves. */
void hurtle_rouse_around(step *s, const slot *body);

static inline void forget_turn(part *its, int32_t axis)
{
    its->by = its->wish = 0;
    its->tries = its->pushed[axis] = its->jammed[0] = its->jammed[1] = false;
    its->pusher[0] = its->pusher[1] = its->obstacle[0] = its->obstacle[1] = NULL;
}

static inline const slot **last_told(part *its, int32_t axis)
{
    return &its->told[its->pushed[axis] ? axis : 2];
}

static inline bool is_crushed(const part *its)
{
    return (its->pusher[0] || its->pusher[1]) && its->by == 0;
}

#endif
