/* The screen of a player in a room: play, among the others, under the clock of a round. */
#ifndef LIVE_ROOM_SCREEN_H
#define LIVE_ROOM_SCREEN_H

#include "live/live.h"
#include "live/standings_paint.h"

enum { ROOM_MOST_RIVALS = 12 };

/* It is done when `play` has a request, or the podium has ended. It points into itself. */
typedef struct room_screen {
    screen screen;
    live *link; /* borrowed; `link->own.round` is the round */
    play_screen play;
    standings table;
    const char *next_title; /* for whoever runs it to set */
    bool podium_ended;

    int64_t now, painted_at; /* milliseconds since 1970 */
    int64_t over_at;         /* when the round ended, or 0 */
    int32_t ticks;
    int32_t players;
    bool hides_rivals;
    replay best; /* in this round; without a map if there is none */
    int32_t rival_slots[ROOM_MOST_RIVALS], rival_count, rival_limit;
    presence rivals[ROOM_MOST_RIVALS]; /* as they are shown */
    scene_ghost ghosts[ROOM_MOST_RIVALS];
} room_screen;

/* The track is borrowed. Joins the round that others are in, or else opens this one. */
void room_start(room_screen *room, live *link, const map *track, live_round round);
void room_restart(room_screen *room);
/* Enters the run that has just finished in the standings, and adds a sentence about it. */
void room_post(room_screen *room, buffer *news);
void room_end(room_screen *room);

/* room_rivals.c. Chooses the nearest players, and notes where they are. */
void room_follow_rivals(room_screen *room);
/* room_paint.c */
void room_layout(screen *self, rect window);
void room_paint(const screen *self, canvas *page);

#endif
