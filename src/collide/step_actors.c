/* A turn of the actors: each tries the step of its own that is due. */
#include "step.h"

/* Returns whether the refusal changed the actor's move. */
static bool respond(step *s, slot *actor, int32_t axis, int32_t turn)
{
    part *its = part_of(s, actor);
    const direction way = {axis, its->own[axis].sign};
    hurtle_look_around(s, actor, 2);
    hurtle_sort_bodies(s->world, s->near, AXIS_Y);
    for (int32_t i = 0; i < s->near.count; i++) {
        const slot *other = body_in(s, s->near, i);
        if (hurtle_stands_in_the_way(s, actor, way, other, turn) ||
            hurtle_contests(s, actor, way, other, turn))
            hurtle_tell_of_refusal(&s->to, &its->walk, place_of(actor), way, other);
    }
    if (hurtle_respond(&s->to, &its->walk, place_of(actor), way, s->near))
        its->own[axis].sign = -way.sign;
    return its->walk.ended || its->own[axis].sign != way.sign;
}

bool hurtle_actors_turn(step *s, int32_t turn)
{
    const int32_t axis = axis_of_turn(turn);
    bool any = false;
    s->turn = (int32_t)greatest(s->turn, turn + 1); /* the sleepers step the first time round */
    for (int32_t i = 0; i < s->awake.count; i++) {
        const slot *actor = body_in(s, s->awake, i);
        part *its = part_of(s, actor);
        forget_turn(its, axis);
        its->tries = its->due[axis] && its->own[axis].turn == turn && !its->walk.ended;
        its->by = its->tries ? its->own[axis].sign : 0;
        any |= its->tries;
    }
    if (!any)
        return false;
    if (among_slopes(s) && hurtle_turn_steps(s, axis))
        return true;

    bool changed = s->disturbed = false;
    hurtle_refuse_steps(s, axis, turn);
    hurtle_sort_bodies(s->world, s->awake, AXIS_Y);
    for (int32_t i = 0; i < s->awake.count; i++) {
        slot *actor = body_in(s, s->awake, i);
        if (part_of(s, actor)->tries && part_of(s, actor)->by == 0)
            changed |= respond(s, actor, axis, turn);
    }
    hurtle_take_steps(s, axis);
    for (int32_t i = 0; i < s->awake.count; i++) {
        const slot *actor = body_in(s, s->awake, i);
        part *its = part_of(s, actor);
        if (its->by == 0)
            continue;
        its->due[axis] = false;
        note_step(&its->walk, (direction){axis, its->by});
        changed = true;
        if (s->to.observer.pass)
            hurtle_tell_of_entering(s, actor, axis, turn);
    }
    return changed || s->disturbed;
}
