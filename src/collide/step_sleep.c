/* What makes a step quick: a body sleeps through the steps at which nothing new can happen.
 *
 * What a step does depends only on which edges are level with, before or after which. So an actor
 * sleeps until one of its edges comes to an edge of a body, or to a line between cells. This is
 * event-driven simulation, as in Alder and Wainwright's model of molecules (1959). It changes no
 * result, so a first reading can skip this file.
 */
#include "step.h"

static const hurtle_time never = {1, 1};

/* Both parts of a time are at most 2^31 here, so the products fit. */
static bool is_before(hurtle_time a, hurtle_time b)
{
    return a.part * b.whole < b.part * a.whole;
}

static hurtle_time earlier(hurtle_time a, hurtle_time b)
{
    return is_before(a, b) ? a : b;
}

/* Bodies that are farther apart than this cannot matter to each other before the next moment. */
static int64_t within_a_moment(const step *s)
{
    return among_slopes(s) ? 2 * SLOPE_REACH : 6;
}

static area widened_by(area place, const int64_t margins[2], int64_t times)
{
    return widened(widened(place, AXIS_X, times * margins[AXIS_X]), AXIS_Y,
                   times * margins[AXIS_Y]);
}

/* ---- Where a sleeper is ---- */

/* The two gaits that may move a sleeper along an axis; NULL for each that does not. */
static void gaits_of(const step *s, const slot *body, int32_t axis, const gait *gaits[2])
{
    const part *its = part_of(s, body);
    gaits[0] = its->leader[axis] ? &part_of(s, its->leader[axis])->own[axis] : NULL;
    gaits[1] = its->walks[axis] ? &its->own[axis] : NULL;
}

static int64_t travelled(const step *s, const slot *body, int32_t axis)
{
    const gait *gaits[2];
    gaits_of(s, body, axis, gaits);
    return (gaits[0] ? gaits[0]->sign * steps_taken(s, gaits[0]) : 0) +
           (gaits[1] ? gaits[1]->sign * steps_taken(s, gaits[1]) : 0);
}

void hurtle_settle(const step *s, slot *body)
{
    const part *its = part_of(s, body);
    if (!its->enrolled || its->awake)
        return;
    body->body.box.x = (int32_t)(its->base[AXIS_X] + travelled(s, body, AXIS_X));
    body->body.box.y = (int32_t)(its->base[AXIS_Y] + travelled(s, body, AXIS_Y));
}

void hurtle_find_sleepers(const step *s, area place, index_list *found)
{
    hurtle_broad_phase_query(s->world->broad_phase, widened_by(place, s->stray, 1), found);
    const int32_t count = found->count;
    found->count = 0;
    for (int32_t i = 0; i < count; i++) {
        hurtle_settle(s, body_in(s, *found, i));
        if (areas_overlap(place, place_of(body_in(s, *found, i))))
            found->at[found->count++] = found->at[i];
    }
}

/* ---- The queue of alarms: a binary heap, with the earliest first ---- */

static part *queued(const step *s, int32_t place)
{
    return part_of(s, body_in(s, s->queue, place - 1));
}

static void put_in_queue(const step *s, int32_t place, int32_t index)
{
    s->queue.at[place - 1] = index;
    queued(s, place)->place_in_queue = place;
}

void hurtle_set_alarm(step *s, const slot *body, hurtle_time time)
{
    part *its = part_of(s, body);
    if (!its->enrolled) {
        *its = (part){.enrolled = true, .base = {body->body.box.x, body->body.box.y}};
        s->enrolled.at[s->enrolled.count++] = index_of(s->world, body);
    }
    if (its->awake || !is_before(time, its->place_in_queue ? its->alarm : never))
        return;
    int32_t place = its->place_in_queue ? its->place_in_queue : ++s->queue.count;
    for (; place > 1 && is_before(time, queued(s, place / 2)->alarm); place /= 2)
        put_in_queue(s, place, s->queue.at[place / 2 - 1]);
    its->alarm = time;
    put_in_queue(s, place, index_of(s->world, body));
}

static slot *take_earliest(step *s)
{
    slot *first = body_in(s, s->queue, 0);
    const hurtle_time time = queued(s, s->queue.count)->alarm;
    const int32_t last = s->queue.at[--s->queue.count];
    int32_t place = 1;
    for (int32_t child = 2; child <= s->queue.count; place = child, child *= 2) {
        child += child < s->queue.count &&
                 is_before(queued(s, child + 1)->alarm, queued(s, child)->alarm);
        if (!is_before(queued(s, child)->alarm, time))
            break;
        put_in_queue(s, place, s->queue.at[child - 1]);
    }
    put_in_queue(s, place, last);
    part_of(s, first)->place_in_queue = 0;
    return first;
}

/* ---- How long an actor may sleep ---- */

/* When the step falls due that follows `room` more. */
static hurtle_time after_steps(const step *s, const gait *own, int64_t room)
{
    const int64_t number = steps_taken(s, own) + room;
    return number < own->most ? (hurtle_time){number, own->steps} : never;
}

static bool in_unison(const gait *a, const gait *b)
{
    return a && b && a->steps == b->steps && a->most == b->most && a->sign == b->sign &&
           a->turn == b->turn;
}

/* The first moment at which `a` may go more than room[0] units backward, or room[1] forward, as
 * seen from `b`, or from the grid if that is NULL. Gaits that go the same way share the room. */
static hurtle_time out_of_room(const step *s, const slot *a, const slot *b, int32_t axis,
                               const int64_t room[2])
{
    const gait *gaits[4] = {NULL};
    gaits_of(s, a, axis, gaits);
    if (b)
        gaits_of(s, b, axis, gaits + 2);
    if (in_unison(gaits[0], gaits[2]))
        gaits[0] = gaits[2] = NULL;
    hurtle_time first = never;
    for (int32_t side = 0; side < 2; side++) {
        const gait *sharing[4];
        int32_t count = 0;
        for (int32_t i = 0; i < 4; i++)
            if (gaits[i] && ((gaits[i]->sign > 0) == (i < 2)) == side)
                sharing[count++] = gaits[i];
        for (int32_t i = 0; i < count; i++)
            first = earlier(first, after_steps(s, sharing[i], room[side] / count));
    }
    return first;
}

/* Cuts the room so that it ends one unit before two edges, `apart` units apart, come level. */
static void stop_short(int64_t room[2], int64_t apart)
{
    if (magnitude(apart) <= 1)
        room[0] = room[1] = 0;
    room[apart > 0] = least(room[apart > 0], greatest(magnitude(apart) - 1, 0));
}

/* Bodies with a gap between them cannot meet until every gap has closed. */
static hurtle_time next_meeting(const step *s, const slot *a, const slot *b)
{
    const area p = place_of(a);
    const area q = place_of(b);
    hurtle_time closed = {0, 0};
    hurtle_time level = never;
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
        int64_t room[2] = {INT32_MAX, INT32_MAX};
        const int64_t apart = q.at[axis] - p.at[axis];
        stop_short(room, apart - p.size[axis]);
        stop_short(room, apart + q.size[axis]);
        if (apart - p.size[axis] > 1 || apart + q.size[axis] < -1) {
            const hurtle_time time = out_of_room(s, a, b, axis, room);
            closed = is_before(time, closed) ? closed : time;
        } else {
            stop_short(room, apart);
            stop_short(room, apart + q.size[axis] - p.size[axis]);
            level = earlier(level, out_of_room(s, a, b, axis, room));
        }
    }
    return closed.whole ? closed : level;
}

/* The alarm that an actor needs whatever other bodies do. */
static hurtle_time next_change(const step *s, const slot *actor, int32_t axis, bool near_cells,
                               int64_t most)
{
    part *its = part_of(s, actor);
    const area place = place_of(actor);
    int64_t room[2] = {most, most};
    for (int32_t side = 0; side < 2 && near_cells; side++) {
        const int64_t within = (place.at[axis] + side * place.size[axis]) & (HURTLE_CELL - 1);
        stop_short(room, -within);
        stop_short(room, HURTLE_CELL - within);
    }
    if (its->leader[axis] && is_heard(&s->to) && *last_told(its, axis) != its->leader[axis])
        room[0] = room[1] = 0;
    hurtle_time time = out_of_room(s, actor, NULL, axis, room);
    /* One solid pushes it, and another may carry it away from that. */
    if (its->carrier[axis] && its->pushed[axis]) {
        const gait *carry = &part_of(s, its->carrier[axis])->own[axis];
        if (!its->leader[axis] || !in_unison(carry, &part_of(s, its->leader[axis])->own[axis]))
            time = earlier(time, after_steps(s, carry, 0));
    }
    return time;
}

/* Lists every body that may come near this one before either of them next wakes. */
static void look_ahead(const step *s, const slot *body, index_list *found)
{
    hurtle_broad_phase_query(s->world->broad_phase,
                             grown(widened_by(place_of(body), s->stray, 2), within_a_moment(s)),
                             found);
}

static bool overlaps_a_slope(const hurtle_grid *grid, area place)
{
    for (cell_scan c = hurtle_scan(grid, place, kinds_in(0)); hurtle_scan_next(&c);)
        if (grid_slope(grid, c.column, c.row) != HURTLE_NO_SLOPE &&
            hurtle_hits_cell(grid, place, c.column, c.row))
            return true;
    return false;
}

/* How far an actor may go before it is beside a slope. There it wakes for every step. */
static int64_t room_from_slopes(const step *s, const slot *actor)
{
    int64_t room = least(greatest(s->stray[AXIS_X], s->stray[AXIS_Y]) + 1, LOOK_AHEAD);
    while (room > 0 && overlaps_a_slope(s->world->grid, grown(place_of(actor), room + 3)))
        room /= 2;
    return room;
}

static void set_next_alarm(step *s, const slot *actor)
{
    const bool near_cells = hurtle_area_overlaps(
        s->world->grid, grown(widened_by(place_of(actor), s->stray, 1), within_a_moment(s)),
        kinds_in(0));
    const int64_t room = near_cells && among_slopes(s) ? room_from_slopes(s, actor) : LOOK_AHEAD;
    hurtle_time time = earlier(next_change(s, actor, AXIS_X, near_cells, room),
                               next_change(s, actor, AXIS_Y, near_cells, room));
    look_ahead(s, actor, &s->near);
    for (int32_t i = 0; i < s->near.count; i++) {
        slot *other = body_in(s, s->near, i);
        hurtle_settle(s, other);
        if (other != actor)
            time = earlier(time, next_meeting(s, actor, other));
        /* Any step of a body nearby may make room for a detour. */
        for (int32_t axis = AXIS_X; axis <= AXIS_Y && room == 0; axis++)
            if (areas_overlap(grown(place_of(actor), SLOPE_REACH), place_of(other)))
                time = earlier(time, out_of_room(s, other, NULL, axis, (int64_t[2]){0, 0}));
    }
    hurtle_set_alarm(s, actor, time);
}

void hurtle_put_all_to_sleep(step *s)
{
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
        if (s->solids_go[axis][0] || s->solids_go[axis][1])
            hurtle_decide_rides(s, axis, FORESEEN);
        for (int32_t i = 0; i < s->awake.count; i++) {
            const slot *actor = body_in(s, s->awake, i);
            part *its = part_of(s, actor);
            its->leader[axis] = its->by != 0 ? its->leader[axis] : NULL;
            its->walks[axis] =
                its->own[axis].steps > 0 && !its->walk.held[axis] && !its->walk.ended;
            its->base[axis] = place_of(actor).at[axis] - travelled(s, actor, axis);
            its->by = 0;
            its->pusher[0] = its->pusher[1] = NULL;
        }
    }
    for (int32_t i = 0; i < s->awake.count; i++)
        part_of(s, body_in(s, s->awake, i))->awake = false;
    for (int32_t i = 0; i < s->awake.count; i++)
        set_next_alarm(s, body_in(s, s->awake, i));
    s->awake.count = 0;
}

/* ---- Waking ---- */

void hurtle_rouse_around(step *s, const slot *body)
{
    index_list near = empty_list(s->world, QUERY_NEAR);
    look_ahead(s, body, &near);
    for (int32_t i = 0; i < near.count; i++)
        if (is_actor(body_in(s, near, i)))
            hurtle_set_alarm(s, body_in(s, near, i), s->to.time);
    for (int32_t i = body->first_attached; i != NONE; i = s->world->slots[i].next)
        hurtle_set_alarm(s, &s->world->slots[i], s->to.time);
}

/* While all solids go one way, what happens at the front of a pushed row cannot change the rest of
 * it. So the rest may sleep on, and a long row does not wake whole for each actor that joins it. */
static bool may_sleep_behind(const step *s, const slot *sleeper, const slot *woken)
{
    const part *its = part_of(s, sleeper);
    const int32_t axis = its->leader[AXIS_X] ? AXIS_X : AXIS_Y;
    if (!its->leader[axis] || !its->pushed[axis] || its->motion)
        return false;
    const direction way = {axis, part_of(s, its->leader[axis])->own[axis].sign};
    return !s->solids_go[axis][way.sign < 0] && !s->solids_go[!axis][0] &&
           !s->solids_go[!axis][1] &&
           steps_to_reach(place_of(sleeper), place_of(woken), way) >= 0 &&
           hurtle_would_push(sleeper, woken, way);
}

static void wake_actor(step *s, const slot *actor)
{
    part *its = part_of(s, actor);
    its->awake = true;
    s->awake.at[s->awake.count++] = index_of(s->world, actor);
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++)
        its->due[axis] = its->walk.held[axis] ||
                         (its->own[axis].turn >= s->turn && falls_due(s, &its->own[axis]));
    hurtle_look_around(s, actor, within_a_moment(s));
    for (int32_t i = 0; i < s->near.count; i++) {
        const slot *other = body_in(s, s->near, i);
        if (is_actor(other) && !may_sleep_behind(s, other, actor))
            hurtle_set_alarm(s, other, s->to.time);
    }
}

/* Nothing changes a solid's move, so it never wakes. Its alarm only brings the broad phase up to
 * date, and lets the actors ahead of it know. */
void hurtle_wake_those_due(step *s)
{
    while (s->queue.count > 0 && !is_before(s->to.time, queued(s, 1)->alarm)) {
        slot *body = take_earliest(s);
        if (body->id == HURTLE_NO_BODY)
            continue;
        hurtle_settle(s, body);
        hurtle_place_body(s->world, body, place_of(body));
        if (is_actor(body)) {
            wake_actor(s, body);
            continue;
        }
        hurtle_rouse_around(s, body);
        for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++)
            hurtle_set_alarm(s, body, after_steps(s, &part_of(s, body)->own[axis], LOOK_AHEAD));
    }
}
