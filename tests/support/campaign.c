#include "support/campaign.h"

static script author_keys(int32_t index)
{
    script keys = {0};
    script_parse(&keys, levels_at(index).author_keys, &(problem){0});
    return keys;
}

replay levels_author_run(int32_t index, const map *level, game_options choice)
{
    script keys = author_keys(index);
    replay run;
    replay_from_script(&run, level, choice, &keys);
    script_free(&keys);
    return run;
}

int32_t levels_author_ticks(int32_t index)
{
    script keys = author_keys(index);
    const int32_t ticks = keys.ticks;
    script_free(&keys);
    return ticks;
}
