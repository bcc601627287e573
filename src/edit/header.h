/* Changing the lines above a document's grid. */
#ifndef EDIT_HEADER_H
#define EDIT_HEADER_H

#include "edit/document.h"
#include "replay/script.h"
#include "text/fields.h"

/* A reader that stands on the line with this number; for 0, before the first. */
lines header_line(const document *doc, int32_t number);
/* Goes to the next line above the grid that is not blank. */
bool header_next(const document *doc, lines *reader);
/* Whether the line gives this key. Its value is without any comment after it. */
bool header_gives(span line, const char *key, span *value);
/* The number of the first line that gives the key, or 0. */
int32_t header_find(const document *doc, const char *key, span *value);
/* The mover on the line with this number, or NULL. */
const mover_plan *header_mover_at(const document *doc, int32_t number);

/* Each is false, and changes nothing, if a map could not have that line. */

/* Changes only the value. If there is no such line it adds one; an empty value removes the line. */
bool header_set(document *doc, const char *key, span value, problem *fault);
/* The same for a key that may be repeated: on the line with this number, or on a new one for 0. */
bool header_set_line(document *doc, int32_t number, const char *key, span value, problem *fault);
/* Replaces the author run. One of no ticks removes it. */
bool header_set_run(document *doc, const script *keys, problem *fault);
/* Replaces any line that is no row, and moves it above the grid if need be. Empty removes it. For
 * the number 0 it adds a comment or a "key: value" line. */
bool header_rewrite(document *doc, int32_t number, span text, problem *fault);

#endif
