/* The options of one mover. */
#include "edit/editor.h"

#include <stdio.h>

typedef enum number { NUMBER_SPEED, NUMBER_PAUSE, NUMBER_DELAY, NUMBER_CRUMBLE } number;

static const struct {
    const char *word;
    int32_t scale, step, most; /* in stored units */
    const char *help;
} numbers[] = {{"speed", HURTLE_CELL, HURTLE_CELL, 6000 * HURTLE_CELL, "Cells a second."},
               {"pause", TICKS_PER_SECOND, TICKS_PER_SECOND / 4, 3600 * TICKS_PER_SECOND,
                "Seconds that it waits at each end, or at each point of a loop."},
               {"delay", TICKS_PER_SECOND, TICKS_PER_SECOND / 4, 3600 * TICKS_PER_SECOND,
                "Seconds that it waits before it first moves."},
               {"crumble", TICKS_PER_SECOND, TICKS_PER_SECOND / 4, 3600 * TICKS_PER_SECOND,
                "Seconds from a touch until it falls apart. With 0 it never does."}};

static int32_t *number_in(mover_plan *plan, int32_t which)
{
    int32_t *const fields[] = {&plan->speed, &plan->pause, &plan->delay, &plan->crumble};
    return fields[which];
}

static int32_t least(int32_t which)
{
    return which == NUMBER_SPEED ? HURTLE_CELL / 4 : 0;
}

static void add_number(buffer *out, editor *ed, int32_t which)
{
    const int64_t scale = numbers[which].scale;
    const int64_t hundredths =
        (*number_in(&ed->mover.plan, which) * INT64_C(100) + scale / 2) / scale;
    buffer_put_decimal(out, (int32_t)hundredths, 100);
}

static void step_number(editor *ed, int32_t which, int32_t by)
{
    int32_t *value = number_in(&ed->mover.plan, which);
    const int32_t step = numbers[which].step;
    *value =
        clamp32((*value + (by < 0 ? -1 : step)) / step * step, least(which), numbers[which].most);
    mover_tool_store(ed);
}

static bool accept_number(editor *ed, int32_t which, span typed, problem *fault)
{
    int64_t value = 0;
    if (!span_decimal(typed, numbers[which].scale, &value) || value < least(which) ||
        value > numbers[which].most)
        return FAIL(fault, NOWHERE, "Type a number from %s to %d.", least(which) ? "0.25" : "0",
                    (int)(numbers[which].most / numbers[which].scale));
    *number_in(&ed->mover.plan, which) = (int32_t)value;
    mover_tool_store(ed);
    return true;
}

static void ask_number(editor *ed, int32_t which)
{
    buffer text = {0};
    add_number(&text, ed, which);
    editor_show_prompt(ed, (question){accept_number, which, numbers[which].word, .selected = true},
                       buffer_span(&text), numbers[which].help);
    buffer_free(&text);
}

typedef enum choice { CHOICE_COURSE, CHOICE_START, CHOICE_SIDES, CHOICE_DEADLY } choice;

static void step_choice(editor *ed, int32_t which, int32_t by)
{
    mover_plan *plan = &ed->mover.plan;
    if (which == CHOICE_COURSE)
        plan->course = (mover_course)(((int32_t)plan->course + 3 + by) % 3);
    else if (which == CHOICE_START)
        plan->start = plan->start == START_AT_ONCE ? START_BY_RIDER : START_AT_ONCE;
    else if (which == CHOICE_SIDES)
        plan->one_way = !plan->one_way;
    else
        plan->deadly = !plan->deadly;
    mover_tool_store(ed);
}

static void next_choice(editor *ed, int32_t which)
{
    step_choice(ed, which, 1);
}

static void add_choice(panel *out, choice which, const char *label, const char *value,
                       const char *help)
{
    panel_set_value(
        panel_add(out, (panel_item){0, label, help, next_choice, (int32_t)which, step_choice}),
        span_of(value));
}

static bool accept_size(editor *ed, int32_t unused, span typed, problem *fault)
{
    brush_point size;
    (void)unused;
    if (!prompt_read_pair(typed, 1, MAP_MAX_SIDE, &size))
        return FAIL(fault, NOWHERE, "Type a width and a height in cells, such as 3 1.");
    ed->mover.plan.size[0] = size.column;
    ed->mover.plan.size[1] = size.row;
    mover_tool_store(ed);
    return true;
}

static void ask_size(editor *ed, int32_t unused)
{
    (void)unused;
    editor_show_prompt(ed, (question){accept_size, 0, "size", .selected = true},
                       span_of(ed->panel.items.items[ed->panel.chosen].value),
                       "The width and the height in cells.");
}

static void draw_path(editor *ed, int32_t afresh)
{
    mover_plan *plan = &ed->mover.plan;
    plan->point_count = afresh ? 1 : plan->point_count;
    mover_tool_hold(ed, OPERATION_PATH, plan->point_count - 1);
}

static void hold_start(editor *ed, int32_t how)
{
    mover_tool_hold(ed, (operation)how, 0);
}

void mover_panel(editor *ed, panel *out)
{
    static const char *const courses[] = {"back and forth", "round in a loop", "once, and stays"};
    const mover_plan *plan = &ed->mover.plan;
    out->title = "Mover";
    for (int32_t which = 0; which < COUNT_OF(numbers); which++) {
        buffer text = {0};
        add_number(&text, ed, which);
        panel_set_value(panel_add(out, (panel_item){0, numbers[which].word, numbers[which].help,
                                                    ask_number, which, step_number}),
                        buffer_span(&text));
        buffer_free(&text);
    }
    add_choice(out, CHOICE_COURSE, "goes", courses[plan->course],
               "What it does when it reaches its last point.");
    char by_switch[48];
    snprintf(by_switch, sizeof by_switch, "by the switch at %d,%d", (int)plan->switch_cell[0],
             (int)plan->switch_cell[1]);
    add_choice(out, CHOICE_START, "starts",
               plan->start == START_BY_SWITCH  ? by_switch
               : plan->start == START_BY_RIDER ? "when it is ridden"
                                               : "at once",
               "To make it wait for a switch, press w.");
    add_choice(out, CHOICE_SIDES, "blocks", plan->one_way ? "only from above" : "from all sides",
               "One that blocks from all sides can push the body, and crush it.");
    add_choice(out, CHOICE_DEADLY, "deadly", plan->deadly ? "yes" : "no",
               "Whether a touch sends the body back, as spikes do.");
    panel_item *size = panel_add(out, (panel_item){0, "size", "In cells.", ask_size});
    snprintf(size->value, sizeof size->value, "%dx%d", (int)plan->size[0], (int)plan->size[1]);
    panel_add(out, (panel_item){'a', "add points to its path", "They follow its last point.",
                                draw_path, false});
    panel_add(out,
              (panel_item){'d', "draw its path again", "It keeps its start.", draw_path, true});
    panel_add(out, (panel_item){'m', "move its start", "The other points stay where they are.",
                                hold_start, OPERATION_POINT});
    panel_add(out, (panel_item){'w', "wait for a switch",
                                "Next, choose the cell. A switch is put there if there is none.",
                                hold_start, OPERATION_SWITCH});
    panel_add(out, (panel_item){'e', "remove it", "u brings it back.", mover_tool_remove});
}
