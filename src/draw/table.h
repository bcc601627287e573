/* The table. A row is painted by taking columns off either end of it, until none is left:
 *
 *     table_row row = table_list_row(page, &view, i, INK_FLOOR);
 *     table_right(&row, 6, INK_DIM, "%d", coins);
 *     table_left(&row, TABLE_REST, INK_TEXT, "%s", title);
 */
#ifndef DRAW_TABLE_H
#define DRAW_TABLE_H

#include "draw/list.h"

enum { TABLE_REST = CANVAS_MAX_COLUMNS, TABLE_PLACE_WIDTH = 5, TABLE_TIME_WIDTH = 9 };

typedef struct table_row {
    canvas *page;
    rect rest; /* the columns that are not taken yet */
    ink back;
    bool chosen; /* then all of it is highlighted, whatever the inks */
    bool bold;   /* for the columns that follow */
} table_row;

/* Both fill the line, and leave a column of margin at each end. */
table_row table_row_begin(canvas *page, rect line, ink back, bool chosen);
table_row table_list_row(canvas *page, const list_view *view, int32_t index, ink back);

/* Text is cut to the column. With a width of 0, the column is as wide as its text and a space. */
void table_left(table_row *row, int32_t width, ink fore, const char *format, ...) PRINTF_LIKE(4);
void table_right(table_row *row, int32_t width, ink fore, const char *format, ...) PRINTF_LIKE(4);

/* A line in any table of results. */
typedef struct table_result {
    int32_t place; /* 0 for none */
    const char *name;
    ink name_ink;
    int32_t ticks; /* 0 for no time */
    int32_t best;  /* if not 0, a last column shows how far behind these ticks it is */
} table_result;

/* Takes the place and the name from the left, and the time from the right. */
void table_paint_result(table_row *row, table_result result);

#endif
