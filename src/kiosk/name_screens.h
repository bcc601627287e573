/* The screen on which a visitor types a name or a code, and the one that says whether the name is
 * kept. */
#ifndef KIOSK_NAME_SCREENS_H
#define KIOSK_NAME_SCREENS_H

#include "draw/prompt.h"
#include "kiosk/sign_in.h"

typedef struct prompt_screen {
    screen screen;
    prompt line;        /* is emptied when the screen is done */
    bool needs_answer;  /* Enter alone does not go back; Ctrl-D still does */
    player_name answer; /* once the screen is done; empty to go back */
} prompt_screen;

/* The question is borrowed. */
prompt_screen prompt_screen_start(const char *question, const char *help);

typedef enum name_request { NAME_BACK, NAME_KEEP, NAME_CHANGE } name_request;

typedef struct name_screen {
    screen screen;
    const visitor *guest; /* borrowed */
    const char *trouble;  /* with keeping the name, or NULL */
    name_request request;
} name_screen;

name_screen name_screen_start(const visitor *guest);

#endif
