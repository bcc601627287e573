/* The daily track: a level that is made from the date. A day is counted from 1970-01-01, in UTC.
 * A day's track, medals and author run are the same for everyone on one release. */
#ifndef LEVELS_DAILY_H
#define LEVELS_DAILY_H

#include "levels/hands.h"
#include "replay/script.h"

typedef struct daily_name {
    char text[32]; /* "daily:2027-01-31" */
} daily_name;

int32_t daily_today(void);
daily_name daily_name_of(int32_t day);
/* Whether a level's name is "daily", or begins with "daily:". */
bool daily_is_name(const char *name);
/* The day that such a name stands for. */
bool daily_day_of(const char *name, int32_t *day, problem *fault);

/* Adds the text of the map, with its medals and author run. `taps`, if not NULL, gets that run. */
void daily_write(buffer *out, int32_t day, tap_list *taps);
/* daily_track.c. Adds the header lines, but for the title and medals, and the grid. A few seeds
 * give a slope that is ambiguous, and so no map. */
void daily_lay_track(buffer *out, int32_t day, uint64_t seed);

#endif
