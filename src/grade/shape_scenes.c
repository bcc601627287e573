/* Scenes of two shapes. Each is made round (0, 0), and the builder's `turn` chooses its variant. */
#include "grade/scenes.h"

enum { FAR = 4000 }; /* units: no two shapes overlap at this distance */

static hurtle_vector any_vector(scene_builder *s, int32_t least, int32_t most)
{
    const int32_t y = scene_roll(s, -1000, 1000);
    const hurtle_vector way = vector_turned((hurtle_vector){1000, y}, 90 * scene_roll(s, 0, 3));
    return vector_of_length(way, scene_roll(s, least, most));
}

static hurtle_convex any_circle(scene_builder *s, int32_t size)
{
    return (hurtle_convex){1, .radius = scene_roll(s, size / 3, size)};
}

/* One in four is a box. The rest have from three to eight corners, on an ellipse. */
static hurtle_convex any_polygon(scene_builder *s, int32_t size)
{
    const int32_t wide = scene_roll(s, size / 2, size);
    const int32_t high = scene_roll(s, size / 4, size);
    const int32_t tilt = SHAPES_TURN * scene_roll(s, 0, 23);
    const int32_t way = scene_roll(s, 0, 1) ? 1 : -1;
    hurtle_convex shape = {0};
    if (scene_roll(s, 0, 3) == 0)
        return hurtle_convex_of_box((hurtle_box){-wide, -high, 2 * wide, 2 * high});
    for (int32_t angle = 0; angle <= 315; angle += SHAPES_TURN * scene_roll(s, 3, 8)) {
        const hurtle_vector round = vector_turned((hurtle_vector){wide, 0}, way * angle);
        shape.corners[shape.count++] =
            vector_turned((hurtle_vector){round.x, round.y * high / wide}, tilt);
    }
    return shape;
}

/* A place where A touches B, and the normal there. */
static hurtle_vector any_touch(scene_builder *s, hurtle_vector *normal)
{
    hurtle_vector inside = {0, 0};
    hurtle_vector outside = any_vector(s, FAR, FAR);
    for (int32_t left = FAR; left > 0; left /= 2) {
        const hurtle_vector middle = hurtle_scaled(plus(inside, outside), 1, 2);
        *(shapes_separation_at(&s->test.shapes, middle).overlap ? &inside : &outside) = middle;
    }
    const hurtle_separation found = shapes_separation_at(&s->test.shapes, outside);
    *normal = found.axes[found.shallowest].direction;
    return outside;
}

static shapes_question *begin(scene_builder *s, shapes_kind kind, int32_t a_size)
{
    s->test = (grade_case){.parts = 1, .shapes = {kind}};
    s->test.shapes.shapes[0] = (s->circles > 0 ? any_circle : any_polygon)(s, a_size);
    s->test.shapes.shapes[1] = (s->circles > 1 ? any_circle : any_polygon)(s, 600);
    return &s->test.shapes;
}

/* Puts A in its place, and takes the pair away from (0, 0). */
static void finish(scene_builder *s, hurtle_vector a_at)
{
    hurtle_convex *shapes = s->test.shapes.shapes;
    const hurtle_vector b_at = any_vector(s, 0, 2000);
    shapes[0] = convex_moved(shapes[0], plus(b_at, a_at));
    shapes[1] = convex_moved(shapes[1], b_at);
}

/* Just apart, apart, just overlapping, overlapping, or with the middle of one inside the other. */
void scene_overlap(scene_builder *s)
{
    static const int32_t gaps[][2] = {{3, 15},   {16, 60},   {20, 300},
                                      {-15, -3}, {-80, -20}, {-200, -40}};
    const bool is_deep = s->turn >= COUNT_OF(gaps);
    const int32_t *gap = gaps[s->turn % COUNT_OF(gaps)];
    hurtle_vector normal;
    begin(s, ASK_OVERLAP, s->turn == 6 ? 120 : s->turn == 7 && s->round % 2 ? 1500 : 500);
    const hurtle_vector touch = any_touch(s, &normal);
    finish(s, is_deep ? hurtle_scaled(touch, scene_roll(s, 10, 60), 100)
                      : plus(touch, vector_of_length(normal, scene_roll(s, gap[0], gap[1]))));
}

void scene_way_out(scene_builder *s)
{
    scene_overlap(s);
    s->test.shapes.kind = ASK_OUT;
}

/* The move passes through a place near a touch. */
void scene_impact(scene_builder *s)
{
    enum { HIT, ALONG_AXIS, FAST, GRAZE, PASS, FALL_SHORT, LEAVE, JUST_REACH };
    const int32_t variant = s->turn;
    shapes_question *asked = begin(s, ASK_IMPACT, variant == FAST ? 150 : 400);
    hurtle_vector start;
    do {
        hurtle_vector normal;
        const hurtle_vector touch = any_touch(s, &normal);
        const int32_t gap = scene_roll(s, 4, 40) * (variant >= PASS && variant <= LEAVE ? 1 : -1);
        const hurtle_vector near = plus(touch, vector_of_length(normal, gap));
        hurtle_vector way = any_vector(s, 1000, 1000);
        if (variant == ALONG_AXIS)
            way = vector_turned((hurtle_vector){1, 0}, 90 * scene_roll(s, 0, 3));
        if (variant == GRAZE || variant == PASS)
            way = hurtle_scaled(perpendicular(normal), s->round % 2 ? 1 : -1, 1);
        else if ((dot(way, normal) > 0) != (variant == LEAVE))
            way = opposite(way);
        const int32_t before = variant == LEAVE ? 0 : scene_roll(s, 100, 1200);
        const int32_t after = variant == FALL_SHORT || variant == JUST_REACH ? 0
                              : variant == FAST ? scene_roll(s, 2000, 6000)
                                                : scene_roll(s, 100, 1200);
        start = minus(near, vector_of_length(way, before));
        asked->moves[0] = vector_of_length(way, before + after);
    } while (shapes_separation_at(asked, start).overlap);
    finish(s, start);
}

/* They touch exactly, so the normal is the long side of a whole right triangle. A quarter of them
 * are parting. */
void scene_bounce(scene_builder *s)
{
    static const int32_t triangles[][3] = {{15, 0, 15}, {9, 12, 15}, {12, 5, 13},
                                           {8, 15, 17}, {24, 7, 25}, {20, 21, 29}};
    const int32_t *sides = triangles[(s->turn + s->round) % COUNT_OF(triangles)];
    const int32_t size = 10 * scene_roll(s, 2, 4);
    const int32_t b_mass = s->circles > 1 ? scene_roll(s, 1, 10) : 0;
    shapes_question *asked = &s->test.shapes;
    s->test = (grade_case){.parts = 1, .shapes = {ASK_BOUNCE, {{1}, {1}}}};
    asked->shapes[0].radius = size * scene_roll(s, 4, sides[2] - 4);
    asked->shapes[1].radius = size * sides[2] - asked->shapes[0].radius;
    const hurtle_vector normal =
        vector_turned((hurtle_vector){size * sides[0], size * sides[1]}, 90 * scene_roll(s, 0, 3));
    hurtle_vector closing = any_vector(s, 200, 800);
    if ((dot(closing, normal) > 0) != (s->turn >= 6))
        closing = opposite(closing);
    asked->moves[1] = any_vector(s, 0, b_mass > 0 && s->turn > 1 ? 600 : 0);
    asked->moves[0] = plus(asked->moves[1], closing);
    asked->masses[0] = scene_roll(s, 1, 10);
    asked->masses[1] = b_mass;
    asked->restitution = s->round % 4 == 0 ? 100 * (s->turn % 2) : 5 * scene_roll(s, 1, 19);
    finish(s, normal);
}
