/* The level picker, and all that can be reached from it. */
#ifndef MENU_BROWSE_H
#define MENU_BROWSE_H

#include "menu/picker.h"
#include "play/session.h"

/* What the picker's key `b` does for the chosen level. It may play that level and those after it,
 * and then leaves the last one chosen. False means that the program should end. */
typedef struct runs_action {
    const char *label;
    bool (*show)(session *here, picker_screen *picker, void *context);
    void *context;
} runs_action;

/* What that key does outside a kiosk. */
extern const runs_action browse_watch_best;

/* Opens at the first level from `first` on that the player has not finished. Returns when the
 * player goes back; false if the program should end. */
bool browse_levels(session *here, const level_list *levels, int32_t first, runs_action runs);
/* The same for a calendar of daily tracks, from today backward. It comes after the tracks that the
 * list has. Frees the list. */
bool browse_days(session *here, level_list *days, runs_action runs);

#endif
