/* The settings that decide how a map plays. Each is a header line of the same name. */
#ifndef MAP_PHYSICS_H
#define MAP_PHYSICS_H

#include "text/problem.h"

enum { TICKS_PER_SECOND = 60 };

typedef enum physics_kind {
    PHYSICS_DRIFT,
    PHYSICS_WALK,
    PHYSICS_GRAVITY,
    PHYSICS_MOUSE
} physics_kind;
extern const char *const physics_kind_names[];

typedef enum game_kind { GAME_NONE, GAME_SUMO, GAME_FOOTBALL, GAME_TAG, GAME_FREE } game_kind;
extern const char *const game_kind_names[];

static inline int32_t game_fewest_players(game_kind kind)
{
    return kind == GAME_TAG ? 3 : kind == GAME_SUMO || kind == GAME_FOOTBALL ? 2 : 1;
}

/* Identities hold these numbers: add only at the end, and never change a default. */
typedef enum setting {
    SETTING_PHYSICS,      /* a physics_kind */
    SETTING_SIZE,         /* units */
    SETTING_SPEED,        /* units a second */
    SETTING_THRUST,       /* units a tick, gained each tick */
    SETTING_FRICTION,     /* units a tick, lost each tick */
    SETTING_TOP_SPEED,    /* units a second; 0 for none */
    SETTING_BOOST,        /* units a second */
    SETTING_GRAVITY,      /* units a tick, gained each tick */
    SETTING_JUMP,         /* units of height */
    SETTING_SPRING,       /* units of height */
    SETTING_PATROL_SPEED, /* units a second */
    SETTING_STEP,         /* this and the next two are 0 or 1 */
    SETTING_PULL,
    SETTING_NEED_COINS,
    SETTING_GAME, /* a game_kind; any but the first makes the map an arena */
    SETTING_COUNT
} setting;

#define FIRST_SETTINGS (SETTING_NEED_COINS + 1) /* those of format 1 */

#define SETTING_NAMES                                                                          \
    "physics", "size", "speed", "thrust", "friction", "top-speed", "boost", "gravity", "jump", \
        "spring", "patrol-speed", "step", "pull", "need-coins", "game"

typedef struct physics {
    int32_t value[SETTING_COUNT];
    uint32_t given; /* a bit for each setting that has been read */
} physics;

bool physics_read(physics *settings, setting which, span value, place where, problem *fault);
/* Gives every setting not yet read its default. */
void physics_complete(physics *settings);
/* Writes header lines that read back exactly: all that physics_hash holds, or those given. */
void physics_write(buffer *out, const physics *settings, bool all);
uint64_t physics_hash(uint64_t hash, const physics *settings);

#endif
