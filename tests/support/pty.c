#include "pty.h"

#include "shell.h"
#include "test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

int64_t pty_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void become_program(const pty *s, const char *line)
{
    setsid();
    ioctl(s->slave, TIOCSCTTY, 0);
    for (int file = 0; file < 3; file++)
        dup2(s->slave, file);
    for (int number = 1; number < 32; number++)
        signal(number, SIG_DFL);
    buffer script = {0};
    buffer_printf(&script, "export SOURCE=\"$PWD\" PATH=\"$(dirname '%s'):$PATH\"; cd '%s'; %s",
                  hurtle_binary(), scratch_folder(), line);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    execl("/bin/sh", "sh", "-c", script.data, (char *)NULL);
    _exit(127);
}

void pty_start(pty *s, int width, int height, const char *format, ...)
{
    char line[4096];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);

    *s = (pty){.master = posix_openpt(O_RDWR | O_NOCTTY)};
    check(s->master >= 0 && grantpt(s->master) == 0 && unlockpt(s->master) == 0, "no pty");
    s->slave = open(ptsname(s->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    fcntl(s->master, F_SETFD, FD_CLOEXEC);
    emulator_start(&s->terminal, width, height);
    pty_resize(s, width, height);
    tcgetattr(s->slave, &s->modes);
    scratch_folder();
    s->pid = fork();
    if (s->pid == 0)
        become_program(s, line);
}

void pty_type(pty *s, const char *bytes)
{
    assert_int_equal(write(s->master, bytes, strlen(bytes)), strlen(bytes));
}

void pty_resize(pty *s, int width, int height)
{
    emulator_resize(&s->terminal, width, height);
    ioctl(s->master, TIOCSWINSZ, &(struct winsize){(unsigned short)height, (unsigned short)width});
}

bool pty_pump(pty *s, int milliseconds)
{
    int status = 0;
    if (!s->exited && waitpid(s->pid, &status, WNOHANG) == s->pid) {
        s->exited = true;
        s->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    char bytes[1 << 16];
    if (poll(&(struct pollfd){s->master, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    const ssize_t count = read(s->master, bytes, sizeof bytes);
    if (count <= 0)
        return false;
    buffer_add(&s->output, (span){bytes, (size_t)count});
    emulator_feed(&s->terminal, (span){bytes, (size_t)count});
    if (!s->mute && s->terminal.replies.length > 0)
        pty_type(s, s->terminal.replies.data);
    buffer_truncate(&s->terminal.replies, 0);
    return true;
}

void pty_wait_step(pty *s, int64_t give_up, const char *what)
{
    if (pty_clock() > give_up) {
        if (!s->exited)
            kill(s->pid, SIGKILL);
        fprintf(stderr, "%s", pty_screen(s));
        check(false, "never came true: %s", what);
    }
    pty_pump(s, 10);
}

const char *pty_screen(pty *s)
{
    return emulator_text(&s->terminal);
}

bool pty_shows(pty *s, const char *text)
{
    return strstr(pty_screen(s), text) != NULL;
}

void pty_expect(pty *s, const char *text)
{
    for (const int64_t give_up = pty_clock() + 30000; !pty_shows(s, text);)
        pty_wait_step(s, give_up, text);
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static bool ends_off(const char *text, const char *on, const char *off)
{
    for (const char *later; (later = strstr(text + (text[0] != 0), on));)
        text = later;
    return strncmp(text, on, strlen(on)) != 0 || strstr(text, off);
}

void pty_check_restored(pty *s)
{
    struct termios now;
    const char *output = buffer_text(&s->output);
    tcgetattr(s->master, &now);
    assert_true(now.c_lflag == s->modes.c_lflag && now.c_iflag == s->modes.c_iflag &&
                now.c_oflag == s->modes.c_oflag);
    assert_true(!s->terminal.alternate && s->terminal.cursor_visible && !s->terminal.mouse);
    assert_int_equal(occurrences(output, "\033[>15u"), occurrences(output, "\033[<u"));
    assert_true(ends_off(output, "\033[?9001h", "\033[?9001l") &&
                ends_off(output, "\033[?1004h", "\033[?1004l") &&
                ends_off(output, "\033[?2004h", "\033[?2004l"));
}

int pty_finish(pty *s)
{
    pty_until(s, s->exited);
    while (pty_pump(s, 0))
        continue;
    pty_check_restored(s);
    pty_end(s);
    return s->status;
}

void pty_quit(pty *s)
{
    pty_type(s, "\003");
    assert_int_equal(pty_finish(s), 0);
}

void pty_end(pty *s)
{
    close(s->master);
    close(s->slave);
    emulator_end(&s->terminal);
    buffer_free(&s->output);
}
