/* What each fuzz target defines, and what it may use. */
#ifndef FUZZ_TARGET_H
#define FUZZ_TARGET_H

#include "text/glyphs.h"
#include "text/problem.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds)
{
    if (!holds)
        abort();
}

/* Also sets the locale up, as main would. */
static inline span fuzz_text(const uint8_t *data, size_t size)
{
    static bool started;
    started = started || glyphs_start();
    return (span){(const char *)data, size};
}

/* A refusal must name a line and a cause, and be safe to print. */
static inline void require_clear(const problem *fault)
{
    buffer message = {0};
    problem_describe(&message, "file", fault);
    require(fault->where.line > 0 && fault->cause[0]);
    for (span rest = buffer_span(&message); rest.length > 0;)
        require(glyph_width(glyph_take(&rest)) >= 0);
    buffer_free(&message);
}

#endif
