/* The games of an arena: what the action does in each, and who wins. */
#include "sim/step.h"

enum { SECOND = TICKS_PER_SECOND };
enum { SINKING_BEGINS = 10 * SECOND, SINKING_ENDS = 55 * SECOND, SINKING_STEP = 3 * SECOND };
enum { GOALS_TO_WIN = 3, PULL_REST = 4 * SECOND, CAUGHT_TICKS = SECOND };
enum { DASH_PACE = 230, KICK_PACE = 300, PULL_PACE = 110 }; /* per cent of the running speed */
enum { AIM_REACH = 6 * CELL, AIM_COSINE = 70 };

#define EACH_PLAYER(who, world)                  \
    for (game_player * (who) = (world)->players; \
         (who) < (world)->players + (world)->map->start_count; (who)++)

static hurtle_vector offset_to(const game_player *from, const game_player *to)
{
    return vector_between(player_centre(from), player_centre(to));
}

static int32_t count_in(sim *world)
{
    int32_t count = 0;
    EACH_PLAYER(who, world)
    count += player_is_in(who);
    return count;
}

static int32_t time_in(const sim *world, const game_player *who)
{
    return who->match.out_at ? who->match.out_at : world->now.tick + 1;
}

/* Whoever touched it in the last few seconds has the point. */
static void put_out(sim *world, game_player *who, game_event event)
{
    contender *self = &who->match;
    self->out_at = world->now.tick;
    announce(who, event);
    for (int32_t i = 0; i < world->map->start_count; i++)
        world->players[i].match.points +=
            self->touched_by >> i & 1 && world->now.tick - self->touched_at < 2 * SECOND &&
            (event == EVENT_OUT || time_in(world, &world->players[i]) < world->now.tick);
}

static bool one_is_left(sim *world)
{
    match_state *match = &world->now.match;
    match->most_in = max32(match->most_in, count_in(world));
    return match->most_in > 0 && count_in(world) <= (match->most_in > 1);
}

/* Eight directions are too few to aim with, so a dash bends to the nearest rival that is ahead. */
static void dash(sim *world, game_player *who, hurtle_vector shoves[])
{
    (void)shoves;
    contender *self = &who->match;
    const bool flees = setting_of(world, SETTING_GAME) == GAME_TAG && !self->out_at;
    hurtle_vector aim = {0};
    int32_t nearest = flees ? -1 : AIM_REACH;
    EACH_PLAYER(other, world)
    {
        const hurtle_vector offset = offset_to(who, other);
        const int32_t distance = vector_length(offset);
        if (!player_is_in(other) || distance > nearest ||
            vector_cosine(offset, self->heading) < AIM_COSINE)
            continue;
        aim = distance < nearest ? offset : vector_sum(aim, offset);
        nearest = distance;
    }
    aim = aim.x || aim.y ? aim : self->heading;
    if (!aim.x && !aim.y)
        return;
    self->velocity = vector_scaled(aim, match_speed(world) / 100 * DASH_PACE);
    self->dash = DASH_TICKS;
    self->rest = DASH_REST;
    announce(who, EVENT_DASH);
}

/* ---- Sumo ---- */

static bool can_sink(tile kind)
{
    return kind != TILE_WATER && !tile_has((hurtle_kind)kind, TRAIT_FIXED | TRAIT_SLOPE);
}

/* In 1024ths of the way from the middle of the map to its sides. */
static int32_t reach_of(const map *level, int32_t column, int32_t row)
{
    return vector_length((hurtle_vector){(2 * column + 1 - level->width) * 1024 / level->width,
                                         (2 * row + 1 - level->height) * 1024 / level->height});
}

static int32_t sinks_at(const sim *world, int32_t column, int32_t row)
{
    const int32_t steps = (SINKING_ENDS - SINKING_BEGINS) / SINKING_STEP;
    if (!can_sink(map_tile(world->map, column, row)))
        return INT32_MAX;
    const int32_t ring = reach_of(world->map, column, row) * (steps + 1) / (world->ground.rim + 1);
    return SINKING_ENDS - min32(ring, steps) * SINKING_STEP;
}

int32_t match_sinks_at(const game *run, int32_t column, int32_t row)
{
    return sinks_at(run->world, column, row);
}

static void dash_or_pull(sim *world, game_player *who, hurtle_vector shoves[])
{
    if (!who->match.out_at) {
        dash(world, who, shoves);
        return;
    }
    EACH_PLAYER(other, world)
    {
        hurtle_vector *shove = &shoves[other - world->players];
        const hurtle_vector offset = offset_to(other, who);
        if (player_is_in(other) && vector_length(offset) <= PULL_REACH)
            *shove =
                vector_sum(*shove, vector_scaled(offset, match_speed(world) / 100 * PULL_PACE));
    }
    who->match.rest = PULL_REST;
    announce(who, EVENT_PULL);
}

/* One who is out meets nobody, and cannot leave the water. */
static void swim(const sim *world, game_player *who)
{
    int32_t *const velocity[] = {&who->match.velocity.x, &who->match.velocity.y};
    for (int32_t axis = X; axis <= Y; axis++) {
        const bool was_afloat = match_is_on(world, who, TILE_WATER);
        const int32_t side = axis == X ? world->map->width : world->map->height;
        const int32_t before = who->body.at[axis];
        who->body.at[axis] =
            clamp32(before + *velocity[axis] / FINE, 0, side * CELL - who->body.size);
        if (was_afloat && !match_is_on(world, who, TILE_WATER))
            who->body.at[axis] = before;
    }
}

static bool judge_sumo(sim *world)
{
    const int32_t clock = world->now.match.clock;
    for (int32_t row = 0; row < world->map->height && clock % SECOND == 0; row++)
        for (int32_t column = 0; column < world->map->width; column++)
            if (sinks_at(world, column, row) == clock)
                cells_set(world, column, row, TILE_WATER);
    EACH_PLAYER(who, world)
    {
        if (who->match.out_at) {
            swim(world, who);
        } else if (player_is_in(who) &&
                   (player_saw(who, EVENT_DEATH) || match_is_on(world, who, TILE_WATER))) {
            put_out(world, who, EVENT_OUT);
            who->match.dash = 0;
            who->match.rest = 2 * SECOND;
        }
    }
    return one_is_left(world);
}

/* ---- Football ---- */

/* The ball goes along the line between the centres. One that is aimed near the goal bends to it. */
static void kick(sim *world, game_player *who, hurtle_vector shoves[])
{
    const int32_t place_of_ball = world->map->start_count;
    game_player *ball = &world->players[place_of_ball];
    hurtle_vector aim = offset_to(who, ball);
    if (ball->body.waiting || max32(abs32(aim.x), abs32(aim.y)) > who->body.size + KICK_GAP)
        return;
    const hurtle_vector to_goal =
        vector_between(player_centre(ball), world->ground.goals[!who->match.team]);
    if (vector_cosine(aim, to_goal) >= AIM_COSINE)
        aim = vector_sum(vector_scaled(aim, CELL), vector_scaled(to_goal, 2 * CELL));
    shoves[place_of_ball] =
        vector_sum(shoves[place_of_ball], vector_scaled(aim, match_speed(world) / 100 * KICK_PACE));
    if (ball->match.touched_at != world->now.tick)
        ball->match.touched_by = 0;
    ball->match.touched_by |= 1U << (who - world->players);
    ball->match.touched_at = world->now.tick;
    ball->match.velocity = (hurtle_vector){0};
    who->match.wish = 0;
    who->match.rest = KICK_REST;
    announce(who, EVENT_KICK);
}

static bool judge_football(sim *world)
{
    match_state *match = &world->now.match;
    game_player *ball = &world->players[world->map->start_count];
    if (match->pause == 0 && match_is_on(world, ball, TILE_TARGET)) {
        match->scored = ball->body.at[X] < ball->respawn[X];
        match->goals[match->scored]++;
        match->pause = GOAL_PAUSE;
        announce(ball, EVENT_GOAL);
        EACH_PLAYER(who, world)
        who->match.points += ball->match.touched_by >> (who - world->players) & 1 &&
                             who->match.team == match->scored;
        return false;
    }
    match->pause -= match->pause > 0;
    if (match->pause > KICK_OFF_PAUSE)
        return false;
    const bool decided = max32(match->goals[0], match->goals[1]) >= GOALS_TO_WIN ||
                         (match->clock >= FOOTBALL_TIME && match->goals[0] != match->goals[1]);
    if (!decided && match->pause == KICK_OFF_PAUSE)
        for (int32_t i = 0; i < world->now.player_count; i++)
            match_send_back(&world->players[i]);
    return decided;
}

static int32_t team_goals(const sim *world, const game_player *who)
{
    return world->now.match.goals[who->match.team];
}

/* ---- Tag ---- */

static int32_t distance_from_middle(const map *level, const game_player *who)
{
    return vector_length(
        (hurtle_vector){2 * who->body.at[X] + who->body.size - level->width * CELL,
                        2 * who->body.at[Y] + who->body.size - level->height * CELL});
}

/* With nobody chasing, whoever is nearest the middle must. No lot is drawn, so no start is
 * favoured. If all are as near, the choice waits. */
static bool judge_tag(sim *world)
{
    const int32_t tick = world->now.tick;
    uint32_t chasers = 0; /* those who can catch */
    bool any_chaser = false;
    int32_t nearest = INT32_MAX;
    int32_t farthest = 0;
    EACH_PLAYER(who, world)
    {
        any_chaser |= who->match.out_at > 0;
        if (who->match.out_at && who->match.dazed == 0)
            chasers |= 1U << (who - world->players);
        if (player_is_in(who)) {
            nearest = min32(nearest, distance_from_middle(world->map, who));
            farthest = max32(farthest, distance_from_middle(world->map, who));
        }
    }
    const bool choosing = !any_chaser && world->now.match.clock >= TAG_CHOICE && nearest < farthest;
    EACH_PLAYER(who, world)
    {
        const contender *self = &who->match;
        if (player_is_in(who) && (player_saw(who, EVENT_DEATH) ||
                                  (self->touched_at == tick && self->touched_by & chasers) ||
                                  (choosing && distance_from_middle(world->map, who) == nearest))) {
            put_out(world, who, EVENT_TAG);
            who->match.dazed = CAUGHT_TICKS;
        }
    }
    return one_is_left(world);
}

/* ---- All of them ---- */

static const match_rules games[] = {
    [GAME_SUMO] = {dash_or_pull, judge_sumo, time_in, 60 * SECOND, 9, 2 * SECOND, 100},
    [GAME_FOOTBALL] = {kick, judge_football, team_goals, 150 * SECOND, 24, INT32_MAX},
    [GAME_TAG] = {dash, judge_tag, time_in, 60 * SECOND, 9, TAG_CHOICE, 105},
    [GAME_FREE] = {dash, NULL, NULL, 0, 9, INT32_MAX}};

const match_rules *match_rules_of(const sim *world)
{
    return &games[setting_of(world, SETTING_GAME)];
}

int32_t match_time_limit(const map *level)
{
    return games[map_setting(level, SETTING_GAME)].limit;
}

void match_survey(sim *world)
{
    const map *level = world->map;
    int64_t sums[2][3] = {{0}}; /* by goal: of x, of y, and of cells */
    world->ground.rim = 0;
    for (int32_t cell = 0; cell < level->width * level->height && match_time_limit(level); cell++) {
        const int32_t column = cell % level->width;
        const int32_t row = cell / level->width;
        if (can_sink((tile)level->tiles[cell]))
            world->ground.rim = max32(world->ground.rim, reach_of(level, column, row));
        if (level->tiles[cell] == TILE_TARGET) {
            int64_t *sum = sums[map_side_of(level, cell) > 0];
            sum[0] += column * CELL + CELL / 2;
            sum[1] += row * CELL + CELL / 2;
            sum[2]++;
        }
    }
    for (int32_t team = 0; team < 2; team++)
        world->ground.goals[team] =
            (hurtle_vector){(int32_t)(sums[team][0] / max64(sums[team][2], 1)),
                            (int32_t)(sums[team][1] / max64(sums[team][2], 1))};
}

void match_judge(sim *world)
{
    const match_rules *rules = match_rules_of(world);
    const match_state *match = &world->now.match;
    if (!rules->judge)
        return;
    world->now.finished = rules->judge(world) || (match->clock >= rules->limit && !match->pause);
    EACH_PLAYER(who, world)
    {
        if (!world->now.finished || !seat_plays(who->match.seat))
            continue;
        who->match.rank = 1;
        EACH_PLAYER(other, world)
        who->match.rank +=
            seat_plays(other->match.seat) && rules->merit(world, other) > rules->merit(world, who);
        if (who->match.rank == 1)
            announce(who, EVENT_WIN);
    }
}
