#include "play/rivals.h"

#include "text/clock_text.h"

#include <stdlib.h>

enum {
    MOST_TIMED_TICKS = 30 * 60 * TICKS_PER_SECOND, /* so that opening a level is always quick */
    /* Two bodies that touch one checkpoint of an odd shape may come back at different cells. */
    SAME_CHECKPOINT = 6 * HURTLE_CELL
};

static void time_run(rival_run *run)
{
    const game_state *now = run->player.game.now;
    const int32_t *respawn = run->player.game.players[0].respawn;
    while (now->tick < MOST_TIMED_TICKS && playback_step(&run->player))
        if (game_saw(&run->player.game, EVENT_CHECKPOINT))
            LIST_ADD(&run->splits, (split_time){{respawn[0], respawn[1]}, now->tick});
    run->finishes = now->finished;
}

void rivals_start(rival_set *set, const rival *rivals, int32_t count)
{
    *set = (rival_set){memory_zeroed((size_t)count + 1, sizeof *set->runs),
                       memory_zeroed((size_t)count + 1, sizeof *set->ghosts), count};
    for (int32_t i = 0; i < count; i++) {
        set->runs[i].name = rivals[i].name;
        playback_start(&set->runs[i].player, rivals[i].run);
        time_run(&set->runs[i]);
    }
    rivals_seek(set, 0);
}

void rivals_seek(rival_set *set, int32_t tick)
{
    for (int32_t i = 0; i < set->count; i++) {
        rival_run *run = &set->runs[i];
        playback_seek(&run->player, tick);
        run->finishes |= run->player.game.now->finished;
        set->ghosts[i] = (scene_ghost){player_box(&run->player.game.players[0]), run->name, i};
    }
}

bool rivals_gap(const rival_set *set, const game *sim, int32_t *gap)
{
    int32_t nearest = SAME_CHECKPOINT;
    for (size_t i = 0; set->count > 0 && i < set->runs[0].splits.count; i++) {
        const split_time *split = &set->runs[0].splits.items[i];
        const int32_t distance = abs32(split->respawn[0] - sim->players[0].respawn[0]) +
                                 abs32(split->respawn[1] - sim->players[0].respawn[1]);
        if (distance < nearest) {
            nearest = distance;
            *gap = sim->now->tick - split->tick;
        }
    }
    return nearest < SAME_CHECKPOINT;
}

void rivals_add_result(buffer *out, const rival_set *set, int32_t ticks)
{
    for (const rival_run *run = set->runs; run && run < set->runs + set->count; run++) {
        const int32_t lead = run->player.replay->keys.ticks - ticks;
        if (run->finishes && lead == 0)
            buffer_printf(out, "You tied with %s\n", run->name);
        else if (run->finishes)
            buffer_printf(out, "You %s %s by %s\n", lead > 0 ? "beat" : "lost to", run->name,
                          clock_text_of(abs32(lead)).text);
    }
}

void rivals_end(rival_set *set)
{
    for (int32_t i = 0; i < set->count; i++) {
        playback_end(&set->runs[i].player);
        free(set->runs[i].splits.items);
    }
    free(set->runs);
    free(set->ghosts);
    *set = (rival_set){0};
}
