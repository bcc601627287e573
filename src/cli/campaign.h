/* The level picker, and all that can be reached from it. */
#ifndef CLI_CAMPAIGN_H
#define CLI_CAMPAIGN_H

#include "cli/sitting.h"
#include "ui/picker.h"

/* What the picker's "runs" key does for the chosen level. False means that the program should end.
 */
typedef struct runs_action {
    const char *label;
    bool (*show)(sitting *here, picker_screen *picker);
} runs_action;

/* Returns when the player goes back; false if the program should end. */
bool campaign_browse(sitting *here, runs_action runs);

#endif
