/* Playing among others on one host, with no server: players meet through DATA/live/v1. See
 * hurtle-live(6). */
#ifndef LIVE_LIVE_H
#define LIVE_LIVE_H

#include "levels/list.h"
#include "live/feed.h"
#include "play/run.h"
#include "play/session.h"

/* It must stay where it was opened. */
typedef struct live {
    session *here;            /* borrowed, as is the list; set it before any screen is run */
    const level_list *levels; /* the tracks that can be chosen, and their order */
    buffer folder;
    presence_table table;
    presence own;
    feed_writer feed;
} live;

/* The fault names no path. */
bool live_open(live *link, const char *data, const level_list *levels, problem *fault);
/* For live_watch alone. It writes nothing. */
void live_open_to_watch(live *link, const char *data);
void live_close(live *link);

/* Tells the others how this player's run stands. `own.round` says where it is played. */
void live_publish(live *link, const player_run *run, int64_t heartbeat);
/* Takes this player off the others' screens. */
void live_withdraw(live *link);
/* For a session: lets others see and watch what this player plays alone. */
play_observer live_observer(live *link);

/* Each of these returns when the player goes back; false if the program should end. */

/* room.c. Joins the room of this kind on the track, or opens one whose rounds last so long. */
bool live_race(live *link, const map *track, round_kind kind, int32_t seconds);
/* spectator.c. Follows one player, or with NULL the busiest room. */
bool live_watch(live *link, const player_name *name);
/* lobby.c. Lists who is playing what, to join or watch. `first` is the track that it offers. */
bool live_browse(live *link, int32_t first);

#endif
