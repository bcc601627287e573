/* Every command, in the order of the help. Each is defined in the file of its name. */
#include "cli/cli.h"

extern const command menu_command;
extern const command levels_command;
extern const command trace_command;
extern const command check_command;
extern const command solve_command;

const command *const commands[] = {
    &menu_command, &levels_command, &trace_command, &check_command, &solve_command, NULL,
};
