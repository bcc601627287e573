#include "play/steering.h"

#include <string.h>

held_feel steering_feel(const map *level)
{
    const int32_t kind = map_setting(level, SETTING_PHYSICS);
    if (map_setting(level, SETTING_STEP))
        return FEEL_STEP;
    return kind == PHYSICS_DRIFT ? FEEL_DRIFT : kind == PHYSICS_GRAVITY ? FEEL_JUMP : FEEL_WALK;
}

bool steering_takes_mouse(const map *level)
{
    return map_setting(level, SETTING_PHYSICS) == PHYSICS_MOUSE;
}

control steering_hear(held_table *table, const bindings *keys, const key_event *event, int64_t now)
{
    held_learn_layout(table, event);
    const control what = bindings_find_on(keys, &table->layout, event);
    held_event(table, event, control_buttons(what), now);
    return what;
}

game_input steering_input(held_table *table, int64_t now)
{
    const held_sample sample = held_take(table, now);
    game_input input = {.action = sample.action, .undo = sample.undo, .nudge = sample.nudge};
    memcpy(input.strength, sample.strength, sizeof input.strength);
    return input;
}

void steering_point(game_input *input, const game *sim, const camera *view, const int32_t mouse[2])
{
    const body *self = &sim->players[0].body;
    int32_t under[2];
    camera_point(view, mouse[0], mouse[1], under);
    input->column = (int16_t)clamp32(under[0], -9999, 9999);
    input->row = (int16_t)clamp32(under[1], -9999, 9999);
    input->points =
        !self->chasing || input->column != self->pointer[0] || input->row != self->pointer[1];
}

void steering_observe(held_table *table, const game *sim)
{
    if (game_saw(sim, EVENT_DEATH))
        held_drop_guesses(table);
}
