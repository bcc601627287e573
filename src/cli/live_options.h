/* The options of the commands that join the others on a host. */
#ifndef CLI_LIVE_OPTIONS_H
#define CLI_LIVE_OPTIONS_H

#include "cli/cli.h"
#include "kiosk/records.h"
#include "live/live.h"

#define OPTIONS_LIVE                                              \
    {"data", "DIR", "the folder through which the players meet"}, \
    {                                                             \
        "name", "NAME", "the name that the others see"            \
    }

/* Signs the player in, and reports any failure itself. After a success, close the link. */
exit_status cli_open_live(live *link, visitor *who, const arguments *args,
                          const level_list *levels);

#endif
