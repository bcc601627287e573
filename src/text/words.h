/* Reading a line's words from the front. Commas count as spaces. */
#ifndef TEXT_WORDS_H
#define TEXT_WORDS_H

#include "text/lines.h"

/* Words that are still to be read, and where to report a mistake in them. */
typedef struct word_reader {
    span rest;
    place where;
    problem *fault;
    const lines *line; /* if not NULL, `where` follows each word that is taken from it */
} word_reader;

#define FAIL_IN(in, ...) FAIL((in)->fault, (in)->where, __VA_ARGS__)

/* Each takes what it reads off the front. The first gives an empty word if none is left. */
span take_word(word_reader *in);
bool take_name(word_reader *in, const char *const *names, const char *what, int32_t *index);
bool take_number(word_reader *in, const char *what, int32_t low, int32_t high, int32_t *value);
/* `reach` is the most for any of the numbers. */
bool take_box(word_reader *in, int32_t reach, hurtle_box *box);
bool take_vector(word_reader *in, int32_t reach, hurtle_vector *vector);
bool words_left(word_reader in);
/* Fails if any word is left. */
bool take_end(word_reader *in);

#endif
