/* gravity: a platformer. Only presses matter, never the moment of a release, because most
 * terminals cannot report one. */
#include "sim/step.h"

enum {
    GRACE_TICKS = 6,     /* after a ledge, the body still runs level and may still jump */
    JUMP_WISH_TICKS = 8, /* a jump pressed this early still happens on landing */
    WALL_GRACE_TICKS = 8,
    KICK_TICKS = 20, /* a wall jump steers for this long, so that one key climbs a shaft */
    WALL_REACH = CELL / 4,
    CORNER_SLIP = 3 * CELL / 8, /* a corner clipped by this much or less is slipped round */
    SLIDE_SPEED = 24,           /* units a tick */
    GROUND_TICKS = 4,           /* to reach running speed, or to stop from it */
    AIR_TICKS = 6,
    SETTLE_REACH = 24 * CELL,
    DROP_STRENGTH = 75 /* more than any guess that a key is still down */
};

/* The least speed whose rise, slowed by gravity after each tick's move, covers a height. */
static int32_t speed_to_rise(const sim *world, setting which)
{
    const int32_t height = setting_of(world, which);
    const int32_t gravity = setting_of(world, SETTING_GRAVITY);
    int64_t ticks = 1;
    while (gravity * ticks * (ticks + 1) / 2 < height)
        ticks++;
    return (int32_t)((height + gravity * ticks * (ticks - 1) / 2 + ticks - 1) / ticks);
}

static bool solid_within(const sim *world, const game_player *who, direction way, int32_t reach,
                         hurtle_kinds kinds)
{
    const hurtle_box box = player_box(who);
    if (thing_ahead(world, box, way, reach, kinds))
        return true;
    if (!solving_slopes(world))
        return cells_gap_ahead(&who->body, way) <= reach &&
               cells_ahead(world, &who->body, way, kinds, NULL);
    /* No slope is a wall to jump from, and a steep one is no floor. */
    const bool down = way == DIRECTION_DOWN;
    const int32_t step = direction_sign(way) * (reach + 1);
    hurtle_contact met;
    return slopes_first_contact(
               (hurtle_move){world->grid, box, down ? 0 : step, down ? step : 0, kinds}, &met) &&
           (down ? slopes_is_floor((hurtle_vector){met.normal_x, met.normal_y})
                 : met.normal_y == 0);
}

void gravity_start(sim *world, game_player *who)
{
    who->body.grounded = solid_within(world, who, DIRECTION_DOWN, 0, TILES_SOLID);
    who->body.grace = who->body.grounded ? GRACE_TICKS : 0;
}

void gravity_settle(sim *world, game_player *who)
{
    hurtle_box box = player_box(who);
    hurtle_contact fall;
    if (!slopes_first_contact((hurtle_move){world->grid, box, 0, SETTLE_REACH, TILES_SOLID}, &fall))
        return;
    box.height += fall.y - box.y;
    if (!hurtle_box_overlaps(world->grid, box, TILES_WITH(TRAIT_TRIGGER)) &&
        !thing_ahead(world, player_box(who), DIRECTION_DOWN, box.height - box.width, TILES_SOLID)) {
        who->body.at[Y] = fall.y;
        gravity_start(world, who);
    }
}

static void launch(game_player *who, int32_t speed, game_event event)
{
    body *self = &who->body;
    slopes_take_off(self);
    self->velocity[Y] = -speed;
    self->banked = 0;
    self->grace = self->jump_wish = self->wall_grace = 0;
    announce(who, event);
}

static void jump_if_wished(sim *world, game_player *who, const game_input *input)
{
    body *self = &who->body;
    const game_input *previous = &who->previous;
    const bool pressed = (input->action && !previous->action) ||
                         (input->strength[DIRECTION_UP] && !previous->strength[DIRECTION_UP]);
    self->jump_wish = pressed ? JUMP_WISH_TICKS : max32(self->jump_wish - 1, 0);
    if (self->jump_wish == 0)
        return;
    if (self->grace > 0) {
        /* From a ramp, the height of the jump is added to that of the flight. */
        slopes_take_off(self);
        const int32_t rise =
            slopes_length(speed_to_rise(world, SETTING_JUMP), min32(self->velocity[Y], 0));
        launch(who, rise - min32(self->lift[Y], 0), EVENT_JUMP);
        self->inherited = self->lift[X];
        self->velocity[X] += self->inherited;
    } else if (self->wall_grace > 0) {
        launch(who, max32(speed_to_rise(world, SETTING_JUMP), -self->velocity[Y]), EVENT_JUMP);
        self->kick = KICK_TICKS;
        self->kick_side = -self->wall_side;
        const int32_t launched =
            follows(world, RULES_SAFE_RETURN) ? self->kick_side * self->velocity[X] : 0;
        self->velocity[X] = self->kick_side * max32(per_tick(world, SETTING_SPEED), launched);
        self->inherited = 0;
    }
}

/* Returns the push that steers: the keys', or a wall jump's. */
static int32_t run(sim *world, game_player *who, const game_input *input)
{
    body *self = &who->body;
    self->kick = self->grounded ? 0 : max32(self->kick - 1, 0);
    const int32_t push = self->kick > 0 ? self->kick_side * FULL_STRENGTH : input_push(input, X);
    const int32_t full = per_tick(world, SETTING_SPEED);
    const int32_t own = self->velocity[X] - self->inherited;
    const bool flying = self->rolling && !self->grounded;
    const bool boosted = abs32(own) > full && (push * sign32(own) >= 0 || flying) &&
                         !(self->rolling && self->grounded && push == 0);
    const bool coasts = self->banked > 0 || (boosted && self->rolling && push * sign32(own) > 0);
    const int32_t ticks = boosted ? 4 * AIR_TICKS : self->grounded ? GROUND_TICKS : AIR_TICKS;
    self->velocity[X] =
        self->inherited +
        (self->nudge[X] ? nudge_spend(self, X, sign32(self->nudge[X]) * full)
         : coasts       ? own
                        : approach(own, full * push / FULL_STRENGTH, (full + ticks - 1) / ticks));
    walk_face(self, push, 0);
    return push;
}

static int32_t corner_shift(const sim *world, const game_player *who, direction way)
{
    return cells_corner_shift(world, who, way,
                              min32(CORNER_SLIP, setting_of(world, SETTING_SIZE) / 2));
}

/* Slips the head round a corner, so that the jump keeps its speed. */
static void slip_head(sim *world, game_player *who, travel *trip)
{
    const int32_t shift = corner_shift(world, who, DIRECTION_UP);
    if (shift != 0 && shift * sign32(who->body.velocity[X]) >= 0)
        trip->blocked[Y] = travel_along(world, who, X, shift).blocked[X];
}

/* Lifts the feet onto a ledge, and a unit along it, or a fast fall would take them off again. */
static void slip_feet(sim *world, game_player *who, travel *trip)
{
    const int32_t side = sign32(who->body.velocity[X]);
    const int32_t shift = corner_shift(world, who, direction_of(X, side));
    if (shift < 0 && !travel_along(world, who, Y, shift).blocked[Y])
        trip->blocked[X] = travel_along(world, who, X, side).blocked[X];
}

static void feel_surroundings(sim *world, game_player *who, bool landed, hurtle_kinds floors)
{
    body *self = &who->body;
    const int32_t reach = self->grounded ? solving_slack(world) : 0;
    self->grounded = self->velocity[Y] >= 0 &&
                     (landed || solid_within(world, who, DIRECTION_DOWN, reach, floors));
    const bool climbing = self->banked > 0 && self->velocity[Y] < 0; /* it may still jump */
    self->grace = self->grounded ? GRACE_TICKS : max32(self->grace - !climbing, 0);
    self->banked = self->grounded ? 0 : self->banked;
    self->incline = self->grounded ? self->incline : 0;
    if (self->grounded && !self->incline)
        self->rolling &= abs32(self->velocity[X]) > per_tick(world, SETTING_SPEED);
    self->velocity[Y] = self->grounded ? 0 : self->velocity[Y];

    self->wall_grace = self->grounded ? 0 : max32(self->wall_grace - 1, 0);
    for (int32_t ahead = -1; ahead <= 1 && !self->grounded; ahead += 2) {
        /* Of two walls, the one ahead counts. */
        const int32_t side = self->leftward ? -ahead : ahead;
        const bool leaving = self->kick > 0 && side != self->kick_side;
        if (!leaving && solid_within(world, who, direction_of(X, side), WALL_REACH, TILES_WALLS)) {
            self->wall_grace = WALL_GRACE_TICKS;
            self->wall_side = side;
        }
    }
}

static void feel_mover(sim *world, game_player *who, bool stopped, hurtle_kinds floors)
{
    body *self = &who->body;
    const thing *under =
        self->grounded ? thing_ahead(world, player_box(who), DIRECTION_DOWN, 0, floors) : NULL;
    self->riding = under ? (int32_t)(under - world->things) + 1 : 0;
    for (int32_t axis = X; axis <= Y && (self->grounded || self->grace == 0); axis++)
        self->lift[axis] = !under                            ? 0
                           : follows(world, RULES_ONE_CLOCK) ? who->report.hauled[axis]
                                                             : under->at[axis] - under->from[axis];
    if (self->grounded && !stopped)
        self->velocity[X] -= self->inherited;
    if (self->grounded || stopped)
        self->inherited = 0;
    if (under && under->deadly) /* a body that runs onto it is not stopped */
        travel_along(world, who, Y, 1);
}

void gravity_step(sim *world, game_player *who, const game_input *input)
{
    body *self = &who->body;
    const bool dropping = input->strength[DIRECTION_DOWN] >= DROP_STRENGTH;
    const hurtle_kinds floors = dropping ? TILES_WALLS : TILES_SOLID;
    const bool nudged = self->nudge[X] != 0;
    const bool carried = self->grounded && world->solid_count > 0;
    if (carried) /* the mover may have turned since the last tick */
        feel_mover(world, who, false, floors);
    jump_if_wished(world, who, input);
    const int32_t push = run(world, who, input);

    /* The rule finds every gap that it is pressed into, so a runner is not pressed down. */
    const bool off_ramp = self->rolling && self->velocity[Y] != 0;
    const bool level =
        !dropping && (self->grounded || (self->grace > 0 && self->velocity[X] != 0 && !off_ramp));
    const bool sliding =
        !self->rolling && push * self->wall_side > 0 && self->wall_grace == WALL_GRACE_TICKS;
    if (!level && !player_saw(who, EVENT_JUMP))
        self->velocity[Y] = min32(self->velocity[Y] + setting_of(world, SETTING_GRAVITY),
                                  sliding ? SLIDE_SPEED : top_speed(world));

    const bool falling = self->velocity[Y] > 0;
    /* In the tick of a jump, the mover has already given the body its share of the move. */
    const int32_t dx = self->velocity[X] - (carried ? self->inherited : 0);
    const hurtle_vector by = self->incline && !nudged ? slopes_run(world, self, push)
                                                      : (hurtle_vector){dx, self->velocity[Y]};
    travel trip = travel_by(world, who, by.x, by.y, floors);
    slopes_meet(world, self, &trip);
    if (nudged && self->nudge[X] == 0)
        self->velocity[X] = self->inherited;
    if (trip.blocked[Y] && self->velocity[Y] < 0 && !trip.bumped[Y])
        slip_head(world, who, &trip);
    else if (trip.blocked[X] && !trip.bumped[X] && !self->grounded && !dropping)
        slip_feet(world, who, &trip);
    travel_rebound(world, who, &trip);
    if (tile_in(TILE_SPRING, trip.crossed) && self->velocity[Y] >= 0)
        launch(who, speed_to_rise(world, SETTING_SPRING), EVENT_SPRING);
    if (solving_slopes(world))
        slopes_find_floor(world, who, floors, push, by.x);
    else
        self->incline = 0;
    if (dropping || (self->velocity[Y] < 0 && !self->rolling))
        self->grace = 0;
    feel_surroundings(world, who, falling && trip.blocked[Y], floors);
    if (world->solid_count > 0)
        feel_mover(world, who, trip.blocked[X], floors);

    if (self->grounded || (level && self->grace > 0))
        self->mode = self->velocity[X] ? MODE_RUN : MODE_IDLE;
    else
        self->mode = self->velocity[Y] < 0 ? MODE_JUMP : sliding ? MODE_SLIDE : MODE_FALL;
}
