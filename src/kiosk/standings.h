/* Showing leaderboards and rankings, and watching or racing the runs on them. Each returns false if
 * the program should end. */
#ifndef KIOSK_STANDINGS_H
#define KIOSK_STANDINGS_H

#include "kiosk/records.h"
#include "menu/browse.h"

bool standings_show_level(session *here, const kiosk_records *guest, picker_screen *picker);
/* Over the campaign, and then over each other world in turn. */
bool standings_show_rankings(session *here, const kiosk_records *guest);

#endif
