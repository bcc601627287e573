/* What ncurses' database says of the terminal. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "draw/theme.h"
#include "text/buffer.h"

typedef struct terminfo {
    colour_depth depth;
    bool is_ansi;          /* moves, colours and shifts by the usual escapes */
    bool erases_in_colour; /* erased cells take the current background */
} terminfo;

/* Whether there is a description by this name, or by TERM for NULL, that can move the cursor. */
bool terminfo_is_usable(const char *name, int file);
/* Of the description that ncurses has been started with. */
terminfo terminfo_read(void);

/* Adds a capability, without any "$<5>" that asks for a delay. */
void terminfo_add(buffer *out, const char *name);
/* Adds the escapes that leave the full-screen state. */
void terminfo_add_leave(buffer *out);

#endif
