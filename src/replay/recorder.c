/* Playing a game while keeping its replay. */
#include "replay/replay.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_CHECK = 5 * TICKS_PER_SECOND };

/* A tick that is played again asks the same moves, which the program is not asked twice. */
static hurtle_result ask_and_keep(void *context, const hurtle_move *move)
{
    recorder *rec = context;
    if (rec->next_answer < rec->answered.count) {
        const hurtle_vector reply = rec->answered.items[rec->next_answer++];
        return hurtle_arrive(move, reply.x, reply.y);
    }
    const hurtle_result result = hurtle_solve(&rec->own, move);
    if (result.status == HURTLE_OK)
        LIST_ADD(&rec->answered, (hurtle_vector){result.x, result.y});
    rec->next_answer = rec->answered.count;
    return result;
}

/* The last check is always of the newest tick, so the replay can be written at any moment. */
static void keep_check(recorder *rec)
{
    replay *run = &rec->replay;
    const int32_t tick = rec->game.now->tick;
    if (run->checks.count > 0 && (tick == 1 || (tick - 1) % TICKS_PER_CHECK != 0))
        run->checks.count--;
    LIST_ADD(&run->checks, (replay_check){tick, (uint32_t)rec->game.now->checksum, NOWHERE});
}

void recorder_start(recorder *rec, const map *level, game_options choice)
{
    *rec = (recorder){.own = choice.own};
    if (choice.own.solve)
        choice.own = (hurtle_solver){choice.own.name, ask_and_keep, rec};
    game_start(&rec->game, level, choice);
    rec->replay = (replay){level, .rules = rec->game.options->rules,
                           .pixel = choice.pixel ? choice.pixel : HURTLE_PIXEL};
    rec->replay.is_match = choice.is_match;
    memcpy(rec->replay.seats, choice.seats, sizeof choice.seats);
    for (int32_t i = 1; i < level->start_count && choice.is_match; i++)
        LIST_ADD(&rec->replay.others, (script){0});
    recorder_restart(rec, choice.solver);
}

void recorder_restart(recorder *rec, solver_id solver)
{
    replay *run = &rec->replay;
    game_options choice = *rec->game.options;
    choice.solver = run->solver = solver;
    game_restart_with(&rec->game, choice);
    script_free(&run->keys);
    for (size_t i = 0; i < run->others.count; i++)
        script_free(&run->others.items[i]);
    run->checks.count = run->replies.count = 0;
    run->pace = 100;
    rec->waiting = false;
    keep_check(rec);
}

bool recorder_step(recorder *rec, const game_input *input)
{
    const game_state *now = rec->game.now;
    if (now->finished || now->failed || now->tick == SCRIPT_MAX_TICKS)
        return false;
    if (rec->own.solve)
        game_save(&rec->game, &rec->before);
    rec->answered.count = rec->waiting ? rec->answered.count : 0;
    rec->next_answer = 0;
    game_step(&rec->game, input);
    rec->waiting = now->pending;
    if (rec->waiting) {
        rec->waiting_input = *input;
        game_load(&rec->game, &rec->before);
    }
    if (rec->waiting || now->failed)
        return false;
    for (size_t i = 0; i < rec->answered.count; i++)
        LIST_ADD(&rec->replay.replies, rec->answered.items[i]);
    script_add(&rec->replay.keys, input, 1);
    for (size_t i = 0; i < rec->replay.others.count; i++)
        script_add(&rec->replay.others.items[i], &input[i + 1], 1);
    keep_check(rec);
    return true;
}

replay recorder_finish(recorder *rec)
{
    const replay run = rec->replay;
    game_end(&rec->game);
    game_snapshot_free(&rec->before);
    free(rec->answered.items);
    rec->replay = (replay){0};
    return run;
}

void recorder_end(recorder *rec)
{
    replay run = recorder_finish(rec);
    replay_free(&run);
}

bool replay_from_script(replay *out, const map *level, game_options choice, const script *keys)
{
    recorder rec;
    choice.rules = keys->rules ? keys->rules : choice.rules;
    recorder_start(&rec, level, choice);
    script_cursor cursor = {0};
    for (const game_input *input;
         (input = script_next(keys, &cursor)) && recorder_step(&rec, input);)
        continue;
    const bool answered = !rec.game.now->failed;
    *out = recorder_finish(&rec);
    return answered;
}
