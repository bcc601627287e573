/* The screen of a player in a room: a run, among the others, under the clock of one round. */
#ifndef LIVE_ROOM_SCREEN_H
#define LIVE_ROOM_SCREEN_H

#include "live/live.h"
#include "live/round_view.h"

enum { ROOM_MOST_RIVALS = 12, ROOM_CHASED = 2 };

/* It is done when the run has a request, or with none when the podium has ended. While players
 * gather, RUN_NEXT asks for the countdown. It points into itself. */
typedef struct room_screen {
    screen screen;
    run_request request;
    live *link; /* borrowed */
    player_run run;
    round_view view;
    const char *next_title; /* for whoever runs it to set */
    replay best;            /* in this round; without a map if there is none */

    int64_t laid_out_at; /* milliseconds since 1970 */
    int32_t ticks, next_survey, next_read, chosen_at;
    bool hides_rivals;
    int32_t rival_count, rival_limit;          /* each costs bytes, so only the nearest are drawn */
    player_entry rivals[ROOM_MOST_RIVALS + 1]; /* the last is room for sorting */
    scene_ghost ghosts[ROOM_MOST_RIVALS];
    LIST(scene_ghost) field;       /* all the others, at the last survey */
    named_run chased[ROOM_CHASED]; /* from the leaderboard, for a player who is alone */
} room_screen;

/* It sets the plan's pace, and bars the controls that this kind of round has not. */
void room_start(room_screen *room, live *link, run_plan plan, round_kind kind, int64_t now);
void room_end(room_screen *room);

/* ---- room_link.c ---- */

void room_enter(room_screen *room, live_round round);
/* The screen's `exchange`: tells the others of this run, and reads theirs and the standings. */
void room_exchange(screen *self);
/* Enters the run that has just finished in the standings, and adds a sentence to its verdict. */
void room_post(room_screen *room);

#endif
