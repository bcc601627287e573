/* One actor's move among bodies that stand still: the rule of steps.c, in which a body can refuse
 * a step too. Casts and rays go this way as well.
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
    walker *walk;
    const slot *ignore;
    const hurtle_move *move;
    area place;
    schedule plan;
    direction way[2];
    index_list near;     /* every body that it can touch... */
    int64_t near_for[2]; /* ...within this many more steps along each axis */
    bool
        obstacle_gone; /* the observer removed a body or a cell when it heard of the last contact */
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
    hurtle_find_near(m->to->world, grown(path, 1), m->ignore, &m->near);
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
    if (m->walk->held[axis])
        return 0;
    const direction way = {axis, m->way[axis].sign};
    int64_t room = least(m->near_for[axis], steps_to_cell_line(leading_edge(m->place, way), way));
    for (int32_t i = 0; i < m->near.count; i++)
        room = limited(room, steps_to_reach(m->place, place_of(near_body(m, i)), way));

    if (m->walk->held[!axis]) { /* until the step that takes the trailing edge past the obstacle */
        room = least(room, steps_to_cell_line(trailing_edge(m->place, way) + way.sign, way));
        for (int32_t i = 0; i < m->near.count; i++)
            room = limited(room, steps_to_leave(m->place, place_of(near_body(m, i)), way) - 1);
    }
    return room;
}

static bool is_refused(const hurtle_world *world, hurtle_kinds blocks, area place, direction way,
                       index_list near)
{
    for (int32_t i = 0; i < near.count; i++)
        if (body_refuses(&world->slots[near.at[i]], place, way, blocks))
            return true;
    return cells_refuse(world->grid, place, way, blocks);
}

bool hurtle_respond(reporter *to, walker *walk, area place, direction way, index_list near)
{
    const bool by_cells = is_heard(to) && cells_refuse(to->world->grid, place, way, walk->blocks);
    if (by_cells)
        hurtle_tell_of_refusal(to, walk, place, way, NULL);
    walk->held_by_cells[way.axis] = by_cells;
    walk->slid[way.axis] = 0;
    walk->ended |= walk->response == HURTLE_STOP || walk->bounces == HURTLE_MAX_BOUNCES;
    const bool bounces = walk->response == HURTLE_BOUNCE && !walk->ended &&
                         !is_refused(to->world, walk->blocks, place, opposite(way), near);
    walk->held[way.axis] = !bounces;
    walk->reversed[way.axis] ^= bounces;
    walk->bounces += bounces;
    return bounces;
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

/* Reports what the step just taken has entered, or with no axis, all that the actor starts in. */
static void tell_of_passes(actor_move *m, int32_t axis, area entered_cells)
{
    for (int32_t i = 0; i < m->near.count; i++) {
        const slot *other = near_body(m, i);
        if (areas_overlap(m->place, place_of(other)) &&
            (axis == NONE || just_reached(m, other, axis)))
            hurtle_tell_of_pass(m->to, m->walk->actor, other);
    }
    if (entered_cells.size[AXIS_X] > 0 && entered_cells.size[AXIS_Y] > 0)
        hurtle_tell_of_cells(m->to, m->walk->actor, entered_cells);
}

/* Brings the world and the clock up to date, if there is an observer to see them. */
static bool prepare_observer(actor_move *m, int64_t now)
{
    if (!is_heard(m->to))
        return false;
    hurtle_place_body(m->to->world, m->walk->actor, m->place);
    m->to->time = time_of_tick(m->move->dx, m->move->dy, now);
    return true;
}

static bool is_over(const actor_move *m)
{
    return m->walk->ended || !(has_steps(&m->plan, AXIS_X) || has_steps(&m->plan, AXIS_Y));
}

/* Returns true if the axis has turned round, and can step that way. */
static bool respond(actor_move *m, direction way, int64_t now)
{
    hurtle_report_step(m->move, m->place, way, now, true, m->walk->held[way.axis]);
    for (int32_t i = 0; i < m->near.count && is_heard(m->to); i++)
        if (body_refuses(near_body(m, i), m->place, way, m->move->blocks))
            hurtle_tell_of_refusal(m->to, m->walk, m->place, way, near_body(m, i));
    if (!hurtle_respond(m->to, m->walk, m->place, way, m->near))
        return false;
    m->way[way.axis] = opposite(way);
    look_ahead(m);
    return true;
}

static void try_step(actor_move *m, int32_t axis)
{
    const hurtle_world *world = m->to->world;
    const int64_t now = m->plan.next[axis];
    const int32_t bodies = world->count;
    const uint64_t revision = world->grid->revision;
    const bool refused = is_refused(world, m->move->blocks, m->place, m->way[axis], m->near);
    if (refused) {
        prepare_observer(m, now);
        if (!respond(m, m->way[axis], now)) {
            m->plan.next[axis] = m->plan.end; /* wait for the other axis */
            m->obstacle_gone = world->count != bodies || world->grid->revision != revision;
            return;
        }
    }
    const direction way = m->way[axis];
    const area entered_cells = strip_ahead(m->place, way, enters_new_cells(m->place, way));
    hurtle_report_step(m->move, m->place, way, now, false, refused || m->walk->held[axis]);
    advance(m, axis, 1);
    if (prepare_observer(m, now))
        tell_of_passes(m, axis, entered_cells);

    finish_step(&m->plan, axis);
    note_step(m->walk, way);
    m->obstacle_gone = false;
    if (m->walk->held[!axis])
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
        if (!m->walk->held[next_axis(&m->plan)] && !m->obstacle_gone)
            skip_ahead(m);
        if (!is_over(m))
            try_step(m, next_axis(&m->plan));
    }
    return hurtle_report_end(m->move, m->place, m->walk->held);
}

/* Most moves meet no other body, and an actor that slides then needs only the grid. */
static bool needs_only_sweep(const actor_move *m)
{
    if (m->walk->response != HURTLE_SLIDE || is_heard(m->to) ||
        greatest(magnitude(m->move->dx), magnitude(m->move->dy)) > LOOK_AHEAD)
        return false;
    const area path = swept_area(m->place, m->move->dx, m->move->dy);
    for (int32_t i = 0; i < m->near.count; i++)
        if (areas_overlap(path, place_of(near_body(m, i))))
            return false;
    return true;
}

hurtle_result hurtle_move_alone(reporter *to, walker *walk, const hurtle_move *move,
                                const slot *ignore, index_list near)
{
    const hurtle_observer path = {to->observer.context, .waypoint = to->observer.waypoint,
                                  .test = to->observer.test};
    const hurtle_move traced = {move->grid,   move->box,
                                move->dx,     move->dy,
                                move->blocks, path.waypoint || path.test ? &path : NULL};
    move = &traced;
    actor_move m = {to,
                    walk,
                    ignore,
                    move,
                    area_of(move->box),
                    schedule_of(move->dx, move->dy),
                    {direction_along(move, AXIS_X), direction_along(move, AXIS_Y)},
                    near};
    look_ahead(&m);
    const hurtle_result end = needs_only_sweep(&m) ? hurtle_sweep(NULL, move) : run(&m);
    hurtle_place_body(to->world, walk->actor, (area){{end.x, end.y}});
    walk->held[AXIS_X] = end.blocked_x;
    walk->held[AXIS_Y] = end.blocked_y;
    return end;
}
