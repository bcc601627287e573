#include "levels/warnings.h"

#include "levels/author.h"
#include "map/reach.h"
#include "text/clock_text.h"

enum { WATCHED_TICKS = 3 * TICKS_PER_SECOND, MOST_CHECKPOINTS = 200 };

/* Whether a body that comes back here dies with no key held, once it has been woken. */
static bool kills(game *run, const int32_t at[2])
{
    game_restart_with(run, (game_options){.player_count = 1, .starts = {{at[0], at[1]}}});
    for (int32_t tick = 0; tick < WATCHED_TICKS && run->players[0].deaths == 0; tick++)
        game_step(run, &(game_input){0});
    return run->players[0].deaths > 0;
}

/* The game takes the middle of a checkpoint of many cells, so it is enough to touch one. */
static bool checkpoints_are_safe(const map *level, problem *doubt)
{
    game run;
    game_start(&run, level, (game_options){SOLVER_SWEEP});
    bool safe = true;
    int32_t tried = 0;
    for (int32_t cell = 0; cell < level->width * level->height && safe && tried < MOST_CHECKPOINTS;
         cell++) {
        const int32_t column = cell % level->width;
        const int32_t row = cell / level->width;
        if (level->tiles[cell] != TILE_CHECKPOINT ||
            map_tile(level, column - 1, row) == TILE_CHECKPOINT ||
            map_tile(level, column, row - 1) == TILE_CHECKPOINT)
            continue;
        tried++;
        game_restart(&run);
        if (game_reach_checkpoint(&run, column, row))
            safe = !kills(&run, run.players[0].respawn) ||
                   FAIL(doubt, map_place(level, column, row),
                        "warning: a body that comes back at this checkpoint dies again unless it "
                        "is steered away at once");
    }
    game_end(&run);
    return safe;
}

static bool author_earns_medals(const map *level, problem *doubt)
{
    script keys = author_keys_of_map(level);
    const int32_t ticks = keys.ticks;
    script_free(&keys);
    const int32_t gold = level->medal_ticks[MEDAL_GOLD];
    if (ticks == 0)
        return FAIL(
            doubt, level->author_run.items[0].where,
            "warning: the author run does not finish; 'hurtle autoplay' can find a new one");
    return gold == 0 || ticks <= gold ||
           FAIL(doubt, level->medals_place,
                "warning: the author run takes %s, and so does not earn gold at %s",
                clock_text_of(ticks).text, clock_text_of(gold).text);
}

bool warnings_find(warning_list *out, const map *level, problem *fault)
{
    script keys = {0};
    const bool readable = script_parse_author_run(&keys, level, fault);
    *out = (warning_list){{level->doubt}, level->doubt.where.line > 0};
    if (!reach_can_finish(level, &out->items[out->count]))
        out->count++;
    if (level->count[TILE_CHECKPOINT] > 0 && !checkpoints_are_safe(level, &out->items[out->count]))
        out->count++;
    if (readable && keys.ticks > 0 && !author_earns_medals(level, &out->items[out->count]))
        out->count++;
    script_free(&keys);
    return readable;
}
