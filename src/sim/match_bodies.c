/* The bodies of a match move on one clock, and then those that met exchange momentum. */
#include "sim/step.h"

#include <stdlib.h>

enum { BALL_MASS = 1, PLAYER_MASS = 3, DASH_MASS = 6 };
/* Restitution, in 256ths. */
enum { OFF_PLAYERS = 190, BALL_OFF_PLAYER = 70, PLAYER_OFF_WALL = 80, BALL_OFF_WALL = 200 };
enum { DAZE_TICKS = 14, FRESH_TICKS = 10 };

/* The masses are the players, then the cells as one, then the movers. */
enum { THE_CELLS = GAME_MAX_PLAYERS, FIRST_MOVER, MASS_COUNT = FIRST_MOVER + MAP_MAX_MOVERS };

typedef LIST(hurtle_meeting) meeting_list;

typedef struct crowd {
    sim *world;
    hurtle_mass masses[MASS_COUNT];
    uint32_t met[GAME_MAX_PLAYERS]; /* a bit for each other body */
    meeting_list with_bodies, with_walls;
} crowd;

static bool is_ball(const crowd *all, int32_t index)
{
    return all->world->players[index].match.seat == SEAT_BALL;
}

/* Boxes that bounced only along an axis could not be aimed. So the normal leans from the face that
 * was hit toward the line between the centres, and they glance off each other as discs do. */
static void meet_body(crowd *all, const hurtle_contact *contact, int32_t a, int32_t b)
{
    const hurtle_box other = hurtle_world_box(all->world->boxes, contact->other.id);
    const hurtle_vector normal = {(contact->x - other.x) * 6 / other.width + contact->normal_x,
                                  (contact->y - other.y) * 6 / other.width + contact->normal_y};
    if (all->met[a] >> b & 1)
        return;
    all->met[a] |= 1U << b;
    all->met[b] |= 1U << a;
    const bool with_ball = is_ball(all, a) || is_ball(all, b);
    LIST_ADD(&all->with_bodies,
             (hurtle_meeting){a, b, normal, with_ball ? BALL_OFF_PLAYER : OFF_PLAYERS});
}

static void hear_contact(void *context, const hurtle_contact *contact)
{
    crowd *all = context;
    const int32_t a = (int32_t)contact->actor.tag;
    const int32_t b = contact->other.id ? (int32_t)contact->other.tag : THE_CELLS;
    game_player *who = &all->world->players[a];
    const bool bumper = contact->kind == TILE_BUMPER;
    if (contact->type == HURTLE_CRUSHED)
        who->report.events |= 1U << EVENT_CRUSH | 1U << EVENT_DEATH;
    else if (b < THE_CELLS)
        meet_body(all, contact, a, b);
    else
        LIST_ADD(&all->with_walls, (hurtle_meeting){a,
                                                    b,
                                                    {contact->normal_x, contact->normal_y},
                                                    bumper            ? HURTLE_ELASTIC
                                                    : is_ball(all, a) ? BALL_OFF_WALL
                                                                      : PLAYER_OFF_WALL});
    if (bumper)
        announce(who, EVENT_BOUNCE);
    if (b >= FIRST_MOVER && all->world->things[b - FIRST_MOVER].deadly)
        announce(who, EVENT_DEATH);
}

/* Each goes straight to where its path has it at the end of the tick. */
static void add_movers(crowd *all)
{
    sim *world = all->world;
    for (int32_t i = 0; i < world->thing_count; i++) {
        thing *mover = &world->things[i];
        world->turns.count = 0;
        thing_move(world, mover);
        if (mover->gone)
            continue;
        const hurtle_box box = {mover->from[X], mover->from[Y], mover->size[X], mover->size[Y]};
        const hurtle_id id = hurtle_world_add(
            world->boxes,
            &(hurtle_body_def){box, HURTLE_ROLE_SOLID, blocks_as(mover), .tag = FIRST_MOVER + i});
        const hurtle_vector velocity = {(mover->at[X] - box.x) * FINE,
                                        (mover->at[Y] - box.y) * FINE};
        all->masses[FIRST_MOVER + i].velocity = velocity;
        LIST_ADD(&world->motions, (hurtle_motion){id, velocity});
    }
}

static void add_body(crowd *all, int32_t index)
{
    const game_player *who = &all->world->players[index];
    const contender *self = &who->match;
    const int32_t most = HURTLE_MAX_VELOCITY / 8; /* so that the second exchange is in range too */
    const hurtle_vector velocity = {clamp32(self->velocity.x, -most, most),
                                    clamp32(self->velocity.y, -most, most)};
    const hurtle_id id = hurtle_world_add(all->world->boxes,
                                          &(hurtle_body_def){player_box(who), .blocks = TILES_SOLID,
                                                             .tag = index, .never_rides = true});
    LIST_ADD(&all->world->motions, (hurtle_motion){id, velocity, HURTLE_SLIDE, self->remainder});
    all->masses[index] = (hurtle_mass){velocity, is_ball(all, index) ? BALL_MASS
                                                 : self->dash > 0    ? DASH_MASS
                                                                     : PLAYER_MASS};
}

/* Bodies that lean on each other meet in every tick, which is no news. */
static void feel_hit(crowd *all, int32_t index)
{
    sim *world = all->world;
    game_player *who = &world->players[index];
    contender *self = &who->match;
    const int32_t change = vector_length(all->masses[index].change);
    if (self->touched_at == 0 || world->now.tick - self->touched_at > FRESH_TICKS ||
        change > match_speed(world) / 2)
        announce(who, EVENT_BUMP);
    if (change > match_speed(world) * 3 / 2 && self->dash == 0)
        self->dazed = max32(self->dazed, DAZE_TICKS);
    who->report.impact = change / FINE;
    self->touched_at = world->now.tick;
    self->touched_by = all->met[index];
    self->dash = 0;
}

static void exchange(crowd *all, meeting_list *meetings)
{
    hurtle_exchange(all->masses, FIRST_MOVER + all->world->thing_count, meetings->items,
                    (int32_t)meetings->count);
    free(meetings->items);
}

void match_move_bodies(sim *world)
{
    crowd all = {world};
    hurtle_world_reset(world->boxes, world->grid);
    world->motions.count = 0;
    add_movers(&all);
    size_t next = world->motions.count;
    for (int32_t i = 0; i < world->now.player_count; i++)
        if (match_collides(world->map, &world->players[i]))
            add_body(&all, i);
    hurtle_world_step(world->boxes, world->motions.items, (int32_t)world->motions.count,
                      &(hurtle_observer){&all, .contact = hear_contact});

    /* Walls come second, so that leaning on one does not soften a hit. */
    exchange(&all, &all.with_bodies);
    for (int32_t i = 0; i < world->now.player_count; i++)
        if (all.met[i])
            feel_hit(&all, i);
    exchange(&all, &all.with_walls);
    for (int32_t i = 0; i < world->now.player_count; i++) {
        game_player *who = &world->players[i];
        if (all.masses[i].mass == 0)
            continue;
        const hurtle_motion *moved = &world->motions.items[next++];
        who->body.at[X] = moved->result.x;
        who->body.at[Y] = moved->result.y;
        who->match.remainder = moved->remainder;
        who->match.velocity = all.masses[i].velocity;
    }
}
