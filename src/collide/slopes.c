/* The rule for slopes: what a box does when a face refuses its step. The clock is that of steps.c.
 *
 * Each answer depends only on where the box stands and which way it heads. So a move that is cut
 * into parts ends in the same place.
 */
#include "slopes.h"

static const hurtle_vector waits = {0, 0};
static const hurtle_vector down = {0, 1};

static hurtle_vector plus(hurtle_vector a, hurtle_vector b, int32_t times)
{
    return (hurtle_vector){a.x + times * b.x, a.y + times * b.y};
}

static bool is_free(const terrain *land, area box, hurtle_vector by)
{
    return !hurtle_refusal_of(land, box, by).refused;
}

/* It has to press into the face. A push within 1 in 256 of square on would only tremble. */
bool hurtle_slides_on(face line, hurtle_vector heading)
{
    const int64_t press = -dot(heading, line.normal);
    return press > 0 && dot(heading, stair_of(line, heading)) * HURTLE_CELL > press;
}

/* Adding the normal never changes how far along the face the box is, so the whole move becomes its
 * exact projection. That path is a zigzag, which needs room. With none, the box goes by stairs,
 * which only lead forward, so it always comes to rest in a corner. */
static hurtle_vector slide(const terrain *land, area box, direction way, face line,
                           hurtle_vector heading)
{
    const hurtle_vector step = vector_of(way);
    const hurtle_vector stair = stair_of(line, heading);
    const hurtle_vector turned = plus(step, line.normal, 1);
    if (!is_free(land, box, stair))
        return waits;
    if (hurtle_slides_on(line, heading)) {
        if (is_free(land, box, plus(line.normal, stair, PROBE_STAIRS)) &&
            is_free(land, box, turned))
            return turned;
        return dot(step, stair) > 0 ? stair : waits;
    }
    /* Heading exactly along a shaft of its own size, it cannot wait for the other axis. */
    const bool in_shaft = dot(heading, line.normal) == 0 && way.axis == long_axis(line) &&
                          !is_free(land, box, away_from(line, !way.axis));
    return in_shaft ? stair : waits;
}

/* A step along the face's long axis is kept, with one unit out of the face. The other is lost. So a
 * walker keeps its speed on a gentle floor and stands still there, and falls down a steep one. */
static hurtle_vector grip(const terrain *land, area box, direction way, face line)
{
    const hurtle_vector climb = plus(vector_of(way), away_from(line, !way.axis), 1);
    return way.axis == long_axis(line) && is_free(land, box, climb) ? climb : waits;
}

/* Whether a walker that steps off its floor finds it again one unit lower, on or from a face. */
static bool floor_falls_away(const terrain *land, area box, hurtle_vector step)
{
    const refusal before = hurtle_refusal_of(land, box, down);
    if (!before.refused || !is_free(land, moved(box, step), down))
        return false;
    const refusal after = hurtle_refusal_of(land, moved(box, plus(step, down, 1)), down);
    return after.refused && !(is_zero(before.face.normal) && is_zero(after.face.normal));
}

stride hurtle_stride(const terrain *land, area box, direction way, hurtle_vector heading,
                     bool grips)
{
    const hurtle_vector step = vector_of(way);
    const refusal why = hurtle_refusal_of(land, box, step);
    if (!why.refused) {
        const bool follows =
            grips && way.axis == AXIS_X && heading.y >= 0 && floor_falls_away(land, box, step);
        return (stride){plus(step, down, follows), why};
    }
    if (is_zero(why.face.normal))
        return (stride){waits, why};
    return (stride){
        grips ? grip(land, box, way, why.face) : slide(land, box, way, why.face, heading), why};
}
