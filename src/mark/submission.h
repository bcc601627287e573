/* Marking one student: finding the solver, building it, and running it within limits. */
#ifndef MARK_SUBMISSION_H
#define MARK_SUBMISSION_H

#include "grade/grade.h"
#include "mark/download.h"

enum { MARK_FAULTS_SIZE = 1024, MARK_TEXT_SIZE = 256 };

typedef struct mark_options {
    const rubric *rubric;
    int32_t timeout; /* seconds */
    int32_t memory;  /* MiB, or 0 for no limit */
    grade_format format;
    bool is_unconfined;
    const confine_policy *policy; /* found by mark.c; NULL if unconfined */
} mark_options;

/* Holds no pointer, so it can be sent through a pipe. */
typedef struct mark_row {
    bool has_score; /* if not, the note says why */
    int32_t score;
    bool passed[RUBRIC_MAX_ITEMS];
    char faults[MARK_FAULTS_SIZE]; /* each named once, with "; " between */
    uint64_t fingerprint;          /* of its code; 0 if it has none of its own */
    char file[MARK_TEXT_SIZE], note[MARK_TEXT_SIZE];
    bool is_saved; /* whether the failing cases could be saved; if not, `save_fault` says why */
    problem save_fault;
} mark_row;

/* Adds the student's report to `text`. `folder` is the absolute path of a folder to make and work
 * in. The failing cases and a compiled solver are saved in the folder `saved`. */
mark_row submission_mark(const submission *student, const mark_options *options, const char *folder,
                         const char *saved, buffer *text);

/* For `hurtle solve`, which must not do a student's work. It says this instead. */
bool submission_is_running(void);
#define SUBMISSION_USES_HURTLE "hurtle solve does not answer for a submission"

#endif
