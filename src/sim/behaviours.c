/* What each kind of thing does. To add a kind, write its functions here and give it a row. */
#include "sim/step.h"

static void patrol_start(const sim *world, thing *self)
{
    self->deadly = true;
    self->velocity[self->tile == TILE_PATROL_UPRIGHT] = per_tick(world, SETTING_PATROL_SPEED);
}

static void patrol_move(sim *world, thing *self)
{
    const hurtle_result result = thing_travel(world, self);
    for (int32_t axis = X; axis <= Y && (result.blocked_x || result.blocked_y); axis++)
        self->velocity[axis] = -self->velocity[axis];
}

const behaviour behaviours[TILE_COUNT] = {
    [TILE_WALL] = {mover_start_off, mover_move, TILE_WALL, mover_notice, mover_recall},
    [TILE_PLATFORM] = {mover_start_off, mover_move, TILE_PLATFORM, mover_notice, mover_recall},
    [TILE_PATROL_ACROSS] = {patrol_start, patrol_move},
    [TILE_PATROL_UPRIGHT] = {patrol_start, patrol_move},
};
