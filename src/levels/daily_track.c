/* Lays a daily track out, from an outline in maps/daily; README.txt there says how one is written.
 * A round brush carves each road out of solid wall, which leaves every bend banked. */
#include "levels/daily.h"
#include "levels/embedded.h"
#include "text/fields.h"

#include <stdlib.h>
#include <string.h>

/* In cells. A road is cut into stretches, each with one feature. */
enum { SIDE = 1000, MARGIN = 12, RADIUS = 5, BEVEL = 5, STRETCH = 24, CHECKPOINT_GAP = 150 };
enum { LATTICE = 10, OPEN = 6 };

typedef hurtle_vector point; /* a corner between cells */

/* Lengths are from the middle of the stretch. Across the road, down is positive for a runner. */
typedef struct feature {
    char letter, tile;
    int32_t along, across, aside; /* a diamond of the tile, cut short along the road */
    int32_t bulge, swerve;        /* the road is so much wider here, and so far to one side */
    const char *mover;            /* the words of its line, or NULL */
    int32_t length, width, from, to;
} feature;

static const feature features[] = {
    {'C', 'C', 1, RADIUS + 4},
    {'E', 'E', 1, RADIUS + 4},
    {'A', '>', 7, 11},                                              /* lifts a runner up a shaft */
    {'$', '$', 1, 1},                                               /* coins */
    {'s', '$', 1, 1, .swerve = -5},                                 /* a chicane, or a hill */
    {'d', '$', 1, 1, 3, .swerve = 4},                               /* a dip */
    {'>', '>', 1, 3, 3},                                            /* a pad on one side */
    {'i', '#', 4, 4, .bulge = 4},                                   /* an island */
    {'t', '#', 3, 3, RADIUS},                                       /* a tooth, or a ramp */
    {'B', 'B', 2, 2, .bulge = 2},                                   /* a bumper */
    {'~', '~', 6, 6, 4},                                            /* a pond */
    {'_', '_', 9, 12},                                              /* ice */
    {'^', '^', 1, 1, RADIUS},                                       /* spikes */
    {'g', .mover = "speed 5 pause 0.4", 2, 4, -RADIUS, RADIUS - 4}, /* a gate */
    {'b', '$', 1, 1, 8, 4, 0, "speed 2 one-way", 8, 1, RADIUS, RADIUS + 3}, /* a lift in a bowl */
};

typedef struct builder {
    uint64_t random;
    buffer *header;
    bool has_gravity, has_start;
    span letters;                            /* of the features, to be used in turn */
    int32_t laid, since_checkpoint;          /* features, and cells */
    int32_t lattice[2][LATTICE];             /* the column or row for each digit */
    uint8_t depth[SIDE][SIDE];               /* how open a cell is: 0 is wall, and OPEN is floor */
    char cut[SIDE][SIDE], paint[SIDE][SIDE]; /* its slope, and what lies there if it is floor */
} builder;

static int32_t roll(builder *b, int32_t choices)
{
    b->random = hash_mix(b->random, 1);
    return (int32_t)((b->random >> 32) % (uint64_t)choices);
}

static int32_t length_of(point from, point to)
{
    return max32(abs32(to.x - from.x), abs32(to.y - from.y));
}

static point toward(point from, point to, int32_t cells)
{
    const int32_t length = max32(length_of(from, to), 1);
    return (point){from.x + (to.x - from.x) * cells / length,
                   from.y + (to.y - from.y) * cells / length};
}

/* The brush has a side at each of the sixteen angles that a wall can have, and so has its stroke.
 * A cell is as open as the side that cuts most off it allows. */
static void carve_cell(builder *b, point from, point to, int32_t radius, point cell)
{
    static const point normals[] = {{1, 0}, {2, 1},  {1, 1},  {1, 2},
                                    {0, 1}, {-1, 2}, {-1, 1}, {-2, 1}};
    int32_t least = OPEN;
    char cut = ' ';
    for (int32_t i = 0; i < 2 * COUNT_OF(normals) && least > b->depth[cell.y][cell.x]; i++) {
        const int32_t x = normals[i / 2].x * (i % 2 ? -1 : 1);
        const int32_t y = normals[i / 2].y * (i % 2 ? -1 : 1);
        const int32_t steps = abs32(x) + abs32(y);
        const int32_t side = max32(x * from.x + y * from.y, x * to.x + y * to.y) +
                             (steps == 3 ? 2 * radius : radius + (steps - 1) * radius / 4);
        const int32_t inside = side - x * (cell.x + (x < 0)) - y * (cell.y + (y < 0));
        if (inside * OPEN / steps < least) {
            least = inside * OPEN / steps;
            cut = "\\/-|"[inside == 2 ? 2 + (abs32(x) == 2) : x * y > 0];
        }
    }
    if (least > b->depth[cell.y][cell.x]) {
        b->depth[cell.y][cell.x] = (uint8_t)least;
        b->cut[cell.y][cell.x] = cut;
    }
}

static void carve(builder *b, point from, point to, int32_t radius)
{
    for (int32_t y = min32(from.y, to.y) - radius; y < max32(from.y, to.y) + radius; y++)
        for (int32_t x = min32(from.x, to.x) - radius; x < max32(from.x, to.x) + radius; x++)
            carve_cell(b, from, to, radius, (point){x, y});
}

static point shifted(point at, bool upright, int32_t along, int32_t across)
{
    return (point){at.x + (upright ? across : along), at.y + (upright ? along : across)};
}

static void lay_stretch(builder *b, point from, point to, char letter)
{
    const feature *what = features;
    while (what->letter != letter)
        what++;
    const bool upright = abs32(to.y - from.y) > abs32(to.x - from.x);
    const int32_t way = sign32(upright ? to.y - from.y : to.x - from.x);
    const int32_t side = b->has_gravity || roll(b, 2) ? 1 : -1;
    const point middle =
        shifted(toward(from, to, length_of(from, to) / 2), upright, 0, side * what->swerve);
    const int32_t level = b->has_gravity && !upright ? way * 3 : 0; /* ground to stand on */
    carve(b, from, shifted(middle, upright, -level, 0), RADIUS);
    carve(b, shifted(middle, upright, -level, 0), shifted(middle, upright, level, 0),
          RADIUS + what->bulge);
    carve(b, shifted(middle, upright, level, 0), to, RADIUS);
    for (int32_t along = -what->along; along < what->along; along++) {
        for (int32_t across = -what->across; across < what->across; across++) {
            const point at = shifted(middle, upright, along, across + side * what->aside);
            const int32_t out = (abs32(2 * along + 1) + abs32(2 * across + 1)) / 2 - what->across;
            if (out == 0 && what->tile == '#')
                b->paint[at.y][at.x] = "\\/"[(along < 0) == (across < 0)];
            else if (out <= 0)
                b->paint[at.y][at.x] =
                    (char)(what->tile == '>' ? "<>AV"[2 * upright + (way > 0)] : what->tile);
        }
    }
    if (what->mover) {
        const point start = shifted(middle, upright, -what->length / 2, what->from);
        const point end = shifted(middle, upright, -what->length / 2, what->to);
        const point size = shifted((point){0}, upright, what->length, what->width);
        buffer_printf(b->header, "mover: %d,%d %dx%d to %d,%d %s\n", start.x, start.y, size.x,
                      size.y, end.x, end.y, what->mover);
    }
}

static char choose_feature(builder *b, point from, point to)
{
    b->since_checkpoint += length_of(from, to);
    if (!b->has_start) {
        const point at = toward(from, to, 2);
        b->paint[at.y + (b->has_gravity ? RADIUS - 1 : 0)][at.x] = '@';
        b->has_start = true;
        return '$';
    }
    const bool is_shaft = b->has_gravity && abs32(to.y - from.y) > abs32(to.x - from.x);
    if (is_shaft || length_of(from, to) < STRETCH * 2 / 3)
        return is_shaft && to.y < from.y ? 'A' : '$';
    if (b->since_checkpoint < CHECKPOINT_GAP)
        return b->letters.at[(size_t)b->laid++ % b->letters.length];
    b->since_checkpoint = 0;
    return 'C';
}

/* Takes the first word, which is several joined by '|', and gives one of those. */
static span choose_word(builder *b, span *rest)
{
    span word = {0};
    span chosen = {0};
    span_take_word(rest, &word);
    for (int32_t count = 1; word.length > 0; count++) {
        span next;
        span_split(word, '|', &next, &word);
        chosen = roll(b, count) == 0 ? next : chosen;
    }
    return chosen;
}

static void lay_road(builder *b, span words)
{
    const bool has_exit = !b->has_start;
    point points[LATTICE * LATTICE] = {0};
    int32_t count = 0;
    while (words.length > 0)
        for (span pairs = choose_word(b, &words); pairs.length > 1; pairs = span_after(pairs, 2))
            points[count++] =
                (point){b->lattice[0][pairs.at[0] - '0'], b->lattice[1][pairs.at[1] - '0']};
    point at = points[0];
    for (int32_t i = 1; i < count; i++) {
        const point start = toward(points[i - 1], points[i], BEVEL);
        const point end = toward(points[i], points[i - 1], BEVEL);
        carve(b, at, start, RADIUS);
        at = start;
        for (int32_t left = max32(length_of(start, end) / STRETCH, 1); left > 0; left--) {
            const point next = toward(at, end, length_of(at, end) / left);
            const bool is_last = has_exit && left == 1 && i + 1 == count;
            lay_stretch(b, at, next, (char)(is_last ? 'E' : choose_feature(b, at, next)));
            at = next;
        }
    }
    carve(b, at, points[count - 1], RADIUS);
}

static void lay_lattice(builder *b, span spacing)
{
    point least = {0};
    span_pair(spacing, 1, SIDE / LATTICE * 2 / 3, &least);
    for (int32_t axis = 0; axis < 2; axis++) {
        const bool flipped = (axis == 0 || !b->has_gravity) && roll(b, 2);
        const int32_t gap = axis ? least.y : least.x;
        for (int32_t i = 0, at = MARGIN; i < LATTICE; i++, at += gap + roll(b, gap / 2))
            b->lattice[axis][flipped ? LATTICE - 1 - i : i] = at;
    }
}

/* Where two strokes cross, the tip of a long slope may have lost its other half. */
static char character_at(const builder *b, int32_t x, int32_t y)
{
    const char cut = b->cut[y][x];
    const int32_t upright = cut == '|';
    const bool is_stray = (cut == '-' || upright) && b->depth[y - upright][x - !upright] != 2 &&
                          b->depth[y + upright][x + !upright] != 2;
    if (cut != ' ' && !is_stray)
        return (char)(cut ? cut : '#');
    return (char)(b->paint[y][x] ? b->paint[y][x] : ' ');
}

static bool is_outline(const embedded_file *file)
{
    return span_starts(span_of(file->path), "maps/daily/") && strstr(file->path, ".outline");
}

void daily_lay_track(buffer *out, int32_t day, uint64_t seed)
{
    builder *b = memory_zeroed(1, sizeof *b);
    b->random = seed;
    b->header = out;
    const char *outline = embedded_at(is_outline, day % embedded_count(is_outline))->text;
    b->has_gravity = strstr(outline, "physics: gravity");
    lines reader = lines_of(span_of(outline));
    for (field line; lines_next_content(&reader) && field_split(reader.line, &line);) {
        if (span_is(line.key, "spacing"))
            lay_lattice(b, line.value);
        else if (span_is(line.key, "features"))
            b->letters = choose_word(b, &line.value);
        else if (span_is(line.key, "road"))
            lay_road(b, line.value);
        else
            buffer_add(out, reader.whole);
    }
    for (int32_t y = 0; y < max32(b->lattice[1][0], b->lattice[1][LATTICE - 1]) + MARGIN; y++) {
        for (int32_t x = 0; x < max32(b->lattice[0][0], b->lattice[0][LATTICE - 1]) + MARGIN; x++)
            buffer_put_char(out, character_at(b, x, y));
        buffer_put_char(out, '\n');
    }
    free(b);
}
