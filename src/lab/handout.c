#include "lab/handout.h"

#include "cast/svg_cells.h"

#include <inttypes.h>

/* Shades and dashes tell things apart, so that a page survives a photocopier. */
static const char style_sheet[] =
    "@page { margin: 16mm }\n"
    "body { font: 10.5pt/1.35 Georgia, serif; color: #111; max-width: 178mm; margin: auto }\n"
    "article { break-after: page; margin: 2em 0 }\n"
    "@media print { article { margin: 0 } }\n"
    "article:last-child { break-after: auto }\n"
    "h1, h2, figcaption, text, .key { font-family: Helvetica, Arial, sans-serif }\n"
    "h1 { font-size: 20pt; margin: 0; border-bottom: 2px solid }\n"
    "h2 { font-size: 12pt; margin: 1em 0 0; break-after: avoid }\n"
    "p, pre { margin: .4em 0; white-space: pre-wrap }\n"
    "ol { margin: .3em 0 } .plain { list-style: disc }\n"
    ".lanes { display: flex; flex-wrap: wrap; gap: 0 4%; break-inside: avoid }\n"
    "figure { width: 48%; margin: .4em 0 }\n"
    "svg { display: block; width: 100%; max-height: 55mm }\n"
    "figcaption, .key { font-size: 9pt }\n"
    ".three figure { width: 30% }\n"
    ".three svg { max-height: 42mm }\n"
    ".working { font: 9pt/1.6 monospace; white-space: normal }\n"
    ".working div { white-space: pre; display: flex; justify-content: space-between }\n"
    ".result { font-weight: bold }\n"
    ".bar, .axis { display: flex; align-items: center; width: 80%; margin-left: auto }\n"
    ".bar { border: solid #888; border-width: 0 1px }\n"
    ".bar span { border-top: 7pt solid #111 }\n"
    ".axis { justify-content: space-between }\n"
    "svg .body { fill: #e8a878; fill-opacity: .7; stroke: #111; stroke-width: 1.6 }\n"
    "svg .candidate { fill: #b05a18; stroke: #111; stroke-width: 1.6 }\n"
    ".rule { height: 8mm; border-bottom: 1px solid #888 }\n"
    "svg * { vector-effect: non-scaling-stroke; fill: none }\n"
    "svg text { fill: #444; text-anchor: middle; dominant-baseline: central }\n"
    "svg .grid { stroke: #bbb; stroke-width: .6 }\n"
    "svg .wall { fill: #77789a }\n"
    "svg .edge, svg .sprite { stroke: #111; stroke-width: 1.2 }\n"
    "svg .spikes { fill: #b0203c }\n"
    "svg .coin { fill: #ffd84a; stroke: #111 }\n"
    "svg .box { fill: #7fdcf0; fill-opacity: .7; stroke: #111; stroke-width: 1.6 }\n"
    "svg .was { stroke: #555; stroke-dasharray: 4 3 }\n"
    "svg .path { stroke: #111; stroke-width: 1.6 }\n"
    "svg .aim { stroke: #111; stroke-width: 1.6; stroke-dasharray: 2 3 }\n"
    "svg .grown { stroke: #1585b5; stroke-opacity: .2; stroke-linejoin: round; vector-effect: none "
    "}\n"
    "svg .dot { fill: #111 }\n"
    "svg .free { fill: #1585b5; fill-opacity: .12; stroke: #1585b5 }\n"
    "svg .hit { fill: #ffd84a; fill-opacity: .5; stroke: #a06000; stroke-width: 2.4 }\n"
    "svg .exact { stroke: #0a7a30; stroke-width: 3; stroke-dasharray: 1 5; stroke-linecap: round "
    "}\n";

static void add_element(buffer *out, const char *tag, span text)
{
    buffer_printf(out, "<%s>", tag);
    svg_add_text(out, text);
    buffer_printf(out, "</%s>\n", tag);
}

static void add_section(buffer *out, const char *heading, const buffer *text)
{
    if (heading && text->length > 0)
        add_element(out, "h2", span_of(heading));
    for (span rest = buffer_span(text); rest.length > 0;) {
        const span block = lesson_take_block(&rest);
        add_element(out, span_starts(block, " ") ? "pre" : "p", block);
    }
}

static void add_part(buffer *out, const lesson *taught, lesson_part part)
{
    add_section(out, part == PART_EXPLAIN ? NULL : lesson_part_names[part], &taught->parts[part]);
}

static void add_working(buffer *out, const working *work)
{
    buffer_put(out, "<figure class=\"working\">\n");
    for (size_t i = 0; i < work->lines.count; i++) {
        const working_line *line = &work->lines.items[i];
        const bool is_plain = line->kind != LINE_TRUE && line->kind != LINE_FALSE;
        buffer_put(out, is_plain ? "<div>" : "<div class=\"result\">");
        svg_add_text(out, span_of(line->text));
        if (line->kind == LINE_BAR)
            buffer_printf(
                out,
                "<span class=\"bar\"><span style=\"margin-left: %d%%; width: %d%%\"></span></span>",
                (int)line->from / 10,
                (int)max32(line->to / 10 - line->from / 10, line->to > line->from));
        if (line->kind == LINE_TIME_AXIS)
            buffer_put(out,
                       "<span class=\"axis\"><span>0</span><span>0.5</span><span>1</span></span>");
        buffer_put(out, "</div>\n");
    }
    buffer_put(out, "</figure>\n");
}

static void add_rules(buffer *out, int32_t count)
{
    while (count-- > 0)
        buffer_put(out, "<div class=\"rule\"></div>\n");
}

static void add_outcome(buffer *out, const trial *run, const lane *self)
{
    const hurtle_box box = lane_sprite(self);
    buffer_printf(out, " ends at %d,%d", (int)box.x, (int)box.y);
    if (lane_counts_tests(&run->plan, &self->plan))
        buffer_printf(out, " after %" PRId64 " test%s", self->now.test_total,
                      self->now.test_total == 1 ? "" : "s");
    if (self->game.map->count[TILE_COIN] > 0)
        buffer_printf(out, "; coins: %d", (int)lane_coins(self));
    buffer verdict = {0};
    trial_judge_lane(&verdict, run, self);
    if (verdict.length > 0)
        buffer_printf(out, "; <b>%s</b>", verdict.data);
    buffer_free(&verdict);
}

static void add_lanes(buffer *out, trial *run, bool with_answers)
{
    buffer_printf(out, "<div class=\"lanes%s\">\n", run->plan.lane_count == 3 ? " three" : "");
    for (int32_t i = 0; i < run->plan.lane_count; i++) {
        buffer_put(out, "<figure>\n");
        const lane *self = &run->lanes[i];
        handout_draw_lane(out, run, self, with_answers);
        buffer_put(out, "<figcaption><b>");
        buffer name = {0};
        lab_plan_describe(&name, &run->plan, &self->plan);
        svg_add_text(out, buffer_span(&name));
        buffer_free(&name);
        buffer_put(out, "</b>");
        if (with_answers && !lane_has_working(&self->plan))
            add_outcome(out, run, self);
        buffer_put(out, "</figcaption>\n</figure>\n");
        if (with_answers && lane_has_working(&self->plan))
            add_working(out, &self->log.working);
    }
    buffer_put(out, "</div>\n");
}

static void add_start(buffer *out, const trial *run)
{
    const lab_plan *plan = &run->plan;
    const int32_t ticks = trial_length(run);
    buffer_printf(out, "<p class=\"key\">%s y grows downward. ",
                  plan->shape_count > 0 ? "Note that" : "A cell is 256 units, and");
    if (lane_has_working(&plan->lanes[0]) || plan->body_count > 0) {
        if (method_of(plan->lanes)->describe)
            method_of(plan->lanes)->describe(out, plan, plan->lanes, " ");
        if (ticks > 1)
            buffer_printf(out, "Each move is made in each of %d ticks.", (int)ticks);
        buffer_put(out, "</p>\n");
        return;
    }
    buffer_printf(out, "The box is %d by %d, with its top-left corner at %d,%d. ",
                  (int)plan->box.width, (int)plan->box.height, (int)plan->box.x, (int)plan->box.y);
    if (plan->keyed)
        buffer_put(out, "Keys move it");
    else
        buffer_printf(out, "It is asked to move %d,%d", (int)plan->move.x, (int)plan->move.y);
    if (ticks > 1)
        buffer_printf(out, "%s for %d ticks", plan->keyed ? "" : " a tick,", (int)ticks);
    if (plan->gravity != 0)
        buffer_printf(out, ". Gravity adds %d to the move's y in each tick", (int)plan->gravity);
    buffer_put(out, ".</p>\n");
}

void handout_begin(buffer *out, const char *title)
{
    buffer_put(out, "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n");
    add_element(out, "title", span_of(title));
    buffer_printf(out, "<style>\n%s</style>\n</head>\n<body>\n", style_sheet);
}

void handout_add(buffer *out, const lesson *taught, bool with_answers)
{
    const trial_source scene = lesson_scene(taught);
    trial run;
    trial_start(&run, &scene);
    buffer_put(out, "<article>\n");
    add_element(out, "h1", buffer_span(&taught->title));
    add_part(out, taught, PART_EXPLAIN);
    add_part(out, taught, PART_PREDICT);
    if (!with_answers)
        add_lanes(out, &run, false);
    add_start(out, &run);
    if (with_answers) {
        add_part(out, taught, PART_ANSWER);
        add_lanes(out, &run, true);
    }
    if (with_answers && run.plan.lanes[0].method == METHOD_SOLVER) {
        buffer_put(out,
                   "<p class=\"key\">Dashed: where the box was. Pale shapes and small dots: free "
                   "tests. Heavy ones: hits. Ringed with dots: where a wrong move should have "
                   "ended.</p>\n");
    }
    const int32_t rules = with_answers                               ? 0
                          : taught->parts[PART_EXPLAIN].length > 400 ? 2
                                                                     : 4; /* to fit one sheet */
    add_rules(out, rules);
    add_part(out, taught, PART_TRY);
    if (with_answers)
        add_section(out, "Answers to Try", &taught->try_answer);
    add_rules(out, rules);
    buffer_put(out, "</article>\n");
    trial_end(&run);
}

void handout_finish(buffer *out)
{
    buffer_put(out, "</body>\n</html>\n");
}
