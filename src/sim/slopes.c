/* Momentum: what slopes do to a velocity. Where the body goes is for the library to say. */
#include "sim/step.h"

enum {
    PARTS = 4096,   /* parts of a unit, in lengths */
    FLOAT = 3,      /* units; a body that follows a face may be this far from it */
    BANK_TICKS = 8, /* a runner steers again this long after a steep face or a ceiling */
};

/* In PARTS, rounded down. Newton's method, from above. */
static int64_t fine_length(int64_t x, int64_t y)
{
    const int64_t most = INT32_MAX / PARTS; /* 2000 cells a tick */
    x = min64(x < 0 ? -x : x, most) * PARTS;
    y = min64(y < 0 ? -y : y, most) * PARTS;
    int64_t root = x + y;
    while (root > 0 && (x * x + y * y) / root < root)
        root = (root + (x * x + y * y) / root) / 2;
    return root;
}

/* With a `spare` of half the divisor, it rounds to the nearest. Left and right round alike. */
static int32_t divided(int64_t value, int64_t divisor, int64_t spare)
{
    return (int32_t)((value + (value < 0 ? -spare : spare)) / divisor);
}

int32_t slopes_length(int32_t x, int32_t y)
{
    return (int32_t)((fine_length(x, y) + PARTS / 2) / PARTS);
}

bool slopes_is_floor(hurtle_vector normal)
{
    return normal.y < 0 && abs32(normal.x) <= -normal.y;
}

static void note_first(void *context, const hurtle_contact *contact)
{
    hurtle_contact *first = context;
    if (first->normal_x == 0 && first->normal_y == 0)
        *first = *contact;
}

bool slopes_first_contact(hurtle_move move, hurtle_contact *first)
{
    *first = (hurtle_contact){0};
    move.observer = &(hurtle_observer){first, .contact = note_first};
    hurtle_sweep(NULL, &move);
    return first->normal_x != 0 || first->normal_y != 0;
}

/* Within half a cell, since a body may leave a face at a slight angle. */
bool slopes_near(const sim *world, hurtle_box box)
{
    const int32_t reach = box.width + CELL / 2;
    for (int32_t row = hurtle_cell_of(box.y - CELL / 2); row * CELL < box.y + reach; row++)
        for (int32_t column = hurtle_cell_of(box.x - CELL / 2); column * CELL < box.x + reach;
             column++)
            if (hurtle_grid_slope(world->grid, column, row) != HURTLE_NO_SLOPE)
                return true;
    return false;
}

/* The part along the face is kept, and an eighth more is given back, up to the speed that it had.
 * So a turn of up to 27 degrees, which is one piece of a smooth bend, costs nothing. */
static void turn(int32_t velocity[2], hurtle_vector normal)
{
    /* A slight press is only the rounding of the last turn. */
    if ((int64_t)velocity[X] * normal.x + (int64_t)velocity[Y] * normal.y >= -2)
        return;
    const int64_t side = fine_length(normal.x, normal.y) + 1;
    const int64_t had = fine_length(velocity[X], velocity[Y]);
    const int64_t along = (int64_t)velocity[Y] * normal.x - (int64_t)velocity[X] * normal.y;
    const int64_t kept = max64(min64(along * PARTS * PARTS / side * 9 / 8, had), -had);
    /* To the nearest unit, unless that would make it faster. */
    for (int64_t spare = side / 2; spare >= 0; spare -= side / 2) {
        velocity[X] = divided(-normal.y * kept, side, spare);
        velocity[Y] = divided(normal.x * kept, side, spare);
        if (fine_length(velocity[X], velocity[Y]) <= had)
            break;
    }
}

void slopes_turn(const sim *world, game_player *who, travel *trip)
{
    int32_t *velocity = who->body.velocity;
    for (int32_t i = 0; i < trip->bend_count; i++)
        turn(velocity, trip->bends[i]);
    if (trip->bend_count == 0 || trip->moved)
        return;
    /* In a narrow corner, each side would turn it toward the other for ever. */
    const hurtle_box box = player_box(who);
    const hurtle_result next =
        hurtle_sweep(NULL, &(hurtle_move){world->grid, box, velocity[X], velocity[Y], TILES_SOLID});
    if (next.x == box.x && next.y == box.y)
        trip->blocked[X] = trip->blocked[Y] = true;
}

/* ---- The runner. On the ground, velocity[X] is its speed along the floor. ---- */

/* The part of a speed along the floor that lies along an axis. */
static int32_t part_of(const body *self, int32_t speed, int32_t axis)
{
    const int64_t side = fine_length(2, self->incline);
    return divided((int64_t)speed * (axis == X ? 2 : self->incline) * PARTS, side, side / 2);
}

static bool is_fast(const sim *world, const body *self)
{
    return abs32(self->velocity[X]) > per_tick(world, SETTING_SPEED) * 5 / 4;
}

static bool may_fly(const sim *world, const body *self)
{
    return self->velocity[X] * self->incline < 0 && is_fast(world, self);
}

void slopes_take_off(body *self)
{
    if (self->velocity[Y] == 0)
        self->velocity[Y] = part_of(self, self->velocity[X], Y);
    self->velocity[X] = part_of(self, self->velocity[X], X);
    self->incline = 0;
    self->grounded = false;
}

hurtle_vector slopes_run(const sim *world, body *self, int32_t push)
{
    int32_t *speed = &self->velocity[X];
    const int32_t side = sign32(*speed);
    const int32_t pull = side * part_of(self, setting_of(world, SETTING_GRAVITY), Y);
    /* A hill takes only what was earned, so every floor can be climbed at running speed. */
    if (push * side > 0)
        *speed = side * clamp32(abs32(*speed) + pull,
                                min32(abs32(*speed), per_tick(world, SETTING_SPEED)),
                                max32(abs32(*speed), top_speed(world)));
    /* A level move follows the floor. One that rises with it goes straight on at its end. */
    const int32_t dx = part_of(self, *speed, X);
    return (hurtle_vector){dx, may_fly(world, self) ? dx * self->incline / 2 : self->velocity[Y]};
}

void slopes_meet(const sim *world, body *self, travel *trip)
{
    bool banks = false;
    for (int32_t i = 0; i < trip->bend_count; i++)
        banks |= !slopes_is_floor(trip->bends[i]);
    const bool crashed = trip->blocked[X] && !banks &&
                         abs32(self->velocity[X]) >= per_tick(world, SETTING_SPEED) / 2;
    self->rolling = (self->rolling || trip->on_face) && !crashed;
    if (self->grounded && banks && is_fast(world, self))
        slopes_take_off(self);
    if (self->grounded) {
        trip->blocked[X] |= banks;
        trip->bend_count = 0;
    }
    /* A wall that only the keys press it to is no bank. */
    const bool on_bank = banks && !self->grounded && trip->on_face;
    self->banked = on_bank ? BANK_TICKS : max32(self->banked - 1, 0);
}

/* A fall becomes speed down a slope only for a runner who wants to go that way. */
static void land(body *self, hurtle_vector normal, int32_t push, int32_t across)
{
    turn(self->velocity, normal);
    const int32_t speed =
        sign32(self->velocity[X]) * slopes_length(self->velocity[X], self->velocity[Y]);
    self->velocity[X] =
        push * sign32(speed) > 0 ? speed : clamp32(speed, min32(across, 0), max32(across, 0));
    self->velocity[Y] = 0;
}

void slopes_find_floor(sim *world, game_player *who, hurtle_kinds floors, int32_t push,
                       int32_t across)
{
    body *self = &who->body;
    const int32_t *velocity = self->velocity;
    hurtle_contact under;
    slopes_first_contact((hurtle_move){world->grid, player_box(who), 0, FLOAT, floors}, &under);
    const hurtle_vector normal = {under.normal_x, under.normal_y};
    const bool on_floor = slopes_is_floor(normal);
    const int32_t incline = on_floor ? -2 * normal.x / normal.y : 0;
    const bool at_lip = may_fly(world, self) && (incline - self->incline) * velocity[X] > 0;
    if (self->incline && (!on_floor || at_lip || velocity[Y] < 0))
        slopes_take_off(self);
    const bool leaving = velocity[X] * normal.x + velocity[Y] * normal.y > FLOAT;
    if (!on_floor || (!incline && !self->incline) || (leaving && (velocity[Y] || !self->grounded)))
        return;
    if (!self->grounded)
        land(self, normal, push, across);
    if (under.y > self->at[Y])
        travel_by(world, who, 0, under.y - self->at[Y], floors);
    self->incline = incline;
    self->rolling = true;
}
