/* The file that --record names, for every command. A run never replaces a better one: a finished
 * run is better than an attempt; and on one level, a run that counts is better than practice, and
 * after that the quicker run. */
#ifndef PLAY_RECORDING_H
#define PLAY_RECORDING_H

#include "replay/replay.h"

/* For file_is_other_kind. A kiosk's score holds a replay, but does not begin with it. */
#define RECORDING_PATTERN "^[?[:space:]]*hurtle replay "

typedef struct run_merit {
    uint64_t identity; /* of the level */
    int32_t ticks;
    bool finished, counts;
} run_merit;

/* Zero one, and set the path, to start. */
typedef struct recording {
    const char *path; /* NULL records nothing */
    bool offered;
    run_merit best;   /* of the runs that were offered */
    buffer unwritten; /* that run, if it could not be written */
    problem refusal;  /* why the file was left as it is; no cause if it was not */
} recording;

/* Adds a sentence to `news` if the file cannot be written. */
void recording_offer(recording *file, const recorder *rec, buffer *news);
/* Tries once more to write what could not be written, and returns whether all is well. */
bool recording_end(recording *file, buffer *news);

/* For a command that has one run. False also if the file holds a better one. */
bool recording_save(const char *path, const replay *run, problem *fault);

#endif
