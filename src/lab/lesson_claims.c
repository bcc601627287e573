/* Claims, such as "discrete tunnelled x 1456 if move 600 0": who, what, and under what changes. */
#include "lab/lesson.h"

#include "text/fields.h"

enum { MOST_FACTS = 8, MOST_CELLS = 8 };

/* The first are the verdicts, in their order. Those from FACT_X on take a number. */
typedef enum fact_kind {
    FACT_HURT = VERDICT_NO_ANSWER,
    FACT_UNHURT,
    FACT_AGREE,
    FACT_IF,
    FACT_X,
    FACT_Y,
    FACT_TESTS,
    FACT_COINS,
    FACT_PART,
    FACT_BODY_X,
    FACT_BODY_Y,
    FACT_MEASURE /* and then one for each of the other measures */
} fact_kind;
static const char *const fact_names[] = {
    "exact",   "tunnelled", "inside", "short",       "cut-corner", "overshot", "hurt",
    "unhurt",  "agree",     "if",     "x",           "y",          "tests",    "coins",
    "part-at", "b-x",       "b-y",    MEASURE_NAMES, NULL};

enum {
    CHANGE_BOX,
    CHANGE_MOVE,
    CHANGE_TICKS,
    CHANGE_FLOOR, /* this and the next two are in the order of the tiles */
    CHANGE_WALL,
    CHANGE_PLATFORM,
    CHANGE_SOLVER,
    CHANGE_LANE
};
static const char *const change_names[] = {"box",      "move",   "ticks",           "floor", "wall",
                                           "platform", "solver", LANE_OPTION_NAMES, NULL};

typedef struct fact {
    int32_t kind, value;
} fact;

typedef struct claim {
    int32_t first_lane, last_lane;
    fact facts[MOST_FACTS];
    int32_t fact_count;
    lab_plan plan;
    int32_t stop; /* the tick at which to look */
    lab_point cells[MOST_CELLS];
    tile paints[MOST_CELLS];
    int32_t cell_count;
} claim;

static bool take_who(span *rest, claim *out, place where, problem *fault)
{
    span word;
    int64_t number = 0;
    lab_take_word(rest, &word);
    const int32_t count = out->plan.lane_count;
    if (name_is(word, "all")) {
        out->last_lane = count - 1;
        return true;
    }
    const bool numbered = span_integer(word, 1, count, &number);
    int32_t matches = 0;
    for (int32_t i = 0; i < count; i++) {
        if (numbered ? i + 1 == number : name_is(word, lab_lane_name(&out->plan.lanes[i]))) {
            out->first_lane = out->last_lane = i;
            matches++;
        }
    }
    if (matches > 1)
        return FAIL(fault, where, "several lanes are '%.*s'; give the lane's number",
                    SPAN_SHOWN(word));
    return matches == 1 ||
           FAIL(fault, where,
                "a claim starts with a lane's solver, its number or 'all', not '%.*s'",
                SPAN_SHOWN(word));
}

static bool is_time(int32_t kind)
{
    return kind >= FACT_MEASURE && kind <= FACT_MEASURE + MEASURE_Y_EXIT;
}

static bool take_value(span *rest, fact *out, place where, problem *fault)
{
    const char *name = fact_names[out->kind];
    if (!is_time(out->kind))
        return lab_take_number(rest, name, -INT32_MAX, INT32_MAX, &out->value, where, fault);
    span word;
    int64_t hundredths = 0;
    if (!span_take_word(rest, &word) || !span_decimal(word, 100, &hundredths) ||
        hundredths < -TIME_LIMIT || hundredths > TIME_LIMIT)
        return FAIL(fault, where, "%s must be a number such as 0.25", name);
    out->value = (int32_t)hundredths;
    return true;
}

static bool take_facts(span *rest, claim *out, place where, problem *fault)
{
    for (span word; lab_take_word(rest, &word);) {
        fact next = {0};
        if (!name_choose(word, fact_names, "fact", &next.kind, where, fault))
            return false;
        if (next.kind == FACT_IF)
            break;
        if (out->fact_count == MOST_FACTS)
            return FAIL(fault, where, "too many facts in one claim: the limit is %d", MOST_FACTS);
        if (next.kind >= FACT_X && !take_value(rest, &next, where, fault))
            return false;
        out->facts[out->fact_count++] = next;
    }
    return out->fact_count > 0 || FAIL(fault, where, "the claim states no fact, such as 'x 512'");
}

static bool take_cell(span *rest, const map *level, tile kind, claim *out, place where,
                      problem *fault)
{
    if (out->cell_count == MOST_CELLS)
        return FAIL(fault, where, "too many cells in one claim: the limit is %d", MOST_CELLS);
    lab_point *cell = &out->cells[out->cell_count];
    out->paints[out->cell_count++] = kind;
    return lab_take_number(rest, "the column", 0, level->width - 1, &cell->x, where, fault) &&
           lab_take_number(rest, "the row", 0, level->height - 1, &cell->y, where, fault);
}

/* The same words are read for each lane that the claim is about. */
static bool take_lane_change(span *rest, int32_t change, claim *out, place where, problem *fault)
{
    const span words = *rest;
    for (int32_t i = out->first_lane; i <= out->last_lane; i++) {
        lane_plan *each = &out->plan.lanes[i];
        *rest = words;
        if (change == CHANGE_SOLVER
                ? !lab_take_solver(rest, &each->solver, where, fault)
                : !lab_take_lane_option(rest, change - CHANGE_LANE, each, where, fault))
            return false;
    }
    return true;
}

static bool take_change(span *rest, int32_t change, const lesson *self, claim *out, place where,
                        problem *fault)
{
    switch (change) {
    case CHANGE_BOX:
        return lab_take_box(rest, &out->plan.box, where, fault) &&
               (!out->plan.keyed || lab_plan_suits_keys(&out->plan, self->map, where, fault));
    case CHANGE_MOVE:
        return lab_take_move(rest, &out->plan.move, where, fault);
    case CHANGE_TICKS:
        if (!lab_take_number(rest, "ticks", 0, out->plan.keyed ? self->keys.ticks : LAB_MAX_TICKS,
                             &out->stop, where, fault))
            return false;
        out->plan.ticks = out->stop;
        return true;
    case CHANGE_FLOOR:
    case CHANGE_WALL:
    case CHANGE_PLATFORM:
        return take_cell(rest, self->map, (tile)(change - CHANGE_FLOOR), out, where, fault);
    default:
        return take_lane_change(rest, change, out, where, fault);
    }
}

static bool read_claim(claim *out, const lesson *self, const lesson_claim *written, problem *fault)
{
    *out = (claim){.plan = self->plan, .stop = LAB_MAX_TICKS};
    span rest = buffer_span(&written->text);
    const place where = written->where;
    if (!take_who(&rest, out, where, fault) || !take_facts(&rest, out, where, fault))
        return false;
    int32_t change = 0;
    for (span word; lab_take_word(&rest, &word);)
        if (!name_choose(word, change_names, "change", &change, where, fault) ||
            !take_change(&rest, change, self, out, where, fault))
            return false;
    return true;
}

bool lesson_read_claims(const lesson *self, problem *fault)
{
    for (size_t i = 0; i < self->claims.count; i++)
        if (!read_claim(&(claim){0}, self, &self->claims.items[i], fault))
            return false;
    return true;
}

/* What is so, on the matter that a kind of fact is about. */
static fact observe(const trial *run, const lane *self, int32_t kind)
{
    switch (kind) {
    case FACT_HURT:
    case FACT_UNHURT:
        return (fact){self->now.hurt ? FACT_HURT : FACT_UNHURT};
    case FACT_AGREE:
    case FACT_PART:
        return (fact){run->parted_at > 0 ? FACT_PART : FACT_AGREE, run->parted_at};
    case FACT_X:
        return (fact){kind, lane_sprite(self).x};
    case FACT_Y:
        return (fact){kind, lane_sprite(self).y};
    case FACT_TESTS:
        return (fact){kind,
                      self->now.test_total < INT32_MAX ? (int32_t)self->now.test_total : INT32_MAX};
    case FACT_COINS:
        return (fact){kind, self->game.now->coins};
    case FACT_BODY_X:
        return (fact){kind, self->now.bodies[0].x};
    case FACT_BODY_Y:
        return (fact){kind, self->now.bodies[0].y};
    default:
        return kind >= FACT_MEASURE ? (fact){kind, self->now.measures[kind - FACT_MEASURE]}
                                    : (fact){(int32_t)self->now.first_fault.kind};
    }
}

static void add_fact(buffer *out, fact which)
{
    buffer_printf(out, "'%s", fact_names[which.kind]);
    if (is_time(which.kind))
        buffer_printf(out, " %s", decimal_of(which.value).text);
    else if (which.kind >= FACT_X)
        buffer_printf(out, " %d", (int)which.value);
    buffer_put_char(out, '\'');
}

static bool report_false(const trial *run, int32_t lane_index, fact claimed, fact found,
                         place where, problem *fault)
{
    buffer text = {0};
    add_fact(&text, found);
    buffer_put(&text, ", not ");
    add_fact(&text, claimed);
    buffer rounding = {0};
    if (trial_explain_rounding(&rounding, run))
        buffer_printf(&text, "; %s", rounding.data);
    buffer_free(&rounding);
    problem_set(fault, where, "the claim is false: lane %d gives %s", (int)lane_index + 1,
                text.data);
    buffer_free(&text);
    return false;
}

static bool holds(const claim *said, const trial *run, place where, problem *fault)
{
    for (int32_t i = said->first_lane; i <= said->last_lane; i++) {
        for (const fact *claimed = said->facts; claimed < said->facts + said->fact_count;
             claimed++) {
            const fact found = observe(run, &run->lanes[i], claimed->kind);
            if (found.kind != claimed->kind || found.value != claimed->value)
                return report_false(run, i, *claimed, found, where, fault);
        }
    }
    return true;
}

bool lesson_check_claims(const lesson *self, problem *fault)
{
    bool sound = true;
    for (size_t i = 0; sound && i < self->claims.count; i++) {
        claim said;
        trial run;
        if (!read_claim(&said, self, &self->claims.items[i], fault))
            return false;
        trial_source source = lesson_scene(self);
        source.plan = said.plan;
        trial_start(&run, &source);
        for (int32_t k = 0; k < said.cell_count; k++)
            trial_paint(&run, said.cells[k], said.paints[k]);
        trial_seek(&run, said.stop);
        sound = holds(&said, &run, self->claims.items[i].where, fault);
        trial_end(&run);
    }
    return sound;
}
