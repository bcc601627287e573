#include "sim/step.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const char *const event_names[] = {
    "solver", "undo", "jump",       "spring", "boost",  "bounce", "crate",  "coin",    "key",
    "door",   "open", "checkpoint", "death",  "finish", "crush",  "switch", "crumble", "dash",
    "kick",   "pull", "bump",       "out",    "goal",   "tag",    "win"};

static void place_body(sim *world, game_player *who)
{
    who->body = (body){{who->respawn[X], who->respawn[Y]},
                       setting_of(world, SETTING_SIZE),
                       .facing = who->body.leftward ? DIRECTION_LEFT : DIRECTION_RIGHT,
                       .leftward = who->body.leftward};
    if (setting_of(world, SETTING_PHYSICS) == PHYSICS_GRAVITY)
        gravity_start(world, who);
}

void game_start(game *run, const map *level, game_options options)
{
    sim *world = memory_zeroed(1, sizeof *world);
    world->map = level;
    world->identity = map_identity(level);
    cells_fill(world);
    things_find(world);
    *run = (game){level,         &world->options,    &world->now, world->grid,   world->players,
                  world->things, world->thing_count, world,       &world->ground};
    game_restart_with(run, options);
}

void game_restart_with(game *run, game_options options)
{
    assert(options.player_count >= 0 && options.player_count <= GAME_MAX_PLAYERS);
    options.rules = options.rules ? options.rules : GAME_RULES;
    if (options.player_count == 0) {
        options.player_count = 1;
        options.starts[0][X] = run->map->start_column * CELL;
        options.starts[0][Y] = run->map->start_row * CELL;
    }
    run->world->options = options;
    game_restart(run);
}

void game_restart(game *run)
{
    sim *world = run->world;
    cells_rewind(world, 0);
    world->undo.count = 0;
    world->now = (game_state){.player_count = world->options.player_count,
                              .solver = world->options.solver,
                              .covered = world->map->count[TILE_CRATE_ON_TARGET],
                              .checksum = world->identity};
    memcpy(world->things, world->things + world->thing_count,
           (size_t)world->thing_count * sizeof(thing));
    if (world->options.is_match) {
        match_set_up(world);
        return;
    }
    for (int32_t i = 0; i < world->now.player_count; i++) {
        const int32_t *at = world->options.starts[i];
        world->players[i] = (game_player){.respawn = {at[X], at[Y]}, .report.from = {at[X], at[Y]}};
        place_body(world, &world->players[i]);
    }
}

void game_end(game *run)
{
    sim *world = run->world;
    *run = (game){0};
    if (!world)
        return;
    hurtle_world_destroy(world->boxes);
    hurtle_grid_destroy(world->grid);
    free(world->things);
    free(world->changes.items);
    free(world->undo.items);
    free(world->motions.items);
    free(world->turns.items);
    free(world);
}

void game_reread_cell(game *run, int32_t column, int32_t row)
{
    cells_read(run->world, column, row);
}

bool game_reach_checkpoint(game *run, int32_t column, int32_t row)
{
    return checkpoint_reach(run->world, run->world->players, column, row);
}

size_t game_change_count(const game *run)
{
    return run->world->changes.count;
}

const cell_change *game_change(const game *run, size_t index)
{
    return &run->world->changes.items[index];
}

bool game_exit_is_open(const game *run)
{
    return exit_is_open(run->world);
}

/* ---- The step ---- */

static void respawn(sim *world, game_player *who)
{
    who->deaths++;
    if (world->now.player_count == 1) /* or one player's death would undo the others' play */
        things_recall(world);
    place_body(world, who);
    who->body.invulnerable = true;
    cells_clear_of_crates(world, player_box(who));
    if (!follows(world, RULES_SAFE_RETURN)) {
        world->undo.count = 0;
        return;
    }
    if (setting_of(world, SETTING_PHYSICS) == PHYSICS_GRAVITY)
        gravity_settle(world, who);
    who->body.waiting = true;
}

static uint64_t pair(int32_t high, int32_t low)
{
    return (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

/* Stored runs hold this sum. Mix in something new only where a map or a run uses it. */
static void add_to_checksum(sim *world)
{
    game_state *now = &world->now;
    uint64_t sum = now->checksum;
    for (int32_t i = 0; i < now->player_count; i++) {
        const body *self = &world->players[i].body;
        sum = hash_mix(sum, pair(self->at[X], self->at[Y]));
        sum = hash_mix(sum, pair(self->velocity[X], self->velocity[Y]));
        sum = hash_mix(sum, pair((int32_t)(now->events << 8 ^ self->mode << 3 ^ now->solver),
                                 (int32_t)world->changes.count));
    }
    for (int32_t i = 0; i < world->thing_count; i++)
        sum += pair(world->things[i].at[X], world->things[i].at[Y]);
    now->checksum = sum;
}

static bool is_idle(const game_input *input)
{
    return !input_push(input, X) && !input_push(input, Y) && !input->action && !input->undo &&
           !input->points;
}

static void begin_turn(const sim *world, game_player *who)
{
    body *self = &who->body;
    who->report = (tick_report){.from = {self->at[X], self->at[Y]}};
    self->invulnerable =
        self->invulnerable && things_hit(world, self->at, 0, self->at, PATH_TIME) == 0;
}

static void take_turn(sim *world, game_player *who, const game_input *input)
{
    static void (*const ways[])(sim *, game_player *,
                                const game_input *) = {[PHYSICS_DRIFT] = drift_step,
                                                       [PHYSICS_WALK] = walk_step,
                                                       [PHYSICS_GRAVITY] = gravity_step,
                                                       [PHYSICS_MOUSE] = mouse_step};
    body *self = &who->body;
    const bool one_clock = follows(world, RULES_ONE_CLOCK);
    self->waiting =
        self->waiting && (is_idle(input) || (one_clock && solids_cover(world, player_box(who))));
    const int32_t across = input_push(input, X) ? input_push(input, X) : self->velocity[X];
    self->leftward = one_clock && across ? across < 0 : self->leftward;
    const game_input held = nudge_apply(world, who, input);
    if (!self->waiting) {
        (setting_of(world, SETTING_STEP) ? puzzle_step : ways[setting_of(world, SETTING_PHYSICS)])(
            world, who, &held);
        things_notice(world, who);
    }
    who->previous = held;
}

static void end_turn(sim *world, game_player *who, bool exit_was_open)
{
    if (player_saw(who, EVENT_DEATH)) {
        respawn(world, who);
    } else if (exit_is_open(world)) {
        if (world->map->count[TILE_EXIT] == 0 && map_targets(world->map) > 0)
            announce(who, EVENT_FINISH);
        else if (!exit_was_open)
            announce(who, EVENT_OPEN);
    }
    world->now.events |= who->report.events;
}

void game_step(game *run, const game_input inputs[])
{
    sim *world = run->world;
    game_state *now = &world->now;
    if (now->finished || now->failed)
        return;
    const bool exit_was_open = exit_is_open(world);
    now->tick++;
    now->events = 0;
    if (world->options.is_match) {
        match_advance(world, inputs);
        add_to_checksum(world);
        return;
    }
    if (inputs[0].switches && inputs[0].solver != now->solver) { /* the first player's choice */
        now->solver = (solver_id)inputs[0].solver;
        now->events |= 1U << EVENT_SOLVER;
    }
    now->off_sweep |= now->solver != SOLVER_SWEEP;

    /* Hazards go first, so that a solid which pushes a body into one knows its path. */
    for (int32_t i = 0; i < first_solid(world); i++)
        thing_move(world, &world->things[i]);
    for (int32_t i = 0; i < now->player_count; i++)
        begin_turn(world, &world->players[i]);
    solids_move(world);
    for (int32_t i = 0; i < now->player_count; i++)
        take_turn(world, &world->players[i], &inputs[i]);
    for (int32_t i = 0; i < now->player_count; i++)
        end_turn(world, &world->players[i], exit_was_open);
    now->finished = game_saw(run, EVENT_FINISH);
    add_to_checksum(world);
}
