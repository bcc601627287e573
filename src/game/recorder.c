/* Playing a game while keeping its replay. */
#include "game/replay.h"

enum { TICKS_PER_CHECK = 5 * TICKS_PER_SECOND };

static hurtle_result ask_and_keep(void *context, const hurtle_move *move)
{
    recorder *rec = context;
    const hurtle_result result = hurtle_solve(&rec->own, move);
    LIST_ADD(&rec->replay.replies, (solver_reply){result.x, result.y});
    return result;
}

/* The last check is always of the newest tick, so the replay can be written at any moment. */
static void keep_check(recorder *rec)
{
    replay *run = &rec->replay;
    const int32_t tick = rec->game.now.tick;
    if (run->checks.count > 0 && (tick == 1 || (tick - 1) % TICKS_PER_CHECK != 0))
        run->checks.count--;
    LIST_ADD(&run->checks, (replay_check){tick, (uint32_t)rec->game.now.checksum, NOWHERE});
}

void recorder_start(recorder *rec, const map *level, solver_choice choice)
{
    rec->own = choice.own;
    if (choice.own.solve)
        choice.own = (hurtle_solver){choice.own.name, ask_and_keep, rec};
    game_start(&rec->game, level, choice);
    rec->replay = (replay){level, .pixel = choice.pixel ? choice.pixel : HURTLE_PIXEL};
    recorder_restart(rec, choice.id);
}

void recorder_restart(recorder *rec, solver_id solver)
{
    replay *run = &rec->replay;
    rec->game.start.solver = run->solver = solver;
    game_restart(&rec->game);
    script_free(&run->keys);
    run->checks.count = run->replies.count = 0;
    run->pace = 100;
    keep_check(rec);
}

bool recorder_step(recorder *rec, const game_input *input)
{
    const game_state *now = &rec->game.now;
    if (now->finished || now->failed || now->tick == SCRIPT_MAX_TICKS)
        return false;
    const size_t replies = rec->replay.replies.count;
    game_step(&rec->game, input);
    if (now->failed) {
        rec->replay.replies.count = replies;
        return false;
    }
    script_add(&rec->replay.keys, input, 1);
    keep_check(rec);
    return true;
}

replay recorder_finish(recorder *rec)
{
    const replay run = rec->replay;
    game_end(&rec->game);
    rec->replay = (replay){0};
    return run;
}

void recorder_end(recorder *rec)
{
    replay run = recorder_finish(rec);
    replay_free(&run);
}

bool replay_from_script(replay *out, const map *level, solver_choice choice, const script *keys)
{
    recorder rec;
    recorder_start(&rec, level, choice);
    script_cursor cursor = {0};
    for (const game_input *input;
         (input = script_next(keys, &cursor)) && recorder_step(&rec, input);)
        continue;
    const bool answered = !rec.game.now.failed;
    *out = recorder_finish(&rec);
    return answered;
}
