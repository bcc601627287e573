/* The shapes, against another method in exact arithmetic: the convex hull of the differences of all
 * corners, which is the set of moves that bring one polygon to touch the other. */
#include "collide/hurtle_shapes.h"
#include "support/test.h"

#include <math.h>

/* Products here reach 200 bits. One is kept as digits of 32 bits. */
enum { DIGITS = 8, MOST = HURTLE_MAX_CORNERS * HURTLE_MAX_CORNERS };
__extension__ typedef __int128 wide;
typedef struct big {
    uint32_t digit[DIGITS];
} big;

static big big_product(wide a, wide b)
{
    big out = {{0}};
    a = a < 0 ? -a : a;
    b = b < 0 ? -b : b;
    for (int i = 0; i < 4; i++) {
        uint64_t carry = 0;
        for (int k = 0; k < 4; k++) {
            carry += (uint64_t)(uint32_t)(a >> 32 * i) * (uint32_t)(b >> 32 * k) + out.digit[i + k];
            out.digit[i + k] = (uint32_t)carry;
            carry >>= 32;
        }
        out.digit[i + 4] = (uint32_t)carry;
    }
    return out;
}

/* The sign of |a b| - |c d|. */
static int compare(wide a, wide b, wide c, wide d)
{
    const big left = big_product(a, b);
    const big right = big_product(c, d);
    for (int i = DIGITS - 1; i >= 0; i--)
        if (left.digit[i] != right.digit[i])
            return left.digit[i] < right.digit[i] ? -1 : 1;
    return 0;
}

typedef struct point {
    int64_t x, y;
} point;

typedef struct hull {
    int count;
    point at[MOST + 1];
} hull;

static wide turn(point a, point b, point c)
{
    return (wide)(b.x - a.x) * (c.y - a.y) - (wide)(b.y - a.y) * (c.x - a.x);
}

static wide along(point a, point b, point c)
{
    return (wide)(b.x - a.x) * (c.x - a.x) + (wide)(b.y - a.y) * (c.y - a.y);
}

/* Gift wrapping. */
static void wrap(hull *out, const point *all, int count)
{
    check(count > 0, "no points");
    point next = all[0];
    for (int i = 0; i < count; i++)
        next = all[i].x < next.x || (all[i].x == next.x && all[i].y < next.y) ? all[i] : next;
    out->count = 0;
    do {
        const point from = out->at[out->count++] = next;
        for (int i = 0; i < count; i++) {
            const wide side = turn(from, next, all[i]);
            if (side < 0 || (side == 0 && along(from, all[i], all[i]) > along(from, next, next)))
                next = all[i];
        }
    } while (next.x != out->at[0].x || next.y != out->at[0].y);
    out->at[out->count] = next;
}

/* The places of `a`, relative to where it is and times `scale`, at which the polygons meet. If `a`
 * sweeps along a move, it is given already multiplied. */
static void differences(hull *out, const hurtle_convex *a, const hurtle_convex *b, int64_t scale,
                        point sweep)
{
    point all[MOST];
    int count = 0;
    for (int end = 0; end < (sweep.x || sweep.y ? 2 : 1); end++)
        for (int i = 0; i < a->count; i++)
            for (int k = 0; k < b->count; k++)
                all[count++] = (point){(b->corners[k].x - a->corners[i].x) * scale - end * sweep.x,
                                       (b->corners[k].y - a->corners[i].y) * scale - end * sweep.y};
    wrap(out, all, count);
}

/* The sign of (the distance from the origin to the hull, which is negative inside it) - length. */
static int distance_against(const hull *shape, int64_t length)
{
    const point origin = {0, 0};
    bool inside = shape->count > 2;
    int least = 1; /* the distance to the outline, against |length| */
    for (int i = 0; i < shape->count; i++) {
        const point from = shape->at[i];
        const point to = shape->at[i + 1];
        const wide side = turn(from, to, origin);
        const wide part = along(from, to, origin);
        const wide whole = along(from, to, to);
        const point end = part <= 0 ? from : to;
        const int sign = part <= 0 || part >= whole
                             ? compare(along(origin, end, end), 1, length, length)
                             : compare(side, side, (wide)length * length, whole);
        inside &= side > 0;
        least = sign < least ? sign : least;
    }
    return inside ? (length >= 0 ? -1 : -least) : length < 0 ? 1 : least;
}

static int gap_against(const hurtle_convex *a, const hurtle_convex *b, int64_t length)
{
    hull shape;
    differences(&shape, a, b, 1, (point){0, 0});
    return distance_against(&shape, length + a->radius + b->radius);
}

static bool overlaps_by(const hurtle_convex *a, hurtle_vector move, const hurtle_convex *b,
                        int64_t time)
{
    hull shape;
    differences(&shape, a, b, HURTLE_MOMENTS, (point){move.x * time, move.y * time});
    return distance_against(&shape, (int64_t)(a->radius + b->radius) * HURTLE_MOMENTS) < 0;
}

/* Small ranges give shapes that touch or are degenerate. The largest tries the limits. */
static int32_t random_reach(uint64_t *seed)
{
    static const int32_t reaches[] = {2, 4, 6, 12, 300, 20000, HURTLE_SHAPE_REACH};
    return reaches[roll(seed, 0, 6)];
}

static int32_t random_within(uint64_t *seed, int32_t low, int32_t high)
{
    return roll(seed, 0, 9) > 0 ? roll(seed, low, high) : roll(seed, 0, 1) ? low : high;
}

static hurtle_vector random_vector(uint64_t *seed, int32_t reach)
{
    const int32_t x = random_within(seed, -reach, reach);
    return (hurtle_vector){x, random_within(seed, -reach, reach)};
}

static hurtle_convex random_shape(uint64_t *seed, int32_t reach, int most_corners)
{
    point all[8];
    hull outline;
    const int count = roll(seed, 1, most_corners);
    const hurtle_vector centre = random_vector(seed, reach / 2);
    for (int i = 0; i < count; i++) {
        const hurtle_vector at = random_vector(seed, reach / 2);
        all[i] = (point){centre.x + at.x, centre.y + at.y};
    }
    wrap(&outline, all, count);
    hurtle_convex shape = {0};
    const bool backward = roll(seed, 0, 1);
    for (int i = 0; i < outline.count; i++) {
        const point at = outline.at[backward ? outline.count - i : i];
        for (int copies = roll(seed, 0, 15) ? 1 : 2; copies > 0; copies--)
            shape.corners[shape.count++] = (hurtle_vector){(int32_t)at.x, (int32_t)at.y};
    }
    if (roll(seed, 0, count > 1 ? 1 : 5) > 0)
        shape.radius =
            random_within(seed, 0, reach / 2 < HURTLE_MAX_RADIUS ? reach / 2 : HURTLE_MAX_RADIUS);
    return shape;
}

static hurtle_convex moved(hurtle_convex shape, hurtle_vector by)
{
    for (int i = 0; i < shape.count; i++)
        shape.corners[i] = (hurtle_vector){shape.corners[i].x + by.x, shape.corners[i].y + by.y};
    return shape;
}

static hurtle_convex dot_at(hurtle_vector at)
{
    return hurtle_convex_of_circle((hurtle_circle){at, 0});
}

static int cases(void)
{
    return getenv("HURTLE_TEST_LONG") ? 1000000 : 10000;
}

TEST(overlap_the_way_out_and_the_closest_points_match_exact_arithmetic)
{
    uint64_t seed = 1;
    int touching = 0;
    int overlapping = 0;
    for (int i = 0; i < cases(); i++) {
        const int32_t reach = random_reach(&seed);
        const hurtle_convex a = random_shape(&seed, reach, 5);
        const hurtle_convex b = random_shape(&seed, reach, 8);
        const hurtle_separation found = hurtle_separate(&a, &b);
        const hurtle_closest near = hurtle_closest_points(&a, &b);
        const int gap = gap_against(&a, &b, 0);
        touching += gap == 0;
        overlapping += gap < 0;
        check(found.status == HURTLE_OK && found.overlap == (gap < 0) && near.overlap == (gap < 0),
              "case %d: overlap", i);
        if (gap < 0) {
            const int32_t depth = found.axes[found.shallowest].depth;
            const hurtle_convex freed = moved(a, found.way_out);
            check(gap_against(&a, &b, -depth) >= 0 && gap_against(&a, &b, 1 - depth) < 0,
                  "case %d: depth", i);
            check(gap_against(&freed, &b, 0) >= 0 &&
                      hypot(found.way_out.x, found.way_out.y) < depth + 2,
                  "case %d: way out", i);
            continue;
        }
        const hurtle_convex on_a = dot_at(near.on_a);
        const hurtle_convex on_b = dot_at(near.on_b);
        check(gap_against(&a, &b, near.distance) >= 0 && gap_against(&a, &b, near.distance + 1) < 0,
              "case %d: distance", i);
        check(gap_against(&on_a, &a, 2) < 0 && gap_against(&on_b, &b, 2) < 0 &&
                  fabs(hypot(near.on_a.x - near.on_b.x, near.on_a.y - near.on_b.y) - near.distance -
                       0.5) < 2.7,
              "case %d: points", i);
    }
    assert_between(touching, cases() / 50, cases());
    assert_between(overlapping, cases() / 5, cases() * 4 / 5);
}

TEST(the_time_of_impact_matches_exact_arithmetic)
{
    uint64_t seed = 2;
    int hits = 0;
    for (int i = 0; i < cases(); i++) {
        const int32_t reach = random_reach(&seed);
        const hurtle_convex ball = random_shape(&seed, reach, 1);
        const hurtle_convex shape = random_shape(&seed, reach, 8);
        const hurtle_vector move =
            random_vector(&seed, roll(&seed, 0, 7) ? reach : HURTLE_SHAPE_REACH);
        const hurtle_circle circle = {ball.corners[0], ball.radius};
        const hurtle_circle_impact impact = hurtle_cast_circle(circle, move, &shape);
        check(impact.status == HURTLE_OK &&
                  impact.hit == overlaps_by(&ball, move, &shape, HURTLE_MOMENTS),
              "case %d: hit", i);
        if (!impact.hit) {
            assert_int_equal(impact.time, HURTLE_MOMENTS);
            assert_true(impact.centre.x == circle.centre.x + move.x &&
                        impact.centre.y == circle.centre.y + move.y);
            continue;
        }
        const hurtle_convex stopped =
            hurtle_convex_of_circle((hurtle_circle){impact.centre, ball.radius});
        check(gap_against(&stopped, &shape, 0) >= 0 && (impact.normal.x || impact.normal.y),
              "case %d: stop", i);
        if (gap_against(&ball, &shape, 0) < 0) {
            assert_int_equal(impact.time, 0);
            continue;
        }
        hits++;
        check(!overlaps_by(&ball, move, &shape, impact.time) &&
                  overlaps_by(&ball, move, &shape, impact.time + 1),
              "case %d: time", i);
        check(gap_against(&stopped, &shape, 3 + (int64_t)(hypot(move.x, move.y) / HURTLE_MOMENTS)) <
                  0,
              "case %d: gap", i);
        check((int64_t)impact.normal.x * move.x + (int64_t)impact.normal.y * move.y <= 0,
              "case %d: normal", i);
    }
    assert_between(hits, cases() / 20, cases());
}

TEST(the_two_circle_tests_match_exact_arithmetic)
{
    uint64_t seed = 3;
    for (int i = 0; i < cases(); i++) {
        const int32_t reach = random_reach(&seed);
        const hurtle_convex a = random_shape(&seed, reach, 1);
        const hurtle_convex b = random_shape(&seed, reach, 1);
        const hurtle_circle circle = {a.corners[0], a.radius};
        const hurtle_vector corner = random_vector(&seed, reach / 2);
        const int32_t width = roll(&seed, 1, reach / 2);
        const hurtle_box box = {corner.x, corner.y, width, roll(&seed, 1, reach / 2)};
        const hurtle_convex square = hurtle_convex_of_box(box);
        assert_int_equal(
            hurtle_circle_and_circle(circle, (hurtle_circle){b.corners[0], b.radius}).overlap,
            gap_against(&a, &b, 0) < 0);
        assert_int_equal(hurtle_circle_and_box(circle, box).overlap,
                         gap_against(&a, &square, 0) < 0);
    }
}

TEST(each_answer_holds_its_working)
{
    const hurtle_projection shadow =
        hurtle_project((hurtle_vector){100, 0}, (hurtle_vector){-3, 4});
    assert_true(shadow.dot == -300 && shadow.axis_squared == 25 && shadow.length == -60);
    assert_true(shadow.along.x == 36 && shadow.along.y == -48 && shadow.across.x == 64 &&
                shadow.across.y == 48);

    const hurtle_box box = {0, 0, 100, 50};
    const hurtle_circle ball = {{130, 90}, 60};
    const hurtle_circle_test test = hurtle_circle_and_box(ball, box);
    assert_true(test.nearest.x == 100 && test.nearest.y == 50 && test.distance_squared == 2500 &&
                test.reach_squared == 3600);

    const hurtle_convex a = hurtle_convex_of_circle(ball);
    const hurtle_convex b = hurtle_convex_of_box(box);
    const hurtle_separation found = hurtle_separate(&a, &b);
    assert_true(found.count == 3 && found.shallowest == 2 && found.way_out.x == 6 &&
                found.way_out.y == 8);
    assert_true(found.axes[0].a.low == 30 && found.axes[0].a.high == 150 &&
                found.axes[0].b.high == 50 && found.axes[0].depth == 20);

    const hurtle_convex above = dot_at((hurtle_vector){40, -7});
    const hurtle_closest near = hurtle_closest_points(&above, &b);
    assert_true(near.corner_of_a && near.edge == 0 && near.distance == 7 && near.on_b.x == 40 &&
                near.on_b.y == 0);

    const hurtle_circle_impact impact =
        hurtle_cast_circle((hurtle_circle){{-104, -3}, 5}, (hurtle_vector){400, 0}, &b);
    assert_true(impact.time == HURTLE_MOMENTS / 4 && impact.corner_times[0] == impact.time &&
                impact.edge_times[3] == -1);
    assert_true(impact.centre.x == -4 && impact.normal.x < 0 &&
                impact.normal.x * 3 == impact.normal.y * 4);
}

TEST(shapes_out_of_range_are_refused)
{
    const hurtle_convex fine = dot_at((hurtle_vector){0, 0});
    const hurtle_convex wrong[] = {{0},
                                   {HURTLE_MAX_CORNERS + 1},
                                   {1, {{INT32_MIN, 0}}},
                                   {1, {{0, 0}}, -1},
                                   {1, {{0, 0}}, HURTLE_MAX_RADIUS + 1},
                                   {4, {{0, 0}, {9, 0}, {2, 2}, {0, 9}}},
                                   {5, {{0, 9}, {5, -8}, {-9, 3}, {9, 3}, {-5, -8}}},
                                   hurtle_convex_of_box((hurtle_box){INT32_MAX, 0, 5, 5}),
                                   hurtle_convex_of_box((hurtle_box){0, 0, 0, 5})};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_int_equal(hurtle_separate(&fine, &wrong[i]).status, HURTLE_INVALID);
        assert_int_equal(hurtle_closest_points(&wrong[i], &fine).status, HURTLE_INVALID);
        assert_int_equal(
            hurtle_cast_circle((hurtle_circle){{0, 0}, 1}, (hurtle_vector){1, 1}, &wrong[i]).status,
            HURTLE_INVALID);
    }
    assert_int_equal(hurtle_separate(&fine, NULL).status, HURTLE_INVALID);
    assert_int_equal(hurtle_project((hurtle_vector){1, 1}, (hurtle_vector){0, 0}).status,
                     HURTLE_INVALID);
}

TESTS(RUN(overlap_the_way_out_and_the_closest_points_match_exact_arithmetic),
      RUN(the_time_of_impact_matches_exact_arithmetic),
      RUN(the_two_circle_tests_match_exact_arithmetic), RUN(each_answer_holds_its_working),
      RUN(shapes_out_of_range_are_refused))
