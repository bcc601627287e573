/* The parent of a confined program. The system's own limit on processes counts those of a whole
 * account, so one fork loop would use up everyone's; and it has no limit for one folder. The guard
 * traces the program instead: no process starts until the guard has counted it, and the kernel
 * kills them all when the guard ends, however it ends. */
#include "os/confine.h"

#if CONFINE_IS_POSSIBLE

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LOOK_EVERY = 100000 /* microseconds */, MAX_DEPTH = 64 };

typedef struct tasks {
    pid_t ids[CONFINE_MOST_TASKS];
    int32_t count;
} tasks;

/* ---- The folder ---- */

/* What may still be added to it. */
typedef struct room {
    int64_t files, bytes;
} room;

/* chmod is only pretended, since it would work on any file of the account. So a program that has
 * been compiled, or a script that has been written, gets its x bit here. */
static void make_runnable(int folder, const char *name)
{
    const int file = openat(folder, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    char start[5] = "";
    struct stat about;
    if (file < 0)
        return;
    if (fstat(file, &about) == 0 && about.st_nlink == 1 && read(file, start, 4) > 0 &&
        (strcmp(start, "\177ELF") == 0 || strncmp(start, "#!", 2) == 0))
        fchmod(file, S_IRWXU);
    close(file);
}

/* It follows no link, because the program can change the folder meanwhile. A folder that cannot be
 * looked into may hide anything. */
static bool fits(int parent, const char *name, room *left, int32_t depth)
{
    DIR *folder = fdopendir(openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
    if (!folder)
        return faccessat(parent, name, F_OK, 0) != 0;
    bool does_fit = depth < MAX_DEPTH;
    for (const struct dirent *entry; does_fit && (entry = readdir(folder));) {
        struct stat about;
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0 ||
            fstatat(dirfd(folder), entry->d_name, &about, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        left->files--;
        left->bytes -= about.st_size;
        does_fit = left->files >= 0 && left->bytes >= 0 &&
                   (!S_ISDIR(about.st_mode) || fits(dirfd(folder), entry->d_name, left, depth + 1));
        if (S_ISREG(about.st_mode) && !(about.st_mode & S_IXUSR))
            make_runnable(dirfd(folder), entry->d_name);
    }
    closedir(folder);
    return does_fit;
}

/* A deleted file takes room for as long as it is open. A thread has the files of its process. */
static int64_t deleted_bytes(pid_t task)
{
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/fd", (int)task);
    DIR *files = syscall(SYS_tgkill, task, task, 0) == 0 ? opendir(path) : NULL;
    if (!files)
        return 0;
    int64_t bytes = 0;
    struct stat about;
    for (const struct dirent *entry; (entry = readdir(files));)
        if (fstatat(dirfd(files), entry->d_name, &about, 0) == 0 && about.st_nlink == 0)
            bytes += about.st_size;
    closedir(files);
    return bytes;
}

static void check_folder(const confinement *box, const tasks *all)
{
    room left = {(int64_t)box->room * CONFINE_FILES_PER_MIB, (int64_t)box->room << 20};
    for (int32_t i = 0; i < all->count; i++)
        left.bytes -= deleted_bytes(all->ids[i]);
    if (left.bytes >= 0 && fits(AT_FDCWD, box->folder, &left, 0))
        return;
    dprintf(STDERR_FILENO, "\nStopped: it wrote more than %d MiB or %d files.\n", (int)box->room,
            (int)box->room * CONFINE_FILES_PER_MIB);
    _exit(CONFINE_STOPPED);
}

/* ---- The processes ---- */

/* One that has ended still counts until its parent has waited for it, since it keeps its id. */
static void count_task(tasks *all, pid_t task)
{
    for (int32_t i = 0; i < all->count; i++)
        if (all->ids[i] == task)
            return;
    for (int32_t i = all->count == CONFINE_MOST_TASKS ? all->count - 1 : -1; i >= 0; i--)
        if (getpgid(all->ids[i]) < 0)
            all->ids[i] = all->ids[--all->count];
    if (all->count == CONFINE_MOST_TASKS) {
        dprintf(STDERR_FILENO, "\nStopped: it started more than %d processes or threads.\n",
                CONFINE_MOST_TASKS);
        _exit(CONFINE_STOPPED);
    }
    all->ids[all->count++] = task;
}

/* Each new task stops first with SIGSTOP, and its maker stops with an event. */
static void resume(tasks *all, pid_t task, int status)
{
    const long options = PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK | PTRACE_O_TRACECLONE |
                         PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL;
    const bool is_event = status >> 16 != 0;
    const bool is_new = WSTOPSIG(status) == SIGSTOP;
    unsigned long made = 0;
    count_task(all, task);
    if (is_event && ptrace(PTRACE_GETEVENTMSG, task, NULL, &made) == 0)
        count_task(all, (pid_t)made);
    if (is_new)
        ptrace(PTRACE_SETOPTIONS, task, NULL, options);
    ptrace(PTRACE_CONT, task, NULL, is_event || is_new ? 0L : (long)WSTOPSIG(status));
}

static volatile sig_atomic_t is_time_to_look;

static void note_time(int number)
{
    (void)number;
    is_time_to_look = true;
}

/* Returns the program's wait status. The guard hears of an exit before the parent does, so a
 * linker's output is runnable by the time that anything runs it. */
static int watch(const confinement *box, pid_t program)
{
    tasks all = {0};
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = note_time}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, LOOK_EVERY}, {0, LOOK_EVERY}}, NULL);
    for (;;) {
        siginfo_t next = {0};
        int status = 0;
        if (waitid(P_ALL, 0, &next, WEXITED | WNOWAIT | __WALL) != 0 && errno != EINTR)
            _exit(CONFINE_STOPPED);
        if (is_time_to_look || next.si_code != CLD_TRAPPED) {
            is_time_to_look = false;
            check_folder(box, &all);
        }
        if (next.si_pid == 0 || waitpid(next.si_pid, &status, WNOHANG | __WALL) <= 0)
            continue;
        if (WIFSTOPPED(status))
            resume(&all, next.si_pid, status);
        else if (next.si_pid == program)
            return status;
    }
}

bool confine_guard(const confinement *box)
{
    check_folder(box, &(tasks){0});
    prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0);
    const pid_t program = fork();
    /* In the guard's process group, the program could stop the guard by signalling that group. */
    if (program <= 0)
        return program == 0 && ptrace(PTRACE_TRACEME, 0, NULL, NULL) == 0 && raise(SIGSTOP) == 0 &&
               setsid() > 0;
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    const int status = watch(box, program);
    if (WIFSIGNALED(status)) {
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}

#endif
