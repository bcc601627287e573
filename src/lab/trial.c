#include "lab/trial.h"

#include <stdlib.h>
#include <string.h>

/* Work is counted in tests. A move, and a step of working, each cost about so many. */
enum { MOVE_COST = 4, TEXT_COST = 40, SLICE = 50000, LEAST_KEYFRAME_GAP = 64 };

int32_t trial_length(const trial *run)
{
    return run->plan.keyed ? run->keys.ticks : run->plan.ticks;
}

static void rewind_lanes(trial *run)
{
    for (int32_t i = 0; i < run->lanes_started; i++)
        lane_rewind(&run->lanes[i], &run->plan);
    run->tick = run->parted_at = 0;
}

const lane *trial_lane_apart(const trial *run)
{
    const hurtle_box first = lane_sprite(&run->lanes[0]);
    for (int32_t i = 1; i < run->plan.lane_count; i++) {
        const hurtle_box other = lane_sprite(&run->lanes[i]);
        if (other.x != first.x || other.y != first.y)
            return &run->lanes[i];
    }
    return NULL;
}

static void keep_keyframe(trial *run, int64_t work)
{
    const size_t count = run->keyframes.count;
    const int32_t gap = run->tick - (count > 0 ? run->keyframes.items[count - 1].tick : 0);
    run->work_since_keyframe += gap > 0 ? work : 0;
    if (gap < LEAST_KEYFRAME_GAP ||
        run->work_since_keyframe <
            max64(SLICE / 2, (int64_t)game_snapshot_size(&run->lanes[0].game)))
        return;
    trial_keyframe frame = {run->tick, run->parted_at};
    for (int32_t i = 0; i < run->plan.lane_count; i++) {
        frame.lanes[i] = run->lanes[i].now;
        game_save(&run->lanes[i].game, &frame.games[i]);
    }
    LIST_ADD(&run->keyframes, frame);
    run->work_since_keyframe = 0;
}

static void drop_keyframes_after(trial *run, int32_t tick)
{
    for (size_t *count = &run->keyframes.count;
         *count > 0 && run->keyframes.items[*count - 1].tick > tick; --*count)
        for (int32_t i = 0; i < LAB_MAX_LANES; i++)
            game_snapshot_free(&run->keyframes.items[*count - 1].games[i]);
}

/* A keyframe has no log, so this takes the last one before the tick, and never one at it. */
static void jump_toward(trial *run, int32_t tick)
{
    size_t count = run->keyframes.count;
    while (count > 0 && run->keyframes.items[count - 1].tick >= tick)
        count--;
    const trial_keyframe *frame = count > 0 ? &run->keyframes.items[count - 1] : NULL;
    if (frame && (tick < run->tick || frame->tick > run->tick)) {
        for (int32_t i = 0; i < run->plan.lane_count; i++) {
            run->lanes[i].now = frame->lanes[i];
            game_load(&run->lanes[i].game, &frame->games[i]);
        }
        run->tick = frame->tick;
        run->parted_at = frame->parted_at;
    } else if (tick < run->tick) {
        rewind_lanes(run);
    }
}

/* Returns the work that it took. */
static int64_t step(trial *run)
{
    int64_t work = 0;
    run->tick++;
    run->waiting = false;
    for (lane *self = run->lanes; self < run->lanes + run->plan.lane_count && !run->waiting;
         self++) {
        if (lab_plan_is_keyed(&run->plan, &self->plan))
            lane_play(self, self->plan.raw ? &run->presses : &run->keys);
        else
            lane_move(self, &run->plan);
        run->waiting = self->now.pending;
        work +=
            self->log.test_count + MOVE_COST * (4 + self->plan.parts + self->game.thing_count) +
            TEXT_COST * (int64_t)(self->log.working.steps.count + self->log.working.crowd.count);
    }
    if (run->parted_at == 0 && trial_lane_apart(run))
        run->parted_at = run->tick;
    return work;
}

/* The ticks before it have their replies, so running them again asks the program nothing. */
static void take_back_tick(trial *run)
{
    const int32_t tick = run->tick - 1;
    for (jump_toward(run, tick); run->tick < tick;)
        step(run);
    run->waiting = true;
}

bool trial_is_busy(const trial *run)
{
    return run->tick != run->goal;
}

static void use_slice(trial *run)
{
    if (!run->searching && run->work_in_slice < SLICE)
        jump_toward(run, run->goal);
    while (run->work_in_slice < SLICE && trial_is_busy(run)) {
        const int64_t work = step(run);
        run->work_in_slice += run->waiting ? SLICE : work;
        if (run->waiting) {
            take_back_tick(run);
            return;
        }
        keep_keyframe(run, work);
        run->goal = run->searching && trial_is_notable(run) ? run->tick : run->goal;
    }
}

void trial_work(trial *run)
{
    run->work_in_slice = 0;
    use_slice(run);
}

static void set_goal(trial *run, int32_t tick, bool searching)
{
    run->goal = clamp32(tick, 0, trial_length(run));
    run->searching = searching;
    use_slice(run);
}

void trial_request(trial *run, int32_t tick)
{
    set_goal(run, tick, false);
}

void trial_search(trial *run)
{
    set_goal(run, INT32_MAX, true);
}

void trial_seek(trial *run, int32_t tick)
{
    for (trial_request(run, tick); trial_is_busy(run);)
        trial_work(run);
}

bool trial_is_notable(const trial *run)
{
    bool notable = run->parted_at == run->tick;
    for (int32_t i = 0; i < run->plan.lane_count; i++)
        notable |= run->lanes[i].now.first_fault.tick == run->tick &&
                   run->lanes[i].now.first_fault.kind != VERDICT_EXACT;
    return notable && run->tick > 0;
}

/* Makes the lanes ready for the plan, at tick 0. */
static void prepare(trial *run)
{
    for (; run->lanes_started < run->plan.lane_count; run->lanes_started++)
        lane_start(&run->lanes[run->lanes_started], &run->map, run->source.rules,
                   run->source.program);
    for (int32_t i = 0; i < run->plan.lane_count; i++) {
        lane_plan *plan = &run->lanes[i].plan;
        *plan = run->plan.lanes[i];
        plan->stands_in =
            plan->solver == SOLVER_OWN && !plan->as_recorded && !run->source.program.solve;
        plan->solver = plan->stands_in ? SOLVER_SWEEP : plan->solver;
    }
    if (run->plan.keyed)
        run->map.physics.value[SETTING_SIZE] = run->plan.box.height = run->plan.box.width;
    rewind_lanes(run);
    drop_keyframes_after(run, 0);
    const replay *recording = run->edited ? NULL : run->source.recording;
    for (lane *self = run->lanes; self < run->lanes + run->plan.lane_count; self++) {
        lane_forget_replies(self);
        for (size_t i = 0; recording && self->plan.as_recorded && i < recording->replies.count; i++)
            LIST_ADD(&self->replies,
                     (lane_reply){{recording->replies.items[i].x, recording->replies.items[i].y}});
    }
}

static void run_again(trial *run)
{
    prepare(run);
    trial_request(run, run->goal);
}

/* Makes `to` the first so many ticks of `from`, filled out with waiting. They may be the same. */
static void copy_ticks(script *to, const script *from, int32_t ticks)
{
    script copy = {0};
    for (size_t i = 0; from && i < from->runs.count && copy.ticks < ticks; i++)
        script_add(&copy, &from->runs.items[i].input,
                   min32(from->runs.items[i].ticks, ticks - copy.ticks));
    if (copy.ticks < ticks)
        script_add(&copy, &(game_input){0}, ticks - copy.ticks);
    script_free(to);
    *to = copy;
}

static void take_source(trial *run)
{
    const int32_t ticks = run->source.keys ? run->source.keys->ticks : 0;
    copy_ticks(&run->keys, run->source.keys, ticks);
    copy_ticks(&run->presses, run->source.presses ? run->source.presses : run->source.keys, ticks);
    run->plan = run->source.plan;
    run->edited = false;
    run_again(run);
}

void trial_start(trial *run, const trial_source *source)
{
    const size_t cells = (size_t)source->map->width * (size_t)source->map->height;
    *run = (trial){*source, *source->map};
    run->map.tiles = memcpy(memory_zeroed(cells, 1), source->map->tiles, cells);
    take_source(run);
}

void trial_end(trial *run)
{
    for (int32_t i = 0; i < run->lanes_started; i++)
        lane_end(&run->lanes[i]);
    drop_keyframes_after(run, 0);
    free(run->keyframes.items);
    script_free(&run->keys);
    script_free(&run->presses);
    free(run->map.tiles);
}

void trial_replan(trial *run, const lab_plan *plan)
{
    const lab_plan *old = &run->plan;
    run->edited |= memcmp(&plan->box, &old->box, sizeof plan->box) != 0 ||
                   plan->move.x != old->move.x || plan->move.y != old->move.y ||
                   plan->keyed != old->keyed || plan->ticks != old->ticks ||
                   memcmp(plan->bodies, old->bodies, sizeof *plan->bodies) != 0 ||
                   memcmp(plan->shapes, old->shapes, sizeof plan->shapes) != 0 ||
                   plan->restitution != old->restitution;
    run->plan = *plan;
    run_again(run);
}

/* The lanes must be at tick 0, where their grids are the map's. Patrols stay as they began. */
static void set_cell(trial *run, hurtle_vector cell, tile kind)
{
    hurtle_kind *old = &run->map.tiles[cell.y * run->map.width + cell.x];
    if (tile_has(*old, TRAIT_THING))
        return;
    run->map.count[*old]--;
    run->map.count[kind]++;
    *old = (hurtle_kind)kind;
    for (int32_t i = 0; i < run->lanes_started; i++)
        game_reread_cell(&run->lanes[i].game, cell.x, cell.y);
}

void trial_paint(trial *run, hurtle_vector cell, tile kind)
{
    if (cell.x < 0 || cell.y < 0 || cell.x >= run->map.width || cell.y >= run->map.height ||
        map_tile(&run->map, cell.x, cell.y) == kind)
        return;
    rewind_lanes(run);
    set_cell(run, cell, kind);
    run->edited = true;
    run_again(run);
}

void trial_restore(trial *run)
{
    const map *original = run->source.map;
    rewind_lanes(run);
    for (hurtle_vector cell = {0}; cell.y < original->height; cell.y++)
        for (cell.x = 0; cell.x < original->width; cell.x++)
            if (map_tile(original, cell.x, cell.y) != map_tile(&run->map, cell.x, cell.y))
                set_cell(run, cell, map_tile(original, cell.x, cell.y));
    take_source(run);
}

void trial_drive(trial *run, const game_input *held, const game_input *pressed)
{
    if (run->tick == SCRIPT_MAX_TICKS)
        return;
    if (run->tick < run->keys.ticks) {
        copy_ticks(&run->keys, &run->keys, run->tick);
        copy_ticks(&run->presses, &run->presses, run->tick);
    }
    script_add(&run->keys, held, 1);
    script_add(&run->presses, pressed, 1);
    for (lane *self = run->lanes; self < run->lanes + run->plan.lane_count; self++)
        lane_forget_replies(self);
    drop_keyframes_after(run, run->tick);
    run->edited = true;
    trial_request(run, run->tick + 1);
}
