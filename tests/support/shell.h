/* Running the real binary, as a script would. */
#ifndef SUPPORT_SHELL_H
#define SUPPORT_SHELL_H

#include "text/buffer.h"

/* The texts last until the next call. */
typedef struct outcome {
    int status;
    const char *out, *err;
} outcome;

/* Runs a line of sh in the scratch folder. `hurtle` is the binary under test, and $SOURCE is the
 * top of the source tree. */
outcome shell(const char *format, ...) PRINTF_LIKE(1);

/* A folder of this test program's own, which the test runner removes. */
const char *scratch_folder(void);
/* Both texts last until the next call of the same function. */
const char *scratch_path(const char *name);
const char *scratch_read(const char *name);
void scratch_write(const char *name, const char *text);
/* The absolute path of the binary under test. */
const char *hurtle_binary(void);

#endif
