/* What a player is called: a short line in any script, all of which can be seen. */
#ifndef TEXT_PLAYER_NAME_H
#define TEXT_PLAYER_NAME_H

#include "text/span.h"

enum { PLAYER_NAME_COLUMNS = 24, PLAYER_NAME_BYTES = 160 };

/* Zero one to start. */
typedef struct player_name {
    char text[PLAYER_NAME_BYTES + 1];
} player_name;

/* The name that typing all this gives: without what has no place in a name, and cut to the limits.
 * It may be empty. */
player_name player_name_of(span typed);
/* Case makes no difference, nor do joiners, which cannot be seen. */
bool player_name_same(const player_name *a, const player_name *b);
/* Equal for names that are the same. Files are named by it, so it can never change. */
uint64_t player_name_hash(const player_name *name);

#endif
