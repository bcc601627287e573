#include "lab/working.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

working_step *working_add_step(working *work, hurtle_box box, hurtle_box other, const char *format,
                               ...)
{
    LIST_ADD(&work->steps, (working_step){box, other});
    working_step *step = &work->steps.items[work->steps.count - 1];
    va_list values;
    va_start(values, format);
    vsnprintf(step->sentence, sizeof step->sentence, format, values);
    va_end(values);
    return step;
}

void working_add_line(working *work, line_kind kind, const char *format, ...)
{
    working_line line = {work->steps.count - 1, kind};
    va_list values;
    va_start(values, format);
    vsnprintf(line.text, sizeof line.text, format, values);
    va_end(values);
    LIST_ADD(&work->lines, line);
}

static int32_t along_bar(int64_t at, int64_t whole)
{
    return (int32_t)(max64(0, min64(at, whole)) * BAR_WHOLE / max64(whole, 1));
}

void working_add_bar(working *work, size_t step, const char *name, int64_t from, int64_t to,
                     int64_t whole)
{
    working_line line = {step, LINE_BAR, "", along_bar(from, whole), along_bar(to, whole)};
    snprintf(line.text, sizeof line.text, "%s", name);
    LIST_ADD(&work->lines, line);
}

void working_clear(working *work)
{
    work->steps.count = work->lines.count = work->marks.count = work->crowd.count = 0;
}

void working_free(working *work)
{
    free(work->steps.items);
    free(work->lines.items);
    free(work->marks.items);
    free(work->crowd.items);
}

int32_t time_in_hundredths(hurtle_time time)
{
    const int64_t sign = time.part < 0 ? -1 : 1;
    const int64_t size =
        time.whole == 0 ? TIME_LIMIT : (100 * sign * time.part + time.whole / 2) / time.whole;
    return (int32_t)(sign * min64(size, TIME_LIMIT));
}

decimal decimal_of(int32_t hundredths)
{
    decimal out;
    snprintf(out.text, sizeof out.text, "%s%d.%02d", hundredths < 0 ? "-" : "",
             (int)abs32(hundredths / 100), (int)abs32(hundredths % 100));
    return out;
}
