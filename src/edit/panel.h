/* The editor's panels: a list to choose from, and a line to type. */
#ifndef EDIT_PANEL_H
#define EDIT_PANEL_H

#include "draw/prompt.h"
#include "map/brush.h"
#include "map/map.h"

typedef struct editor editor;

typedef struct panel_item {
    uint32_t key;      /* chooses it at once; 0 for none */
    const char *label; /* borrowed, as is the help; NULL if the value is all that there is */
    const char *help;
    void (*choose)(editor *ed, int32_t argument);
    int32_t argument;
    void (*step)(editor *ed, int32_t argument, int32_t by); /* for Left and Right; may be NULL */
    char value[160];
    bool faint;      /* the value is only the default */
    bool shows_tile; /* the key is a tile's character, so draw that tile */
    rect area;       /* where it was last painted */
} panel_item;

/* Zero one to start. */
typedef struct panel {
    /* Fills in the rest, again after each change. NULL while the panel is closed. */
    void (*build)(editor *ed, struct panel *out);
    const char *title;
    buffer text; /* above the items */
    LIST(panel_item) items;
    int32_t item_width;  /* if not 0, items this wide stand in as many columns as fit */
    map_palette colours; /* for tiles */
    int32_t chosen;
    int32_t first_row, rows, columns; /* as last painted */
    rect frame, confirm, item_area;
} panel;

panel_item *panel_add(panel *list, panel_item item);
/* Cuts the value to what an item holds. */
void panel_set_value(panel_item *item, span value);
void panel_layout(panel *list, rect window);
void panel_paint(const panel *list, canvas *page);
/* False if the event closes the panel and nothing is chosen. */
bool panel_hear(panel *list, editor *ed, const key_event *event);
void panel_free(panel *list);

/* Two whole numbers, as in "80 20", "80,20" or "80x20". */
bool prompt_read_pair(span typed, int32_t low, int32_t high, brush_point *out);

#endif
