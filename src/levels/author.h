/* The run that comes with a level, and that the author medal asks a player to equal. */
#ifndef LEVELS_AUTHOR_H
#define LEVELS_AUTHOR_H

#include "replay/replay.h"

enum { AUTHOR_MAX_TICKS = 20 * 60 * TICKS_PER_SECOND };

/* The map's own author run, up to the finish. No ticks if it has none, or it does not finish. */
script author_keys_of_map(const map *level);
void author_keys_copy(script *to, const script *from);
/* The keys as a run, on a map that it borrows. */
replay author_run(const map *level, const script *keys);

/* Adds the keys as lines for a map's header. */
void author_write_lines(buffer *out, const script *keys);
/* Adds the text of a map with new medal times and a new author run; NULL keeps the old. Every
 * other line stays as it is. `level` is what the text parses to. */
void author_rewrite_map(buffer *out, span text, const map *level,
                        const int32_t medal_ticks[MEDAL_AUTHOR], const script *keys);

#endif
