/* The pieces that screens are made of. */
#ifndef DRAW_WIDGETS_H
#define DRAW_WIDGETS_H

#include "draw/canvas.h"
#include "input/keys.h"

#define ON_FLOOR(fore) ((style){fore, INK_FLOOR})
#define ON_PANEL(fore) ((style){fore, INK_PANEL})
#define BOLD_ON(fore, back) ((style){fore, back, BOLD})
#define HIGHLIGHT ((style){INK_ON_BRIGHT, INK_ACCENT, BOLD})

enum { PANEL_MARGIN = 3 }; /* columns on each side of a panel's room, with its frame */

/* Each draws on the first row of the area, and cuts the text to its width. */
int32_t widget_left(canvas *page, rect area, const char *text, style how);
void widget_centred(canvas *page, rect area, const char *text, style how);
/* Returns the column where the text begins. */
int32_t widget_right(canvas *page, rect area, const char *text, style how);
/* Wraps at spaces, and returns the rows that the whole text needs, drawn or not. */
int32_t widget_paragraph(canvas *page, rect area, span text, style how);

/* A framed box in the middle of the canvas, with room for this much. Returns that room. */
rect widget_panel(canvas *page, int32_t width, int32_t height, const char *title);
/* The same in two steps: the layout, which the mouse needs too, and the painting. */
rect widget_panel_room(rect window, int32_t width, int32_t height);
void widget_frame(canvas *page, rect room, const char *title);
/* A line of which `done` parts in `whole` are heavy. */
void widget_meter(canvas *page, rect line, int32_t done, int32_t whole, ink colour);
/* Fills a whole row, and returns it less a column at each end. */
rect widget_bar(canvas *page, int32_t row);
/* Hints such as "r retry|q back": the first word of each is a key. Those that do not fit are left
 * out. `align` is -1 for left, 0 for centred and 1 for right. */
void widget_keys(canvas *page, rect area, const char *hints, ink back, int32_t align);
/* Which of those hints the event is a click on, from 0; or -1. */
int32_t widget_key_clicked(rect area, const char *hints, int32_t align, const key_event *event);

static inline rect rect_row(rect area, int32_t row)
{
    return (rect){area.left, area.top + row, area.width, 1};
}

/* What a key means in any menu, whatever the bindings for play. */
typedef enum menu_key {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_CHOOSE,
    MENU_BACK
} menu_key;
menu_key menu_key_of(const key_event *event);
/* Moves a choice up or down a list, round from either end. */
int32_t menu_move(int32_t chosen, int32_t count, menu_key key);
/* The first item to show, so that the chosen one is in view. */
int32_t menu_first_shown(int32_t chosen, int32_t count, int32_t rows);

#endif
