/* The search is a series of passes of beam.c. They start narrow, and widen until one finishes. Then
 * one or two more look for a quicker run, with what the earlier ones have learned. */
#include "levels/autoplay.h"

#include "map/reach.h"
#include "text/clock_text.h"

#include <stdlib.h>
#include <string.h>

enum {
    SLICE_WORK = 20 * 1000,
    IMPROVING_WORK = 2 * 1000 * 1000, /* at effort 1 */
    FIRST_WIDTH = 100,
    FIRST_PUZZLE_WIDTH = 500,
    WIDENING = 3,
    WIDEST_IMPROVING = 1500, /* at effort 1 */
    WIDEST = 200 * 1000,
    STRATEGIES = 2,
    FIELD_BYTES = AUTOPLAY_MAX_BYTES / 4,
    BEAM_BYTES = AUTOPLAY_MAX_BYTES / 2
};

struct autoplay {
    const map *map;
    int32_t effort, pace;
    autoplay_report report;
    int64_t least_left; /* the heuristic's estimate at the end of the report's run */
    route way;
    /* Where crates are pushed by leaning, their moves are first planned on a copy of the map that
     * plays one cell at a time. While that goes on, this is the copy. */
    map *puzzle;
    bool has_planned;
    heuristic guess;
    beam *pass;
    int64_t pass_began;             /* in work */
    int32_t width;                  /* of the pass */
    int32_t failures, improvements; /* passes of each kind so far */
};

static bool is_step_puzzle(const autoplay *s)
{
    return map_setting(s->guess.map, SETTING_STEP);
}

/* Whether the second strategy differs from the first on this map. */
static bool has_choice_of_order(const autoplay *s)
{
    const map *level = s->guess.map;
    return level->count[TILE_SWITCH] > 0 ||
           (map_setting(level, SETTING_NEED_COINS) && level->count[TILE_COIN] > 1);
}

static void begin_pass(autoplay *s, int32_t width)
{
    const bool improving = s->report.finishes;
    const bool other = (improving ? s->improvements : s->failures) % STRATEGIES == 1;
    heuristic_set_strategy(&s->guess, (strategy){other, other, improving});
    hand player = hand_for(s->guess.map);
    player.shortest = max32(player.shortest, s->pace);
    if (player.kind == HAND_STEP)
        player.beat = player.shortest;
    if (s->failures >= STRATEGIES)
        player.margin = 0;
    beam_end(s->pass);
    s->width = width;
    s->pass_began = s->report.work;
    const int32_t ticks = improving ? s->report.keys.ticks : AUTHOR_MAX_TICKS;
    s->pass = beam_start(&s->guess, player, (beam_limits){width, ticks, BEAM_BYTES});
}

static void begin_search(autoplay *s, const map *level)
{
    heuristic_end(&s->guess);
    heuristic_start(&s->guess, level, &s->way, FIELD_BYTES);
    s->failures = 0;
    begin_pass(s, is_step_puzzle(s) ? FIRST_PUZZLE_WIDTH : FIRST_WIDTH);
}

/* ---- Planning the moves of crates ---- */

static bool can_plan(const autoplay *s)
{
    return !s->has_planned && map_setting(s->map, SETTING_PHYSICS) == PHYSICS_WALK &&
           !map_setting(s->map, SETTING_STEP) && map_count(s->map, TILES_CRATES) > 0;
}

static void begin_plan(autoplay *s)
{
    const map *level = s->map;
    s->has_planned = true;
    s->puzzle = memory_zeroed(1, sizeof *s->puzzle);
    map_size(s->puzzle, level->width, level->height);
    s->puzzle->physics = level->physics;
    s->puzzle->physics.value[SETTING_STEP] = 1;
    s->puzzle->start_column = level->start_column;
    s->puzzle->start_row = level->start_row;
    memset(s->puzzle->count, 0, sizeof s->puzzle->count);
    for (int32_t cell = 0; cell < level->width * level->height; cell++) {
        const hurtle_kind kind = level->tiles[cell];
        s->puzzle->tiles[cell] = tile_has(kind, TRAIT_THING) ? TILE_FLOOR : kind;
        s->puzzle->count[s->puzzle->tiles[cell]]++;
    }
    begin_search(s, s->puzzle);
}

static void follow_plan(autoplay *s, const script *keys)
{
    s->way.count = 0;
    route_of_run(&s->way, s->puzzle, keys);
    s->least_left = INT64_MAX;
    begin_search(s, s->map);
    map_free(s->puzzle);
    s->puzzle = NULL;
}

/* ---- From one pass to the next ---- */

static void keep_if_better(autoplay *s, found_run *run, bool finishes)
{
    autoplay_report *report = &s->report;
    const bool better = report->finishes ? finishes && run->keys.ticks < report->keys.ticks
                                         : finishes || run->left < s->least_left;
    if (!better)
        return;
    s->least_left = run->left;
    memcpy(report->furthest, run->end, sizeof report->furthest);
    if (s->puzzle) /* its keys mean nothing on the real map */
        return;
    const found_run old = {report->keys, report->taps};
    report->keys = run->keys;
    report->taps = run->taps;
    *run = old;
    report->finishes = finishes;
    if (finishes)
        medals_suggest(report->medal_ticks, s->map, report->keys.ticks);
}

/* The width that should use the work allowed, if the cost is like that of the last pass. */
static int32_t width_to_improve(const autoplay *s, int32_t passes)
{
    const int64_t each = max64((s->report.work - s->pass_began) / s->width, 1);
    const int64_t allowed = (int64_t)IMPROVING_WORK * s->effort / passes / each;
    return (int32_t)max64(min64(allowed, (int64_t)WIDEST_IMPROVING * s->effort), s->width);
}

static void go_on(autoplay *s)
{
    const int32_t passes = has_choice_of_order(s) ? STRATEGIES : 1;
    if (s->report.finishes) {
        if (s->improvements == passes)
            s->report.outcome = AUTOPLAY_FOUND;
        else
            begin_pass(s, s->improvements == 0 ? width_to_improve(s, passes) : s->width);
        s->improvements++;
    } else if (++s->failures == STRATEGIES && can_plan(s)) {
        begin_plan(s);
    } else if (s->failures > STRATEGIES + 1 && !beam_was_full(s->pass)) {
        s->report.outcome = AUTOPLAY_GAVE_UP;
    } else {
        begin_pass(s, min32(s->width * WIDENING, WIDEST));
    }
}

static void end_pass(autoplay *s, bool finished)
{
    found_run run = beam_best_run(s->pass);
    if (s->puzzle && finished) {
        follow_plan(s, &run.keys);
    } else {
        keep_if_better(s, &run, finished);
        if (s->report.percent < 100)
            go_on(s);
        else
            s->report.outcome = s->report.finishes ? AUTOPLAY_FOUND : AUTOPLAY_GAVE_UP;
    }
    found_run_free(&run);
}

bool autoplay_work(autoplay *search)
{
    autoplay_report *report = &search->report;
    if (report->outcome != AUTOPLAY_SEARCHING)
        return false;
    const int64_t until = report->work + SLICE_WORK;
    beam_outcome outcome = BEAM_SEARCHING;
    while (outcome == BEAM_SEARCHING && report->work < until)
        outcome = beam_step(search->pass, &report->work);
    report->percent = (int32_t)min64(report->work * 100 / AUTOPLAY_WORK / search->effort, 100);
    int32_t cell[2];
    if (!report->finishes && beam_furthest(search->pass, cell) < search->least_left)
        memcpy(report->furthest, cell, sizeof cell);
    if (outcome != BEAM_SEARCHING || report->percent == 100)
        end_pass(search, outcome == BEAM_FINISHED);
    return report->outcome == AUTOPLAY_SEARCHING;
}

static bool may_be_possible(const map *level, problem *proof)
{
    if (level->count[TILE_EXIT] == 0 && map_targets(level) == 0)
        return FAIL(proof, NOWHERE, "it has no exit and no target");
    if (reach_can_finish(level, proof))
        return true;
    const problem warning = *proof;
    const char *cause = strstr(warning.cause, ": ");
    return FAIL(proof, warning.where, "%s", cause ? cause + 2 : warning.cause);
}

autoplay *autoplay_start(const map *level, autoplay_options options)
{
    autoplay *s = memory_zeroed(1, sizeof *s);
    *s = (autoplay){level, clamp32(options.effort, 1, AUTOPLAY_MAX_EFFORT), options.pace,
                    .report.furthest = {level->start_column, level->start_row},
                    .least_left = INT64_MAX};
    for (size_t i = 0; options.way && i < options.way->count; i++)
        LIST_ADD(&s->way, options.way->items[i]);
    if (!may_be_possible(level, &s->report.proof))
        s->report.outcome = AUTOPLAY_IMPOSSIBLE;
    else if (can_plan(s) && level->count[TILE_TARGET] > 0)
        begin_plan(s);
    else
        begin_search(s, level);
    return s;
}

const autoplay_report *autoplay_status(const autoplay *search)
{
    return &search->report;
}

/* What the best run had done by its end. */
static void describe_progress(buffer *out, const autoplay *search)
{
    const map *level = search->map;
    const autoplay_report *report = &search->report;
    game run;
    game_start(&run, level, (game_options){SOLVER_SWEEP});
    script_cursor cursor = {0};
    for (const game_input *input; (input = script_next(&report->keys, &cursor));)
        game_step(&run, input);
    buffer_printf(out, "The best try reached cell %d,%d", (int)report->furthest[0],
                  (int)report->furthest[1]);
    if (report->keys.ticks > 0)
        buffer_printf(out, " in %s", clock_text_of(report->keys.ticks).text);
    if (report->keys.ticks > 0 && map_setting(level, SETTING_NEED_COINS))
        buffer_printf(out, ", with %d of %d coins", (int)run.now->coins,
                      (int)level->count[TILE_COIN]);
    if (report->keys.ticks > 0 && map_targets(level) > 0)
        buffer_printf(out, ", with %d of %d targets filled", (int)run.now->covered,
                      (int)map_targets(level));
    buffer_put_char(out, '.');
    game_end(&run);
}

void autoplay_describe(buffer *out, const autoplay *search)
{
    const autoplay_report *report = &search->report;
    const clock_text time = clock_text_of(report->keys.ticks);
    if (report->outcome == AUTOPLAY_IMPOSSIBLE) {
        buffer_printf(out, "This map cannot be finished: %s.", report->proof.cause);
    } else if (report->outcome == AUTOPLAY_FOUND) {
        buffer_printf(out, "Found a run of %s.", time.text);
    } else if (report->outcome == AUTOPLAY_GAVE_UP) {
        buffer_put(out, "Found no run, but there may be one. ");
        describe_progress(out, search);
    } else if (report->finishes) {
        buffer_printf(out, "Found a run of %s. Looking for a quicker one.", time.text);
    } else {
        buffer_printf(out, "Searching: reached cell %d,%d, with %d%% of the limit used.",
                      (int)report->furthest[0], (int)report->furthest[1], (int)report->percent);
    }
}

void autoplay_end(autoplay *search)
{
    if (!search)
        return;
    beam_end(search->pass);
    heuristic_end(&search->guess);
    map_free(search->puzzle);
    found_run_free(&(found_run){search->report.keys, search->report.taps});
    free(search->way.items);
    free(search);
}
