/* The author runs of the built-in levels. */
#ifndef SUPPORT_CAMPAIGN_H
#define SUPPORT_CAMPAIGN_H

#include "levels/levels.h"

/* On a map that it borrows. */
replay levels_author_run(int32_t index, const map *level, game_options choice);
int32_t levels_author_ticks(int32_t index);

#endif
