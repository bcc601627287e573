/* The options that choose a solver, for every command that runs one. */
#ifndef CLI_SOLVER_OPTIONS_H
#define CLI_SOLVER_OPTIONS_H

#include "cli/cli.h"
#include "game/game.h"

extern const char *const built_in_solver_names[];

#define OPTIONS_SOLVER                                                                \
    {"solver", "NAME", "move by this solver (default sweep)", built_in_solver_names}, \
    {                                                                                 \
        "pixel", "UNITS", "the pixel of probe and dualbox (default 16)"               \
    }

bool solver_options_given(const arguments *args);
/* Both report any failure themselves. Close only what was opened, after giving back the terminal.
 */
exit_status solver_options_open(const arguments *args, solver_choice *choice);
exit_status solver_options_close(solver_choice *choice);

#endif
