/* One actor's move among bodies that stand still: the rule of steps.c, in which a body can refuse
 * a step too. Casts, rays and all moves among slopes go this way as well.
 *
 * A step can differ from the one before it only when an edge of the actor reaches a line between
 * cells, or an edge of a body nearby. So the loop measures the room up to the next such place,
 * skips that many steps, and takes one step by the rule.
 *
 * The three responses to a refused step (slide, stop and bounce) are those of bump.lua.
 */
#include "actor.h"

static const slot *near_body(const actor_move *m, int32_t i)
{
    return &m->to->world->slots[m->near.at[i]];
}

static bool has_slopes(const actor_move *m)
{
    return m->move->grid->slope_count > 0;
}

/* The margin takes in what the last step would enter, and what a bounce or a slope would. */
static void look_ahead(actor_move *m)
{
    m->near_for[AXIS_X] = least(magnitude(m->move->dx), LOOK_AHEAD);
    m->near_for[AXIS_Y] = least(magnitude(m->move->dy), LOOK_AHEAD);
    const area path = swept_area(m->place, m->way[AXIS_X].sign * m->near_for[AXIS_X],
                                 m->way[AXIS_Y].sign * m->near_for[AXIS_Y]);
    if (!m->to->world)
        return;
    const int64_t margin = has_slopes(m) ? SLOPE_REACH : 1;
    hurtle_find_near(m->to->world, grown(path, margin), m->ignore, &m->near);
    if (is_heard(m->to))
        hurtle_sort_bodies(m->to->world, m->near, AXIS_Y);
}

/* The smaller of the room and a number of steps, unless the steps lead to a place behind. */
static int64_t limited(int64_t room, int64_t steps)
{
    return steps >= 0 ? least(room, steps) : room;
}

/* How many steps along an axis are sure to be free, to enter nothing, and to free nothing. */
static ALWAYS_INLINE int64_t room_along(const actor_move *m, int32_t axis, bool in_the_open)
{
    if (m->walk->held[axis])
        return 0;
    const direction way = {axis, m->way[axis].sign};
    int64_t room = m->near_for[axis];
    if (!in_the_open)
        room = least(room, steps_to_cell_line(leading_edge(m->place, way), way));
    for (int32_t i = 0; i < m->near.count; i++)
        room = limited(room, steps_to_reach(m->place, place_of(near_body(m, i)), way));

    if (m->walk->held[!axis]) { /* until the step that takes the trailing edge past the obstacle */
        room = least(room, steps_to_cell_line(trailing_edge(m->place, way) + way.sign, way));
        for (int32_t i = 0; i < m->near.count; i++)
            room = limited(room, steps_to_leave(m->place, place_of(near_body(m, i)), way) - 1);
    }
    return room;
}

static bool bodies_refuse(const terrain *land, area box, hurtle_vector by)
{
    const neighbours *bodies = land->bodies;
    for (int32_t i = 0; i < bodies->near.count; i++) {
        const slot *other = &bodies->world->slots[bodies->near.at[i]];
        const area place = place_of(other);
        const bool from_above = box.at[AXIS_Y] + box.size[AXIS_Y] <= place.at[AXIS_Y];
        if (areas_overlap(moved(box, by), place) && !areas_overlap(box, place) &&
            other->id != HURTLE_NO_BODY &&
            (from_above ? floors_of(land->blocks) : walls_of(land->blocks)) &
                HURTLE_KIND(other->body.kind))
            return true;
    }
    return false;
}

terrain hurtle_terrain_among(const hurtle_grid *grid, hurtle_kinds blocks, const neighbours *bodies)
{
    return (terrain){grid, blocks, bodies->near.count > 0 ? bodies_refuse : NULL, bodies};
}

static bool is_refused(const terrain *land, area place, direction way)
{
    return bodies_refuse(land, place, vector_of(way)) ||
           cells_refuse(land->grid, place, way, land->blocks);
}

/* A face that the box does not press into only makes the step wait for the other axis. */
static void respond_to_face(reporter *to, walker *walk, area place, direction way, face line)
{
    const bool presses = dot(walk->heading, line.normal) < 0;
    if (presses || walk->grips)
        hurtle_tell_of_face(to, walk, place, way, line);
    walk->ended |= presses && walk->response != HURTLE_SLIDE;
    if (presses && walk->response == HURTLE_BOUNCE)
        walk->bounced_off = line.normal;
}

bool hurtle_respond(reporter *to, walker *walk, area place, direction way, index_list near)
{
    const neighbours bodies = {to->world, near};
    const terrain land = hurtle_terrain_among(to->grid, walk->blocks, &bodies);
    const face line = to->grid->slope_count > 0
                          ? hurtle_refusal_of(&land, place, vector_of(way)).face
                          : (face){0};
    const bool by_face = !is_zero(line.normal);
    const bool by_cells =
        !by_face && is_heard(to) && cells_refuse(to->grid, place, way, walk->blocks);
    if (by_face)
        respond_to_face(to, walk, place, way, line);
    else if (by_cells)
        hurtle_tell_of_refusal(to, walk, place, way, NULL);
    walk->held_by_cells[way.axis] = by_cells;
    walk->slid[way.axis] = 0;
    walk->ended |=
        !by_face && (walk->response == HURTLE_STOP || walk->bounces == HURTLE_MAX_BOUNCES);
    const bool bounces = walk->response == HURTLE_BOUNCE && !by_face && !walk->ended &&
                         !is_refused(&land, place, opposite(way));
    walk->held[way.axis] = !bounces;
    walk->reversed[way.axis] ^= bounces;
    walk->bounces += bounces;
    if (bounces)
        walk->heading = hurtle_reflect(walk->heading, vector_of(opposite(way)));
    return bounces;
}

static void advance(actor_move *m, int32_t axis, int64_t steps)
{
    m->place.at[axis] += m->way[axis].sign * steps;
    m->near_for[axis] -= steps;
}

/* Reports what the box has entered since it stood at `before`. */
static void tell_of_passes(actor_move *m, area before, bool in_new_cells)
{
    for (int32_t i = 0; i < m->near.count; i++) {
        const area other = place_of(near_body(m, i));
        if (areas_overlap(m->place, other) && !areas_overlap(before, other))
            hurtle_tell_of_pass(m->to, m->walk->actor, near_body(m, i));
    }
    if (in_new_cells)
        hurtle_tell_of_cells(m->to, m->walk->actor, before, m->place);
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

static stride stride_of(const actor_move *m, direction way)
{
    const neighbours bodies = {m->to->world, m->near};
    const terrain land = hurtle_terrain_among(m->move->grid, m->move->blocks, &bodies);
    if (has_slopes(m) && m->walk->response == HURTLE_SLIDE)
        return hurtle_stride(&land, m->place, way, m->walk->heading, m->walk->grips);
    return (stride){is_refused(&land, m->place, way) ? (hurtle_vector){0} : vector_of(way)};
}

static int64_t changes_so_far(const actor_move *m)
{
    return (int64_t)m->move->grid->revision - hurtle_world_count(m->to->world);
}

static void note_face(actor_move *m, face line, direction way, int64_t now)
{
    if (!same_face(line, m->on)) {
        hurtle_report_waypoint(m->move, m->place, time_of_tick(m->move->dx, m->move->dy, now));
        m->tried_at = NOWHERE_YET;
    }
    m->just_turned = NEAR;
    m->on = line;
    prepare_observer(m, now);
    if (m->walk->grips || dot(m->walk->heading, line.normal) < 0)
        hurtle_tell_of_face(m->to, m->walk, m->place, way, line);
}

static void try_step(actor_move *m, int32_t axis)
{
    const int64_t now = m->plan.next[axis];
    const int64_t changes = changes_so_far(m);
    const stride next = stride_of(m, m->way[axis]);
    const bool refused = is_zero(next.by);
    if (!is_zero(next.why.face.normal))
        note_face(m, next.why.face, m->way[axis], now);
    if (refused) {
        prepare_observer(m, now);
        if (!respond(m, m->way[axis], now)) {
            m->plan.next[axis] = m->plan.end; /* wait for the other axis */
            m->obstacle_gone = changes_so_far(m) != changes;
            return;
        }
    }
    const direction way = m->way[axis];
    const hurtle_vector by = refused ? vector_of(way) : next.by;
    const area before = m->place;
    hurtle_report_step(m->move, before, way, now, false, refused || m->walk->held[axis]);
    m->place = moved(before, by);
    m->near_for[axis]--;
    if (!is_zero(hurtle_turn(by, vector_of(opposite(way)))) || next.why.refused)
        m->near_for[axis] = -1; /* it has left its straight path */
    if (prepare_observer(m, now))
        tell_of_passes(m, before, has_slopes(m) || enters_new_cells(before, way));

    finish_step(&m->plan, axis);
    note_step(m->walk, way);
    m->obstacle_gone = false;
    if (m->walk->held[!axis])
        m->plan.next[!axis] = now; /* it may be free now: try again at once */
}

/* Whether the cells that are in reach before the next look ahead are all empty, and of no interest.
 */
static bool is_in_the_open(const actor_move *m)
{
    const hurtle_observer *observer = &m->to->observer;
    const area path = swept_area(m->place, m->way[AXIS_X].sign * m->near_for[AXIS_X],
                                 m->way[AXIS_Y].sign * m->near_for[AXIS_Y]);
    return !observer->test && !(observer->watch & HURTLE_KIND(HURTLE_EMPTY)) &&
           !hurtle_area_overlaps(m->move->grid, grown(path, 2), kinds_in(0));
}

static void skip_ahead(actor_move *m)
{
    const bool open = has_slopes(m) && is_in_the_open(m);
    int64_t room[2] = {room_along(m, AXIS_X, open), room_along(m, AXIS_Y, open)};
    int64_t skipped[2];
    if (has_slopes(m) && !open)
        hurtle_room_among_slopes(m, room);
    skip_steps(&m->plan, room, skipped);
    advance(m, AXIS_X, skipped[AXIS_X]);
    advance(m, AXIS_Y, skipped[AXIS_Y]);
}

static hurtle_result run(actor_move *m)
{
    if (is_heard(m->to))
        tell_of_passes(m, NOWHERE_YET, true);

    while (!is_over(m)) {
        const bool may_skip =
            !m->to->literal && !m->walk->held[next_axis(&m->plan)] && !m->obstacle_gone;
        const bool on_face = m->just_turned > 0 && (uint64_t)gap_to(m->on, m->place) <= NEAR;
        m->just_turned -= m->just_turned > 0;
        if (may_skip && on_face)
            hurtle_run_along_face(m);
        if (m->near_for[AXIS_X] < 0 || m->near_for[AXIS_Y] < 0)
            look_ahead(m);
        if (may_skip && !on_face && !is_over(m))
            skip_ahead(m);
        if (!is_over(m))
            try_step(m, next_axis(&m->plan));
    }
    return hurtle_report_end(m->move, m->place, m->walk->held);
}

/* Most moves meet no other body, and an actor that slides then needs only the grid. */
static bool needs_only_sweep(const actor_move *m)
{
    if (m->walk->response != HURTLE_SLIDE || is_heard(m->to) || has_slopes(m) ||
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
    const hurtle_move traced = {move->grid, move->box,    move->dx,
                                move->dy,   move->blocks, path.waypoint || path.test ? &path : NULL,
                                move->grips};
    move = &traced;
    actor_move m = {to,
                    walk,
                    ignore,
                    move,
                    area_of(move->box),
                    schedule_of(move->dx, move->dy),
                    {direction_along(move, AXIS_X), direction_along(move, AXIS_Y)},
                    near};
    walk->heading = (hurtle_vector){move->dx, move->dy};
    walk->grips = move->grips;
    look_ahead(&m);
    const hurtle_result end = needs_only_sweep(&m) ? hurtle_sweep(NULL, move) : run(&m);
    hurtle_place_body(to->world, walk->actor, (area){{end.x, end.y}});
    walk->held[AXIS_X] = end.blocked_x;
    walk->held[AXIS_Y] = end.blocked_y;
    return end;
}

hurtle_result hurtle_move_among_slopes(const hurtle_move *move, hurtle_response response,
                                       bool literal)
{
    reporter to = {
        NULL, move->grid, move->observer ? *move->observer : (hurtle_observer){0}, {0, 1}, literal};
    return hurtle_move_alone(&to, &(walker){NULL, move->blocks, response}, move, NULL,
                             (index_list){0});
}
