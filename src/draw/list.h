/* The list: rows of which one is chosen. All its state is that row's index, which its owner keeps.
 * Its rows are painted as those of a table: see table.h. */
#ifndef DRAW_LIST_H
#define DRAW_LIST_H

#include "draw/widgets.h"

enum { LIST_PAGE = 10, LIST_NONE = -1 };

/* Up, Down and the wheel move by a row, round from either end. PageUp and PageDown move by
 * LIST_PAGE rows, and Home and End go to the ends. Returns what the key means, so that the owner
 * can act on MENU_CHOOSE, MENU_BACK, MENU_LEFT and MENU_RIGHT. */
menu_key list_hear(int32_t *chosen, int32_t count, const key_event *event);

/* The rows that are in view: from `first` up to, and without, `end`. */
typedef struct list_view {
    rect area;
    int32_t count, chosen;
    int32_t first, end;
} list_view;

/* Keeps the chosen row near the middle. It may be LIST_NONE. */
list_view list_layout(rect area, int32_t count, int32_t chosen);
/* Arrows in the column after the area, at each end that hides more rows. */
void list_paint_more(canvas *page, const list_view *view, ink back);

static inline rect list_line(const list_view *view, int32_t index)
{
    return rect_row(view->area, index - view->first);
}

#endif
