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
    hurtle_vector cells[MOST_CELLS];
    tile paints[MOST_CELLS];
    int32_t cell_count;
} claim;

static bool take_who(word_reader *in, claim *out)
{
    const span word = take_word(in);
    int64_t number = 0;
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
        return FAIL_IN(in, "several lanes are '%.*s'; give the lane's number", SPAN_SHOWN(word));
    return matches == 1 ||
           FAIL_IN(in, "a claim starts with a lane's solver, its number or 'all', not '%.*s'",
                   SPAN_SHOWN(word));
}

static bool is_time(int32_t kind)
{
    return kind >= FACT_MEASURE && kind <= FACT_MEASURE + MEASURE_Y_EXIT;
}

static bool take_value(word_reader *in, fact *out)
{
    const char *name = fact_names[out->kind];
    if (!is_time(out->kind))
        return take_number(in, name, -INT32_MAX, INT32_MAX, &out->value);
    span word;
    int64_t hundredths = 0;
    if (!span_take_word(&in->rest, &word) || !span_decimal(word, 100, &hundredths) ||
        hundredths < -TIME_LIMIT || hundredths > TIME_LIMIT)
        return FAIL_IN(in, "%s must be a number such as 0.25", name);
    out->value = (int32_t)hundredths;
    return true;
}

static bool take_facts(word_reader *in, claim *out)
{
    while (words_left(*in)) {
        fact next = {0};
        if (!take_name(in, fact_names, "fact", &next.kind))
            return false;
        if (next.kind == FACT_IF)
            break;
        if (out->fact_count == MOST_FACTS)
            return FAIL_IN(in, "too many facts in one claim: the limit is %d", MOST_FACTS);
        if (next.kind >= FACT_X && !take_value(in, &next))
            return false;
        out->facts[out->fact_count++] = next;
    }
    return out->fact_count > 0 || FAIL_IN(in, "the claim states no fact, such as 'x 512'");
}

static bool take_cell(word_reader *in, const map *level, tile kind, claim *out)
{
    if (out->cell_count == MOST_CELLS)
        return FAIL_IN(in, "too many cells in one claim: the limit is %d", MOST_CELLS);
    hurtle_vector *cell = &out->cells[out->cell_count];
    out->paints[out->cell_count++] = kind;
    return take_number(in, "the column", 0, level->width - 1, &cell->x) &&
           take_number(in, "the row", 0, level->height - 1, &cell->y);
}

/* The same words are read for each lane that the claim is about. */
static bool take_lane_change(word_reader *in, int32_t change, claim *out)
{
    const word_reader same = *in;
    for (int32_t i = out->first_lane; i <= out->last_lane; i++) {
        lane_plan *each = &out->plan.lanes[i];
        *in = same;
        if (change == CHANGE_SOLVER ? !take_solver(in, &each->solver)
                                    : !take_lane_option(in, change - CHANGE_LANE, each))
            return false;
    }
    return true;
}

static bool take_change(word_reader *in, int32_t change, const lesson *self, claim *out)
{
    switch (change) {
    case CHANGE_BOX:
        return take_box(in, LAB_REACH, &out->plan.box) &&
               (!out->plan.keyed ||
                lab_plan_suits_keys(&out->plan, self->map, in->where, in->fault));
    case CHANGE_MOVE:
        return take_vector(in, LAB_REACH, &out->plan.move);
    case CHANGE_TICKS:
        if (!take_number(in, "ticks", 0, out->plan.keyed ? self->keys.ticks : LAB_MAX_TICKS,
                         &out->stop))
            return false;
        out->plan.ticks = out->stop;
        return true;
    case CHANGE_FLOOR:
    case CHANGE_WALL:
    case CHANGE_PLATFORM:
        return take_cell(in, self->map, (tile)(change - CHANGE_FLOOR), out);
    default:
        return take_lane_change(in, change, out);
    }
}

static bool take_shape_change(word_reader *in, lab_plan *plan)
{
    static const char *const names[] = {"a", "b", "restitution", NULL};
    int32_t which = 0;
    return take_name(in, names, "change", &which) &&
           (which < 2 ? take_shape_option(in, plan, which)
                      : take_restitution(in, &plan->restitution));
}

static bool read_claim(claim *out, const lesson *self, const lesson_claim *written, problem *fault)
{
    *out = (claim){.plan = self->plan, .stop = LAB_MAX_TICKS};
    word_reader *in = &(word_reader){buffer_span(&written->text), written->where, fault};
    if (!take_who(in, out) || !take_facts(in, out))
        return false;
    for (int32_t change = 0; words_left(*in);)
        if (self->plan.shape_count > 0 ? !take_shape_change(in, &out->plan)
                                       : !take_name(in, change_names, "change", &change) ||
                                             !take_change(in, change, self, out))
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
        return (fact){kind, lane_coins(self)};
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

static bool holds(const claim *said, const trial *run, place where, problem *fault)
{
    for (int32_t i = said->first_lane; i <= said->last_lane; i++) {
        for (const fact *claimed = said->facts; claimed < said->facts + said->fact_count;
             claimed++) {
            const fact found = observe(run, &run->lanes[i], claimed->kind);
            if (found.kind == claimed->kind && found.value == claimed->value)
                continue;
            buffer text = {0};
            add_fact(&text, found);
            buffer_put(&text, ", not ");
            add_fact(&text, *claimed);
            trial_explain_rounding(&text, run, "; ");
            problem_set(fault, where, "the claim is false: lane %d gives %s", (int)i + 1,
                        text.data);
            buffer_free(&text);
            return false;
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
