/* Large, dim shapes behind the map. The far ones scroll more slowly, which gives depth. */
#include "draw/backdrop.h"

enum { CELL = HURTLE_CELL, LAYERS = 5, FAR_DOWN = 1 << 20 };

typedef enum shape { NO_SHAPE, SKY, SUN, RIDGE, TOWERS, PLANETS, STRIPES, SHAFTS } shape;

/* Lengths are in cells. */
typedef struct layer {
    shape shape;
    int32_t distance; /* it scrolls this many times more slowly than the map; 1 lies on the floor */
    int32_t period;   /* across; for the sun, its place */
    int32_t size;
    int32_t height; /* above the foot of the view; on the floor, a shift up and to the left */
} layer;

/* Back to front. Each has the ink of its place. A row that has both walls and a far outline must be
 * repainted whenever the view scrolls, so outlines keep to a few high rows, and the nearest layer
 * has the floor's own colour. */
static const layer layers[MAP_PALETTE_COUNT][LAYERS] = {
    [MAP_PALETTE_SPACE] = {{PLANETS, 1, 96, 4, 1}, {PLANETS, 1, 96, 3}},
    [MAP_PALETTE_DUSK] = {{SKY, 1000, 1, 0, 17},
                          {SKY, 1000, 1, 0, 15},
                          {SUN, 1000, 26, 3, 13},
                          {RIDGE, 12, 14, 3, 12},
                          {RIDGE, 6, 19, 2, 12}},
    [MAP_PALETTE_OCEAN] = {{SHAFTS, 1, 48, 9}},
    [MAP_PALETTE_FACTORY] = {{SKY, 1000, 1, 0, 20}, {SKY, 1000, 1, 0, 17}, {TOWERS, 8, 4, 4, 12}},
    [MAP_PALETTE_CIRCUIT] = {{STRIPES, 1, 24, 8}},
    [MAP_PALETTE_HILLS] = {{SKY, 1000, 1, 0, 19},
                           {SKY, 1000, 1, 0, 17},
                           {SUN, 1000, 10, 2, 15},
                           {RIDGE, 12, 8, 4, 13},
                           {RIDGE, 6, 11, 3, 12}},
};

/* The part of an upright line that a shape covers, in units. */
typedef struct stretch {
    int32_t top, bottom;
} stretch;

static int32_t random_below(int32_t bound, int32_t a, int32_t b)
{
    return (int32_t)(hash_mix(hash_mix(7, (uint64_t)a), (uint64_t)b) >> 33) % bound;
}

/* Of a disc, `across` from its centre. */
static stretch slice(int32_t across, int32_t centre, int32_t radius)
{
    const int32_t half =
        abs32(across) < radius ? square_root(radius * radius - across * across) : 0;
    return (stretch){centre - half, centre + half};
}

/* Peaks and valleys take turns. */
static int32_t summit(const layer *self, int32_t index)
{
    const int32_t half = self->size * CELL / 2;
    return index % 2 * half + random_below(half, index, self->period);
}

/* A shape on the floor repeats downward too: `down` says which of its copies is wanted. */
static stretch stretch_of(const layer *self, int32_t x, int32_t down)
{
    const int32_t period = self->period * CELL;
    const int32_t size = self->size * CELL;
    const int32_t base = -self->height * CELL;
    const int32_t index = x / period;
    const int32_t along = x % period;
    switch (self->shape) {
    case SUN:
        return slice(x - period, base, size);
    case RIDGE: {
        const int32_t from = summit(self, index);
        return (stretch){base - from - (summit(self, index + 1) - from) * along / period, FAR_DOWN};
    }
    case TOWERS: {
        const int32_t chimney = along / CELL == 1 && index % 3 == 0 ? 2 : 0;
        return (stretch){base - (random_below(self->size, index, period) + chimney) * CELL,
                         FAR_DOWN};
    }
    case PLANETS:
        return slice(along - period / 2 - base,
                     down * period + (7 + random_below(12, index, down)) * CELL + base, size);
    case STRIPES:
        return (stretch){0, along < size ? FAR_DOWN : 0};
    case SHAFTS:
        return (stretch){down * period + along - period, down * period + along - period + size};
    default:
        return (stretch){base, FAR_DOWN};
    }
}

/* One column of the view, in pixels of half a row. */
typedef struct strip {
    uint8_t inks[2 * CANVAS_MAX_ROWS];
    int32_t count;
    int32_t first, end; /* all others are floor */
} strip;

/* `seen` is in map columns and rows, and `foot` is the lowest that its bottom can be. */
static void add_layer(strip *out, const layer *self, ink colour, const camera *view, rect seen,
                      int32_t column, int32_t foot)
{
    const int32_t zoom = camera_zoom(view);
    const int32_t left = max32(view->origin[0], 0);
    const int32_t x =
        (2 * (column - left + left / self->distance) + 1) * UNITS_PER_COLUMN / (2 * zoom);
    const int32_t bottom = seen.top + seen.height;
    const bool is_far = self->distance > 1;
    /* The row of its own y = 0. The distance sinks as the view climbs, but never out of sight. */
    const int32_t zero = is_far ? bottom + min32((foot - bottom) / self->distance, 4 * zoom) : 0;
    const int32_t first = is_far ? 0 : seen.top / zoom / self->period;
    for (int32_t down = first; down <= (is_far ? 0 : bottom / zoom / self->period + 1); down++) {
        const stretch part = stretch_of(self, x, down);
        const int32_t top = max32(row_of(2 * zoom * part.top) + 2 * (zero - seen.top), 0);
        const int32_t end =
            min32(row_of(2 * zoom * part.bottom) + 2 * (zero - seen.top), out->count);
        if (top >= end)
            continue;
        memset(out->inks + top, (int)colour, (size_t)(end - top));
        out->first = min32(out->first, top);
        out->end = max32(out->end, end);
    }
}

static bool is_nearest(const layer *own, int32_t index)
{
    return own->distance > 1 && (index == LAYERS - 1 || own[index + 1].shape == NO_SHAPE);
}

static bool is_wall(const cell *at)
{
    return at->style.fore == INK_WALL ||
           (at->style.back >= INK_WALL && at->style.back <= INK_WALL_TOP);
}

/* Only an empty character can show two pixels, or the sun, against which little would stand out. */
static void show_through(cell *target, uint8_t upper, uint8_t lower, bool unicode, bool is_far)
{
    style *how = &target->style;
    const bool is_mark = how->fore == INK_BACKDROP || how->fore == INK_BACKDROP_BRIGHT;
    const bool hides_stars =
        upper != lower || (is_far && (upper != INK_FLOOR || target->glyph != U'─'));
    if (target->glyph == ' ' && how->emphasis & REVERSE)
        return;
    if (how->back == INK_FLOOR && (target->glyph == ' ' || (is_mark && hides_stars))) {
        *target = cell_of_glyph(upper != lower && unicode ? U'▄' : ' ', (style){lower, upper});
        return;
    }
    const uint8_t behind = upper == INK_SUN ? INK_SUN - 1 : upper;
    how->fore = how->fore == INK_FLOOR ? behind : how->fore;
    how->back = how->back == INK_FLOOR ? behind : how->back;
}

void backdrop_paint_layers(const painter *p, const map *level)
{
    const int32_t zoom = camera_zoom(p->view);
    const rect whole = {0, 0, level->width * 2 * zoom, level->height * zoom};
    const rect seen = rect_overlap(whole, camera_seen(p->view));
    const layer *own = layers[level->palette];
    const bool has_shadows =
        level->palette == MAP_PALETTE_GARDEN || level->palette == MAP_PALETTE_CIRCUIT;
    if (p->page->look.depth != DEPTH_256 || seen.height == 0)
        return;
    strip line;
    for (int32_t column = seen.left; column < seen.left + seen.width; column++) {
        line.count = line.first = 2 * seen.height;
        line.end = 0;
        memset(line.inks, INK_FLOOR, (size_t)line.count);
        for (int32_t i = 0; i < LAYERS && own[i].shape != NO_SHAPE; i++)
            add_layer(&line, &own[i], is_nearest(own, i) ? INK_FLOOR : (ink)(INK_LAYER + i),
                      p->view, seen, column, whole.height);
        cell *top = camera_cell(p->view, p->page, column, seen.top);
        const int32_t end = has_shadows ? seen.height : (line.end + 1) / 2;
        for (int32_t row = has_shadows ? 0 : line.first / 2; row < end; row++) {
            cell *target = top + row * p->page->width;
            /* The light comes from the left, so a shadow begins one cell in. */
            if (has_shadows && row > 0 && is_wall(target - p->page->width) &&
                is_wall(target - p->page->width - min32(column - seen.left, 2)))
                show_through(target, INK_SHADOW, INK_SHADOW, false, false);
            else
                show_through(target, line.inks[2 * row], line.inks[2 * row + 1],
                             p->page->look.unicode, own->distance > 1);
        }
    }
}
