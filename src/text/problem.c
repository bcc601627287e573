#include "text/problem.h"

#include "text/glyphs.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void problem_set(problem *fault, place where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fault->where = where;
    vsnprintf(fault->cause, sizeof fault->cause, format, arguments);
    va_end(arguments);
}

bool problem_of_errno(problem *fault, const char *doing)
{
    const int cause = errno;
    problem_set(fault, NOWHERE, "cannot %s: %s", doing, strerror(cause));
    errno = cause;
    return false;
}

void problem_describe(buffer *out, const char *file, const problem *fault)
{
    glyphs_add_clean(out, span_of(file));
    if (fault->where.line > 0)
        buffer_printf(out, ":%d:%d", (int)fault->where.line, (int)max32(fault->where.column, 1));
    buffer_put(out, ": ");
    glyphs_add_clean(out, span_of(fault->cause));
}
