/* A kiosk's data folder, with a leaderboard for each level: DATA/v1/LEVEL-IDENTITY/. */
#ifndef KIOSK_STORE_H
#define KIOSK_STORE_H

#include "levels/list.h"
#include "store/board.h"

/* Makes the folder if need be, and checks that it can be written. The fault names no path. */
bool store_prepare(const char *data, problem *fault);

/* Adds today's track, unless the list ends with it, and gives its index. */
int32_t store_add_today(const char *data, level_list *levels);
/* Adds each daily track that has a leaderboard. Writes nothing. */
void store_add_played_days(const char *data, level_list *levels);

/* Levels of one identity share a leaderboard, so the name counts only if there is none yet. */
board store_board(const char *data, board_kind kind, const char *name, uint64_t identity);
/* Adds a level's scores to a ranking, each with one point and its medal. */
void store_add_scores(scoreboard *ranking, const board *scores, const level_info *level);

/* Deletes a name's scores in every round and on every level, even one that is no longer offered. */
removal store_remove(const char *data, const player_name *name);
/* Adds a line for each folder that belongs to none of the levels, or to another layout.
 */
void store_report_unknown_folders(const char *data, const level_list *levels, buffer *out);

#endif
