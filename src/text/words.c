#include "text/words.h"

#include "text/fields.h"

span take_word(word_reader *in)
{
    span word;
    span after;
    while (span_take_word(&in->rest, &word) && word.at[0] == ',')
        in->rest = (span){word.at + 1, word.length - 1 + in->rest.length};
    if (span_split(word, ',', &word, &after))
        in->rest = (span){after.at, after.length + in->rest.length};
    in->where = in->line ? lines_place(in->line, word) : in->where;
    return word;
}

bool words_left(word_reader in)
{
    return take_word(&in).length > 0;
}

bool take_name(word_reader *in, const char *const *names, const char *what, int32_t *index)
{
    const span word = take_word(in);
    return name_choose(word, names, what, index, in->where, in->fault);
}

bool take_number(word_reader *in, const char *what, int32_t low, int32_t high, int32_t *value)
{
    const span word = take_word(in);
    int64_t number = 0;
    if (word.length == 0)
        return FAIL_IN(in, "%s is missing", what);
    if (!span_integer(word, low, high, &number))
        return FAIL_IN(in, "%s must be a whole number from %d to %d, not '%.*s'", what, (int)low,
                       (int)high, SPAN_SHOWN(word));
    *value = (int32_t)number;
    return true;
}

bool take_vector(word_reader *in, int32_t reach, hurtle_vector *vector)
{
    const int32_t low = reach == INT32_MAX ? INT32_MIN : -reach;
    return take_number(in, "an x", low, reach, &vector->x) &&
           take_number(in, "a y", low, reach, &vector->y);
}

bool take_box(word_reader *in, int32_t reach, hurtle_box *box)
{
    hurtle_vector corner = {0, 0};
    const bool has_corner = take_vector(in, reach, &corner);
    *box = (hurtle_box){corner.x, corner.y};
    return has_corner && take_number(in, "the box's width", 1, reach, &box->width) &&
           take_number(in, "the box's height", 1, reach, &box->height);
}

bool take_end(word_reader *in)
{
    const span word = take_word(in);
    return word.length == 0 || FAIL_IN(in, "unexpected '%.*s' at the end", SPAN_SHOWN(word));
}
