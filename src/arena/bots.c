/* A bot's eyes and hands. It imagines each key in turn, and presses the one that ends best. */
#include "arena/tactics.h"

enum { CELL = HURTLE_CELL, SECOND = TICKS_PER_SECOND };
enum { STRIDE = 6, STRIDES_TO_GOAL = 3, STRIDES = 6 }; /* ticks, and how many it imagines */
enum { HABIT = CELL / 6, DEADLY = 8 * CELL };          /* worth, in units nearer to the goal */

typedef struct skill {
    int32_t thinks_every; /* ticks, on average */
    int32_t foresight;    /* per cent */
    int32_t doubt;        /* the most that chance adds to the worth of a key */
} skill;

/* Full foresight plays worse, since nobody keeps to a straight line. */
static const skill skills[] = {[SEAT_EASY_BOT] = {32, 20, 3 * CELL},
                               [SEAT_FAIR_BOT] = {13, 60, 3 * CELL / 2},
                               [SEAT_HARD_BOT] = {3, 70, CELL / 8}};

void bots_observe(bot_set *set, const game *run)
{
    sighting *seen = set->seen[run->now->tick % COUNT_OF(set->seen)];
    for (int32_t i = 0; i < run->now->player_count; i++) {
        const game_player *who = &run->players[i];
        const int32_t *velocity = who->body.velocity;
        seen[i] = (sighting){player_centre(who),
                             {velocity[0] * SECOND, velocity[1] * SECOND},
                             {input_push(&who->previous, 0), input_push(&who->previous, 1)},
                             seat_plays(who->match.seat),
                             who->match.out_at > 0,
                             who->match.rest <= BOT_DELAY,
                             who->match.team};
    }
}

void bots_start(bot_set *set, const game *run, uint32_t seed)
{
    *set = (bot_set){seed};
    bots_observe(set, run);
}

static const sighting *seen_at(const bot_set *set, int32_t tick)
{
    return set->seen[max32(tick, 0) % COUNT_OF(set->seen)];
}

/* Its own body after one more stride with these keys. It has a feel for that, and no formula. */
static sighting after_stride(const game *run, sighting self, hurtle_vector keys)
{
    const hurtle_vector goal = vector_scaled(keys, map_setting(run->map, SETTING_SPEED));
    const int32_t size = map_setting(run->map, SETTING_SIZE);
    const bool on_ice =
        map_tile(run->map, hurtle_cell_of(self.at.x), hurtle_cell_of(self.at.y)) == TILE_ICE;
    const hurtle_vector lack = vector_between(self.velocity, goal);
    const hurtle_vector half = {lack.x / (on_ice ? 17 : 5), lack.y / (on_ice ? 17 : 5)};
    const hurtle_vector mean = vector_sum(self.velocity, half);
    const hurtle_result end =
        hurtle_sweep(NULL, &(hurtle_move){run->grid,
                                          {self.at.x - size / 2, self.at.y - size / 2, size, size},
                                          mean.x * STRIDE / SECOND,
                                          mean.y * STRIDE / SECOND,
                                          TILES_SOLID});
    self.at = (hurtle_vector){end.x + size / 2, end.y + size / 2};
    self.velocity = vector_sum(mean, half);
    return self;
}

static void look(outlook *view, const bot_set *set, int32_t index)
{
    const int32_t then = view->run->now->tick - BOT_DELAY;
    const sighting *seen = seen_at(set, then);
    for (int32_t i = 0; i < view->run->now->player_count; i++) {
        view->bodies[i] = seen[i];
        view->bodies[i].at = tactics_expect(view, &seen[i], BOT_DELAY);
    }
    sighting self = seen[index];
    for (int32_t tick = then + STRIDE / 2; tick < then + BOT_DELAY; tick += STRIDE)
        self = after_stride(view->run, self, seen_at(set, tick)[index].steered);
    view->bodies[index] = self;
    view->self = &view->bodies[index];
}

static int32_t worth_of(const outlook *view, const intent *wish, hurtle_vector keys)
{
    sighting self = *view->self;
    int32_t worth = 0;
    int32_t danger = 8 * CELL; /* how near the nearest chaser comes */
    for (int32_t stride = 1; stride <= STRIDES; stride++) {
        self = after_stride(view->run, self, keys);
        worth -= tactics_is_deadly(view, self.at) ? DEADLY : 0;
        if (stride == STRIDES_TO_GOAL)
            worth -= vector_length(vector_between(self.at, wish->goal));
        for (int32_t i = 0; i < view->run->map->start_count && wish->fear && stride % 3 == 0; i++) {
            const sighting *other = &view->bodies[i];
            const hurtle_vector at = tactics_expect(view, other, stride * STRIDE / 2);
            if (other->present && other->out)
                danger = min32(danger, vector_length(vector_between(self.at, at)));
        }
        if (stride % 3 == 0) {
            worth += wish->fear * danger;
            danger = 8 * CELL;
        }
    }
    return worth + (vector_cosine(keys, wish->aim) > 80 ? CELL : 0);
}

/* Uses up that many keys, if the last second has room for them. */
static bool may_press(bot *hands, int32_t keys, int32_t tick)
{
    int32_t room = 0;
    for (int32_t i = 0; i < BOT_KEYS_A_SECOND; i++)
        room += hands->free_at[i] <= tick;
    for (int32_t i = 0, left = keys; i < BOT_KEYS_A_SECOND && left > 0 && keys <= room; i++)
        if (hands->free_at[i] <= tick) {
            hands->free_at[i] = tick + SECOND;
            left--;
        }
    return keys <= room;
}

/* Returns whether it taps the action. A diagonal takes two keys. */
static bool think(bot_set *set, const game *run, int32_t index, const skill *able, uint64_t chance)
{
    bot *hands = &set->bots[index];
    outlook view = {run, .foresight = able->foresight};
    look(&view, set, index);
    const intent wish = tactics_choose(&view);
    hurtle_vector best = hands->heading;
    int32_t most = INT32_MIN;
    for (int32_t way = 0; way < 9; way++) {
        const hurtle_vector keys = {way % 3 - 1, way / 3 - 1};
        const bool is_held = keys.x == hands->heading.x && keys.y == hands->heading.y;
        chance = hash_mix(chance, (uint64_t)way);
        const int32_t worth = worth_of(&view, &wish, keys) + (is_held ? HABIT : 0) -
                              (keys.x && keys.y && !is_held ? HABIT : 0) +
                              (int32_t)((chance >> 32) % (uint64_t)able->doubt);
        best = worth > most ? keys : best;
        most = max32(most, worth);
    }
    if ((best.x != hands->heading.x || best.y != hands->heading.y) &&
        may_press(hands, best.x && best.y ? 2 : 1, run->now->tick))
        hands->heading = best;
    /* It remembers its own last tap, so it need not wait to see that the action is spent. */
    const contender *own = &run->players[index].match;
    const bool aimed = map_setting(run->map, SETTING_GAME) == GAME_FOOTBALL || view.self->out ||
                       vector_cosine(hands->heading, wish.aim) > 70;
    return (wish.aim.x || wish.aim.y) && aimed && own->rest == 0 && own->wish == 0 &&
           may_press(hands, 1, run->now->tick);
}

game_input bots_press(bot_set *set, const game *run, int32_t index, seat strength)
{
    const skill *able = &skills[strength];
    const uint64_t chance =
        hash_mix(hash_mix(hash_mix(1, set->seed), (uint64_t)index), (uint64_t)run->now->tick);
    game_input input = {{0}};
    if ((hash_mix(chance, 0) >> 32) % (uint64_t)able->thinks_every == 0 && !run->now->match.pause)
        input.action = think(set, run, index, able, chance);
    const hurtle_vector heading = set->bots[index].heading;
    input.strength[direction_of(0, heading.x)] = heading.x ? FULL_STRENGTH : 0;
    input.strength[direction_of(1, heading.y)] = heading.y ? FULL_STRENGTH : 0;
    return input;
}
