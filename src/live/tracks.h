/* The maps that are being played, kept for those who join or watch. */
#ifndef LIVE_TRACKS_H
#define LIVE_TRACKS_H

#include "map/map.h"

enum { TRACK_MAX_BYTES = 2 << 20 };

/* Does nothing if a sound copy is there. The fault names no path. */
bool tracks_store(const char *folder, const map *level, problem *fault);
/* NULL unless a map of this identity is stored. */
map *tracks_load(const char *folder, uint64_t identity);
/* Deletes the tracks, rounds' results and parties' logs that have not been written for a day. */
void tracks_tidy(const char *folder, int64_t now);

#endif
