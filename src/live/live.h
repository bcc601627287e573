/* Playing among others on one host, with no server: players meet through DATA/live/v1. See
 * hurtle-live(6). */
#ifndef LIVE_LIVE_H
#define LIVE_LIVE_H

#include "levels/list.h"
#include "live/feed.h"
#include "party/link.h"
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

/* The round of one player, or with NULL the busiest, and of equals `shown`. It has no track if
 * there is none. */
live_round live_round_to_watch(const live *link, const player_name *name, live_round shown);

typedef struct live_party_plan {
    party_plan party;
    const char *record;         /* a file for the last match, or NULL */
    const player_name *watched; /* as for live_watch */
} live_party_plan;

typedef struct party_outcome {
    bool goes_on; /* the program */
    bool went_back;
} party_outcome;

/* party_screen.c. For a watcher, it also returns when there is something else to watch. The fault
 * has a cause only if that ended it. */
party_outcome live_party(live *link, live_party_plan plan, problem *fault);

/* Each of these returns when the player goes back; false if the program should end. */

/* room.c. Joins the room of this kind on the track, or opens one whose rounds last so long. */
bool live_race(live *link, const map *track, round_kind kind, int32_t seconds);
/* party_screen.c. The first fills in the plan's player. The second tells any fault as news. */
bool live_join_party(live *link, live_party_plan plan, problem *fault);
bool live_visit_party(live *link, const map *arena);
/* spectator.c. Follows one player, or with NULL the busiest room. */
bool live_watch(live *link, const player_name *name);
/* lobby.c. Lists who is playing what, to join or watch. `first` is the track that it offers. */
bool live_browse(live *link, int32_t first);

#endif
