/* What every match has: places that are taken and left, steering, and the order of a tick. */
#include "sim/step.h"

/* In each tick, a velocity goes one part in this many toward the one that the keys ask for. */
enum { GRIP = 13, WALKING_GRIP = 4, ICE_GRIP = 50, DAZED_GRIP = 22, BALL_GRIP = 60 };

const char *const seat_names[] = {"empty", "person", "easy", "fair", "hard", NULL};

static hurtle_vector corner_of(const map *level, int32_t cell)
{
    return (hurtle_vector){cell % level->width * CELL, cell / level->width * CELL};
}

static int32_t team_at(const map *level, int32_t start)
{
    return map_setting(level, SETTING_GAME) == GAME_FOOTBALL &&
           map_side_of(level, level->starts[start]) > 0;
}

int32_t match_next_seat(const map *level, const uint8_t seats[])
{
    int32_t taken[2] = {0};
    int32_t next = -1;
    for (int32_t i = 0; i < level->start_count; i++)
        taken[team_at(level, i)] += seats[i] != SEAT_EMPTY;
    for (int32_t i = 0; i < level->start_count; i++)
        if (seats[i] == SEAT_EMPTY &&
            (next < 0 || taken[team_at(level, i)] < taken[team_at(level, next)]))
            next = i;
    return next;
}

const game_player *match_ball(const game *run)
{
    return run->map->ball >= 0 ? &run->players[run->map->start_count] : NULL;
}

void match_send_back(game_player *who)
{
    who->body = (body){{who->respawn[X], who->respawn[Y]}, who->body.size, .waiting = true};
    who->match.velocity = who->match.remainder = who->match.heading = (hurtle_vector){0};
    who->match.wish = who->match.rest = who->match.dash = who->match.dazed = 0;
}

static void take_seat(sim *world, int32_t index, seat taker)
{
    const map *level = world->map;
    const hurtle_vector at =
        corner_of(level, taker == SEAT_BALL ? level->ball : level->starts[index]);
    world->players[index] = (game_player){
        .body = {{at.x, at.y}, taker ? setting_of(world, SETTING_SIZE) : 0, .waiting = true},
        .respawn = {at.x, at.y},
        .report.from = {at.x, at.y},
        .match = {taker, taker == SEAT_BALL ? 0 : team_at(level, index)}};
}

/* Starts never overlap each other, so it cannot matter who is asked first. */
static void let_in(sim *world, game_player *who)
{
    bool clear = who->match.seat != SEAT_EMPTY && !solids_cover(world, player_box(who));
    for (const game_player *other = world->players;
         clear && other < world->players + world->now.player_count; other++)
        clear = !match_collides(world->map, other) ||
                !hurtle_boxes_overlap(player_box(who), player_box(other));
    who->body.waiting = !clear;
}

void match_set_up(sim *world)
{
    const map *level = world->map;
    world->now.player_count = level->start_count + (level->ball >= 0);
    for (int32_t i = 0; i < world->now.player_count; i++) {
        take_seat(world, i, i < level->start_count ? (seat)world->options.seats[i] : SEAT_BALL);
        world->players[i].body.waiting = world->players[i].match.seat == SEAT_EMPTY;
        world->now.match.most_in += seat_plays(world->players[i].match.seat);
    }
    if (level->ball >= 0)
        cells_set(world, level->ball % level->width, level->ball / level->width, TILE_FLOOR);
    match_survey(world);
}

static void reseat(sim *world, int32_t index, seat taker)
{
    contender *self = &world->players[index].match;
    if (seat_plays(self->seat) && seat_plays(taker)) {
        self->seat = taker;
        return;
    }
    take_seat(world, index, taker);
    if (taker != SEAT_EMPTY && world->now.match.clock >= match_rules_of(world)->late)
        self->out_at = 1;
}

/* A centre that is on a line between cells is on both, or left and right would differ. */
bool match_is_on(const sim *world, const game_player *who, tile kind)
{
    const body *self = &who->body;
    for (int32_t corner = 0; corner < 4; corner++)
        if (hurtle_grid_get(world->grid,
                            hurtle_cell_of(self->at[X] + (self->size - corner % 2) / 2),
                            hurtle_cell_of(self->at[Y] + (self->size - corner / 2) / 2)) != kind)
            return false;
    return true;
}

static int32_t eased(int32_t value, int32_t goal, int32_t grip)
{
    return approach(value, goal, abs32(goal - value) / grip + 1);
}

static int32_t grip_of(const sim *world, const game_player *who)
{
    if (who->match.seat == SEAT_BALL)
        return BALL_GRIP;
    if (match_is_on(world, who, TILE_ICE))
        return ICE_GRIP;
    if (who->match.dazed > 0)
        return DAZED_GRIP;
    return setting_of(world, SETTING_PHYSICS) == PHYSICS_WALK ? WALKING_GRIP : GRIP;
}

static void steer(const sim *world, game_player *who, const game_input *input)
{
    contender *self = &who->match;
    const hurtle_vector push = {input_push(input, X), input_push(input, Y)};
    const int32_t strength = self->dazed > 0 ? 0 : max32(abs32(push.x), abs32(push.y));
    const int32_t pace = self->out_at                          ? match_rules_of(world)->out_pace
                         : match_is_on(world, who, TILE_WATER) ? 50
                                                               : 100;
    hurtle_vector goal = vector_scaled(push, match_speed(world) / 100 * pace / 100 * strength);
    int32_t grip = grip_of(world, who);
    for (direction way = 0; way < DIRECTION_COUNT; way++)
        if (match_is_on(world, who, (tile)(TILE_BOOST_UP + way))) {
            *(direction_axis(way) == X ? &goal.x : &goal.y) +=
                direction_sign(way) * 2 * match_speed(world);
            grip = GRIP;
        }
    if (push.x || push.y)
        self->heading = (hurtle_vector){sign32(push.x), sign32(push.y)};
    if (self->dash == 0)
        self->velocity = (hurtle_vector){eased(self->velocity.x, goal.x, grip),
                                         eased(self->velocity.y, goal.y, grip)};
    walk_face(&who->body, push.x, push.y);
}

static void take_input(sim *world, game_player *who, const game_input *input)
{
    contender *self = &who->match;
    int32_t *const timers[] = {&self->wish, &self->rest, &self->dash, &self->dazed};
    for (int32_t i = 0; i < COUNT_OF(timers); i++)
        *timers[i] -= *timers[i] > 0;
    if (input->action && !who->previous.action)
        self->wish = match_rules_of(world)->wish;
    who->previous = *input;
    if (who->body.waiting)
        let_in(world, who);
    if (!who->body.waiting)
        steer(world, who, input);
}

/* An action reads only places, and only adds to others' velocities, so their order is no matter. */
static void take_actions(sim *world)
{
    hurtle_vector shoves[GAME_MAX_PLAYERS] = {{0}};
    for (int32_t i = 0; i < world->now.player_count; i++) {
        game_player *who = &world->players[i];
        contender *self = &who->match;
        if (self->wish > 0 && self->rest == 0 && self->dazed == 0 && !who->body.waiting)
            match_rules_of(world)->act(world, who, shoves);
        self->wish = self->rest > self->wish ? 0 : self->wish;
    }
    for (int32_t i = 0; i < world->now.player_count; i++)
        world->players[i].match.velocity = vector_sum(world->players[i].match.velocity, shoves[i]);
}

/* Fills in what the trace and the checksum read. */
static void sum_up(sim *world, game_player *who)
{
    const contender *self = &who->match;
    who->body.velocity[X] = self->velocity.x / FINE;
    who->body.velocity[Y] = self->velocity.y / FINE;
    who->body.mode = self->velocity.x || self->velocity.y ? MODE_DRIFT : MODE_IDLE;
    world->now.events |= who->report.events;
    world->now.checksum = hash_mix(world->now.checksum, (uint64_t)self->out_at << 8 | self->seat);
}

void match_advance(sim *world, const game_input inputs[])
{
    static const game_input no_keys = {{0}};
    game_player *players = world->players;
    match_state *match = &world->now.match;
    for (int32_t i = 0; i < world->now.player_count; i++) {
        players[i].report = (tick_report){.from = {players[i].body.at[X], players[i].body.at[Y]}};
        if (i < world->map->start_count && inputs[i].reseats && inputs[i].seat < SEAT_BALL)
            reseat(world, i, (seat)inputs[i].seat);
    }
    if (match->pause == 0) {
        match->clock++;
        for (int32_t i = 0; i < world->now.player_count; i++)
            take_input(world, &players[i], i < world->map->start_count ? &inputs[i] : &no_keys);
        take_actions(world);
        match_move_bodies(world);
    }
    for (int32_t i = 0; i < world->now.player_count; i++) {
        if (!match_collides(world->map, &players[i]) || match->pause > 0)
            continue;
        things_notice(world, &players[i]);
        if (match_is_on(world, &players[i], TILE_SPIKES))
            announce(&players[i], EVENT_DEATH);
        if (player_saw(&players[i], EVENT_DEATH))
            match_send_back(&players[i]);
    }
    match_judge(world);
    for (int32_t i = 0; i < world->now.player_count; i++)
        sum_up(world, &players[i]);
}
