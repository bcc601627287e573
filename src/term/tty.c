#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

/* The first are noted for tty_wait, and the rest end the program. */
enum { NOTED_SIGNALS = 6 };
static const int signals[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT,  SIGTERM, SIGHUP,   SIGQUIT,
                              SIGSEGV,  SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP,  SIGALRM,
                              SIGUSR1,  SIGUSR2, SIGXCPU, SIGPIPE, SIGSYS,  SIGVTALRM};

/* Signal handlers can reach nothing else. */
static struct {
    struct termios found;
    char reset_escapes[256];
    size_t reset_escapes_length;
    volatile sig_atomic_t taken, ending;
    int output;
    int notes[2]; /* a pipe that turns signals into input for poll */
    struct sigaction old_actions[COUNT_OF(signals)];
} tty;

static void note_signal(int number)
{
    const int saved = errno;
    const uint8_t note = number == SIGWINCH  ? TTY_RESIZED
                         : number == SIGTSTP ? TTY_STOP
                         : number == SIGCONT ? TTY_CONTINUED
                                             : TTY_END;
    if (note == TTY_END)
        tty.ending = number;
    if (write(tty.notes[1], &note, 1) < 0)
        errno = saved; /* the pipe is full, so poll wakes anyway */
}

static void restore_and_die(int number)
{
    if (tty.taken) {
        struct pollfd room = {tty.output, POLLOUT, 0};
        poll(&room, 1, 500);
        tty_write((span){tty.reset_escapes, tty.reset_escapes_length});
        tty_give_back();
    }
    for (int32_t i = NOTED_SIGNALS; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &tty.old_actions[i], NULL);
    raise(number);
}

bool tty_open(void)
{
    static char crash_stack[1 << 16]; /* so that even a stack overflow gives the terminal back */
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &tty.found) != 0 || pipe(tty.notes) != 0)
        return false;
    fcntl(tty.notes[0], F_SETFL, O_NONBLOCK);
    fcntl(tty.notes[1], F_SETFL, O_NONBLOCK);
    /* Opened afresh, since O_NONBLOCK on standard output would be set for the shell as well. */
    tty.output = open(tcgetpgrp(STDOUT_FILENO) >= 0 ? "/dev/tty" : "/dev/stdout",
                      O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (tty.output < 0)
        tty.output = dup(STDOUT_FILENO);

    stack_t old_stack;
    if (sigaltstack(NULL, &old_stack) == 0 && old_stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    const struct sigaction noting = {.sa_handler = note_signal};
    const struct sigaction dying = {.sa_handler = restore_and_die, .sa_flags = SA_ONSTACK};
    for (int32_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], i < NOTED_SIGNALS ? &noting : &dying, &tty.old_actions[i]);
    return true;
}

void tty_close(void)
{
    for (int32_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &tty.old_actions[i], NULL);
    close(tty.notes[0]);
    close(tty.notes[1]);
    close(tty.output);
}

static bool is_in_background(void)
{
    const pid_t front = tcgetpgrp(STDIN_FILENO);
    return front > 0 && front != getpgrp();
}

bool tty_take(span reset_escapes)
{
    tty.reset_escapes_length =
        (size_t)min64((int64_t)reset_escapes.length, sizeof tty.reset_escapes);
    memcpy(tty.reset_escapes, reset_escapes.at, tty.reset_escapes_length);
    /* In the background, tcdrain stops the job until it is continued: by fg, or to be killed. */
    while (!tty.ending && is_in_background() && (tcdrain(STDIN_FILENO) == 0 || errno == EINTR))
        continue;
    if (is_in_background())
        return false;
    if (!tty.taken)
        tcgetattr(STDIN_FILENO, &tty.found);
    struct termios raw_mode = tty.found;
    cfmakeraw(&raw_mode);
    tty.taken = true;
    return tcsetattr(STDIN_FILENO, TCSANOW, &raw_mode) == 0;
}

void tty_give_back(void)
{
    if (!is_in_background()) {
        tcflush(STDIN_FILENO, TCIFLUSH);
        tcsetattr(STDIN_FILENO, TCSANOW, &tty.found);
    }
    tty.taken = false;
}

void tty_stop(bool whole_job)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(whole_job && tcgetpgrp(STDIN_FILENO) == getpgrp() ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}

size_t tty_write(span text)
{
    const ssize_t count = write(tty.output, text.at, text.length);
    if (count < 0)
        return errno == EAGAIN || errno == EINTR ? 0 : text.length; /* or it can never be sent */
    return (size_t)count;
}

void tty_size(int32_t *width, int32_t *height)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    *width = size.ws_col > 0 ? size.ws_col : 80;
    *height = size.ws_row > 0 ? size.ws_row : 24;
}

uint32_t tty_wait(int64_t deadline, bool to_write)
{
    struct pollfd watched[] = {
        {STDIN_FILENO, POLLIN, 0}, {tty.notes[0], POLLIN, 0}, {tty.output, POLLOUT, 0}};
    const int64_t left = max64(deadline - clock_microseconds(), 0);
    const int timeout = deadline == INT64_MAX ? -1 : (int)min64((left + 999) / 1000, 1 << 30);
    const bool interrupted = poll(watched, to_write ? 3 : 2, timeout) < 0;

    uint32_t events = watched[0].revents & POLLIN ? TTY_READABLE : 0;
    events |= watched[0].revents & (POLLHUP | POLLERR | POLLNVAL) ? TTY_GONE : 0;
    for (uint8_t note; (interrupted || watched[1].revents) && read(tty.notes[0], &note, 1) == 1;)
        events |= note;
    return events;
}

int tty_ending_signal(void)
{
    return tty.ending;
}
