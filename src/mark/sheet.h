/* The marks of a whole class. */
#ifndef MARK_SHEET_H
#define MARK_SHEET_H

#include "mark/submission.h"
#include "text/csv.h"

typedef struct mark_sheet {
    const rubric *rubric;
    submission_list students;
    mark_row *rows; /* one for each student */
} mark_sheet;

/* Adds to the note of each submission that has the same code as another. */
void mark_sheet_note_copies(mark_sheet *sheet);
void mark_sheet_write_csv(buffer *out, const mark_sheet *sheet);
/* One student's result, on one line without its end. */
void mark_sheet_write_line(buffer *out, const mark_sheet *sheet, size_t index);
/* The mean, how many submissions have each fault, and those that need the teacher. */
void mark_sheet_write_summary(buffer *out, const mark_sheet *sheet);
void mark_sheet_free(mark_sheet *sheet);

/* ---- gradebook.c ---- */

enum { GRADEBOOK_MAX_BYTES = 16 << 20 };
#define GRADEBOOK_PATTERN "(Student|LastName).{1,20}ID.*Section|Identifier.*Grade|Participant [0-9]"

typedef struct gradebook {
    csv_table table;
    course_system system;
    bool has_order_mark;     /* which tells a spreadsheet that the file is UTF-8 */
    size_t header;           /* a row */
    size_t id, name, column; /* columns; the last is the one to fill */
    int64_t most;            /* what the assignment is worth, in hundredths; 0 for extra credit */
} gradebook;

/* Borrows the text. `column` may be NULL. Free `book->table` whether or not this succeeds. */
bool gradebook_read(gradebook *book, span text, const char *column, problem *fault);
/* False if none of these students is on the list, which is then another course's. */
bool gradebook_has_any(const gradebook *book, const submission_list *students);
/* Adds the filled file to `out`, and what the teacher must know about it to `notes`. */
void gradebook_write(buffer *out, buffer *notes, const gradebook *book, const mark_sheet *sheet);

#endif
