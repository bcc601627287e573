#include "arena/tactics.h"

enum { CELL = HURTLE_CELL, SECOND = TICKS_PER_SECOND };
enum { DASH_RANGE = 7 * CELL / 2, WARM_UP = 16 * SECOND };

hurtle_vector tactics_expect(const outlook *view, const sighting *other, int32_t ticks)
{
    const int64_t time = (int64_t)ticks * view->foresight;
    return vector_sum(other->at,
                      (hurtle_vector){(int32_t)(other->velocity.x * time / 100 / SECOND),
                                      (int32_t)(other->velocity.y * time / 100 / SECOND)});
}

bool tactics_is_deadly(const outlook *view, hurtle_vector at)
{
    const game *run = view->run;
    const int32_t column = hurtle_cell_of(at.x);
    const int32_t row = hurtle_cell_of(at.y);
    const tile ground = map_tile(run->map, column, row);
    if (map_setting(run->map, SETTING_GAME) != GAME_SUMO)
        return ground == TILE_SPIKES;
    return !view->self->out &&
           (ground == TILE_SPIKES || ground == TILE_WATER ||
            match_sinks_at(run, column, row) < run->now->match.clock + SINKING_WARNING);
}

static hurtle_vector middle_of(const outlook *view)
{
    return (hurtle_vector){view->run->map->width * CELL / 2, view->run->map->height * CELL / 2};
}

static int32_t distance(hurtle_vector from, hurtle_vector to)
{
    return vector_length(vector_between(from, to));
}

/* The place so many units from one point toward another. */
static hurtle_vector toward(hurtle_vector from, hurtle_vector to, int32_t units)
{
    return vector_sum(from, vector_scaled(vector_between(from, to), units));
}

/* The nearest other player who is out, or who is not; or the bot itself if there is none. */
static const sighting *nearest(const outlook *view, bool out)
{
    const sighting *found = view->self;
    int32_t least = INT32_MAX;
    for (const sighting *other = view->bodies; other < view->bodies + view->run->map->start_count;
         other++) {
        if (other == view->self || !other->present || other->out != out)
            continue;
        const int32_t gap = distance(view->self->at, other->at);
        found = gap < least ? other : found;
        least = min32(least, gap);
    }
    return found;
}

/* Runs at the nearest who is in, and uses the action within this range. */
static intent hunt(const outlook *view, int32_t range)
{
    const sighting *prey = nearest(view, false);
    const int32_t gap = distance(view->self->at, prey->at);
    const hurtle_vector goal = tactics_expect(view, prey, min32(gap * 6 / CELL, SECOND / 2));
    return (intent){goal, .aim = gap < range && view->self->ready
                                     ? vector_between(view->self->at, goal)
                                     : (hurtle_vector){0}};
}

/* It keeps between its rival and the middle, and dashes where a miss would not be its own end. At
 * first it dashes only from close by, so that a beginner has time to find the keys. */
static intent play_sumo(const outlook *view)
{
    const sighting *self = view->self;
    if (self->out)
        return hunt(view, PULL_REACH);
    const hurtle_vector middle = middle_of(view);
    intent wish = hunt(view, DASH_RANGE * min32(view->run->now->match.clock, WARM_UP) / WARM_UP);
    const hurtle_vector rival = wish.goal;
    if (tactics_is_deadly(view, toward(self->at, rival, 9 * CELL / 2 * view->foresight / 100)) &&
        distance(self->at, rival) > 2 * CELL)
        wish.aim = (hurtle_vector){0};
    if (!wish.aim.x && !wish.aim.y)
        wish.goal = toward(middle, rival,
                           max32(distance(middle, rival) - 2 * CELL, 0) / (self->ready ? 1 : 3));
    return wish;
}

/* Whoever of a team is nearest the ball goes round it and drives it. The rest fall back in line. */
static intent play_football(const outlook *view)
{
    const sighting *self = view->self;
    const sighting *ball = &view->bodies[view->run->map->start_count];
    const hurtle_vector *goals = view->run->ground->goals;
    const int32_t gap = distance(self->at, ball->at);
    const hurtle_vector at = tactics_expect(view, ball, min32(gap * 4 / CELL, SECOND / 3));
    int32_t nearer = 0;
    for (const sighting *other = view->bodies; other < ball; other++)
        nearer +=
            other->present && other->team == self->team && distance(other->at, ball->at) < gap;
    const hurtle_vector to_ball = vector_between(self->at, at);
    const hurtle_vector to_goal = vector_between(at, goals[!self->team]);
    const int32_t lined_up = vector_cosine(to_ball, to_goal);
    intent wish = {at, .aim = gap < 5 * CELL / 2 && lined_up > 50 ? to_ball : (hurtle_vector){0}};
    if (nearer > 0) {
        const hurtle_vector home = goals[self->team];
        wish.goal =
            toward(home, at, 3 * CELL + distance(home, at) / (nearer == 1 ? 3 : 2 * nearer));
        wish.goal.y += nearer == 3 ? sign32(self->at.y - at.y) * 3 * CELL : 0;
    } else if (lined_up < 75) {
        wish.goal = toward(at, goals[!self->team], -2 * CELL);
        wish.goal.y += lined_up < 0 ? (self->at.y < at.y ? -3 : 3) * CELL / 2 : 0;
    }
    return wish;
}

/* A runner likes the open middle, and fears the chasers more. */
static intent play_tag(const outlook *view)
{
    const sighting *self = view->self;
    const sighting *chaser = nearest(view, true);
    if (self->out)
        return hunt(view, DASH_RANGE + CELL);
    if (chaser == self)
        return (intent){toward(self->at, middle_of(view), -4 * CELL)};
    const hurtle_vector away = vector_between(chaser->at, self->at);
    return (intent){middle_of(view), 2,
                    vector_length(away) < DASH_RANGE && self->ready ? away : (hurtle_vector){0}};
}

static intent play_free(const outlook *view)
{
    return hunt(view, DASH_RANGE);
}

intent tactics_choose(const outlook *view)
{
    static intent (*const plays[])(const outlook *) = {[GAME_SUMO] = play_sumo,
                                                       [GAME_FOOTBALL] = play_football,
                                                       [GAME_TAG] = play_tag,
                                                       [GAME_FREE] = play_free};
    return plays[map_setting(view->run->map, SETTING_GAME)](view);
}
