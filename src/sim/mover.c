/* When and where movers go. They pass through walls and each other, and stop for nothing. */
#include "sim/step.h"

#include <assert.h>

enum { GONE_TICKS = 2 * TICKS_PER_SECOND };

void mover_start_off(const sim *world, thing *self)
{
    (void)world;
    for (int32_t axis = X; axis <= Y; axis++) {
        self->at[axis] = self->plan->points[0][axis] * CELL;
        self->size[axis] = self->plan->size[axis] * CELL;
    }
    self->deadly = self->plan->deadly;
    self->rest = self->plan->delay;
    self->running = self->plan->start == START_AT_ONCE;
}

static int32_t legs_in_a_round(const mover_plan *plan)
{
    if (plan->course == COURSE_LOOP && plan->point_count > 1)
        return plan->point_count;
    return (plan->point_count - 1) * (plan->course == COURSE_BACK_AND_FORTH ? 2 : 1);
}

/* The point at which a leg begins. */
static const int32_t *point_of(const mover_plan *plan, int32_t leg)
{
    const int32_t count = plan->point_count;
    return plan->points[leg < count                   ? leg
                        : plan->course == COURSE_LOOP ? 0
                                                      : 2 * (count - 1) - leg];
}

static void end_leg(thing *self, const mover_plan *plan)
{
    self->along = 0;
    self->leg++;
    const bool round_is_done = self->leg == legs_in_a_round(plan);
    if (round_is_done || self->leg == plan->point_count - 1 || plan->course == COURSE_LOOP)
        self->rest = plan->pause;
    if (round_is_done && plan->course != COURSE_ONCE) {
        self->leg = 0;
        self->running = plan->start != START_BY_RIDER;
    }
}

/* Distance is counted in 60ths of a unit, so that any speed is exact, and what is left over at a
 * turn is spent on the next leg. */
static void advance(sim *world, thing *self)
{
    const mover_plan *plan = self->plan;
    for (int32_t budget = plan->speed;
         budget > 0 && self->running && self->rest == 0 && self->leg < legs_in_a_round(plan);) {
        const int32_t *from = point_of(plan, self->leg);
        const int32_t *to = point_of(plan, self->leg + 1);
        const int32_t cells = max32(abs32(to[X] - from[X]), abs32(to[Y] - from[Y]));
        const int32_t length = cells * CELL * TICKS_PER_SECOND;
        assert(length > 0); /* a map names no point twice in a row */
        const int32_t spent = min32(budget, length - self->along);
        budget -= spent;
        self->along += spent;
        int32_t goal[2];
        for (int32_t axis = X; axis <= Y; axis++)
            goal[axis] = from[axis] * CELL +
                         (int32_t)((int64_t)(to[axis] - from[axis]) * CELL * self->along / length);
        thing_go(world, self, goal,
                 PATH_TIME - (int32_t)((int64_t)budget * PATH_TIME / plan->speed));
        if (self->along == length)
            end_leg(self, plan);
    }
}

void mover_move(sim *world, thing *self)
{
    const int32_t *cell = self->plan->switch_cell;
    if (self->plan->start == START_BY_SWITCH)
        self->running = hurtle_grid_get(world->grid, cell[X], cell[Y]) == TILE_SWITCH_ON;
    const bool at_rest = !self->running || self->leg == legs_in_a_round(self->plan);
    if (at_rest && !self->gone && !self->plan->one_way && follows(world, RULES_ONE_CLOCK) &&
        players_overlap(world, thing_box(self))) {
        *self = self[world->thing_count]; /* as it started, or the body could never come back */
        self->gone = 1;
    }
    if (self->crumbling > 0 && --self->crumbling == 0) {
        self->gone = GONE_TICKS;
        world->now.events |= 1U << EVENT_CRUMBLE;
    } else if (self->gone > 1 || (self->gone == 1 && !players_overlap(world, thing_box(self)))) {
        self->gone--;
    }
    if (self->running && self->rest > 0)
        self->rest--;
    else
        advance(world, self);
}

/* With gravity the body must stand on it. Seen from above, any side will do. */
static bool is_touched(const sim *world, const thing *self, const game_player *who)
{
    const hurtle_box own = player_box(who);
    const hurtle_box box = thing_box(self);
    if (self->gone || hurtle_boxes_overlap(own, box))
        return false;
    if (setting_of(world, SETTING_PHYSICS) == PHYSICS_GRAVITY)
        return who->body.grounded &&
               hurtle_boxes_overlap((hurtle_box){own.x, own.y + 1, own.width, own.height}, box);
    return hurtle_boxes_overlap((hurtle_box){own.x - 1, own.y, own.width + 2, own.height}, box) ||
           hurtle_boxes_overlap((hurtle_box){own.x, own.y - 1, own.width, own.height + 2}, box);
}

void mover_notice(const sim *world, thing *self, const game_player *who)
{
    const mover_plan *plan = self->plan;
    if ((plan->start != START_BY_RIDER && !plan->crumble) || !is_touched(world, self, who))
        return;
    self->running |= plan->start == START_BY_RIDER;
    self->crumbling = self->crumbling ? self->crumbling : plan->crumble;
}

void mover_recall(thing *self, const thing *at_start)
{
    self->crumbling = self->gone = 0;
    if (self->plan->start == START_BY_RIDER)
        *self = *at_start;
}
