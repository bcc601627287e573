/* Reading text a line at a time, however the editor ended its lines. */
#ifndef TEXT_LINES_H
#define TEXT_LINES_H

#include "text/problem.h"

/* A copy of this is a bookmark. */
typedef struct lines {
    span rest;
    span line;      /* the current one, without its ending or trailing white space */
    int32_t number; /* of the current one, from 1 */
    span whole;     /* the current one, with its ending */
} lines;

/* Skips a byte-order mark. */
lines lines_of(span text);
/* The same, but refuses UTF-16 and other text with NUL bytes in it. */
bool lines_open(lines *reader, span text, problem *fault);
bool lines_next(lines *reader);
/* The next line that is neither blank nor a ';' comment. */
bool lines_next_content(lines *reader);
bool line_is_comment(span line);
/* Where a part of the current line begins. */
place lines_place(const lines *reader, span part);

/* Copies text of any origin, each line after the prefix, cleaned, and ended by a newline. */
void lines_add_quoted(buffer *out, const char *prefix, span text);

#endif
