#include "lab/lesson.h"

#include "text/fields.h"
#include "text/glyphs.h"
#include "text/version.h"

#include <stdlib.h>

enum { CODE_INDENT = 4 };

const char *const lesson_part_names[] = {"Explain", "Predict", "Answer", "Try"};

/* The first four are the parts.  */
typedef enum key {
    KEY_TITLE = PART_COUNT,
    KEY_KEYS,
    KEY_PRESSES,
    KEY_FORMAT,
    KEY_LANE,
    KEY_BOX,
    KEY_MOVE,
    KEY_TICKS,
    KEY_PACE,
    KEY_SHOW,
    KEY_CLAIM,
    KEY_MAP,
    KEY_TRY_ANSWER, /* new in format 2 */
    KEY_BODY,
    KEY_GRAVITY,
    KEY_SHAPE, /* new in format 3 */
    KEY_RESTITUTION,
    KEY_STAGE,
    KEY_COUNT
} key;
static const char *const keys[] = {
    "explain",    "predict", "answer",  "try",   "title",       "keys",  "presses", "lesson-format",
    "lane",       "box",     "move",    "ticks", "pace",        "show",  "claim",   "map",
    "try-answer", "body",    "gravity", "shape", "restitution", "stage", NULL};
static const char *const show_names[] = {"lanes", "magnifier", "bytes", NULL};

typedef struct parser {
    lesson *out;
    lines reader;
    problem *fault;
    const char *keys[KEY_COUNT + 1]; /* those of the file's format */
    place given[KEY_COUNT];          /* line 0 until the key is met */
    place lanes[LAB_MAX_LANES];
    int32_t open;         /* the key that a line without one goes on from, or -1 */
    int32_t indent;       /* the column of that key */
    int32_t prose_indent; /* how much further in the last line of prose that ran on began */
    bool after_blank, after_code;
} parser;

static int32_t key_among(span line, const char *const *names)
{
    field parts;
    return field_split(line, &parts) ? name_find(parts.key, names) : -1;
}

/* The text that a key adds to, or NULL if it is not one of the long texts. */
static buffer *text_of(const parser *p, int32_t which)
{
    return which == KEY_TRY_ANSWER            ? &p->out->try_answer
           : which >= 0 && which < PART_COUNT ? &p->out->parts[which]
                                              : NULL;
}

/* Whether a line with no key may follow the open one. */
static bool runs_on(const parser *p)
{
    return p->open <= KEY_PRESSES || p->open == KEY_TRY_ANSWER;
}

static int32_t format_of_key(int32_t which)
{
    return 1 + (which >= KEY_TRY_ANSWER) + (which >= KEY_SHAPE);
}

/* The format decides which words are keys, and its line may come anywhere above the map. */
static void find_format(parser *p)
{
    int64_t format = 1;
    field parts;
    for (lines ahead = p->reader;
         lines_next_content(&ahead) && key_among(ahead.line, keys) != KEY_MAP;)
        if (field_split(ahead.line, &parts) &&
            (name_is(parts.key, "format") || name_is(parts.key, keys[KEY_FORMAT])))
            span_integer(field_bare(parts.value), 1, LESSON_FORMAT, &format);
    p->out->format = (int32_t)format;
    for (int32_t i = 0; i < KEY_COUNT && format_of_key(i) <= format; i++)
        p->keys[i] = keys[i];
}

bool lesson_recognise(span text)
{
    lines reader;
    if (!lines_open(&reader, text, &(problem){0}))
        return false;
    while (lines_next_content(&reader) && reader.number < 200) {
        const int32_t which = key_among(reader.line, keys);
        if (which == KEY_FORMAT || which == PART_EXPLAIN || which == PART_PREDICT)
            return true;
    }
    return false;
}

static void add_prose(buffer *out, span text, bool new_paragraph)
{
    for (span word; span_take_word(&text, &word); new_paragraph = false) {
        if (out->length > 0)
            buffer_put_char(out, new_paragraph ? '\n' : ' ');
        glyphs_add_clean(out, word);
    }
}

static bool read_script(parser *p, script *into, span value)
{
    for (span word; span_take_word(&value, &word);) {
        const place where = lines_place(&p->reader, word);
        if (!script_parse_word(into, word, where, p->fault))
            return false;
        if (into->runs.count > 0 && into->runs.items[into->runs.count - 1].input.switches)
            return FAIL(p->fault, where, "keys cannot change the solver: each lane has its own");
        if (into->ticks > LAB_MAX_TICKS)
            return FAIL(p->fault, where, "the scene is too long: the limit is %d ticks",
                        LAB_MAX_TICKS);
    }
    return true;
}

static bool take_setting(parser *p, int32_t which, word_reader *in)
{
    lesson *out = p->out;
    lab_plan *plan = &out->plan;
    switch (which) {
    case KEY_KEYS:
    case KEY_PRESSES:
        return read_script(p, which == KEY_KEYS ? &out->keys : &out->presses, in->rest);
    case KEY_FORMAT:
        return version_read(field_bare(in->rest), "lesson format", LESSON_FORMAT, NULL, in->where,
                            in->fault);
    case KEY_LANE:
        p->lanes[min32(plan->lane_count, LAB_MAX_LANES - 1)] = in->where;
        return take_lane(in, plan);
    case KEY_BOX:
        return take_box(in, LAB_REACH, &plan->box) && take_end(in);
    case KEY_MOVE:
        return take_vector(in, LAB_REACH, &plan->move) && take_end(in);
    case KEY_TICKS:
        return take_number(in, "ticks", 1, LAB_MAX_TICKS, &plan->ticks) && take_end(in);
    case KEY_PACE:
        return take_number(in, "pace", 1, TICKS_PER_SECOND, &out->pace) && take_end(in);
    case KEY_SHOW:
        return name_choose(in->rest, show_names, "thing to show", &out->show, in->where, in->fault);
    case KEY_BODY:
        return take_body(in, plan);
    case KEY_SHAPE:
        return take_shape(in, plan);
    case KEY_RESTITUTION:
        return take_restitution(in, &plan->restitution) && take_end(in);
    case KEY_STAGE:
        return take_box(in, SHAPES_REACH, &plan->stage) && take_end(in);
    case KEY_GRAVITY:
        return take_number(in, "gravity", -LAB_REACH, LAB_REACH, &plan->gravity) && take_end(in);
    case KEY_CLAIM:
        if (out->claims.count == LESSON_MAX_CLAIMS)
            return FAIL_IN(in, "too many claims: the limit is %d", LESSON_MAX_CLAIMS);
        LIST_ADD(&out->claims, (lesson_claim){.where = in->where});
        buffer_add(&out->claims.items[out->claims.count - 1].text, in->rest);
        return true;
    default:
        return in->rest.length == 0 || FAIL_IN(in, "the map starts on the line below 'map:'");
    }
}

static bool read_value(parser *p, int32_t which, span value)
{
    if (which > KEY_TITLE && which != KEY_TRY_ANSWER)
        return take_setting(
            p, which, &(word_reader){field_bare(value), lines_place(&p->reader, value), p->fault});
    if (which == KEY_TITLE)
        add_prose(&p->out->title, value, false);
    else
        add_prose(text_of(p, which), value, p->after_blank || p->after_code);
    p->after_code = false;
    return true;
}

static bool read_field(parser *p, field parts, place where)
{
    int32_t which = 0;
    if (key_among(p->reader.line, p->keys) < 0 && !name_is(parts.key, "format") &&
        map_is_field(p->reader.line))
        return FAIL(p->fault, where, "'%.*s' belongs to the map; put it below 'map:'",
                    SPAN_SHOWN(parts.key));
    if (name_is(parts.key, "format"))
        which = KEY_FORMAT;
    else if (!name_choose(parts.key, keys, "key", &which, where, p->fault))
        return false;
    if (!p->keys[which])
        return FAIL(p->fault, where, "'%s' needs the line 'lesson-format: %d'", keys[which],
                    (int)format_of_key(which));
    if (p->given[which].line > 0 && which != KEY_BODY && which != KEY_LANE && which != KEY_CLAIM &&
        which != KEY_SHAPE)
        return FAIL(p->fault, where, "'%s' is given twice", keys[which]);
    if (which == KEY_TITLE)
        buffer_truncate(&p->out->title, 0);
    p->given[which] = where;
    p->open = which;
    p->after_code = false;
    p->indent = where.column;
    return read_value(p, which, parts.value);
}

/* Prose may have a colon in it, so what comes before one must look like a key to be taken as one.
 */
static bool is_field(const parser *p, field parts, place where)
{
    span word;
    bool close = false;
    if (name_find(parts.key, p->keys) >= 0 || !runs_on(p))
        return true;
    if (p->open == KEY_KEYS || p->open == KEY_PRESSES)
        return where.column <= p->indent; /* "point:3,4" may begin a line that runs on */
    name_nearest(parts.key, p->keys, &close);
    span_take_word(&parts.key, &word);
    return (p->open < 0 || where.column <= p->indent) && (close || parts.key.length == 0);
}

/* Columns before the line's text, beyond those before the open key. A tab counts as four. */
static int32_t extra_indent(const parser *p)
{
    int32_t columns = 1 - p->indent;
    for (span rest = p->reader.line; span_space(rest) > 0;
         rest = span_after(rest, span_space(rest)))
        columns += rest.at[0] == '\t' ? CODE_INDENT : 1;
    return columns;
}

/* Code is indented further than prose, and begins after a blank line or a colon. */
static bool read_code(parser *p, span line)
{
    buffer *text = text_of(p, p->open);
    if (!text || key_among(line, p->keys) >= 0)
        return false;
    const int32_t indent = extra_indent(p);
    const bool may_begin =
        text->length > 0 && (p->after_blank || text->data[text->length - 1] == ':');
    if (indent < max32(CODE_INDENT, p->prose_indent + 2) || !(may_begin || p->after_code)) {
        p->prose_indent = indent;
        return false;
    }
    buffer_printf(text, "%s\n%*s", p->after_code && p->after_blank ? "\n " : "",
                  (int)(indent - CODE_INDENT + 2), "");
    glyphs_add_clean(text, line);
    p->after_code = true;
    return true;
}

static bool read_line(parser *p)
{
    const span line = span_trim(p->reader.line);
    const place where = lines_place(&p->reader, line);
    field parts;
    if (read_code(p, line))
        return true;
    if (field_split(line, &parts) && is_field(p, parts, where))
        return read_field(p, parts, where);
    if (p->open < 0) {
        if (p->out->title.length == 0)
            add_prose(&p->out->title, span_after(line, span_starts(line, "# ") ? 2 : 0), false);
        return true;
    }
    span first = line;
    span_take_word(&(span){line.at, line.length}, &first);
    const int32_t meant = name_find(first, p->keys);
    /* "ticks 4" has lost its colon, where "move the box" is prose. */
    if (meant >= 0 && ((p->open > KEY_TITLE && p->open != KEY_TRY_ANSWER) ||
                       (first.length == line.length && where.column <= p->indent)))
        return FAIL(p->fault, where, "'%s' needs a colon after it", keys[meant]);
    if (!runs_on(p))
        return FAIL(p->fault, where, "expected 'key: value'; a grid goes below a line 'map:'");
    return read_value(p, p->open, line);
}

static bool read_header(parser *p)
{
    find_format(p);
    while (p->given[KEY_MAP].line == 0) {
        if (!lines_next(&p->reader))
            return p->out->plan.shape_count > 0 ||
                   FAIL(p->fault, (place){max32(p->reader.number, 1), 1},
                        "the lesson has no map; end it with a line 'map:' and then the grid");
        const bool blank = p->reader.line.length == 0;
        if (!blank && !line_is_comment(p->reader.line) && !read_line(p))
            return false;
        p->after_blank = blank;
    }
    return true;
}

static bool check_lanes(const parser *p)
{
    const lab_plan *plan = &p->out->plan;
    for (int32_t i = 0; i < plan->lane_count; i++) {
        const lane_plan *each = &plan->lanes[i];
        const bool keyed = lab_plan_is_keyed(plan, each);
        if (p->out->format == 1 && (each->method != METHOD_SOLVER || each->solver == SOLVER_OWN ||
                                    each->label[0] || each->fixed))
            return FAIL(p->fault, p->lanes[i], "this lane needs the line 'lesson-format: 2'");
        if (p->out->format == 2 && (each->grips || each->together || method_of(each)->shapes))
            return FAIL(p->fault, p->lanes[i], "this lane needs the line 'lesson-format: 3'");
        if (!lab_plan_suits_lane(plan, each, p->lanes[i], p->fault))
            return false;
        if (!keyed && p->given[KEY_MOVE].line == 0 && each->method == METHOD_SOLVER)
            return FAIL(p->fault, p->lanes[i], "this lane needs a line 'move: DX DY'%s",
                        each->bare ? "" : " or 'keys: SCRIPT'");
        if (keyed && (each->parts > 1 || each->inset > 0 || each->endpoints))
            return FAIL(p->fault, p->lanes[i],
                        "parts, inset and endpoints do nothing to a lane that plays keys");
        if (each->raw && (!keyed || p->out->presses.ticks == 0))
            return FAIL(p->fault, p->lanes[i], "a raw lane needs lines 'keys:' and 'presses:'");
    }
    return true;
}

static bool check_bodies(const parser *p)
{
    const lab_plan *plan = &p->out->plan;
    bool used = plan->body_count == 0;
    for (int32_t i = 0; i < plan->lane_count; i++)
        used |= method_of(&plan->lanes[i])->has_bodies;
    return used || FAIL(p->fault, p->given[KEY_BODY],
                        "a solver sees only cells; a body needs a lane such as 'lane: world'");
}

static bool check_keyed(const parser *p)
{
    if (p->given[KEY_GRAVITY].line > 0)
        return FAIL(p->fault, p->given[KEY_GRAVITY],
                    "with keys, 'gravity' belongs to the map; put it below 'map:'");
    if (p->given[KEY_TICKS].line > 0)
        return FAIL(p->fault, p->given[KEY_TICKS], "give 'ticks' or 'keys', not both");
    return lab_plan_suits_keys(&p->out->plan, p->out->map, p->given[KEY_BOX], p->fault);
}

/* The keys for boxes and those for shapes do not mix. */
static bool check_shapes(const parser *p)
{
    static const key of_boxes[] = {KEY_MAP,     KEY_BOX,   KEY_MOVE,    KEY_BODY, KEY_KEYS,
                                   KEY_PRESSES, KEY_TICKS, KEY_GRAVITY, KEY_SHOW};
    lab_plan *plan = &p->out->plan;
    for (key each = KEY_RESTITUTION; each <= KEY_STAGE && plan->shape_count == 0; each++)
        if (p->given[each].line > 0)
            return FAIL(p->fault, p->given[each], "'%s' is for a scene of shapes", keys[each]);
    for (int32_t i = 0; i < COUNT_OF(of_boxes) && plan->shape_count > 0; i++)
        if (p->given[of_boxes[i]].line > 0)
            return FAIL(p->fault, p->given[of_boxes[i]], "a scene of shapes has no '%s'",
                        keys[of_boxes[i]]);
    if (plan->shape_count == 2 && p->given[KEY_STAGE].line == 0)
        lab_plan_fit_stage(plan);
    return true;
}

static bool complete(const parser *p)
{
    lesson *out = p->out;
    if (out->title.length == 0)
        add_prose(&out->title, span_of(out->map->title), false);
    const place end = p->given[KEY_MAP].line > 0 ? p->given[KEY_MAP] : (place){p->reader.number, 1};
    for (int32_t which = 0; which <= KEY_TITLE; which++)
        if ((which == KEY_TITLE ? out->title : out->parts[which]).length == 0)
            return FAIL(p->fault, p->given[which].line > 0 ? p->given[which] : end,
                        "the lesson needs a line '%s:' with some text, above 'map:'", keys[which]);
    if (out->plan.lane_count == 0)
        return FAIL(p->fault, end, "the lesson needs a line such as 'lane: sweep'");
    if (p->given[KEY_BOX].line == 0 && out->plan.shape_count == 0)
        out->plan.box = lab_plan_for(out->map).box;
    out->plan.keyed = out->keys.ticks > 0;
    if (out->pace == 0)
        out->pace = out->plan.keyed ? 15 : 1;
    return check_shapes(p) && check_lanes(p) && check_bodies(p) &&
           (!out->plan.keyed || check_keyed(p)) && lesson_read_claims(out, p->fault);
}

bool lesson_parse(lesson *out, span text, problem *fault)
{
    *out = (lesson){.plan = {.ticks = 1, .restitution = 100}};
    parser p = {out, .fault = fault, .open = -1};
    if (text.length > LESSON_MAX_BYTES)
        return FAIL(fault, NOWHERE, "the lesson is too large: the limit is %d bytes",
                    LESSON_MAX_BYTES);
    if (lines_open(&p.reader, text, fault) && read_header(&p))
        out->map = p.given[KEY_MAP].line > 0 ? map_parse_lines(&p.reader, fault)
                                             : map_parse(span_of("@"), fault);
    if (out->map && complete(&p))
        return true;
    lesson_free(out);
    return false;
}

void lesson_free(lesson *self)
{
    buffer_free(&self->title);
    buffer_free(&self->try_answer);
    for (lesson_part part = 0; part < PART_COUNT; part++)
        buffer_free(&self->parts[part]);
    for (size_t i = 0; i < self->claims.count; i++)
        buffer_free(&self->claims.items[i].text);
    free(self->claims.items);
    script_free(&self->keys);
    script_free(&self->presses);
    map_free(self->map);
    *self = (lesson){0};
}

span lesson_take_block(span *rest)
{
    const span all = *rest;
    span line;
    do
        span_split(*rest, '\n', &line, rest);
    while (span_starts(all, " ") && span_starts(*rest, " "));
    return (span){all.at, (size_t)(line.at + line.length - all.at)};
}

/* Each format keeps the rules of its day, so that a stored claim stays true. */
trial_source lesson_scene(const lesson *self)
{
    return (trial_source){self->map, self->plan, &self->keys,
                          self->presses.ticks > 0 ? &self->presses : NULL,
                          .rules = RULES_FIRST + self->format - 1};
}
