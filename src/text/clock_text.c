#include "text/clock_text.h"

#include <stdio.h>

static clock_text with_sign(const char *sign, int32_t ticks)
{
    const int seconds = (int)(ticks / 60);
    const int hundredths = (int)((ticks % 60 * 100 + 30) / 60);
    clock_text out;
    if (seconds >= 3600)
        snprintf(out.text, sizeof out.text, "%s%d:%02d:%02d.%02d", sign, seconds / 3600,
                 seconds / 60 % 60, seconds % 60, hundredths);
    else if (seconds >= 60)
        snprintf(out.text, sizeof out.text, "%s%d:%02d.%02d", sign, seconds / 60, seconds % 60,
                 hundredths);
    else
        snprintf(out.text, sizeof out.text, "%s%d.%02d", sign, seconds, hundredths);
    return out;
}

clock_text clock_text_of(int32_t ticks)
{
    return with_sign("", ticks);
}

clock_text clock_text_signed(int32_t ticks)
{
    return with_sign(ticks < 0 ? "-" : "+", abs32(ticks));
}
