/* Doing jobs side by side, each in a copy of this process that cannot outlive it. */
#ifndef OS_WORKERS_H
#define OS_WORKERS_H

#include "text/buffer.h"

enum { WORKERS_MOST = 64 };

typedef struct work {
    void *context;
    /* Runs in the copy, and adds its result. It must leave the terminal alone. */
    void (*job)(void *context, size_t index, buffer *result);
    /* Runs here, as each job ends. The result is empty if the job could not be done. */
    void (*done)(void *context, size_t index, span result);
} work;

void workers_run(const work *jobs, size_t count, int32_t at_once);
int32_t workers_per_machine(void);

#endif
