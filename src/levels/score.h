/* A finished run with a name on it, and a level's ranking of them. See hurtle-kiosk(8). */
#ifndef LEVELS_SCORE_H
#define LEVELS_SCORE_H

#include "replay/replay.h"
#include "text/player_name.h"

enum {
    SCORE_FORMAT = 1,
    SCORE_MAX_BYTES = 128 << 10,
    SCORE_MAX_MINUTES = 20,
    SCORE_MAX_TICKS = SCORE_MAX_MINUTES * 60 * TICKS_PER_SECOND,
    SCORE_HEAD_BYTES = 512 /* the head lies within so many */
};

typedef struct score {
    player_name name;
    uint64_t name_hash; /* see player_name_hash */
    int64_t date;       /* seconds since 1970 */
    int32_t ticks;      /* known only from running the replay */
    int32_t place;      /* from 1, once ranked; equal times share one */
    int32_t slot;       /* the number of its file */
} score;

/* The head, and then the replay, so that the whole is a replay file too. */
void score_write(buffer *out, const score *entry, const replay *run);
/* Reads the name and the date. It says nothing of whether the run is sound. */
bool score_parse_head(score *out, span text, problem *fault);
/* Reads it all and plays the run, which must finish the level of this identity, at full speed and
 * wholly under sweep. On failure there is nothing to free. */
bool score_parse(score *out, replay *run, span text, uint64_t identity, problem *fault);

/* Each reads the next line of a score's head, or of another file laid out the same way:
 * "KEY: VALUE" and "name: NAME". */
bool score_read_field(lines *reader, const char *key, span *value, problem *fault);
bool score_read_name(lines *reader, player_name *name, problem *fault);

typedef LIST(score) score_list;

/* Sorts by time and then by date, keeps only each name's best, and sets the places. */
void score_rank(score_list *scores);
/* The index, or -1. */
int32_t score_find(const score_list *scores, const player_name *name);

#endif
