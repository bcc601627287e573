/* Running a replay again, against its checksums. */
#include "replay/replay.h"

#include <stdlib.h>
#include <string.h>

enum { KEYFRAME_BYTES_PER_TICK = 8 };

static hurtle_result stored_reply(void *context, const hurtle_move *move)
{
    playback *player = context;
    if (player->place.next_reply == player->replay->replies.count)
        return (hurtle_result){move->box.x, move->box.y, .status = HURTLE_FAILED};
    const hurtle_vector reply = player->replay->replies.items[player->place.next_reply++];
    return hurtle_arrive(move, reply.x, reply.y);
}

static const replay_check *next_check(const playback *player)
{
    const replay *run = player->replay;
    return player->place.next_check < run->checks.count
               ? &run->checks.items[player->place.next_check]
               : NULL;
}

static bool break_off(playback *player, const char *cause)
{
    const replay_check *check = next_check(player);
    player->broken = true;
    return FAIL(&player->fault, check ? check->where : NOWHERE, "tick %d: %s",
                (int)player->game.now->tick, cause);
}

static bool passes_checks(playback *player)
{
    const game_state *now = player->game.now;
    for (const replay_check *check; (check = next_check(player)) && check->tick == now->tick;) {
        if (check->sum != (uint32_t)now->checksum)
            return break_off(player, "the checksum does not match; the replay has been changed");
        player->place.next_check++;
    }
    return true;
}

static void rewind_to_start(playback *player)
{
    game_restart(&player->game);
    player->place = (playback_place){0};
    player->broken = false;
    passes_checks(player);
}

void playback_start(playback *player, const replay *run)
{
    *player = (playback){.replay = run};
    game_options options = {run->solver, run->pixel, {"own", stored_reply, player}, run->rules};
    options.is_match = run->is_match;
    memcpy(options.seats, run->seats, sizeof options.seats);
    game_start(&player->game, run->map, options);
    rewind_to_start(player);
}

bool playback_step(playback *player)
{
    const game_input *input =
        player->broken ? NULL : script_next(&player->replay->keys, &player->place.cursor);
    if (!input)
        return false;
    if (player->game.now->finished)
        return break_off(player, "the input goes on after the finish; the replay has been changed");
    game_input inputs[GAME_MAX_PLAYERS];
    inputs[0] = *input;
    for (size_t i = 0; i < player->replay->others.count; i++)
        inputs[i + 1] = *script_next(&player->replay->others.items[i], &player->place.others[i]);
    game_step(&player->game, inputs);
    if (player->game.now->failed)
        return break_off(player, "a reply of the player's own solver is missing or out of range");
    return passes_checks(player);
}

void playback_index(playback *player)
{
    size_t allowance = 0; /* bytes */
    for (rewind_to_start(player); playback_step(player);) {
        allowance += KEYFRAME_BYTES_PER_TICK * (size_t)player->game.now->player_count;
        if (allowance < sizeof(playback_place) + game_snapshot_size(&player->game))
            continue;
        keyframe frame = {.place = player->place};
        game_save(&player->game, &frame.game);
        LIST_ADD(&player->keyframes, frame);
        allowance = 0;
    }
    rewind_to_start(player);
}

/* The last keyframe before the tick, or NULL. */
static const keyframe *keyframe_before(const playback *player, int32_t tick)
{
    size_t count = player->keyframes.count;
    while (count > 0 && player->keyframes.items[count - 1].game.now.tick >= tick)
        count--;
    return count > 0 ? &player->keyframes.items[count - 1] : NULL;
}

void playback_seek(playback *player, int32_t tick)
{
    const keyframe *frame = keyframe_before(player, tick);
    const int32_t now = player->game.now->tick;
    if (frame && (tick < now || frame->game.now.tick > now)) {
        game_load(&player->game, &frame->game);
        player->place = frame->place;
        player->broken = false;
    } else if (tick < now) {
        rewind_to_start(player);
    }
    while (player->game.now->tick < tick && playback_step(player))
        continue;
}

void playback_end(playback *player)
{
    for (size_t i = 0; i < player->keyframes.count; i++)
        game_snapshot_free(&player->keyframes.items[i].game);
    free(player->keyframes.items);
    game_end(&player->game);
}

bool replay_verify(const replay *run, game_state *end, problem *fault)
{
    playback player;
    playback_start(&player, run);
    playback_seek(&player, INT32_MAX);
    *end = *player.game.now;
    if (player.broken)
        *fault = player.fault;
    playback_end(&player);
    return !player.broken;
}

bool replay_counts(const replay *run, const game_state *end, problem *fault)
{
    if (map_is_arena(run->map))
        return FAIL(fault, NOWHERE, "a match is not a run against the clock");
    if (!end->finished)
        return FAIL(fault, NOWHERE, "the run does not finish");
    return (run->pace == 100 && !end->off_sweep) ||
           FAIL(fault, NOWHERE, "the run is not at full speed and wholly under sweep");
}

bool replay_verify_record(const replay *run, uint64_t identity, problem *fault)
{
    game_state end;
    if (map_identity(run->map) != identity)
        return FAIL(fault, NOWHERE, "the run is of another level");
    return replay_verify(run, &end, fault) && replay_counts(run, &end, fault);
}
