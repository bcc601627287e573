/* The options that say who plays a match. */
#ifndef CLI_MATCH_OPTIONS_H
#define CLI_MATCH_OPTIONS_H

#include "cli/cli.h"
#include "levels/source.h"

seat match_options_strength(const arguments *args);
bool match_options_given(const arguments *args);
/* Plays the source's arena by each --keys and the bots, and leaves the match as its run. */
exit_status match_options_play(const arguments *args, source *from);

#define OPTIONS_MATCH                                                                   \
    {"bots", "N", "on an arena, the number of bots"},                                   \
        {"strength", "NAME", "of the bots (default fair)", seat_names + SEAT_EASY_BOT}, \
    {                                                                                   \
        "seed", "N", "the same seed gives the same bots"                                \
    }

#endif
