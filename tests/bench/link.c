#include "link.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { FRAMING = 40 }; /* bytes that SSH adds to a write */

int64_t remote_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND + now.tv_nsec / 1000;
}

void remote_start(remote *far, const char *const *argv)
{
    const struct winsize size = {far->large ? 45 : 24, far->large ? 160 : 80};
    emulator_start(&far->terminal, size.ws_col, size.ws_row);
    far->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (far->master < 0 || grantpt(far->master) != 0 || unlockpt(far->master) != 0)
        abort();
    ioctl(far->master, TIOCSWINSZ, &size);
    const int slave = open(ptsname(far->master), O_RDWR | O_NOCTTY);
    far->started = remote_clock();
    far->pid = fork();
    if (far->pid == 0) {
        setsid();
        ioctl(slave, TIOCSCTTY, 0);
        for (int file = 0; file < 3; file++)
            dup2(slave, file);
        close(far->master);
        setenv("TERM", "xterm-256color", 1);
        setenv("LC_ALL", "C.UTF-8", 1);
        unsetenv("SSH_CONNECTION");
        setenv("SSH_TTY", far->round_trip > 0 ? "link" : "", 1);
        char *const *arguments;
        memcpy(&arguments, &argv, sizeof arguments); /* execvp changes none, but does not say so */
        execvp(argv[0], arguments);
        _exit(127);
    }
    close(slave);
}

static void post(packets *queue, int64_t made, int64_t due, span bytes)
{
    packet sent = {made, due};
    buffer_add(&sent.bytes, bytes);
    LIST_ADD(&queue->all, sent);
}

static const packet *take_due(packets *queue, int64_t now)
{
    return queue->next < queue->all.count && queue->all.items[queue->next].due <= now
               ? &queue->all.items[queue->next++]
               : NULL;
}

static int64_t next_due(const packets *queue, int64_t otherwise)
{
    const bool sooner =
        queue->next < queue->all.count && queue->all.items[queue->next].due < otherwise;
    return sooner ? queue->all.items[queue->next].due : otherwise;
}

void remote_type(remote *far, const char *bytes)
{
    post(&far->up, 0, remote_clock() + far->round_trip / 2, span_of(bytes));
}

static void send_down(remote *far, span bytes, int64_t framing)
{
    const int64_t now = remote_clock();
    far->bytes += (int64_t)bytes.length;
    far->link_free = max64(far->link_free, now) +
                     (far->rate ? ((int64_t)bytes.length + framing) * SECOND / far->rate : 0);
    post(&far->down, now, far->link_free + far->round_trip / 2, bytes);
}

static void take_output(remote *far)
{
    char bytes[1 << 16];
    const ssize_t count = read(far->master, bytes, sizeof bytes);
    if (count <= 0) {
        fprintf(stderr, "the program ended early:\n%s", emulator_text(&far->terminal));
        exit(1);
    }
    send_down(far, (span){bytes, (size_t)count}, FRAMING);
}

static void await_output(remote *far, int64_t until)
{
    const int64_t left = until - remote_clock();
    struct timeval wait = {left > 0 ? left / SECOND : 0, left > 0 ? left % SECOND : 0};
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(far->master, &readable);
    if (select(far->master + 1, &readable, NULL, NULL, &wait) > 0)
        take_output(far);
}

static void show(remote *far, const packet *arrived)
{
    emulator_feed(&far->terminal, buffer_span(&arrived->bytes));
    far->last_shown = arrived->due;
    LIST_ADD(&far->ages, arrived->due - arrived->made);
    if (far->synchronised && strstr(buffer_text(&arrived->bytes), "\033[?2026$p"))
        remote_type(far, "\033[?2026;2$y");
    if (far->terminal.replies.length > 0)
        remote_type(far, far->terminal.replies.data);
    buffer_truncate(&far->terminal.replies, 0);
}

/* Returns whether the screen has come to show the text. */
static bool deliver(remote *far, int64_t now, const char *text)
{
    for (const packet *arrived; (arrived = take_due(&far->down, now));) {
        show(far, arrived);
        if (text && strstr(emulator_text(&far->terminal), text))
            return true;
    }
    for (const packet *keys; (keys = take_due(&far->up, remote_clock()));)
        if (write(far->master, keys->bytes.data, keys->bytes.length) < 0)
            abort();
    return false;
}

bool remote_run(remote *far, int64_t until, const char *text)
{
    for (int64_t now; (now = remote_clock()) < until;) {
        if (deliver(far, now, text))
            return true;
        await_output(far, next_due(&far->down, next_due(&far->up, until)));
    }
    return false;
}

void remote_poll(remote *far)
{
    await_output(far, 0);
    deliver(far, remote_clock(), NULL);
}

void remote_gather(remote *far, int64_t until)
{
    while (remote_clock() < until)
        await_output(far, until);
}

static void pass_on(const packet *arrived, int file)
{
    if (write(file, arrived->bytes.data, arrived->bytes.length) < 0)
        exit(0);
}

void remote_relay(remote *far, const char *command, FILE *log)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        abort();
    if (fork() == 0) {
        close(ends[0]);
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        execlp("sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    for (;;) {
        const int64_t now = remote_clock();
        for (const packet *arrived; (arrived = take_due(&far->down, now));) {
            pass_on(arrived, STDOUT_FILENO);
            fprintf(log, "%lld %zu %lld\n", (long long)arrived->made, arrived->bytes.length,
                    (long long)(arrived->due - arrived->made));
            fflush(log);
        }
        for (const packet *arrived; (arrived = take_due(&far->up, now));)
            pass_on(arrived, ends[0]);
        struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {ends[0], POLLIN, 0}};
        poll(watched, 2,
             (int)((next_due(&far->down, next_due(&far->up, now + SECOND)) - now + MS - 1) / MS));
        for (int32_t i = 0; i < COUNT_OF(watched); i++) {
            char bytes[1 << 16];
            const ssize_t count = watched[i].revents ? read(watched[i].fd, bytes, sizeof bytes) : 0;
            if (watched[i].revents && count <= 0)
                return;
            if (count > 0 && i == 0)
                post(&far->up, 0, remote_clock() + far->round_trip / 2,
                     (span){bytes, (size_t)count});
            else if (count > 0)
                send_down(far, (span){bytes, (size_t)count}, 0);
        }
    }
}

static int64_t from_proc(pid_t pid, const char *file, const char *label)
{
    char text[4096] = "";
    snprintf(text, sizeof text, "/proc/%d/%s", (int)pid, file);
    FILE *stream = fopen(text, "r");
    if (!stream)
        abort();
    text[fread(text, 1, sizeof text - 1, stream)] = '\0';
    fclose(stream);
    return strtoll(strstr(text, label) + strlen(label), NULL, 10);
}

usage remote_usage(const remote *far)
{
    return (usage){from_proc(far->pid, "schedstat", "") / 1000,
                   from_proc(far->pid, "status", "\nvoluntary_ctxt_switches:"),
                   from_proc(far->pid, "status", "VmHWM:")};
}

static void free_parcels(packets *queue)
{
    for (size_t i = 0; i < queue->all.count; i++)
        buffer_free(&queue->all.items[i].bytes);
    free(queue->all.items);
}

void remote_end(remote *far)
{
    kill(far->pid, SIGKILL);
    waitpid(far->pid, NULL, 0);
    close(far->master);
    emulator_end(&far->terminal);
    free_parcels(&far->down);
    free_parcels(&far->up);
    free(far->ages.items);
}

static int ascending(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

int64_t percentile(samples *values, int32_t rank)
{
    if (values->count == 0)
        abort();
    qsort(values->items, values->count, sizeof *values->items, ascending);
    return values->items[(values->count * (size_t)rank + 99) / 100 - 1];
}
