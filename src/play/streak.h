/* How many days in a row a player has finished the daily track. See hurtle-commands(7). */
#ifndef PLAY_STREAK_H
#define PLAY_STREAK_H

#include "text/problem.h"

/* All zero for none. */
typedef struct streak {
    int32_t last_day; /* as in levels/daily.h */
    int32_t days;
} streak;

bool streak_parse(streak *out, span text, problem *fault);
void streak_write(buffer *out, streak kept);
/* Its length on a day: 0 once a whole day has been missed. */
int32_t streak_on(streak kept, int32_t day);

/* A file that is missing holds no streak. */
bool streak_load(streak *out, const char *path, problem *fault);
/* Adds a day to the file, and gives the streak. A file that cannot be read is not overwritten. */
bool streak_add_day(streak *out, const char *path, int32_t day, problem *fault);

#endif
