/* Bodies that have met exchange momentum.
 *
 * Every impulse is worked out from the old velocities, and all are added at once, so no meeting
 * goes first. That alone would count a body's speed once for each of its meetings, and a crowd
 * would blow up. So an impulse is divided by the larger of its two bodies' counts of meetings. The
 * new velocity is then an average of outcomes that each add no energy, and so adds none itself.
 */
#include "area.h"

static int64_t common_divisor(int64_t a, int64_t b)
{
    while (b != 0) {
        const int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return magnitude(a);
}

static bool is_within(hurtle_vector vector, int32_t limit)
{
    return greatest(magnitude(vector.x), magnitude(vector.y)) <= limit;
}

static bool meeting_is_valid(const hurtle_meeting *met, int32_t count)
{
    return least(met->a, met->b) >= 0 && greatest(met->a, met->b) < count && met->a != met->b &&
           is_within(met->normal, HURTLE_MAX_NORMAL) && met->restitution >= 0 &&
           met->restitution <= HURTLE_ELASTIC;
}

/* How fast they come together, times the length of the normal. */
static int64_t closing_of(const hurtle_mass *bodies, const hurtle_meeting *met)
{
    const hurtle_vector a = bodies[met->a].velocity;
    const hurtle_vector b = bodies[met->b].velocity;
    return ((int64_t)b.x - a.x) * met->normal.x + ((int64_t)b.y - a.y) * met->normal.y;
}

/* The impulse is a whole number of the smallest that changes both velocities by whole numbers. So
 * momentum is kept exactly, and rounding only ever makes the bounce softer. */
static void add_impulse(hurtle_mass *bodies, const hurtle_meeting *met)
{
    hurtle_mass *a = &bodies[met->a];
    hurtle_mass *b = &bodies[met->b];
    const int64_t closing = closing_of(bodies, met);
    const int64_t masses = common_divisor(a->mass, b->mass);
    const int64_t length = common_divisor(met->normal.x, met->normal.y);
    const int64_t sharing = greatest(a->meetings, b->meetings);
    if (closing <= 0 || masses == 0 || length == 0)
        return;
    const int64_t x = met->normal.x / length;
    const int64_t y = met->normal.y / length;
    const int64_t share_a = a->mass == 0 ? 0 : greatest(b->mass / masses, 1);
    const int64_t share_b = b->mass == 0 ? 0 : greatest(a->mass / masses, 1);
    const int64_t least_parting = greatest((share_a + share_b) * (x * x + y * y), 1);
    const int64_t times = closing / length * (HURTLE_ELASTIC + met->restitution) / HURTLE_ELASTIC /
                          least_parting / sharing;
    a->change.x += (int32_t)(times * share_a * x);
    a->change.y += (int32_t)(times * share_a * y);
    b->change.x -= (int32_t)(times * share_b * x);
    b->change.y -= (int32_t)(times * share_b * y);
}

hurtle_status hurtle_exchange(hurtle_mass *bodies, int32_t count, const hurtle_meeting *meetings,
                              int32_t meeting_count)
{
    if (least(count, meeting_count) < 0 || (count > 0 && !bodies) ||
        (meeting_count > 0 && !meetings))
        return HURTLE_INVALID;
    for (int32_t i = 0; i < count; i++)
        if (bodies[i].mass < 0 || bodies[i].mass > HURTLE_MAX_MASS ||
            !is_within(bodies[i].velocity, HURTLE_MAX_VELOCITY))
            return HURTLE_INVALID;
    for (int32_t i = 0; i < meeting_count; i++)
        if (!meeting_is_valid(&meetings[i], count))
            return HURTLE_INVALID;

    for (int32_t i = 0; i < count; i++)
        bodies[i] = (hurtle_mass){bodies[i].velocity, bodies[i].mass};
    for (int32_t i = 0; i < meeting_count; i++) {
        const hurtle_meeting *met = &meetings[i];
        const bool closing = closing_of(bodies, met) > 0;
        bodies[met->a].meetings += closing && bodies[met->a].mass > 0;
        bodies[met->b].meetings += closing && bodies[met->b].mass > 0;
    }
    for (int32_t i = 0; i < meeting_count; i++)
        add_impulse(bodies, &meetings[i]);
    for (int32_t i = 0; i < count; i++) {
        bodies[i].velocity.x += bodies[i].change.x;
        bodies[i].velocity.y += bodies[i].change.y;
    }
    return HURTLE_OK;
}
