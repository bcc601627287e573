/* Lengths and angles, in integers. */
#include "sim/match.h"

/* Newton's method, from a guess that is never too small. */
int32_t vector_length(hurtle_vector v)
{
    const int64_t square = (int64_t)v.x * v.x + (int64_t)v.y * v.y;
    int64_t root = (int64_t)max32(abs32(v.x), abs32(v.y)) + min32(abs32(v.x), abs32(v.y)) / 2;
    while (root > 0 && root * root > square)
        root = (root + square / root) / 2;
    return (int32_t)root;
}

hurtle_vector vector_scaled(hurtle_vector v, int32_t length)
{
    /* A short vector is stretched first, or the root of 2 would count as 1. */
    const int32_t stretch = max32(abs32(v.x), abs32(v.y)) < 1024 ? 1024 : 1;
    const int64_t whole = max32(vector_length((hurtle_vector){v.x * stretch, v.y * stretch}), 1);
    return (hurtle_vector){(int32_t)((int64_t)v.x * stretch * length / whole),
                           (int32_t)((int64_t)v.y * stretch * length / whole)};
}

int32_t vector_cosine(hurtle_vector a, hurtle_vector b)
{
    a = vector_scaled(a, 1000);
    b = vector_scaled(b, 1000);
    return (a.x * b.x + a.y * b.y) / 10000;
}
