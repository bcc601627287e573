/* Someone at an xterm, which has no key-up. Their keys and mouse become timed bytes, and the bytes
 * go through the same decoder, bindings and held-key table as in live play. */
#ifndef LEVELS_TYPIST_H
#define LEVELS_TYPIST_H

#include "input/bindings.h"
#include "levels/hands.h"
#include "replay/script.h"

/* Where a level's run without key-up is kept: words such as "right*40 space*20", each one tap of a
 * key, and the ticks until the next. */
#define TYPED_PATH "tests/levels/typed/%s.taps"

typedef struct typist {
    key_decoder decoder;
    held_table table;
    int64_t next_byte;    /* milliseconds from the first key */
    int32_t repeat_delay; /* milliseconds */
} typist;

void typist_start(typist *hands, const map *level, held_style how);
/* Holds a key down for some ticks of the game, or until the finish. 0 only lets go. */
void typist_hold(typist *hands, game *run, uint32_t key, int32_t ticks);

uint32_t typist_key_of(int32_t made);
/* Adds the words of one line. False if one of them is no gesture. */
bool typist_read_taps(tap_list *taps, span line);
void typist_write_taps(buffer *out, const tap_list *taps);
/* Plays the words of a TYPED_PATH file. Returns the fewest ticks between two keys, or -1 if the
 * text cannot be read. */
int32_t typist_play_taps(game *run, span text);
/* Follows the pointer of a script with the mouse, on a screen of 80 by 24. */
void typist_play_mouse(game *run, const script *keys);
/* The fewest ticks between two changes of key in a run that was made with key-up. The end of a tap
 * is no change. */
int32_t typist_pace_of(const map *level, const script *keys);

#endif
