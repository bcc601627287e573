/* Writing commands that a person can paste into a shell. */
#ifndef TEXT_SHELL_WORD_H
#define TEXT_SHELL_WORD_H

#include "text/buffer.h"

/* Adds the text as one word of sh, quoted only if it has to be. */
void shell_word_add(buffer *out, const char *text);
/* The same for a path, which is kept from looking like an option. */
void shell_path_add(buffer *out, const char *path);

#endif
