/* A report as text, TAP or Gradescope's results.json. */
#include "grade/grade.h"

#include "text/glyphs.h"
#include "text/lines.h"

enum { TEXT_WIDTH = 76, MOST_REMARKS = 12 /* lines */ };

const char *const grade_format_names[] = {"text", "tap", "gradescope", NULL};

static void add_remarks(buffer *out, span remarks)
{
    lines counter = {remarks};
    lines shown = {remarks};
    while (lines_next(&counter))
        if (counter.number > MOST_REMARKS)
            lines_next(&shown);
    if (counter.number > 0)
        buffer_put(out, shown.number > 0 ? "The end of its stderr:\n" : "Its stderr:\n");
    lines_add_quoted(out, "| ", shown.rest);
}

static void add_wrapped(buffer *out, span text)
{
    while (text.length > 0) {
        buffer_add(out, glyphs_take_line(&text, TEXT_WIDTH));
        buffer_put_char(out, '\n');
    }
}

/* All that there is to say of one item of the rubric, with a prefix on each line. */
static void add_details(buffer *out, const char *prefix, const grade_report *report, int32_t item)
{
    const grade_finding *finding = &report->findings[item];
    buffer text = {0};
    add_wrapped(&text, buffer_span(&finding->share));
    add_wrapped(&text, buffer_span(&finding->sentence));
    if (grade_has_case(finding)) {
        grade_assignments[report->rubric->assignment]->draw(&text, &finding->test,
                                                            &finding->verdict);
        buffer_put_char(&text, '\n');
    }
    add_remarks(&text, buffer_span(&finding->remarks));
    buffer_add(&text, buffer_span(&finding->command));
    lines_add_quoted(out, prefix, buffer_span(&text));
    buffer_free(&text);
}

static void add_score(buffer *out, const grade_report *report)
{
    buffer_printf(out, "Score: %g of %g (seed %d)\n", rubric_points(report->score),
                  rubric_points(rubric_total(report->rubric)), (int)report->rubric->seed);
}

static void add_table_row(buffer *out, const rubric *marks, int32_t index,
                          const grade_finding *finding)
{
    static const char *const outcomes[] = {"ok", "FAIL", "-"};
    const rubric_item *item = &marks->items[index];
    bool has_weights = false;
    for (int32_t i = 0; i < marks->count; i++)
        has_weights |= marks->items[i].weight != RUBRIC_POINT;
    buffer_printf(out, "%-5s%-10s %.2f ", outcomes[finding->outcome], item->name,
                  rubric_points(finding->earned));
    if (has_weights)
        buffer_printf(out, "of %-4g", rubric_points(item->weight));
    buffer_printf(out, " %-32s%s", item->claim, grade_fault_name(finding));
    buffer_truncate(out, span_trim_end(buffer_span(out)).length);
    buffer_put_char(out, '\n');
}

/* The table and the hints come last, where they are still on the screen. */
static void write_text(buffer *out, const grade_report *report)
{
    const rubric *marks = report->rubric;
    int32_t not_run = -1;
    bool any_drawn = false;
    for (int32_t i = 0; i < marks->count; i++) {
        not_run = report->findings[i].outcome == GRADE_NOT_RUN ? i : not_run;
        any_drawn |= grade_has_case(&report->findings[i]);
        if (report->findings[i].outcome != GRADE_FAILED)
            continue;
        buffer_printf(out, "FAIL %s: %s\n", marks->items[i].name, marks->items[i].claim);
        add_details(out, "  ", report, i);
        buffer_put_char(out, '\n');
    }
    if (any_drawn)
        buffer_printf(out, "%s\n", grade_assignments[marks->assignment]->legend);
    for (int32_t i = 0; i < marks->count; i++)
        add_table_row(out, marks, i, &report->findings[i]);
    buffer_put_char(out, '\n');
    if (not_run >= 0)
        add_details(out, "", report, not_run);
    add_wrapped(out, buffer_span(&report->hints));
    add_score(out, report);
}

static void write_tap(buffer *out, const grade_report *report)
{
    const rubric *marks = report->rubric;
    buffer_printf(out, "TAP version 13\n1..%d\n", (int)marks->count);
    for (int32_t i = 0; i < marks->count; i++) {
        const grade_finding *finding = &report->findings[i];
        buffer_printf(out, "%s %d - %s: %s\n", finding->outcome == GRADE_PASSED ? "ok" : "not ok",
                      (int)i + 1, marks->items[i].name, marks->items[i].claim);
        add_details(out, "# ", report, i);
    }
    lines_add_quoted(out, "# ", buffer_span(&report->hints));
    buffer_put(out, "# ");
    add_score(out, report);
}

static void write_gradescope(buffer *out, const grade_report *report)
{
    const rubric *marks = report->rubric;
    buffer text = {0};
    buffer_printf(&text, "%sSeed %d", buffer_text(&report->hints), (int)marks->seed);
    buffer_printf(out, "{\n  \"score\": %g,\n  \"output\": ", rubric_points(report->score));
    buffer_add_json(out, buffer_span(&text));
    buffer_put(out, ",\n  \"tests\": [");
    for (int32_t i = 0; i < marks->count; i++) {
        const grade_finding *finding = &report->findings[i];
        const rubric_item *item = &marks->items[i];
        const bool passed = finding->outcome == GRADE_PASSED;
        buffer_truncate(&text, 0);
        buffer_put(&text, passed ? "Passed.\n" : "");
        add_details(&text, "", report, i);
        buffer_put(&text,
                   grade_has_case(finding) ? grade_assignments[marks->assignment]->legend : "");
        buffer_printf(out,
                      "%s\n    {\"name\": \"%s: %s\", \"score\": %g, \"max_score\": %g, "
                      "\"status\": \"%s\", \"output\": ",
                      i > 0 ? "," : "", item->name, item->claim, rubric_points(finding->earned),
                      rubric_points(item->weight), passed ? "passed" : "failed");
        buffer_add_json(out, buffer_span(&text));
        buffer_put_char(out, '}');
    }
    buffer_free(&text);
    buffer_put(out, "\n  ]\n}\n");
}

void grade_write(buffer *out, const grade_report *report, grade_format format)
{
    static void (*const writers[])(buffer *, const grade_report *) = {write_text, write_tap,
                                                                      write_gradescope};
    writers[format](out, report);
}

void grade_write_unmarked(buffer *out, span reason, grade_format format)
{
    if (format == GRADE_GRADESCOPE) {
        buffer_put(out, "{\n  \"score\": 0,\n  \"output_format\": \"text\",\n  \"output\": ");
        buffer_add_json(out, reason);
        buffer_put(out, "\n}\n");
        return;
    }
    buffer_put(out, format == GRADE_TAP ? "TAP version 13\nBail out!\n" : "");
    lines_add_quoted(out, format == GRADE_TAP ? "# " : "", reason);
}
