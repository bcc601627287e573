/* The real binary on a pty, read through a terminal emulator. */
#ifndef SUPPORT_SESSION_H
#define SUPPORT_SESSION_H

#include "emulator.h"

#include <sys/types.h>
#include <termios.h>

typedef struct session {
    emulator terminal;
    int master, slave;
    pid_t pid;
    struct termios modes; /* as they were at the start */
    buffer output;        /* every byte so far */
    bool mute;            /* drop the emulator's replies */
    bool exited;
    int status; /* once exited: the exit status, or 128 plus the signal */
} session;

/* Runs a line of sh in the scratch folder, as `shell` does, on an xterm-256color in a UTF-8 locale.
 * Begin it with "exec" for `pid` to be the program's own. */
void session_start(session *s, int width, int height, const char *format, ...) PRINTF_LIKE(4);
void session_type(session *s, const char *bytes);
void session_resize(session *s, int width, int height);
/* Reads what arrives within the time, and answers it. Returns whether anything did. */
bool session_pump(session *s, int milliseconds);

/* Fails the test, showing the screen, unless the condition comes true. */
#define session_until(s, condition)                                      \
    for (const int64_t give_up = session_clock() + 30000; !(condition);) \
    session_wait_step(s, give_up, #condition)
void session_wait_step(session *s, int64_t give_up, const char *what);
int64_t session_clock(void);

const char *session_screen(session *s);
bool session_shows(session *s, const char *text);
/* Waits until the screen shows the text. */
void session_expect(session *s, const char *text);
/* Waits for the end, checks that the terminal is as it was found, and returns the status. */
int session_finish(session *s);
void session_check_restored(session *s);
/* Frees a session whose program has ended. */
void session_end(session *s);

#endif
