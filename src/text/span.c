#include "text/span.h"

#include <string.h>

span span_of(const char *text)
{
    return (span){text, strlen(text)};
}

span span_after(span text, size_t count)
{
    count = count < text.length ? count : text.length;
    return (span){text.at + count, text.length - count};
}

bool span_equal(span a, span b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.at, b.at, a.length) == 0);
}

bool span_starts(span text, const char *prefix)
{
    const span wanted = span_of(prefix);
    return text.length >= wanted.length && span_equal((span){text.at, wanted.length}, wanted);
}

bool span_is(span text, const char *word)
{
    return span_equal(text, span_of(word));
}

size_t span_space(span text)
{
    if (text.length == 0)
        return 0;
    const char c = text.at[0];
    if (c == ' ' || c == '\t' || c == '\r' || c == '\n')
        return 1;
    return c == '\xc2' && text.length > 1 && text.at[1] == '\xa0' ? 2 : 0;
}

static span skip_space(span text)
{
    for (size_t space; (space = span_space(text)) > 0;)
        text = span_after(text, space);
    return text;
}

span span_trim_end(span text)
{
    for (;;) {
        if (text.length >= 1 && span_space(span_after(text, text.length - 1)) == 1)
            text.length -= 1;
        else if (text.length >= 2 && span_space(span_after(text, text.length - 2)) == 2)
            text.length -= 2;
        else
            return text;
    }
}

span span_trim(span text)
{
    return span_trim_end(skip_space(text));
}

bool span_take_word(span *rest, span *word)
{
    *rest = skip_space(*rest);
    *word = (span){rest->at, 0};
    while (word->length < rest->length && span_space(span_after(*rest, word->length)) == 0)
        word->length++;
    *rest = span_after(*rest, word->length);
    return word->length > 0;
}

bool span_split(span text, char separator, span *before, span *after)
{
    const char *found = text.length > 0 ? memchr(text.at, separator, text.length) : NULL;
    const size_t length = found ? (size_t)(found - text.at) : text.length;
    *before = (span){text.at, length};
    *after = span_after(text, length + 1);
    return found != NULL;
}

static bool digits_value(span digits, size_t most, int64_t *value)
{
    *value = 0;
    if (digits.length > most)
        return false;
    for (size_t i = 0; i < digits.length; i++) {
        if (digits.at[i] < '0' || digits.at[i] > '9')
            return false;
        *value = *value * 10 + (digits.at[i] - '0');
    }
    return true;
}

static int64_t take_sign(span *text)
{
    const bool negative = span_starts(*text, "-");
    *text = span_after(*text, negative || span_starts(*text, "+"));
    return negative ? -1 : 1;
}

bool span_integer(span text, int64_t low, int64_t high, int64_t *value)
{
    const int64_t sign = take_sign(&text);
    if (!digits_value(text, 18, value) || text.length == 0)
        return false;
    *value *= sign;
    return *value >= low && *value <= high;
}

bool span_pair(span text, int32_t low, int32_t high, hurtle_vector *pair)
{
    span first;
    span second;
    int64_t x = 0;
    int64_t y = 0;
    for (const char *mark = ",xX "; *mark && !span_split(text, *mark, &first, &second);)
        mark++;
    if (!span_integer(span_trim(first), low, high, &x) ||
        !span_integer(span_trim(second), low, high, &y))
        return false;
    *pair = (hurtle_vector){(int32_t)x, (int32_t)y};
    return true;
}

bool span_decimal(span text, int64_t scale, int64_t *value)
{
    const int64_t sign = take_sign(&text);
    span whole;
    span fraction;
    /* "6,000" could be six or six thousand, so a comma may not have three digits after it. */
    if (!span_split(text, '.', &whole, &fraction) && span_split(text, ',', &whole, &fraction) &&
        fraction.length == 3)
        return false;
    int64_t part = 0;
    if (whole.length + fraction.length == 0 || !digits_value(whole, 9, value) ||
        !digits_value(fraction, 12, &part))
        return false;
    int64_t power = 1;
    for (size_t i = 0; i < fraction.length; i++)
        power *= 10;
    *value = sign * (*value * scale + (part * scale + power / 2) / power);
    return true;
}

bool span_hex(span text, uint64_t *value)
{
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    *value = 0;
    for (size_t i = 0; i < text.length; i++) {
        const char *digit = memchr(digits, text.at[i], sizeof digits - 1);
        if (!digit)
            return false;
        *value = *value << 4 | (uint64_t)(digit - digits) % 16;
    }
    return text.length >= 1 && text.length <= 16;
}
