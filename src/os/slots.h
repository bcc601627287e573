/* Numbered slots that processes share through locks on one file. A slot is free again as soon as
 * its process ends, however it ends, or closes any descriptor of that file. */
#ifndef OS_SLOTS_H
#define OS_SLOTS_H

#include "text/problem.h"

#include <sys/types.h>

/* Makes the file if need be. -1 on failure. */
int slots_open(const char *path, problem *fault);
/* Takes a slot, without waiting. False if another process holds it. */
bool slots_take(int file, int32_t slot);
void slots_release(int file, int32_t slot);
/* Takes the first free slot, without waiting. -1 if all are taken. */
int32_t slots_claim(int file, int32_t count);
/* The process that holds a slot, or 0 if none does or this one does. */
pid_t slots_holder(int file, int32_t slot);

#endif
