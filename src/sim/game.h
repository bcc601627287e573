/* The simulation: a world, its players, and one step for each tick's inputs. */
#ifndef SIM_GAME_H
#define SIM_GAME_H

#include "map/map.h"
#include "sim/input.h"
#include "sim/match.h"
#include "sim/rules.h"

enum { GAME_MAX_PLAYERS = MAP_MAX_STARTS };

/* Checksums hold these numbers: add only at the end. */
typedef enum game_event {
    EVENT_SOLVER,
    EVENT_UNDO,
    EVENT_JUMP,
    EVENT_SPRING,
    EVENT_BOOST,
    EVENT_BOUNCE,
    EVENT_CRATE,
    EVENT_COIN,
    EVENT_KEY,
    EVENT_DOOR,
    EVENT_OPEN, /* the exit has opened */
    EVENT_CHECKPOINT,
    EVENT_DEATH,
    EVENT_FINISH,
    EVENT_CRUSH, /* always with EVENT_DEATH */
    EVENT_SWITCH,
    EVENT_CRUMBLE, /* a mover has gone */
    EVENT_DASH,    /* this and the rest are of matches */
    EVENT_KICK,
    EVENT_PULL,
    EVENT_BUMP,
    EVENT_OUT,
    EVENT_GOAL,
    EVENT_TAG,
    EVENT_WIN,
    EVENT_COUNT
} game_event;
extern const char *const event_names[];

typedef struct game_options {
    solver_id solver;
    int32_t pixel;     /* units; 0 for HURTLE_PIXEL */
    hurtle_solver own; /* stands as SOLVER_OWN; its function is NULL if there is none */
    int32_t rules;     /* a rules_version; 0 for the newest */
    /* Where each player starts, in units. With a count of 0, one player has the map's start. */
    int32_t player_count, starts[GAME_MAX_PLAYERS][2];
    bool without_undo;               /* for a search, which would only copy the steps about */
    const hurtle_observer *observer; /* if set, also hears of every move of a body; borrowed */
    /* If set, is told of each move of a body before the observer hears of it. */
    void (*before_move)(void *observer_context, const hurtle_move *move);
    /* Only for an arena, which is otherwise a sandbox for one. It has a seat for each start. */
    bool is_match;
    uint8_t seats[GAME_MAX_PLAYERS];
} game_options;

/* Pairs are by axis: x, then y. */
typedef struct body {
    int32_t at[2];       /* the top-left corner, in units */
    int32_t size;        /* units a side */
    int32_t velocity[2]; /* units a tick */
    int32_t carry[2];    /* what a walker is owed of a unit, so that any speed is exact */
    body_mode mode;
    direction facing;
    bool leftward;     /* last steered left, so a tie between left and right goes the other way */
    bool invulnerable; /* brought back under a hazard, and safe until it is clear of it */
    bool waiting;      /* since a death, for a key; until then it is not in the world */
    int32_t nudge[2];  /* what is left of one: units, or for a drifter ticks of thrust */
    /* walk */
    int32_t lean, rest; /* ticks spent leaning, and until a crate may move again */
    bool grabbing;
    int32_t grabbed[2]; /* the cell */
    /* gravity; the counts are ticks left */
    bool grounded;
    int32_t grace, jump_wish, wall_grace, kick;
    int32_t wall_side, kick_side; /* -1 or 1 */
    int32_t riding;               /* the number, from 1, of the thing that it stands on; or 0 */
    int32_t lift[2];              /* that thing's velocity, kept for as long as a jump is allowed */
    int32_t inherited;            /* the part of velocity[0] that a jump took from a mover */
    int32_t incline;              /* of its floor: cells down for two to the right, -2 to 2 */
    bool rolling;                 /* its speed comes from a slope, and does not fade */
    int32_t banked;               /* it rides a face that is no floor, and cannot steer */
    /* mouse */
    bool chasing;
    int32_t pointer[2]; /* the cell */
} body;

/* What the last tick did to a player, for the trace and the screen. */
typedef struct tick_report {
    uint32_t events;   /* a bit for each game_event */
    int32_t coins;     /* taken in this tick */
    int32_t from[2];   /* where the body began */
    int32_t hauled[2]; /* how far solids pushed and carried it */
    int32_t died_at[2];
    bool hit;               /* the body met a wall... */
    hurtle_contact contact; /* ...hardest here... */
    int32_t impact;         /* ...at this many units a tick */
} tick_report;

typedef struct game_player {
    body body;
    game_input previous;
    int32_t respawn[2];
    int32_t keys, deaths, steps;
    tick_report report;
    contender match;
} game_player;

/* Whatever moves by itself. Its tile is its row in the table of behaviours.c. */
typedef struct thing {
    tile tile; /* that marks its start; for a mover, TILE_WALL or TILE_PLATFORM */
    bool deadly;
    const mover_plan *plan; /* NULL unless it is a mover */
    int32_t size[2];        /* units */
    int32_t at[2], from[2]; /* the top-left corner, now and as the tick began */
    int32_t by[2];          /* of a solid: the move that it is making; 0 between moves */
    int32_t stopped;        /* when in this tick it came to `at`, in PATH_TIME */
    int32_t gone;           /* ticks until it is back; 0 while it is there */
    /* The rest is for its behaviour to use. */
    int32_t velocity[2]; /* units a tick */
    int32_t rest;        /* ticks left of a pause or a delay */
    int32_t leg, along;  /* the legs done in this round, and 60ths of a unit along the next */
    int32_t crumbling;   /* ticks until it is gone, once it has been touched; else 0 */
    bool running;        /* false while it waits for a switch or a rider */
} thing;

/* What all the players share, besides the cells and the things. */
typedef struct game_state {
    int32_t tick;
    int32_t player_count;
    solver_id solver;
    int32_t coins, covered; /* `covered` counts targets with a crate on */
    uint32_t events;        /* of the last tick: every player's, and the things' */
    bool finished;          /* by any game_player */
    bool failed;            /* the solver had no answer; the run cannot go on */
    bool pending;           /* ...unless it only had none yet: go back a tick, and step again */
    bool off_sweep;         /* some tick ran under another solver */
    uint64_t checksum;      /* of the map and every tick so far */
    match_state match;
} game_state;

typedef struct cell_change {
    int32_t column, row;
    hurtle_kind before, after;
} cell_change;

/* A game in play. All of it is const, since only src/sim may change it. The pointers stay the same
 * from game_start to game_end. */
typedef struct game {
    const map *map; /* borrowed */
    const game_options *options;
    const game_state *now;
    const hurtle_grid *grid;
    const game_player *players;
    const thing *things;
    int32_t thing_count;
    struct sim *world;
    const match_ground *ground;
} game;

void game_start(game *run, const map *level, game_options options);
/* Takes time in proportion to what was changed, not to the size of the map. */
void game_restart(game *run);
void game_restart_with(game *run, game_options options);
/* Takes one input for each player. Does nothing once the game is finished or has failed. */
void game_step(game *run, const game_input inputs[]);
void game_end(game *run);

/* For the lab and for checks, which set a scene with no step. */

/* Takes a cell from the map again, after its owner has changed it. The game is at its start. */
void game_reread_cell(game *run, int32_t column, int32_t row);
/* Makes the first player come back at this checkpoint. False if the body has no room there. */
bool game_reach_checkpoint(game *run, int32_t column, int32_t row);

/* All that a game has changed since its start. Zero one to start; saving again reuses its memory.
 */
typedef struct game_snapshot {
    game_state now;
    LIST(game_player) players;
    LIST(thing) things;
    LIST(cell_change) changes;
    LIST(struct undo_point) undo;
} game_snapshot;

void game_save(const game *run, game_snapshot *out);
/* The snapshot is of a game on the same map. */
void game_load(game *run, const game_snapshot *saved);
/* The bytes that a snapshot of the game would take. */
size_t game_snapshot_size(const game *run);
void game_snapshot_free(game_snapshot *saved);

/* The changes to cells since the start, oldest first. */
size_t game_change_count(const game *run);
const cell_change *game_change(const game *run, size_t index);
bool game_exit_is_open(const game *run);
/* A sentence for a player whom a faulty solver has trapped, or NULL. */
const char *game_stuck_reason(const game *run, const game_player *who);

static inline bool game_saw(const game *run, game_event event)
{
    return run->now->events >> event & 1;
}

static inline bool player_saw(const game_player *who, game_event event)
{
    return who->report.events >> event & 1;
}

static inline hurtle_box player_box(const game_player *who)
{
    return (hurtle_box){who->body.at[0], who->body.at[1], who->body.size, who->body.size};
}

static inline hurtle_vector player_centre(const game_player *who)
{
    const body *self = &who->body;
    return (hurtle_vector){self->at[0] + self->size / 2, self->at[1] + self->size / 2};
}

/* In a match: whether it plays, and has not fallen or been caught. */
static inline bool player_is_in(const game_player *who)
{
    return seat_plays(who->match.seat) && who->match.out_at == 0;
}

/* In a match: whether it is on the ground, where others meet it. */
static inline bool match_collides(const map *level, const game_player *who)
{
    return !who->body.waiting &&
           !(who->match.out_at && map_setting(level, SETTING_GAME) == GAME_SUMO);
}

/* Where it is, even if it is `gone`. */
static inline hurtle_box thing_box(const thing *self)
{
    return (hurtle_box){self->at[0], self->at[1], self->size[0], self->size[1]};
}

/* The solver that an id stands for. Its context may point into the options. */
hurtle_solver game_options_solver(game_options *options, solver_id id);

#endif
