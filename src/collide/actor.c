/* An actor's move: the rule of steps.c, with other bodies that can refuse a step too.
 *
 * A step can differ from the one before it only when an edge of the actor reaches a line between
 * cells, or an edge of a body nearby. So the loop measures the room up to the next such place,
 * skips that many steps, and takes one step by the rule.
 *
 * The three responses to a refused step (slide, stop and bounce) are those of bump.lua.
 */
#include "schedule.h"
#include "world.h"

typedef struct actor_move {
    reporter *to;
    slot *actor;
    const slot *ignore;
    const hurtle_move *move;
    area place;
    schedule plan;
    direction way[2];
    index_list near;     /* every body that it can touch... */
    int64_t near_for[2]; /* ...within this many more steps along each axis */
    bool held[2];        /* the last step along that axis was refused */
    bool held_by_cells[2];
    bool obstacle_gone; /* the listener removed a body when it heard of the last contact */
    int32_t bounces;
} actor_move;

static const slot *near_body(const actor_move *m, int32_t i)
{
    return &m->to->world->slots[m->near.at[i]];
}

/* The margin of one unit takes in what the last step would enter, and what a bounce would. */
static void look_ahead(actor_move *m)
{
    m->near_for[AXIS_X] = least(magnitude(m->move->dx), LOOK_AHEAD);
    m->near_for[AXIS_Y] = least(magnitude(m->move->dy), LOOK_AHEAD);
    const area path = swept_area(m->place, m->way[AXIS_X].sign * m->near_for[AXIS_X],
                                 m->way[AXIS_Y].sign * m->near_for[AXIS_Y]);
    hurtle_broad_phase_query(m->to->world->broad_phase,
                             widened(widened(path, AXIS_X, 1), AXIS_Y, 1), &m->near);
    for (int32_t i = 0; i < m->near.count; i++)
        if (near_body(m, i) == m->ignore)
            m->near.at[i] = m->near.at[--m->near.count];
    if (is_heard(m->to))
        hurtle_sort_bodies(m->to->world, m->near, AXIS_Y);
}

/* The smaller of the room and a number of steps, unless the steps lead to a place behind. */
static int64_t limited(int64_t room, int64_t steps)
{
    return steps >= 0 ? least(room, steps) : room;
}

/* How many steps along an axis are sure to be free, to enter nothing, and to free nothing. */
static ALWAYS_INLINE int64_t room_along(const actor_move *m, int32_t axis)
{
    if (m->held[axis])
        return 0;
    const direction way = {axis, m->way[axis].sign};
    int64_t room = least(m->near_for[axis], steps_to_cell_line(leading_edge(m->place, way), way));
    for (int32_t i = 0; i < m->near.count; i++)
        room = limited(room, steps_to_reach(m->place, place_of(near_body(m, i)), way));

    if (m->held[!axis]) { /* until the step that takes the trailing edge past the obstacle */
        room = least(room, steps_to_cell_line(trailing_edge(m->place, way) + way.sign, way));
        for (int32_t i = 0; i < m->near.count; i++)
            room = limited(room, steps_to_leave(m->place, place_of(near_body(m, i)), way) - 1);
    }
    return room;
}

static bool is_refused(const actor_move *m, direction way)
{
    for (int32_t i = 0; i < m->near.count; i++)
        if (body_refuses(near_body(m, i), m->place, way, m->move->blocks))
            return true;
    return cells_refuse(m->move->grid, m->place, way, m->move->blocks);
}

static void advance(actor_move *m, int32_t axis, int64_t steps)
{
    m->place.at[axis] += m->way[axis].sign * steps;
    m->near_for[axis] -= steps;
}

/* Whether the last step along an axis brought the leading edge past the near side of a body. */
static bool just_reached(const actor_move *m, const slot *other, int32_t axis)
{
    return steps_to_reach(m->place, place_of(other), m->way[axis]) == -1;
}

/* An axis that is already held reports only what it has newly slid up against. */
static void tell_of_contacts(actor_move *m, direction way)
{
    const bool was_held = m->held[way.axis];
    const hurtle_contact_type type = was_held ? HURTLE_GRAZED : HURTLE_BLOCKED;
    for (int32_t i = 0; i < m->near.count; i++) {
        const slot *other = near_body(m, i);
        if (body_refuses(other, m->place, way, m->move->blocks) &&
            (!was_held || just_reached(m, other, !way.axis)))
            hurtle_tell_of_contact(m->to, type, m->actor, m->move->blocks, m->place, way, other);
    }
    const bool by_cells = cells_refuse(m->move->grid, m->place, way, m->move->blocks);
    if (by_cells && !(was_held && m->held_by_cells[way.axis]))
        hurtle_tell_of_contact(m->to, type, m->actor, m->move->blocks, m->place, way, NULL);
    m->held_by_cells[way.axis] = by_cells;
}

/* Reports what the step just taken has entered, or with no axis, all that the actor starts in. */
static void tell_of_passes(actor_move *m, int32_t axis, area entered_cells)
{
    for (int32_t i = 0; i < m->near.count; i++) {
        const slot *other = near_body(m, i);
        if (areas_overlap(m->place, place_of(other)) &&
            (axis == NONE || just_reached(m, other, axis)))
            hurtle_tell_of_pass(m->to, m->actor, other);
    }
    if (entered_cells.size[AXIS_X] > 0 && entered_cells.size[AXIS_Y] > 0)
        hurtle_tell_of_cells(m->to, m->actor, entered_cells);
}

/* Brings the world and the clock up to date, if there is a listener to see them. */
static bool prepare_listener(actor_move *m, int64_t now)
{
    if (!is_heard(m->to))
        return false;
    hurtle_place_body(m->to->world, m->actor, m->place.at[AXIS_X], m->place.at[AXIS_Y]);
    m->to->time = time_of_tick(m->move->dx, m->move->dy, now);
    return true;
}

static bool is_over(const actor_move *m)
{
    return m->to->ended || (m->actor && m->actor->id == HURTLE_NO_BODY) ||
           !(has_steps(&m->plan, AXIS_X) || has_steps(&m->plan, AXIS_Y));
}

/* Responds to a refused step. Returns true if the axis has turned round and can step that way. */
static bool respond(actor_move *m, int32_t axis)
{
    const int64_t now = m->plan.next[axis];
    hurtle_report_step(m->move, m->place, m->way[axis], now, true, m->held[axis]);
    if (prepare_listener(m, now))
        tell_of_contacts(m, m->way[axis]);
    m->held[axis] = true;

    const hurtle_response response = m->to->response;
    m->to->ended |= response == HURTLE_STOP || m->bounces == HURTLE_MAX_BOUNCES;
    if (response != HURTLE_BOUNCE || is_over(m) || is_refused(m, opposite(m->way[axis])))
        return false;
    m->bounces++;
    m->way[axis] = opposite(m->way[axis]);
    look_ahead(m);
    return true;
}

static void try_step(actor_move *m, int32_t axis)
{
    const int64_t now = m->plan.next[axis];
    const int32_t bodies = m->to->world->count;
    const uint64_t revision = m->move->grid->revision;
    if (is_refused(m, m->way[axis]) && !respond(m, axis)) {
        m->plan.next[axis] = m->plan.end; /* wait for the other axis */
        m->obstacle_gone = m->to->world->count != bodies || m->move->grid->revision != revision;
        return;
    }
    const direction way = m->way[axis];
    const area entered_cells = strip_ahead(m->place, way, enters_new_cells(m->place, way));
    hurtle_report_step(m->move, m->place, way, now, false, m->held[axis]);
    advance(m, axis, 1);
    if (prepare_listener(m, now))
        tell_of_passes(m, axis, entered_cells);

    finish_step(&m->plan, axis);
    m->held[axis] = m->obstacle_gone = false;
    if (m->held[!axis])
        m->plan.next[!axis] = now; /* it may be free now: try again at once */
}

static void skip_ahead(actor_move *m)
{
    int64_t skipped[2];
    skip_steps(&m->plan, (int64_t[2]){room_along(m, AXIS_X), room_along(m, AXIS_Y)}, skipped);
    advance(m, AXIS_X, skipped[AXIS_X]);
    advance(m, AXIS_Y, skipped[AXIS_Y]);
}

static hurtle_result run(actor_move *m)
{
    if (is_heard(m->to))
        tell_of_passes(m, NONE, m->place);

    while (!is_over(m)) {
        if (m->near_for[AXIS_X] < 0 || m->near_for[AXIS_Y] < 0)
            look_ahead(m);
        if (!m->held[next_axis(&m->plan)] && !m->obstacle_gone)
            skip_ahead(m);
        if (!is_over(m))
            try_step(m, next_axis(&m->plan));
    }
    return hurtle_report_end(m->move, m->place, m->held);
}

/* Most moves meet no other body, and an actor that slides then needs only the grid. */
static bool needs_only_sweep(const actor_move *m)
{
    if (m->to->response != HURTLE_SLIDE || is_heard(m->to) ||
        greatest(magnitude(m->move->dx), magnitude(m->move->dy)) > LOOK_AHEAD)
        return false;
    const area path = swept_area(m->place, m->move->dx, m->move->dy);
    for (int32_t i = 0; i < m->near.count; i++)
        if (areas_overlap(path, place_of(near_body(m, i))))
            return false;
    return true;
}

hurtle_result hurtle_move_actor(reporter *to, slot *actor, const hurtle_move *move,
                                const slot *ignore, index_list near)
{
    const hurtle_observer path = {to->observer.context, .waypoint = to->observer.waypoint,
                                  .test = to->observer.test};
    const hurtle_move traced = {move->grid,   move->box,
                                move->dx,     move->dy,
                                move->blocks, path.waypoint || path.test ? &path : NULL};
    move = &traced;
    const direction x = direction_along(move, AXIS_X);
    const direction y = direction_along(move, AXIS_Y);
    actor_move m = {
        to, actor, ignore, move, area_of(move->box), schedule_of(move->dx, move->dy), {x, y}, near};
    look_ahead(&m);
    const hurtle_result end = needs_only_sweep(&m) ? hurtle_sweep(NULL, move) : run(&m);
    hurtle_place_body(to->world, actor, end.x, end.y);
    to->reversed[AXIS_X] = m.way[AXIS_X].sign != x.sign;
    to->reversed[AXIS_Y] = m.way[AXIS_Y].sign != y.sign;
    return end;
}
