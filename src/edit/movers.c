/* Drawing movers and their paths, and the panel of a mover's options. */
#include "edit/editor.h"

#include "edit/header.h"

static panel_builder options_panel;

rect movers_box(const mover_plan *plan, int32_t point)
{
    return (rect){plan->points[point][0], plan->points[point][1], plan->size[0], plan->size[1]};
}

/* ---- The mover's line ---- */

static bool write_plan(editor *ed, const mover_plan *plan)
{
    buffer text = {0};
    problem fault;
    mover_plan_write(&text, plan);
    const bool done =
        header_set_line(&ed->doc, plan->where.line, "mover", buffer_span(&text), &fault);
    if (!done)
        editor_warn(ed, "%s", fault.cause);
    buffer_free(&text);
    return done;
}

/* A line that says the same is left as it was typed. */
static void store_mover(editor *ed)
{
    const mover_plan *old = header_mover_at(&ed->doc, ed->mover.where.line);
    if (old && mover_plan_hash(0, old) == mover_plan_hash(0, &ed->mover))
        return;
    if (write_plan(ed, &ed->mover) && !old)
        ed->mover.where = ed->doc.header->movers.items[ed->doc.header->movers.count - 1].where;
}

static void remove_mover(editor *ed, int32_t unused)
{
    (void)unused;
    if (header_set_line(&ed->doc, ed->mover.where.line, "mover", span_of(""), &(problem){0}))
        editor_tell(ed, "The mover is removed. u brings it back.");
}

void movers_shift(editor *ed, hurtle_vector by)
{
    for (size_t i = 0; (by.x || by.y) && i < ed->doc.header->movers.count; i++) {
        mover_plan plan = ed->doc.header->movers.items[i];
        for (int32_t point = 0; point <= plan.point_count; point++) {
            int32_t *at = point < plan.point_count ? plan.points[point] : plan.switch_cell;
            at[0] += by.x;
            at[1] += by.y;
        }
        write_plan(ed, &plan);
    }
}

/* ---- Points that follow the cursor ---- */

static void grip(editor *ed, const operation *how, int32_t point)
{
    const rect box = movers_box(&ed->mover, point);
    ed->operation = how;
    ed->mover_point = point;
    ed->grip = (hurtle_vector){ed->doc.cursor.x - box.left, ed->doc.cursor.y - box.top};
}

static const operation carrying;

/* Moves the point in hand, or all of them together, toward the cursor as far as the map allows. */
static void follow(editor *ed, hurtle_vector from)
{
    mover_plan *plan = &ed->mover;
    const int32_t first = ed->mover_point;
    const int32_t last = ed->operation == &carrying ? plan->point_count - 1 : first;
    const int32_t wanted[2] = {ed->doc.cursor.x - ed->grip.x, ed->doc.cursor.y - ed->grip.y};
    const int32_t room[2] = {ed->doc.width - plan->size[0], ed->doc.height - plan->size[1]};
    (void)from;
    for (int32_t axis = 0; axis < 2; axis++) {
        int32_t by = wanted[axis] - plan->points[first][axis];
        for (int32_t i = first; i <= last; i++)
            by = clamp32(by, -plan->points[i][axis], room[axis] - plan->points[i][axis]);
        for (int32_t i = first; i <= last; i++)
            plan->points[i][axis] += by;
    }
}

/* A mover that is put down where it was taken up shows its options. */
static void put_down(editor *ed)
{
    if (ed->operation == &carrying && rect_cell_count(editor_span(ed)) == 1)
        editor_show_panel(ed, options_panel);
    ed->operation = &no_operation;
    store_mover(ed);
}

static bool hear_in_hand(editor *ed, int32_t key)
{
    mover_plan *plan = &ed->mover;
    const int32_t point = ed->mover_point;
    if (key != 'e')
        return false;
    ed->operation = &no_operation;
    if (point == 0) {
        remove_mover(ed, 0);
    } else {
        memmove(plan->points + point, plan->points + point + 1,
                (size_t)(--plan->point_count - point) * sizeof *plan->points);
        store_mover(ed);
    }
    return true;
}

static const operation moving_point = {"Move this point of the path.",
                                       "space put down|q cancel|e remove",
                                       put_down,
                                       hear_in_hand,
                                       follow,
                                       .holds_mover = true};
static const operation carrying = {"Move the mover and its path, or open its options.",
                                   "space options, or put down|q cancel|e remove",
                                   put_down,
                                   hear_in_hand,
                                   follow,
                                   .holds_mover = true,
                                   .ends_on_release = true};

/* Starts come before later points. */
bool movers_grab(editor *ed)
{
    for (int32_t point = 0; point < MOVER_MAX_POINTS; point++) {
        for (size_t i = ed->doc.header->movers.count; i-- > 0;) {
            const mover_plan *plan = &ed->doc.header->movers.items[i];
            if (point < plan->point_count &&
                rect_has(movers_box(plan, point), ed->doc.cursor.x, ed->doc.cursor.y)) {
                ed->mover = *plan;
                grip(ed, point == 0 ? &carrying : &moving_point, point);
                return true;
            }
        }
    }
    return false;
}

static void put_switch(editor *ed)
{
    sheet_put(&ed->doc.grid, ed->doc.cursor, (uint8_t)TILE_CHARACTERS[TILE_SWITCH]);
    document_commit(&ed->doc);
    ed->mover.start = START_BY_SWITCH;
    ed->mover.switch_cell[0] = ed->doc.cursor.x;
    ed->mover.switch_cell[1] = ed->doc.cursor.y;
    put_down(ed);
}

static const operation choosing_switch = {"Go to the switch, or to where one should be.",
                                          "space choose this cell|q cancel", put_switch,
                                          .holds_mover = true};

/* ---- Drawing a path ---- */

static bool repeats_point(const editor *ed)
{
    const int32_t(*point)[2] = &ed->mover.points[ed->mover_point];
    return ed->mover_point > 0 && memcmp(point, point - 1, sizeof *point) == 0;
}

/* False if there is no room for another. */
static bool add_point(editor *ed)
{
    mover_plan *plan = &ed->mover;
    if (plan->point_count == MOVER_MAX_POINTS)
        return false;
    ed->mover_point = plan->point_count++;
    memcpy(plan->points[ed->mover_point], plan->points[ed->mover_point - 1], sizeof *plan->points);
    return true;
}

static void end_path(editor *ed)
{
    ed->mover.point_count -= repeats_point(ed);
    ed->operation = &no_operation;
    if (ed->mover.where.line == 0 && ed->doc.header->movers.count == MAP_MAX_MOVERS) {
        editor_warn(ed, "A map can have %d movers at most.", MAP_MAX_MOVERS);
        return;
    }
    store_mover(ed);
    editor_show_panel(ed, options_panel);
}

static void mark_point(editor *ed)
{
    if (repeats_point(ed) || !add_point(ed))
        end_path(ed);
}

static bool hear_in_path(editor *ed, int32_t key)
{
    if (key == 'e' && ed->mover.point_count > 2) {
        ed->mover_point = --ed->mover.point_count - 1;
        follow(ed, ed->doc.cursor);
    } else if (key == CODE_ENTER) {
        end_path(ed);
    }
    return key == 'e' || key == CODE_ENTER;
}

static const operation drawing_path = {
    "Take the mover to the next point of its path.",
    "space add a point|enter finish|q cancel|e take a point back",
    mark_point,
    hear_in_path,
    follow,
    .holds_mover = true};

static void finish_box(editor *ed)
{
    const rect box = editor_span(ed);
    const bool falls = map_setting(ed->doc.header, SETTING_PHYSICS) == PHYSICS_GRAVITY;
    ed->mover = (mover_plan){{box.width, box.height},
                             {{box.left, box.top}},
                             1,
                             MOVER_USUAL_SPEED,
                             .one_way = box.height == 1 && falls};
    grip(ed, &drawing_path, 0);
    add_point(ed);
}

const operation mover_marking = {"Go to the other corner.", "space finish|q cancel", finish_box,
                                 .area = editor_span};

/* ---- The options ---- */

enum { SPEED, PAUSE, DELAY, CRUMBLE, GOES, STARTS, BLOCKS, DEADLY, SIZE };

static const char *const courses[] = {"back and forth", "round in a loop", "once, and stays", NULL};
static const char *const starts[] = {"at once", "when it is ridden", NULL};
static const char *const sides[] = {"from all sides", "only from above", NULL};
static const char *const answers[] = {"no", "yes", NULL};

static const form_field options[] = {
    {"speed", "Cells a second.", 100},
    {"pause", "Seconds that it waits at each end, or at each point of a loop.", 25},
    {"delay", "Seconds that it waits before it first moves.", 25},
    {"crumble", "Seconds from a touch until it falls apart. With 0 it never does.", 25},
    {"goes", "What it does when it reaches its last point.", 0, courses},
    {"starts", "To make it wait for a switch, press w.", 0, starts},
    {"blocks", "One that blocks from all sides can push the body, and crush it.", 0, sides},
    {"deadly", "Whether a touch sends the body back, as spikes do.", 0, answers},
    {"size", "The width and the height in cells."}};

static bool get_option(const editor *ed, int32_t index, buffer *out)
{
    const mover_plan *plan = &ed->mover;
    const int32_t values[] = {plan->speed,   plan->pause,           plan->delay,
                              plan->crumble, (int32_t)plan->course, plan->start == START_BY_RIDER,
                              plan->one_way, plan->deadly};
    const int64_t scale = index == SPEED ? HURTLE_CELL : TICKS_PER_SECOND;
    if (index == SIZE)
        buffer_printf(out, "%dx%d", (int)plan->size[0], (int)plan->size[1]);
    else if (index == STARTS && plan->start == START_BY_SWITCH)
        buffer_printf(out, "by the switch at %d,%d", (int)plan->switch_cell[0],
                      (int)plan->switch_cell[1]);
    else if (options[index].choices)
        buffer_put(out, options[index].choices[values[index]]);
    else
        buffer_put_decimal(out, (int32_t)((values[index] * INT64_C(100) + scale / 2) / scale), 100);
    return true;
}

static bool set_number(mover_plan *plan, int32_t index, span typed, problem *fault)
{
    int32_t *const numbers[] = {&plan->speed, &plan->pause, &plan->delay, &plan->crumble};
    const int64_t scale = index == SPEED ? HURTLE_CELL : TICKS_PER_SECOND;
    const int most = index == SPEED ? 6000 : 3600;
    int64_t value = 0;
    if (!span_decimal(typed, scale, &value) || value < (index == SPEED ? scale / 4 : 0) ||
        value > most * scale)
        return FAIL(fault, NOWHERE, "Type a number from %s to %d.", index == SPEED ? "0.25" : "0",
                    most);
    *numbers[index] = (int32_t)value;
    return true;
}

static bool set_option(editor *ed, int32_t index, span typed, problem *fault)
{
    mover_plan *plan = &ed->mover;
    const int32_t choice = options[index].choices ? name_find(typed, options[index].choices) : 0;
    hurtle_vector size = {plan->size[0], plan->size[1]};
    if (index <= CRUMBLE && !set_number(plan, index, typed, fault))
        return false;
    if (index == SIZE && !span_pair(typed, 1, MAP_MAX_SIDE, &size))
        return FAIL(fault, NOWHERE, "Type a width and a height in cells, such as 3 1.");
    plan->size[0] = size.x;
    plan->size[1] = size.y;
    if (index == GOES)
        plan->course = (mover_course)choice;
    else if (index == STARTS)
        plan->start = choice ? START_BY_RIDER : START_AT_ONCE;
    else if (index == BLOCKS || index == DEADLY)
        *(index == BLOCKS ? &plan->one_way : &plan->deadly) = choice;
    store_mover(ed);
    return true;
}

/* Takes the key of one of the items below. */
static void take_up(editor *ed, int32_t key)
{
    mover_plan *plan = &ed->mover;
    const operation *how = key == 'm'   ? &moving_point
                           : key == 'w' ? &choosing_switch
                                        : &drawing_path;
    const int32_t point = key == 'a' ? plan->point_count - 1 : 0;
    editor_move_cursor(ed, rect_cell(movers_box(plan, point), 0));
    grip(ed, how, point);
    if (how == &drawing_path) {
        plan->point_count = point + 1;
        add_point(ed);
    }
}

static void options_panel(editor *ed, panel *out)
{
    static const form values = {options, COUNT_OF(options), get_option, set_option, ""};
    out->title = "Mover";
    form_add_items(ed, &values);
    panel_add(out, (panel_item){'a', "add points to its path", "They follow its last point.",
                                take_up, 'a'});
    panel_add(out, (panel_item){'d', "draw its path again", "It keeps its start.", take_up, 'd'});
    panel_add(out, (panel_item){'m', "move its start", "The other points stay where they are.",
                                take_up, 'm'});
    panel_add(out, (panel_item){'w', "wait for a switch",
                                "Next, choose the cell. A switch is put there if there is none.",
                                take_up, 'w'});
    panel_add(out, (panel_item){'e', "remove it", "u brings it back.", remove_mover});
}
