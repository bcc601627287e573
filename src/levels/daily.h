/* The daily track: a level that is made from the date. A day is counted from 1970-01-01, in UTC.
 *
 * A day's track, medals and author run are the same in every release. So nothing that the daily_*
 * files do may change, nor what they use of hands.c, distance.c and medals.c. A new kind of track
 * must start on a day that has not yet come. */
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
/* The day in a title such as "Daily 2027-01-31". An edited copy has that title too. */
bool daily_day_of_track(const map *track, int32_t *day);

/* Adds the text of the map, with its medals and author run. `taps`, if not NULL, gets that run. */
void daily_write(buffer *out, int32_t day, tap_list *taps);

/* ---- The parts ---- */

/* daily_track.c. Adds the header lines, but for the title and medals, and the grid. */
void daily_lay_track(buffer *out, physics_kind kind, uint64_t seed);
/* daily_run.c. False if it finds no run of at most so many ticks. */
bool daily_find_run(const map *level, int32_t most_ticks, script *keys, tap_list *taps);

#endif
