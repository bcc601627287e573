#include "grade/rubric.h"

#include "text/fields.h"
#include "text/lines.h"
#include "text/version.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WEIGHT = 100 * RUBRIC_POINT, MAX_SIDE = 256 /* cells */, MAX_UNITS = 1 << 20 };

/* Those after KEY_CASE belong to a case. */
typedef enum key {
    KEY_ASSIGNMENT,
    KEY_SEED,
    KEY_STRICT,
    KEY_PROPERTIES,
    KEY_WEIGHT,
    KEY_CASE,
    KEY_BOX,
    KEY_MOVE,
    KEY_SOLID,
    KEY_ASK
} key;
static const char *const key_names[] = {"assignment", "seed", "strict", "properties",
                                        "weight",     "case", "box",    "move",
                                        "solid",      "ask",  NULL};

typedef struct parser {
    rubric *out;
    lines reader;
    problem *fault;
    uint32_t seen; /* a bit for each key, in the header or in the current case */
    bool is_strict;
    rubric_item *current; /* the case that is being read, or NULL */
    place case_place;
    LIST(span) rows;
} parser;

#define FAIL_AT(p, part, ...) FAIL((p)->fault, lines_place(&(p)->reader, part), __VA_ARGS__)

static void add_property(rubric *out, int32_t index)
{
    const grade_property *property = &grade_assignments[out->assignment]->properties[index];
    rubric_item *item = &out->items[out->count++];
    *item = (rubric_item){"", property->claim, RUBRIC_POINT, index};
    snprintf(item->name, sizeof item->name, "%s", property->name);
}

static void add_default_properties(rubric *out, bool strict)
{
    const grade_assignment *assignment = grade_assignments[out->assignment];
    out->count = 0;
    for (int32_t i = 0; i < (strict ? assignment->count : assignment->plain_count); i++)
        add_property(out, i);
}

void rubric_default(rubric *out, grade_assignment_id assignment, bool strict)
{
    *out = (rubric){assignment, 1};
    add_default_properties(out, strict);
}

static rubric_item *find_item(rubric *out, span name)
{
    for (int32_t i = 0; i < out->count; i++)
        if (name_is(name, out->items[i].name))
            return &out->items[i];
    return NULL;
}

static bool take_property(const parser *p, word_reader *in, int32_t *index, rubric_item **chosen)
{
    const grade_assignment *assignment = grade_assignments[p->out->assignment];
    const char *names[GRADE_MAX_PROPERTIES + 1] = {NULL};
    for (int32_t i = 0; i < assignment->count; i++)
        names[i] = assignment->properties[i].name;
    const bool is_known = take_name(in, names, "property", index);
    *chosen = is_known ? find_item(p->out, span_of(names[*index])) : NULL;
    return is_known;
}

static bool read_properties(parser *p, word_reader *in)
{
    p->out->count = 0;
    for (int32_t index = 0; words_left(*in); add_property(p->out, index)) {
        rubric_item *chosen;
        if (!take_property(p, in, &index, &chosen))
            return false;
        if (chosen)
            return FAIL_IN(in, "'%s' is in the list twice", chosen->name);
    }
    return true;
}

static bool read_points(parser *p, span text, rubric_item *item)
{
    int64_t weight;
    if (!span_decimal(text, RUBRIC_POINT, &weight) || weight < 0 || weight > MAX_WEIGHT)
        return FAIL_AT(p, text, "a weight is a number from 0 to %d, not '%.*s'",
                       MAX_WEIGHT / RUBRIC_POINT, SPAN_SHOWN(text));
    item->weight = (int32_t)weight;
    return true;
}

static bool read_property_weight(parser *p, word_reader *in)
{
    const span name = take_word(&(word_reader){in->rest});
    rubric_item *item;
    return take_property(p, in, &(int32_t){0}, &item) &&
           (item ? read_points(p, span_trim(in->rest), item)
                 : FAIL_IN(in, "'%.*s' is not among the properties that are chosen above",
                           SPAN_SHOWN(name)));
}

static bool read_box(word_reader *in, grade_pair *at, grade_pair *size)
{
    hurtle_box box;
    const bool sound = take_box(in, MAX_UNITS, &box) && take_end(in);
    *at = (grade_pair){{box.x, box.y}};
    *size = (grade_pair){{box.width, box.height}};
    return sound;
}

static bool has_shapes(const parser *p)
{
    return grade_assignments[p->out->assignment]->has_shapes;
}

static bool read_row(parser *p)
{
    const span row = span_trim(field_bare(p->reader.line));
    const bool has_platforms = !grade_assignments[p->out->assignment]->has_solid;
    if (has_shapes(p))
        return FAIL_AT(p, row,
                       "expected 'key: value'; a case of shapes is one line 'ask: REQUEST'");
    if (!p->current)
        return FAIL_AT(p, row, "expected 'key: value'; a map belongs after a 'case:' line");
    for (size_t i = 0; i < row.length; i++)
        if (!strchr(has_platforms ? "#.=" : "#.", row.at[i]))
            return FAIL_AT(p, span_after(row, i), "expected 'key: value', or a row of %s",
                           has_platforms ? "'#', '.' and '='" : "'#' and '.'");
    if (row.length == 0 || row.length > MAX_SIDE || p->rows.count == MAX_SIDE)
        return FAIL_AT(p, row, "a case's map has from 1 to %d cells each way", MAX_SIDE);
    if (p->rows.count > 0 && row.length != p->rows.items[0].length)
        return FAIL_AT(p, row, "this row has %zu cells, but the first has %zu", row.length,
                       p->rows.items[0].length);
    LIST_ADD(&p->rows, row);
    return true;
}

static bool finish_case(parser *p)
{
    if (!p->current)
        return true;
    grade_case *test = &p->current->test;
    if (has_shapes(p))
        return test->shapes.kind || FAIL(p->fault, p->case_place, "the case has no 'ask:' line");
    for (key k = KEY_BOX;
         k <= (grade_assignments[p->out->assignment]->has_solid ? KEY_SOLID : KEY_MOVE); k++)
        if (!(p->seen >> k & 1))
            return FAIL(p->fault, p->case_place, "the case has no '%s:' line", key_names[k]);
    if (p->rows.count == 0)
        return FAIL(p->fault, p->case_place, "the case has no map");
    test->grid =
        grade_grid_create((grade_pair){{(int32_t)p->rows.items[0].length, (int32_t)p->rows.count}});
    for (size_t row = 0; row < p->rows.count; row++) {
        for (size_t column = 0; column < p->rows.items[row].length; column++) {
            hurtle_kind kind;
            protocol_read_cell(p->rows.items[row].at[column], &kind);
            hurtle_grid_set(test->grid, (int32_t)column, (int32_t)row, kind);
        }
    }
    p->rows.count = 0;
    if (grade_case_is_walled(test, test->at))
        return FAIL(p->fault, p->case_place,
                    "the box starts in a wall or outside the map; a cell is 256 units");
    return grade_case_is_valid(test) ||
           FAIL(p->fault, p->case_place,
                "the solid must start clear of the box, and stay inside the map");
}

/* A name becomes a file's name and a column's, so it must be plain and new. */
static bool start_case(parser *p, span name)
{
    static const char *const columns[] = {"submission", "score", "max_score", "faults", "id",
                                          "late",       "file",  "note",      NULL};
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    if (!finish_case(p))
        return false;
    if (p->out->count == RUBRIC_MAX_ITEMS)
        return FAIL_AT(p, name, "a rubric has at most %d properties and cases", RUBRIC_MAX_ITEMS);
    rubric_item item = {"", "passes the teacher's case", RUBRIC_POINT, -1, {.parts = 1}};
    snprintf(item.name, sizeof item.name, "%.*s", SPAN_SHOWN(name));
    if (name.length == 0 || strspn(item.name, letters) != name.length || item.name[0] == '-')
        return FAIL_AT(p, name, "a case's name is one word of up to 31 letters, digits and '-'");
    if (find_item(p->out, name) || name_find(name, columns) >= 0)
        return FAIL_AT(p, name, "the name '%s' is already in use", item.name);
    p->current = &p->out->items[p->out->count++];
    *p->current = item;
    p->case_place = lines_place(&p->reader, name);
    p->seen = 0;
    return true;
}

static bool read_case_field(parser *p, key which, field line)
{
    grade_case *test = &p->current->test;
    word_reader *in = &(word_reader){line.value, NOWHERE, p->fault, &p->reader};
    if (which > KEY_CASE && (which == KEY_ASK) != has_shapes(p))
        return FAIL_AT(p, line.key, "'%s:' is not for the assignment '%s'", key_names[which],
                       grade_assignment_names[p->out->assignment]);
    switch (which) {
    case KEY_ASK:
        return take_question(in, &test->shapes);
    case KEY_WEIGHT:
        return read_points(p, line.value, p->current);
    case KEY_STRICT:
        return name_switch(line.value, "strict", &test->is_strict,
                           lines_place(&p->reader, line.value), p->fault);
    case KEY_BOX:
        return read_box(in, &test->at, &test->size);
    case KEY_MOVE:
        return take_number(in, "dx", -MAX_UNITS, MAX_UNITS, &test->move.on[0]) &&
               take_number(in, "dy", -MAX_UNITS, MAX_UNITS, &test->move.on[1]) && take_end(in);
    case KEY_SOLID:
        return grade_assignments[p->out->assignment]->has_solid
                   ? read_box(in, &test->solid_at, &test->solid_size)
                   : FAIL_AT(p, line.key, "a solid needs 'assignment: solids'");
    default:
        return FAIL_AT(p, line.key, "'%s:' must come before the first case", key_names[which]);
    }
}

static bool read_header_field(parser *p, key which, field line)
{
    const place where = lines_place(&p->reader, line.value);
    int32_t assignment = (int32_t)p->out->assignment;
    word_reader in = {line.value, where, p->fault, &p->reader};
    if (which > KEY_CASE)
        return FAIL_AT(p, line.key, "'%s:' belongs after a 'case:' line", key_names[which]);
    if (which != KEY_SEED && which != KEY_WEIGHT &&
        p->seen & (1U << KEY_PROPERTIES | 1U << KEY_WEIGHT) & ~(1U << which))
        return FAIL_AT(p, line.key, "'%s:' must come before the %s", key_names[which],
                       which == KEY_PROPERTIES ? "weights" : "properties and the weights");
    if (which == KEY_PROPERTIES)
        return read_properties(p, &in);
    if (which == KEY_WEIGHT)
        return read_property_weight(p, &in);
    if (which == KEY_SEED)
        return take_number(&in, "the seed", 0, INT32_MAX, &p->out->seed) && take_end(&in);
    if (which == KEY_STRICT ? !name_switch(line.value, "strict", &p->is_strict, where, p->fault)
                            : !name_choose(line.value, grade_assignment_names, "assignment",
                                           &assignment, where, p->fault))
        return false;
    p->out->assignment = (grade_assignment_id)assignment;
    add_default_properties(p->out, p->is_strict);
    return true;
}

static bool read_line(parser *p)
{
    field line;
    int32_t index;
    if (!field_split(p->reader.line, &line) || memchr(line.key.at, ';', line.key.length))
        return read_row(p);
    line.value = field_bare(line.value);
    if (!name_choose(line.key, key_names, "key", &index, lines_place(&p->reader, line.key),
                     p->fault))
        return false;
    const key which = (key)index;
    if (which == KEY_CASE)
        return start_case(p, line.value);
    if (p->seen >> which & 1 && (which != KEY_WEIGHT || p->current))
        return FAIL_AT(p, line.key, "'%s:' is given twice", key_names[which]);
    p->seen |= 1U << which;
    return p->current ? read_case_field(p, which, line) : read_header_field(p, which, line);
}

bool rubric_parse(rubric *out, span text, problem *fault)
{
    parser p = {out, .fault = fault};
    rubric_default(out, GRADE_WALLS, false);
    bool sound = lines_open(&p.reader, text, fault) &&
                 version_read_line(&p.reader, "rubric", RUBRIC_FORMAT, fault);
    while (sound && lines_next_content(&p.reader))
        sound = read_line(&p);
    sound = sound && finish_case(&p);
    free(p.rows.items);
    return sound && (rubric_total(out) > 0 || FAIL(fault, NOWHERE, "the rubric gives no points"));
}

void rubric_free(rubric *marks)
{
    for (int32_t i = 0; i < marks->count; i++)
        hurtle_grid_destroy(marks->items[i].test.grid);
    marks->count = 0;
}

int32_t rubric_total(const rubric *marks)
{
    int32_t total = 0;
    for (int32_t i = 0; i < marks->count; i++)
        total += marks->items[i].weight;
    return total;
}

double rubric_points(int32_t hundredths)
{
    return (double)hundredths / RUBRIC_POINT;
}
