/* Products of 128 bits, for which C11 has no type. */
#include "geometry.h"

#include <stdlib.h>

typedef struct wide {
    uint64_t high, low;
} wide;

/* Long multiplication of the two magnitudes, with digits of 32 bits. */
static wide product(int64_t first, int64_t second)
{
    const uint64_t a = (uint64_t)llabs(first);
    const uint64_t b = (uint64_t)llabs(second);
    const uint64_t carry = (a & UINT32_MAX) * (b & UINT32_MAX) >> 32;
    const uint64_t middle = (a >> 32) * (b & UINT32_MAX) + (a & UINT32_MAX) * (b >> 32) + carry;
    return (wide){(a >> 32) * (b >> 32) + (middle >> 32), a * b};
}

static bool is_less(wide a, wide b)
{
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

/* Long division, a bit at a time. */
static wide quotient(wide number, int64_t by, bool *exact)
{
    const uint64_t divisor = (uint64_t)by;
    wide result = {number.high / divisor, number.low / divisor};
    uint64_t rest = (number.high ? number.high : number.low) % divisor;
    for (int32_t bit = 63; number.high && bit >= 0; bit--) {
        rest = rest << 1 | (number.low >> bit & 1);
        result.low = result.low << 1 | (rest >= divisor);
        rest -= rest >= divisor ? divisor : 0;
    }
    *exact = rest == 0;
    return result;
}

/* The square root, rounded down: each bit is set if the square is then not too large. */
static int64_t root(wide square, bool *exact)
{
    int64_t result = 0;
    for (int64_t bit = INT64_C(1) << (square.high ? 62 : 31); bit > 0; bit >>= 1)
        result |= is_less(square, product(result | bit, result | bit)) ? 0 : bit;
    *exact = !is_less(product(result, result), square);
    return result;
}

int64_t hurtle_multiply_divide(int64_t a, int64_t b, int64_t divisor)
{
    const int64_t size = (int64_t)quotient(product(a, b), divisor, &(bool){false}).low;
    return (a < 0) != (b < 0) ? -size : size;
}

int64_t hurtle_root_up(int64_t a, int64_t b, int64_t c)
{
    const wide first = product(a, b);
    const wide second = product(c, c);
    if (is_less(first, second))
        return -1;
    bool exact = false;
    const int64_t down =
        root((wide){first.high - second.high - (first.low < second.low), first.low - second.low},
             &exact);
    return down + !exact;
}

int64_t hurtle_over_length(int64_t value, hurtle_vector axis)
{
    bool divides = false;
    bool is_square = false;
    const int64_t size =
        root(quotient(product(value, value), dot(axis, axis), &divides), &is_square);
    return value >= 0 ? size : -size - !(divides && is_square);
}

static int32_t nearest(int32_t value, int64_t part, int64_t whole)
{
    const int64_t twice = hurtle_multiply_divide(2 * (int64_t)value, part, whole);
    return (int32_t)(twice - twice / 2);
}

hurtle_vector hurtle_scaled(hurtle_vector vector, int64_t part, int64_t whole)
{
    return (hurtle_vector){nearest(vector.x, part, whole), nearest(vector.y, part, whole)};
}
