/* Round and slanted shapes in a terminal. A character is 8 by 8 samples, a bit for each, and shows
 * the block glyph that is nearest to them. */
#include "lab/view.h"

#include "draw/sprites.h"

enum { SIDE = 8, SAMPLES = SIDE * SIDE };

static int32_t count_of(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int32_t)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/* The square of the distance from a point to the corners' outline; below 0 inside a polygon. */
static double distance_squared(const hurtle_convex *shape, double x, double y)
{
    double least = 1e30;
    int32_t sides = 0;
    for (int32_t i = 0; i < shape->count; i++) {
        const hurtle_vector edge = edge_of(shape, i);
        const double dx = x - shape->corners[i].x;
        const double dy = y - shape->corners[i].y;
        const double share = (dx * edge.x + dy * edge.y) / (double)max64(dot(edge, edge), 1);
        const double t = share < 0 ? 0 : share > 1 ? 1 : share;
        const double own =
            (dx - t * edge.x) * (dx - t * edge.x) + (dy - t * edge.y) * (dy - t * edge.y);
        const double side = dy * edge.x - dx * edge.y;
        least = own < least ? own : least;
        sides |= (side > 0) | (side < 0) << 1;
    }
    return shape->count > 2 && (sides == 1 || sides == 2) ? -least : least;
}

static double signed_square(double length)
{
    return length * (length < 0 ? -length : length);
}

/* The samples that are in the shape, once that has grown by so many columns. */
static uint64_t samples_in(const pane_view *view, hurtle_vector spot, const hurtle_convex *shape,
                           double columns)
{
    const double wide = (double)VIEW_ACROSS / view->scale;
    const double x = (spot.x - view->area.left + view->origin.x) * wide;
    const double y = (spot.y - view->area.top + view->origin.y) * 2 * wide;
    const double radius = shape->radius + columns * wide;
    const double middle = distance_squared(shape, x + wide / 2, y + wide);
    /* No sample is as far as 1.2 columns from the middle. */
    if (middle > signed_square(radius + 1.2 * wide))
        return 0;
    if (middle < signed_square(radius - 1.2 * wide))
        return UINT64_MAX;
    uint64_t inside = 0;
    for (int32_t i = 0; i < SAMPLES; i++) {
        const int32_t row = i / SIDE;
        inside |=
            (uint64_t)(distance_squared(shape, x + (i % SIDE + 0.5) * wide / SIDE,
                                        y + (row + 0.5) * 2 * wide / SIDE) < signed_square(radius))
            << i;
    }
    return inside;
}

/* Glyphs from 0 to 15 are quarters, and then come the lower eighths and the left eighths. */
enum { LOWER = 16, LEFT = LOWER + 7, GLYPHS = LEFT + 7 };

static uint64_t samples_of_glyph(int32_t which, uint32_t *glyph)
{
    const uint64_t quarter = 0x0f0f0f0f;
    const int32_t eighths = which - (which < LEFT ? LOWER : LEFT) + 1;
    if (which >= LOWER) {
        *glyph = which < LEFT ? U'▀' + (uint32_t)eighths : U'█' + (uint32_t)(SIDE - eighths);
        return which < LEFT ? UINT64_MAX << SIDE * (SIDE - eighths)
                            : UINT64_C(0x0101010101010101) * ((1U << eighths) - 1);
    }
    uint64_t bits = 0;
    for (int32_t i = 0; i < 4; i++)
        bits |= which >> i & 1 ? quarter << (i % 2 * 4 + i / 2 * 32) : 0;
    *glyph = quadrant_glyph(which);
    return bits;
}

/* A character has two colours. The newest ink counts double, so that a thin line is not lost. */
static cell nearest_cell(const uint8_t *inks, uint8_t newest)
{
    uint64_t of[INK_COUNT + 1] = {0};
    for (int32_t i = 0; i < SAMPLES; i++)
        of[inks[i] - 1] |= UINT64_C(1) << i;
    uint8_t two[2] = {INK_COUNT, INK_COUNT};
    int32_t weights[2] = {0};
    for (int32_t each = 0; each < INK_COUNT; each++) {
        const int32_t weight = of[each] ? count_of(of[each]) * (each == newest ? 2 : 1) : 0;
        const int32_t lesser = weights[1] < weights[0];
        if (weight > weights[lesser]) {
            weights[lesser] = weight;
            two[lesser] = (uint8_t)each;
        }
    }
    cell best = cell_of_glyph(' ', (style){INK_TEXT, two[0]});
    for (int32_t i = 0, most = 0; i < 2 * GLYPHS && weights[1] > 0; i++) {
        uint32_t glyph;
        const uint64_t bits = samples_of_glyph(i / 2, &glyph);
        const uint8_t fore = two[i % 2];
        const uint8_t back = two[!(i % 2)];
        const int32_t right = count_of(bits & of[fore]) + count_of(~bits & of[back]);
        best = right > most ? cell_of_glyph(glyph, (style){fore, back}) : best;
        most = max32(most, right);
    }
    return best;
}

static void paint_samples(raster *self, hurtle_vector spot, uint64_t bits, raster_paint how)
{
    const rect area = self->view->area;
    cell *target = canvas_at(self->page, spot.x, spot.y);
    if (!self->page->look.unicode || self->page->look.depth == DEPTH_MONO) {
        if (count_of(bits) >= SAMPLES * 3 / 8)
            *target = cell_of_glyph(how.pattern, (style){(uint8_t)how.colour, INK_FLOOR});
        return;
    }
    if (!self->inks)
        self->inks = memory_zeroed((size_t)area.width * (size_t)area.height, SAMPLES);
    uint8_t *inks = self->inks + SAMPLES * ((spot.y - area.top) * area.width + spot.x - area.left);
    if (!inks[0])
        memset(inks, target->style.back + 1, SAMPLES);
    for (int32_t i = 0; i < SAMPLES; i++)
        inks[i] = bits >> i & 1 ? (uint8_t)(how.colour + 1) : inks[i];
    *target = nearest_cell(inks, (uint8_t)how.colour);
}

void raster_draw(raster *self, const hurtle_convex *shape, raster_paint how)
{
    const pane_view *view = self->view;
    const bool is_line = shape->count <= 2 && shape->radius == 0;
    const rect touched = view_touched(view, box_grown(convex_bounds(shape), 1));
    const rect area = rect_overlap(view->area, (rect){touched.left - 1, touched.top - 1,
                                                      touched.width + 2, touched.height + 2});
    for (int32_t i = 0; i < area.width * area.height; i++) {
        const hurtle_vector spot = {area.left + i % area.width, area.top + i / area.width};
        uint64_t bits = samples_in(view, spot, shape, is_line ? 0.45 : 0);
        if (bits && how.is_rim && !is_line)
            bits &= ~samples_in(view, spot, shape, -0.8);
        if (bits && how.within)
            bits &= samples_in(view, spot, how.within, 0);
        if (bits)
            paint_samples(self, spot, bits, how);
    }
}
