/* A ray from the centre of the box, and the cells that it visits. */
#include "lab/figure.h"

enum { MOST_STEPS = 200 }; /* later cells are counted, but not listed */

typedef struct ray {
    lane *lane;
    hurtle_vector from, move;
    bool stopped;
    hurtle_vector cell, end; /* the last cell, and where the ray entered it */
} ray;

static void visit_cell(void *context, const hurtle_test *test)
{
    ray *self = context;
    if (self->stopped)
        return;
    const hurtle_vector index = {hurtle_cell_of(test->area.x), hurtle_cell_of(test->area.y)};
    const bool across = index.x != self->cell.x;
    const int32_t speed = across ? self->move.x : self->move.y;
    const int32_t line = ((across ? index.x : index.y) + (speed < 0)) * HURTLE_CELL;
    const hurtle_time time = {abs32(line - (across ? self->from.x : self->from.y)),
                              max32(abs32(speed), 1)};
    int32_t *measures = self->lane->now.measures;
    self->stopped = test->hit;
    self->cell = index;
    self->end = (hurtle_vector){test->body.x, test->body.y};
    measures[MEASURE_TIME] = time_in_hundredths(time);
    if (++measures[MEASURE_CELLS] > MOST_STEPS)
        return;

    working *work = &self->lane->log.working;
    const decimal t = decimal_of(measures[MEASURE_TIME]);
    working_step *step = working_add_step(
        work, self->lane->now.box, (hurtle_box){0},
        "The next line that the ray crosses is %c = %d, at t = %d / %d. Cell %d,%d is %s.",
        across ? 'x' : 'y', (int)line, (int)time.part, (int)time.whole, (int)index.x, (int)index.y,
        test->hit ? "a wall" : "free");
    step->shade = box_of_cell(index);
    step->ray_end = self->end;
    working_add_line(work, LINE_TEXT, "%2d  t %s  %c = %-5d cell %d,%d %s",
                     (int)measures[MEASURE_CELLS], t.text, across ? 'x' : 'y', (int)line,
                     (int)index.x, (int)index.y, test->hit ? "wall" : "free");
}

static void run_ray(lane *self, const lab_plan *plan)
{
    const hurtle_grid *grid = self->game.grid;
    const hurtle_vector from = box_centre(self->now.box);
    const hurtle_vector move = plan->move;
    int32_t *measures = self->now.measures;
    hurtle_contact contact = {0};
    const bool hit = hurtle_raycast(grid, from.x, from.y, move.x, move.y, TILES_SOLID, &contact);
    ray path = {self, from, move, .cell = {hurtle_cell_of(from.x), hurtle_cell_of(from.y)},
                .end = from};
    measures[MEASURE_CELLS] = measures[MEASURE_TIME] = 0;
    /* The library casts a ray by sweeping a box of one unit, so that sweep visits the same cells.
     */
    if (!hit || contact.normal_x != 0 || contact.normal_y != 0)
        hurtle_sweep(NULL, &(hurtle_move){grid,
                                          {from.x, from.y, 1, 1},
                                          move.x,
                                          move.y,
                                          TILES_SOLID,
                                          &(hurtle_observer){&path, .test = visit_cell}});
    measures[MEASURE_HITS] = hit;
    measures[MEASURE_NORMAL_X] = contact.normal_x;
    measures[MEASURE_NORMAL_Y] = contact.normal_y;

    working *work = &self->log.working;
    if (!hit) {
        measures[MEASURE_TIME] = 100;
        working_add_step(work, self->now.box, (hurtle_box){0},
                         "The ray reaches its end and hits nothing. Cells tested: %d.",
                         (int)measures[MEASURE_CELLS])
            ->ray_end = (hurtle_vector){from.x + move.x, from.y + move.y};
        working_add_line(work, LINE_FALSE, "no hit from t = 0 to 1");
        return;
    }
    const decimal t = decimal_of(measures[MEASURE_TIME]);
    working_step *last = working_add_step(
        work, self->now.box, (hurtle_box){0},
        "The ray hits column %d, row %d at t = %s. Cells tested: %d.", (int)contact.column,
        (int)contact.row, t.text, (int)measures[MEASURE_CELLS]);
    last->ray_end = path.end;
    last->outline = hurtle_cell_box(contact.column, contact.row);
    working_add_line(work, LINE_TRUE, "hit at t = %s, normal %d,%d", t.text, (int)contact.normal_x,
                     (int)contact.normal_y);
}

/* The cells that it has visited are shaded and numbered. */
static void sketch(const figure *drawn)
{
    const working_step *steps = drawn->lane->log.working.steps.items;
    const hurtle_box box = drawn->at.box;
    const hurtle_box goal = box_moved(box, drawn->plan->move.x, drawn->plan->move.y);
    for (size_t i = 0; i < drawn->at.steps && steps[i].shade.width > 0; i++)
        FIGURE_ADD(drawn, MARK_SHADE, steps[i].shade);
    FIGURE_ADD(drawn, MARK_AIM, box, box_centre(goal));
    FIGURE_ADD(drawn, MARK_AIM_END, goal);
    if (drawn->at.step)
        FIGURE_ADD(drawn, MARK_PATH, box, drawn->at.step->ray_end);
    for (size_t i = 0; i < drawn->at.steps && i < 99 && steps[i].shade.width > 0; i++)
        FIGURE_ADD(drawn, MARK_NUMBER, steps[i].shade, .label = (int32_t)i + 1);
}

static void describe(buffer *out, const lab_plan *plan, const lane_plan *each, const char *gap)
{
    (void)each;
    const hurtle_vector centre = box_centre(plan->box);
    buffer_printf(out, "The ray starts at %d,%d.%sIt goes %d along x and %d along y.",
                  (int)centre.x, (int)centre.y, gap, (int)plan->move.x, (int)plan->move.y);
}

const lab_method method_ray = {"ray", run_ray, sketch, describe};
