/* One round of a cup, from its countdown to its vote. It follows from its log alone, so every
 * process that reads the log has the same one. See hurtle-arena(6). */
#ifndef PARTY_PARTY_H
#define PARTY_PARTY_H

#include "arena/match.h"
#include "draw/progress.h"
#include "party/cup.h"
#include "party/log.h"

enum {
    PARTY_SILENCE = 150, /* ticks, after which a player has left */
    PARTY_EMOTES = 4,
    PARTY_EMOTE_TICKS = 3 * TICKS_PER_SECOND
};

typedef enum party_phase { PARTY_READY, PARTY_PLAYING, PARTY_RESULTS, PARTY_OVER } party_phase;

/* A member's part in this round. Times are ticks of the party. */
typedef struct entrant {
    int32_t heard_at;
    uint32_t keys, tapped; /* see party_keys; the second are those last held since the seal */
    int32_t vote;          /* from 1, or 0 */
    int32_t emote, emote_until;
    int32_t seat;   /* in a match: its start, or -1 */
    game race;      /* in a race, each has its own; without a map if it has not begun one */
    int32_t finish; /* the race's clock at that moment, or 0 */
    int32_t place;  /* from 1, or 0. In a race it changes until the results. */
    int32_t won;    /* points */
} entrant;

/* It points into itself, so it must stay where it was started. */
typedef struct party {
    cup cup;
    const map *level;
    map *owned_level; /* NULL for a party that stays on one arena */
    party_phase phase;
    int32_t tick, phase_began, phase_ends;
    uint64_t hash; /* of all that is sealed */
    entrant entrants[CUP_MEMBERS];
    int32_t choice_count, choices[CUP_CHOICES]; /* with the results */

    bool is_race;
    progress way;
    match match;
    uint8_t seats[GAME_MAX_PLAYERS]; /* as they will be after the next tick */
} party;

/* `arena` is borrowed; with NULL it takes the cup's venue. */
void party_start(party *self, const cup *from, const map *arena);
/* For every kind of record but a start and a seal. One that makes no sense does nothing. */
void party_hear(party *self, const log_record *record, const char *payload);
void party_step(party *self);
int32_t party_votes_for(const party *self, int32_t choice);
/* The cup for the next log: a round further on if this one has its results. */
cup party_next_cup(const party *self);
void party_end(party *self);

/* The value of a RECORD_KEYS. */
uint32_t party_keys(const game_input *input);

/* ---- contest.c: the match, or the race ---- */

/* Sets everyone who is present at a start. */
void contest_start(party *self);
/* Call after a member has come or gone. */
void contest_reseat(party *self);
/* Takes an input for each member. False once it is decided, and everyone's place is set. */
bool contest_step(party *self, const game_input inputs[]);
void contest_end(party *self);

#endif
