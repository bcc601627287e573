/* The files through which the players of a party agree on all that happens: one for each round,
 * numbered, and only ever added to. The system keeps each append whole and puts them in one order,
 * so nobody takes a lock, and one who is stopped holds up no other. */
#ifndef PARTY_LOG_H
#define PARTY_LOG_H

#include "text/buffer.h"

typedef enum record_kind {
    RECORD_START, /* the first in a log counts. `who` is the release, and a cup follows. */
    RECORD_SEAL,  /* the first for tick `value` counts. `who` is a hash of the state before it. */
    RECORD_JOIN,  /* a player_name follows */
    RECORD_LEAVE,
    RECORD_KEYS, /* they belong to the next seal, and to each later one until they change */
    RECORD_VOTE,
    RECORD_EMOTE
} record_kind;

/* Has no padding, since it is stored as it is. Every release must keep this layout, and that of
 * RECORD_START up to `who`, so that it can tell another release from damage. */
typedef struct log_record {
    uint64_t checksum; /* of the rest, and of what follows */
    uint64_t who;      /* the number that a player's process has drawn */
    int64_t due;       /* of a seal: microseconds since 1970 */
    uint32_t value;
    uint16_t kind; /* a record_kind */
    uint16_t size; /* of what follows */
} log_record;

/* Set the first two members, and `file` to -1, to start. */
typedef struct party_log {
    buffer folder;
    bool only_reads;
    int file;
    int64_t number;
    int64_t offset; /* in the file, of the end of `bytes` */
    buffer bytes;
    size_t taken; /* of those */
} party_log;

typedef enum log_result { LOG_RECORD, LOG_END, LOG_DAMAGED } log_result;

/* The highest number of a log in the folder, or 0. */
int64_t log_newest(const party_log *log);
/* A writer makes the log if need be, and deletes the older ones. On failure errno says why. */
bool log_open(party_log *log, int64_t number);
/* When it was last added to, in milliseconds since 1970; 0 if it is not open. */
int64_t log_last_written(const party_log *log);
/* Sets the checksum. On failure errno says why. */
bool log_append(party_log *log, log_record record, const void *payload);
/* The payload lasts until the next call. A record that is not all there yet is the end. */
log_result log_read(party_log *log, log_record *record, const char **payload);
void log_close(party_log *log);

#endif
