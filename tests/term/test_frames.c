/* How many of a screen's ticks are painted. */
#include "support/test.h"
#include "term/terminal.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICKS = 30 };

typedef struct counter {
    screen screen;
    int32_t ticks, frames, last_painted;
} counter;

static void paint(const screen *self, canvas *page)
{
    (void)self;
    (void)page;
}

static void lay_out(screen *self, rect window)
{
    (void)window;
    counter *count = (counter *)self;
    count->frames += count->ticks > 0;
    count->last_painted = count->ticks;
    self->done = !self->ticking;
}

static void tick(screen *self, int64_t now)
{
    (void)now;
    self->ticking = ++((counter *)self)->ticks <= TICKS;
}

TEST(a_screen_can_cap_its_frames_and_its_last_tick_is_still_painted)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0);
    const int slave = open(ptsname(master), O_RDWR | O_NOCTTY);
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        counter count = {{paint, NULL, tick, .layout = lay_out, .ticking = true, .most_fps = 20}};
        setsid();
        dup2(slave, STDIN_FILENO);
        dup2(slave, STDOUT_FILENO);
        setenv("SSH_TTY", "", 1);
        setenv("SSH_CONNECTION", "", 1);
        setenv("TERM", "xterm", 1);
        terminal *term = terminal_open((terminal_options){.idle_seconds = 20}, &(problem){0});
        const bool ran = term && terminal_run(term, &count.screen);
        _exit(ran && count.last_painted == TICKS + 1 ? count.frames : 0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    /* Every third, with the first and the last. A busy machine paints fewer. */
    assert_between(WEXITSTATUS(status), 1, TICKS / 3 + 2);
    close(slave);
    close(master);
}

TESTS(RUN(a_screen_can_cap_its_frames_and_its_last_tick_is_still_painted))
