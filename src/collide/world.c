/* A world's bodies: adding, finding, changing and removing them, and starting their moves.
 *
 * An id is a generational index. Its low bits say which slot holds the body, and the rest count
 * the additions to the world. A slot is used again, but an id never is, so a stale id finds
 * nothing.
 */
#include "world.h"

#include <stdlib.h>

enum { INDEX_BITS = 24 };
_Static_assert(HURTLE_MAX_BODIES <= 1 << INDEX_BITS, "an id holds the index of any slot");

hurtle_world *hurtle_world_create(const hurtle_grid *grid, int32_t capacity)
{
    if (!grid || capacity < 1 || capacity > HURTLE_MAX_BODIES)
        return NULL;
    hurtle_world *world = calloc(1, sizeof *world);
    if (!world)
        return NULL;
    world->capacity = capacity;
    world->slots = calloc((size_t)capacity, sizeof *world->slots);
    world->lists = calloc((size_t)capacity, LIST_COUNT * sizeof *world->lists);
    world->broad_phase = hurtle_broad_phase_create(capacity);
    if (!world->slots || !world->lists || !world->broad_phase) {
        hurtle_world_destroy(world);
        return NULL;
    }
    hurtle_world_reset(world, grid);
    return world;
}

void hurtle_world_destroy(hurtle_world *world)
{
    if (!world)
        return;
    free(world->slots);
    free(world->lists);
    free(world->broad_phase);
    free(world);
}

hurtle_status hurtle_world_reset(hurtle_world *world, const hurtle_grid *grid)
{
    if (!world || !grid)
        return HURTLE_INVALID;
    if (world->busy)
        return HURTLE_BUSY;
    for (int32_t i = 0; i < world->used; i++)
        if (world->slots[i].id != HURTLE_NO_BODY)
            hurtle_broad_phase_remove(world->broad_phase, i);
    hurtle_broad_phase_fit(world->broad_phase, hurtle_grid_width(grid));
    world->grid = grid;
    world->count = world->used = 0;
    world->first_free = NONE;
    return HURTLE_OK;
}

int32_t hurtle_world_count(const hurtle_world *world)
{
    return world ? world->count : 0;
}

slot *hurtle_find_body(const hurtle_world *world, hurtle_id id)
{
    const int32_t index = (int32_t)(id & ((1U << INDEX_BITS) - 1));
    if (!world || id == HURTLE_NO_BODY || index >= world->used || world->slots[index].id != id)
        return NULL;
    return &world->slots[index];
}

/* Why the body cannot be changed or moved now, or HURTLE_OK. */
static hurtle_status access_to(const hurtle_world *world, const slot *body)
{
    if (!world)
        return HURTLE_INVALID;
    if (!body)
        return HURTLE_STALE;
    return world->busy ? HURTLE_BUSY : HURTLE_OK;
}

static bool is_valid(const hurtle_body_def *body)
{
    return body && is_within_reach(area_of(body->box)) && body->kind < HURTLE_KIND_COUNT &&
           (body->role == HURTLE_ROLE_ACTOR || body->role == HURTLE_ROLE_SOLID);
}

/* A body whose kind was left out must block, or two plain bodies would pass through each other. */
static hurtle_body_def with_defaults(hurtle_body_def body)
{
    if (body.kind == HURTLE_EMPTY)
        body.kind = HURTLE_WALL;
    return body;
}

hurtle_id hurtle_world_add(hurtle_world *world, const hurtle_body_def *body)
{
    if (!world || world->busy || world->count == world->capacity || !is_valid(body))
        return HURTLE_NO_BODY;
    const int32_t index = world->first_free != NONE ? world->first_free : world->used++;
    if (index == world->first_free)
        world->first_free = world->slots[index].next;
    const hurtle_id id = ++world->additions << INDEX_BITS | (hurtle_id)index;
    world->slots[index] = (slot){with_defaults(*body), id, NONE, NONE, NONE};
    hurtle_broad_phase_add(world->broad_phase, index, body->box);
    world->count++;
    return id;
}

static void detach(hurtle_world *world, slot *actor)
{
    if (actor->carrier == NONE)
        return;
    int32_t *link = &world->slots[actor->carrier].first_attached;
    while (*link != index_of(world, actor))
        link = &world->slots[*link].next;
    *link = actor->next;
    actor->carrier = NONE;
}

static void end_attachments(hurtle_world *world, slot *body)
{
    detach(world, body);
    while (body->first_attached != NONE)
        detach(world, &world->slots[body->first_attached]);
}

hurtle_status hurtle_world_attach(hurtle_world *world, hurtle_id actor, hurtle_id solid)
{
    slot *rider = hurtle_find_body(world, actor);
    slot *carrier = hurtle_find_body(world, solid);
    const hurtle_status status =
        access_to(world, carrier || solid == HURTLE_NO_BODY ? rider : NULL);
    if (status != HURTLE_OK)
        return status;
    if (!is_actor(rider) || (carrier && is_actor(carrier)))
        return HURTLE_INVALID;
    detach(world, rider);
    if (carrier) {
        rider->carrier = index_of(world, carrier);
        rider->next = carrier->first_attached;
        carrier->first_attached = index_of(world, rider);
    }
    return HURTLE_OK;
}

/* This is safe in a callback: nothing is added during a move, so the slot stays free until then. */
hurtle_status hurtle_world_remove(hurtle_world *world, hurtle_id id)
{
    slot *body = hurtle_find_body(world, id);
    if (!body)
        return access_to(world, body);
    end_attachments(world, body);
    hurtle_broad_phase_remove(world->broad_phase, index_of(world, body));
    body->id = HURTLE_NO_BODY;
    body->next = world->first_free;
    world->first_free = index_of(world, body);
    world->count--;
    return HURTLE_OK;
}

hurtle_status hurtle_world_get(const hurtle_world *world, hurtle_id id, hurtle_body_def *body)
{
    const slot *found = hurtle_find_body(world, id);
    if (!found)
        return access_to(world, found);
    if (!body)
        return HURTLE_INVALID;
    *body = found->body;
    return HURTLE_OK;
}

static hurtle_body_def body_named(const hurtle_world *world, hurtle_id id)
{
    const slot *found = hurtle_find_body(world, id);
    return found ? found->body : (hurtle_body_def){0};
}

hurtle_box hurtle_world_box(const hurtle_world *world, hurtle_id id)
{
    return body_named(world, id).box;
}

hurtle_status hurtle_world_set(hurtle_world *world, hurtle_id id, const hurtle_body_def *body)
{
    slot *found = hurtle_find_body(world, id);
    const hurtle_status status = access_to(world, found);
    if (status != HURTLE_OK)
        return status;
    if (!is_valid(body))
        return HURTLE_INVALID;
    if (body->role != found->body.role)
        end_attachments(world, found);
    found->body = with_defaults(*body);
    hurtle_broad_phase_move(world->broad_phase, index_of(world, found), body->box);
    return HURTLE_OK;
}

hurtle_status hurtle_world_teleport(hurtle_world *world, hurtle_id id, int32_t x, int32_t y)
{
    hurtle_body_def body = body_named(world, id);
    body.box.x = x;
    body.box.y = y;
    return hurtle_world_set(world, id, &body);
}

hurtle_status hurtle_world_resize(hurtle_world *world, hurtle_id id, int32_t width, int32_t height)
{
    hurtle_body_def body = body_named(world, id);
    body.box.width = width;
    body.box.height = height;
    return hurtle_world_set(world, id, &body);
}

void hurtle_place_body(const hurtle_world *world, slot *body, int64_t x, int64_t y)
{
    if (!body || body->id == HURTLE_NO_BODY)
        return;
    body->body.box.x = (int32_t)x;
    body->body.box.y = (int32_t)y;
    hurtle_broad_phase_move(world->broad_phase, index_of(world, body), body->body.box);
}

/* Nothing stops a solid, so its end must be in range too. */
static bool stays_in_reach(const slot *body, int32_t dx, int32_t dy)
{
    return is_actor(body) || is_within_reach(swept_area(place_of(body), dx, dy));
}

/* Moves `body`, or casts the move's box if that is NULL. */
static hurtle_result start_move(hurtle_world *world, slot *body, hurtle_move move, reporter *to)
{
    const bool is_solid = body && !is_actor(body);
    if (move.observer)
        to->observer = *move.observer;
    to->world = world;
    to->mover = body ? body->id : HURTLE_NO_BODY;
    to->time = (hurtle_time){0, 1};
    world->solid_moves += is_solid;
    world->busy = true;
    world->running = to;
    const hurtle_result result =
        is_solid ? hurtle_move_solid(to, body, move.dx, move.dy)
                 : hurtle_move_actor(to, body, &move, body, empty_list(world, MOVE_NEAR));
    world->running = NULL;
    world->busy = false;
    return result;
}

hurtle_result hurtle_world_move(hurtle_world *world, hurtle_id id, int32_t dx, int32_t dy,
                                const hurtle_observer *observer)
{
    slot *body = hurtle_find_body(world, id);
    const hurtle_box box = hurtle_world_box(world, id);
    const hurtle_status status = access_to(world, body);
    if (status != HURTLE_OK || !stays_in_reach(body, dx, dy))
        return (hurtle_result){box.x, box.y,
                               .status = status != HURTLE_OK ? status : HURTLE_INVALID};
    return start_move(world, body,
                      (hurtle_move){world->grid, box, dx, dy, body->body.blocks, observer},
                      &(reporter){0});
}

static int32_t whole_units(int32_t velocity, int32_t *remainder)
{
    const int64_t total = (int64_t)velocity + *remainder;
    *remainder = (int32_t)(total % HURTLE_FINE);
    return (int32_t)(total / HURTLE_FINE);
}

hurtle_status hurtle_world_step(hurtle_world *world, hurtle_motion *motions, int32_t count,
                                const hurtle_observer *observer)
{
    for (int32_t i = 0; i < count; i++) {
        hurtle_motion m = motions[i];
        const slot *body = hurtle_find_body(world, m.id);
        if (access_to(world, body) != HURTLE_OK)
            return access_to(world, body);
        if ((uint32_t)m.response > HURTLE_BOUNCE ||
            !stays_in_reach(body, whole_units(m.velocity.x, &m.remainder.x),
                            whole_units(m.velocity.y, &m.remainder.y)))
            return HURTLE_INVALID;
    }
    for (int32_t i = 0; i < count; i++) {
        hurtle_motion *m = &motions[i];
        slot *body = hurtle_find_body(world, m->id);
        if (!body)
            continue;
        reporter to = {.response = m->response};
        const hurtle_move move = {world->grid,
                                  body->body.box,
                                  whole_units(m->velocity.x, &m->remainder.x),
                                  whole_units(m->velocity.y, &m->remainder.y),
                                  body->body.blocks,
                                  observer};
        m->result = start_move(world, body, move, &to);
        const int32_t x = to.reversed[AXIS_X] ? -1 : 1;
        const int32_t y = to.reversed[AXIS_Y] ? -1 : 1;
        m->velocity = (hurtle_vector){x * m->velocity.x, y * m->velocity.y};
        m->remainder = (hurtle_vector){x * m->remainder.x, y * m->remainder.y};
    }
    return HURTLE_OK;
}

hurtle_status hurtle_world_stop(hurtle_world *world, hurtle_id id)
{
    if (!hurtle_find_body(world, id))
        return access_to(world, NULL);
    if (world->running && world->running->mover == id)
        world->running->ended = true;
    return HURTLE_OK;
}

hurtle_result hurtle_world_sweep(void *context, const hurtle_move *move)
{
    hurtle_world *world = context;
    if (!move)
        return (hurtle_result){.status = HURTLE_INVALID};
    if (!world || move->grid != world->grid || !is_within_reach(area_of(move->box)))
        return invalid_move(move);
    if (world->busy)
        return (hurtle_result){move->box.x, move->box.y, .status = HURTLE_BUSY};
    return start_move(world, NULL, *move, &(reporter){0});
}
