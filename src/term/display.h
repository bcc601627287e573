/* ncurses: canvases in, terminal bytes out, and keys back. A process opens it once.
 *
 * A frame takes three steps. The first and the last only save bytes.
 *   1. If the view has scrolled, the terminal is told to shift what it shows (shift.c).
 *   2. ncurses draws the cells that still differ. It writes to a pipe, so a frame is whole and its
 *      size is known before any of it is sent, and a terminal that does not read holds up nobody.
 *   3. Its colour escapes are shortened (sgr.c).
 */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "draw/canvas.h"

/* False if ncurses has no description of any terminal. */
bool display_open(void);
void display_close(void);
colour_depth display_depth(void);

/* Forgets what the terminal shows, so that the next frame is drawn whole. */
void display_forget(void);
/* Adds the bytes that bring the terminal to this picture. Returns whether it scrolled.
 * For a slow link it spends more time to send fewer bytes. */
bool display_render(const canvas *page, bool slow_link, buffer *out);
/* The next byte of input, or -1 if none is waiting. */
int32_t display_read(void);

#endif
