/* The screen that ranks players, on one level or over many. */
#ifndef KIOSK_LEADERBOARD_H
#define KIOSK_LEADERBOARD_H

#include "draw/screen.h"
#include "store/scoreboard.h"

typedef enum leaderboard_request {
    LEADERBOARD_REFRESH, /* once a second, and more often while scores are unchecked */
    LEADERBOARD_BACK,
    LEADERBOARD_RACE, /* these two only on one level, with a player chosen */
    LEADERBOARD_WATCH,
    LEADERBOARD_NEXT /* only if it `has_next` */
} leaderboard_request;

typedef struct leaderboard_screen {
    screen screen;
    leaderboard_request request;
    const player_name *player; /* borrowed, as is the title */
    const char *title;
    uint32_t ticks;

    /* For whoever runs it to set. */
    int32_t level_count; /* that the ranking is over; 0 for one level's leaderboard */
    bool has_next;       /* another ranking */
    scoreboard rows;
    int32_t chosen;
    int32_t unreadable, unchecked; /* files that the rows leave out */
} leaderboard_screen;

leaderboard_screen leaderboard_start(const player_name *player, const char *title);

#endif
