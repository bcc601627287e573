/* The lab's time, and its keys. */
#include "lab/lab.h"

#include "draw/widgets.h"

enum {
    ONE_TICK = TICKS_PER_SECOND, /* in the accumulator */
    ANIMATION = 2 * ONE_TICK / 3,
    SLOW = 2, /* ticks a second */
    FASTEST = 16 * TICKS_PER_SECOND,
    SEEKING_PACE = 10000 /* per cent: slices follow one another with no pause */
};

void lab_schedule(lab_screen *lab)
{
    const bool busy = trial_is_busy(&lab->trial);
    const bool has_to_fill = lab->fills_window && lab->lanes_to_fit != lab->trial.plan.lane_count;
    lab->screen.ticking = busy || has_to_fill || lab->way != 0 || lab->driving;
    lab->screen.pace = busy && !lab->trial.waiting ? SEEKING_PACE : 0;
}

void lab_pause(lab_screen *lab)
{
    if (lab->driving)
        held_drop_guesses(lab->held);
    lab->way = 0;
    lab->search_from = -1;
    lab->driving = lab->animates = lab->may_stop = lab->revealing = false;
    lab_schedule(lab);
}

static void pause_screen(screen *self)
{
    lab_pause((lab_screen *)self);
}

static void go_to(lab_screen *lab, int32_t tick)
{
    lab_pause(lab);
    lab->test = 0;
    trial_request(&lab->trial, tick);
}

static bool is_at_end(const lab_screen *lab)
{
    return lab->trial.tick == trial_length(&lab->trial);
}

static void play(lab_screen *lab, int32_t way)
{
    const bool again = way > 0 && is_at_end(lab);
    go_to(lab, again ? 0 : lab->trial.goal);
    lab->way = way;
    lab->accumulator = again ? ONE_TICK / 2 : ONE_TICK - 1;
}

static void turn_to(lab_screen *lab, lesson_part part)
{
    lab->part = part;
    lab->text_from = lab->text_to = 0;
}

static void stop_playing(lab_screen *lab)
{
    if (lab->revealing)
        turn_to(lab, PART_ANSWER);
    lab_pause(lab);
}

static void play_on(lab_screen *lab)
{
    trial *run = &lab->trial;
    const int32_t ticks = lab->accumulator / ONE_TICK;
    lab->accumulator %= ONE_TICK;
    for (int32_t i = 0; i < ticks && !trial_is_busy(run); i++) {
        if (is_at_end(lab) || (lab->may_stop && trial_is_notable(run))) {
            stop_playing(lab);
            return;
        }
        trial_request(run, run->tick + 1);
        lab->may_stop = lab->stops && !lab->revealing;
        lab->animates = lab->pace <= SLOW;
    }
}

static void play_back(lab_screen *lab)
{
    trial_request(&lab->trial, lab->trial.tick - lab->accumulator / ONE_TICK);
    lab->accumulator %= ONE_TICK;
    if (lab->trial.goal == 0)
        lab_pause(lab);
}

/* A search that reaches the end goes round to the first difference, or back to where it began. */
static void end_search(lab_screen *lab)
{
    trial *run = &lab->trial;
    const int32_t from = lab->search_from;
    if (from < 0 || trial_is_busy(run))
        return;
    int32_t first = run->parted_at > 0 ? run->parted_at : INT32_MAX;
    for (const lane *self = run->lanes; self < run->lanes + run->plan.lane_count; self++)
        if (self->now.first_fault.kind != VERDICT_EXACT)
            first = min32(first, self->now.first_fault.tick);
    if (first == INT32_MAX)
        lab_notify(lab,
                   "There is no difference: the boxes stay together, and every move is exact.");
    go_to(lab, run->tick > from && trial_is_notable(run) ? run->tick
               : first < INT32_MAX                       ? first
                                                         : from);
}

static void tick(screen *self, int64_t now)
{
    lab_screen *lab = (lab_screen *)self;
    lab_fill_window(lab);
    const bool was_busy = trial_is_busy(&lab->trial);
    trial_work(&lab->trial);
    if (was_busy) {
        end_search(lab);
    } else if (lab->driving) {
        lab_drive(lab, now);
    } else if (lab->way != 0) {
        lab->accumulator += lab->pace;
        (lab->way > 0 ? play_on : play_back)(lab);
    }
    lab_schedule(lab);
}

moment lab_moment(const lab_screen *lab, const lane *self)
{
    const size_t reached = 1 + lane_stops(self) * (size_t)lab->accumulator / ANIMATION;
    return lane_moment(self, lab->animates ? reached : (size_t)lab->test);
}

bool lab_has_steps(const lab_screen *lab)
{
    return trial_length(&lab->trial) == 1 && lane_has_working(&lab->trial.lanes[lab->focus].plan);
}

static int32_t most_tests(const lab_screen *lab)
{
    int32_t most = 0;
    for (int32_t i = 0; i < lab->trial.plan.lane_count; i++)
        most = max32(most, (int32_t)lane_stops(&lab->trial.lanes[i]));
    return most;
}

/* After a tick's last test comes its result, and then the first test of the next tick. */
static void next_test(lab_screen *lab)
{
    const int32_t test = lab->test + 1;
    go_to(lab, lab->trial.tick + (test == 1));
    lab->test = test <= most_tests(lab) ? test : 0;
}

static void previous_test(lab_screen *lab)
{
    const int32_t test = (lab->test > 0 ? lab->test : most_tests(lab) + 1) - 1;
    go_to(lab, lab->trial.tick - (test == 0));
    lab->test = test;
}

static bool test_hits(const lab_screen *lab)
{
    bool hit = false;
    for (int32_t i = 0; i < lab->trial.plan.lane_count; i++) {
        const lane_log *log = &lab->trial.lanes[i].log;
        hit |= (size_t)lab->test <= log->tests.count && log->tests.items[lab->test - 1].hit;
    }
    return hit;
}

static void next_hit(lab_screen *lab)
{
    do
        next_test(lab);
    while (lab->test > 0 && !test_hits(lab));
}

static void find_difference(lab_screen *lab)
{
    go_to(lab, lab->trial.tick);
    lab->search_from = lab->trial.tick;
    trial_search(&lab->trial);
    end_search(lab);
}

static void change_pace(lab_screen *lab, bool faster)
{
    const int32_t pace = lab->pace;
    lab->pace = faster ? (pace == 8 ? 15 : min32(2 * pace, FASTEST)) : (pace + 1) / 2;
    lab->animates = false;
}

static void show_answer(lab_screen *lab)
{
    if (lab->test == 0 || lab->trial.edited || !lab_has_steps(lab)) {
        go_to(lab, 0);
        trial_restore(&lab->trial); /* the answer is about the scene as it was written */
        lab->focus = min32(lab->focus, lab->trial.plan.lane_count - 1);
    }
    if (!lab_has_steps(lab)) {
        play(lab, 1);
        lab->revealing = true;
        return;
    }
    next_test(lab);
    if (lab->test == 0)
        turn_to(lab, PART_ANSWER);
}

static void turn_page(lab_screen *lab)
{
    if (lab->hides_text) {
        lab->hides_text = false;
    } else if (lab->revealing) {
        go_to(lab, INT32_MAX);
        turn_to(lab, PART_ANSWER);
    } else if (lab->text_to > lab->text_from &&
               lab->text_to < lab->lesson->parts[lab->part].length) {
        lab->text_from = lab->text_to;
    } else if (lab->part == PART_PREDICT) {
        show_answer(lab);
    } else if (lab->part < PART_TRY) {
        turn_to(lab, lab->part + 1);
    } else {
        lab->screen.done = lab->wants_next = lab->has_next;
    }
}

static void turn_back(lab_screen *lab)
{
    lab->revealing = false;
    turn_to(lab, lab->part - (lab->text_from == 0 && lab->part > 0));
    if (lab->part <= PART_PREDICT)
        go_to(lab, 0);
}

static void control_time(lab_screen *lab, uint32_t key)
{
    const int32_t now = lab->trial.goal;
    if ((key == ' ' || key == 'p' || key == 'b') && lab->screen.ticking)
        go_to(lab, lab->trial.tick);
    else if (key == ' ' || key == 'p' || key == 'b')
        play(lab, key == 'b' ? -1 : 1);
    else if (key == '.' || key == ',')
        go_to(lab, key == ',' ? now - 1 : now + (lab->test == 0));
    else if (key == '>' || key == '<')
        go_to(lab, now + (key == '>' ? TICKS_PER_SECOND : -TICKS_PER_SECOND));
    else if (key == 'r' || key == CODE_HOME || key == 'e' || key == CODE_END)
        go_to(lab, key == 'r' || key == CODE_HOME ? 0 : INT32_MAX);
    else if (key == '+' || key == '=' || key == '-')
        change_pace(lab, key != '-');
    else if (key == ']')
        next_test(lab);
    else if (key == '[')
        previous_test(lab);
    else if (key == '}')
        next_hit(lab);
    else if (key == 'f')
        find_difference(lab);
}

static void control_view(lab_screen *lab, uint32_t key)
{
    static const char *const overlays[] = {"the tests and the path", "the path alone",
                                           "the tests alone", "nothing"};
    if (key == 'm' || key == 'v') {
        lab->magnifies = !lab->magnifies;
        lab->zoom = 0;
    } else if (key == 'z' || key == 'Z') {
        const int32_t scale = lab->panes[0].view.scale;
        const int32_t by = key == 'z' ? 1 : -1;
        lab->zoom += view_zoom(scale, by) != scale ? by : 0;
    } else if (key == 'o') {
        lab->hidden = (lab->hidden + 1) % COUNT_OF(overlays);
        lab_notify(lab, "Overlays: %s.", overlays[lab->hidden]);
    } else if (key == 'F') {
        lab->stops = !lab->stops;
        lab_notify(lab, "Playing %s at a difference.", lab->stops ? "stops" : "does not stop");
    } else if (key == 't') {
        lab->hides_text = !lab->hides_text;
    } else if (key == '?') {
        lab_pause(lab);
        lab->helping = true;
    }
}

static void handle_event(lab_screen *lab, const key_event *event, int64_t now)
{
    const uint32_t key = key_command(event);
    if (key != 0 || (event->kind == INPUT_MOUSE && event->phase == PHASE_PRESS))
        lab->notice[0] = '\0';
    if (lab->helping) {
        lab->helping = key == 0 || event->phase == PHASE_REPEAT;
        return;
    }
    if (lab_steer(lab, event, now) || lab_edit(lab, event))
        return;
    if (menu_key_of(event) == MENU_BACK)
        lab->screen.done = true;
    else if (lab->lesson && (key == CODE_ENTER || key == CODE_PAGE_DOWN))
        turn_page(lab);
    else if (lab->lesson && (key == CODE_BACKSPACE || key == CODE_PAGE_UP))
        turn_back(lab);
    control_time(lab, key);
    control_view(lab, key);
}

/* Keys that arrive together share one slice of work, so that Ctrl-C behind them is soon read. */
static void hear(screen *self, const key_event *event, int64_t now)
{
    lab_screen *lab = (lab_screen *)self;
    if (now != lab->last_event_at && !trial_is_busy(&lab->trial))
        trial_work(&lab->trial);
    lab->last_event_at = now;
    handle_event(lab, event, now);
    lab_schedule(lab);
}

void lab_start(lab_screen *lab, const trial_source *source, const lesson *taught, const char *title)
{
    const lab_plan *plan = &source->plan;
    const int32_t show = taught && plan->shape_count == 0 ? taught->show : SHOW_LANES;
    const hurtle_vector middle = box_centre(plan->box);
    *lab = (lab_screen){
        {lab_paint, hear, tick, pause_screen, lab_hear_byte, lab_layout, .wants_mouse = true,
         .least_width = LAB_LEAST_WIDTH, .least_height = LAB_LEAST_HEIGHT},
        .title = title,
        .lesson = taught,
        .pace = taught        ? taught->pace
                : plan->keyed ? TICKS_PER_SECOND
                              : SLOW,
        .stops = !taught,
        .search_from = -1,
        .magnifies = show == SHOW_MAGNIFIER,
        .shows_bytes = show == SHOW_BYTES,
        .tool = show == SHOW_BYTES                                        ? TOOL_DRIVE
                : plan->keyed || (plan->move.x == 0 && plan->move.y == 0) ? TOOL_PLACE
                                                                          : TOOL_AIM,
        .step_size = lab_usual_step(plan),
        .brush = {clamp32(hurtle_cell_of(middle.x), 0, source->map->width - 1),
                  clamp32(hurtle_cell_of(middle.y), 0, source->map->height - 1)}};
    trial_start(&lab->trial, source);
    if (source->map->movers.count > 0 && !plan->keyed)
        lab_notify(
            lab, "The dashed movers do nothing until keys move the box. Press 5, and then steer.");
    for (int32_t i = 0; i < plan->lane_count; i++)
        if (lab->trial.lanes[i].plan.stands_in)
            lab_notify(lab,
                       "Lane %d is for a solver of your own: name it with --program. Until then, "
                       "it uses sweep.",
                       (int)i + 1);
}

void lab_end(lab_screen *lab)
{
    trial_end(&lab->trial);
}
