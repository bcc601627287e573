/* A small world as plain data, and the rules of hurtle(3) applied to it one step at a time. */
#ifndef COLLIDE_SCENE_H
#define COLLIDE_SCENE_H

#include "collide/hurtle.h"

enum { MOST_BODIES = 12, MOST_EVENTS = 6000, NOBODY = -1 };

/* A body's tag is its index here. */
typedef struct scene {
    const hurtle_grid *grid;
    int32_t count;
    hurtle_body_def bodies[MOST_BODIES];
    int32_t carrier[MOST_BODIES]; /* the solid that each is attached to, or NOBODY */
} scene;

enum { PASSED = HURTLE_CRUSHED + 1 }; /* a pass is logged as a contact of this type */

/* Events in order. An event names its bodies by tag, and a cell has the tag NOBODY. */
typedef struct event_log {
    int32_t count, crushes;
    int32_t end_at; /* the event, counted from 1, that stops `mover`; 0 for none */
    hurtle_world *world;
    hurtle_id mover;
    int32_t mover_index;
    hurtle_contact events[MOST_EVENTS];
} event_log;

/* Empties the log, and returns an observer that fills it. */
hurtle_observer logging_to(event_log *log);

/* The oracle. It shares no code with the library, and looks at every body for every step. A
 * motion's id is the index of its body. */
void scene_step(scene *s, hurtle_motion *motions, int32_t count, event_log *log);

#endif
