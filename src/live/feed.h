/* A player's inputs as they happen, from which a watcher plays the same run. */
#ifndef LIVE_FEED_H
#define LIVE_FEED_H

#include "draw/scene.h"
#include "live/presence.h"
#include "replay/script.h"

/* Set `file` to -1 to start. */
typedef struct feed_writer {
    int file;
    int32_t slot;
    uint64_t attempt;
    int32_t ticks; /* that are written */
    script_cursor cursor;
} feed_writer;

/* Stores the inputs of this attempt that it has not stored yet. */
void feed_write(feed_writer *feed, const char *folder, int32_t slot, uint64_t attempt,
                const script *keys);
void feed_close(feed_writer *feed);

typedef struct feed_reader {
    game game;
    uint64_t attempt;
} feed_reader;

/* The map is borrowed. */
void feed_start(feed_reader *feed, const map *level);
/* Steps the game toward the player's newest tick, in view of the scene. */
void feed_follow(feed_reader *feed, const char *folder, const player_entry *player, scene *view);
void feed_end(feed_reader *feed);

#endif
