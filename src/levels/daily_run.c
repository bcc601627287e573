/* Finds a daily track's author run, by a small beam search of its own. Autoplay's may be improved,
 * and this one may not. It is also coarse: it taps keys only on a steady beat, so a track that it
 * finishes leaves room for error. */
#include "levels/daily.h"
#include "levels/distance.h"

#include <stdlib.h>

enum {
    CELL = HURTLE_CELL,
    WIDTH = 16,
    BEAT = 9,
    STALLED_BEATS = 20,
    FORESIGHT_TICKS = 8,
    KEY_WORTH = 1 << 20,
    MOST_KEYS = 16
};

typedef struct runner {
    game_snapshot game;
    hand_state hand;
    int32_t cost, spot; /* no two in the beam are in one spot */
    int32_t parent, choice;
} runner;

typedef struct search {
    game game;
    hand player;
    /* The keys in the order of the track, and a field for each of them and then for the exit. */
    int32_t key_cells[MOST_KEYS], key_count;
    int32_t *fields[MOST_KEYS + 1];
    runner beams[2][WIDTH];
    int32_t counts[2];
    LIST(uint8_t) history; /* for each beat and runner, its parent and its choice */
} search;

static void make_fields(search *s)
{
    const map *level = s->game.map;
    const hurtle_kinds barred = TILES_FIXED | TILES_DEADLY;
    int32_t *to_exit = distance_field(level);
    for (int32_t cell = 0; cell < level->width * level->height; cell++)
        to_exit[cell] = level->tiles[cell] == TILE_EXIT ? 0 : UNREACHED;
    distance_spread(&s->game, barred, NULL, to_exit);
    for (int32_t cell = 0; cell < level->width * level->height && s->key_count < MOST_KEYS;
         cell++) {
        if (level->tiles[cell] != TILE_KEY)
            continue;
        int32_t at = s->key_count++;
        for (; at > 0 && to_exit[s->key_cells[at - 1]] < to_exit[cell]; at--)
            s->key_cells[at] = s->key_cells[at - 1];
        s->key_cells[at] = cell;
    }
    for (int32_t i = 0; i < s->key_count; i++) {
        s->fields[i] = distance_field(level);
        s->fields[i][s->key_cells[i]] = 0;
        distance_spread(&s->game, barred, NULL, s->fields[i]);
    }
    s->fields[s->key_count] = to_exit;
}

/* False at a death. A choice of GESTURE_COUNT taps nothing. */
static bool play_beat(search *s, hand_state *fingers, int32_t choice, script *keys)
{
    if (choice < GESTURE_COUNT)
        hand_begin(&s->player, fingers, choice);
    for (int32_t i = 0; i < BEAT && !s->game.now->finished && s->game.players[0].deaths == 0; i++) {
        const game_input input = hand_input(&s->player, fingers, &s->game);
        game_step(&s->game, &input);
        if (keys)
            script_add(keys, &input, 1);
    }
    return s->game.players[0].deaths == 0;
}

static int32_t cost_of(const search *s, const hand_state *fingers)
{
    const game_state *now = s->game.now;
    const int32_t width = s->game.map->width;
    if (now->finished)
        return -(MOST_KEYS + 1) * KEY_WORTH + now->tick;
    int32_t taken = 0;
    while (taken < s->key_count && hurtle_grid_get(s->game.grid, s->key_cells[taken] % width,
                                                   s->key_cells[taken] / width) != TILE_KEY)
        taken++;
    const int32_t left =
        min32(distance_at(s->game.map, s->fields[taken], s->game.players[0].body.at), KEY_WORTH);
    const int32_t gain =
        distance_at(s->game.map, s->fields[taken], s->game.players[0].report.from) - left;
    return left - FORESIGHT_TICKS * clamp32(gain, -CELL, CELL) - KEY_WORTH * taken +
           CELL / 3 * fingers->made - CELL / 2 * now->coins;
}

/* Puts the game into the next beam, in place of a worse one in its spot or else of the worst. */
static void offer(search *s, int32_t into, const hand_state *fingers, int32_t parent,
                  int32_t choice)
{
    const body *self = &s->game.players[0].body;
    const int32_t cost = cost_of(s, fingers);
    const int32_t spot =
        distance_cell_of(s->game.map, self->at) * 4 + sign32(self->velocity[1] / 16);
    runner *beam = s->beams[into];
    int32_t at = 0;
    while (at < s->counts[into] && beam[at].spot != spot)
        at++;
    if (at == WIDTH) {
        at = 0;
        for (int32_t i = 1; i < WIDTH; i++)
            at = beam[i].cost > beam[at].cost ? i : at;
    }
    if (at == s->counts[into])
        s->counts[into]++;
    else if (beam[at].cost <= cost)
        return;
    beam[at] = (runner){beam[at].game, *fingers, cost, spot, parent, choice};
    game_save(&s->game, &beam[at].game);
}

/* Returns the best runner of the next beam, or NULL. */
static const runner *advance(search *s, int32_t beat)
{
    const int32_t into = (beat + 1) % 2;
    s->counts[into] = 0;
    for (int32_t parent = 0; parent < s->counts[!into]; parent++) {
        const runner *from = &s->beams[!into][parent];
        const uint32_t choices =
            hand_choices(&s->player, &from->hand) | (beat > 0 ? 1U << GESTURE_COUNT : 0);
        for (int32_t choice = GESTURE_COUNT; choice >= 0; choice--) {
            if (!(choices >> choice & 1))
                continue;
            hand_state fingers = from->hand;
            game_load(&s->game, &from->game);
            if (play_beat(s, &fingers, choice, NULL))
                offer(s, into, &fingers, parent, choice);
        }
    }
    const runner *best = NULL;
    for (int32_t i = 0; i < WIDTH; i++) {
        const runner *next = &s->beams[into][i];
        LIST_ADD(&s->history, (uint8_t)(next->parent * 16 + next->choice));
        best = i < s->counts[into] && (!best || next->cost < best->cost) ? next : best;
    }
    return best;
}

/* Plays again the choices that led to this runner of the last beam. */
static void retrace(search *s, int32_t at, script *keys, tap_list *taps)
{
    uint8_t *history = s->history.items;
    for (size_t first = s->history.count; first > 0;) {
        first -= WIDTH;
        history[first] = history[first + (size_t)at];
        at = history[first] / 16;
    }
    game_restart(&s->game);
    hand_state fingers = hand_start(s->game.map);
    for (size_t first = 0; first < s->history.count; first += WIDTH) {
        const int32_t choice = history[first] % 16;
        play_beat(s, &fingers, choice, keys);
        if (choice < GESTURE_COUNT)
            LIST_ADD(taps, (tap){choice});
        taps->items[taps->count - 1].ticks = fingers.ticks;
    }
}

static hand daily_hand(const map *level)
{
    const uint32_t eight_ways = ((1U << GESTURE_ACTION) - 1) & ~(1U << GESTURE_STOP);
    switch ((physics_kind)map_setting(level, SETTING_PHYSICS)) {
    case PHYSICS_DRIFT:
        return (hand){HAND_DRIFT, eight_ways};
    case PHYSICS_WALK:
        return (hand){HAND_WALK, eight_ways | 1U << GESTURE_STOP};
    case PHYSICS_GRAVITY:
        return (hand){HAND_JUMP, 1U << GESTURE_STOP | 1U << GESTURE_RIGHT | 1U << GESTURE_LEFT |
                                     1U << GESTURE_ACTION};
    default:
        return (hand){HAND_MOUSE, eight_ways | 1U << GESTURE_STOP, .beat = 4};
    }
}

bool daily_find_run(const map *level, int32_t most_ticks, script *keys, tap_list *taps)
{
    search *s = memory_zeroed(1, sizeof *s);
    game_start(&s->game, level, (game_options){SOLVER_SWEEP, .rules = RULES_SAFE_RETURN});
    s->player = daily_hand(level);
    make_fields(s);
    game_save(&s->game, &s->beams[0][0].game);
    s->beams[0][0].hand = hand_start(level);
    s->counts[0] = 1;
    bool found = false;
    int32_t least = INT32_MAX;
    for (int32_t beat = 0, stalled = 0;
         !found && stalled < STALLED_BEATS && (beat + 1) * BEAT <= most_ticks; beat++) {
        const runner *best = advance(s, beat);
        if (!best)
            break;
        stalled = best->cost < least ? 0 : stalled + 1;
        least = min32(least, best->cost);
        found = best->game.now.finished;
        if (found)
            retrace(s, (int32_t)(best - s->beams[(beat + 1) % 2]), keys, taps);
    }
    for (int32_t i = 0; i < 2 * WIDTH; i++)
        game_snapshot_free(&s->beams[i / WIDTH][i % WIDTH].game);
    for (int32_t i = 0; i <= s->key_count; i++)
        free(s->fields[i]);
    game_end(&s->game);
    free(s->history.items);
    free(s);
    return found;
}
