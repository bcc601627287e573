#include "runs.h"

#include "support/shell.h"

replay run_delayed(int32_t delay, solver_id solver)
{
    map *level = levels_map(0);
    script keys = {0};
    replay run;
    if (delay > 0)
        script_add(&keys, &(game_input){0}, delay);
    script_parse(&keys, levels_at(0).author_keys, &(problem){0});
    replay_from_script(&run, level, (game_options){solver}, &keys);
    script_free(&keys);
    run.owned_map = level;
    return run;
}

board *first_board(const char *data)
{
    static board level;
    map *first = levels_map(0);
    board_close(&level);
    level = store_board(scratch_path(data), BOARD_INDEXED, levels_at(0).name, map_identity(first));
    map_free(first);
    return &level;
}

offer_result offer_delayed(board *level, const char *name, int32_t delay)
{
    const player_name player = player_name_of(span_of(name));
    replay run = run_delayed(delay, SOLVER_SWEEP);
    const offer_result result = board_offer(level, &player, &run, &(problem){0});
    replay_free(&run);
    return result;
}
