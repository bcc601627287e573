/* What there is to say of a run so far. */
#include "lab/trial.h"

/* A solver with no answer comes first, then a mistake in this very tick, then the earliest. */
static const lab_verdict *fault_to_report(const trial *run, const lane **faulty)
{
    const lab_verdict *chosen = NULL;
    int64_t best = INT64_MAX;
    for (const lane *self = run->lanes; self < run->lanes + run->plan.lane_count; self++) {
        const lab_verdict *first = &self->now.first_fault;
        const bool is_now = self->log.verdict.kind != VERDICT_EXACT;
        const int64_t rank = first->kind == VERDICT_NO_ANSWER ? -2
                             : is_now                         ? -(first->tick == run->tick)
                                                              : first->tick;
        if (first->kind != VERDICT_EXACT && rank < best) {
            best = rank;
            chosen = is_now ? &self->log.verdict : first;
            *faulty = self;
        }
    }
    return chosen;
}

static void add_position(buffer *out, const trial *run, const lane *self)
{
    const hurtle_box box = lane_sprite(self);
    buffer_printf(out, "lane %d is at %d,%d", (int)(self - run->lanes) + 1, (int)box.x, (int)box.y);
}

bool trial_explain_rounding(buffer *out, const trial *run, const char *before)
{
    const hurtle_vector move = run->plan.move;
    for (int32_t i = 0; i < run->plan.lane_count && !run->plan.keyed && run->plan.gravity == 0;
         i++) {
        const int32_t parts = max32(run->plan.lanes[i].parts, 1);
        if (move.x % parts != 0 || move.y % parts != 0) {
            buffer_printf(out, "%s%d does not divide by %d, so the parts are rounded.", before,
                          (int)(move.x % parts != 0 ? move.x : move.y), (int)parts);
            return true;
        }
    }
    return false;
}

static const lane *lane_that_missed(const trial *run)
{
    for (const lane *self = run->lanes; self < run->lanes + run->plan.lane_count; self++)
        if (self->now.measures[MEASURE_MISSED] > 0)
            return self;
    return NULL;
}

/* Where every lane is sweep, being exact goes without saying, and is not what is being shown. */
static bool compares_solvers(const trial *run)
{
    bool compares = false;
    for (const lane_plan *each = run->plan.lanes; each < run->plan.lanes + run->plan.lane_count;
         each++)
        compares |= each->solver != SOLVER_SWEEP || each->as_recorded ||
                    (each->parts > 1 && run->plan.gravity == 0);
    return compares;
}

/* Adds a sentence on each lane in which the box is inside another body. */
static bool explain_bodies(buffer *out, const trial *run)
{
    const size_t before = out->length;
    for (const lane *self = run->lanes; self < run->lanes + run->plan.lane_count; self++) {
        const int32_t *measures = self->now.measures;
        if (self->plan.method != METHOD_WORLD)
            continue;
        if (measures[MEASURE_CRUSHED_AT] > 0)
            buffer_printf(
                out,
                "Lane %d: in tick %d, A was pushed and had no room to move, so it was crushed. ",
                (int)(self - run->lanes) + 1, (int)measures[MEASURE_CRUSHED_AT]);
        else if (measures[MEASURE_HITS] > 0)
            buffer_printf(out, "Lane %d: A is inside another body, and nothing has noticed. ",
                          (int)(self - run->lanes) + 1);
    }
    return out->length > before;
}

const lane *trial_explain(buffer *out, const trial *run)
{
    const lane *faulty = lane_that_missed(run);
    const lab_verdict *fault = fault_to_report(run, &faulty);
    const lane *other = trial_lane_apart(run);
    if (fault) {
        buffer_printf(out, "Tick %d: ", (int)fault->tick);
        lab_plan_describe(out, &run->plan,
                          faulty->plan.label[0] ? &faulty->plan
                                                : &(lane_plan){faulty->game.now->solver,
                                                               .parts = faulty->plan.parts});
        buffer_put_char(out, ' ');
        verdict_explain(out, fault);
    } else if (faulty) {
        buffer_printf(out,
                      "Lane %d looks only where each move ends, so it missed %d of the coins and "
                      "spikes that it passed over.",
                      (int)(faulty - run->lanes) + 1, (int)faulty->now.measures[MEASURE_MISSED]);
    } else if (explain_bodies(out, run)) {
        return NULL;
    } else if (other) {
        if (!trial_explain_rounding(out, run, ""))
            buffer_printf(out, "The boxes have differed since tick %d.", (int)run->parted_at);
        buffer_put(out, " Now ");
        add_position(out, run, &run->lanes[0]);
        buffer_put(out, " and ");
        add_position(out, run, other);
        buffer_put_char(out, '.');
    } else if (run->parted_at > 0) {
        buffer_printf(out, "The boxes differed at tick %d, and are together again.",
                      (int)run->parted_at);
    } else if (run->tick > 0 && run->plan.lane_count > 1) {
        buffer_printf(out, "The boxes are in the same place%s.",
                      compares_solvers(run) ? ", and every move was exact" : "");
    }
    return faulty;
}

outcome_tone trial_judge_lane(buffer *out, const trial *run, const lane *self)
{
    const lane_state *now = &self->now;
    if (now->first_fault.kind != VERDICT_EXACT) {
        buffer_put(out, verdict_words[now->first_fault.kind]);
        return TONE_BAD;
    }
    if (now->measures[MEASURE_MISSED] > 0) {
        buffer_printf(out, "missed %d", (int)now->measures[MEASURE_MISSED]);
        return TONE_BAD;
    }
    if (now->tick == 0 || lane_has_working(&self->plan))
        return TONE_GOOD;
    if (now->measures[MEASURE_CRUSHED_AT] > 0 || now->measures[MEASURE_HITS] > 0) {
        buffer_put(out, now->measures[MEASURE_CRUSHED_AT] > 0 ? "crushed" : "inside a body");
        return now->measures[MEASURE_CRUSHED_AT] > 0 ? TONE_WARNING : TONE_BAD;
    }
    if (self->plan.method == METHOD_WORLD)
        return TONE_GOOD;
    if (run->plan.gravity != 0 && now->measures[MEASURE_RISE] > 0) {
        buffer_printf(out, "rose %d", (int)now->measures[MEASURE_RISE]);
        return TONE_GOOD;
    }
    if (lane_that_missed(run) && !self->plan.endpoints) {
        buffer_put(out, now->hurt ? "missed none, hurt" : "missed none");
        return TONE_GOOD;
    }
    buffer_put(out, now->hurt                         ? "hurt"
                    : compares_solvers(run)           ? verdict_words[VERDICT_EXACT]
                    : run->map.count[TILE_SPIKES] > 0 ? "unhurt"
                                                      : "");
    return now->hurt ? TONE_WARNING : TONE_GOOD;
}
