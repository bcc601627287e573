#include "text/version.h"

#include "text/fields.h"

#include <stdio.h>

bool version_read(span number, const char *what, int32_t newest, int32_t *version, place where,
                  problem *fault)
{
    int64_t value = 0;
    if (!span_integer(number, 1, INT32_MAX, &value))
        return FAIL(fault, where, "%s must be a number such as %d, not '%.*s'", what, (int)newest,
                    SPAN_SHOWN(number));
    if (version)
        *version = (int32_t)value;
    return value <= newest || FAIL(fault, where, "%s %d needs a newer hurtle", what, (int)value);
}

bool version_read_line(lines *reader, const char *kind, int32_t newest, problem *fault)
{
    char what[32];
    span word;
    span rest = lines_next_content(reader) ? field_bare(reader->line) : span_of("");
    if (!span_take_word(&rest, &word) || !name_is(word, "hurtle") ||
        !span_take_word(&rest, &word) || !name_is(word, kind))
        return FAIL(fault, (place){max32(reader->number, 1), 1},
                    "not a %s: it does not start with the line 'hurtle %s %d'", kind, kind,
                    (int)newest);
    rest = span_trim(rest);
    snprintf(what, sizeof what, "%s format", kind);
    return version_read(rest, what, newest, NULL, lines_place(reader, rest), fault);
}
