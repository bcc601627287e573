/* The operand and options that name a run. */
#ifndef CLI_RUN_OPTIONS_H
#define CLI_RUN_OPTIONS_H

#include "cli/match_options.h"

/* Finds the keys to play, unless the source is a replay to be shown as it is. */
exit_status source_choose_keys(const source *from, const arguments *args, script *keys);
/* Loads the first operand as a run: a replay, a level with --author, a map with --keys, or a match
 * on an arena.
 * A replay is played afresh if a solver is named. Reports any failure itself. */
exit_status source_load_run(source *out, const arguments *args);
#define OPTIONS_RUN                                                          \
    {"keys", "SCRIPT", "play a map by these keys, such as 'right*30 up*5'"}, \
    {                                                                        \
        "author", NULL, "use the level's author run"                         \
    }

#endif
