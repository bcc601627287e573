/* The screen on which a level is chosen. */
#ifndef UI_PICKER_H
#define UI_PICKER_H

#include "game/levels.h"
#include "ui/screen.h"

typedef struct level_card {
    level_entry entry;
    map *map;
    int32_t author; /* ticks */
    int32_t best;   /* ticks, or 0; for whoever runs the screen to set */
} level_card;

typedef enum picker_request {
    PICKER_BACK,
    PICKER_PLAY,
    PICKER_WATCH_AUTHOR,
    PICKER_RUNS
} picker_request;

typedef struct picker_screen {
    screen screen;
    picker_request request;
    level_card *cards; /* one for each built-in level */
    int32_t count, chosen;
    const char *runs_label; /* what the key for PICKER_RUNS does, such as "watch your best" */
    buffer note;            /* shown in place of the hint until the next key */
} picker_screen;

void picker_start(picker_screen *picker, const char *runs_label);
void picker_end(picker_screen *picker);

#endif
