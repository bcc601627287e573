/* Daily tracks in a list: those that a host keeps, and those on which runs are stored. A new
 * release may make another track for a date, so neither kind is made again. */
#ifndef LEVELS_DAYS_H
#define LEVELS_DAYS_H

#include "levels/daily.h"
#include "levels/list.h"

/* The day in a title such as "Daily 2027-01-31". An edited copy has that title too. */
bool days_day_of(const map *track, int32_t *day);

/* Adds a day's track to the world "daily". `host` is a kiosk's data folder, which keeps the first
 * track that is made for each day; or NULL. */
void days_add(level_list *list, const char *host, int32_t day);
/* Adds to the world "played" the daily track of a stored run, unless the list has that track. False
 * if the file holds no such run. It writes nothing. A run holds no medals, so they are those of the
 * track that `host` keeps, or none. */
bool days_add_played(level_list *list, const char *host, const char *path);
/* Puts a list that holds only such tracks in the order of their days. */
void days_sort(level_list *list);

#endif
