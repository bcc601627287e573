/* Running a replay again, against its checksums. */
#include "game/replay.h"

static hurtle_result stored_reply(void *context, const hurtle_move *move)
{
    playback *player = context;
    if (player->next_reply == player->replay->replies.count)
        return (hurtle_result){move->box.x, move->box.y, .status = HURTLE_FAILED};
    const solver_reply reply = player->replay->replies.items[player->next_reply++];
    return hurtle_arrive(move, reply.x, reply.y);
}

static const replay_check *next_check(const playback *player)
{
    const replay *run = player->replay;
    return player->next_check < run->checks.count ? &run->checks.items[player->next_check] : NULL;
}

static bool break_off(playback *player, const char *cause)
{
    const replay_check *check = next_check(player);
    player->broken = true;
    return FAIL(&player->fault, check ? check->where : NOWHERE, "tick %d: %s",
                (int)player->game.now.tick, cause);
}

static bool passes_checks(playback *player)
{
    const game_state *now = &player->game.now;
    for (const replay_check *check; (check = next_check(player)) && check->tick == now->tick;) {
        if (check->sum != (uint32_t)now->checksum)
            return break_off(player, "the checksum does not match; the replay has been changed");
        player->next_check++;
    }
    return true;
}

static void rewind_to_start(playback *player)
{
    game_restart(&player->game);
    player->cursor = (script_cursor){0};
    player->next_check = player->next_reply = 0;
    player->broken = false;
    passes_checks(player);
}

void playback_start(playback *player, const replay *run)
{
    player->replay = run;
    game_start(&player->game, run->map,
               (solver_choice){run->solver, run->pixel, {"own", stored_reply, player}});
    rewind_to_start(player);
}

bool playback_step(playback *player)
{
    const game_input *input =
        player->broken ? NULL : script_next(&player->replay->keys, &player->cursor);
    if (!input)
        return false;
    if (player->game.now.finished)
        return break_off(player, "the input goes on after the finish; the replay has been changed");
    game_step(&player->game, input);
    if (player->game.now.failed)
        return break_off(player, "a reply of the player's own solver is missing or out of range");
    return passes_checks(player);
}

void playback_seek(playback *player, int32_t tick)
{
    if (tick < player->game.now.tick)
        rewind_to_start(player);
    while (player->game.now.tick < tick && playback_step(player))
        continue;
}

void playback_end(playback *player)
{
    game_end(&player->game);
}

bool replay_verify(const replay *run, game_state *end, problem *fault)
{
    playback player;
    playback_start(&player, run);
    playback_seek(&player, INT32_MAX);
    *end = player.game.now;
    if (player.broken)
        *fault = player.fault;
    playback_end(&player);
    return !player.broken;
}
