/* Mutation testing: the grader must fail each mutant that brute force shows to be wrong, and pass
 * every other. MUTANT_STEP=N tries one mutant in N, and GRADE_SEED chooses the grader's cases. */
#include "grade/grade.h"
#include "grade/mutation/brute_force.h"
#include "support/test.h"

enum { SAMPLES = 6000, MAPS = 60, SIDE = 24 /* cells */, MOST_LOOPS = 1500000 };

static const hurtle_grid *current_grid;
static int32_t loops_left;
static jmp_buf on_hang;

char cell(int column, int row)
{
    return protocol_cell(hurtle_grid_get(current_grid, column, row), HURTLE_SOLID);
}

int cell_of(int units)
{
    return units / CELL - (units % CELL < 0);
}

bool has_time(void)
{
    if (--loops_left < 0)
        longjmp(on_hang, 1);
    return true;
}

/* False if it hangs. */
static bool run(const mutant *m, const question *q, answer *given)
{
    loops_left = MOST_LOOPS;
    if (setjmp(on_hang))
        return false;
    *given = m->solve(q->body, q->dx, q->dy, q->solid);
    return true;
}

static question question_of(const protocol_request *request)
{
    const hurtle_box b = request->move.box;
    const hurtle_box s = request->solid;
    current_grid = request->move.grid;
    return (question){{b.x, b.y, b.width, b.height},
                      {s.x, s.y, s.width, s.height},
                      request->move.dx,
                      request->move.dy};
}

static grade_reply ask(void *context, const protocol_request *request, bool is_shrinking)
{
    const question q = question_of(request);
    answer given = {0};
    grade_reply reply = {.out_of_time = is_shrinking, .cause = "hung", .remarks = span_of("")};
    if (!is_shrinking && !run(context, &q, &given))
        reply.trouble = TROUBLE_HANG;
    if (llabs(given.x) > PROTOCOL_MAX_REPLY || llabs(given.y) > PROTOCOL_MAX_REPLY)
        reply.trouble = TROUBLE_NONSENSE;
    reply.answer = (protocol_reply){given.x, given.y, given.crushed};
    return reply;
}

/* ---- Random questions, made without the grader's scenes ---- */

typedef struct sample {
    const hurtle_grid *grid;
    question asked;
    answer right; /* the original's, which brute force has accepted */
} sample;

static hurtle_grid *maps[MAPS];
static sample samples[SAMPLES];

/* Often on a cell line, or a unit from one. */
static int length(uint64_t *seed, int low_cells, int high_cells)
{
    const int line = roll(seed, low_cells, high_cells) * CELL;
    return line + (roll(seed, 0, 2) ? roll(seed, -1, 1) : roll(seed, -CELL / 2, CELL / 2));
}

static box random_box(uint64_t *seed)
{
    box b = {0, 0, CELL, CELL};
    b.x = length(seed, 0, SIDE - 1);
    b.y = length(seed, 0, SIDE - 1);
    if (roll(seed, 0, 1)) {
        b.width = max32(length(seed, 0, 3), 1);
        b.height = max32(length(seed, 0, 3), 1);
    }
    return b;
}

static question random_move(uint64_t *seed)
{
    question q = {random_box(seed)};
    const int32_t kind = roll(seed, 0, 7);
    q.dx = kind == 0 ? 0 : kind == 1 ? length(seed, -SIDE, SIDE) : length(seed, -1, 1);
    q.dy = kind == 1 ? 0 : kind == 0 ? length(seed, -SIDE, SIDE) : length(seed, -1, 1);
    return q;
}

/* Before a length, after it, or across it, and often within a unit of touching. */
static int near(uint64_t *seed, int size, int other, int other_size)
{
    const int32_t kind = roll(seed, 0, 3);
    if (kind < 2)
        return roll(seed, other - size, other + other_size);
    const int gap = roll(seed, 0, 3) ? roll(seed, -1, 1) : roll(seed, 0, CELL);
    return kind == 2 ? other - size - gap : other + other_size + gap;
}

/* Along one axis. The assignment has no solid that slides under an actor, so neither has this. */
static bool add_random_solid(uint64_t *seed, question *q)
{
    const box b = q->body;
    box *s = &q->solid;
    *s = random_box(seed);
    s->x = near(seed, s->width, b.x, b.width);
    s->y = near(seed, s->height, b.y, b.height);
    *(roll(seed, 0, 1) ? &q->dx : &q->dy) = 0;
    const bool is_over = s->x < b.x + b.width && b.x < s->x + s->width;
    const bool is_beside = s->y < b.y + b.height && b.y < s->y + s->height;
    return is_over ? !is_beside : s->y != b.y + b.height;
}

static void make_samples(const mutant *original)
{
    uint64_t seed = 1;
    for (int32_t i = 0; i < MAPS; i++) {
        hurtle_grid_destroy(maps[i]);
        maps[i] = hurtle_grid_create(SIDE, SIDE);
        for (int32_t k = 0; k < SIDE * SIDE; k++)
            hurtle_grid_set(maps[i], k % SIDE, k / SIDE, roll(&seed, 0, 99) < 3 + i % 4 * 7);
    }
    for (int32_t i = 0; i < SAMPLES;) {
        sample *s = &samples[i];
        *s = (sample){current_grid = maps[i % MAPS], random_move(&seed)};
        if (brute_force_overlaps(s->asked.body) ||
            (original->has_solids && !add_random_solid(&seed, &s->asked)))
            continue;
        check(run(original, &s->asked, &s->right) && brute_force_accepts(&s->asked, s->right),
              "%s is wrong on sample %d", original->change, (int)i);
        i++;
    }
}

static bool is_wrong_on(const mutant *m, const question *q, const answer *right)
{
    answer given;
    if (!run(m, q, &given))
        return true;
    if (right && given.x == right->x && given.y == right->y && given.crushed == right->crushed)
        return false;
    return !brute_force_accepts(q, given);
}

static bool is_wrong_on_a_sample(const mutant *m)
{
    for (int32_t i = 0; i < SAMPLES; i++) {
        current_grid = samples[i].grid;
        if (is_wrong_on(m, &samples[i].asked, &samples[i].right))
            return true;
    }
    return false;
}

/* ---- The comparison ---- */

typedef struct tally {
    int32_t count, wrong, disagreements;
    int32_t by_points_lost[GRADE_MAX_PROPERTIES + 1];
} tally;

static int32_t setting(const char *name, int32_t otherwise)
{
    const char *value = getenv(name);
    return value ? (int32_t)strtol(value, NULL, 10) : otherwise;
}

/* Brute force also judges each case for which the grader takes a point away. */
static void compare(const mutant *m, tally *all)
{
    rubric marks;
    grade_report report;
    rubric_default(&marks, m->has_solids ? GRADE_SOLIDS : GRADE_WALLS, false);
    marks.seed = setting("GRADE_SEED", 1);
    mutant subject = *m;
    grade_run(&report, (grade_subject){ask, &subject}, &marks);
    const bool passed = grade_all_passed(&report);
    bool agrees = !passed || !is_wrong_on_a_sample(m);
    for (int32_t i = 0; i < marks.count; i++) {
        const grade_case *test = &report.findings[i].test;
        if (report.findings[i].outcome != GRADE_FAILED)
            continue;
        const protocol_request request = grade_case_request(test, test->at, test->move);
        const question q = question_of(&request);
        agrees &= is_wrong_on(m, &q, NULL);
    }
    if (!agrees)
        print_error("%s, wrongly: %s\n", passed ? "passed" : "failed", m->change);
    check(passed || !m->is_original, "%s does not pass", m->change);
    all->count += !m->is_original;
    all->wrong += !passed;
    all->disagreements += !agrees;
    all->by_points_lost[marks.count - report.score / RUBRIC_POINT] += !passed;
    grade_report_free(&report);
}

TEST(the_grader_agrees_with_brute_force_on_every_mutant)
{
    const int32_t step = setting("MUTANT_STEP", 1);
    tally all = {0};
    for (int32_t i = 0; mutants[i].solve; i++) {
        if (mutants[i].is_original)
            make_samples(&mutants[i]);
        if (mutants[i].is_original || i % step == 0)
            compare(&mutants[i], &all);
    }
    printf("# %d mutants: %d failed and %d passed; brute force disagrees on %d\n# Points lost, "
           "rounded up:",
           (int)all.count, (int)all.wrong, (int)(all.count - all.wrong), (int)all.disagreements);
    for (int32_t lost = 1; lost <= GRADE_MAX_PROPERTIES; lost++)
        if (all.by_points_lost[lost] > 0)
            printf("  %d by %d", (int)lost, (int)all.by_points_lost[lost]);
    printf("\n");
    assert_int_equal(all.disagreements, 0);
    assert_true(all.count * step >= 200 && all.wrong > 0 && all.wrong < all.count);
}

TESTS(RUN(the_grader_agrees_with_brute_force_on_every_mutant))
