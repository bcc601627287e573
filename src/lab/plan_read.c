/* Reading the parts of a plan, from a lesson or from the command line. */
#include "lab/plan.h"

#include "text/fields.h"
#include "text/glyphs.h"

#include <string.h>

enum {
    OPTION_PIXEL,
    OPTION_PARTS,
    OPTION_INSET,
    OPTION_FLAGS,
    OPTION_RESPONSES = OPTION_FLAGS + 7,
    OPTION_CROWD = OPTION_RESPONSES + 3,
    OPTION_LABEL
};
static const char *const option_names[] = {LANE_OPTION_NAMES, NULL};

const char *lab_lane_name(const lane_plan *each)
{
    return each->method == METHOD_SOLVER && each->solver != SOLVER_OWN ? solver_names[each->solver]
                                                                       : method_of(each)->name;
}

bool take_solver(word_reader *in, solver_id *solver)
{
    int32_t index = 0;
    if (!take_name(in, built_in_solver_names, "solver", &index))
        return false;
    *solver = (solver_id)name_find(span_of(built_in_solver_names[index]), solver_names);
    return true;
}

/* A label is the rest of the text. */
static bool take_label(word_reader *in, lane_plan *each)
{
    buffer clean = {0};
    glyphs_add_clean(&clean, field_bare(span_trim(in->rest)));
    in->rest = span_of("");
    const bool fits = clean.length > 0 && clean.length <= LAB_MAX_LABEL;
    if (fits)
        memcpy(each->label, clean.data, clean.length + 1);
    buffer_free(&clean);
    return fits || FAIL_IN(in, "a label is from 1 to %d bytes of text", LAB_MAX_LABEL);
}

bool take_lane_option(word_reader *in, int32_t option, lane_plan *each)
{
    bool *const flags[] = {&each->endpoints, &each->bare,  &each->raw,     &each->teleports,
                           &each->fixed,     &each->grips, &each->together};
    switch (option) {
    case OPTION_PIXEL:
        return take_number(in, "pixel", 1, 65536, &each->pixel);
    case OPTION_PARTS:
        return take_number(in, "parts", 1, LAB_MAX_PARTS, &each->parts);
    case OPTION_INSET:
        return take_number(in, "inset", 0, LAB_REACH, &each->inset);
    case OPTION_CROWD:
        return take_number(in, "crowd", 1, LAB_MAX_CROWD, &each->crowd);
    case OPTION_LABEL:
        return take_label(in, each);
    default:
        if (option >= OPTION_RESPONSES)
            each->response = (hurtle_response)(option - OPTION_RESPONSES);
        else
            *flags[option - OPTION_FLAGS] = true;
        return true;
    }
}

bool take_body(word_reader *in, lab_plan *plan)
{
    static const char *const kinds[] = {"actor", "solid", "one-way", "move", NULL};
    if (plan->body_count == LAB_MAX_BODIES)
        return FAIL_IN(in, "too many bodies: the limit is %d", LAB_MAX_BODIES);
    lab_body *other = &plan->bodies[plan->body_count++];
    if (!take_box(in, LAB_REACH, &other->box))
        return false;
    for (int32_t which = 0; words_left(*in);) {
        if (!take_name(in, kinds, "body option", &which) ||
            (which > BODY_ONE_WAY && !take_vector(in, LAB_REACH, &other->move)))
            return false;
        other->kind = which > BODY_ONE_WAY ? other->kind : (body_kind)which;
    }
    return true;
}

static bool take_method(word_reader *in, lane_plan *each)
{
    enum { MOST_NAMES = 64 };
    const char *names[MOST_NAMES + 1] = {NULL};
    int32_t solvers = 0;
    for (; built_in_solver_names[solvers]; solvers++)
        names[solvers] = built_in_solver_names[solvers];
    for (int32_t i = 0; lab_methods[i] && solvers + i < MOST_NAMES; i++)
        names[solvers + i] = lab_methods[i]->name;
    int32_t index = 0;
    if (!take_name(in, names, "solver or method", &index))
        return false;
    each->method = max32(index - solvers, 0);
    each->solver = index < solvers    ? (solver_id)name_find(span_of(names[index]), solver_names)
                   : index == solvers ? SOLVER_OWN
                                      : SOLVER_SWEEP;
    return true;
}

bool take_lane(word_reader *in, lab_plan *plan)
{
    lane_plan each = {0};
    if (plan->lane_count == LAB_MAX_LANES)
        return FAIL_IN(in, "too many lanes: the limit is %d", LAB_MAX_LANES);
    if (!take_method(in, &each))
        return false;
    for (int32_t option = 0; words_left(*in);)
        if (!take_name(in, option_names, "lane option", &option) ||
            !take_lane_option(in, option, &each))
            return false;
    lab_plan_add(plan, each);
    return true;
}
