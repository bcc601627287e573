/* Inputs over time, and the words that write them, such as "right*30 right+up*10 action". */
#ifndef REPLAY_SCRIPT_H
#define REPLAY_SCRIPT_H

#include "map/map.h"
#include "sim/input.h"
#include "text/problem.h"

enum { SCRIPT_MAX_TICKS = 24 * 3600 * TICKS_PER_SECOND };

typedef struct input_run {
    game_input input;
    int32_t ticks;
} input_run;

/* Zero one to start. */
typedef struct script {
    LIST(input_run) runs;
    int32_t ticks;
    int32_t rules; /* the rules_version that it needs, if it is a map's author run; else 0 */
} script;

typedef struct script_cursor {
    size_t run;
    int32_t used; /* ticks of that run */
} script_cursor;

void script_add(script *keys, const game_input *input, int32_t ticks);
/* The next tick's input, or NULL at the end. */
const game_input *script_next(const script *keys, script_cursor *cursor);
void script_free(script *keys);

/* Both add to the script. Text may run over several lines, with ';' comments. */
bool script_parse(script *keys, span text, problem *fault);
bool script_parse_word(script *keys, span word, place where, problem *fault);
/* Adds the script in a map's "author-run:" lines, if it has any. */
bool script_parse_author_run(script *keys, const map *level, problem *fault);

/* Adds a word to the last line of `out`, or starts a new line if it would pass 70 columns. */
void script_wrap(buffer *out, span word);
void script_write_run(buffer *out, const game_input *input, int32_t ticks);
void script_write(buffer *out, const script *keys);

#endif
