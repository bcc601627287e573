/* What a bot wants in each game. bots.c finds the keys for it. */
#ifndef ARENA_TACTICS_H
#define ARENA_TACTICS_H

#include "arena/bots.h"

/* What a bot believes. Of `run` it may read only the ground and the clock. */
typedef struct outlook {
    const game *run;
    sighting bodies[GAME_MAX_PLAYERS]; /* each where the bot thinks that it is by now */
    const sighting *self;
    int32_t foresight; /* per cent of a body's motion that it allows for */
} outlook;

typedef struct intent {
    hurtle_vector goal; /* where it would like to be... */
    int32_t fear;       /* ...and how much more it cares to be far from those who are out */
    hurtle_vector aim;  /* the way in which to use the action; 0, 0 for not now */
} intent;

intent tactics_choose(const outlook *view);
/* Where the bot expects a body to be, so many ticks on. */
hurtle_vector tactics_expect(const outlook *view, const sighting *other, int32_t ticks);
/* Whether a body with its centre here would soon fall or die. */
bool tactics_is_deadly(const outlook *view, hurtle_vector at);

#endif
