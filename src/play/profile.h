/* What is stored for a player: settings, the best run of each level, and saved runs. */
#ifndef PLAY_PROFILE_H
#define PLAY_PROFILE_H

#include "levels/list.h"
#include "play/settings.h"

/* A path such as "/packs" in the player's data folder. Empty if there is no home. */
buffer profile_data_path(const char *inside);
/* Adds the campaign, and then the player's own packs. */
void profile_add_levels(level_list *levels);
/* Adds each daily track on which the player has a record. */
void profile_add_played_days(level_list *levels);
/* Adds a sentence for the player to `news`, unless that has one already. Always false. */
bool profile_report(buffer *news, const char *lead, const char *path, const problem *fault);

/* A missing file leaves `out` alone. One that cannot be read is never overwritten. */
bool settings_load(const char *path, settings *out, problem *fault);
/* Saves only what differs, so that two games, or a game and an editor, lose nothing of each
 * other's. */
bool settings_save(const char *path, const settings *before, const settings *after, problem *fault);

/* These use the player's own folders, and report any trouble in `news`. */

void profile_load_settings(settings *out, buffer *news);
bool profile_save_settings(const settings *before, const settings *after, buffer *news);

/* The record is the replay itself, run again and checked. False if there is none. */
bool profile_load_best(uint64_t identity, replay *out, buffer *news);
/* Saves a finished run, unless one as fast is stored. False if it should have and could not. */
bool profile_offer_run(const replay *run, buffer *news);

/* Saves a run under a name that no other run has, and says where in `news`. The level's name may
 * be a path, or NULL. */
bool profile_save_run(const replay *run, const char *level_name, buffer *news);

#endif
