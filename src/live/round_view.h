/* A round as one process sees it: its phase, who is in it, and how they stand. */
#ifndef LIVE_ROUND_VIEW_H
#define LIVE_ROUND_VIEW_H

#include "draw/ghosts.h"
#include "draw/progress.h"
#include "live/presence.h"
#include "store/board.h"

/* Zero one to start. Times are in milliseconds since 1970. */
typedef struct round_view {
    const presence *own; /* borrowed; NULL for a watcher */
    live_round round;
    board board; /* of its results */
    int64_t now, last_look;
    int64_t over_at;           /* 0 until the round ends, which a race may do early */
    LIST(player_entry) others; /* those in the round, at the last survey */
    scoreboard order;          /* the results, and then those who have none, with no ticks */
} round_view;

/* Forgets any other round. */
void round_view_enter(round_view *view, const char *folder, live_round round);
/* Call each tick. */
void round_view_set_time(round_view *view, int64_t now);
/* Call after presence_read. `way` measures the track, to give each player in a race a place. */
void round_view_survey(round_view *view, const presence_table *present, progress *way,
                       const map *track);
round_phase round_view_phase(const round_view *view);
void round_view_end(round_view *view);

/* ---- round_paint.c ---- */

/* A player has one colour on every screen. */
ink live_ink(const player_name *name);
scene_ghost live_ghost(const presence *player, int32_t size);
/* The time left, such as "2:41 left", or what the round is waiting for. */
typedef struct round_clock {
    char text[32];
} round_clock;
round_clock round_clock_of(const live_round *round, int64_t now);

/* The clock and the leaders, on one row. */
void round_paint_row(const round_view *view, canvas *page, int32_t line);
/* The clock, and then as many players as fit. */
void round_paint_list(const round_view *view, canvas *page, rect area);
/* Whatever lies over the track now: those who gather, the countdown, or the podium. `foot` is the
 * podium's last line. */
void round_paint_phase(const round_view *view, canvas *page, const char *foot);

#endif
