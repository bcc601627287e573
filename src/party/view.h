/* The picture of a party, for one of its players or for a watcher. */
#ifndef PARTY_VIEW_H
#define PARTY_VIEW_H

#include "arena/view.h"
#include "party/party.h"

/* The keys from '1' on vote, and the next ones are the emotes. */
enum { PARTY_FIRST_VOTE = '1', PARTY_FIRST_EMOTE = PARTY_FIRST_VOTE + CUP_CHOICES };

/* Zero one to start, and free the items of `standings` to end. */
typedef struct party_view {
    /* For the caller to set, at any time. Pointers are borrowed. */
    int32_t own;       /* an index in the cup's members, or -1 */
    const char *note;  /* in place of the line that teaches, or NULL */
    const char *coach; /* the keys that steer in a race, for widget_keys; or NULL */

    scene scene;
    match_view match;
    int32_t followed; /* the member whose race is shown, or -1 */
    scene_ghost ghosts[CUP_MEMBERS];
    scoreboard standings;
    char choices[CUP_CHOICES][64];
} party_view;

/* Call when a round has begun, and after each of its ticks. */
void party_view_observe(party_view *view, const party *shown);
void party_view_layout(party_view *view, const party *shown, rect window);
void party_view_paint(const party_view *view, const party *shown, canvas *page);

/* ---- Between view.c and results.c ---- */

ink party_ink(const party_view *view, int32_t member);
void party_paint_results(const party_view *view, const party *shown, canvas *page);

#endif
