/* A solid's move: it carries its riders, pushes what is in its way, and crushes what cannot yield.
 *
 * Actors and solids come from Maddy Thorson's "Celeste and TowerFall Physics". There a solid does
 * all of x and then all of y. Here each unit step is settled alone, so the frame rate does not
 * matter.
 *
 * What a step does to each actor depends only on which edges are level, before or after which. So
 * the loop decides that once for x and once for y, measures the room until two edges come level,
 * skips that many steps with the same actors moving, and then takes and reports one more.
 */
#include "schedule.h"
#include "world.h"

typedef struct solid_move {
    reporter *to;
    const hurtle_world *world;
    slot *solid;
    direction way[2];
    int64_t look[2];        /* the most steps to skip at once */
    index_list affected[2]; /* by axis: the actors whose fate is not UNTOUCHED */
    index_list riders, near;
} solid_move;

static slot *body_in(const solid_move *m, index_list list, int32_t i)
{
    return &m->world->slots[list.at[i]];
}

static void find_near(solid_move *m, area place)
{
    hurtle_broad_phase_query(m->world->broad_phase, place, &m->near);
}

static bool takes_step(const solid_move *m, const slot *body, int32_t axis)
{
    return body == m->solid || body->fates[axis] == CARRIED || body->fates[axis] == PUSHED;
}

/* ---- What one step does to each actor ---- */

static void affect(solid_move *m, slot *actor, int32_t axis, fate what)
{
    actor->fates[axis] = (uint8_t)what;
    m->affected[axis].at[m->affected[axis].count++] = index_of(m->world, actor);
}

/* The first body that stands still and refuses the actor's step, or NULL. Other actors count only
 * against a rider, because an actor that is pushed pushes them. */
static const slot *obstacle_to(solid_move *m, const slot *actor, direction way, bool is_pushed)
{
    const slot *first = NULL;
    find_near(m, strip_ahead(place_of(actor), way, 1));
    for (int32_t i = 0; i < m->near.count; i++) {
        const slot *other = body_in(m, m->near, i);
        if (!takes_step(m, other, way.axis) && !(is_pushed && is_actor(other)) &&
            body_refuses(other, place_of(actor), way, actor->body.blocks) &&
            (!first || hurtle_compare_bodies(other, first, AXIS_Y) < 0))
            first = other;
    }
    return first;
}

static bool is_refused(solid_move *m, const slot *actor, direction way, bool is_pushed)
{
    return cells_refuse(m->world->grid, place_of(actor), way, actor->body.blocks) ||
           obstacle_to(m, actor, way, is_pushed);
}

/* A body pushes an actor that could not step into it, and an actor also pushes one that it could
 * not step into. So a one-way solid pushes only upward: it refuses only a step down. */
static void push_ahead_of(solid_move *m, const slot *pusher, direction way)
{
    find_near(m, strip_ahead(place_of(pusher), way, 1));
    for (int32_t i = 0; i < m->near.count; i++) {
        slot *other = body_in(m, m->near, i);
        if (is_actor(other) && other->fates[way.axis] == UNTOUCHED &&
            (body_refuses(pusher, place_of(other), opposite(way), other->body.blocks) ||
             (is_actor(pusher) && body_refuses(other, place_of(pusher), way, pusher->body.blocks))))
            affect(m, other, way.axis, PUSHED);
    }
}

static void decide_fates(solid_move *m, direction way)
{
    /* The list grows as it is read: a breadth-first search from the solid. */
    push_ahead_of(m, m->solid, way);
    for (int32_t i = 0; i < m->affected[way.axis].count; i++) {
        slot *actor = body_in(m, m->affected[way.axis], i);
        if (is_refused(m, actor, way, true))
            actor->fates[way.axis] = CRUSHED;
        else
            push_ahead_of(m, actor, way);
    }
    /* The rider in front goes first, since the one behind it can move only if it does. */
    hurtle_sort_bodies(m->world, m->riders, way.axis);
    for (int32_t i = 0; i < m->riders.count; i++) {
        slot *rider = body_in(m, m->riders, way.sign > 0 ? m->riders.count - 1 - i : i);
        if (rider->fates[way.axis] == UNTOUCHED)
            affect(m, rider, way.axis, is_refused(m, rider, way, false) ? LEFT_BEHIND : CARRIED);
    }
}

static void forget_fates(solid_move *m, int32_t axis)
{
    for (int32_t i = 0; i < m->affected[axis].count; i++)
        body_in(m, m->affected[axis], i)->fates[axis] = UNTOUCHED;
    m->affected[axis].count = 0;
}

/* ---- For how many steps that stays true ---- */

/* Cuts the room so that it ends before two edges, `steps` apart, come level or part again. */
static int64_t limited(int64_t room, int64_t steps)
{
    return steps >= 0 ? least(room, greatest(steps - 1, 0)) : room;
}

static int64_t room_among_bodies(solid_move *m, const slot *body, direction way, int64_t room)
{
    const area place = place_of(body);
    find_near(m, widened(widened(place, AXIS_X, m->look[AXIS_X] + 1), AXIS_Y, m->look[AXIS_Y] + 1));
    for (int32_t i = 0; i < m->near.count; i++) {
        const slot *other = body_in(m, m->near, i);
        if (takes_step(m, other, way.axis) || (!is_actor(body) && !is_actor(other)))
            continue;
        room = limited(room, steps_to_reach(place, place_of(other), way));
        room = limited(room, steps_to_leave(place, place_of(other), way));
    }
    return room;
}

static int64_t room_among_cells(const solid_move *m, const slot *actor, direction way, int64_t room)
{
    const area place = place_of(actor);
    const int32_t across = !way.axis;
    const area ahead =
        widened(strip_ahead(place, way, m->look[way.axis] + 1), across, m->look[across] + 1);
    if (hurtle_area_overlaps(m->world->grid, ahead, ~HURTLE_KIND(HURTLE_EMPTY)))
        room = limited(room, steps_to_cell_line(leading_edge(place, way), way));
    if (actor->fates[across] == LEFT_BEHIND || actor->fates[across] == CRUSHED)
        room = limited(room, steps_to_cell_line(trailing_edge(place, way), way));
    return room;
}

/* The actor's bit in `told` for the carry or push that it is about to get, or 0 if that is not
 * news. */
static uint8_t news_of(const solid_move *m, const slot *actor, int32_t axis)
{
    const uint8_t told = actor->told_in == m->world->solid_moves ? actor->told : 0;
    const uint8_t bit = (uint8_t)(actor->fates[axis] == PUSHED ? 2 << axis : 1);
    return is_heard(m->to) ? bit & (uint8_t)~told : 0;
}

static int64_t room_along(solid_move *m, direction way)
{
    int64_t room = room_among_bodies(m, m->solid, way, m->look[way.axis]);
    for (int32_t i = 0; i < m->affected[way.axis].count && room > 0; i++) {
        const slot *actor = body_in(m, m->affected[way.axis], i);
        if (!takes_step(m, actor, way.axis))
            continue;
        if (news_of(m, actor, way.axis))
            return 0;
        room = room_among_cells(m, actor, way, room_among_bodies(m, actor, way, room));
    }
    return room;
}

/* ---- Taking steps ---- */

static void shift(const solid_move *m, slot *body, direction way, int64_t steps)
{
    area place = place_of(body);
    place.at[way.axis] += way.sign * steps;
    hurtle_place_body(m->world, body, place.at[AXIS_X], place.at[AXIS_Y]);
}

static void advance(const solid_move *m, direction way, int64_t steps)
{
    shift(m, m->solid, way, steps);
    for (int32_t i = 0; i < m->affected[way.axis].count; i++)
        if (takes_step(m, body_in(m, m->affected[way.axis], i), way.axis))
            shift(m, body_in(m, m->affected[way.axis], i), way, steps);
}

/* Reports what a body has entered with the step just taken. A crush says that already. */
static void tell_of_passes(solid_move *m, const slot *body, direction way)
{
    area before = place_of(body);
    before.at[way.axis] -= way.sign;
    const area entered = strip_ahead(before, way, 1);
    find_near(m, entered);
    hurtle_sort_bodies(m->world, m->near, AXIS_Y);
    for (int32_t i = 0; i < m->near.count; i++) {
        const slot *other = body_in(m, m->near, i);
        const slot *actor = is_actor(body) ? body : other;
        if (is_actor(actor) && !takes_step(m, other, way.axis) &&
            other->fates[way.axis] != CRUSHED && steps_into(before, place_of(other), way))
            hurtle_tell_of_pass(m->to, actor, actor == body ? other : body);
    }
    if (is_actor(body) && enters_new_cells(before, way))
        hurtle_tell_of_cells(m->to, body, entered);
}

static void tell_of_crush(solid_move *m, const slot *actor, direction way)
{
    hurtle_tell_of_contact(m->to, HURTLE_CRUSHED, actor, actor->body.blocks, place_of(actor), way,
                           obstacle_to(m, actor, way, true));
}

static void tell_of_first_touch(solid_move *m, slot *actor, direction way)
{
    const uint8_t news = news_of(m, actor, way.axis);
    if (!news)
        return;
    actor->told = news | (actor->told_in == m->world->solid_moves ? actor->told : 0);
    actor->told_in = m->world->solid_moves;
    const bool is_pushed = actor->fates[way.axis] == PUSHED;
    hurtle_tell_of_contact(m->to, is_pushed ? HURTLE_PUSHED : HURTLE_CARRIED, actor,
                           actor->body.blocks, place_of(actor),
                           is_pushed ? opposite(way) : NO_NORMAL, m->solid);
}

static void take_step(solid_move *m, direction way)
{
    const index_list affected = m->affected[way.axis];
    advance(m, way, 1);
    if (!is_heard(m->to))
        return;

    tell_of_passes(m, m->solid, way);
    hurtle_sort_bodies(m->world, affected, AXIS_Y);
    for (int32_t i = 0; i < affected.count; i++) {
        slot *actor = body_in(m, affected, i);
        if (actor->fates[way.axis] == CRUSHED) {
            tell_of_crush(m, actor, way);
        } else if (takes_step(m, actor, way.axis)) {
            tell_of_first_touch(m, actor, way);
            tell_of_passes(m, actor, way);
        }
    }
}

static void run(solid_move *m, int32_t dx, int32_t dy)
{
    schedule plan = schedule_of(dx, dy);
    while ((has_steps(&plan, AXIS_X) || has_steps(&plan, AXIS_Y)) && !m->to->ended &&
           m->solid->id != HURTLE_NO_BODY) {
        int64_t room[2] = {0, 0};
        int64_t skipped[2];
        hurtle_list_riders(m->world, m->solid, &m->riders, m->near);
        for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++)
            if (has_steps(&plan, axis))
                decide_fates(m, m->way[axis]);
        for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++)
            if (has_steps(&plan, axis))
                room[axis] = room_along(m, m->way[axis]);

        skip_steps(&plan, room, skipped);
        advance(m, m->way[AXIS_X], skipped[AXIS_X]);
        advance(m, m->way[AXIS_Y], skipped[AXIS_Y]);
        const int32_t axis = next_axis(&plan);
        if (has_steps(&plan, axis)) {
            m->to->time = time_of_tick(dx, dy, plan.next[axis]);
            take_step(m, m->way[axis]);
            finish_step(&plan, axis);
        }
        forget_fates(m, AXIS_X);
        forget_fates(m, AXIS_Y);
    }
}

/* Most solids, most of the time, touch no actor. A long diagonal is not worth asking about,
 * because the rectangle round it is far larger than its path. */
static bool meets_nobody(solid_move *m, int32_t dx, int32_t dy)
{
    if (m->solid->first_attached != NONE || least(magnitude(dx), magnitude(dy)) > LOOK_AHEAD)
        return false;
    find_near(m, widened(swept_area(place_of(m->solid), dx, dy), AXIS_Y, 1));
    for (int32_t i = 0; i < m->near.count; i++)
        if (is_actor(body_in(m, m->near, i)))
            return false;
    return true;
}

hurtle_result hurtle_move_solid(reporter *to, slot *solid, int32_t dx, int32_t dy)
{
    const hurtle_world *world = to->world;
    solid_move m = {
        to,
        world,
        solid,
        .way = {direction_of(AXIS_X, dx), direction_of(AXIS_Y, dy)},
        .look = {least(magnitude(dx), LOOK_AHEAD), least(magnitude(dy), LOOK_AHEAD)},
        .affected = {empty_list(world, MOVE_AFFECTED_X), empty_list(world, MOVE_AFFECTED_Y)},
        .riders = empty_list(world, MOVE_RIDERS),
        .near = empty_list(world, MOVE_NEAR)};
    const hurtle_box start = solid->body.box;
    if (meets_nobody(&m, dx, dy))
        hurtle_place_body(world, solid, start.x + dx, start.y + dy);
    else
        run(&m, dx, dy);
    return (hurtle_result){solid->body.box.x, solid->body.box.y};
}
