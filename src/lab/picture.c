/* One lane, drawn: the cells, the box, and overlays from the solver's log. */
#include "lab/picture.h"

#include "draw/body.h"
#include "draw/movers.h"
#include "draw/sprites.h"
#include "draw/widgets.h"

/* ---- The cells ---- */

static cell floor_at(const picture *p, lab_point index, bool is_corner)
{
    const bool is_large = p->view->scale > GAME_SCALE;
    const bool is_odd = (index.x + index.y) & 1 && is_large && has_shades(p);
    const bool is_marked = is_corner && is_large && !has_shades(p);
    return cell_of_glyph(is_marked ? either(p, U'·', '.') : ' ',
                         (style){INK_DIM, is_odd ? INK_PANEL : INK_FLOOR});
}

/* From far away, a character that covers many cells shows a wall if any of them is one. */
static hurtle_kind kind_under(const picture *p, hurtle_box under, lab_point index)
{
    const hurtle_grid *grid = p->lane->game.grid;
    if (p->view->scale >= GAME_SCALE)
        return hurtle_grid_get(grid, index.x, index.y);
    under.width = min32(under.width, hurtle_grid_width(grid) * HURTLE_CELL - under.x);
    under.height = min32(under.height, hurtle_grid_height(grid) * HURTLE_CELL - under.y);
    return hurtle_box_overlaps(grid, under, TILES_SOLID) ? TILE_WALL : TILE_FLOOR;
}

static cell tile_at(const picture *p, int32_t column, int32_t row)
{
    const map *level = &p->lab->trial.map;
    const hurtle_box under = view_under(p->view, column, row);
    const lab_point index = {hurtle_cell_of(under.x), hurtle_cell_of(under.y)};
    const lab_point corner =
        view_spot(p->view, (lab_point){index.x * HURTLE_CELL, index.y * HURTLE_CELL});
    if (index.x < 0 || index.y < 0 || index.x >= level->width || index.y >= level->height)
        return has_shades(p) ? sprite_cell(p->page->look, SPRITE_DEEP_WALL, 1, 0, 0)
                             : cell_of_glyph(either(p, U'╱', '/'), ON_FLOOR(INK_FAINT));
    const hurtle_kind kind = kind_under(p, under, index);
    const cell floor = floor_at(p, index, column == corner.x && row == corner.y);
    /* A small thing is drawn once, in the middle of its cell, and the rest fill theirs. */
    const lab_point middle =
        view_spot(p->view, (lab_point){index.x * HURTLE_CELL + HURTLE_CELL / 2 - 1,
                                       index.y * HURTLE_CELL + HURTLE_CELL / 2 - 1});
    const bool is_small = kind == TILE_COIN || kind == TILE_KEY;
    const int32_t half = column - (is_small ? middle.x : corner.x);
    if (kind == TILE_FLOOR || (kind == TILE_PLATFORM && row != corner.y) ||
        (is_small && (row != middle.y || half < 0 || half > 1)))
        return floor;
    cell drawn = sprite_cell(p->page->look, kind, 1, half & 1, 0);
    if (drawn.style.back == INK_FLOOR && kind != TILE_WALL)
        drawn.style.back = floor.style.back;
    return drawn;
}

/* Without keys the game does not run, so a mover is only an outline at its start. */
static void paint_things(const picture *p)
{
    const game *run = &p->lane->game;
    const bool keyed = lab_plan_is_keyed(&p->lab->trial.plan, &p->lane->plan);
    for (int32_t i = run->thing_count - 1; i >= 0; i--) { /* hazards over solids */
        const thing *self = &run->things[i];
        const hurtle_box box = thing_box(self);
        const cell drawn = sprite_cell(p->page->look, thing_sprite(self), 1, 0, 0);
        if (self->gone || (self->plan && !keyed))
            view_outline(p->view, p->page, box, STROKE_DASHED, INK_CRATE);
        else
            canvas_fill(p->page, view_clip(p->view, view_nearest(p->view, box)), drawn.glyph,
                        drawn.style);
    }
}

static void paint_cells(const picture *p)
{
    const rect area = p->view->area;
    for (int32_t row = area.top; row < area.top + area.height; row++)
        for (int32_t column = area.left; column < area.left + area.width; column++)
            canvas_row(p->page, row)[column] = tile_at(p, column, row);
    paint_things(p);
}

/* ---- The tests ---- */

void picture_shade(const picture *p, hurtle_box box)
{
    const rect area = view_clip(p->view, view_touched(p->view, box));
    for (int32_t row = area.top; row < area.top + area.height; row++) {
        for (int32_t column = area.left; column < area.left + area.width; column++) {
            cell *target = &canvas_row(p->page, row)[column];
            if (has_shades(p) &&
                (target->style.back == INK_FLOOR || target->style.back == INK_PANEL))
                target->style.back = INK_ICE;
            else if (target->glyph == ' ' && target->style.back == INK_FLOOR)
                *target = cell_of_glyph('`', ON_FLOOR(INK_SOFT));
        }
    }
}

static void paint_tested_cells(const picture *p)
{
    for (size_t i = 0; i < p->tests; i++)
        picture_shade(p, test_cells(&p->lane->log.tests.items[i]));
}

static void outline_test(const picture *p, hurtle_box area, bool hit)
{
    view_outline(p->view, p->page, area, hit ? STROKE_HEAVY : STROKE_THIN,
                 hit ? INK_COIN : INK_ACCENT);
}

/* Of the edges, only the newest is outlined while stepping, and otherwise the last that hit. */
static void paint_areas(const picture *p)
{
    const lane_log *log = &p->lane->log;
    const hurtle_test *edge = NULL;
    for (size_t i = log_first_drawn(log, p->tests); i < p->tests; i++) {
        const hurtle_test *test = &log->tests.items[i];
        if (test->shape == HURTLE_TEST_BOX)
            outline_test(p, test->area, test->hit);
        else if (test->shape == HURTLE_TEST_EDGE && (test->hit || p->partway))
            edge = test;
    }
    /* Without colour, an outline would rub out the very wall that was hit. */
    if (edge && edge->hit && p->page->look.depth == DEPTH_MONO)
        canvas_fill(p->page, view_clip(p->view, view_touched(p->view, test_cells(edge))), 'X',
                    ON_FLOOR(INK_COIN));
    else if (edge)
        outline_test(p, test_cells(edge), edge->hit);
}

/* Several points may fall in one character, so those that hit go on last. */
static void paint_points(const picture *p, bool hits)
{
    const lane_log *log = &p->lane->log;
    for (size_t i = log_first_drawn(log, p->tests); i < p->tests; i++) {
        const hurtle_test *test = &log->tests.items[i];
        const uint32_t free_mark = p->partway && i + 1 == p->tests ? 'O' : either(p, U'●', 'o');
        if (test->shape == HURTLE_TEST_POINT && test->hit == hits)
            view_mark(p->view, p->page, view_spot(p->view, box_centre(test->area)),
                      hits ? 'X' : free_mark, hits ? INK_COIN : INK_ACCENT);
    }
}

/* ---- The way that it went ---- */

static void paint_trail(const picture *p)
{
    const lane *self = p->lane;
    for (int32_t tick = max32(self->now.tick - LANE_TRAIL + 1, 0); tick < self->now.tick; tick++) {
        const lab_point at = self->now.trail[tick % LANE_TRAIL];
        const lab_point next = self->now.trail[(tick + 1) % LANE_TRAIL];
        const hurtle_box box = box_at(self->now.box, at);
        const lab_point spot = view_spot(p->view, box_centre(box));
        if (abs32(next.x - at.x) >= box.width || abs32(next.y - at.y) >= box.height)
            view_outline(p->view, p->page, box, STROKE_DASHED, INK_DIM);
        else if (view_shows(p->view, spot) && canvas_at(p->page, spot.x, spot.y)->glyph == ' ')
            view_mark(p->view, p->page, spot, either(p, U'·', '.'), INK_DIM);
    }
}

static void paint_path(const picture *p)
{
    const lane_log *log = &p->lane->log;
    lab_point from = box_centre(log->from);
    view_outline(p->view, p->page, log->from, STROKE_DASHED, INK_DIM);
    for (size_t i = 0; i < log->path.count && !p->partway; i++) {
        const lab_point to = box_centre(box_at(log->from, log->path.items[i]));
        view_line(p->view, p->page, from, to, either(p, U'•', '*'), INK_ACCENT);
        from = to;
    }
}

/* The move that is asked for, before any solver has run. */
void picture_paint_aim(const picture *p, hurtle_box box, lab_point move)
{
    const hurtle_box goal = box_moved(box, move.x, move.y);
    view_outline(p->view, p->page, goal, STROKE_DASHED, INK_TEXT);
    view_line(p->view, p->page, box_centre(box), box_centre(goal), either(p, U'·', '.'), INK_TEXT);
}

static uint32_t arrow_for(const picture *p, int32_t x, int32_t y)
{
    const direction way = direction_of(x == 0, x + y);
    return either(p, U"▲▼◀▶"[way], (uint32_t) "^v<>"[way]);
}

/* Each normal stands just ahead of the box, level with the cell that was hit. A faulty solver's
 * may stand in empty space. */
static void paint_normals(const picture *p)
{
    const lane_log *log = &p->lane->log;
    for (size_t i = 0; i < log->contacts.count; i++) {
        const hurtle_contact *hit = &log->contacts.items[i];
        const hurtle_box wall = box_of_cell((lab_point){hit->column, hit->row});
        const hurtle_box box = view_widen(p->view, box_at(log->from, (lab_point){hit->x, hit->y}));
        lab_point face = {clamp32(box_centre(box).x, wall.x, wall.x + HURTLE_CELL - 1),
                          clamp32(box_centre(box).y, wall.y, wall.y + HURTLE_CELL - 1)};
        if (hit->normal_x != 0)
            face.x = hit->normal_x > 0 ? box.x - 1 : box.x + box.width;
        else
            face.y = hit->normal_y > 0 ? box.y - 1 : box.y + box.height;
        view_mark(p->view, p->page, view_spot(p->view, face),
                  arrow_for(p, hit->normal_x, hit->normal_y), INK_FLASH);
    }
}

/* ---- The box, and what it did wrong ---- */

void picture_mark_fault(const picture *p, rect area)
{
    canvas_fill(p->page, view_clip(p->view, area), '!', BOLD_ON(INK_ON_BRIGHT, INK_BAD));
}

/* The latest mistake if it is this tick's, and otherwise the first; NULL if there is none to show.
 */
static const lab_verdict *mistake_of(const picture *p)
{
    const lane *self = p->lane;
    const bool is_fresh = self->log.verdict.kind != VERDICT_EXACT && !p->partway;
    const lab_verdict *fault = is_fresh ? &self->log.verdict : &self->now.first_fault;
    const bool is_shown =
        fault->kind != VERDICT_EXACT && (is_fresh || fault->tick < self->now.tick);
    return is_shown ? fault : NULL;
}

/* Even one unit of overlap colours its character. */
static void paint_overlap(const picture *p, hurtle_box box)
{
    const rect area = view_clip(p->view, view_touched(p->view, box));
    for (int32_t row = area.top; row < area.top + area.height; row++) {
        for (int32_t column = area.left; column < area.left + area.width; column++) {
            const hurtle_box both = box_shared(view_under(p->view, column, row), box);
            if (hurtle_box_overlaps(p->lane->game.grid, both,
                                    TILES_WALLS | HURTLE_KIND(TILE_SPIKES)))
                picture_mark_fault(p, (rect){column, row, 1, 1});
        }
    }
}

static void point_to_box(const picture *p, hurtle_box box)
{
    const rect area = p->view->area;
    const lab_point spot = view_spot(p->view, box_centre(box));
    const lab_point edge = {clamp32(spot.x, area.left, area.left + area.width - 1),
                            clamp32(spot.y, area.top, area.top + area.height - 1)};
    const uint32_t arrow =
        arrow_for(p, sign32(spot.x - edge.x), spot.x == edge.x ? spot.y - edge.y : 0);
    const int32_t left = clamp32(edge.x - 2, area.left, area.left + area.width - 5);
    const style how = BOLD_ON(INK_ON_BRIGHT, INK_BODY);
    canvas_text(p->page, left, edge.y, spot.x < edge.x ? "  box" : "box  ", how);
    canvas_glyph(p->page, spot.x < edge.x ? left : left + 4, edge.y, arrow, how);
}

void picture_paint_box(const picture *p, hurtle_box box)
{
    if (p->lane->inset > 0)
        view_outline(p->view, p->page, view_widen(p->view, box_grown(box, p->lane->inset)),
                     STROKE_THIN, INK_BODY);
    view_solid(p->view, p->page, box);
    paint_overlap(p, box);
    if (view_clip(p->view, view_touched(p->view, box)).width == 0)
        point_to_box(p, box);
}

static void paint_quantised(const picture *p, hurtle_box box)
{
    const rect cells = box_cells(box_grown(box, p->lane->inset), 1);
    view_solid(p->view, p->page,
               (hurtle_box){cells.left * UNITS_PER_COLUMN, cells.top * HURTLE_CELL,
                            cells.width * UNITS_PER_COLUMN, cells.height * HURTLE_CELL});
}

static void paint_run(const picture *p)
{
    const lab_screen *lab = p->lab;
    const lane *self = p->lane;
    const lab_plan *plan = &lab->trial.plan;
    const hurtle_box box = p->partway ? self->log.tests.items[p->tests - 1].body : self->now.box;
    const lab_verdict *mistake = mistake_of(p);
    const bool shows_tests =
        !(lab->hidden & HIDE_TESTS) &&
        (p->partway || (self->plan.method == METHOD_SOLVER && plan->gravity == 0));
    const bool shows_path = !(lab->hidden & HIDE_PATH);

    if (shows_tests)
        paint_tested_cells(p);
    if (mistake && mistake->obstacle && mistake->kind != VERDICT_INSIDE)
        picture_mark_fault(p, view_touched(p->view, box_of_cell(mistake->cell)));
    if (shows_path && !lab_plan_is_keyed(plan, &self->plan) && self->now.tick == 0)
        picture_paint_aim(p, plan->box, plan->move);
    if (shows_path && self->now.tick > 0) {
        paint_trail(p);
        paint_path(p);
    }
    picture_paint_bodies(p);
    if (shows_tests)
        paint_areas(p);
    if (mistake)
        view_outline(p->view, p->page, box_at(box, mistake->exact), STROKE_DOUBLE, INK_GOOD);
    picture_paint_box(p, box);
    picture_name_bodies(p, box);
    if (shows_path && !p->partway)
        paint_normals(p);
    if (shows_tests) {
        paint_points(p, false);
        paint_points(p, true);
    }
}

void lab_paint_picture(const lab_screen *lab, const lab_pane *pane, canvas *page)
{
    const lane *self = &lab->trial.lanes[pane->lane];
    picture p = {lab, self, &pane->view, page};
    p.partway = lab_is_partway(lab, self, &p.tests);
    paint_cells(&p);
    if (pane->quantised)
        paint_quantised(&p, p.partway && !lane_has_working(&self->plan)
                                ? self->log.tests.items[p.tests - 1].body
                                : self->now.box);
    else if (lane_has_working(&self->plan))
        picture_paint_step(&p);
    else
        paint_run(&p);
    if (lab->tool == TOOL_PAINT && !pane->quantised)
        view_outline(p.view, page, box_of_cell(lab->brush), STROKE_HEAVY, INK_FLASH);
}
