/* A program on a pty, at the far end of a modelled SSH link. Times are in microseconds. Linux only.
 */
#ifndef BENCH_LINK_H
#define BENCH_LINK_H

#include "support/emulator.h"

#include <stdio.h>
#include <sys/types.h>

enum { MS = 1000, SECOND = 1000000 };

typedef struct packet {
    int64_t made, due;
    buffer bytes;
} packet;

typedef struct packets {
    LIST(packet) all;
    size_t next;
} packets;

typedef LIST(int64_t) samples;

typedef struct remote {
    int32_t rate;       /* bytes a second toward the terminal; 0 for no limit */
    int64_t round_trip; /* 0 for a local terminal */
    bool synchronised;  /* whether the terminal says that it has synchronised output */
    bool large;         /* 160 by 45, and not 80 by 24 */

    emulator terminal;
    int master;
    pid_t pid;
    int64_t started, link_free, last_shown;
    packets down, up;
    int64_t bytes; /* written by the program */
    samples ages;  /* of each write, from the program to the screen */
} remote;

typedef struct usage {
    int64_t cpu, wakeups, peak_kilobytes;
} usage;

int64_t remote_clock(void);
/* Set the first four members, and zero the rest. */
void remote_start(remote *far, const char *const *argv);
void remote_type(remote *far, const char *bytes);
/* Carries bytes both ways until the time, or until the screen shows `text`, if that is not NULL. */
bool remote_run(remote *far, int64_t until, const char *text);
/* Carries what is ready, and does not wait. */
void remote_poll(remote *far);
/* Notes when output comes, and leaves it for remote_run to show. So the time that the emulator
 * takes over one write is not added to the next. */
void remote_gather(remote *far, int64_t until);
usage remote_usage(const remote *far);
void remote_end(remote *far);

/* Is the same link, between this process's standard streams and a shell command's, until either
 * ends. It adds no framing. For each write of the command it logs the time, the size and the age.
 */
void remote_relay(remote *far, const char *command, FILE *log);

/* Sorts the samples. */
int64_t percentile(samples *values, int32_t rank);

#endif
