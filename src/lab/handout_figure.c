/* A lane as SVG, in the scene's own units. */
#include "lab/figure.h"
#include "lab/handout.h"

enum { CELL = HURTLE_CELL, MOST_LABELS = 20 };

/* A length that looks the same on the page, whatever the size of the map. */
static int32_t em_of(const map *level)
{
    return max32(level->width, level->height) * CELL / 28;
}

static void draw_box(buffer *out, hurtle_box box, const char *kind)
{
    buffer_printf(out, "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n", kind,
                  (int)box.x, (int)box.y, (int)box.width, (int)box.height);
}

static void draw_disc(buffer *out, hurtle_vector at, int32_t radius, const char *kind)
{
    buffer_printf(out, "<circle class=\"%s\" cx=\"%d\" cy=\"%d\" r=\"%d\"/>\n", kind, (int)at.x,
                  (int)at.y, (int)radius);
}

static void draw_label(buffer *out, int32_t x, int32_t y, int32_t value)
{
    buffer_printf(out, "<text x=\"%d\" y=\"%d\">%d</text>\n", (int)x, (int)y, (int)value);
}

static void draw_character(buffer *out, hurtle_vector at, int32_t code)
{
    buffer_printf(out, "<text x=\"%d\" y=\"%d\">&#%d;</text>\n", (int)at.x, (int)at.y, (int)code);
}

/* Every corner of a slope is on its cell's edge, at an end or in the middle. */
static void draw_slope(buffer *out, hurtle_box box, hurtle_face face)
{
    static const hurtle_vector halves[] = {{0, 0}, {1, 0}, {2, 0}, {2, 1},
                                           {2, 2}, {1, 2}, {0, 2}, {0, 1}};
    buffer_put(out, "<polygon class=\"wall\" points=\"");
    for (int32_t i = 0; i < COUNT_OF(halves); i++) {
        const hurtle_vector at = {halves[i].x * CELL / 2, halves[i].y * CELL / 2};
        if (face.a * at.x + face.b * at.y <= face.c)
            buffer_printf(out, "%d,%d ", (int)(box.x + at.x), (int)(box.y + at.y));
    }
    buffer_put(out, "\"/>\n");
}

static void draw_tile(buffer *out, hurtle_vector index, hurtle_kind kind)
{
    const hurtle_box box = box_of_cell(index);
    const hurtle_vector middle = box_centre(box);
    if (kind == TILE_PLATFORM)
        draw_box(out, (hurtle_box){box.x, box.y, CELL, CELL / 4}, "wall");
    else if (kind == TILE_WALL)
        draw_box(out, box, "wall");
    else if (tile_has(kind, TRAIT_SLOPE))
        draw_slope(out, box, hurtle_slope_face(tile_slope(kind)));
    else if (kind == TILE_COIN)
        draw_disc(out, middle, CELL / 4, "coin");
    else if (kind == TILE_SPIKES)
        buffer_printf(out,
                      "<path class=\"spikes\" d=\"M%d %d l64 -256 l64 256 l64 -256 l64 256z\"/>\n",
                      (int)box.x, (int)box.y + CELL);
    else if (kind != TILE_FLOOR)
        draw_character(out, middle, TILE_CHARACTERS[kind]);
}

/* Opens the picture, and draws the cells as they now stand. */
static void begin_figure(buffer *out, const lane *self)
{
    const map *level = self->game.map;
    const hurtle_box all = box_of_map(level);
    const int32_t em = em_of(level);
    const int32_t every = 1 + (max32(level->width, level->height) - 1) / MOST_LABELS;
    buffer_printf(out, "<svg viewBox=\"%d %d %d %d\" font-size=\"%d\" role=\"img\">\n",
                  (int)-2 * em, (int)-2 * em, (int)(all.width + 5 * em / 2),
                  (int)(all.height + 5 * em / 2), (int)em);
    for (hurtle_vector index = {0}; index.y < level->height; index.y++)
        for (index.x = 0; index.x < level->width; index.x++)
            draw_tile(out, index, lane_tile(self, index));
    for (int32_t column = 0; column < level->width; column += every)
        draw_label(out, column * CELL + CELL / 2, -em, column);
    for (int32_t row = 0; row < level->height; row += every)
        draw_label(out, -em, row * CELL + CELL / 2, row);
    buffer_put(out, "<path class=\"grid\" d=\"");
    for (int32_t column = 1; column < level->width; column++)
        buffer_printf(out, "M%d 0V%d", (int)column * CELL, (int)all.height);
    for (int32_t row = 1; row < level->height; row++)
        buffer_printf(out, "M0 %dH%d", (int)row * CELL, (int)all.width);
    buffer_put(out, "\"/>\n");
    draw_box(out, all, "edge");
}

typedef struct sheet {
    figure figure;
    buffer *out;
} sheet;

static void draw_mark(const figure *self, mark what)
{
    buffer *out = ((const sheet *)self)->out;
    const mark_style *how = &mark_styles[what.kind];
    const hurtle_vector middle = box_centre(what.box);
    const int32_t em = em_of(self->lane->game.map);
    if (!how->on_paper)
        return;
    if (what.kind == MARK_LETTER)
        draw_character(out, middle, what.label);
    else if (what.kind == MARK_NUMBER)
        draw_label(out, what.box.x + CELL / 5, what.box.y + CELL / 4, what.label);
    else if (how->shape == SHAPE_POINT)
        draw_disc(out, middle, what.kind == MARK_HIT_POINT ? em / 2 : em / 4, how->on_paper);
    else if (how->shape == SHAPE_LINE)
        buffer_printf(out, "<path class=\"%s\" d=\"M%d %dL%d %d\"/>\n", how->on_paper,
                      (int)middle.x, (int)middle.y, (int)what.to.x, (int)what.to.y);
    else
        draw_box(out, what.box, how->on_paper);
}

/* Follows the run to its end, marking where the box stood whenever it has moved clear of the last
 * such mark. Returns the tick of the first mistake, or else of the last contact, or else the last.
 */
static int32_t draw_way(const figure *drawn, trial *run)
{
    const lane *self = drawn->lane;
    int32_t shown_tick = trial_length(run);
    hurtle_box marked = {0};
    for (int32_t i = 0; i < run->plan.body_count && method_of(&self->plan)->has_bodies; i++)
        FIGURE_ADD(drawn, MARK_WAS, run->plan.bodies[i].box);
    for (trial_seek(run, 0); run->tick < trial_length(run);) {
        if (run->tick == 0 || !hurtle_boxes_overlap(self->now.box, marked)) {
            FIGURE_ADD(drawn, MARK_WAS, marked = self->now.box);
            if (self->inset > 0)
                FIGURE_ADD(drawn, MARK_WAS, lane_sprite(self));
        }
        trial_seek(run, run->tick + 1);
        figure_add_path(drawn);
        shown_tick = self->log.contacts.count > 0 ? run->tick : shown_tick;
    }
    return self->now.first_fault.kind != VERDICT_EXACT ? self->now.first_fault.tick : shown_tick;
}

static void turn_to(figure *drawn, trial *run, int32_t tick)
{
    trial_seek(run, tick);
    drawn->at = lane_moment(drawn->lane, 0);
}

void handout_draw_lane(buffer *out, trial *run, const lane *self, bool with_answer)
{
    const int32_t last = with_answer ? INT32_MAX : 0;
    sheet page = {{draw_mark, &run->plan, self, .seen = box_of_map(&run->map),
                   with_answer ? HIDE_TESTS | HIDE_PATH : 0},
                  out};
    figure *drawn = &page.figure;
    turn_to(drawn, run, last);
    begin_figure(out, self);
    const int32_t notable = with_answer ? draw_way(drawn, run) : 0;
    const int32_t tested = lane_counts_tests(&run->plan, &self->plan) ? notable : 0;
    turn_to(drawn, run, tested);
    figure_add_shades(drawn);
    figure_add_areas(drawn);
    turn_to(drawn, run, last);
    figure_add_things(drawn);
    figure_add_all(drawn);
    turn_to(drawn, run, tested); /* points lie on the box's outline, so they go over it */
    figure_add_points(drawn);
    turn_to(drawn, run, last);
    buffer_put(out, "</svg>\n");
}
