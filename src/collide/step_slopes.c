/* Slopes in a step of a world. A move that is not one straight unit is a detour. All detours are
 * taken at once, before the straight steps of their turn, and only into room that is free. */
#include "step.h"

static bool is_contested(step *s, const slot *actor)
{
    const area goal = moved(place_of(actor), part_of(s, actor)->detour);
    hurtle_look_around(s, actor, SLOPE_REACH);
    for (int32_t i = 0; i < s->near.count; i++) {
        const slot *other = body_in(s, s->near, i);
        const hurtle_vector theirs = part_of(s, other)->detour;
        if (!is_zero(theirs) && areas_overlap(goal, moved(place_of(other), theirs)) &&
            !areas_overlap(place_of(actor), place_of(other)) &&
            floors_of(actor->body.blocks) & HURTLE_KIND(other->body.kind))
            return true;
    }
    return false;
}

static area before_detour(const step *s, const slot *body)
{
    const hurtle_vector by = part_of(s, body)->detour;
    return moved(place_of(body), (hurtle_vector){-by.x, -by.y});
}

static void tell_of_detour(step *s, const slot *actor)
{
    hurtle_look_around(s, actor, 0);
    hurtle_sort_bodies(s->world, s->near, AXIS_Y);
    for (int32_t i = 0; i < s->near.count; i++)
        if (!areas_overlap(before_detour(s, actor), before_detour(s, body_in(s, s->near, i))))
            hurtle_tell_of_pass(&s->to, actor, body_in(s, s->near, i));
    hurtle_tell_of_cells(&s->to, actor, before_detour(s, actor), place_of(actor));
}

typedef hurtle_vector detour_fn(const terrain *land, const slot *actor, const part *its,
                                int32_t axis);
typedef void departure_fn(step *s, const slot *actor, int32_t axis);

/* Returns whether any was taken. `depart` hears of each, unless it is NULL, before anybody moves.
 */
static bool take_detours(step *s, int32_t axis, detour_fn *detour_of, departure_fn *depart)
{
    bool any = false;
    hurtle_sort_bodies(s->world, s->awake, AXIS_Y);
    for (int32_t i = 0; i < s->awake.count; i++) {
        const slot *actor = body_in(s, s->awake, i);
        part *its = part_of(s, actor);
        if (!its->tries && !is_crushed(its))
            continue;
        hurtle_look_around(s, actor, SLOPE_REACH);
        const neighbours bodies = {s->world, s->near};
        const terrain land = hurtle_terrain_among(s->world->grid, actor->body.blocks, &bodies);
        its->detour = detour_of(&land, actor, its, axis);
    }
    for (int32_t i = 0; i < s->awake.count; i++) {
        part *its = part_of(s, body_in(s, s->awake, i));
        its->detours = !is_zero(its->detour) && !is_contested(s, body_in(s, s->awake, i));
        any |= its->detours;
    }
    for (int32_t i = 0; i < s->awake.count; i++) {
        part *its = part_of(s, body_in(s, s->awake, i));
        its->detour = its->detours ? its->detour : (hurtle_vector){0};
        if (its->detours && depart)
            depart(s, body_in(s, s->awake, i), axis);
    }
    for (int32_t i = 0; i < s->awake.count && any; i++) {
        slot *actor = body_in(s, s->awake, i);
        hurtle_place_body(s->world, actor, moved(place_of(actor), part_of(s, actor)->detour));
    }
    for (int32_t i = 0; i < s->awake.count && s->to.observer.pass; i++)
        if (part_of(s, body_in(s, s->awake, i))->detours)
            tell_of_detour(s, body_in(s, s->awake, i));
    for (int32_t i = 0; i < s->awake.count; i++)
        part_of(s, body_in(s, s->awake, i))->detour = (hurtle_vector){0};
    return any;
}

/* ---- An actor's own step, which a face has turned ---- */

static hurtle_vector turned_step(const terrain *land, const slot *actor, const part *its,
                                 int32_t axis)
{
    const direction way = {axis, its->by};
    if (its->walk.response != HURTLE_SLIDE)
        return (hurtle_vector){0};
    const hurtle_vector by =
        hurtle_stride(land, place_of(actor), way, its->walk.heading, its->walk.grips).by;
    return by.x == vector_of(way).x && by.y == vector_of(way).y ? (hurtle_vector){0} : by;
}

static void use_step(step *s, const slot *actor, int32_t axis)
{
    part *its = part_of(s, actor);
    const direction way = {axis, its->by};
    const terrain cells = {s->world->grid, actor->body.blocks};
    const face line = hurtle_refusal_of(&cells, place_of(actor), vector_of(way)).face;
    if (!is_zero(line.normal) && (its->walk.grips || dot(its->walk.heading, line.normal) < 0))
        hurtle_tell_of_face(&s->to, &its->walk, place_of(actor), way, line);
    its->due[axis] = false;
    note_step(&its->walk, way);
}

bool hurtle_turn_steps(step *s, int32_t axis)
{
    return take_detours(s, axis, turned_step, use_step);
}

/* ---- An actor that is pushed against a face ---- */

/* One or two units out of the face, across the push, if the push can then go on. */
static hurtle_vector way_out(const terrain *land, const slot *actor, const part *its, int32_t axis)
{
    const area place = place_of(actor);
    const direction push = {axis, its->pusher[1] ? 1 : -1};
    const terrain cells = {land->grid, land->blocks};
    const face line = hurtle_refusal_of(&cells, place, vector_of(push)).face;
    if (is_zero(line.normal) || (its->pusher[0] && its->pusher[1]))
        return (hurtle_vector){0};
    const hurtle_vector unit = away_from(line, !axis);
    for (int32_t units = 1; units <= 2; units++) {
        const hurtle_vector out = {units * unit.x, units * unit.y};
        if (hurtle_refusal_of(land, place, out).refused)
            break;
        if (!hurtle_refusal_of(&cells, moved(place, out), vector_of(push)).refused)
            return out;
    }
    return (hurtle_vector){0};
}

bool hurtle_squeeze_out(step *s, int32_t axis)
{
    return take_detours(s, axis, way_out, NULL);
}
