/* Running screens in the terminal: the one loop of input, ticks and frames. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "draw/screen.h"
#include "input/held.h"
#include "text/problem.h"

typedef struct terminal_options {
    int32_t fps, max_rate; /* caps on frames and on bytes a second; 0 for none */
    bool locked;           /* for a kiosk: Ctrl-Z does nothing */
    int32_t idle_seconds;  /* end after this long without a key; 0 for never */
} terminal_options;

typedef struct terminal terminal;

/* NULL if there is no terminal. */
terminal *terminal_open(terminal_options options, problem *fault);
void terminal_close(terminal *term);

/* Runs the screen until it is done, and returns true. False means that the program should end:
 * Ctrl-C, a signal, a closed terminal, or idleness. Every later call is then false too. */
bool terminal_run(terminal *term, screen *shown);
bool terminal_idled(const terminal *term);

/* `ascii` holds even in a UTF-8 locale: for terminals that make such glyphs as ◆ two columns wide.
 * Text in characters that are always wide is still shown. */
void terminal_set_look(terminal *term, theme chosen, bool ascii);
/* One table serves every screen, so that what it has learned of the terminal lasts. The loop
 * gives it releases, focus and replies; a screen that steers gives it the keys that go down. */
held_table *terminal_held(terminal *term);

#endif
