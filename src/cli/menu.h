/* The title screen, and all that can be reached from it. */
#ifndef CLI_MENU_H
#define CLI_MENU_H

#include "cli/campaign.h"

/* Returns when the program should end. */
void menu_browse(sitting *here, runs_action runs);

#endif
