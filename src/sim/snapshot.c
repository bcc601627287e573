/* Saving a game's state and going back to it, for seeking and searching. */
#include "sim/step.h"

#include <stdlib.h>
#include <string.h>

#define LIST_SET(list, from, number)                                                        \
    do {                                                                                    \
        (list)->count = (number);                                                           \
        if ((list)->count > 0) {                                                            \
            (list)->items = memory_reserve((list)->items, &(list)->capacity, (list)->count, \
                                           sizeof *(list)->items);                          \
            memcpy((list)->items, (from), (list)->count * sizeof *(list)->items);           \
        }                                                                                   \
    } while (0)

void game_save(const game *run, game_snapshot *out)
{
    const sim *world = run->world;
    out->now = world->now;
    LIST_SET(&out->players, world->players, (size_t)world->now.player_count);
    LIST_SET(&out->things, world->things, (size_t)world->thing_count);
    LIST_SET(&out->changes, world->changes.items, world->changes.count);
    LIST_SET(&out->undo, world->undo.items, world->undo.count);
}

static bool same_change(const cell_change *a, const cell_change *b)
{
    return a->column == b->column && a->row == b->row && a->after == b->after;
}

void game_load(game *run, const game_snapshot *saved)
{
    sim *world = run->world;
    const cell_change *changes = saved->changes.items;
    size_t shared = 0;
    while (shared < saved->changes.count && shared < world->changes.count &&
           same_change(&changes[shared], &world->changes.items[shared]))
        shared++;
    cells_rewind(world, shared);
    for (size_t i = shared; i < saved->changes.count; i++)
        hurtle_grid_set(world->grid, changes[i].column, changes[i].row, changes[i].after);
    LIST_SET(&world->changes, changes, saved->changes.count);
    LIST_SET(&world->undo, saved->undo.items, saved->undo.count);
    for (size_t i = 0; i < saved->players.count; i++)
        world->players[i] = saved->players.items[i];
    for (size_t i = 0; i < saved->things.count; i++)
        world->things[i] = saved->things.items[i];
    world->now = saved->now;
}

size_t game_snapshot_size(const game *run)
{
    const sim *world = run->world;
    return sizeof(game_snapshot) + (size_t)world->now.player_count * sizeof(game_player) +
           (size_t)world->thing_count * sizeof(thing) + world->changes.count * sizeof(cell_change) +
           world->undo.count * sizeof(undo_point);
}

void game_snapshot_free(game_snapshot *saved)
{
    free(saved->players.items);
    free(saved->things.items);
    free(saved->changes.items);
    free(saved->undo.items);
    *saved = (game_snapshot){0};
}
