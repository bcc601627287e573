/* What all things have in common: how they start and move, and how hazards meet bodies. */
#include "sim/step.h"

#include <stdlib.h>
#include <string.h>

enum { MERCY = CELL / 8 }; /* a hazard's hitbox is this much smaller than it on every side */

static void add(sim *world, thing found)
{
    if (behaviours[found.tile].start)
        behaviours[found.tile].start(world, &found);
    memcpy(found.from, found.at, sizeof found.from);
    world->things[world->thing_count++] = found;
    world->solid_count += blocks_as(&found) != TILE_FLOOR;
}

void things_find(sim *world)
{
    const map *level = world->map;
    const int32_t marked = map_count(level, TILES_WITH(TRAIT_THING));
    const size_t count = (size_t)marked + level->movers.count;
    world->things = memory_zeroed(2 * count, sizeof(thing));
    for (int32_t solid = 0; solid <= 1; solid++)
        for (int32_t cell = 0; cell < level->width * level->height && world->thing_count < marked;
             cell++) {
            const thing found = {(tile)level->tiles[cell], .size = {CELL, CELL},
                                 .at = {cell % level->width * CELL, cell / level->width * CELL}};
            if (tile_has(level->tiles[cell], TRAIT_THING) &&
                (blocks_as(&found) != TILE_FLOOR) == solid)
                add(world, found);
        }
    for (size_t i = 0; i < level->movers.count; i++) {
        const mover_plan *plan = &level->movers.items[i];
        add(world, (thing){plan->one_way ? TILE_PLATFORM : TILE_WALL, .plan = plan});
    }
    memcpy(world->things + count, world->things, count * sizeof(thing));
    world->boxes = hurtle_world_create(world->grid, world->solid_count + level->start_count + 1);
    if (!world->boxes)
        abort();
}

void thing_move(sim *world, thing *self)
{
    memcpy(self->from, self->at, sizeof self->from);
    behaviours[self->tile].move(world, self);
}

void things_notice(sim *world, const game_player *who)
{
    for (thing *self = world->things; self < world->things + world->thing_count; self++)
        if (behaviours[self->tile].notice)
            behaviours[self->tile].notice(world, self, who);
}

void things_recall(sim *world)
{
    for (thing *self = world->things; self < world->things + world->thing_count; self++)
        if (behaviours[self->tile].recall)
            behaviours[self->tile].recall(self, self + world->thing_count);
}

void thing_go(sim *world, thing *self, const int32_t to[2], int32_t time)
{
    if (blocks_as(self))
        solids_go(world, self, to, time);
    memcpy(self->at, to, sizeof self->at);
    self->stopped = time;
}

hurtle_result thing_travel(sim *world, thing *self)
{
    const int32_t *velocity = self->velocity;
    const hurtle_result result =
        solving_move_thing(world, &(hurtle_move){world->grid, thing_box(self), velocity[X],
                                                 velocity[Y], TILES_SOLID | TILES_DEADLY});
    const int32_t to[2] = {result.x, result.y};
    const int32_t axis = abs32(velocity[Y]) > abs32(velocity[X]);
    const int32_t speed = max32(abs32(velocity[axis]), 1);
    const int64_t gone = result.blocked_x || result.blocked_y
                             ? min32(abs32(to[axis] - self->at[axis]), speed)
                             : speed;
    thing_go(world, self, to, (int32_t)(gone * PATH_TIME / speed));
    if (!velocity[!axis]) /* a faulty solver may have put it aside, which is a jump and no path */
        self->from[!axis] = to[!axis];
    return result;
}

/* ---- Hazards ---- */

typedef struct stretch {
    const int32_t *from, *to;
    int32_t begins, ends;
} stretch;

/* Where the body is at a moment, as seen from the hazard. */
static int64_t offset_at(const stretch *path, const thing *hazard, int32_t axis, int32_t time)
{
    const int64_t own =
        between(path->from[axis], path->to[axis], time - path->begins, path->ends - path->begins);
    return own - between(hazard->from[axis], hazard->at[axis], time, hazard->stopped);
}

/* While both go straight, so does the offset between them: find when it enters the range in which
 * their boxes overlap, on both axes at once. */
static int32_t first_touch(const stretch *path, const thing *hazard, int32_t size, int32_t begins,
                           int32_t ends)
{
    const int64_t low = MERCY - size + 1;
    int64_t enters = 0;
    int64_t leaves = PATH_TIME;
    for (int32_t axis = X; axis <= Y; axis++) {
        const int64_t high = hazard->size[axis] - MERCY - 1;
        const int64_t first = offset_at(path, hazard, axis, begins);
        const int64_t last = offset_at(path, hazard, axis, ends);
        if ((first < low && last < low) || (first > high && last > high))
            return INT32_MAX;
        if (first == last)
            continue;
        const int64_t in = ((last > first ? low : high) - first) * PATH_TIME / (last - first);
        const int64_t out = ((last > first ? high : low) - first) * PATH_TIME / (last - first);
        enters = in > enters ? in : enters;
        leaves = out < leaves ? out : leaves;
    }
    return enters <= leaves ? (int32_t)between(begins, ends, enters, PATH_TIME) : INT32_MAX;
}

static bool is_near(const stretch *path, const thing *hazard, int32_t size, int32_t axis)
{
    const int32_t from = hazard->from[axis];
    return min32(path->from[axis], path->to[axis]) <
               (int64_t)max32(from, hazard->at[axis]) + hazard->size[axis] &&
           min32(from, hazard->at[axis]) < (int64_t)max32(path->from[axis], path->to[axis]) + size;
}

int32_t things_hit(const sim *world, const int32_t from[2], int32_t begins, const int32_t to[2],
                   int32_t ends)
{
    const stretch path = {from, to, begins, ends};
    const int32_t size = setting_of(world, SETTING_SIZE);
    int32_t first = INT32_MAX;
    for (int32_t i = 0; i < first_solid(world); i++) {
        const thing *hazard = &world->things[i];
        if (!hazard->deadly || hazard->gone || !is_near(&path, hazard, size, X) ||
            !is_near(&path, hazard, size, Y))
            continue;
        const int32_t turn = clamp32(hazard->stopped, begins, ends);
        first = min32(first, first_touch(&path, hazard, size, begins, turn));
        first = min32(first, first_touch(&path, hazard, size, turn, ends));
    }
    return first;
}
