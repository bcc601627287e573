/* "key: value" lines, and names matched as people type them. */
#ifndef TEXT_FIELDS_H
#define TEXT_FIELDS_H

#include "text/problem.h"

typedef struct field {
    span key, value; /* both trimmed */
} field;

/* Splits at the first ':'. False if there is none. */
bool field_split(span line, field *out);
/* A value up to any ';' comment, without the quotes that someone may have put round it. */
span field_bare(span value);

/* Lists of names end with NULL. Case, spaces, '-' and '_' make no difference to a match. */
bool name_is(span typed, const char *name);
/* The index of the name, or -1. */
int32_t name_find(span typed, const char *const *names);
/* The most similar name. `close`, if not NULL, says whether it looks like a slip of the hand. */
const char *name_nearest(span typed, const char *const *names, bool *close);
/* Finds the name, or fails with "unknown WHAT" and either the nearest or all of the right ones. */
bool name_choose(span typed, const char *const *names, const char *what, int32_t *index,
                 place where, problem *fault);
/* Reads on/off, yes/no or true/false. */
bool name_switch(span typed, const char *what, bool *on, place where, problem *fault);

#endif
