/* The prompt: a line to type, in a panel. It owns no memory, so it may be copied or dropped. */
#ifndef DRAW_PROMPT_H
#define DRAW_PROMPT_H

#include "draw/widgets.h"

enum { PROMPT_BYTES = 4096 };

/* Start one with its texts, which are borrowed, and zero for the rest. */
typedef struct prompt {
    const char *title;
    const char *question; /* above the line; may be NULL */
    const char *keys;     /* hints for accepting and cancelling; NULL for the usual ones */
    int32_t most_columns; /* the longest answer; 0 for PROMPT_BYTES */

    char help[400];
    char trouble[400]; /* shown in place of the help, until the next key */
    char text[PROMPT_BYTES + 1];
    size_t caret;  /* in bytes */
    bool selected; /* typing replaces all of it */
} prompt;

typedef enum prompt_result { PROMPT_OPEN, PROMPT_ACCEPTED, PROMPT_CANCELLED } prompt_result;

/* Puts the caret at its end. False, with no change, if it is too long. */
bool prompt_set_text(prompt *line, span text);
void prompt_set_help(prompt *line, const char *help);
void prompt_refuse(prompt *line, const char *trouble);

/* Enter accepts. Esc, Ctrl-G, and Ctrl-D on an empty line cancel. Left, Right, Home (Ctrl-A), End
 * (Ctrl-E), Backspace, Delete and Ctrl-U edit. A paste is text, and never accepts. */
prompt_result prompt_hear(prompt *line, const key_event *event);
/* For a screen with the mouse: a click on one of the two hints. */
prompt_result prompt_hear_mouse(const prompt *line, rect window, const key_event *event);
void prompt_paint(const prompt *line, canvas *page);

/* Without spaces at either end. */
static inline span prompt_answer(const prompt *line)
{
    return span_trim(span_of(line->text));
}

#endif
