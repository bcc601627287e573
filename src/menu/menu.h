/* The title screen, and all that can be reached from it. */
#ifndef MENU_MENU_H
#define MENU_MENU_H

#include "menu/browse.h"

typedef struct menu_item {
    const char *label;
    bool (*open)(session *here, void *context); /* false means that the program should end */
    char key;                                   /* see title_item */
} menu_item;

enum { MENU_MAX_EXTRAS = 6 };

typedef struct menu_plan {
    level_list *levels;  /* if empty, it gets the campaign and the player's packs when needed */
    int32_t first_level; /* from which the picker looks for one to offer */
    runs_action runs;
    menu_item extras[MENU_MAX_EXTRAS]; /* up to the first that has no label */
    const char *subtitle;              /* in place of the usual one, or NULL; its text may change */
    void (*before_title)(void *context); /* to bring such texts up to date; may be NULL */
    void *context;                       /* for that, and for the extras */
} menu_plan;

/* Returns when the program should end. */
void menu_run(session *here, const menu_plan *plan);
/* The plan outside a kiosk. `levels` is empty, and the caller frees it. */
menu_plan menu_own_plan(level_list *levels);

#endif
