/* A cup: who is in it, their points, and where its rounds are played. */
#ifndef PARTY_CUP_H
#define PARTY_CUP_H

#include "sim/game.h"
#include "store/scoreboard.h"

enum { CUP_ROUNDS = 5, CUP_MEMBERS = GAME_MAX_PLAYERS, CUP_CHOICES = 3, CUP_USUAL_PLACES = 8 };

/* Neither has padding, since they are stored as they are. */
typedef struct cup_member {
    uint64_t id; /* of its process; 0 once it has left, when its points wait for it */
    int32_t points;
    player_name name; /* empty if the place was never taken */
    uint8_t unused[3];
} cup_member;

typedef struct cup {
    uint32_t played;  /* rounds, over all cups. It seeds the bots and varies the choices. */
    int32_t venue;    /* a built-in arena, or after those a race track */
    int32_t places;   /* bots fill a match up to so many players */
    int32_t strength; /* their seat */
    cup_member members[CUP_MEMBERS];
} cup;

static inline int32_t cup_round(const cup *self)
{
    return (int32_t)(self->played % CUP_ROUNDS) + 1;
}

bool cup_is_sound(const cup *self);
int32_t cup_present(const cup *self);
/* The member's index, or -1. */
int32_t cup_find(const cup *self, uint64_t id);
/* Gives a name its old place if it has one. -1 if all are taken. */
int32_t cup_join(cup *self, uint64_t id, const player_name *name);
int32_t cup_points_for(int32_t rank);
/* Those who are present or have points, ranked. Each `source` is an index in `members`. */
void cup_standings(const cup *self, scoreboard *out);
/* The venues that the next round may have. Returns how many: one at least. */
int32_t cup_choices(const cup *self, int32_t venues[CUP_CHOICES]);
/* After the last round, a new cup begins. */
void cup_advance(cup *self, int32_t venue);

/* The caller frees it. */
map *venue_map(int32_t venue);
/* "sumo", "football", "tag", "free" or "race" */
const char *venue_game(const map *level);

#endif
