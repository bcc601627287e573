/* sweep's shortcut across open ground. It changes no result.
 *
 * An alarm needs care only if something is near. So this loop looks at a strip one cell longer at
 * each end than the edge can be, which needs no arithmetic, and carries only what fits in
 * registers.
 */
#include "sweep.h"

typedef struct coaster {
    const uint8_t *line; /* the bits of the line ahead */
    ptrdiff_t stride;    /* to the line after it */
    int64_t first, sign; /* where the other axis's strip begins, and how that moves */
    uint64_t strip;      /* a mask as long as that strip */
    uint64_t alarm, time_per_cell;
} coaster;

static ALWAYS_INLINE coaster coaster_of(const bit_lines *lines, const axis *a)
{
    return (coaster){bit_line(lines, a->line),
                     lines->stride * a->sign,
                     a->low - 1,
                     a->sign,
                     (UINT64_C(4) << a->span) - 1,
                     a->alarm,
                     a->period * HURTLE_CELL};
}

static ALWAYS_INLINE bool cross_if_clear(coaster *c, const coaster *other, uint64_t end)
{
    if (c->alarm >= end || bits_from(c->line, other->first) & other->strip)
        return false;
    c->line += c->stride;
    c->first += c->sign;
    c->alarm += c->time_per_cell;
    return true;
}

static ALWAYS_INLINE void catch_up(axis *a, const coaster *c)
{
    a->line += c->first + 1 - a->low;
    a->low = c->first + 1;
    a->alarm = c->alarm;
}

void hurtle_sweep_coast(const sweep *s, axis *x, axis *y)
{
    coaster across = coaster_of(&s->move->grid->lines[AXIS_X], x);
    coaster down = coaster_of(&s->move->grid->lines[AXIS_Y], y);
    while (across.alarm < down.alarm ? cross_if_clear(&across, &down, s->end)
                                     : cross_if_clear(&down, &across, s->end))
        continue;
    catch_up(x, &across);
    catch_up(y, &down);
}
