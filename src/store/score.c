#include "store/score.h"

#include "os/files.h"
#include "text/fields.h"
#include "text/version.h"

#define LAST_DATE INT64_C(253402300799) /* the end of the year 9999 */

void score_write_head(buffer *out, const player_name *name, int64_t date)
{
    buffer_printf(out, "hurtle score %d\nname: %s\ndate: %lld\n", SCORE_FORMAT, name->text,
                  (long long)date);
}

bool score_read_field(lines *reader, const char *key, span *value, problem *fault)
{
    field parts;
    if (!lines_next_content(reader) || !field_split(reader->line, &parts) ||
        !name_is(parts.key, key))
        return FAIL(fault, (place){reader->number, 1}, "expected '%s:'", key);
    *value = parts.value;
    return true;
}

bool score_read_name(lines *reader, player_name *name, problem *fault)
{
    span value;
    if (!score_read_field(reader, "name", &value, fault))
        return false;
    *name = player_name_of(value);
    return (value.length > 0 && span_is(value, name->text)) ||
           FAIL(fault, lines_place(reader, value), "not a name that a player can give");
}

bool score_read_number(lines *reader, const char *key, int64_t most, int64_t *out, problem *fault)
{
    span value;
    return score_read_field(reader, key, &value, fault) &&
           (span_integer(field_bare(value), 0, most, out) ||
            FAIL(fault, lines_place(reader, value), "'%s' is a whole number from 0 to %lld", key,
                 (long long)most));
}

bool score_parse_head(score *out, span text, problem *fault)
{
    lines reader;
    player_name name;
    *out = (score){0};
    text.length = text.length < SCORE_HEAD_BYTES ? text.length : SCORE_HEAD_BYTES;
    if (!lines_open(&reader, text, fault) ||
        !version_read_line(&reader, "score", SCORE_FORMAT, fault) ||
        !score_read_name(&reader, &name, fault))
        return false;
    *out = score_of(&name, 0, 0);
    return score_read_number(&reader, "date", LAST_DATE, &out->date, fault);
}

bool score_read_head(score *out, const char *path, problem *fault)
{
    buffer head = {0};
    const bool sound = file_peek(path, SCORE_HEAD_BYTES, &head)
                           ? score_parse_head(out, buffer_span(&head), fault)
                           : FAIL(fault, NOWHERE, "not a file that can be read");
    buffer_free(&head);
    return sound;
}
