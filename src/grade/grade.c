#include "grade/grade.h"

#include "text/glyphs.h"

enum {
    FAILED_SHARE = 75, /* per cent of its points: the most that a failed property can earn */
    NEAR_SHARE = 75,   /* per cent of a right answer: what a near miss counts as */
    MOST_RESTARTS = 16 /* in one property. Each takes time, so its other cases are then left out. */
};

static const grade_mistake stray_print = {"prints other text"}, fraction = {"prints a fraction"};

static grade_reply ask_built_in(void *context, const protocol_request *request, bool is_shrinking)
{
    (void)is_shrinking;
    grade_reply reply = {.remarks = span_of("")};
    protocol_answer(context, request, &reply.answer);
    return reply;
}

grade_subject grade_subject_of(hurtle_solver *solver)
{
    return (grade_subject){ask_built_in, solver};
}

typedef struct grading {
    grade_subject subject;
    const grade_assignment *assignment;
    grade_report *report;
    hint_tally hints;
    protocol_reply untidy; /* the first that came with a stray print, or had a fraction */
} grading;

/* ---- One case ---- */

typedef struct attempt {
    grade_reply reply;
    grade_verdict verdict;
} attempt;

static bool was_answered(const grade_reply *reply)
{
    return !reply->trouble && !reply->out_of_time;
}

static bool has_failed(const attempt *tried)
{
    return !was_answered(&tried->reply) || tried->verdict.mistake;
}

static grade_reply ask(const grading *g, const grade_case *test, grade_pair from, int32_t parts,
                       bool is_shrinking)
{
    const grade_pair by = {{test->move.on[0] / parts, test->move.on[1] / parts}};
    const protocol_request request = grade_case_request(test, from, by);
    return g->subject.ask(g->subject.context, &request, is_shrinking);
}

static void judge(const grading *g, const grade_case *test, attempt *tried)
{
    const protocol_reply *reply = &tried->reply.answer;
    const grade_pair answer = {{reply->x, reply->y}};
    tried->verdict =
        (grade_verdict){tried->verdict.truth, answer, reply->is_crushed, answer, reply->shapes};
    if (was_answered(&tried->reply))
        g->assignment->judge(test, &tried->verdict);
}

static attempt try_case(const grading *g, const grade_case *test, bool is_shrinking)
{
    attempt tried = {ask(g, test, test->at, 1, is_shrinking), {g->assignment->truth(test)}};
    judge(g, test, &tried);
    while (tried.verdict.mistake && g->subject.hear_more &&
           g->subject.hear_more(g->subject.context, &tried.reply))
        judge(g, test, &tried);
    if (test->parts == 1 || has_failed(&tried))
        return tried;
    /* A solver is never asked from inside a wall. */
    grade_pair at = test->at;
    for (int32_t part = 0; part < test->parts && !grade_case_is_walled(test, at); part++) {
        tried.reply = ask(g, test, at, test->parts, is_shrinking);
        if (!was_answered(&tried.reply))
            return tried;
        at = (grade_pair){{tried.reply.answer.x, tried.reply.answer.y}};
    }
    tried.verdict.by_parts = at;
    g->assignment->judge(test, &tried.verdict);
    return tried;
}

static void describe(const grading *g, grade_finding *finding, const grade_case *test,
                     const attempt *tried)
{
    const grade_reply *reply = &tried->reply;
    buffer_truncate(&finding->sentence, 0);
    buffer_truncate(&finding->remarks, 0);
    finding->verdict = tried->verdict;
    finding->trouble = reply->out_of_time ? TROUBLE_NONE : reply->trouble;
    finding->outcome = reply->out_of_time ? GRADE_NOT_RUN : GRADE_FAILED;
    buffer_add(&finding->remarks, reply->remarks);
    if (was_answered(reply)) {
        g->assignment->explain(&finding->sentence, test, &finding->verdict);
        return;
    }
    buffer_put(&finding->sentence, "The solver ");
    glyphs_add_clean(&finding->sentence, span_of(reply->cause));
    buffer_put_char(&finding->sentence, '.');
}

/* The finding keeps the first failure, or else the first trouble, which is the more urgent. */
static attempt run_case(grading *g, const grade_case *test, grade_finding *finding)
{
    const attempt tried = try_case(g, test, false);
    const protocol_reply *answer = &tried.reply.answer;
    if (has_failed(&tried) && (!finding->outcome || (tried.reply.trouble && !finding->trouble))) {
        describe(g, finding, test, &tried);
        hurtle_grid_destroy(finding->test.grid);
        finding->test = *test;
        finding->test.grid = test->grid ? grade_case_grid_without(test, 0, 0, 0) : NULL;
    }
    if (!tried.reply.out_of_time)
        hints_note_case(&g->hints, test, has_failed(&tried));
    g->hints.has_moved |= was_answered(&tried.reply) && !grade_is_starters(test, &tried.verdict);
    if (tried.verdict.mistake)
        g->assignment->guess(&g->hints, test, &tried.verdict);
    if (was_answered(&tried.reply) && !g->untidy.text[0] && !g->untidy.fraction[0])
        g->untidy = *answer;
    return tried;
}

/* ---- The score ---- */

typedef struct share {
    int32_t cases, right, near;
} share;

static void count_in(share *part, const grade_case *test, const attempt *tried)
{
    part->cases++;
    part->right += !has_failed(tried);
    /* Neither a wrong yes or no nor the starter's answer comes close to anything. */
    part->near += tried->verdict.is_near &&
                  (test->grid ||
                   (test->shapes.kind != ASK_OVERLAP && !grade_is_starters(test, &tried->verdict)));
}

static void run_property(grading *g, const rubric_item *item, grade_finding *finding)
{
    share all = {0};
    share collisions = {0};
    share others = {0};
    int32_t restarts = 0;
    grade_case test;
    while (restarts < MOST_RESTARTS &&
           grade_property_case(g->assignment, item->property, g->report->rubric->seed, all.cases,
                               &test)) {
        const attempt tried = run_case(g, &test, finding);
        const trouble kind = tried.reply.trouble;
        count_in(&all, &test, &tried);
        count_in(tried.verdict.truth.is_collision ? &collisions : &others, &test, &tried);
        hurtle_grid_destroy(test.grid);
        restarts += kind != TROUBLE_NONE;
        /* Any other trouble has cost a long wait. */
        if (tried.reply.out_of_time || (kind && kind != TROUBLE_CRASH && kind != TROUBLE_NONSENSE))
            break;
    }
    /* To say that shapes always overlap is right in every collision, and must earn nothing. */
    const bool counts_others = collisions.cases == 0 ||
                               (g->assignment->has_shapes &&
                                others.right * collisions.cases < collisions.right * others.cases);
    const share part = counts_others ? others : collisions;
    if (finding->outcome != GRADE_FAILED || part.cases == 0)
        return;
    finding->earned =
        (int32_t)((int64_t)item->weight * FAILED_SHARE *
                  (100 * part.right + NEAR_SHARE * part.near) / (100 * 100 * part.cases));
    if (part.right == part.cases)
        buffer_put(&finding->share, "Right in every collision, but not in every other case.");
    else
        buffer_printf(&finding->share, "Right in %d of %d %s, and near in %d.", (int)part.right,
                      (int)part.cases,
                      !counts_others         ? "collisions"
                      : collisions.cases > 0 ? "cases with no collision"
                                             : "cases",
                      (int)part.near);
    buffer_put(&finding->share, " One failure:");
}

/* Untidy printing fails the first item, as if each of its cases had still been right. */
static void charge_for_printing(const grading *g)
{
    grade_finding *first = &g->report->findings[0];
    const bool is_text = g->untidy.text[0];
    if (!is_text && !g->untidy.fraction[0])
        return;
    buffer *out = first->outcome ? &g->report->hints : &first->sentence;
    buffer_put(out, "The solver printed '");
    glyphs_add_clean(out, span_of(is_text ? g->untidy.text : g->untidy.fraction));
    buffer_put(out, is_text ? "', which is not its reply. Print that to standard error.\n"
                            : "', which is a fraction. Round a position to whole units.\n");
    if (first->outcome)
        return;
    first->outcome = GRADE_FAILED;
    first->verdict.mistake = is_text ? &stray_print : &fraction;
    first->earned = first->earned * FAILED_SHARE / 100;
}

/* ---- Making a failure small ---- */

typedef struct shrinking {
    const grading *grading;
    grade_finding *finding;
    bool out_of_time;
} shrinking;

static bool still_fails(void *context, const grade_case *simpler)
{
    shrinking *s = context;
    grade_finding *finding = s->finding;
    if (s->out_of_time)
        return false;
    const attempt tried = try_case(s->grading, simpler, true);
    s->out_of_time = tried.reply.out_of_time;
    /* A plain failure must not become one that is too small to see. */
    if (s->out_of_time || tried.reply.trouble != finding->trouble ||
        tried.verdict.mistake != finding->verdict.mistake ||
        tried.verdict.is_near > finding->verdict.is_near)
        return false;
    describe(s->grading, finding, simpler, &tried);
    return true;
}

/* The lab starts the solver afresh, so it would not show a failure that needs earlier requests. */
static bool needs_history(const grading *g)
{
    const grade_finding *finding = g->report->findings;
    const grade_finding *last = finding + g->report->rubric->count - 1;
    while (finding <= last && !(grade_has_case(finding) && finding->verdict.mistake))
        finding++;
    if (!g->subject.restart || finding > last)
        return false;
    g->subject.restart(g->subject.context);
    const attempt tried = try_case(g, &finding->test, true);
    return !has_failed(&tried);
}

/* Whatever the rubric chooses, the first question is an easy one. */
static bool answers_at_all(grading *g)
{
    grade_finding *findings = g->report->findings;
    grade_case test;
    grade_property_case(g->assignment, 0, g->report->rubric->seed, 0, &test);
    const attempt tried = try_case(g, &test, false);
    const bool has_answered = was_answered(&tried.reply);
    if (has_answered) {
        g->untidy = tried.reply.answer;
        hurtle_grid_destroy(test.grid);
    } else {
        describe(g, &findings[0], &test, &tried);
        findings[0].test = test;
    }
    for (int32_t i = 1; i < g->report->rubric->count && !has_answered; i++) {
        findings[i].outcome = GRADE_NOT_RUN;
        buffer_put(&findings[i].sentence, "The solver did not answer its first move.");
    }
    return has_answered;
}

void grade_run(grade_report *report, grade_subject subject, const rubric *marks)
{
    grading g = {subject, grade_assignments[marks->assignment], report};
    *report = (grade_report){marks};
    report->never_answered = !answers_at_all(&g);
    for (int32_t i = 0; i < marks->count && !report->never_answered; i++) {
        const rubric_item *item = &marks->items[i];
        grade_finding *finding = &report->findings[i];
        if (item->property >= 0)
            run_property(&g, item, finding);
        else
            run_case(&g, &item->test, finding);
        finding->earned = finding->outcome == GRADE_PASSED ? item->weight : finding->earned;
        if (g.assignment->has_shapes) {
            hints_write(&report->hints, &g.hints);
            g.hints = (hint_tally){0};
        }
    }
    if (needs_history(&g))
        buffer_put(&report->hints, "Hint: a move that failed is right when it is the first. The "
                                   "solver keeps something from an earlier map or move.\n");
    else
        hints_write(&report->hints, &g.hints);
    charge_for_printing(&g);
    for (int32_t i = 0; i < marks->count; i++) {
        grade_finding *finding = &report->findings[i];
        report->score += finding->earned;
        /* Each step toward a smaller hang would cost a wait. A teacher's case stays as written. */
        if (grade_has_case(finding) && !report->never_answered && marks->items[i].property >= 0 &&
            finding->trouble != TROUBLE_HANG && finding->trouble != TROUBLE_NO_FLUSH)
            g.assignment->shrink(&finding->test, still_fails, &(shrinking){&g, finding});
    }
}

bool grade_all_passed(const grade_report *report)
{
    for (int32_t i = 0; i < report->rubric->count; i++)
        if (report->findings[i].outcome != GRADE_PASSED)
            return false;
    return true;
}

bool grade_has_case(const grade_finding *finding)
{
    return finding->outcome == GRADE_FAILED && (finding->test.grid || finding->test.shapes.kind) &&
           finding->trouble != TROUBLE_START;
}

void grade_report_free(grade_report *report)
{
    for (int32_t i = 0; i < RUBRIC_MAX_ITEMS; i++) {
        grade_finding *finding = &report->findings[i];
        hurtle_grid_destroy(finding->test.grid);
        buffer_free(&finding->share);
        buffer_free(&finding->sentence);
        buffer_free(&finding->remarks);
        buffer_free(&finding->command);
    }
    buffer_free(&report->hints);
}

const char *grade_fault_name(const grade_finding *finding)
{
    static const char *const names[TROUBLE_COUNT] = {
        [TROUBLE_START] = "cannot be started",
        [TROUBLE_CRASH] = "crashes",
        [TROUBLE_NONSENSE] = "prints nonsense",
        [TROUBLE_FLOOD] = "floods its output",
        [TROUBLE_HANG] = "hangs",
        [TROUBLE_NO_FLUSH] = "does not flush",
    };
    if (finding->outcome != GRADE_FAILED)
        return finding->outcome == GRADE_PASSED ? "" : "not run";
    return finding->trouble ? names[finding->trouble] : finding->verdict.mistake->name;
}
