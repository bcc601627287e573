/* The cells of a game in play, with a journal of every change. */
#include "sim/step.h"

#include <stdlib.h>
#include <string.h>

void cells_read(sim *world, int32_t column, int32_t row)
{
    const hurtle_kind kind = (hurtle_kind)map_tile(world->map, column, row);
    /* A puzzle's body goes by whole cells, so there a slope is a whole wall. */
    const int32_t slope = setting_of(world, SETTING_STEP) ? HURTLE_NO_SLOPE : tile_slope(kind);
    hurtle_grid_set_slope(world->grid, column, row, tile_has(kind, TRAIT_SLOPE) ? TILE_WALL : kind,
                          slope);
    world->has_slopes |= slope != HURTLE_NO_SLOPE;
}

void cells_fill(sim *world)
{
    const map *level = world->map;
    world->grid = hurtle_grid_create(level->width, level->height);
    if (!world->grid)
        abort();
    for (int32_t row = 0; row < level->height; row++)
        for (int32_t column = 0; column < level->width; column++) {
            const hurtle_kind kind = level->tiles[row * level->width + column];
            if (kind != TILE_FLOOR && !tile_has(kind, TRAIT_THING))
                cells_read(world, column, row);
        }
}

static void replace(sim *world, int32_t column, int32_t row, hurtle_kind from, hurtle_kind to)
{
    hurtle_grid_set(world->grid, column, row, to);
    world->now.coins += (from == TILE_COIN) - (to == TILE_COIN);
    world->now.covered += (to == TILE_CRATE_ON_TARGET) - (from == TILE_CRATE_ON_TARGET);
}

void cells_set(sim *world, int32_t column, int32_t row, tile kind)
{
    const hurtle_kind before = hurtle_grid_get(world->grid, column, row);
    LIST_ADD(&world->changes, (cell_change){column, row, before, (hurtle_kind)kind});
    replace(world, column, row, before, (hurtle_kind)kind);
}

void cells_rewind(sim *world, size_t count)
{
    while (world->changes.count > count) {
        const cell_change *change = &world->changes.items[--world->changes.count];
        replace(world, change->column, change->row, change->after, change->before);
    }
}

static void take_back(sim *world)
{
    const size_t count = world->changes.count;
    cells_rewind(world,
                 count - (tile_in(world->changes.items[count - 1].after, TILES_CRATES) ? 2 : 1));
}

/* The first rules took the moves out of the journal, whose length is in the checksum. */
static void erase_moves_of_crates(sim *world, hurtle_box box)
{
    const size_t count = world->changes.count;
    while (world->changes.count > 0 && hurtle_box_overlaps(world->grid, box, TILES_CRATES))
        take_back(world);
    /* What was taken back is still in the list, just past its end. */
    for (size_t i = world->changes.count; i < count; i++) {
        const cell_change change = world->changes.items[i];
        if (!tile_in(change.before, TILES_CRATES) && !tile_in(change.after, TILES_CRATES))
            cells_set(world, change.column, change.row, (tile)change.after);
    }
}

void cells_clear_of_crates(sim *world, hurtle_box box)
{
    if (!follows(world, RULES_SAFE_RETURN)) {
        erase_moves_of_crates(world, box);
        return;
    }
    /* A crate's move is two changes: it leaves one cell, and then fills another. */
    for (size_t i = world->changes.count;
         i > 1 && hurtle_box_overlaps(world->grid, box, TILES_CRATES); i--) {
        const cell_change filled = world->changes.items[i - 1];
        const cell_change left = world->changes.items[i - 2];
        if (!tile_in(filled.after, TILES_CRATES))
            continue;
        cells_set(world, filled.column, filled.row, (tile)filled.before);
        cells_set(world, left.column, left.row, (tile)left.before);
    }
}

void cells_flood(sim *world, int32_t column, int32_t row, tile kind)
{
    size_t next = world->changes.count; /* the journal doubles as the queue */
    cells_set(world, column, row, kind);
    for (; next < world->changes.count; next++) {
        const cell_change from = world->changes.items[next];
        for (direction way = 0; way < DIRECTION_COUNT; way++) {
            int32_t cell[2] = {from.column, from.row};
            cell[direction_axis(way)] += direction_sign(way);
            if (hurtle_grid_get(world->grid, cell[X], cell[Y]) == from.before)
                cells_set(world, cell[X], cell[Y], kind);
        }
    }
}

tile cells_under_centre(const sim *world, const game_player *who)
{
    const hurtle_box box = player_box(who);
    return (tile)hurtle_grid_get(world->grid,
                                 hurtle_cell_of(box.x + (box.width - who->body.leftward) / 2),
                                 hurtle_cell_of(box.y + box.height / 2));
}

bool cells_crate_fits(const sim *world, const int32_t cell[2])
{
    return tile_has(hurtle_grid_get(world->grid, cell[X], cell[Y]), TRAIT_CRATE_GROUND);
}

bool cells_move_crate(sim *world, game_player *who, int32_t cell[2], direction way)
{
    int32_t to[2] = {cell[X], cell[Y]};
    to[direction_axis(way)] += direction_sign(way);
    if (!cells_crate_fits(world, to))
        return false;
    const tile ground = map_tile(world->map, cell[X], cell[Y]);
    cells_set(world, cell[X], cell[Y],
              ground == TILE_CRATE_ON_TARGET                      ? TILE_TARGET
              : tile_has((hurtle_kind)ground, TRAIT_CRATE_GROUND) ? ground
                                                                  : TILE_FLOOR);
    const bool on_target = hurtle_grid_get(world->grid, to[X], to[Y]) == TILE_TARGET;
    cells_set(world, to[X], to[Y], on_target ? TILE_CRATE_ON_TARGET : TILE_CRATE);
    cell[X] = to[X];
    cell[Y] = to[Y];
    announce(who, EVENT_CRATE);
    return true;
}

/* The last unit of the body on the side that faces this way. */
static int32_t leading_unit(const body *self, direction way)
{
    return self->at[direction_axis(way)] + (direction_sign(way) > 0 ? self->size - 1 : 0);
}

int32_t cells_gap_ahead(const body *self, direction way)
{
    const int32_t within = leading_unit(self, way) & (CELL - 1);
    return direction_sign(way) > 0 ? CELL - 1 - within : within;
}

bool cells_ahead(const sim *world, const body *self, direction way, hurtle_kinds kinds,
                 int32_t cell[2])
{
    const int32_t axis = direction_axis(way);
    const int32_t side = self->at[!axis];
    const bool mirrored = axis == Y && self->leftward;
    const int32_t middle = side + (self->size + mirrored) / 2;
    int32_t at[2];
    at[axis] = hurtle_cell_of(leading_unit(self, way)) + direction_sign(way);
    int32_t nearest = INT32_MAX - 1;
    bool found = false;
    for (at[!axis] = hurtle_cell_of(side); at[!axis] * CELL < side + self->size; at[!axis]++) {
        const int32_t off_middle = abs32(at[!axis] * CELL + CELL / 2 - middle);
        if (off_middle < nearest + mirrored &&
            tile_in(hurtle_grid_get(world->grid, at[X], at[Y]), kinds)) {
            nearest = off_middle;
            found = true;
            if (cell)
                memcpy(cell, at, sizeof at);
        }
    }
    return found;
}

/* The least shift toward `sign` that leaves nothing in the line of cells ahead. The way can only
 * open as the side left behind comes level with a cell line. More than `most` if there is none. */
static int32_t shift_to_opening(const sim *world, const game_player *who, direction way,
                                int32_t sign, int32_t most)
{
    const hurtle_box box = player_box(who);
    const int32_t across = !direction_axis(way);
    const hurtle_kinds kinds = way == DIRECTION_DOWN ? TILES_SOLID : TILES_WALLS;
    const int32_t behind = who->body.at[across] + (sign > 0 ? 0 : box.width - 1);
    const int32_t first = hurtle_cell_of(behind);
    const int32_t to_line = sign > 0 ? CELL - (behind & (CELL - 1)) : (behind & (CELL - 1)) + 1;
    int32_t cell[2];
    cell[!across] = hurtle_cell_of(leading_unit(&who->body, way)) + direction_sign(way);
    int32_t skipped = 0; /* whole cells */
    for (int32_t i = 0; (i - skipped) * CELL < box.width && to_line + skipped * CELL <= most; i++) {
        cell[across] = first + sign * (i + 1);
        if (tile_in(hurtle_grid_get(world->grid, cell[X], cell[Y]), kinds))
            skipped = i + 1;
    }
    return to_line + skipped * CELL;
}

static bool can_shift(const sim *world, const game_player *who, direction way, int32_t shift)
{
    const bool sideways_is_y = direction_axis(way) == X;
    hurtle_contact met;
    return !slopes_first_contact((hurtle_move){world->grid, player_box(who),
                                               sideways_is_y ? 0 : shift, sideways_is_y ? shift : 0,
                                               TILES_SOLID},
                                 &met);
}

int32_t cells_corner_shift(const sim *world, const game_player *who, direction way, int32_t most)
{
    if (!cells_ahead(world, &who->body, way, way == DIRECTION_DOWN ? TILES_SOLID : TILES_WALLS,
                     NULL))
        return 0;
    const int32_t sign = direction_axis(way) == Y && who->body.leftward ? -1 : 1;
    const int32_t onward = shift_to_opening(world, who, way, sign, most);
    const int32_t back = shift_to_opening(world, who, way, -sign, most);
    const bool can_go_onward = onward <= most && can_shift(world, who, way, sign * onward);
    const bool can_go_back = back <= most && can_shift(world, who, way, -sign * back);
    /* Within the same cell, onward wins. */
    if (can_go_onward && (!can_go_back || (onward - 1) / CELL <= (back - 1) / CELL))
        return sign * onward;
    return can_go_back ? -sign * back : 0;
}
