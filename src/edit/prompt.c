#include "edit/panel.h"

bool prompt_read_pair(span typed, int32_t low, int32_t high, brush_point *out)
{
    span first = {typed.at, 0};
    while (first.length < typed.length && !strchr(" ,xX", typed.at[first.length]))
        first.length++;
    span second = span_after(typed, first.length);
    while (second.length > 0 && strchr(" ,xX", second.at[0]))
        second = span_after(second, 1);
    int64_t values[2];
    if (!span_integer(first, low, high, &values[0]) || !span_integer(second, low, high, &values[1]))
        return false;
    *out = (brush_point){(int32_t)values[0], (int32_t)values[1]};
    return true;
}
