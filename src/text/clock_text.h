/* A number of ticks as a time that people read. */
#ifndef TEXT_CLOCK_TEXT_H
#define TEXT_CLOCK_TEXT_H

#include "text/basics.h"

typedef struct clock_text {
    char text[24];
} clock_text;

/* "7.25", "1:07.25" or "1:00:07.25", at 60 ticks a second. */
clock_text clock_text_of(int32_t ticks);
/* The same with a sign before it, for a gain or a loss. */
clock_text clock_text_signed(int32_t ticks);

#endif
