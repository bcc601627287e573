/* One process's part in a party. Nobody is in charge: each plays the whole log, seals a tick that
 * is due unless another has, and opens the next log when a round is over or its log is damaged.
 * Times are milliseconds since 1970. */
#ifndef PARTY_LINK_H
#define PARTY_LINK_H

#include "party/party.h"
#include "text/problem.h"

typedef struct party_plan {
    const map *arena; /* borrowed; NULL for the cup in which the players vote */
    uint64_t id;      /* differs for each process; 0 for one that only watches */
    player_name name;
    int32_t places, strength; /* as in a cup, if this process opens the party */
} party_plan;

/* It must stay where it was opened. */
typedef struct party_link { /* NOLINT(clang-analyzer-optin.performance.Padding): grouped by use */
    party party;            /* has no level until a log has been read */
    bool restarted;         /* this round began again, since its log was damaged */
    problem fault;          /* once it has a cause, this process can take no further part */

    party_plan plan;
    party_log log;
    bool started; /* the log's start has been read */
    bool in_step; /* it has read some log to the end, so it knows how the cup stands */
    int64_t due;  /* of the last seal, in microseconds */
    int64_t opened_at, looked_at, told_at;
    uint32_t told_keys;
} party_link;

/* `folder` is the one that holds all parties. */
void party_link_open(party_link *link, const char *folder, party_plan plan, int64_t now);
/* Moves on by one tick, or to another round, which then has tick 0. False if neither is due. */
bool party_link_step(party_link *link, int64_t now);
/* Call each frame. It joins if need be, and keeps the player from being taken as silent. */
void party_link_press(party_link *link, const game_input *input, int64_t now);
/* A vote or an emote. */
void party_link_say(party_link *link, record_kind kind, uint32_t value);
void party_link_close(party_link *link);

/* The `who` of a RECORD_START. */
uint64_t party_release(void);

#endif
