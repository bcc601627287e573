#include "text/glyphs.h"

#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

bool glyphs_start(void)
{
    return setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8");
}

uint32_t glyph_take(span *text)
{
    wchar_t code = (unsigned char)text->at[0];
    size_t used = 1;
    if (code >= 0x80)
        used = mbrtowc(&code, text->at, text->length, &(mbstate_t){0});
    const bool broken = used > 4 || code > 0x10ffff;
    *text = span_after(*text, broken ? 1 : used);
    return broken ? GLYPH_BROKEN : (uint32_t)code;
}

void glyph_add(buffer *out, uint32_t code)
{
    if (code < 0x80) {
        buffer_put_char(out, (char)code);
        return;
    }
    char bytes[MB_LEN_MAX];
    const size_t length = wcrtomb(bytes, (wchar_t)code, &(mbstate_t){0});
    buffer_add(out, length <= 4 ? (span){bytes, length} : span_of("?"));
}

int32_t glyph_width(uint32_t code)
{
    if (code < 0xa0)
        return code >= ' ' && code < 0x7f ? 1 : -1;
    /* Line separators, and the marks that reorder the text around them. */
    if ((code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069))
        return -1;
    return code == GLYPH_BROKEN ? -1 : wcwidth((wchar_t)code);
}

static int32_t take_columns(span *text)
{
    if (!glyph_is_plain(text->at[0]))
        return abs32(glyph_width(glyph_take(text)));
    *text = (span){text->at + 1, text->length - 1};
    return 1;
}

int32_t glyphs_width(span text)
{
    int32_t columns = 0;
    while (text.length > 0)
        columns += take_columns(&text);
    return columns;
}

span glyphs_fit(span text, int32_t columns)
{
    span fitted = {text.at, 0};
    while (text.length > 0 && (columns -= take_columns(&text)) >= 0)
        fitted.length = (size_t)(text.at - fitted.at);
    return fitted;
}

span glyphs_take_line(span *rest, int32_t columns)
{
    span paragraph;
    span later;
    span_split(*rest, '\n', &paragraph, &later);
    span line = glyphs_fit(paragraph, max32(columns, 2));
    if (line.length == paragraph.length) {
        *rest = later;
        return line;
    }
    size_t gap = line.length;
    while (gap > 0 && paragraph.at[gap] != ' ')
        gap--;
    line.length = gap > 0 ? gap : line.length;
    *rest = span_after(*rest, line.length + (gap > 0));
    return line;
}

void glyphs_add_clean(buffer *out, span text)
{
    while (text.length > 0) {
        const uint32_t code = glyph_take(&text);
        glyph_add(out, code == '\t' ? ' ' : glyph_width(code) < 0 ? '?' : code);
    }
}

void glyphs_copy_clean(char *out, size_t size, span text)
{
    buffer clean = {0};
    glyphs_add_clean(&clean, text);
    while (clean.length >= size || (clean.length > 0 && (clean.data[clean.length] & 0xc0) == 0x80))
        clean.length--;
    snprintf(out, clean.length + 1, "%s", buffer_text(&clean));
    buffer_free(&clean);
}
