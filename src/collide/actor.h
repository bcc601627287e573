/* The state of one box's move, for actor.c and for its shortcuts over slopes. */
#ifndef HURTLE_ACTOR_H
#define HURTLE_ACTOR_H

#include "schedule.h"
#include "world.h"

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
    int64_t run;       /* how many steps to try along that face in one go; 0 for none */
    int32_t turns;     /* counts the steps that faces have refused */
} actor_move;

/* actor_slopes.c. Cuts the room for free steps so that it ends short of every face. */
void hurtle_room_among_slopes(const actor_move *m, int64_t room[2]);
/* Skips steps along the face that the box is on, if it can. */
void hurtle_run_along_face(actor_move *m);

#endif
