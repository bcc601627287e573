/* Mutation testing of the assignment on shapes. A mutant is wrong if it clearly differs from its
 * original on some random puzzle that was made without the grader's scenes, or on a case that the
 * grader reports. The grader must fail exactly those. MUTANT_STEP=N tries one mutant in N. */
#include "grade/grade.h"
#include "grade/mutation/solver.h"
#include "support/test.h"

enum { SAMPLES = 8000, MOST_LOOPS = 100000 };

static int32_t loops_left;
static jmp_buf on_hang;

bool has_time(void)
{
    if (--loops_left < 0)
        longjmp(on_hang, 1);
    return true;
}

static numbers run(const mutant *m, const puzzle *p)
{
    loops_left = MOST_LOOPS;
    if (setjmp(on_hang))
        return (numbers){{NAN}};
    return m->solve_shapes(*p);
}

static point point_of(hurtle_vector v)
{
    return (point){v.x, v.y};
}

static puzzle puzzle_of(const shapes_question *asked)
{
    puzzle p = {(int)asked->kind - ASK_OVERLAP,
                .va = point_of(asked->moves[0]),
                point_of(asked->moves[1]),
                asked->masses[0],
                asked->masses[1],
                asked->restitution / 100.0};
    for (int32_t i = 0; i < 2; i++) {
        figure *made = i == 0 ? &p.a : &p.b;
        *made = (figure){asked->shapes[i].radius, asked->shapes[i].count};
        for (int32_t k = 0; k < made->count; k++)
            made->corners[k] = point_of(asked->shapes[i].corners[k]);
    }
    return p;
}

static grade_reply ask(void *context, const protocol_request *request, bool is_shrinking)
{
    const puzzle p = puzzle_of(&request->shapes);
    const numbers said = run(context, &p);
    grade_reply reply = {.out_of_time = is_shrinking, .cause = "failed", .remarks = span_of("")};
    for (int32_t i = 0; i < COUNT_OF(said.values); i++) {
        reply.answer.shapes.values[i] = said.values[i];
        reply.trouble =
            fabs(said.values[i]) < PROTOCOL_MAX_REPLY ? reply.trouble : TROUBLE_NONSENSE;
    }
    return reply;
}

static double real(uint64_t *seed, int32_t low, int32_t high)
{
    return roll(seed, 1000 * low, 1000 * high) / 1000.0;
}

static point random_point(uint64_t *seed, int32_t reach)
{
    const double x = real(seed, -reach, reach);
    return (point){x, real(seed, -reach, reach)};
}

static figure random_figure(uint64_t *seed, bool is_circle)
{
    const point middle = random_point(seed, 500);
    const double size = real(seed, 50, 500);
    const double way = roll(seed, 0, 1) ? 1 : -1;
    figure made = {is_circle ? size : 0, is_circle ? 1 : roll(seed, 3, 6), {middle}};
    for (int32_t i = 0; i < made.count && !is_circle; i++) {
        const double angle = way * (i + real(seed, 0, 1) * 0.8) * 2 * M_PI / made.count;
        made.corners[i] = (point){middle.x + size * cos(angle), middle.y + size * sin(angle)};
    }
    return made;
}

/* With fractions everywhere, no puzzle has two right answers. */
static puzzle random_puzzle(uint64_t *seed, const mutant *original)
{
    puzzle p = {OVERLAP};
    const int32_t kind = roll(seed, OVERLAP, BOUNCE);
    do {
        const int32_t circles = kind == BOUNCE ? 2 : roll(seed, kind == IMPACT, 2);
        p.a = random_figure(seed, circles > 0);
        p.b = random_figure(seed, circles > 1);
    } while (kind == IMPACT && run(original, &p).values[0] == 1);
    p.kind = kind;
    p.va = random_point(seed, 1500);
    p.vb = random_point(seed, 1500);
    p.a_mass = roll(seed, 1, 5);
    p.b_mass = roll(seed, 0, 5);
    p.restitution = real(seed, 0, 1);
    return p;
}

/* By more than so many units. */
static bool differs(const mutant *m, const mutant *original, const puzzle *p, double units)
{
    const numbers said = run(m, p);
    const numbers right = run(original, p);
    const double scale = p->kind == IMPACT ? hypot(p->va.x, p->va.y) : p->kind == OVERLAP ? 9 : 1;
    bool same = true;
    for (int32_t i = 0; i < COUNT_OF(said.values); i++)
        same &= fabs(said.values[i] - right.values[i]) * scale <= units;
    return !same;
}

/* For an overlap, within the tolerance of touching. */
static bool is_open(const mutant *original, puzzle p)
{
    p.a.radius += p.kind == OVERLAP; /* on either side */
    p.kind = p.kind == OVERLAP ? WAY_OUT : p.kind;
    const numbers out = run(original, &p);
    const double depth = hypot(out.values[0], out.values[1]);
    return p.kind == WAY_OUT && depth > 0 && depth < 3;
}

static bool agrees(const mutant *m, const mutant *original, bool *passed)
{
    rubric marks;
    grade_report report;
    mutant subject = *m;
    uint64_t seed = 1;
    bool is_wrong = false;
    rubric_default(&marks, GRADE_SHAPES, false);
    grade_run(&report, (grade_subject){ask, &subject}, &marks);
    *passed = grade_all_passed(&report);
    for (int32_t i = 0; i < SAMPLES && *passed && !is_wrong; i++) {
        const puzzle p = random_puzzle(&seed, original);
        is_wrong = !is_open(original, p) && differs(m, original, &p, 3);
    }
    bool is_fair = true;
    for (int32_t i = 0; i < marks.count; i++) {
        const puzzle p = puzzle_of(&report.findings[i].test.shapes);
        is_fair &= report.findings[i].outcome != GRADE_FAILED || differs(m, original, &p, 0.5);
    }
    grade_report_free(&report);
    return is_fair && !is_wrong;
}

TEST(the_grader_fails_exactly_the_mutants_that_are_wrong)
{
    const char *given = getenv("MUTANT_STEP");
    const int32_t step = given ? (int32_t)strtol(given, NULL, 10) : 1;
    int32_t counts[2] = {0};
    int32_t disagreements = 0;
    for (int32_t i = 0; mutants[i].change; i++) {
        bool passed = false;
        if (i % step != 0)
            continue;
        if (!agrees(&mutants[i], mutants, &passed)) {
            print_error("%s, wrongly: %s\n", passed ? "passed" : "failed", mutants[i].change);
            disagreements++;
        }
        assert_true(passed || i > 0);
        counts[passed] += i > 0;
    }
    printf("# %d mutants of shapes: %d failed and %d passed\n", (int)(counts[0] + counts[1]),
           (int)counts[0], (int)counts[1]);
    assert_int_equal(disagreements, 0);
    assert_true(counts[0] * step >= 50);
}

TESTS(RUN(the_grader_fails_exactly_the_mutants_that_are_wrong))
