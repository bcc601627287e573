/* A turn of the solids: they push what is in their way, crush what cannot yield, and carry riders.
 *
 * Actors and solids come from Maddy Thorson's "Celeste and TowerFall Physics". There a solid does
 * all of x and then all of y. Here each unit step is settled alone, so the frame rate does not
 * matter.
 */
#include "step.h"

static const direction down = {AXIS_Y, 1};

/* With its sign. NULL stands for the ground. */
static int64_t speed_of(const step *s, const slot *solid, int32_t axis)
{
    const part *its = solid ? part_of(s, solid) : NULL;
    return its && !its->walk.ended ? its->own[axis].sign * its->own[axis].steps : 0;
}

/* The best solid so far. It is torn if another is as good, and goes the other way. */
typedef struct choice {
    const slot *solid;
    bool made, torn;
} choice;

enum { SLOWEST = -1, FASTEST = 1 };

static void consider(const step *s, choice *best, const slot *solid, int32_t axis, int32_t wanted)
{
    const int64_t old = speed_of(s, best->solid, axis);
    const int64_t new = speed_of(s, solid, axis);
    const int64_t gain = wanted * (magnitude(new) - magnitude(old));
    if (!best->made || gain > 0) {
        *best = (choice){new ? solid : NULL, true};
    } else if (gain == 0 && solid && best->solid) {
        const intptr_t tag = best->solid->body.tag;
        best->torn |= new != old;
        if (solid->body.tag > tag ||
            (solid->body.tag == tag && hurtle_compare_bodies(solid, best->solid, AXIS_Y) < 0))
            best->solid = solid;
    }
}

static const slot *chosen(choice best)
{
    return best.torn ? NULL : best.solid;
}

/* ---- Carrying ---- */

/* Each bottom corner goes with the slowest thing under it, and the actor with the faster corner. */
static const slot *carrier_of(step *s, const slot *actor, int32_t axis)
{
    const area place = place_of(actor);
    const hurtle_kinds blocks = actor->body.blocks;
    const area corners[2] = {
        strip_ahead(shifted(place, (direction){AXIS_X, 1}, 1), (direction){AXIS_X, -1}, 1),
        strip_ahead(shifted(place, (direction){AXIS_X, -1}, 1), (direction){AXIS_X, 1}, 1)};
    choice under[2] = {{0}};
    choice any = {0};
    choice dragging = {0};
    consider(s, &dragging, actor->carrier == NONE ? NULL : &s->world->slots[actor->carrier], axis,
             FASTEST);
    hurtle_look_around(s, actor, 1);
    for (int32_t i = 0; i < s->near.count && !actor->body.never_rides; i++) {
        const slot *other = body_in(s, s->near, i);
        const slot *solid = is_actor(other) ? part_of(s, other)->carrier[axis] : other;
        if (!body_refuses(other, place, down, blocks))
            continue;
        consider(s, solid && solid->body.drags ? &dragging : &any, solid, axis, FASTEST);
        for (int32_t side = 0; side < 2; side++)
            if (overlap_along(corners[side], place_of(other), AXIS_X))
                consider(s, &under[side], solid, axis, SLOWEST);
    }
    if (dragging.solid || !any.solid)
        return chosen(dragging);
    choice faster = {0};
    for (int32_t side = 0; side < 2; side++) {
        if (cells_refuse(s->world->grid, corners[side], down, blocks))
            consider(s, &faster, NULL, axis, FASTEST);
        else if (under[side].made)
            consider(s, &faster, chosen(under[side]), axis, FASTEST);
    }
    return chosen(faster.made ? faster : any);
}

/* ---- Pushing ---- */

/* A body pushes an actor that could not step into it, and an actor also pushes one that it could
 * not step into. So a one-way solid pushes only upward: it refuses only a step down. */
bool hurtle_would_push(const slot *pusher, const slot *actor, direction way)
{
    return blocking(actor->body.blocks, opposite(way)) & HURTLE_KIND(pusher->body.kind) ||
           (is_actor(pusher) && blocking(pusher->body.blocks, way) & HURTLE_KIND(actor->body.kind));
}

/* The solid that makes a body step this way, or NULL. */
static const slot *force_on(const step *s, const slot *body, direction way, int32_t turn)
{
    const part *its = part_of(s, body);
    if (its->awake)
        return its->jammed[way.sign > 0] ? NULL : its->pusher[way.sign > 0];
    return step_of(s, body, way.axis, turn) == way.sign ? its->leader[way.axis] : NULL;
}

static void jam(part *its, direction way, const slot *obstacle)
{
    const slot **first = &its->obstacle[way.sign > 0];
    its->jammed[way.sign > 0] = true;
    if (obstacle && (!*first || hurtle_compare_bodies(obstacle, *first, AXIS_Y) < 0))
        *first = obstacle;
}

/* From the back of a row to its front, so that each actor knows what is behind it. */
static void pass_pushes_on(step *s, direction way, int32_t turn)
{
    for (int32_t i = 0; i < s->awake.count; i++) {
        const slot *actor = awake_in_line(s, way.sign, i);
        part *its = part_of(s, actor);
        choice pusher = {0};
        hurtle_look_around(s, actor, 1);
        for (int32_t k = 0; k < s->near.count; k++) {
            const slot *other = body_in(s, s->near, k);
            if (steps_into(place_of(other), place_of(actor), way) &&
                hurtle_would_push(other, actor, way))
                consider(s, &pusher, force_on(s, other, way, turn), way.axis, FASTEST);
            else if (!is_actor(other) && hurtle_stands_in_the_way(s, actor, way, other, turn))
                jam(its, way, other);
        }
        its->pusher[way.sign > 0] = pusher.solid;
        if (pusher.solid && cells_refuse(s->world->grid, place_of(actor), way, actor->body.blocks))
            jam(its, way, NULL);
    }
}

/* An actor is also crushed between pushes that meet: in itself, or in the unit ahead of it. */
static void settle_pushes(step *s, int32_t axis, int32_t turn)
{
    for (int32_t i = 0; i < s->awake.count; i++) {
        part *its = part_of(s, body_in(s, s->awake, i));
        const direction way = {axis, its->pusher[1] ? 1 : -1};
        its->pushed[axis] = its->pusher[0] || its->pusher[1];
        if (its->pusher[0] && its->pusher[1] && !its->jammed[1])
            jam(its, way, its->pusher[0]);
        its->by = its->wish = its->pushed[axis] && !its->jammed[way.sign > 0] ? way.sign : 0;
    }
    for (int32_t i = 0; i < s->awake.count && turn != FORESEEN; i++) {
        const slot *actor = body_in(s, s->awake, i);
        part *its = part_of(s, actor);
        const direction way = {axis, its->wish};
        if (way.sign == 0 || !s->solids_go[axis][way.sign < 0])
            continue;
        hurtle_look_around(s, actor, 2);
        for (int32_t k = 0; k < s->near.count; k++)
            if (hurtle_contests(s, actor, way, body_in(s, s->near, k), turn))
                jam(its, way, body_in(s, s->near, k));
        its->by = its->jammed[way.sign > 0] ? 0 : its->by;
    }
}

/* ---- The turn ---- */

void hurtle_decide_rides(step *s, int32_t axis, int32_t turn)
{
    hurtle_sort_bodies(s->world, s->awake, AXIS_Y);
    for (int32_t i = 0; i < s->awake.count; i++) { /* from the bottom of a stack to its top */
        const slot *actor = awake_in_line(s, -1, i);
        forget_turn(part_of(s, actor), axis);
        part_of(s, actor)->carrier[axis] = carrier_of(s, actor, axis);
    }
    hurtle_sort_bodies(s->world, s->awake, axis);
    for (int32_t sign = -1; sign <= 1; sign += 2)
        if (s->solids_go[axis][sign > 0])
            pass_pushes_on(s, (direction){axis, sign}, turn);
    settle_pushes(s, axis, turn);

    for (int32_t i = 0; i < s->awake.count; i++) {
        part *its = part_of(s, body_in(s, s->awake, i));
        its->leader[axis] = its->pushed[axis] ? its->pusher[its->by > 0] : its->carrier[axis];
        if (!its->pushed[axis])
            its->by = step_of_solid(s, its->carrier[axis], axis, turn);
    }
    hurtle_refuse_steps(s, axis, turn);
}

static void tell_of_ride(step *s, const slot *actor, int32_t axis, int32_t turn)
{
    part *its = part_of(s, actor);
    const hurtle_kinds blocks = actor->body.blocks;
    if (is_crushed(its)) {
        const direction way = {axis, its->pusher[1] ? 1 : -1};
        hurtle_tell_of_contact(&s->to, HURTLE_CRUSHED, actor, blocks, place_of(actor), way,
                               its->obstacle[way.sign > 0]);
        return;
    }
    if (its->by != 0 && *last_told(its, axis) != its->leader[axis]) {
        *last_told(its, axis) = its->leader[axis];
        hurtle_tell_of_contact(&s->to, its->pushed[axis] ? HURTLE_PUSHED : HURTLE_CARRIED, actor,
                               blocks, place_of(actor),
                               (direction){axis, its->pushed[axis] ? -its->by : 0},
                               its->leader[axis]);
    }
    hurtle_tell_of_entering(s, actor, axis, turn);
}

void hurtle_solids_turn(step *s, int32_t turn)
{
    const int32_t axis = axis_of_turn(turn);
    for (bool again = s->solids_take[turn]; again;) {
        hurtle_wake_those_due(s);
        hurtle_decide_rides(s, axis, turn);
        again = among_slopes(s) && hurtle_squeeze_out(s, axis);
    }
    s->turn = turn + 1; /* so the sleepers have taken their steps */
    if (!s->solids_take[turn])
        return;
    hurtle_take_steps(s, axis);
    for (int32_t i = 0; i < s->awake.count && is_heard(&s->to); i++)
        tell_of_ride(s, body_in(s, s->awake, i), axis, turn);
}
