/* UTF-8 text as a terminal shows it. Every string in the program is UTF-8. */
#ifndef TEXT_GLYPHS_H
#define TEXT_GLYPHS_H

#include "text/buffer.h"

enum { GLYPH_BROKEN = 0xfffd };

/* Points libc's character functions at UTF-8. A program calls it once, before any other. */
bool glyphs_start(void);

/* Whether a byte is a whole character, one column wide: the usual case, and worth a shortcut. */
static inline bool glyph_is_plain(char byte)
{
    return byte >= ' ' && byte <= '~';
}

/* Takes one character off text that is not empty: GLYPH_BROKEN for a byte that is not UTF-8. */
uint32_t glyph_take(span *text);
void glyph_add(buffer *out, uint32_t code);
/* Columns: 0, 1 or 2, or -1 for a character that must never reach a terminal. */
int32_t glyph_width(uint32_t code);

/* Columns, counting what glyphs_add_clean would put in place of a control character. */
int32_t glyphs_width(span text);
/* The longest start of the text that fits in so many columns. */
span glyphs_fit(span text, int32_t columns);
/* Takes the words that fit on one line off the front of the text. A newline ends a line too. */
span glyphs_take_line(span *rest, int32_t columns);
/* Copies text, with a space for a tab and '?' for any other control character or broken byte. */
void glyphs_add_clean(buffer *out, span text);
/* The same into an array: as many whole characters as fit before a NUL. */
void glyphs_copy_clean(char *out, size_t size, span text);

#endif
