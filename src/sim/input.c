#include "sim/input.h"

#include <string.h>

bool input_equal(const game_input *a, const game_input *b)
{
    return memcmp(a->strength, b->strength, sizeof a->strength) == 0 && a->action == b->action &&
           a->undo == b->undo && a->nudge == b->nudge && a->points == b->points &&
           a->switches == b->switches && (!a->switches || a->solver == b->solver) &&
           a->reseats == b->reseats && (!a->reseats || a->seat == b->seat) &&
           (!a->points || (a->column == b->column && a->row == b->row));
}
