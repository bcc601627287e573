#include "game/input.h"

#include <string.h>

const char *const direction_names[] = {"up", "down", "left", "right", NULL};
const char *const solver_names[] = {"sweep", "discrete", "axes", "probe", "dualbox", "own", NULL};

bool input_equal(const game_input *a, const game_input *b)
{
    return memcmp(a->strength, b->strength, sizeof a->strength) == 0 && a->action == b->action &&
           a->undo == b->undo && a->points == b->points && a->switches == b->switches &&
           (!a->switches || a->solver == b->solver) &&
           (!a->points || (a->column == b->column && a->row == b->row));
}
