/* A run that can be stored: its map, its inputs and its checksums. See hurtle-replay(5). */
#ifndef REPLAY_REPLAY_H
#define REPLAY_REPLAY_H

#include "replay/script.h"
#include "sim/game.h"

/* Format 2 adds matches, and is written only for them. */
enum { REPLAY_FORMAT = 2, REPLAY_MAX_BYTES = 128 << 20, REPLAY_PREAMBLE_BYTES = 32 << 10 };

typedef struct replay_check {
    int32_t tick;
    uint32_t sum;
    place where;
} replay_check;

typedef struct replay {
    const map *map;
    map *owned_map; /* the same map, if it is the replay's to free */
    int32_t rules;  /* a rules_version */
    solver_id solver;
    int32_t pixel;
    int32_t pace; /* the slowest that it was played, in per cent of full speed */
    script keys;
    LIST(replay_check) checks;
    LIST(hurtle_vector) replies; /* of SOLVER_OWN: playing a replay never starts a program */
    /* Of a match: who is at each start at first, and the keys of all but the first. */
    bool is_match;
    uint8_t seats[GAME_MAX_PLAYERS];
    LIST(script) others;
} replay;

/* Whether the text, of which the first REPLAY_PREAMBLE_BYTES are enough, is meant as a replay. */
bool replay_recognise(span text);
/* Zeroes `out` first. On failure there is nothing to free. */
bool replay_parse(replay *out, span text, problem *fault);
void replay_write(buffer *out, const replay *run);
void replay_free(replay *run);

/* ---- Making one ---- */

/* It points into itself, so it must stay where it was started. */
typedef struct recorder {
    game game;
    replay replay;
    hurtle_solver own;
    /* While `own` has yet to answer, the game stands before the tick, and this input is due. */
    bool waiting;
    game_input waiting_input;
    game_snapshot before;
    LIST(hurtle_vector) answered; /* in that tick so far */
    size_t next_answer;
} recorder;

void recorder_start(recorder *rec, const map *level, game_options choice);
/* Starts over, under this solver. */
void recorder_restart(recorder *rec, solver_id solver);
/* Steps the game, in a match with an input for each start, and stores the tick. False, storing
 * nothing, if the run is over, at its limit, or `waiting`. */
bool recorder_step(recorder *rec, const game_input *input);
/* Ends the recorder, and hands over its replay, which borrows the map. */
replay recorder_finish(recorder *rec);
void recorder_end(recorder *rec);

/* Plays the keys until they end or the level does. False if the solver failed on the way. */
bool replay_from_script(replay *out, const map *level, game_options choice, const script *keys);

/* ---- Playing one ---- */

typedef struct playback_place {
    script_cursor cursor;
    size_t next_check, next_reply;
    script_cursor others[GAME_MAX_PLAYERS - 1];
} playback_place;

typedef struct keyframe {
    game_snapshot game;
    playback_place place;
} keyframe;

/* It points into itself, so it must stay where it was started. */
typedef struct playback {
    game game;
    const replay *replay; /* borrowed */
    playback_place place;
    LIST(keyframe) keyframes;
    bool broken; /* the run has parted from its checksums; `fault` says where */
    problem fault;
} playback;

void playback_start(playback *player, const replay *run);
/* False at the end, or once the run is broken. */
bool playback_step(playback *player);
/* Plays the run once and keeps keyframes, of 8 bytes a tick and player at most, so that any seek is
 * quick. */
void playback_index(playback *player);
/* Goes to a tick, or as near as the run allows, from the nearest keyframe or else the start. */
void playback_seek(playback *player, int32_t tick);
void playback_end(playback *player);

/* Plays the whole run against its checksums, and gives the state that it ends in. */
bool replay_verify(const replay *run, game_state *end, problem *fault);
/* Whether a run that ends in this state counts for medals, records and leaderboards. */
bool replay_counts(const replay *run, const game_state *end, problem *fault);
/* Whether it is of the level with this map_identity, plays by its checksums, and counts. */
bool replay_verify_record(const replay *run, uint64_t identity, problem *fault);

#endif
