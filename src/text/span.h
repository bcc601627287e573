/* A borrowed run of bytes, and the ways that parsers take one apart. */
#ifndef TEXT_SPAN_H
#define TEXT_SPAN_H

#include "collide/hurtle.h"
#include "text/basics.h"

typedef struct span {
    const char *at;
    size_t length;
} span;

/* The arguments for "%.*s" in a message, cut so that a huge word cannot crowd out the cause. */
#define SPAN_SHOWN(text) (int)((text).length < 40 ? (text).length : 40), (text).at

span span_of(const char *text);
span span_after(span text, size_t count);
bool span_equal(span a, span b);
bool span_is(span text, const char *word);
bool span_starts(span text, const char *prefix);

/* How many bytes of white space begin the text: 0, 1, or 2 for the no-break space of e-mail. */
size_t span_space(span text);
span span_trim(span text);
span span_trim_end(span text);

/* Takes the next word off the front. False when only white space is left. */
bool span_take_word(span *rest, span *word);
/* Splits at the first separator. Without one, `before` is all of it and the result is false. */
bool span_split(span text, char separator, span *before, span *after);

/* A whole decimal number, with an optional sign and nothing else, from low to high. */
bool span_integer(span text, int64_t low, int64_t high, int64_t *value);
/* Two such numbers, as in "80 20", "80,20" or "80x20". */
bool span_pair(span text, int32_t low, int32_t high, hurtle_vector *pair);
/* A number such as 1.5 or 1,5, times `scale` and rounded. At most 9 digits before the point. */
bool span_decimal(span text, int64_t scale, int64_t *value);
/* Up to sixteen hexadecimal digits. */
bool span_hex(span text, uint64_t *value);

#endif
