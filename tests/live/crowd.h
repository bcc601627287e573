/* Many real players in one room, each pressing the author's keys over and over. */
#ifndef LIVE_CROWD_H
#define LIVE_CROWD_H

#include "bench/link.h"
#include "replay/script.h"

/* Zero one to start. */
typedef struct key_player {
    script_cursor cursor;
    bool down[DIRECTION_COUNT + 1];
    int32_t rest; /* ticks */
} key_player;

/* Adds one tick's presses and releases, and a retry after the last. */
void key_player_tick(key_player *self, const script *keys, buffer *bytes);
/* Presses the keys of so many ticks, by the clock. */
void key_player_play(remote *far, const script *keys, int32_t ticks);

/* Starts `hurtle race` on a terminal that reports releases. */
void crowd_start_player(remote *far, const char *name, const char *level);

/* The worst of any player, but for the median and the total. */
typedef struct crowd_figures {
    double ticks, frames, median_frames, kilobytes; /* a second */
    double cores;
} crowd_figures;

/* Writes a byte to `ready` once all are racing, and then measures for so many seconds. */
crowd_figures crowd_run(int32_t players, const char *level, const script *keys, int32_t seconds,
                        int ready);

/* party.c. The worst of any player on a fast link. Times are p99, in ms. */
typedef struct party_figures {
    double ticks, frames, kilobytes, cores;
    /* The age of the slow player's frames; or with none, from a key until every screen shows it. */
    double delay;
} party_figures;

party_figures party_run(const char *arena, int32_t players, bool last_is_slow, int32_t seconds);

#endif
