/* drift: thrust, momentum and friction. */
#include "sim/step.h"

enum { ICE_GRIP = 4, BRAKE_THRUSTS = 2, WATER_DRAG = 8 };

/* Rounded away from zero, so that the weakest push still does something, the same both ways. */
static int32_t thrust_for(int32_t thrust, int32_t push)
{
    return sign32(push) * ((thrust * abs32(push) + FULL_STRENGTH - 1) / FULL_STRENGTH);
}

void drift_step(sim *world, game_player *who, const game_input *input)
{
    body *self = &who->body;
    const tile ground = cells_under_centre(world, who);
    const int32_t thrust = setting_of(world, SETTING_THRUST);
    const bool braking = input->action && ground != TILE_ICE;

    for (int32_t axis = X; axis <= Y; axis++) {
        /* Thrust stops at the top speed, but does not take away what a boost gave. */
        const int32_t limit = max32(top_speed(world), abs32(self->velocity[axis]));
        const int32_t push = input_push(input, axis) / (ground == TILE_ICE ? ICE_GRIP : 1);
        self->velocity[axis] =
            clamp32(self->velocity[axis] + thrust_for(thrust, push), -limit, limit);
    }

    travel trip = travel_by(world, who, self->velocity[X], self->velocity[Y], TILES_SOLID);
    travel_rebound(world, who, &trip);

    for (int32_t axis = X; axis <= Y; axis++) {
        int32_t friction = ground == TILE_ICE ? 0 : setting_of(world, SETTING_FRICTION);
        friction += braking ? BRAKE_THRUSTS * thrust : 0;
        friction += ground == TILE_WATER ? abs32(self->velocity[axis]) / WATER_DRAG : 0;
        self->velocity[axis] = approach(self->velocity[axis], 0, friction);
    }

    walk_face(self, input_push(input, X), input_push(input, Y));
    self->mode = braking                                  ? MODE_BRAKE
                 : self->velocity[X] || self->velocity[Y] ? MODE_DRIFT
                                                          : MODE_IDLE;
}
