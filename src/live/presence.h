/* Who is playing what, and where their bodies are: one file with a record for each player.
 *
 * A player writes only its own record, and nobody waits for a lock, so one who is stopped holds up
 * no other. A checksum tells a record that is damaged or half written. The file is read and not
 * mapped, since cutting a mapped file short would crash its readers. */
#ifndef LIVE_PRESENCE_H
#define LIVE_PRESENCE_H

#include "live/round.h"
#include "text/buffer.h"
#include "text/player_name.h"
#include "text/problem.h"

enum {
    PRESENCE_SLOTS = 1000,
    PRESENCE_TIMEOUT = 2500 /* milliseconds without a heartbeat */
};

/* Has no padding, since it is stored as it is. */
typedef struct presence {
    uint64_t checksum; /* of the rest */
    int64_t heartbeat; /* milliseconds since 1970 */
    live_round round;  /* its track is 0 if the player is not on a level */
    uint64_t attempt;  /* differs for each run */
    int32_t tick;
    int32_t at[2];
    uint8_t solver;  /* at the start of the run */
    uint8_t resting; /* the process sleeps, so it is there for as long as it holds its slot */
    uint8_t finished;
    char title[64];
    player_name name;
} presence;

typedef struct player_entry {
    presence state;
    int32_t slot;
} player_entry;

typedef struct presence_table {
    buffer path;
    int file;
    bool only_reads;
    int32_t own_slot;          /* -1 until this process has published, or while all are taken */
    int64_t next_check;        /* of whether the file is still the one at its path */
    LIST(presence) known;      /* by slot: the last sound record */
    LIST(player_entry) others; /* those who were present at the last read, in order of slot */
} presence_table;

bool presence_open(presence_table *table, const char *folder, problem *fault);
/* Writes nothing, and waits for a file that is not there yet. */
void presence_open_to_read(presence_table *table, const char *folder);
/* Sets the checksum. False if every slot is taken. */
bool presence_publish(presence_table *table, presence *own);
void presence_read(presence_table *table, int64_t now);
/* Reads one player's record again, unless that is now of another round. */
void presence_follow(const presence_table *table, player_entry *player);
/* How many of the others are in this round. */
int32_t presence_count(const presence_table *table, const live_round *round);
/* The round that a newcomer can join with the most players, and of equals the oldest. The filter's
 * track and kind count unless they are 0. With `any_phase`, a round that cannot be joined will do.
 */
const live_round *presence_busiest(const presence_table *table, live_round filter, bool any_phase,
                                   int64_t now);
/* Notes a round beside its track, in a record with no name, so that it outlasts its players. */
bool presence_leave_round(const char *folder, live_round round, int64_t now);
/* The busiest round of this track and kind, or one that was left and still runs, or `fresh`. */
live_round presence_round_to_join(const presence_table *table, const char *folder, live_round fresh,
                                  int64_t now);
void presence_close(presence_table *table);

#endif
