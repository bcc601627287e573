/* The real binary on a pty, read through a terminal emulator. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include "emulator.h"

#include <sys/types.h>
#include <termios.h>

typedef struct pty {
    emulator terminal;
    int master, slave;
    pid_t pid;
    struct termios modes; /* as they were at the start */
    buffer output;        /* every byte so far */
    bool mute;            /* drop the emulator's replies */
    bool exited;
    int status; /* once exited: the exit status, or 128 plus the signal */
} pty;

/* Runs a line of sh in the scratch folder, as `shell` does, on an xterm-256color in a UTF-8 locale.
 * Begin it with "exec" for `pid` to be the program's own. */
void pty_start(pty *s, int width, int height, const char *format, ...) PRINTF_LIKE(4);
void pty_type(pty *s, const char *bytes);
void pty_resize(pty *s, int width, int height);
/* Reads what arrives within the time, and answers it. Returns whether anything did. */
bool pty_pump(pty *s, int milliseconds);

/* Fails the test, showing the screen, unless the condition comes true. */
#define pty_until(s, condition)                                      \
    for (const int64_t give_up = pty_clock() + 30000; !(condition);) \
    pty_wait_step(s, give_up, #condition)
void pty_wait_step(pty *s, int64_t give_up, const char *what);
int64_t pty_clock(void);

const char *pty_screen(pty *s);
bool pty_shows(pty *s, const char *text);
/* Waits until the screen shows the text. */
void pty_expect(pty *s, const char *text);
/* Waits for the end, checks that the terminal is as it was found, and returns the status. */
int pty_finish(pty *s);
/* Types Ctrl-C, finishes, and checks that the status is 0. */
void pty_quit(pty *s);
void pty_check_restored(pty *s);
/* Frees a session whose program has ended. */
void pty_end(pty *s);

#endif
