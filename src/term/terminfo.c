#include "term/terminfo.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

static const char *capability(const char *name)
{
    const char *text = tigetstr(name);
    return text && (intptr_t)text != -1 ? text : "";
}

/* With every parameter set to `argument`. The text lasts until the next call. */
static const char *capability_with(const char *name, int argument)
{
    const char *text = capability(name)[0] ? tiparm(capability(name), argument, argument) : NULL;
    return text ? text : "";
}

bool terminfo_is_usable(const char *name, int file)
{
    if (setupterm(name, file, &(int){0}) != OK)
        return false;
    const bool moves_cursor = capability("cup")[0];
    del_curterm(cur_term);
    return moves_cursor;
}

static colour_depth find_depth(void)
{
    const char *no_colour = getenv("NO_COLOR");
    const int colours = capability("setaf")[0] ? tigetnum("colors") : 0;
    if ((no_colour && no_colour[0]) || colours < 8)
        return DEPTH_MONO;
    /* With more than 256, numbers are red, green and blue, and only the first eight are names. */
    return colours == 256 ? DEPTH_256 : DEPTH_8;
}

terminfo terminfo_read(void)
{
    const colour_depth colours = find_depth();
    return (terminfo){.depth = colours,
                      .is_ansi =
                          strcmp(capability_with("cup", 1), "\033[2;2H") == 0 &&
                          strcmp(capability_with("dch", 2), "\033[2P") == 0 &&
                          strcmp(capability_with("ich", 2), "\033[2@") == 0 &&
                          strcmp(capability_with("dl", 2), "\033[2M") == 0 &&
                          (colours == DEPTH_MONO || strchr(capability_with("setaf", 1), 'm')),
                      .erases_in_colour = tigetflag("bce") > 0 && colours != DEPTH_MONO};
}

void terminfo_add(buffer *out, const char *name)
{
    const char *text = capability(name);
    const char *delay = strstr(text, "$<");
    buffer_add(out, (span){text, delay ? (size_t)(delay - text) : strlen(text)});
}

void terminfo_add_leave(buffer *out)
{
    terminfo_add(out, "sgr0");
    if (!capability("rmcup")[0])
        terminfo_add(out, "clear");
    terminfo_add(out, "rmcup");
    terminfo_add(out, "cnorm"); /* last, as in some terminals rmcup restores a hidden cursor */
}
