/* The best runs of one level, in a folder that any number of processes share: a player's own
 * record, a kiosk's leaderboard, or the results of a round. A run is believed only once it has been
 * played. A file that cannot be used is left alone. */
#ifndef STORE_BOARD_H
#define STORE_BOARD_H

#include "replay/replay.h"
#include "store/scoreboard.h"
#include "store/stored.h"

typedef enum board_kind {
    BOARD_OWN,    /* IDENTITY.replay, under the empty name, in one folder for all levels */
    BOARD_SHARED, /* NNN.score */
    BOARD_INDEXED /* the same, with an index of the runs that any process has played */
} board_kind;

typedef struct board_entry {
    uint64_t stamp; /* changes whenever the file does */
    bool checked;   /* its run has been played */
    score score;    /* has no ticks unless the run is sound */
} board_entry;

typedef LIST(board_entry) entry_list;

typedef struct board {
    board_kind kind;
    buffer folder;
    uint64_t identity; /* of the level */

    scoreboard scores;             /* each name's best; its `source` is an index in `files` */
    int32_t unreadable, unchecked; /* how many files the scores leave out */
    buffer faults;                 /* see stored_report */

    name_list files;
    entry_list entries; /* one for each file */
    uint64_t stamp;     /* of the folder when it was listed */
    bool index_is_stale;
} board;

/* Reads nothing yet. */
board board_open(board_kind kind, const char *folder, uint64_t identity);
void board_close(board *level);
file_path board_path(const board *level, int32_t source);

/* Brings the scores up to date. It plays new runs while any of the budget is left, in milliseconds
 * of processor time; NULL is no limit. Returns whether the scores may have changed. */
bool board_update(board *level, double *budget);
/* False if the name has no sound run. Plays no run of another name. */
bool board_load(board *level, const player_name *name, replay *out);

typedef enum offer_result { OFFER_KEPT, OFFER_NOT_BETTER, OFFER_FAILED } offer_result;
/* Keeps the run if it is sound and the name's best, whatever other processes do. */
offer_result board_offer(board *level, const player_name *name, const replay *run, problem *fault);

/* Zero one to start. */
typedef struct removal {
    int32_t removed;
    bool blocked; /* a score of the name may be left; `faults` says why */
    buffer faults;
} removal;

/* Deletes a name's scores from each board that is a folder in this one. */
void boards_remove(const char *parent, const player_name *name, removal *done);

/* ---- board_index.c ---- */

/* The index has a line for each entry that is checked. */
void index_write(buffer *out, const entry_list *entries);
entry_list index_parse(span text);

#endif
