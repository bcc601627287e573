/* Moving the body through the solver, and acting on all that lies along its path. */
#include "sim/step.h"

#include <stdlib.h>

enum { LEAST_BOUNCE = 96 }; /* units a tick */

static const hurtle_kinds triggers = TILES_WITH(TRAIT_TRIGGER);
static const hurtle_kinds boosts = TILES_WITH(TRAIT_BOOST);

typedef struct journey {
    sim *world;
    game_player *who;
    const hurtle_move *move;
    travel trip;
    int32_t at[2], now; /* the last waypoint and its time */
    int32_t ends;       /* when the body died or finished; INT32_MAX while it has not */
    game_event ending;
    bool walled[2]; /* by something flat */
    bool at_door[2];
    int32_t door[2][2];
    LIST(hurtle_pass) passes; /* acted on after the move, when it is known if a hazard came first */
} journey;

static void end_at(journey *j, int32_t time, game_event ending, const int32_t at[2])
{
    if (time >= j->ends)
        return;
    j->ends = time;
    j->ending = ending;
    j->who->report.died_at[X] = at[X];
    j->who->report.died_at[Y] = at[Y];
}

static void on_pass(void *context, const hurtle_pass *pass)
{
    journey *j = context;
    const hurtle_observer *outer = j->world->options.observer;
    if (outer && outer->pass && tile_in(pass->kind, outer->watch))
        outer->pass(outer->context, pass);
    if (!tile_in(pass->kind, triggers))
        return;
    LIST_ADD(&j->passes, *pass);
    /* Cells that are met at once come from left to right, unless the body steers left. */
    for (hurtle_pass *p = &j->passes.items[j->passes.count - 1];
         j->who->body.leftward && p > j->passes.items && p[-1].row == pass->row &&
         hurtle_time_compare(p[-1].time, pass->time) == 0;
         p--) {
        p[0] = p[-1];
        p[-1] = *pass;
    }
}

static void act_on(journey *j, const hurtle_pass *pass)
{
    sim *world = j->world;
    game_player *who = j->who;
    /* One cell of a checkpoint sets off the rest. */
    if (path_time(pass->time) > j->ends ||
        hurtle_grid_get(world->grid, pass->column, pass->row) != pass->kind)
        return;
    const int32_t at[2] = {pass->column * CELL, pass->row * CELL};
    j->trip.crossed |= HURTLE_KIND(pass->kind);
    if (pass->kind == TILE_COIN) {
        cells_set(world, pass->column, pass->row, TILE_FLOOR);
        who->report.coins++;
        announce(who, EVENT_COIN);
    } else if (pass->kind == TILE_KEY) {
        cells_set(world, pass->column, pass->row, TILE_FLOOR);
        who->keys++;
        announce(who, EVENT_KEY);
    } else if (pass->kind == TILE_CHECKPOINT) {
        checkpoint_reach(world, who, pass->column, pass->row);
    } else if (pass->kind == TILE_SWITCH) {
        cells_flood(world, pass->column, pass->row, TILE_SWITCH_ON);
        announce(who, EVENT_SWITCH);
    } else if (tile_has(pass->kind, TRAIT_DEADLY)) {
        end_at(j, path_time(pass->time), EVENT_DEATH, at);
    } else if (pass->kind == TILE_EXIT && exit_is_open(world)) {
        end_at(j, path_time(pass->time), EVENT_FINISH, at);
    }
}

static void act_on_all(journey *j)
{
    for (size_t i = 0; i < j->passes.count; i++)
        act_on(j, &j->passes.items[i]);
    free(j->passes.items);
}

static void touch(journey *j, hurtle_box box, int32_t axis, int32_t sign, int32_t time)
{
    const map *level = j->world->map;
    const direction way = direction_of(axis, sign);
    const thing *met = thing_ahead(j->world, box, way, 0, j->move->blocks);
    if (met && met->deadly)
        end_at(j, time, EVENT_DEATH, (int32_t[2]){box.x, box.y});
    const body there = {{box.x, box.y}, box.width, .leftward = j->who->body.leftward};
    if ((met || solving_slopes(j->world)) && cells_gap_ahead(&there, way) > 0)
        return;
    if (level->count[TILE_BUMPER] > 0 &&
        cells_ahead(j->world, &there, way, HURTLE_KIND(TILE_BUMPER), NULL))
        j->trip.bumped[axis] = -sign;
    if (j->who->keys > 0)
        j->at_door[axis] |=
            cells_ahead(j->world, &there, way, HURTLE_KIND(TILE_DOOR), j->door[axis]);
}

/* A wall that a slope leads onto is the last piece of a bend. */
static void note_bend(journey *j, const hurtle_contact *contact, hurtle_box box)
{
    const bool on_face = contact->normal_x != 0 && contact->normal_y != 0;
    const bool joins = contact->other.id == HURTLE_NO_BODY && slopes_near(j->world, box);
    if (on_face || joins) {
        j->trip.bend_count = min32(j->trip.bend_count + 1, MOST_BENDS);
        j->trip.bends[j->trip.bend_count - 1] =
            (hurtle_vector){contact->normal_x, contact->normal_y};
    }
    j->trip.on_face |= on_face;
    j->walled[contact->normal_y != 0] |= !on_face;
}

static void on_contact(void *context, const hurtle_contact *contact)
{
    journey *j = context;
    const hurtle_observer *outer = j->world->options.observer;
    const hurtle_box box = {contact->x, contact->y, j->move->box.width, j->move->box.height};
    if (solving_slopes(j->world))
        note_bend(j, contact, box);
    if (contact->type != HURTLE_BLOCKED)
        return;
    if (outer && outer->contact)
        outer->contact(outer->context, contact);
    const hurtle_vector normal = {contact->normal_x, contact->normal_y};
    if (normal.x == 0 || normal.y == 0)
        touch(j, box, normal.y != 0, -normal.x - normal.y, path_time(contact->time));
    else if (j->who->body.grounded && slopes_is_floor(normal))
        return; /* running up a hill is no crash */
    const int32_t impact =
        abs32(j->move->dx * normal.x + j->move->dy * normal.y) / slopes_length(normal.x, normal.y);

    tick_report *report = &j->who->report;
    if (impact > report->impact) {
        report->hit = true;
        report->contact = *contact;
        report->impact = impact;
    }
}

static void on_waypoint(void *context, const hurtle_waypoint *waypoint)
{
    journey *j = context;
    const hurtle_observer *outer = j->world->options.observer;
    if (outer && outer->waypoint)
        outer->waypoint(outer->context, waypoint);
    const int32_t at[2] = {waypoint->x, waypoint->y};
    const int32_t time = path_time(waypoint->time);
    if (!j->who->body.invulnerable)
        end_at(j, things_hit(j->world, j->at, j->now, at, time), EVENT_DEATH, at);
    j->at[X] = at[X];
    j->at[Y] = at[Y];
    j->now = time;
}

static void on_test(void *context, const hurtle_test *test)
{
    const hurtle_observer *outer = ((const journey *)context)->world->options.observer;
    outer->test(outer->context, test);
}

/* A door that opens costs no speed. */
static void open_doors(journey *j)
{
    sim *world = j->world;
    game_player *who = j->who;
    for (int32_t axis = X; axis <= Y; axis++) {
        const int32_t *door = j->door[axis];
        if (!j->at_door[axis] || who->keys == 0 ||
            hurtle_grid_get(world->grid, door[X], door[Y]) != TILE_DOOR)
            continue;
        cells_flood(world, door[X], door[Y], TILE_FLOOR);
        who->keys--;
        j->trip.blocked[axis] = false;
        announce(who, EVENT_DOOR);
    }
}

static bool has_ended(const game_player *who)
{
    return player_saw(who, EVENT_DEATH) || player_saw(who, EVENT_FINISH);
}

travel travel_by(sim *world, game_player *who, int32_t dx, int32_t dy, hurtle_kinds blocks)
{
    body *self = &who->body;
    if (has_ended(who))
        return (travel){0};
    const hurtle_observer *outer = world->options.observer;
    hurtle_move move = {world->grid, player_box(who), dx, dy, blocks, .grips = has_gravity(world)};
    journey j = {world, who, &move, .at = {self->at[X], self->at[Y]}, .ends = INT32_MAX};
    const hurtle_observer observer = {&j,
                                      triggers | (outer ? outer->watch : 0),
                                      on_pass,
                                      on_contact,
                                      outer || world->thing_count > world->solid_count ? on_waypoint
                                                                                       : NULL,
                                      outer && outer->test ? on_test : NULL};
    move.observer = &observer;

    const hurtle_result result = solving_move_body(world, &move);
    self->at[X] = result.x;
    self->at[Y] = result.y;
    j.trip.moved = result.x != move.box.x || result.y != move.box.y;
    j.trip.blocked[X] = result.blocked_x && (j.walled[X] || !solving_slopes(world));
    j.trip.blocked[Y] = result.blocked_y && (j.walled[Y] || !solving_slopes(world));
    act_on_all(&j);
    /* A slide is one contact, but may have brought the body to a door or a bumper. */
    for (int32_t axis = X; axis <= Y; axis++)
        if (j.trip.blocked[axis])
            touch(&j, player_box(who), axis, sign32(axis == X ? dx : dy), PATH_TIME);
    if (j.ends == INT32_MAX)
        open_doors(&j);
    else
        announce(who, j.ending);
    return j.trip;
}

/* A solid's tag says whether it is deadly. */
static void on_moved(void *context, const hurtle_contact *contact)
{
    const int32_t at[2] = {contact->x, contact->y};
    if (contact->type == HURTLE_CRUSHED)
        end_at(context, path_time(contact->time), EVENT_CRUSH, at);
    else if (contact->other.tag)
        end_at(context, path_time(contact->time), EVENT_DEATH, at);
}

static void on_moved_over(void *context, const hurtle_pass *pass)
{
    if (pass->other.id == HURTLE_NO_BODY)
        on_pass(context, pass);
}

void travel_with_solids(sim *world, game_player *who, int32_t reach)
{
    body *self = &who->body;
    if (has_ended(who) || self->waiting)
        return;
    solids_gather(world, player_box(who), reach);
    const hurtle_id actor =
        hurtle_world_add(world->boxes, &(hurtle_body_def){player_box(who), .blocks = TILES_SOLID,
                                                          .never_rides = !has_gravity(world),
                                                          .grips = has_gravity(world)});
    journey j = {world, who, .at = {self->at[X], self->at[Y]}, .ends = INT32_MAX};
    hurtle_world_step(world->boxes, world->motions.items, (int32_t)world->motions.count,
                      &(hurtle_observer){&j, .pass = on_moved_over, .contact = on_moved});
    const hurtle_box box = hurtle_world_box(world->boxes, actor);
    if (box.width == 0 || (box.x == self->at[X] && box.y == self->at[Y] && j.ends == INT32_MAX))
        return;
    self->at[X] = box.x;
    self->at[Y] = box.y;
    for (int32_t axis = X; axis <= Y; axis++)
        who->report.hauled[axis] = self->at[axis] - who->report.from[axis];
    if (!self->invulnerable)
        end_at(&j, things_hit(world, j.at, 0, self->at, PATH_TIME), EVENT_DEATH, self->at);
    act_on_all(&j);
    if (j.ends != INT32_MAX)
        announce(who, j.ending);
    if (player_saw(who, EVENT_CRUSH))
        announce(who, EVENT_DEATH);
}

travel travel_along(sim *world, game_player *who, int32_t axis, int32_t distance)
{
    return travel_by(world, who, axis == X ? distance : 0, axis == Y ? distance : 0, TILES_SOLID);
}

void travel_rebound(sim *world, game_player *who, travel *trip)
{
    int32_t *velocity = who->body.velocity;
    if (!trip->bumped[X] && !trip->bumped[Y] && !player_saw(who, EVENT_DOOR))
        slopes_turn(world, who, trip);
    for (direction pad = 0; trip->crossed & boosts && pad < DIRECTION_COUNT; pad++) {
        /* Of two opposite pads the later wins, and that is the one that the body steers with. */
        const bool swapped = who->body.leftward && direction_axis(pad) == X;
        const direction way = swapped ? direction_of(X, -direction_sign(pad)) : pad;
        int32_t *speed = &velocity[direction_axis(way)];
        const int32_t boost = per_tick(world, SETTING_BOOST);
        if (tile_in((hurtle_kind)(TILE_BOOST_UP + way), trip->crossed) &&
            *speed * direction_sign(way) < boost) {
            *speed = boost * direction_sign(way);
            announce(who, EVENT_BOOST);
        }
    }
    for (int32_t axis = X; axis <= Y; axis++) {
        if (trip->bumped[axis]) {
            velocity[axis] = trip->bumped[axis] * max32(abs32(velocity[axis]), LEAST_BOUNCE);
            announce(who, EVENT_BOUNCE);
        } else if (trip->blocked[axis] &&
                   (!player_saw(who, EVENT_BOOST) ||
                    cells_ahead(world, &who->body, direction_of(axis, velocity[axis]), TILES_SOLID,
                                NULL))) {
            velocity[axis] = 0; /* unless a pad has just thrown the body clear of the wall */
        }
    }
}
