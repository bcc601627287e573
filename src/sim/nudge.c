/* A nudge: one press that moves a walker or a runner exactly one cell, or pushes a drifter. */
#include "sim/step.h"

enum { DRIFT_TICKS = 8 }; /* of thrust; with the usual settings the body glides one cell */

game_input nudge_apply(sim *world, game_player *who, const game_input *input)
{
    game_input held = *input;
    int32_t *left = who->body.nudge;
    const int32_t kind = setting_of(world, SETTING_PHYSICS);
    const int32_t axes = setting_of(world, SETTING_STEP) ? 0 : kind == PHYSICS_GRAVITY ? 1 : 2;
    for (int32_t axis = X; axis < axes; axis++) {
        const int32_t push = sign32(input_push(input, axis));
        if (input->nudge)
            left[axis] = clamp32(left[axis] + push * (kind == PHYSICS_DRIFT ? DRIFT_TICKS : CELL),
                                 -MAP_MAX_SIDE * CELL, MAP_MAX_SIDE * CELL);
        else if (push != 0 || input->points)
            left[axis] = 0;
        if (!input->nudge && left[axis] == 0)
            continue;
        held.strength[direction_of(axis, -1)] = left[axis] < 0 ? FULL_STRENGTH : 0;
        held.strength[direction_of(axis, 1)] = left[axis] > 0 ? FULL_STRENGTH : 0;
        if (kind == PHYSICS_DRIFT)
            left[axis] -= sign32(left[axis]);
    }
    return held;
}

int32_t nudge_spend(body *self, int32_t axis, int32_t distance)
{
    const int32_t left = self->nudge[axis];
    if (left == 0)
        return distance;
    distance = clamp32(distance, min32(left, 0), max32(left, 0));
    self->nudge[axis] -= distance;
    return distance;
}
