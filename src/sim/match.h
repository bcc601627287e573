/* A match: a game on an arena, in which the players collide. See hurtle-arena(6).
 *
 * It is stepped by game_step, with one input for each of now->player_count places. Place i belongs
 * to start i of the map. If the arena has a ball, it takes one more place, whose input is ignored.
 * game_options.seats says who is there at first, and an input that `reseats` changes that at any
 * tick. Between a person and a bot the body plays on as it was. A newcomer comes in at the start as
 * soon as that is clear; in sumo it is out already, and in tag it chases.
 *
 * The rules treat a bot as a person. arena/match.h presses the bots' keys.
 */
#ifndef SIM_MATCH_H
#define SIM_MATCH_H

#include "map/map.h"

/* Who has a place. Checksums hold these numbers. */
typedef enum seat {
    SEAT_EMPTY,
    SEAT_PERSON,
    SEAT_EASY_BOT,
    SEAT_FAIR_BOT,
    SEAT_HARD_BOT,
    SEAT_BALL /* only the rules give this one */
} seat;
extern const char *const seat_names[]; /* without the ball */

enum {
    FINE = HURTLE_FINE,
    SINKING_WARNING = 2 * TICKS_PER_SECOND, /* for which a cell shows that it will sink */
    DASH_TICKS = 10,
    DASH_REST = 100,                   /* ticks from one dash to the next */
    TAG_CHOICE = 3 * TICKS_PER_SECOND, /* when the first chaser is chosen */
    GOAL_PAUSE = 5 * TICKS_PER_SECOND, /* from a goal to the kick-off */
    KICK_OFF_PAUSE = 45,               /* the end of that, with all back at their starts */
    KICK_REST = 15,
    FOOTBALL_TIME = 90 * TICKS_PER_SECOND, /* after this, the next goal wins */
    KICK_GAP = HURTLE_CELL * 3 / 4,        /* the most between a player and a ball that it kicks */
    PULL_REACH = 4 * HURTLE_CELL           /* of a swimmer, between centres */
};

/* A player's part in a match, besides its `body`. */
typedef struct contender {
    seat seat;
    int32_t team;                      /* in football, 0 defends the left and 1 the right */
    hurtle_vector velocity, remainder; /* as in a hurtle_motion */
    hurtle_vector heading;             /* the last way steered: -1, 0 or 1 by axis */
    /* Ticks left: of a tap of the action that is not yet used, until the action works again, of a
     * dash, and until the keys work again. */
    int32_t wish, rest, dash, dazed;
    int32_t out_at;      /* the tick at which it fell or was caught; 0 while it is in */
    int32_t touched_at;  /* the last tick at which it met another body... */
    uint32_t touched_by; /* ...and a bit for each that it met then */
    int32_t points;      /* goals, catches, or players pushed out */
    int32_t rank;        /* once the match is over: 1 for each winner; 0 if not playing */
} contender;

typedef struct match_state {
    int32_t clock;    /* ticks of play, without the pauses */
    int32_t pause;    /* ticks left of the one after a goal */
    int32_t goals[2]; /* by team */
    int32_t scored;   /* the team that did so last */
    int32_t most_in;  /* the most players that were in at once */
} match_state;

/* What stays the same through a match, worked out from its map. */
typedef struct match_ground {
    hurtle_vector goals[2]; /* the middle of the goal that each team defends, in units */
    int32_t rim;            /* how far the floor reaches from the middle, in a measure of its own */
} match_ground;

struct game;
struct game_player;

/* The ball, or NULL. */
const struct game_player *match_ball(const struct game *run);
/* The clock at which a cell of a sumo floor sinks; INT32_MAX for water and walls. */
int32_t match_sinks_at(const struct game *run, int32_t column, int32_t row);
/* The clock at which the match ends at the latest; 0 if it never does. */
int32_t match_time_limit(const map *level);
/* The start that the next player should take: the first that is empty, in football on the smaller
 * team. -1 if there is none. `seats` has an entry for each start. */
int32_t match_next_seat(const map *level, const uint8_t seats[]);

static inline bool seat_is_bot(seat who)
{
    return who >= SEAT_EASY_BOT && who <= SEAT_HARD_BOT;
}

static inline bool seat_plays(seat who)
{
    return who == SEAT_PERSON || seat_is_bot(who);
}

/* ---- vector.c. All round toward zero, so that a mirrored match is the same. ---- */

int32_t vector_length(hurtle_vector v);
/* The same direction at another length; 0, 0 stays as it is. */
hurtle_vector vector_scaled(hurtle_vector v, int32_t length);
/* The cosine of the angle between them, in hundredths; 0 if either has no length. */
int32_t vector_cosine(hurtle_vector a, hurtle_vector b);

static inline hurtle_vector vector_sum(hurtle_vector a, hurtle_vector b)
{
    return (hurtle_vector){a.x + b.x, a.y + b.y};
}

static inline hurtle_vector vector_between(hurtle_vector from, hurtle_vector to)
{
    return (hurtle_vector){to.x - from.x, to.y - from.y};
}

#endif
