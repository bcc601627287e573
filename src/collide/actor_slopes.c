/* Shortcuts for a move among slopes. They change no result, so a first reading can skip them. */
#include "actor.h"

enum { SHORTEST_RUN = 4 };

static hurtle_vector vector_by(const actor_move *m, const int64_t steps[2])
{
    return (hurtle_vector){(int32_t)(m->way[AXIS_X].sign * steps[AXIS_X]),
                           (int32_t)(m->way[AXIS_Y].sign * steps[AXIS_Y])};
}

void hurtle_room_among_slopes(const actor_move *m, int64_t room[2])
{
    const hurtle_grid *grid = m->move->grid;
    const hurtle_vector by = vector_by(m, room);
    const area path = grown(swept_area(m->place, by.x, by.y), 2);
    const hurtle_vector heading = m->walk->heading;
    const hurtle_vector free = {m->walk->held[AXIS_X] ? 0 : heading.x,
                                m->walk->held[AXIS_Y] ? 0 : heading.y};
    for (cell_scan c = hurtle_scan(grid, path, kinds_in(0)); hurtle_scan_next(&c);) {
        if (grid_slope(grid, c.column, c.row) == HURTLE_NO_SLOPE ||
            !hurtle_hits_cell(grid, path, c.column, c.row))
            continue;
        const face line = hurtle_face_in(grid, c.column, c.row);
        const int64_t gap = gap_to(line, m->place);
        const int64_t closing = gap < 0 ? dot(free, line.normal) : -dot(free, line.normal);
        const int64_t spare = least(magnitude(gap) - NEAR, LOOK_AHEAD);
        for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
            const direction way = m->way[axis];
            const int64_t steps = magnitude(axis == AXIS_X ? free.x : free.y);
            if (spare <= 0 || (closing > 0 && steps > 0))
                room[axis] = spare <= 0 ? 0 : least(room[axis], spare * steps / closing);
            /* A slope's tip may lie half way along a side of its cell. */
            room[axis] = least(room[axis], steps_to_cell_line(leading_edge(m->place, way), way) %
                                               (HURTLE_CELL / 2));
            room[axis] =
                least(room[axis], steps_to_cell_line(trailing_edge(m->place, way) + way.sign, way) %
                                      (HURTLE_CELL / 2));
        }
    }
}

/* ---- Along a face ---- */

/* Takes in how far the box strays from its line, and how far ahead a slider looks. */
static area with_probes(const actor_move *m, area path)
{
    const hurtle_vector stair = stair_of(m->on, m->walk->heading);
    if (m->walk->grips)
        return grown(path, 3);
    return grown(swept_area(path, (int64_t)PROBE_STAIRS * stair.x, (int64_t)PROBE_STAIRS * stair.y),
                 NEAR);
}

/* Whether nothing but this one unbroken face matters to a box that goes from here to `end`. */
static bool is_plain(const actor_move *m, area end)
{
    const hurtle_grid *grid = m->move->grid;
    const area path = with_probes(m, swept_area(m->place, end.at[AXIS_X] - m->place.at[AXIS_X],
                                                end.at[AXIS_Y] - m->place.at[AXIS_Y]));
    const face back = {{-m->on.normal.x, -m->on.normal.y}, -m->on.level};
    const hurtle_kinds blocks = floors_of(m->move->blocks);
    const hurtle_kinds watch = m->to->observer.pass ? kinds_in(m->to->observer.watch) : 0;
    for (int64_t row = first_cell(path, AXIS_Y); row <= last_cell(path, AXIS_Y); row++) {
        for (int64_t column = first_cell(path, AXIS_X); column <= last_cell(path, AXIS_X);
             column++) {
            const area piece = part_in_cell(path, column, row);
            if (gap_to(back, piece) >= 0)
                continue; /* buried */
            const bool blocked = grid_blocks(grid, column, row, blocks);
            if (gap_to(m->on, piece) < 0) { /* the line runs through it */
                if (!blocked || !same_face(hurtle_face_in(grid, column, row), m->on))
                    return false;
            } else if (blocked
                           ? hurtle_hits_cell(grid, path, column, row)
                           : watch & HURTLE_KIND(grid_kind(grid, column, row)) &&
                                 !(hurtle_hits_cell(grid, grown(m->place, -NEAR), column, row) &&
                                   hurtle_hits_cell(grid, grown(end, -NEAR), column, row) &&
                                   is_zero(hurtle_face_in(grid, column, row).normal))) {
                return false;
            }
        }
    }
    index_list bodies = m->near;
    if (m->to->world)
        hurtle_find_near(m->to->world, path, m->ignore, &bodies);
    return bodies.count == 0;
}

/* The least gap that the box would have on the way, if nothing turned it. It presses into the face,
 * so that is at the end, or next to the last step of one axis. */
static int64_t least_gap(const actor_move *m, const int64_t steps[2])
{
    int64_t gap = gap_to(m->on, moved(m->place, vector_by(m, steps)));
    for (int32_t axis = AXIS_X; axis <= AXIS_Y; axis++) {
        if (steps[axis] == 0 || steps[!axis] == 0)
            continue;
        const int64_t last = m->plan.next[axis] + (steps[axis] - 1) * m->plan.period[axis];
        int64_t then[2];
        then[axis] = steps[axis] - (dot(vector_of(m->way[axis]), m->on.normal) > 0);
        then[!axis] = steps_before(&m->plan, !axis, last + (m->plan.first != axis));
        gap = least(gap, gap_to(m->on, moved(m->place, vector_by(m, then))));
    }
    return gap;
}

/* Where these steps end on an endless face: straight on, and then out of the face just enough. */
static area end_of_run(const actor_move *m, const int64_t steps[2], bool stands)
{
    const hurtle_vector out = m->walk->grips ? away_from(m->on, !long_axis(m->on)) : m->on.normal;
    const int64_t gain = greatest(dot(out, m->on.normal), 1);
    const int64_t depth = -least_gap(m, steps);
    const int64_t times = depth > 0 ? (depth + gain - 1) / gain : stands ? depth / gain : 0;
    return moved(moved(m->place, vector_by(m, steps)),
                 (hurtle_vector){(int32_t)(out.x * times), (int32_t)(out.y * times)});
}

void hurtle_run_along_face(actor_move *m)
{
    const walker *walk = m->walk;
    const int32_t along = long_axis(m->on);
    const hurtle_vector out = away_from(m->on, !along);
    const bool stands = walk->grips && out.y < 0 && gap_to(m->on, m->place) < -m->on.normal.y &&
                        (walk->heading.y == 0 || walk->held[AXIS_Y]);
    const bool presses = walk->grips
                             ? dot(walk->heading, m->on.normal) < 0 && dot(walk->heading, out) >= 0
                             : hurtle_slides_on(m->on, walk->heading);
    const int64_t since = greatest(magnitude(m->place.at[AXIS_X] - m->tried_at.at[AXIS_X]),
                                   magnitude(m->place.at[AXIS_Y] - m->tried_at.at[AXIS_Y]));
    if (since < NEAR || walk->held[along] || !(stands || (presses && !walk->held[!along])))
        return;
    /* Once a run has met something, a binary search closes in on that. */
    bool has_met = false;
    for (int64_t run = LOOK_AHEAD; run >= SHORTEST_RUN; run /= has_met ? 2 : 1) {
        schedule after = m->plan;
        int64_t steps[2];
        skip_steps(&after, (int64_t[2]){run, run}, steps);
        const area end = end_of_run(m, steps, stands);
        if (steps[AXIS_X] + steps[AXIS_Y] == 0)
            break;
        if (is_plain(m, end)) {
            m->place = end;
            m->plan = after;
        } else if (!has_met && !is_plain(m, m->place)) {
            break;
        } else {
            has_met = true;
            run = least(run, greatest(steps[AXIS_X], steps[AXIS_Y]));
        }
    }
    m->tried_at = m->place;
    m->near_for[AXIS_X] = -1; /* is_plain has used the list of bodies */
}
