/* walk with `step: on`: each press moves or pushes exactly one cell, and can be undone. */
#include "sim/step.h"

static bool newly_pressed(const game_player *who, const game_input *input, direction *way)
{
    for (*way = 0; *way < DIRECTION_COUNT; (*way)++)
        if (input->strength[*way] > 0 && who->previous.strength[*way] == 0)
            return true;
    return false;
}

/* Takes back the newest step, whoever made it. */
static void undo(sim *world, game_player *who)
{
    const undo_point *point = &world->undo.items[world->undo.count - 1];
    const body *was = &point->body;
    if (follows(world, RULES_ONE_CLOCK) &&
        solids_cover(world, (hurtle_box){was->at[X], was->at[Y], was->size, was->size}))
        return; /* movers do not go back, and one is in the way */
    world->undo.count--;
    cells_rewind(world, point->changes);
    game_player *maker = &world->players[point->player];
    maker->body = point->body;
    maker->keys = point->keys;
    maker->steps--;
    if (follows(world, RULES_SAFE_RETURN)) {
        maker->respawn[X] = point->respawn[X];
        maker->respawn[Y] = point->respawn[Y];
    }
    announce(who, EVENT_UNDO);
}

static void pull(sim *world, game_player *who, direction way)
{
    body *self = &who->body;
    const bool away = direction_axis(way) == direction_axis(self->facing) && way != self->facing;
    self->mode = away ? MODE_PULL : MODE_GRAB;
    const bool moves = away && walk_can_pull(world, who);
    travel_along(world, who, direction_axis(way), moves ? direction_sign(way) * CELL : 0);
    walk_drag_crate(world, who);
}

static bool push(sim *world, game_player *who, direction way)
{
    int32_t cell[2];
    return !cells_ahead(world, &who->body, way, TILES_WALLS & ~TILES_CRATES, cell) &&
           cells_ahead(world, &who->body, way, TILES_CRATES, cell) &&
           cells_move_crate(world, who, cell, way);
}

static void stride(sim *world, game_player *who, direction way)
{
    body *self = &who->body;
    const int32_t axis = direction_axis(way);
    const int32_t from = self->at[axis];
    const int32_t to = from + direction_sign(way) * CELL;
    self->facing = way;
    const bool pushed = push(world, who, way);
    travel_along(world, who, axis, to - from);
    if (player_saw(who, EVENT_DOOR))
        travel_along(world, who, axis, to - self->at[axis]);
    /* Part of a step is none, so that a body of any size stays on whole cells. */
    if (self->at[axis] != to && solving_slack(world) == 0)
        self->at[axis] = from;
    self->mode = pushed ? MODE_PUSH : walk_plain_mode(world, who, self->at[axis] != from);
}

void puzzle_step(sim *world, game_player *who, const game_input *input)
{
    body *self = &who->body;
    self->velocity[X] = self->velocity[Y] = 0;
    if (input->undo && !who->previous.undo && world->undo.count > 0)
        undo(world, who);
    if (setting_of(world, SETTING_PULL)) /* or a grab could only stop the next step */
        walk_toggle_grab(world, who, input);
    self->mode = self->grabbing ? MODE_GRAB : walk_plain_mode(world, who, false);

    direction way;
    if (!newly_pressed(who, input, &way)) {
        travel_by(world, who, 0, 0, TILES_SOLID); /* a patrol can still walk into a body at rest */
        return;
    }
    const undo_point before = {(int32_t)(who - world->players),
                               *self,
                               who->keys,
                               world->changes.count,
                               {who->respawn[X], who->respawn[Y]}};
    (self->grabbing ? pull : stride)(world, who, way);
    self->velocity[X] = self->at[X] - before.body.at[X];
    self->velocity[Y] = self->at[Y] - before.body.at[Y];
    if (self->velocity[X] || self->velocity[Y] || world->changes.count > before.changes) {
        if (!world->options.without_undo)
            LIST_ADD(&world->undo, before);
        who->steps++;
    }
}
