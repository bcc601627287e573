/* Bots. They press the keys that a person does, five a second at most, and see every body as it
 * was 200 ms ago, their own too. What they do follows from the seed and the match so far. */
#ifndef ARENA_BOTS_H
#define ARENA_BOTS_H

#include "sim/game.h"

enum { BOT_DELAY = TICKS_PER_SECOND / 5, BOT_KEYS_A_SECOND = 5 };

/* A body, as the screen shows it. */
typedef struct sighting {
    hurtle_vector at, velocity; /* its centre; and in units a second */
    hurtle_vector steered;      /* the keys that it held, which only its own bot reads */
    bool present, out, ready;   /* `ready`: its action can be used */
    int32_t team;
} sighting;

typedef struct bot {
    hurtle_vector heading;              /* the direction that its taps have set */
    int32_t free_at[BOT_KEYS_A_SECOND]; /* the tick a second after each of its last keys */
} bot;

typedef struct bot_set {
    uint32_t seed;
    sighting seen[BOT_DELAY + 1][GAME_MAX_PLAYERS]; /* by tick, round and round */
    bot bots[GAME_MAX_PLAYERS];
} bot_set;

void bots_start(bot_set *set, const game *run, uint32_t seed);
/* Call after each step. */
void bots_observe(bot_set *set, const game *run);
/* The input for the next tick, of a bot of this strength at start `index`. */
game_input bots_press(bot_set *set, const game *run, int32_t index, seat strength);

#endif
