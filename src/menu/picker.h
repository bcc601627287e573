/* The screen on which a level is chosen. */
#ifndef MENU_PICKER_H
#define MENU_PICKER_H

#include "draw/screen.h"
#include "menu/range.h"

/* A player's best run of a level. */
typedef struct level_record {
    int32_t ticks; /* 0 if there is none */
    int32_t coins;
} level_record;

typedef enum picker_request {
    PICKER_BACK,
    PICKER_PLAY,
    PICKER_WATCH_AUTHOR,
    PICKER_RUNS,
    PICKER_MORE /* the last level is chosen, in a list that grows */
} picker_request;

typedef struct picker_screen {
    screen screen;
    picker_request request;
    const level_list *levels; /* borrowed; not empty */
    const char *runs_label;   /* what the key for PICKER_RUNS does, such as "watch your best" */
    bool helping;

    /* For whoever runs it to set. */
    level_record *records; /* one for each level */
    int32_t chosen;
    bool grows;
    buffer note; /* shown in place of the hint until the next key */
} picker_screen;

/* The first note names the maps that the list left out. It shows no folder, so a kiosk can use it.
 */
void picker_start(picker_screen *picker, const level_list *levels, const char *runs_label);
void picker_end(picker_screen *picker);

static inline const level_info *picker_level(const picker_screen *picker)
{
    return level_list_at(picker->levels, picker->chosen);
}

/* picker_paint.c */
void picker_paint(const screen *self, canvas *page);

#endif
