#include "text/lines.h"

#include "text/glyphs.h"

#include <string.h>

lines lines_of(span text)
{
    return (lines){span_after(text, span_starts(text, "\xef\xbb\xbf") ? 3 : 0), {text.at, 0}};
}

bool lines_open(lines *reader, span text, problem *fault)
{
    *reader = lines_of(text);
    const char *nul = text.length > 0 ? memchr(text.at, '\0', text.length) : NULL;
    if (span_starts(text, "\xff\xfe") || span_starts(text, "\xfe\xff") ||
        (nul && nul - text.at < 2 && text.length > 3 && nul[1] != '\0' && nul[2] == '\0'))
        return FAIL(fault, (place){1, 1}, "the file is UTF-16; save it as UTF-8");
    if (!nul)
        return true;
    lines before = {{text.at, (size_t)(nul - text.at) + 1}, {text.at, 0}};
    while (lines_next(&before))
        continue;
    return FAIL(fault, lines_place(&before, (span){nul, 1}), "a NUL byte: this is not a text file");
}

/* A piece at a time, or looking for an ending that the file never uses would read all of it. */
static size_t line_length(span text)
{
    enum { PIECE = 512 };
    for (size_t length = 0;; length += PIECE) {
        span piece = span_after(text, length);
        span after;
        piece.length = piece.length < PIECE ? piece.length : PIECE;
        span_split(piece, '\n', &piece, &after);
        span_split(piece, '\r', &piece, &after);
        if (piece.length < PIECE)
            return length + piece.length;
    }
}

bool lines_next(lines *reader)
{
    const span rest = reader->rest;
    if (rest.length == 0)
        return false;
    const size_t length = line_length(rest);
    const span ending = span_after(rest, length);
    /* Converting CRLF to CRLF again, as some mailers do, leaves two CRs. */
    reader->rest =
        span_after(ending, span_starts(ending, "\r\r\n") ? 3 : 1U + span_starts(ending, "\r\n"));
    reader->line = span_trim_end((span){rest.at, length});
    reader->whole = (span){rest.at, rest.length - reader->rest.length};
    reader->number++;
    return true;
}

bool line_is_comment(span line)
{
    return span_starts(span_trim(line), ";");
}

bool lines_next_content(lines *reader)
{
    while (lines_next(reader))
        if (reader->line.length > 0 && !line_is_comment(reader->line))
            return true;
    return false;
}

place lines_place(const lines *reader, span part)
{
    place where = {reader->number, 1};
    for (const char *c = reader->line.at; c < part.at; c++)
        where.column += (*c & 0xc0) != 0x80; /* characters, not bytes */
    return where;
}

void lines_add_quoted(buffer *out, const char *prefix, span text)
{
    for (lines reader = {text}; lines_next(&reader);) {
        buffer_add(out, reader.line.length > 0 ? span_of(prefix) : span_trim_end(span_of(prefix)));
        glyphs_add_clean(out, reader.line);
        buffer_put_char(out, '\n');
    }
}
