/* Where the body comes back after a death. */
#include "sim/step.h"

/* Makes the body come back over this cell, if there is a way for it to fit there safely. */
static bool respawn_over(sim *world, game_player *who, int32_t column, int32_t row)
{
    const int32_t size = setting_of(world, SETTING_SIZE);
    for (int32_t corner = 0; corner < 4; corner++) {
        const hurtle_box box = {column * CELL +
                                    ((corner & 1) != who->body.leftward ? CELL - size : 0),
                                row * CELL + (corner & 2 ? CELL - size : 0), size, size};
        if (!hurtle_box_overlaps(world->grid, box, TILES_WALLS | TILES_DEADLY)) {
            who->respawn[X] = box.x;
            who->respawn[Y] = box.y;
            return true;
        }
    }
    return false;
}

/* A checkpoint of many cells is a gate, and its middle is the safest place to come back. */
bool checkpoint_reach(sim *world, game_player *who, int32_t column, int32_t row)
{
    if (!respawn_over(world, who, column, row))
        return false;
    const size_t first = world->changes.count;
    cells_flood(world, column, row, TILE_CHECKPOINT_REACHED);
    int64_t sum[2] = {0};
    for (size_t i = first; i < world->changes.count; i++) {
        sum[X] += world->changes.items[i].column;
        sum[Y] += world->changes.items[i].row;
    }
    const int64_t cells = (int64_t)(world->changes.count - first);
    const int32_t middle[2] = {(int32_t)((sum[X] + (who->body.leftward ? cells - 1 : 0)) / cells),
                               (int32_t)(sum[Y] / cells)};
    if (hurtle_grid_get(world->grid, middle[X], middle[Y]) == TILE_CHECKPOINT_REACHED)
        respawn_over(world, who, middle[X], middle[Y]);
    announce(who, EVENT_CHECKPOINT);
    return true;
}
