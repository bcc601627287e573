#include "map/mover.h"

#include "collide/hurtle.h"
#include "map/physics.h"
#include "text/fields.h"

#include <string.h>

enum { CELL = HURTLE_CELL, USUAL_CRUMBLE = TICKS_PER_SECOND / 2 };

typedef enum word {
    WORD_TO,
    WORD_SPEED,
    WORD_PAUSE,
    WORD_DELAY,
    WORD_LOOP,
    WORD_ONCE,
    WORD_SWITCH,
    WORD_RIDER,
    WORD_ONE_WAY,
    WORD_DEADLY,
    WORD_CRUMBLE
} word;
static const char *const words[] = {"to",     "speed", "pause",   "delay",  "loop",    "once",
                                    "switch", "rider", "one-way", "deadly", "crumble", NULL};

typedef struct reading {
    span rest;
    place where;
    problem *fault;
} reading;

/* Takes the characters of this set from the front, after any white space. */
static span take_all(reading *r, const char *set)
{
    r->rest = span_trim(r->rest);
    span taken = {r->rest.at, 0};
    while (taken.length < r->rest.length && strchr(set, r->rest.at[taken.length]))
        taken.length++;
    r->rest = span_after(r->rest, taken.length);
    return taken;
}

/* Two whole numbers with a mark between them, and perhaps spaces round it. */
static bool take_pair(reading *r, const char *marks, int32_t low, int32_t pair[2])
{
    int64_t values[2];
    if (!span_integer(take_all(r, "-0123456789"), low, 99999, &values[0]) ||
        take_all(r, marks).length == 0 ||
        !span_integer(take_all(r, "-0123456789."), low, 99999, &values[1]))
        return false;
    pair[0] = (int32_t)values[0];
    pair[1] = (int32_t)values[1];
    return true;
}

static bool take_cell(reading *r, const char *what, int32_t cell[2])
{
    return take_pair(r, ",", -99999, cell) ||
           FAIL(r->fault, r->where, "%s is a column and a row in whole cells, such as 4,8", what);
}

static bool take_point(reading *r, mover_plan *plan)
{
    int32_t *point = plan->points[plan->point_count];
    if (plan->point_count == MOVER_MAX_POINTS)
        return FAIL(r->fault, r->where, "a mover has at most %d points", MOVER_MAX_POINTS);
    if (!take_cell(r, "a mover's point", point))
        return false;
    plan->point_count +=
        plan->point_count == 0 ||
        memcmp(point, plan->points[plan->point_count - 1], sizeof(int32_t[2])) != 0;
    return true;
}

static bool take_number(reading *r, int32_t scale, int32_t low, int32_t high, int32_t *out)
{
    span text;
    int64_t value = 0;
    if (!span_take_word(&r->rest, &text) || !span_decimal(text, scale, &value) || value < low ||
        value > high)
        return false;
    *out = (int32_t)value;
    return true;
}

static bool take_seconds(reading *r, word which, int32_t *ticks)
{
    return take_number(r, TICKS_PER_SECOND, which == WORD_CRUMBLE, 3600 * TICKS_PER_SECOND,
                       ticks) ||
           FAIL(r->fault, r->where, "a mover's %s is a time in seconds, such as 0.5, up to 3600",
                words[which]);
}

static bool take_option(reading *r, word which, mover_plan *plan)
{
    switch (which) {
    case WORD_TO:
        return take_point(r, plan);
    case WORD_SPEED:
        return take_number(r, CELL, CELL / 4, 6000 * CELL, &plan->speed) ||
               FAIL(r->fault, r->where, "a mover's speed must be 0.25 to 6000 cells a second");
    case WORD_PAUSE:
    case WORD_DELAY:
        return take_seconds(r, which, which == WORD_PAUSE ? &plan->pause : &plan->delay);
    case WORD_LOOP:
    case WORD_ONCE:
        plan->course = which == WORD_LOOP ? COURSE_LOOP : COURSE_ONCE;
        return true;
    case WORD_SWITCH:
        plan->start = START_BY_SWITCH;
        return take_cell(r, "a mover's switch", plan->switch_cell);
    case WORD_RIDER:
        plan->start = START_BY_RIDER;
        return true;
    case WORD_ONE_WAY:
    case WORD_DEADLY:
        *(which == WORD_ONE_WAY ? &plan->one_way : &plan->deadly) = true;
        return true;
    case WORD_CRUMBLE:
        plan->crumble = USUAL_CRUMBLE;
        return take_all(&(reading){r->rest}, "-.0123456789").length == 0 ||
               take_seconds(r, which, &plan->crumble);
    }
    return false;
}

static bool both_given(uint32_t given, word a, word b, const reading *r)
{
    return given >> a & given >> b & 1 &&
           !FAIL(r->fault, r->where, "a mover has '%s' or '%s', not both", words[a], words[b]);
}

bool mover_plan_read(mover_plan *out, span value, place where, problem *fault)
{
    reading r = {field_bare(value), where, fault};
    *out = (mover_plan){.speed = MOVER_USUAL_SPEED, .where = where};
    if (!take_point(&r, out))
        return false;
    if (!take_pair(&r, "xX\xc3\x97", 1, out->size))
        return FAIL(fault, where, "a mover's size follows its start, in whole cells: '4,8 3x1'");
    uint32_t given = 0;
    for (span name; span_take_word(&r.rest, &name);) {
        span second;
        if (name_is(name, "one") && span_take_word(&r.rest, &second))
            name.length = (size_t)(second.at - name.at) + second.length;
        int32_t which = 0;
        if (!name_choose(name, words, "word", &which, where, fault))
            return false;
        if (which != WORD_TO && given >> which & 1)
            return FAIL(fault, where, "'%s' is given twice", words[which]);
        given |= 1U << which;
        if (!take_option(&r, (word)which, out))
            return false;
    }
    /* A loop may name its first point again as its last. */
    if (out->course == COURSE_LOOP && out->point_count > 1 &&
        memcmp(out->points[0], out->points[out->point_count - 1], sizeof *out->points) == 0)
        out->point_count--;
    return !both_given(given, WORD_LOOP, WORD_ONCE, &r) &&
           !both_given(given, WORD_SWITCH, WORD_RIDER, &r);
}

/* Two decimals are enough to read back the same tick. */
static void write_seconds(buffer *out, word which, int32_t ticks)
{
    if (ticks == 0)
        return;
    buffer_printf(out, " %s ", words[which]);
    buffer_put_decimal(out, (ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND, 100);
}

void mover_plan_write(buffer *out, const mover_plan *plan)
{
    buffer_printf(out, "%d,%d %dx%d", (int)plan->points[0][0], (int)plan->points[0][1],
                  (int)plan->size[0], (int)plan->size[1]);
    for (int32_t i = 1; i < plan->point_count; i++)
        buffer_printf(out, " to %d,%d", (int)plan->points[i][0], (int)plan->points[i][1]);
    if (plan->point_count > 1 || plan->speed != MOVER_USUAL_SPEED) {
        buffer_put(out, " speed ");
        buffer_put_decimal(out, plan->speed, CELL);
    }
    write_seconds(out, WORD_PAUSE, plan->pause);
    write_seconds(out, WORD_DELAY, plan->delay);
    buffer_put(out, plan->course == COURSE_LOOP   ? " loop"
                    : plan->course == COURSE_ONCE ? " once"
                                                  : "");
    if (plan->start == START_BY_SWITCH)
        buffer_printf(out, " switch %d,%d", (int)plan->switch_cell[0], (int)plan->switch_cell[1]);
    buffer_put(out, plan->start == START_BY_RIDER ? " rider" : "");
    buffer_put(out, plan->one_way ? " one-way" : "");
    buffer_put(out, plan->deadly ? " deadly" : "");
    write_seconds(out, WORD_CRUMBLE, plan->crumble);
}

/* An option that is added later must be mixed in only where it is used. */
uint64_t mover_plan_hash(uint64_t hash, const mover_plan *plan)
{
    const bool switched = plan->start == START_BY_SWITCH;
    const int32_t values[] = {plan->size[0],
                              plan->size[1],
                              plan->point_count,
                              plan->speed,
                              plan->pause,
                              plan->delay,
                              plan->crumble,
                              (int32_t)plan->course,
                              (int32_t)plan->start,
                              switched ? plan->switch_cell[0] : 0,
                              switched ? plan->switch_cell[1] : 0,
                              plan->one_way,
                              plan->deadly};
    for (int32_t i = 0; i < COUNT_OF(values); i++)
        hash = hash_mix(hash, (uint64_t)values[i]);
    for (int32_t i = 0; i < plan->point_count; i++)
        hash = hash_mix(hash_mix(hash, (uint64_t)plan->points[i][0]), (uint64_t)plan->points[i][1]);
    return hash;
}
