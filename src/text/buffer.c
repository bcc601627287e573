#include "text/buffer.h"

#include "text/glyphs.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *memory_zeroed(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        abort();
    return memory;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed > *capacity * 2 ? needed + 16 : *capacity * 2 + 16;
    void *grown = realloc(items, *capacity * size);
    if (!grown)
        abort();
    return grown;
}

static char *extend(buffer *out, size_t length)
{
    out->data = memory_reserve(out->data, &out->capacity, out->length + length + 1, 1);
    out->length += length;
    out->data[out->length] = '\0';
    return out->data + out->length - length;
}

void buffer_add(buffer *out, span text)
{
    if (text.length > 0)
        memcpy(extend(out, text.length), text.at, text.length);
}

void buffer_set(buffer *out, span text)
{
    buffer_truncate(out, 0);
    buffer_add(out, text);
}

void buffer_put(buffer *out, const char *text)
{
    buffer_add(out, span_of(text));
}

void buffer_put_char(buffer *out, char c)
{
    *extend(out, 1) = c;
}

void buffer_put_number(buffer *out, uint32_t number)
{
    char digits[10];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    buffer_add(out, (span){digits + first, sizeof digits - first});
}

void buffer_put_decimal(buffer *out, int32_t value, int32_t scale)
{
    buffer_printf(out, "%d%s", (int)(value / scale), value % scale ? "." : "");
    for (int32_t rest = value % scale; rest > 0; rest = rest * 10 % scale)
        buffer_put_char(out, (char)('0' + rest * 10 / scale));
}

void buffer_printf(buffer *out, const char *format, ...)
{
    char small[160];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(small, sizeof small, format, arguments);
    va_end(arguments);
    if (length < (int)sizeof small) {
        buffer_add(out, (span){small, (size_t)max32(length, 0)});
        return;
    }
    va_start(arguments, format);
    vsnprintf(extend(out, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void buffer_add_json(buffer *out, span text)
{
    buffer_put_char(out, '"');
    while (text.length > 0) {
        const char *start = text.at;
        const uint32_t code = glyph_take(&text);
        if (code == '"' || code == '\\')
            buffer_put(out, code == '"' ? "\\\"" : "\\\\");
        else if (code == '\n')
            buffer_put(out, "\\n");
        else if (code < ' ' || (code >= 0x7f && code < 0xa0) || code == GLYPH_BROKEN)
            buffer_printf(out, "\\u%04x", (unsigned)code);
        else
            buffer_add(out, (span){start, (size_t)(text.at - start)});
    }
    buffer_put_char(out, '"');
}

void buffer_add_csv(buffer *out, span text)
{
    buffer clean = {0};
    const span lead = span_trim(text);
    if (lead.length > 0 && strchr("=+-@", lead.at[0]))
        buffer_put_char(&clean, '\'');
    glyphs_add_clean(&clean, text);
    const bool quoted = strpbrk(buffer_text(&clean), "\",;") != NULL;
    buffer_put(out, quoted ? "\"" : "");
    for (size_t i = 0; i < clean.length; i++) {
        buffer_put(out, clean.data[i] == '"' ? "\"" : "");
        buffer_put_char(out, clean.data[i]);
    }
    buffer_put(out, quoted ? "\"" : "");
    buffer_free(&clean);
}

void buffer_truncate(buffer *out, size_t length)
{
    if (length < out->length) {
        out->length = length;
        out->data[length] = '\0';
    }
}

span buffer_span(const buffer *text)
{
    return (span){buffer_text(text), text->length};
}

const char *buffer_text(const buffer *text)
{
    return text->data ? text->data : "";
}

void buffer_free(buffer *text)
{
    free(text->data);
    *text = (buffer){0};
}
