#include "cli/cli.h"
#include "term/tty.h"
#include "text/glyphs.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Code that gets no memory aborts. By now the terminal has been given back. */
static void explain_abort(int number)
{
    static const char message[] = "hurtle: there is not enough memory\n";
    // NOLINTNEXTLINE(bugprone-signal-handler): POSIX lets a handler read errno
    if (errno == ENOMEM && write(STDERR_FILENO, message, sizeof message - 1) > 0)
        _exit(STATUS_FAILED);
    signal(number, SIG_DFL);
    raise(number);
}

int main(int argc, char **argv)
{
    glyphs_start();
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is then a write error like any other */
    signal(SIGABRT, explain_abort);
    const exit_status status = cli_main(argc, argv);
    if (tty_ending_signal() != 0)
        raise(tty_ending_signal());
    if (fflush(stdout) != 0 || ferror(stdout))
        return (int)cli_error("cannot write the output: %s", strerror(errno));
    return (int)status;
}
