/* A world's bodies: adding, finding, changing and removing them, and starting their moves.
 *
 * An id is a generational index. Its low bits say which slot holds the body, and the rest count
 * the additions to the world. A slot is used again, but an id never is, so a stale id finds
 * nothing.
 */
#include "step.h"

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
    world->parts = calloc((size_t)capacity, sizeof *world->parts);
    world->lists = calloc((size_t)capacity, LIST_COUNT * sizeof *world->lists);
    world->broad_phase = hurtle_broad_phase_create(capacity);
    if (!world->slots || !world->parts || !world->lists || !world->broad_phase) {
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
    free(world->parts);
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
    if (world->step)
        hurtle_settle(world->step, &world->slots[index]);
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
    hurtle_world_stop(world, id);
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

void hurtle_place_body(const hurtle_world *world, slot *body, area place)
{
    if (!body || body->id == HURTLE_NO_BODY)
        return;
    body->body.box.x = (int32_t)place.at[AXIS_X];
    body->body.box.y = (int32_t)place.at[AXIS_Y];
    hurtle_broad_phase_move(world->broad_phase, index_of(world, body), body->body.box);
}

/* ---- Moves ---- */

/* Nothing stops a solid, so its end must be in range too. */
static hurtle_status may_move(const hurtle_world *world, const slot *body, int64_t dx, int64_t dy)
{
    const hurtle_status status = access_to(world, body);
    if (status != HURTLE_OK || is_actor(body))
        return status;
    return is_within_reach(swept_area(place_of(body), dx, dy)) ? HURTLE_OK : HURTLE_INVALID;
}

void hurtle_finish_motion(hurtle_motion *motion, const walker *walk, area place)
{
    const int32_t x = walk->reversed[AXIS_X] ? -1 : 1;
    const int32_t y = walk->reversed[AXIS_Y] ? -1 : 1;
    motion->result = (hurtle_result){(int32_t)place.at[AXIS_X], (int32_t)place.at[AXIS_Y],
                                     walk->held[AXIS_X], walk->held[AXIS_Y]};
    motion->velocity = hurtle_reflect(
        (hurtle_vector){x * motion->velocity.x, y * motion->velocity.y}, walk->bounced_off);
    motion->remainder = (hurtle_vector){x * motion->remainder.x, y * motion->remainder.y};
}

static hurtle_result move_alone(hurtle_world *world, walker *walk, const hurtle_move *move)
{
    reporter to = reporter_for(world, move->observer);
    world->busy = true;
    world->lone = walk;
    const hurtle_result end =
        hurtle_move_alone(&to, walk, move, walk->actor, empty_list(world, MOVE_NEAR));
    world->lone = NULL;
    world->busy = false;
    return end;
}

/* One actor among bodies that stand still has a quicker way to the same result. */
static void move_all(hurtle_world *world, hurtle_motion *motions, int32_t count,
                     const hurtle_observer *observer)
{
    slot *only = count == 1 ? hurtle_find_body(world, motions->id) : NULL;
    if (only && is_actor(only)) {
        walker walk = {only, only->body.blocks, motions->response};
        const hurtle_result end =
            move_alone(world, &walk,
                       &(hurtle_move){world->grid, only->body.box, motions->result.x,
                                      motions->result.y, walk.blocks, observer, only->body.grips});
        hurtle_finish_motion(motions, &walk, (area){{end.x, end.y}});
        return;
    }
    world->busy = true;
    hurtle_move_together(world, motions, count, observer);
    world->busy = false;
}

hurtle_result hurtle_world_move(hurtle_world *world, hurtle_id id, int32_t dx, int32_t dy,
                                const hurtle_observer *observer)
{
    const hurtle_status status = may_move(world, hurtle_find_body(world, id), dx, dy);
    if (status != HURTLE_OK) {
        const hurtle_box box = hurtle_world_box(world, id);
        return (hurtle_result){box.x, box.y, .status = status};
    }
    hurtle_motion motion = {id, .result = {dx, dy}};
    move_all(world, &motion, 1, observer);
    return motion.result;
}

/* The whole units of a motion's next step. */
static hurtle_result take_units(hurtle_motion *motion)
{
    const int64_t x = (int64_t)motion->velocity.x + motion->remainder.x;
    const int64_t y = (int64_t)motion->velocity.y + motion->remainder.y;
    motion->remainder = (hurtle_vector){(int32_t)(x % HURTLE_FINE), (int32_t)(y % HURTLE_FINE)};
    return (hurtle_result){(int32_t)(x / HURTLE_FINE), (int32_t)(y / HURTLE_FINE)};
}

static hurtle_status check_motions(const hurtle_world *world, const hurtle_motion *motions,
                                   int32_t count)
{
    hurtle_status status = HURTLE_OK;
    int32_t passed = 0;
    for (; passed < count; passed++) {
        hurtle_motion copy = motions[passed];
        const hurtle_result by = take_units(&copy);
        slot *body = hurtle_find_body(world, copy.id);
        status = may_move(world, body, by.x, by.y);
        /* INT32_MIN could not be turned round. */
        if (status == HURTLE_OK && (body->listed || (uint32_t)copy.response > HURTLE_BOUNCE ||
                                    least(copy.velocity.x, copy.velocity.y) == INT32_MIN))
            status = HURTLE_INVALID;
        if (status != HURTLE_OK)
            break;
        body->listed = true;
    }
    while (passed-- > 0)
        hurtle_find_body(world, motions[passed].id)->listed = false;
    return status;
}

hurtle_status hurtle_world_step(hurtle_world *world, hurtle_motion *motions, int32_t count,
                                const hurtle_observer *observer)
{
    if (!world || count < 0 || (count > 0 && !motions))
        return HURTLE_INVALID;
    const hurtle_status status = world->busy ? HURTLE_BUSY : check_motions(world, motions, count);
    if (status != HURTLE_OK)
        return status;
    for (int32_t i = 0; i < count; i++)
        motions[i].result = take_units(&motions[i]);
    move_all(world, motions, count, observer);
    return HURTLE_OK;
}

hurtle_status hurtle_world_stop(hurtle_world *world, hurtle_id id)
{
    slot *body = hurtle_find_body(world, id);
    if (!body)
        return access_to(world, NULL);
    if (world->step)
        hurtle_stop_in_step(world->step, body);
    else if (world->lone && world->lone->actor == body)
        world->lone->ended = true;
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
    return move_alone(world, &(walker){.blocks = move->blocks}, move);
}
