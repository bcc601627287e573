/* cmocka, with the headers it needs, and seeded random numbers. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "text/glyphs.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define RUN(name) cmocka_unit_test(name)
#define TESTS(...)                                        \
    int main(void)                                        \
    {                                                     \
        const struct CMUnitTest tests[] = {__VA_ARGS__};  \
        glyphs_start();                                   \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }

/* Fails the test with a message unless the condition holds. Unlike cmocka's own assertions, the
 * analyser can see that this one does not return. */
#define check(condition, ...)      \
    do {                           \
        if (!(condition)) {        \
            fail_msg(__VA_ARGS__); \
            abort();               \
        }                          \
    } while (0)

#define assert_contains(text, part) \
    check(strstr(text, part), "\"%s\" is not in:\n%s", (const char *)(part), (const char *)(text))
#define assert_lacks(text, part) \
    check(!strstr(text, part), "\"%s\" is in:\n%s", (const char *)(part), (const char *)(text))
#define assert_between(value, low, high)                                                 \
    check((value) >= (low) && (value) <= (high), "%s is %lld, not %lld to %lld", #value, \
          (long long)(value), (long long)(low), (long long)(high))

/* A number from low to high inclusive. */
static inline int32_t roll(uint64_t *seed, int32_t low, int32_t high)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)(low + (int64_t)((*seed >> 24) % (uint64_t)((int64_t)high - low + 1)));
}

#endif
