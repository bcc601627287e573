/* Things that block: how they push and carry bodies, all on one clock. */
#include "sim/step.h"

#include <string.h>

enum { MOST_SOLIDS = MAP_MAX_MOVERS + MAP_MAX_PATROLS };

const thing *thing_ahead(const sim *world, hurtle_box box, direction way, int32_t reach,
                         hurtle_kinds kinds)
{
    const int32_t step = direction_sign(way) * (reach + 1);
    const int32_t dx = direction_axis(way) == X ? step : 0;
    const int32_t dy = direction_axis(way) == Y ? step : 0;
    const hurtle_box ahead = {box.x + min32(dx, 0), box.y + min32(dy, 0), box.width + abs32(dx),
                              box.height + abs32(dy)};
    kinds &= way == DIRECTION_DOWN ? TILES_SOLID : TILES_WALLS;
    const thing *found = NULL;
    for (int32_t i = first_solid(world); i < world->thing_count; i++) {
        const thing *solid = &world->things[i];
        if (!solid->gone && tile_in(blocks_as(solid), kinds) &&
            hurtle_boxes_overlap(ahead, thing_box(solid)) &&
            !hurtle_boxes_overlap(box, thing_box(solid)) && (!found || solid->deadly))
            found = solid;
    }
    return found;
}

/* All that a box covers during a move, and `margin` units more on every side. */
static hurtle_box swept(hurtle_box box, const int32_t by[2], int32_t margin)
{
    return (hurtle_box){box.x + min32(by[X], 0) - margin, box.y + min32(by[Y], 0) - margin,
                        box.width + abs32(by[X]) + 2 * margin,
                        box.height + abs32(by[Y]) + 2 * margin};
}

int32_t solids_gather(sim *world, hurtle_box box, int32_t reach)
{
    /* A slope may turn a move aside, but never takes a body twice as far. */
    const hurtle_box area = swept(box, (int32_t[2]){0}, 2 * min32(reach, MAP_MAX_SIDE * CELL) + 1);
    hurtle_world_reset(world->boxes, world->grid);
    world->motions.count = 0;
    for (int32_t i = first_solid(world); i < world->thing_count; i++) {
        const thing *solid = &world->things[i];
        if (solid->gone || !hurtle_boxes_overlap(area, swept(thing_box(solid), solid->by, 0)))
            continue;
        const hurtle_id id = hurtle_world_add(
            world->boxes,
            &(hurtle_body_def){thing_box(solid), HURTLE_ROLE_SOLID, blocks_as(solid),
                               .tag = solid->deadly, .drags = !follows(world, RULES_ONE_CLOCK)});
        if (solid->by[X] || solid->by[Y])
            LIST_ADD(&world->motions,
                     (hurtle_motion){id, {solid->by[X] * HURTLE_FINE, solid->by[Y] * HURTLE_FINE}});
    }
    return hurtle_world_count(world->boxes);
}

bool solids_cover(const sim *world, hurtle_box box)
{
    for (int32_t i = first_solid(world); i < world->thing_count; i++) {
        const thing *solid = &world->things[i];
        if (!solid->gone && blocks_as(solid) == TILE_WALL &&
            hurtle_boxes_overlap(box, thing_box(solid)))
            return true;
    }
    return false;
}

bool players_overlap(const sim *world, hurtle_box box)
{
    for (int32_t i = 0; i < world->now.player_count; i++)
        if (hurtle_boxes_overlap(box, player_box(&world->players[i])))
            return true;
    return false;
}

/* Moves each solid from `first` up to `end` by its `by`, all at once. */
static void move_together(sim *world, thing *first, const thing *end)
{
    int32_t reach = 0;
    for (const thing *solid = first; solid < end; solid++)
        reach = max32(reach, max32(abs32(solid->by[X]), abs32(solid->by[Y])));
    for (int32_t i = 0; i < world->now.player_count; i++)
        travel_with_solids(world, &world->players[i], reach);
    for (thing *solid = first; solid < end; solid++)
        for (int32_t axis = X; axis <= Y; axis++) {
            solid->at[axis] += solid->by[axis];
            solid->by[axis] = 0;
        }
}

void solids_go(sim *world, thing *self, const int32_t to[2], int32_t time)
{
    const int32_t by[2] = {to[X] - self->at[X], to[Y] - self->at[Y]};
    const bool near = !self->gone && players_overlap(world, swept(thing_box(self), by, 1));
    if (follows(world, RULES_ONE_CLOCK)) {
        world->near_a_body |= near;
        LIST_ADD(&world->turns, (solid_turn){{to[X], to[Y]}, time});
    } else if (near) {
        memcpy(self->by, by, sizeof by);
        move_together(world, self, self + 1);
    }
}

/* Takes the solids along their paths again. From one turn to the next, all of them go straight. */
static void follow_paths(sim *world, size_t next[])
{
    thing *solids = &world->things[first_solid(world)];
    const solid_turn *turns = world->turns.items;
    for (int32_t i = 0; i < world->solid_count; i++)
        memcpy(solids[i].at, turns[next[i] - 1].at, sizeof solids->at);
    for (int32_t now = 0; now < PATH_TIME;) {
        int32_t until = PATH_TIME;
        for (int32_t i = 0; i < world->solid_count; i++) {
            while (turns[next[i]].time <= now)
                next[i]++;
            until = min32(until, turns[next[i]].time);
        }
        for (int32_t i = 0; i < world->solid_count; i++) {
            while (turns[next[i] + 1].time == until) /* turns too close to tell apart */
                next[i]++;
            const solid_turn *to = &turns[next[i]];
            const solid_turn *from = to - 1;
            for (int32_t axis = X; axis <= Y; axis++)
                solids[i].by[axis] =
                    (int32_t)between(from->at[axis], to->at[axis], until - from->time,
                                     max32(to->time - from->time, 1)) -
                    solids[i].at[axis];
        }
        move_together(world, solids, solids + world->solid_count);
        now = until;
    }
}

void solids_move(sim *world)
{
    if (world->solid_count == 0)
        return;
    size_t starts[MOST_SOLIDS] = {0}; /* of each path in `turns` */
    world->turns.count = 0;
    world->near_a_body = false;
    for (int32_t i = 0; i < world->solid_count; i++) {
        thing *solid = &world->things[first_solid(world) + i];
        LIST_ADD(&world->turns, (solid_turn){{solid->at[X], solid->at[Y]}, 0});
        starts[i] = world->turns.count;
        thing_move(world, solid);
        LIST_ADD(&world->turns, (solid_turn){{solid->at[X], solid->at[Y]}, PATH_TIME});
    }
    if (world->near_a_body) {
        LIST_ADD(&world->turns, (solid_turn){0}); /* so that every turn has one after it */
        follow_paths(world, starts);
    }
}
