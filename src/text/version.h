/* Every stored format names its version. This reads it, and refuses one that is too new. */
#ifndef TEXT_VERSION_H
#define TEXT_VERSION_H

#include "text/lines.h"

/* The number alone, as after "format:". `what` names it in a message: "map format". `version` may
 * be NULL, and is set even when it is too new. */
bool version_read(span number, const char *what, int32_t newest, int32_t *version, place where,
                  problem *fault);
/* Moves to the first line with content, which must be "hurtle KIND N". */
bool version_read_line(lines *reader, const char *kind, int32_t newest, problem *fault);

#endif
