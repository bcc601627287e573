/* The clock of a world's step, and what the turns of solids and of actors share.
 *
 * All the steps of one turn are decided from where things stand, and then taken at once. So no body
 * goes first, and the order of the bodies cannot matter.
 */
#include "step.h"

void hurtle_look_around(step *s, const slot *body, int64_t margin)
{
    hurtle_find_near(s->world, grown(place_of(body), margin), body, &s->near);
}

bool hurtle_stands_in_the_way(const step *s, const slot *actor, direction way, const slot *other,
                              int32_t turn)
{
    return body_refuses(other, place_of(actor), way, actor->body.blocks) &&
           step_of(s, other, way.axis, turn) != way.sign;
}

bool hurtle_contests(const step *s, const slot *actor, direction way, const slot *other,
                     int32_t turn)
{
    const part *theirs = part_of(s, other);
    return part_of(s, actor)->wish == way.sign &&
           (theirs->awake ? theirs->wish : step_of(s, other, way.axis, turn)) == -way.sign &&
           body_refuses(other, shifted(place_of(actor), way, 1), way, actor->body.blocks);
}

/* The actor in front goes first, since the one behind it can step only if it does. */
static void refuse_the_blocked(step *s, direction way, int32_t turn)
{
    for (int32_t i = 0; i < s->awake.count; i++) {
        const slot *actor = awake_in_line(s, -way.sign, i);
        part *its = part_of(s, actor);
        if (its->by != way.sign || its->pushed[way.axis])
            continue;
        bool refused = cells_refuse(s->world->grid, place_of(actor), way, actor->body.blocks);
        hurtle_look_around(s, actor, 1);
        for (int32_t k = 0; k < s->near.count && !refused; k++)
            refused = hurtle_stands_in_the_way(s, actor, way, body_in(s, s->near, k), turn);
        its->by = refused ? 0 : its->by;
    }
}

/* Two bodies that want the same unit are both refused. Returns whether any was. */
static bool refuse_the_rivals(step *s, int32_t axis, int32_t turn)
{
    bool any = false;
    for (int32_t i = 0; i < s->awake.count; i++)
        part_of(s, body_in(s, s->awake, i))->wish = part_of(s, body_in(s, s->awake, i))->by;
    for (int32_t i = 0; i < s->awake.count && turn != FORESEEN; i++) {
        const slot *actor = body_in(s, s->awake, i);
        part *its = part_of(s, actor);
        if (its->by == 0 || its->pushed[axis])
            continue;
        hurtle_look_around(s, actor, 2);
        for (int32_t k = 0; k < s->near.count; k++)
            if (hurtle_contests(s, actor, (direction){axis, its->wish}, body_in(s, s->near, k),
                                turn))
                its->by = 0;
        any |= its->by == 0;
    }
    return any;
}

void hurtle_refuse_steps(step *s, int32_t axis, int32_t turn)
{
    hurtle_sort_bodies(s->world, s->awake, axis);
    for (int32_t round = 0; round == 0 || (round == 1 && refuse_the_rivals(s, axis, turn));
         round++) {
        refuse_the_blocked(s, (direction){axis, -1}, turn);
        refuse_the_blocked(s, (direction){axis, 1}, turn);
    }
}

void hurtle_take_steps(step *s, int32_t axis)
{
    for (int32_t i = 0; i < s->awake.count; i++) {
        slot *actor = body_in(s, s->awake, i);
        hurtle_place_body(s->world, actor,
                          shifted(place_of(actor), (direction){axis, part_of(s, actor)->by}, 1));
    }
    if (is_heard(&s->to))
        hurtle_sort_bodies(s->world, s->awake, AXIS_Y);
}

/* An actor that stands still hears only of solids. A crush is not a pass too. */
void hurtle_tell_of_entering(step *s, const slot *actor, int32_t axis, int32_t turn)
{
    const direction way = {axis, part_of(s, actor)->by};
    const area before = shifted(place_of(actor), way, -1);
    hurtle_look_around(s, actor, 0);
    hurtle_sort_bodies(s->world, s->near, AXIS_Y);
    for (int32_t i = 0; i < s->near.count; i++) {
        const slot *other = body_in(s, s->near, i);
        const direction its_way = {axis, step_of(s, other, axis, turn)};
        if ((way.sign != 0 || !is_actor(other)) && !is_crushed(part_of(s, other)) &&
            !areas_overlap(before, shifted(place_of(other), its_way, -1)))
            hurtle_tell_of_pass(&s->to, actor, other);
    }
    if (way.sign != 0)
        hurtle_tell_of_cells(&s->to, actor, before, place_of(actor));
}

/* ---- The clock ---- */

static void tell_of_starts(step *s)
{
    hurtle_sort_bodies(s->world, s->awake, AXIS_Y);
    for (int32_t i = 0; i < s->awake.count; i++) {
        const slot *actor = body_in(s, s->awake, i);
        if (!part_of(s, actor)->motion)
            continue;
        hurtle_look_around(s, actor, 0);
        hurtle_sort_bodies(s->world, s->near, AXIS_Y);
        for (int32_t k = 0; k < s->near.count; k++)
            hurtle_tell_of_pass(&s->to, actor, body_in(s, s->near, k));
        hurtle_tell_of_cells(&s->to, actor, NOWHERE_YET, place_of(actor));
    }
}

/* A callback may wake more actors at any point. */
static void run_moment(step *s)
{
    for (int32_t turn = 0; turn < TURNS; turn++) {
        hurtle_wake_those_due(s);
        if (turn == 0 && s->to.time.part == 0 && s->to.observer.pass) {
            tell_of_starts(s);
            hurtle_wake_those_due(s);
        }
        hurtle_solids_turn(s, turn);
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t turn = FIRST_ACTORS_TURN; turn < AFTER_ALL_TURNS; turn++)
            while (hurtle_wake_those_due(s), hurtle_actors_turn(s, turn))
                changed = true;
    }
    hurtle_wake_those_due(s);
    hurtle_put_all_to_sleep(s);
}

static void enrol(step *s, hurtle_motion *motion, int64_t farthest[2][2])
{
    slot *body = hurtle_find_body(s->world, motion->id);
    const int64_t by[2] = {motion->result.x, motion->result.y};
    const int32_t turns[2] = {1, magnitude(by[AXIS_Y]) > magnitude(by[AXIS_X]) ? 0 : 2};
    part *its = part_of(s, body);
    hurtle_set_alarm(s, body, s->to.time);
    its->motion = motion;
    its->walk = (walker){body,
                         body->body.blocks,
                         motion->response,
                         body->body.grips,
                         {motion->result.x, motion->result.y}};
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const int64_t steps = magnitude(by[axis]);
        its->own[axis] = (gait){steps, steps, direction_of(axis, by[axis]).sign,
                                turns[axis] + (is_actor(body) ? FIRST_ACTORS_TURN : 0)};
        its->leader[axis] = is_actor(body) || steps == 0 ? NULL : body;
        if (its->leader[axis])
            s->solids_go[axis][by[axis] > 0] = s->solids_take[turns[axis]] = true;
        farthest[axis][is_actor(body)] = clamped(steps, farthest[axis][is_actor(body)], LOOK_AHEAD);
        s->stray[axis] = farthest[axis][0] + farthest[axis][1];
    }
}

/* Leaders are read until every body has its last place, so the parts are cleared after that. */
static void finish(step *s)
{
    s->to.time = (hurtle_time){1, 1};
    for (int32_t i = 0; i < s->enrolled.count; i++) {
        slot *body = body_in(s, s->enrolled, i);
        hurtle_settle(s, body);
        hurtle_place_body(s->world, body, place_of(body));
        const part *its = part_of(s, body);
        if (its->motion)
            hurtle_finish_motion(its->motion, &its->walk, place_of(body));
    }
    for (int32_t i = 0; i < s->enrolled.count; i++)
        *part_of(s, body_in(s, s->enrolled, i)) = (part){0};
}

void hurtle_move_together(hurtle_world *world, hurtle_motion *motions, int32_t count,
                          const hurtle_observer *observer)
{
    step s = {world,
              reporter_for(world, observer),
              .enrolled = empty_list(world, STEP_ENROLLED),
              .awake = empty_list(world, STEP_AWAKE),
              .queue = empty_list(world, STEP_QUEUE),
              .near = empty_list(world, MOVE_NEAR)};
    int64_t farthest[2][2] = {{0}}; /* by axis: of solids, and of actors */
    for (int32_t i = 0; i < count; i++)
        enrol(&s, &motions[i], farthest);
    world->step = &s;
    while (s.queue.count > 0) {
        s.to.time = part_of(&s, body_in(&s, s.queue, 0))->alarm;
        s.turn = 0;
        run_moment(&s);
    }
    finish(&s);
    world->step = NULL;
}

void hurtle_stop_in_step(step *s, slot *body)
{
    part *its = part_of(s, body);
    hurtle_rouse_around(s, body);
    s->disturbed = true;
    its->walk.ended = its->enrolled;
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++)
        its->own[axis].most = steps_taken(s, &its->own[axis]);
}
