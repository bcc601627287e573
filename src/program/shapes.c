#include "program/shapes.h"

/* The library rounds to whole units, so it is asked about shapes that are this much larger. */
enum { FINE = 64 };

hurtle_convex convex_moved(hurtle_convex shape, hurtle_vector by)
{
    for (int32_t i = 0; i < shape.count; i++)
        shape.corners[i] = plus(shape.corners[i], by);
    return shape;
}

hurtle_box convex_bounds(const hurtle_convex *shape)
{
    hurtle_vector low = shape->corners[0];
    hurtle_vector high = low;
    for (const hurtle_vector *at = shape->corners; at < shape->corners + shape->count; at++) {
        low = (hurtle_vector){min32(low.x, at->x), min32(low.y, at->y)};
        high = (hurtle_vector){max32(high.x, at->x), max32(high.y, at->y)};
    }
    const int32_t radius = shape->radius;
    return (hurtle_box){low.x - radius, low.y - radius, high.x - low.x + 2 * radius,
                        high.y - low.y + 2 * radius};
}

hurtle_vector vector_turned(hurtle_vector vector, int32_t degrees)
{
    static const int32_t sines[] = {0, 16962, 32768, 46341, 56756, 63303, 65536};
    for (degrees = (degrees % 360 + 360) % 360; degrees >= 90; degrees -= 90)
        vector = opposite(perpendicular(vector));
    return minus(hurtle_scaled(vector, sines[(90 - degrees) / SHAPES_TURN], 65536),
                 hurtle_scaled(perpendicular(vector), sines[degrees / SHAPES_TURN], 65536));
}

hurtle_vector vector_of_length(hurtle_vector vector, int32_t length)
{
    const int64_t own = hurtle_root_up(dot(vector, vector), 1024 * 1024, 0);
    return hurtle_scaled(vector, (int64_t)length * 1024, max64(own, 1));
}

static bool is_within_reach(hurtle_vector vector)
{
    return max32(abs32(vector.x), abs32(vector.y)) <= SHAPES_REACH;
}

const char *shapes_objection(const shapes_question *asked)
{
    const hurtle_convex *a = &asked->shapes[0];
    const hurtle_convex *b = &asked->shapes[1];
    for (const hurtle_convex *shape = a; shape <= b; shape++) {
        bool is_near = is_within_reach(asked->moves[shape - a]);
        for (int32_t i = 0; i < shape->count; i++)
            is_near &= is_within_reach(shape->corners[i]);
        if (!is_near || shape->radius > SHAPES_MAX_RADIUS)
            return "a shape or a move is too large";
        if (!hurtle_convex_is_valid(shape))
            return "a polygon must be convex, with its corners in order";
        if ((shape->count == 1) != (shape->radius > 0))
            return "a circle has one corner and a radius, and a polygon has more and radius 0";
    }
    if (asked->kind == ASK_IMPACT && (a->count > 1 || hurtle_separate(a, b).overlap))
        return "for an impact, A is a circle that does not overlap B";
    const hurtle_vector between = minus(a->corners[0], b->corners[0]);
    const int32_t reach = a->radius + b->radius;
    if (asked->kind == ASK_BOUNCE &&
        (a->count + b->count > 2 || dot(between, between) != reach * reach))
        return "a bounce is between two circles that touch exactly";
    return NULL;
}

hurtle_separation shapes_separation_at(const shapes_question *asked, hurtle_vector shift)
{
    const hurtle_convex a = convex_moved(asked->shapes[0], shift);
    return hurtle_separate(&a, &asked->shapes[1]);
}

static hurtle_convex enlarged(hurtle_convex shape)
{
    for (int32_t i = 0; i < shape.count; i++)
        shape.corners[i] = hurtle_scaled(shape.corners[i], FINE, 1);
    shape.radius *= FINE;
    return shape;
}

static int64_t nearest(double value)
{
    return (int64_t)(value + (value < 0 ? -0.5 : 0.5));
}

/* To the nearest of so many parts of 1, so that no digit is printed that means nothing. */
static shapes_answer rounded(shapes_answer answer, double parts)
{
    for (int32_t i = 0; i < COUNT_OF(answer.values); i++)
        answer.values[i] = (double)nearest(answer.values[i] * parts) / parts;
    return answer;
}

/* hurtle_exchange rounds its normal and its restitution, which at high speed is more than the
 * tolerance. */
static shapes_answer bounce(const shapes_question *asked)
{
    const hurtle_vector normal = minus(asked->shapes[0].corners[0], asked->shapes[1].corners[0]);
    const int64_t closing = max64(dot(minus(asked->moves[1], asked->moves[0]), normal), 0);
    const double change =
        (double)(closing * (100 + asked->restitution)) / (double)(100 * dot(normal, normal));
    const int32_t *masses = asked->masses;
    const double a_share = masses[1] == 0 ? 1 : (double)masses[1] / (masses[0] + masses[1]);
    shapes_answer after;
    for (int32_t i = 0; i < 2; i++) {
        after.values[2 * i] = asked->moves[i].x + (a_share - i) * change * normal.x;
        after.values[2 * i + 1] = asked->moves[i].y + (a_share - i) * change * normal.y;
    }
    return after;
}

shapes_answer shapes_solve(const shapes_question *asked)
{
    const hurtle_convex a = enlarged(asked->shapes[0]);
    const hurtle_convex b = enlarged(asked->shapes[1]);
    if (asked->kind == ASK_BOUNCE)
        return rounded(bounce(asked), 10);
    if (asked->kind == ASK_IMPACT) {
        const hurtle_circle_impact impact = hurtle_cast_circle(
            (hurtle_circle){a.corners[0], a.radius}, hurtle_scaled(asked->moves[0], FINE, 1), &b);
        return rounded((shapes_answer){{(double)impact.time / HURTLE_MOMENTS}}, 1e5);
    }
    const hurtle_separation found = hurtle_separate(&a, &b);
    if (asked->kind == ASK_OVERLAP)
        return (shapes_answer){{found.overlap}};
    return rounded(
        (shapes_answer){{(double)found.way_out.x / FINE, (double)found.way_out.y / FINE}}, 10);
}

static hurtle_vector fine_shift(const shapes_question *asked, shapes_answer answer)
{
    const double *said = answer.values;
    const bool is_time = asked->kind == ASK_IMPACT;
    const int64_t x = nearest(FINE * (is_time ? said[0] * asked->moves[0].x : said[0]));
    const int64_t y = nearest(FINE * (is_time ? said[0] * asked->moves[0].y : said[1]));
    const int64_t most = FINE * SHAPES_REACH;
    return (hurtle_vector){(int32_t)max64(-most, min64(x, most)),
                           (int32_t)max64(-most, min64(y, most))};
}

hurtle_vector shapes_shift(const shapes_question *asked, shapes_answer answer)
{
    const bool moves = asked->kind == ASK_OUT || asked->kind == ASK_IMPACT;
    return hurtle_scaled(fine_shift(asked, answer), moves, FINE);
}

/* Below 0 if they are apart. */
static int32_t depth_of(hurtle_convex a, const hurtle_convex *b)
{
    const hurtle_separation found = hurtle_separate(&a, b);
    return found.axes[found.shallowest].depth;
}

bool shapes_accepts(const shapes_question *asked, shapes_answer answer, int32_t tolerance)
{
    const hurtle_convex a = enlarged(asked->shapes[0]);
    const hurtle_convex b = enlarged(asked->shapes[1]);
    const hurtle_vector by = fine_shift(asked, answer);
    const int32_t slack = tolerance * FINE;
    const double said = answer.values[0];
    if (asked->kind == ASK_OVERLAP)
        return said == 1 ? depth_of(a, &b) >= -slack : depth_of(a, &b) <= slack;
    if (asked->kind == ASK_OUT) /* it frees A, and is as short as any that does */
        return depth_of(convex_moved(a, by), &b) <= slack &&
               hurtle_root_up(dot(by, by), 1, 0) <= max32(depth_of(a, &b), 0) + slack;
    if (asked->kind == ASK_IMPACT) { /* the way is clear until then, and there they touch */
        const hurtle_convex swept = {2, {a.corners[0], plus(a.corners[0], by)}, a.radius};
        return said > -0.001 && said <= 1 && depth_of(swept, &b) <= slack &&
               (said == 1 || depth_of(convex_moved(a, by), &b) >= -slack);
    }
    const shapes_answer right = bounce(asked);
    bool is_close = true;
    for (int32_t i = 0; i < COUNT_OF(right.values); i++)
        is_close &= answer.values[i] >= right.values[i] - tolerance &&
                    answer.values[i] <= right.values[i] + tolerance;
    return is_close;
}
