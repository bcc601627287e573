/* The first screen: the name, with a demo racing round it, and a short menu. */
#ifndef MENU_TITLE_H
#define MENU_TITLE_H

#include "draw/scene.h"
#include "draw/screen.h"
#include "replay/replay.h"

typedef struct title_item {
    const char *label;
    char key; /* or 0. The items that have a key of their own stand in a row above the others. */
} title_item;

/* It points into itself, so it must stay where it was started. */
typedef struct title_screen {
    screen screen;
    const title_item *items; /* borrowed; the last is what "back" chooses */
    int32_t count, chosen;
    const char *subtitle; /* in place of the usual one, or NULL */
    const char *note;     /* a line under the menu, or NULL */
    map *map;
    game game;
    script keys;
    script_cursor cursor;
    scene scene;
    int32_t spacing; /* rows, between the lines under the logo */
} title_screen;

void title_start(title_screen *title, const title_item *items, int32_t count);
void title_end(title_screen *title);

#endif
