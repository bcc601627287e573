/* Marking a class. See hurtle-mark(1). */
#ifndef MARK_MARK_H
#define MARK_MARK_H

#include "mark/sheet.h"

/* In MiB. Gradescope's usual container has 768 in all. */
enum { MARK_DEFAULT_MEMORY = 1024, GRADESCOPE_DEFAULT_MEMORY = 512 };
#define MARK_FEEDBACK_NAME "hurtle-report.txt"

typedef struct mark_class {
    mark_options options;
    const char *download; /* a folder or a zip file */
    const char *reports;  /* the folder that gets a folder for each student */
    /* Paths that are no submissions. The last two, and the gradebook in `export`, may be NULL. */
    const char *csv, *feedback, *export;
    const gradebook *book;
    int32_t jobs;
    /* Hears of each student as soon as that row of the sheet is filled. */
    void (*on_marked)(const mark_sheet *sheet, size_t index, size_t finished);
} mark_class;

/* Free the sheet whether or not this succeeds. It fails for the download as a whole, or, if the
 * sheet has its rows, for the feedback. */
bool mark_whole_class(mark_sheet *sheet, const mark_class *course, problem *fault);
/* Marks a file, a folder or a zip file as one student's, and adds the report to `text`. */
bool mark_one_student(mark_row *row, const char *path, const mark_options *options,
                      const char *saved, buffer *text, problem *fault);

/* ---- gradescope.c ---- */

typedef struct autograder {
    const char *options; /* for `hurtle grade`, each after a space */
    span rubric;         /* the text of the rubric file, or empty */
    const char *source;  /* a tar.gz file of hurtle to build there, or NULL to send this program */
} autograder;

/* Writes a zip file if the name ends in .zip, and otherwise a folder. */
bool gradescope_write(const autograder *contents, const char *path, problem *fault);

#endif
