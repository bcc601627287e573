/* A lane as SVG, in the scene's own units. */
#include "lab/figure.h"
#include "lab/handout.h"

enum { CELL = HURTLE_CELL, MOST_LABELS = 20 };

/* A length that looks the same on the page, whatever the size of the scene. */
static int32_t em_of(const figure *drawn)
{
    return max32(max32(drawn->seen.width, drawn->seen.height) / 28, 1);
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

/* A band round a shape is drawn as a wide stroke of its outline. */
static void draw_convex(buffer *out, const hurtle_convex *shape, const char *kind)
{
    if (shape->count == 1) {
        draw_disc(out, shape->corners[0], shape->radius, kind);
        return;
    }
    buffer_printf(out, "<path class=\"%s\" d=\"", shape->radius > 0 ? "grown" : kind);
    for (int32_t i = 0; i < shape->count; i++)
        buffer_printf(out, "%c%d %d", "ML"[i > 0], (int)shape -> corners[i].x,
                      (int)shape->corners[i].y);
    buffer_printf(out, "z\" stroke-width=\"%d\"/>\n", (int)(2 * shape->radius));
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

/* Opens the picture. Its lines are those of the cells, numbered in their middles; or for shapes, a
 * round number of units apart. */
static void begin_figure(buffer *out, const figure *drawn)
{
    const map *level = drawn->lane->game.map;
    const hurtle_box all = drawn->seen;
    const int32_t longer = max32(all.width, all.height);
    const int32_t em = em_of(drawn);
    const bool has_cells = drawn->plan->shape_count == 0;
    int32_t gap = has_cells ? CELL : 10;
    while (!has_cells && longer > 30 * gap)
        gap *= 10;
    const int32_t every = 1 + (longer / gap - 1) / (has_cells ? MOST_LABELS : MOST_LABELS / 2);
    buffer_printf(out, "<svg viewBox=\"%d %d %d %d\" font-size=\"%d\" role=\"img\">\n",
                  (int)(all.x - 2 * em), (int)(all.y - 2 * em), (int)(all.width + 5 * em / 2),
                  (int)(all.height + 5 * em / 2), (int)em);
    for (hurtle_vector index = {0}; index.y < level->height && has_cells; index.y++)
        for (index.x = 0; index.x < level->width; index.x++)
            draw_tile(out, index, lane_tile(drawn->lane, index));
    for (int32_t x = all.x / gap * gap; x < all.x + all.width; x += gap) {
        buffer_printf(out, "<path class=\"grid\" d=\"M%d %dv%d\"/>\n", (int)x, (int)all.y,
                      (int)all.height);
        if (x / gap % every == 0)
            draw_label(out, x + has_cells * CELL / 2, all.y - em, has_cells ? x / CELL : x);
    }
    for (int32_t y = all.y / gap * gap; y < all.y + all.height; y += gap) {
        buffer_printf(out, "<path class=\"grid\" d=\"M%d %dh%d\"/>\n", (int)all.x, (int)y,
                      (int)all.width);
        if (y / gap % every == 0)
            draw_label(out, all.x - em, y + has_cells * CELL / 2, has_cells ? y / CELL : y);
    }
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
    const int32_t em = em_of(self);
    if (!how->on_paper)
        return;
    if (what.shape)
        draw_convex(out, what.shape, how->on_paper);
    else if (what.kind == MARK_LETTER || what.kind == MARK_NAME)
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
    sheet page = {{draw_mark, &run->plan, self,
                   .seen = run->plan.shape_count > 0 ? run->plan.stage : box_of_map(&run->map),
                   with_answer ? HIDE_TESTS | HIDE_PATH : 0},
                  out};
    figure *drawn = &page.figure;
    turn_to(drawn, run, last);
    begin_figure(out, drawn);
    const int32_t notable = with_answer && run->plan.shape_count == 0 ? draw_way(drawn, run) : 0;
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
