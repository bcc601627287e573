/* The picture of a match, which play, replays and casts all share. */
#ifndef ARENA_VIEW_H
#define ARENA_VIEW_H

#include "draw/hud.h"

enum {
    VIEW_MEMORY = 2 * TICKS_PER_SECOND, /* of play, which is shown again after a goal */
    VIEW_RESULTS_AFTER = TICKS_PER_SECOND
};

typedef struct view_frame {
    int32_t clock;
    struct {
        hurtle_box box;
        uint32_t events;
        bool fast;
    } bodies[GAME_MAX_PLAYERS];
} view_frame;

/* Zero one to start. */
typedef struct match_view {
    /* For the caller to set, at any time. Pointers are borrowed. */
    uint32_t own;                        /* a bit for each start that is played at this screen */
    const char *names[GAME_MAX_PLAYERS]; /* of the people; NULL shows the start's number */
    int32_t countdown;                   /* ticks until the match begins */

    int32_t after;                /* ticks since it ended */
    view_frame past[VIEW_MEMORY]; /* by the match's clock, round and round */
} match_view;

/* Call for each tick, also after the end. */
void match_view_observe(match_view *view, const game *run);
/* Call before each paint. The scene gives the settings, and keeps the camera. */
void match_view_layout(const match_view *view, scene *stage, const game *run, rect window);
/* Paints the whole screen. Of the bars it uses the title, the hints and the note. */
void match_view_paint(const match_view *view, const scene *stage, const game *run, const hud *bars,
                      canvas *page);

/* ---- Between view.c, which paints the field, and view_text.c ---- */

void match_view_paint_field(const match_view *view, const scene *stage, const game *run,
                            canvas *page);
/* How many ticks ago the moment was that a goal's replay now shows; -1 outside a replay. */
int32_t match_view_rewound(const game *run);
/* The two characters that stand for a player, and their colours. */
style match_view_badge(const match_view *view, const game *run, int32_t index, uint32_t badge[2]);
ink match_team_ink(int32_t team);

#endif
