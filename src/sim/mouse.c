/* mouse: the body chases the pointer, or walks when a direction key takes over. */
#include "sim/step.h"

enum { CLOSING_TICKS = 3, LEAST_CHASE = CELL / 4, PICK_UP_CELLS = 2 };

/* Straight at the pointer, a third of the way each tick, but never at a crawl. */
static void aim(sim *world, game_player *who)
{
    body *self = &who->body;
    int32_t gap[2];
    for (int32_t axis = X; axis <= Y; axis++)
        gap[axis] = self->pointer[axis] * CELL + (CELL - setting_of(world, SETTING_SIZE)) / 2 -
                    self->at[axis];
    const int32_t far = max32(max32(abs32(gap[X]), abs32(gap[Y])), 1);
    const int64_t step =
        min32(max32(far / CLOSING_TICKS, LEAST_CHASE), min32(top_speed(world), far));
    /* Rounded away from zero, or the last few units beside an opening would never be closed. */
    for (int32_t axis = X; axis <= Y; axis++)
        self->velocity[axis] =
            sign32(gap[axis]) * (int32_t)((abs32(gap[axis]) * step + far - 1) / far);
}

/* After a death the pointer is still beyond what killed the body, which would dash straight back
 * into it. So the pointer must come and fetch the body first. */
static bool takes_the_lead(const game_player *who, const game_input *input)
{
    const hurtle_box box = player_box(who);
    const int32_t reach = box.width / 2 + PICK_UP_CELLS * CELL;
    const bool near = abs32(input->column * CELL + CELL / 2 - box.x - box.width / 2) <= reach &&
                      abs32(input->row * CELL + CELL / 2 - box.y - box.height / 2) <= reach;
    return input->points && (who->deaths == 0 || near);
}

void mouse_step(sim *world, game_player *who, const game_input *input)
{
    body *self = &who->body;
    const int32_t push_x = input_push(input, X);
    const int32_t push_y = input_push(input, Y);
    self->chasing = (self->chasing || takes_the_lead(who, input)) && !push_x && !push_y;
    if (input->points) {
        self->pointer[X] = input->column;
        self->pointer[Y] = input->row;
    }
    if (self->chasing)
        aim(world, who);
    else
        walk_pace(world, who, push_x, push_y, 1);

    const bool across = abs32(self->velocity[X]) >= abs32(self->velocity[Y]);
    walk_face(self, across ? sign32(self->velocity[X]) : 0, across ? 0 : sign32(self->velocity[Y]));
    if (self->chasing) {
        /* Sliding round a corner would fight the pull of the pointer, and tremble. */
        const travel trip =
            travel_by(world, who, self->velocity[X], self->velocity[Y], TILES_SOLID);
        for (int32_t axis = X; axis <= Y; axis++)
            self->velocity[axis] = trip.blocked[axis] ? 0 : self->velocity[axis];
    } else {
        walk_move(world, who);
    }
    const bool moving = self->velocity[X] || self->velocity[Y];
    self->mode = !moving ? MODE_IDLE : self->chasing ? MODE_CHASE : MODE_WALK;
}
