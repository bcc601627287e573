#include "os/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

void spawn_close(int *file)
{
    const int cause = errno;
    if (*file >= 0)
        close(*file);
    *file = -1;
    errno = cause;
}

bool spawn_pipe(int ends[2])
{
    int made[2];
    ends[0] = ends[1] = -1;
    if (pipe(made) != 0)
        return false;
    for (int32_t i = 0; i < 2; i++) {
        ends[i] = fcntl(made[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        spawn_close(&made[i]);
    }
    if (ends[0] >= 0 && ends[1] >= 0)
        return true;
    spawn_close(&ends[0]);
    spawn_close(&ends[1]);
    return false;
}

/* In the new process. Returns only on failure. */
static void become(const confinement *box, const char *const *words, const int streams[3],
                   int report)
{
    sigset_t none;
    sigemptyset(&none);
    setsid();
    if (report >= 0)
        dprintf(report, "%ld\n", (long)getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    const int null =
        fcntl(open("/dev/null", O_RDWR | O_CLOEXEC), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    for (int stream = 0; stream < 3; stream++)
        if (dup2(streams[stream] >= 0 ? streams[stream] : null, stream) < 0)
            return;
    if (box)
        confine_enter(box);
    char *const *arguments; /* exec changes none of them, though its type does not say so */
    memcpy(&arguments, &words, sizeof arguments);
    execvp(words[0], arguments);
}

pid_t spawn_confined(const confinement *box, const char *const *words, const int streams[3],
                     int report)
{
    int failure[2]; /* carries errno back, and is closed by a successful exec */
    int cause = 0;
    signal(SIGCHLD, SIG_DFL); /* inherited as ignored, it would throw exit statuses away */
    if (!spawn_pipe(failure))
        return -1;
    const pid_t pid = fork();
    if (pid == 0) {
        become(box, words, streams, report);
        cause = errno;
        _exit(write(failure[1], &cause, sizeof cause) < 0 ? 126 : 127);
    }
    spawn_close(&failure[1]);
    while (pid > 0 && read(failure[0], &cause, sizeof cause) < 0 && errno == EINTR)
        continue;
    spawn_close(&failure[0]);
    if (cause == 0)
        return pid;
    spawn_end(pid);
    errno = cause;
    return -1;
}

pid_t spawn_session(const char *const *words, const int streams[3], int report)
{
    return spawn_confined(NULL, words, streams, report);
}

bool spawn_has_exited(pid_t leader)
{
    siginfo_t about = {0};
    return waitid(P_PID, (id_t)leader, &about, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           about.si_pid != 0;
}

int spawn_end(pid_t leader)
{
    int status = 0;
    kill(-leader, SIGKILL);
    while (waitpid(leader, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}
