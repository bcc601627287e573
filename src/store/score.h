/* The head of a score file: a name and a date before a replay. See hurtle-kiosk(8). */
#ifndef STORE_SCORE_H
#define STORE_SCORE_H

#include "store/scoreboard.h"
#include "text/lines.h"

enum { SCORE_FORMAT = 1, SCORE_HEAD_BYTES = 512 /* the head lies within so many */ };

void score_write_head(buffer *out, const player_name *name, int64_t date);
/* Says nothing of whether the run is sound, and gives no ticks. */
bool score_parse_head(score *out, span text, problem *fault);
/* The same, from the start of a file. */
bool score_read_head(score *out, const char *path, problem *fault);

/* Each reads the next line of a head, or of another file laid out the same way: "KEY: VALUE". */
bool score_read_field(lines *reader, const char *key, span *value, problem *fault);
bool score_read_name(lines *reader, player_name *name, problem *fault);
bool score_read_number(lines *reader, const char *key, int64_t most, int64_t *out, problem *fault);

#endif
