/* The state of one box's move, for actor.c and for its shortcuts over slopes. */
#ifndef HURTLE_ACTOR_H
#define HURTLE_ACTOR_H

#include "schedule.h"
#include "world.h"

/* A box's gap to a face strays from its straight course by less than this, and the rule treats any
 * greater gap alike. */
enum { NEAR = 6 };

typedef struct actor_move {
    reporter *to;
    walker *walk;
    const slot *ignore;
    const hurtle_move *move;
    area place;
    schedule plan;
    direction way[2];
    index_list near;     /* every body that it can touch... */
    int64_t near_for[2]; /* ...within this many more steps along each axis */
    bool
        obstacle_gone; /* the observer removed a body or a cell when it heard of the last contact */
    face on;           /* the face that it was last turned or held by */
    area tried_at;     /* where the last run along that face ended; one from there would fail */
    int32_t just_turned; /* counts down from the last step that it refused */
} actor_move;

/* actor_slopes.c. Cuts the room for free steps so that it ends short of every face. */
void hurtle_room_among_slopes(const actor_move *m, int64_t room[2]);
/* Skips steps along the face `on`, which is NEAR, if it can. */
void hurtle_run_along_face(actor_move *m);

#endif
