/* Reading CSV as spreadsheets save it, and writing it back with one cell of a row changed. */
#ifndef TEXT_CSV_H
#define TEXT_CSV_H

#include "text/problem.h"

typedef struct csv_row {
    size_t first, count; /* of its cells */
    span ending;
    int32_t line;
} csv_row;

/* It borrows the text, which may be in any encoding that extends ASCII. */
typedef struct csv_table {
    char separator;   /* a comma, a semicolon or a tab */
    LIST(span) cells; /* as they were written, with their quotes */
    LIST(csv_row) rows;
} csv_table;

/* The table starts zeroed. Free it whether or not this succeeds. */
bool csv_read(csv_table *table, span text, problem *fault);
/* Without the quotes and spaces around it; a quote inside stays doubled. Empty past a row's end. */
span csv_value(const csv_table *table, size_t row, size_t column);
/* Adds the row as it was, but with `value`, unless that is NULL, in one column. */
void csv_add_row(buffer *out, const csv_table *table, size_t row, char separator, size_t column,
                 const char *value);
void csv_free(csv_table *table);

#endif
