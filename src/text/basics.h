/* Small things that every layer above the collision library uses. */
#ifndef TEXT_BASICS_H
#define TEXT_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof *(array)))

#ifdef __GNUC__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define VPRINTF_LIKE(format_index) __attribute__((format(printf, format_index, 0)))
#else
#define VPRINTF_LIKE(format_index)
#define PRINTF_LIKE(format_index)
#endif

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int64_t min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high)
{
    return max32(low, min32(value, high));
}

static inline int32_t abs32(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t sign32(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* Folds a value into a running hash. Stored files depend on it, so it can never change. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

/* Rounded down. */
static inline int32_t square_root(int64_t square)
{
    int64_t root = 0;
    for (int64_t bit = 1 << 30; bit > 0; bit /= 2)
        root += (root + bit) * (root + bit) <= square ? bit : 0;
    return (int32_t)root;
}

#endif
