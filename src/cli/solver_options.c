#include "cli/solver_options.h"

const char *const built_in_solver_names[] = {"sweep", "discrete", "axes", "probe", "dualbox", NULL};

bool solver_options_given(const arguments *args)
{
    return cli_value(args, "solver") || cli_value(args, "pixel");
}

exit_status solver_options_open(const arguments *args, solver_choice *choice)
{
    *choice = (solver_choice){(solver_id)cli_choice(args, "solver", SOLVER_SWEEP), HURTLE_PIXEL};
    return cli_number(args, "pixel", 1, 65536, &choice->pixel) ? STATUS_OK : STATUS_USAGE;
}

exit_status solver_options_close(solver_choice *choice)
{
    *choice = (solver_choice){0};
    return STATUS_OK;
}
