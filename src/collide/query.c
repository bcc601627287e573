/* Questions to a world: what is here, what does this touch, who rides this, and what overlaps. */
#include "world.h"

int32_t hurtle_compare_bodies(const slot *a, const slot *b, int32_t axis)
{
    const area p = place_of(a);
    const area q = place_of(b);
    const int64_t keys[][2] = {{p.at[axis], q.at[axis]},     {p.at[!axis], q.at[!axis]},
                               {p.size[axis], q.size[axis]}, {p.size[!axis], q.size[!axis]},
                               {a->body.kind, b->body.kind}, {a->body.tag, b->body.tag}};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (keys[i][0] != keys[i][1])
            return keys[i][0] < keys[i][1] ? -1 : 1;
    return (a > b) - (a < b);
}

/* Shellsort, with Knuth's gaps. The C library's qsort may allocate, and a move must not. */
void hurtle_sort_bodies(const hurtle_world *world, index_list list, int32_t axis)
{
    int32_t gap = 1;
    while (gap < list.count / 3)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
        for (int32_t i = gap; i < list.count; i++) {
            const int32_t index = list.at[i];
            int32_t j = i;
            for (; j >= gap && hurtle_compare_bodies(&world->slots[index],
                                                     &world->slots[list.at[j - gap]], axis) < 0;
                 j -= gap)
                list.at[j] = list.at[j - gap];
            list.at[j] = index;
        }
    }
}

void hurtle_find_near(const hurtle_world *world, area place, const slot *except, index_list *found)
{
    if (world->step)
        hurtle_find_sleepers(world->step, place, found);
    else
        hurtle_broad_phase_query(world->broad_phase, place, found);
    for (int32_t i = 0; i < found->count; i++)
        if (&world->slots[found->at[i]] == except)
            found->at[i] = found->at[--found->count];
}

static index_list bodies_in(const hurtle_world *world, area place)
{
    index_list found = empty_list(world, QUERY_NEAR);
    hurtle_find_near(world, place, NULL, &found);
    hurtle_sort_bodies(world, found, AXIS_Y);
    return found;
}

static int32_t copy_ids(const hurtle_world *world, index_list list, hurtle_id *found, int32_t room)
{
    for (int32_t i = 0; found && i < list.count && i < room; i++)
        found[i] = world->slots[list.at[i]].id;
    return list.count;
}

int32_t hurtle_world_query_box(const hurtle_world *world, hurtle_box box, hurtle_id *found,
                               int32_t room)
{
    if (!world || box.width < 1 || box.height < 1)
        return 0;
    return copy_ids(world, bodies_in(world, area_of(box)), found, room);
}

int32_t hurtle_world_query_point(const hurtle_world *world, int32_t x, int32_t y, hurtle_id *found,
                                 int32_t room)
{
    return hurtle_world_query_box(world, (hurtle_box){x, y, 1, 1}, found, room);
}

/* ---- Floors, walls and riders ---- */

static const direction sides[] = {[HURTLE_FLOOR] = {AXIS_Y, 1},
                                  [HURTLE_CEILING] = {AXIS_Y, -1},
                                  [HURTLE_LEFT_WALL] = {AXIS_X, -1},
                                  [HURTLE_RIGHT_WALL] = {AXIS_X, 1}};

bool hurtle_world_touches(const hurtle_world *world, hurtle_id id, hurtle_side side,
                          hurtle_contact *contact)
{
    const slot *body = hurtle_find_body(world, id);
    if (!body || (uint32_t)side > HURTLE_RIGHT_WALL)
        return false;
    const area place = place_of(body);
    const direction way = sides[side];
    const hurtle_kinds blocks = body->body.blocks;

    const index_list near = bodies_in(world, strip_ahead(place, way, 1));
    for (int32_t i = 0; i < near.count; i++) {
        const slot *other = &world->slots[near.at[i]];
        if (body_refuses(other, place, way, blocks))
            return found_contact(contact,
                                 hurtle_contact_of(world->grid, body, blocks, place, way, other));
    }
    return cells_refuse(world->grid, place, way, blocks) &&
           found_contact(contact, hurtle_contact_of(world->grid, body, blocks, place, way, NULL));
}

static void add_rider(const hurtle_world *world, index_list *riders, int32_t index)
{
    if (!world->slots[index].listed)
        riders->at[riders->count++] = index;
    world->slots[index].listed = true;
}

static void add_riders_on(const hurtle_world *world, const slot *support, index_list *riders)
{
    const index_list near =
        bodies_in(world, strip_ahead(place_of(support), sides[HURTLE_CEILING], 1));
    for (int32_t i = 0; i < near.count; i++) {
        const slot *other = &world->slots[near.at[i]];
        if (is_actor(other) && !other->body.never_rides &&
            body_refuses(support, place_of(other), sides[HURTLE_FLOOR], other->body.blocks))
            add_rider(world, riders, near.at[i]);
    }
}

int32_t hurtle_world_riders(const hurtle_world *world, hurtle_id solid, hurtle_id *found,
                            int32_t room)
{
    const slot *body = hurtle_find_body(world, solid);
    if (!body || is_actor(body))
        return 0;
    index_list riders = empty_list(world, QUERY_RIDERS);
    for (int32_t i = body->first_attached; i != NONE; i = world->slots[i].next)
        add_rider(world, &riders, i);
    add_riders_on(world, body, &riders);
    for (int32_t i = 0; i < riders.count; i++) /* the list grows as it is read */
        add_riders_on(world, hurtle_find_body(world, world->slots[riders.at[i]].id), &riders);
    for (int32_t i = 0; i < riders.count; i++)
        world->slots[riders.at[i]].listed = false;
    hurtle_sort_bodies(world, riders, AXIS_Y);
    return copy_ids(world, riders, found, room);
}

/* ---- Rays ---- */

/* A ray is a box of one unit that stops at its first contact. */
bool hurtle_world_raycast(const hurtle_world *world, hurtle_vector from, hurtle_vector by,
                          hurtle_kinds blocks, hurtle_id ignore, hurtle_contact *hit)
{
    if (!world)
        return false;
    const hurtle_move ray = {world->grid, {from.x, from.y, 1, 1}, by.x, by.y, blocks};
    const area start = area_of(ray.box);
    const slot *ignored = hurtle_find_body(world, ignore);

    const index_list around = bodies_in(world, start);
    for (int32_t i = 0; i < around.count; i++) {
        const slot *other = &world->slots[around.at[i]];
        if (other != ignored && walls_of(blocks) & HURTLE_KIND(other->body.kind))
            return found_contact(
                hit, hurtle_contact_of(world->grid, NULL, blocks, start, NO_NORMAL, other));
    }
    if (hurtle_raycast(world->grid, from.x, from.y, 0, 0, blocks, hit))
        return true;

    hurtle_contact first = {0};
    reporter to = {world, world->grid, {&first, .contact = hurtle_keep_first_contact}};
    hurtle_move_alone(&to, &(walker){NULL, blocks, HURTLE_STOP}, &ray, ignored,
                      empty_list(world, QUERY_NEAR));
    return found_contact(hit, first);
}

/* ---- Pairs ---- */

hurtle_pair_counts hurtle_world_pairs(hurtle_world *world, hurtle_pair_fn *visit, void *context)
{
    if (!world || world->busy)
        return (hurtle_pair_counts){.status = world ? HURTLE_BUSY : HURTLE_INVALID};
    hurtle_pair_counts counts = {.all = (int64_t)world->count * (world->count - 1) / 2};
    index_list near = empty_list(world, MOVE_NEAR);
    world->busy = true;
    for (const slot *a = world->slots; a < world->slots + world->used; a++) {
        hurtle_broad_phase_candidates(world->broad_phase, place_of(a), &near);
        for (int32_t i = 0; i < near.count && a->id != HURTLE_NO_BODY; i++) {
            const slot *b = &world->slots[near.at[i]];
            if (b->id == HURTLE_NO_BODY || hurtle_compare_bodies(a, b, AXIS_Y) >= 0)
                continue; /* each pair is counted from its upper body */
            const bool overlapping = areas_overlap(place_of(a), place_of(b));
            counts.candidates++;
            counts.overlapping += overlapping;
            if (visit)
                visit(context, a->id, b->id, overlapping);
        }
    }
    world->busy = false;
    return counts;
}
