/* What the parts of the simulation share. Nothing outside src/sim includes this. */
#ifndef SIM_STEP_H
#define SIM_STEP_H

#include "sim/game.h"

enum { CELL = HURTLE_CELL, X = 0, Y = 1 };
enum { PATH_TIME = 1 << 20 }; /* the length of a tick, where moments within one are compared */

typedef struct undo_point {
    int32_t player;
    body body;
    int32_t keys;
    size_t changes;
    int32_t respawn[2];
} undo_point;

typedef struct solid_turn {
    int32_t at[2], time;
} solid_turn;

typedef struct sim {
    const map *map;
    uint64_t identity; /* of the map */
    bool has_slopes;
    game_options options;
    game_state now;
    hurtle_grid *grid;
    game_player players[GAME_MAX_PLAYERS];
    /* Hazards first, and then the `solid_count` that block. After them, the same as they start. */
    thing *things;
    int32_t thing_count, solid_count;
    LIST(cell_change) changes; /* since the start, so that any can be taken back */
    LIST(undo_point) undo;
    match_ground ground;
    /* These last only for a move or a tick. */
    hurtle_world *boxes;         /* the solids near a move... */
    LIST(hurtle_motion) motions; /* ...and those of them that move */
    LIST(solid_turn) turns;      /* the path of each solid, one after another */
    bool near_a_body;            /* one of those paths is */
} sim;

static inline int32_t setting_of(const sim *world, setting which)
{
    return map_setting(world->map, which);
}

static inline bool follows(const sim *world, rules_version rules)
{
    return world->options.rules >= (int32_t)rules;
}

static inline bool has_gravity(const sim *world)
{
    return setting_of(world, SETTING_PHYSICS) == PHYSICS_GRAVITY;
}

/* A speed setting, in units a tick. */
static inline int32_t per_tick(const sim *world, setting which)
{
    return (setting_of(world, which) + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
}

/* With no top speed, one that crosses any map in a tick keeps the sums within 32 bits. */
static inline int32_t top_speed(const sim *world)
{
    return setting_of(world, SETTING_TOP_SPEED) ? per_tick(world, SETTING_TOP_SPEED) : 1 << 24;
}

/* Moves a value toward a goal, and never past it. */
static inline int32_t approach(int32_t value, int32_t goal, int32_t step)
{
    return value + clamp32(goal - value, -step, step);
}

static inline int64_t between(int64_t from, int64_t to, int64_t part, int64_t whole)
{
    return part >= whole ? to : from + (to - from) * part / whole;
}

static inline int32_t path_time(hurtle_time time)
{
    return (int32_t)(time.part * PATH_TIME / time.whole);
}

static inline void announce(game_player *who, game_event event)
{
    who->report.events |= 1U << event;
}

static inline bool exit_is_open(const sim *world)
{
    return world->now.covered == map_targets(world->map) &&
           (!setting_of(world, SETTING_NEED_COINS) ||
            world->now.coins == world->map->count[TILE_COIN]);
}

/* ---- cells.c: the cells ---- */

void cells_fill(sim *world);
/* Copies one cell from the map, outside the journal. */
void cells_read(sim *world, int32_t column, int32_t row);
void cells_set(sim *world, int32_t column, int32_t row, tile kind);
/* Changes a cell and all of its kind that join it. */
void cells_flood(sim *world, int32_t column, int32_t row, tile kind);
/* Takes back all but the first `count` changes. */
void cells_rewind(sim *world, size_t count);
/* Moves crates back, newest move first, until none is in the box. */
void cells_clear_of_crates(sim *world, hurtle_box box);
tile cells_under_centre(const sim *world, const game_player *who);
bool cells_crate_fits(const sim *world, const int32_t cell[2]);
/* Moves the crate in a cell by one, if there is room, and updates the cell. */
bool cells_move_crate(sim *world, game_player *who, int32_t cell[2], direction way);
/* Whether a cell of these kinds is in the next line ahead of the body. The one nearest the middle
 * goes into `cell`, unless that is NULL. A slope counts as its whole cell. */
bool cells_ahead(const sim *world, const body *self, direction way, hurtle_kinds kinds,
                 int32_t cell[2]);
/* Units from the body to that line. */
int32_t cells_gap_ahead(const body *self, direction way);
/* How far the body must shift sideways, `most` at most, to get past what is ahead; else 0. */
int32_t cells_corner_shift(const sim *world, const game_player *who, direction way, int32_t most);

/* checkpoint.c. Makes this cell's checkpoint the place to come back to, if the body has room. */
bool checkpoint_reach(sim *world, game_player *who, int32_t column, int32_t row);

/* ---- travel.c: moving the body, and what it meets ---- */

enum { MOST_BENDS = 16 };

typedef struct travel {
    bool blocked[2];                 /* a slope turns the body, and does not block it */
    hurtle_vector bends[MOST_BENDS]; /* normals of the slopes met, and of walls that join them */
    int32_t bend_count;
    bool on_face, moved;
    int32_t bumped[2];    /* the normal of a bumper that was hit, or 0 */
    hurtle_kinds crossed; /* the pads and springs passed over */
} travel;

/* Moves through the solver in force. Once the body has died or finished, it moves no more. */
travel travel_by(sim *world, game_player *who, int32_t dx, int32_t dy, hurtle_kinds blocks);
travel travel_along(sim *world, game_player *who, int32_t axis, int32_t distance);
/* Lets the solids that are moving, by `reach` units at most, push and carry the body. */
void travel_with_solids(sim *world, game_player *who, int32_t reach);
/* Applies bends, boost pads, bumpers and the loss of speed on a blocked axis. */
void travel_rebound(sim *world, game_player *who, travel *trip);

/* ---- slopes.c: what slopes do to a velocity ---- */

int32_t slopes_length(int32_t x, int32_t y);
/* Whether a runner can stand on a surface with this normal. */
bool slopes_is_floor(hurtle_vector normal);
/* What a move among the cells would meet first, by the exact rule. All zero if it meets nothing. */
bool slopes_first_contact(hurtle_move move, hurtle_contact *first);
bool slopes_near(const sim *world, hurtle_box box);
/* Turns the velocity at each bend of a trip. A corner with no way on becomes a block. */
void slopes_turn(const sim *world, game_player *who, travel *trip);
/* The rest is for a runner. This lets a hill change its speed, and gives its move for the tick. */
hurtle_vector slopes_run(const sim *world, body *self, int32_t push);
/* After that move: a face too steep to stand on stops a slow runner, and lifts a fast one. */
void slopes_meet(const sim *world, body *self, travel *trip);
/* Lands it on a slope, keeps it there, or lets it fly. `across` was its move along x. */
void slopes_find_floor(sim *world, game_player *who, hurtle_kinds floors, int32_t push,
                       int32_t across);
/* Makes its speed along the floor a velocity through the air. */
void slopes_take_off(body *self);

/* ---- solving.c: the only file that knows which solver is in force ---- */

/* Among cells and solid things. */
hurtle_result solving_move_body(sim *world, const hurtle_move *move);
/* Among cells only. A slope stops a thing, and does not turn it. */
hurtle_result solving_move_thing(sim *world, const hurtle_move *move);
/* Whether the map has slopes, and the solver knows them. To the others a slope is a whole wall. */
bool solving_slopes(const sim *world);
/* How far short of a wall the solver may leave a body, in units. */
int32_t solving_slack(const sim *world);

/* ---- behaviours.c: what each kind of thing does ---- */

typedef struct behaviour {
    /* Called once, on a thing of one cell that is otherwise zero. It may be NULL. */
    void (*start)(const sim *world, thing *self);
    /* Called each tick. It moves by thing_travel or thing_go. */
    void (*move)(sim *world, thing *self);
    /* TILE_WALL or TILE_PLATFORM for a thing that blocks, pushes and carries as that tile does. */
    tile blocks_as;
    /* These two may be NULL. The first is called for each player that has moved. */
    void (*notice)(const sim *world, thing *self, const game_player *who);
    /* Brings back what a lone player needs to try again after a death. */
    void (*recall)(thing *self, const thing *at_start);
} behaviour;

extern const behaviour behaviours[TILE_COUNT];

static inline hurtle_kind blocks_as(const thing *self)
{
    return (hurtle_kind)behaviours[self->tile].blocks_as;
}

static inline int32_t first_solid(const sim *world)
{
    return world->thing_count - world->solid_count;
}

/* mover.c */
void mover_start_off(const sim *world, thing *self);
void mover_move(sim *world, thing *self);
void mover_notice(const sim *world, thing *self, const game_player *who);
void mover_recall(thing *self, const thing *at_start);

/* ---- things.c: what all things have in common ---- */

void things_find(sim *world);
void thing_move(sim *world, thing *self);
void things_notice(sim *world, const game_player *who);
void things_recall(sim *world);
/* Goes straight to a place, through any wall, and is there at this time in the tick. */
void thing_go(sim *world, thing *self, const int32_t to[2], int32_t time);
/* Goes by its velocity, as far as walls and spikes allow. */
hurtle_result thing_travel(sim *world, thing *self);
/* When a deadly hazard first touches a body on a straight stretch of its path; or INT32_MAX. */
int32_t things_hit(const sim *world, const int32_t from[2], int32_t begins, const int32_t to[2],
                   int32_t ends);

/* ---- solids.c: things that block ---- */

void solids_move(sim *world);
/* The part of thing_go that concerns bodies. */
void solids_go(sim *world, thing *self, const int32_t to[2], int32_t time);
/* A solid that blocks as one of these kinds, and is `reach` units or less ahead of the box; or
 * NULL. Of several, a deadly one comes first. */
const thing *thing_ahead(const sim *world, hurtle_box box, direction way, int32_t reach,
                         hurtle_kinds kinds);
/* Fills `boxes` and `motions` for a move of a box by `reach` units at most. Returns how many. */
int32_t solids_gather(sim *world, hurtle_box box, int32_t reach);
/* Whether one that blocks from every side overlaps the box. */
bool solids_cover(const sim *world, hurtle_box box);
bool players_overlap(const sim *world, hurtle_box box);

/* ---- A match ---- */

/* One game. The times are ticks. */
typedef struct match_rules {
    /* Uses the action, if it can be used. What it does to others is added to their `shoves`. */
    void (*act)(sim *world, game_player *who, hurtle_vector shoves[]);
    /* Is called after the bodies have moved, and returns whether the match is over. Then the
     * player of the highest merit wins. Both are NULL in a game that has no end. */
    bool (*judge)(sim *world);
    int32_t (*merit)(const sim *world, const game_player *who);
    int32_t limit;    /* of the clock */
    int32_t wish;     /* how long a tap of the action is remembered */
    int32_t late;     /* whoever joins after this is out */
    int32_t out_pace; /* the speed of one who is out, in per cent */
} match_rules;

/* The running speed, as a velocity of a hurtle_motion. */
static inline int32_t match_speed(const sim *world)
{
    return setting_of(world, SETTING_SPEED) * FINE / TICKS_PER_SECOND;
}

/* match.c */
void match_set_up(sim *world);
void match_advance(sim *world, const game_input inputs[]);
/* Takes the body out of the world, to come in again at its start. */
void match_send_back(game_player *who);
/* Whether its centre is on this tile. */
bool match_is_on(const sim *world, const game_player *who, tile kind);
/* match_bodies.c */
void match_move_bodies(sim *world);
/* match_games.c. The second fills in `ground`. */
const match_rules *match_rules_of(const sim *world);
void match_survey(sim *world);
void match_judge(sim *world);

/* ---- nudge.c: one small step from one press ---- */

/* Gives the input that the ways to move should act on: a nudge holds its key until it is used up.
 */
game_input nudge_apply(sim *world, game_player *who, const game_input *input);
/* Cuts a distance to what is left of a nudge on that axis, if there is one, and uses it. */
int32_t nudge_spend(body *self, int32_t axis, int32_t distance);

/* ---- The ways to move ---- */

void drift_step(sim *world, game_player *who, const game_input *input);
void walk_step(sim *world, game_player *who, const game_input *input);
void puzzle_step(sim *world, game_player *who, const game_input *input);
void gravity_start(sim *world, game_player *who);
/* Sets the body down on the ground, if that is near and the way there is clear. */
void gravity_settle(sim *world, game_player *who);
void gravity_step(sim *world, game_player *who, const game_input *input);
void mouse_step(sim *world, game_player *who, const game_input *input);

/* walk.c. Turns toward the keys, keeping the old facing while it is still one of them. */
void walk_face(body *self, int32_t push_x, int32_t push_y);
/* Moves by the velocity, and slides round a corner that is in the way. */
travel walk_move(sim *world, game_player *who);
/* Sets the velocity for these pushes, at the walking speed divided by `slowness`. */
void walk_pace(sim *world, game_player *who, int32_t push_x, int32_t push_y, int32_t slowness);
/* Takes or lets go of what the body faces, when the action key goes down. */
void walk_toggle_grab(sim *world, game_player *who, const game_input *input);
/* Whether the body holds a crate that it is allowed to pull, and that has room to follow. */
bool walk_can_pull(const sim *world, const game_player *who);
/* Brings the held crate after the body once a whole cell lies between them. */
void walk_drag_crate(sim *world, game_player *who);
/* The mode of a body that is neither pushing nor holding anything. */
body_mode walk_plain_mode(const sim *world, const game_player *who, bool moving);

#endif
