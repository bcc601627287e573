/* Building one of a student's files and grading it, within limits. */
#ifndef MARK_ATTEMPT_H
#define MARK_ATTEMPT_H

#include "mark/submission.h"
#include "mark/workspace.h"

typedef struct attempt {
    const mark_options *options;
    const workspace *space;
    const student_file *file;
    confinement box;
    buffer folder;     /* the file's, where it is built and run */
    buffer build, run; /* lines of sh, as the student can type them */
    buffer program;    /* what a compiler of C or C++ made */
    buffer log;        /* what the compiler or the solver said, if it failed */
    problem blank;     /* has a cause if this machine, and not the code, may be what failed */
    bool has_run;      /* if neither this nor blank, it does not compile */
    grade_report report;
} attempt;

/* Set the first three fields, and zero the rest. It works in a fresh copy of the workspace. */
void attempt_make(attempt *a);
void attempt_free(attempt *a);

#endif
