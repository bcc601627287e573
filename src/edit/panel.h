/* A panel over the map: some text, and a list of items to choose from. */
#ifndef EDIT_PANEL_H
#define EDIT_PANEL_H

#include "draw/table.h"
#include "map/map.h"

typedef struct editor editor;
typedef struct panel panel;
/* Fills a panel in. It is called again after each change. */
typedef void panel_builder(editor *ed, panel *out);

typedef struct panel_item {
    int32_t key;       /* chooses it at once; 0 for none */
    const char *label; /* borrowed, as is the help; NULL if the value is all that there is */
    const char *help;
    void (*choose)(editor *ed, int32_t argument); /* may be NULL */
    int32_t argument;
    void (*step)(editor *ed, int32_t argument, int32_t by); /* for Left and Right; may be NULL */
    bool stays;                                             /* choosing it leaves the panel open */
    bool faint;                                             /* the value is only the default */
    bool shows_tile; /* the key is a tile's character, so draw that tile */
    char value[256]; /* more than a panel can show */
} panel_item;

/* Zero one to start. */
struct panel {
    panel_builder *build; /* NULL while the panel is closed */
    const char *title;
    buffer text; /* above the items */
    LIST(panel_item) items;
    int32_t item_width; /* if not 0, items this wide stand in as many columns as fit */
    int32_t chosen;
    int32_t followed; /* the item that is kept in view. Pointing at another scrolls nothing. */
};

void panel_add(panel *list, panel_item item);
void panel_add_value(panel *list, panel_item item, span value);
/* `colours` are for tiles. */
void panel_paint(const panel *list, map_palette colours, canvas *page);
void panel_hear(panel *list, editor *ed, rect window, const key_event *event);

#endif
