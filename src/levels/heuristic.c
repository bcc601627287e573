#include "levels/heuristic.h"

#include "levels/distance.h"

#include <stdlib.h>
#include <string.h>

enum {
    CELL = HURTLE_CELL,
    NEAR = 2 * CELL,
    CRATE_MOVE_WORTH = 3 * CELL,
    COVER_WORTH = 8 * CELL,
    SPARE_CRATE_MOVES = 50 /* stands for a crate that can reach no target, and need not */
};
#define STAGE_WORTH ((int64_t)UNREACHED)

void heuristic_start(heuristic *guess, const map *level, const route *way, int64_t bytes)
{
    const int64_t cells = (int64_t)level->width * level->height;
    *guess = (heuristic){level, way};
    guess->most_fields = (size_t)max64(min64(bytes / cells / 4, MOST_FIELDS), 1);
    if (map_targets(level) > 0)
        guess->crate_moves = distance_for_crates(level);
    if (map_setting(level, SETTING_PHYSICS) == PHYSICS_GRAVITY)
        guess->steps = memory_zeroed((size_t)cells, 1);
}

void heuristic_set_strategy(heuristic *guess, strategy plan)
{
    while (guess->field_count > 0)
        free(guess->fields[--guess->field_count].distance);
    guess->plan = plan;
}

void heuristic_end(heuristic *guess)
{
    heuristic_set_strategy(guess, guess->plan);
    free(guess->crate_moves);
    free(guess->steps);
    *guess = (heuristic){0};
}

static const goal *goal_of(const heuristic *guess, const stage *progress)
{
    return (size_t)progress->goal < guess->way->count ? &guess->way->items[progress->goal] : NULL;
}

static bool moves_crate(const goal *aim)
{
    return aim && (aim->kind == GOAL_PUSH || aim->kind == GOAL_PULL);
}

/* ---- Fields ---- */

/* Outside a step puzzle, a crate is a wall that moves only as the route says. */
static bool crates_are_planned(const heuristic *guess)
{
    return !map_setting(guess->map, SETTING_STEP);
}

static void spread(heuristic *guess, const game *run, int32_t *field)
{
    const hurtle_kinds barred = TILES_FIXED | TILES_DEADLY |
                                (run->players[0].keys > 0 ? 0 : HURTLE_KIND(TILE_DOOR)) |
                                (crates_are_planned(guess) ? TILES_CRATES : 0);
    distance_spread(run, barred, guess->plan.tried_steps ? guess->steps : NULL, field);
    guess->work += guess->map->width * guess->map->height / 2;
}

static bool is_reached(const game *run, const int32_t *field)
{
    return distance_at(run->map, field, run->players[0].body.at) < UNREACHED;
}

/* The field to the cells of these kinds. With `to_exit`, those far from the exit attract more. */
static int32_t *field_to_kinds(heuristic *guess, const game *run, hurtle_kinds kinds,
                               const int32_t *to_exit)
{
    const map *level = guess->map;
    const int32_t most = (level->width + level->height) * CELL;
    int32_t *field = distance_field(level);
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        const int32_t column = cell % level->width;
        const int32_t row = cell / level->width;
        if (tile_in(level->tiles[cell], kinds) &&
            tile_in(hurtle_grid_get(run->grid, column, row), kinds))
            distance_add_goal(level, field, column, row,
                              to_exit ? (most - min32(to_exit[cell], most)) * 2 / 3 : 0);
    }
    spread(guess, run, field);
    return field;
}

/* Coins and switches come first, then the exit. Keys are fetched only when the way is barred. */
static int32_t *field_to_next_task(heuristic *guess, const game *run)
{
    const map *level = guess->map;
    const bool lacks_coins =
        map_setting(level, SETTING_NEED_COINS) && run->now->coins < level->count[TILE_COIN];
    const bool seeks_switches = level->count[TILE_SWITCH] > 0 && !guess->plan.skips_switches;
    const hurtle_kinds first = (lacks_coins ? HURTLE_KIND(TILE_COIN) : 0) |
                               (seeks_switches ? HURTLE_KIND(TILE_SWITCH) : 0);
    if (first) {
        const bool far_first = guess->plan.far_first && level->count[TILE_EXIT] > 0;
        int32_t *to_exit =
            far_first ? field_to_kinds(guess, run, HURTLE_KIND(TILE_EXIT), NULL) : NULL;
        int32_t *field = field_to_kinds(guess, run, first, to_exit);
        free(to_exit);
        if (is_reached(run, field))
            return field;
        free(field);
    }
    if (!lacks_coins) {
        if (level->count[TILE_EXIT] == 0)
            return NULL;
        int32_t *field = field_to_kinds(guess, run, HURTLE_KIND(TILE_EXIT), NULL);
        if (is_reached(run, field))
            return field;
        free(field);
    }
    return field_to_kinds(guess, run, HURTLE_KIND(TILE_KEY), NULL);
}

static int32_t *field_to_goal(heuristic *guess, const game *run, const goal *aim)
{
    int32_t *field = distance_field(guess->map);
    if (moves_crate(aim))
        field[aim->cell[1] * guess->map->width + aim->cell[0]] = 0;
    else
        distance_add_goal(guess->map, field, aim->cell[0], aim->cell[1], 0);
    spread(guess, run, field);
    return field;
}

/* A cache, in the order of use. The field that was used longest ago goes first. */
static const int32_t *field_for(heuristic *guess, const game *run, const stage *progress)
{
    const uint64_t key = hash_mix(progress->taken, (uint64_t)progress->goal + 1);
    const goal *aim = goal_of(guess, progress);
    size_t at = 0;
    while (at < guess->field_count && guess->fields[at].key != key)
        at++;
    if (at == guess->most_fields)
        free(guess->fields[at = --guess->field_count].distance);
    if (at == guess->field_count)
        guess->fields[guess->field_count++] = (stage_field){
            key, aim ? field_to_goal(guess, run, aim) : field_to_next_task(guess, run)};
    const stage_field used = guess->fields[at];
    memmove(guess->fields + 1, guess->fields, at * sizeof used);
    guess->fields[0] = used;
    return used.distance;
}

/* ---- Following a run ---- */

static void note_steps(heuristic *guess, const game *run)
{
    const int32_t width = guess->map->width;
    const int32_t end = distance_cell_of(guess->map, run->players[0].body.at);
    for (int32_t cell = distance_cell_of(guess->map, run->players[0].report.from); cell != end;) {
        const int32_t gap[2] = {end % width - cell % width, end / width - cell / width};
        const int32_t axis = abs32(gap[1]) > abs32(gap[0]);
        guess->steps[cell] |= (uint8_t)(1U << direction_of(axis, gap[axis]));
        cell += sign32(gap[axis]) * (axis ? width : 1);
    }
}

/* False if the crate has gone where it must not, or from where it can never reach a target. */
static bool note_crate(const heuristic *guess, const cell_change *change, stage *progress)
{
    const map *level = guess->map;
    const int32_t cell = change->row * level->width + change->column;
    const bool arrives = tile_in(change->after, TILES_CRATES);
    progress->crates ^= hash_mix(hash_mix(1, (uint64_t)cell), 1);
    if (crates_are_planned(guess)) {
        const goal *aim = goal_of(guess, progress);
        if (!moves_crate(aim))
            return false;
        const int32_t *planned = arrives ? aim->crate_to : aim->crate_from;
        return planned[0] == change->column && planned[1] == change->row;
    }
    if (!guess->crate_moves)
        return true;
    const int32_t moves = guess->crate_moves[cell];
    progress->crate_moves += (arrives ? 1 : -1) * (moves < UNREACHED ? moves : SPARE_CRATE_MOVES);
    return moves < UNREACHED || map_count(level, TILES_CRATES) > map_targets(level);
}

static bool is_met(heuristic *guess, const game *run, const stage *progress)
{
    const goal *aim = goal_of(guess, progress);
    if (!aim || moves_crate(aim))
        return false;
    if (aim->kind == GOAL_TAKE)
        return hurtle_grid_get(run->grid, aim->cell[0], aim->cell[1]) !=
               map_tile(guess->map, aim->cell[0], aim->cell[1]);
    return distance_at(guess->map, field_for(guess, run, progress), run->players[0].body.at) <=
           NEAR;
}

bool heuristic_follow(heuristic *guess, const game *run, size_t changes, stage *progress)
{
    if (game_saw(run, EVENT_DEATH))
        return false;
    if (guess->steps)
        note_steps(guess, run);
    for (size_t i = changes; i < game_change_count(run); i++) {
        const cell_change *change = game_change(run, i);
        if (tile_in(change->before, TILES_CRATES) || tile_in(change->after, TILES_CRATES)) {
            if (!note_crate(guess, change, progress))
                return false;
        } else if (route_tile_matters(guess->map, change->before)) {
            progress->taken ^=
                hash_mix(hash_mix(2, (uint64_t)change->row), (uint64_t)change->column);
            /* A door of many cells is one thing. */
            progress->done += change->before != TILE_DOOR &&
                              (change->before != TILE_SWITCH || !guess->plan.skips_switches);
        }
    }
    progress->done += game_saw(run, EVENT_DOOR);
    progress->goal += game_saw(run, EVENT_CRATE) && crates_are_planned(guess);
    while (is_met(guess, run, progress))
        progress->goal++;
    return true;
}

/* A push must first lean for a while, and a pull goes away from where the body stood. */
static int32_t left_of_crate_move(const goal *aim, const body *self, int32_t distance)
{
    const bool pulling = aim && aim->kind == GOAL_PULL && self->grabbing &&
                         self->facing == aim->facing && self->grabbed[0] == aim->crate_from[0] &&
                         self->grabbed[1] == aim->crate_from[1];
    if (pulling)
        return -2 * CELL + self->at[direction_axis(aim->facing)] * direction_sign(aim->facing) -
               aim->cell[direction_axis(aim->facing)] * CELL * direction_sign(aim->facing);
    if (aim && aim->kind == GOAL_PUSH && self->facing == aim->facing && distance <= NEAR)
        return distance - self->lean * CELL / 8;
    return distance + (self->grabbing ? 4 * CELL : 0);
}

bool heuristic_estimate(heuristic *guess, const game *run, const stage *progress, int64_t *left,
                        int32_t *gain)
{
    const game_player *who = &run->players[0];
    const goal *aim = goal_of(guess, progress);
    const int32_t *field = field_for(guess, run, progress);
    const int32_t distance = field ? distance_at(guess->map, field, who->body.at) : 0;
    const int32_t before = field ? distance_at(guess->map, field, who->report.from) : 0;
    const int32_t moved =
        abs32(who->body.at[0] - who->report.from[0]) + abs32(who->body.at[1] - who->report.from[1]);
    *gain =
        before < UNREACHED && !who->body.grabbing ? clamp32(before - distance, -moved, moved) : 0;
    *left = -STAGE_WORTH * (progress->goal + (int64_t)(aim ? 0 : progress->done));
    if (crates_are_planned(guess))
        *left += left_of_crate_move(aim, &who->body, distance);
    else if (run->now->covered < map_targets(guess->map))
        *left += STAGE_WORTH / 2 + (int64_t)CRATE_MOVE_WORTH * progress->crate_moves -
                 (int64_t)COVER_WORTH * run->now->covered;
    else
        *left += distance;
    return distance < UNREACHED;
}
