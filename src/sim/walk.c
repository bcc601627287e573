/* walk: constant speed, corner sliding, swimming, and pushing and pulling crates. */
#include "sim/step.h"

enum {
    LEAN_TICKS = TICKS_PER_SECOND / 2,
    /* Less than full strength is a guess that the key is still down. It counts toward a push only
     * this far, which leaves more than the full-strength part of any tap still to do. */
    GUESSED_LEAN_TICKS = LEAN_TICKS - 13,
    CRATE_TICKS = 16, /* between one move of a pushed crate and the next */
    GRAB_REACH = CELL / 2
};

void walk_face(body *self, int32_t push_x, int32_t push_y)
{
    const int32_t along = direction_axis(self->facing) == X ? push_x : push_y;
    if (along * direction_sign(self->facing) <= 0 && (push_x || push_y))
        self->facing = push_x ? direction_of(X, push_x) : direction_of(Y, push_y);
}

void walk_pace(sim *world, game_player *who, int32_t push_x, int32_t push_y, int32_t slowness)
{
    enum { PARTS = TICKS_PER_SECOND * FULL_STRENGTH };
    body *self = &who->body;
    for (int32_t axis = X; axis <= Y; axis++) {
        const int32_t push = axis == X ? push_x : push_y;
        const int32_t owed =
            push ? self->carry[axis] + setting_of(world, SETTING_SPEED) * push / slowness : 0;
        self->velocity[axis] = nudge_spend(self, axis, owed / PARTS);
        self->carry[axis] = owed % PARTS;
    }
}

travel walk_move(sim *world, game_player *who)
{
    int32_t *velocity = who->body.velocity;
    travel trip = travel_by(world, who, velocity[X], velocity[Y], TILES_SOLID);
    for (int32_t axis = X; axis <= Y; axis++) {
        if (!trip.blocked[axis])
            continue;
        const int32_t speed = abs32(velocity[axis]);
        const direction way = direction_of(axis, velocity[axis]);
        velocity[axis] = 0;
        if (velocity[!axis] != 0 || trip.blocked[!axis])
            continue;
        /* A shift of half the body or less means that only one half of the edge is blocked. */
        const int32_t half = setting_of(world, SETTING_SIZE) / 2;
        /* But a crate that fills a whole half is there to be pushed. */
        const bool at_crate = cells_ahead(world, &who->body, way, TILES_CRATES, NULL);
        const int32_t shift = cells_corner_shift(world, who, way, half - at_crate);
        if (shift != 0)
            trip.blocked[axis] =
                travel_along(world, who, !axis, clamp32(shift, -speed, speed)).blocked[!axis];
    }
    return trip;
}

body_mode walk_plain_mode(const sim *world, const game_player *who, bool moving)
{
    const tile ground = cells_under_centre(world, who);
    return ground == TILE_WATER  ? MODE_SWIM
           : ground == TILE_SEAT ? MODE_SIT
           : moving              ? MODE_WALK
                                 : MODE_IDLE;
}

void walk_toggle_grab(sim *world, game_player *who, const game_input *input)
{
    body *self = &who->body;
    if (!input->action || who->previous.action)
        return;
    self->grabbing =
        !self->grabbing && cells_gap_ahead(self, self->facing) <= GRAB_REACH &&
        (cells_ahead(world, self, self->facing, TILES_CRATES, self->grabbed) ||
         (cells_ahead(world, self, self->facing, TILES_WALLS, self->grabbed) &&
          hurtle_grid_slope(world->grid, self->grabbed[X], self->grabbed[Y]) == HURTLE_NO_SLOPE));
}

static direction backward(const body *self)
{
    return direction_of(direction_axis(self->facing), -direction_sign(self->facing));
}

bool walk_can_pull(const sim *world, const game_player *who)
{
    const body *self = &who->body;
    int32_t next[2] = {self->grabbed[X], self->grabbed[Y]};
    next[direction_axis(self->facing)] -= direction_sign(self->facing);
    return setting_of(world, SETTING_PULL) && cells_crate_fits(world, next) &&
           tile_in(hurtle_grid_get(world->grid, self->grabbed[X], self->grabbed[Y]), TILES_CRATES);
}

static int32_t gap_to_grabbed(const sim *world, const game_player *who)
{
    const body *self = &who->body;
    const int32_t axis = direction_axis(self->facing);
    const int32_t edge = self->grabbed[axis] * CELL;
    return direction_sign(self->facing) > 0
               ? edge - self->at[axis] - setting_of(world, SETTING_SIZE)
               : self->at[axis] - edge - CELL;
}

void walk_drag_crate(sim *world, game_player *who)
{
    body *self = &who->body;
    if (gap_to_grabbed(world, who) >= CELL && walk_can_pull(world, who))
        cells_move_crate(world, who, self->grabbed, backward(self));
}

static void hold(sim *world, game_player *who, const game_input *input)
{
    body *self = &who->body;
    const int32_t axis = direction_axis(self->facing);
    const int32_t push = input_push(input, axis);
    const bool away = push * direction_sign(self->facing) < 0;
    const int32_t allowed = !away || walk_can_pull(world, who) ? push : 0;
    self->nudge[!axis] = 0;
    self->nudge[axis] = allowed ? self->nudge[axis] : 0;
    walk_pace(world, who, axis == X ? allowed : 0, axis == Y ? allowed : 0, 2);
    /* At most to the point where the crate follows, so that it is never left behind. */
    const int32_t reach = away ? max32(CELL - gap_to_grabbed(world, who), 0) : CELL;
    self->velocity[axis] = clamp32(self->velocity[axis], -reach, reach);
    if (travel_along(world, who, axis, self->velocity[axis]).blocked[axis])
        self->velocity[axis] = 0;
    walk_drag_crate(world, who);
    self->lean = 0;
    self->mode = away ? MODE_PULL : MODE_GRAB;
}

/* Counts the ticks spent against something solid, and returns whether that is now a push. */
static bool lean(sim *world, game_player *who, const game_input *input, bool blocked)
{
    body *self = &who->body;
    const int32_t axis = direction_axis(self->facing);
    const int32_t strength = input_push(input, axis) * direction_sign(self->facing);
    /* Following a crate that has just moved is still part of the push. */
    if (strength <= 0 || (!blocked && self->rest == 0))
        self->lean = 0;
    else
        self->lean =
            min32(self->lean + 1, strength < FULL_STRENGTH ? GUESSED_LEAN_TICKS : LEAN_TICKS);
    self->rest = self->lean > 0 ? max32(self->rest - 1, 0) : 0;

    int32_t crate[2];
    if (self->lean == LEAN_TICKS && blocked && self->rest == 0 &&
        cells_ahead(world, self, self->facing, TILES_CRATES, crate) &&
        cells_move_crate(world, who, crate, self->facing))
        self->rest = CRATE_TICKS;
    return self->lean == LEAN_TICKS;
}

void walk_step(sim *world, game_player *who, const game_input *input)
{
    body *self = &who->body;
    walk_toggle_grab(world, who, input);
    if (self->grabbing) {
        hold(world, who, input);
        return;
    }
    const int32_t push_x = input_push(input, X);
    const int32_t push_y = input_push(input, Y);
    const direction faced = self->facing;
    walk_face(self, push_x, push_y);
    if (self->facing != faced)
        self->lean = self->rest = 0;

    const int32_t axis = direction_axis(self->facing);
    const int32_t nudge_ends = self->at[axis] + self->nudge[axis];
    const bool nudged = self->nudge[axis] != 0;
    walk_pace(world, who, push_x, push_y, cells_under_centre(world, who) == TILE_WATER ? 2 : 1);
    const travel trip = walk_move(world, who);
    const bool stopped = trip.blocked[axis] && self->velocity[!axis] == 0;
    self->mode = lean(world, who, input, stopped) ? MODE_PUSH
                                                  : walk_plain_mode(world, who, push_x || push_y);
    /* A nudge against a crate lasts until the crate has moved, or has refused to. */
    if (nudged && stopped &&
        (player_saw(who, EVENT_CRATE) ||
         (self->lean < LEAN_TICKS && cells_ahead(world, self, self->facing, TILES_CRATES, NULL))))
        self->nudge[axis] = nudge_ends - self->at[axis];
}
