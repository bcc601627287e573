/* Telling an observer what happened in a world. */
#include "world.h"

#include <string.h>

static hurtle_party party_of(const slot *body)
{
    return body ? (hurtle_party){body->id, body->body.tag} : (hurtle_party){0};
}

static bool is_removed(const slot *body)
{
    return body && body->id == HURTLE_NO_BODY;
}

hurtle_contact hurtle_contact_of(const hurtle_grid *grid, const slot *actor, hurtle_kinds blocks,
                                 area place, direction way, const slot *other)
{
    const area ahead = way.sign != 0 ? strip_ahead(place, way, 1) : place;
    int64_t cell[2] = {cell_of(ahead.at[AXIS_X]), cell_of(ahead.at[AXIS_Y])};
    hurtle_vector normal = vector_of(opposite(way));
    if (way.sign != 0 && !other && grid->slope_count > 0) {
        const refusal why = hurtle_refusal_of(&(terrain){grid, blocks}, place, vector_of(way));
        normal = is_zero(why.face.normal) ? normal : why.face.normal;
        memcpy(cell, why.cell, sizeof cell);
    } else if (way.sign != 0 && enters_new_cells(place, way)) {
        hurtle_line_is_blocked(grid, place, way, blocks, cell);
    }
    return (hurtle_contact){.time = {0, 1},
                            .x = (int32_t)place.at[AXIS_X],
                            .y = (int32_t)place.at[AXIS_Y],
                            .normal_x = normal.x,
                            .normal_y = normal.y,
                            .column = (int32_t)cell[AXIS_X],
                            .row = (int32_t)cell[AXIS_Y],
                            .kind = other ? other->body.kind
                                          : grid_kind(grid, cell[AXIS_X], cell[AXIS_Y]),
                            .actor = party_of(actor),
                            .other = party_of(other)};
}

void hurtle_tell_of_contact(reporter *to, hurtle_contact_type type, const slot *actor,
                            hurtle_kinds blocks, area place, direction way, const slot *other)
{
    if (!to->observer.contact || is_removed(actor) || is_removed(other))
        return;
    hurtle_contact contact = hurtle_contact_of(to->grid, actor, blocks, place, way, other);
    contact.time = to->time;
    contact.type = type;
    to->observer.contact(to->observer.context, &contact);
}

/* An axis that is already held reports only what it has newly slid up against. */
void hurtle_tell_of_refusal(reporter *to, const walker *walk, area place, direction way,
                            const slot *other)
{
    const bool was_held = walk->held[way.axis];
    const direction slide = {!way.axis, walk->slid[way.axis]};
    if (!was_held || (other ? steps_to_reach(place, place_of(other), slide) == -1
                            : !walk->held_by_cells[way.axis]))
        hurtle_tell_of_contact(to, was_held ? HURTLE_GRAZED : HURTLE_BLOCKED, walk->actor,
                               walk->blocks, place, way, other);
}

void hurtle_tell_of_pass(reporter *to, const slot *actor, const slot *other)
{
    if (to->observer.pass && !is_removed(actor) && !is_removed(other) &&
        kinds_in(to->observer.watch) & HURTLE_KIND(other->body.kind))
        to->observer.pass(to->observer.context, &(hurtle_pass){to->time, 0, 0, other->body.kind,
                                                               party_of(actor), party_of(other)});
}

void hurtle_tell_of_face(reporter *to, walker *walk, area place, direction way, face line)
{
    if (!same_face(line, walk->faces[AXIS_X]) && !same_face(line, walk->faces[AXIS_Y]))
        hurtle_tell_of_contact(to, HURTLE_BLOCKED, walk->actor, walk->blocks, place, way, NULL);
    walk->faces[way.axis] = line;
}

void hurtle_tell_of_cells(reporter *to, const slot *actor, area before, area after)
{
    if (!to->observer.pass)
        return;
    cell_scan c = hurtle_scan(to->grid, after, kinds_in(to->observer.watch));
    while (!is_removed(actor) && hurtle_scan_next(&c))
        if (!hurtle_hits_cell(to->grid, before, c.column, c.row) &&
            hurtle_hits_cell(to->grid, after, c.column, c.row))
            to->observer.pass(to->observer.context,
                              &(hurtle_pass){to->time, c.column, c.row, c.kind, party_of(actor)});
}
