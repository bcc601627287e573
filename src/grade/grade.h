/* Marking a solver. See hurtle-grade(1). */
#ifndef GRADE_GRADE_H
#define GRADE_GRADE_H

#include "grade/rubric.h"
#include "os/confine.h"
#include "program/trouble.h"

/* The texts are borrowed until the next question. */
typedef struct grade_reply {
    protocol_reply answer;
    trouble trouble;
    bool out_of_time;  /* earlier questions left too little time for this one */
    const char *cause; /* of either; it reads on from "the solver " */
    span remarks;      /* what the solver wrote to stderr meanwhile */
} grade_reply;

/* The solver that is being marked. */
typedef struct grade_subject {
    /* A question that only serves shrinking may be refused as out of time, at no cost in marks. */
    grade_reply (*ask)(void *context, const protocol_request *request, bool is_shrinking);
    void *context;
    void (*restart)(void *context); /* so that it remembers nothing; NULL if it never does */
    /* Listens for a later reply to the same question, since the first may have been a stray print.
     * NULL if there never is one. */
    bool (*hear_more)(void *context, grade_reply *reply);
} grade_subject;

/* Borrows the solver. */
grade_subject grade_subject_of(hurtle_solver *solver);

typedef enum grade_outcome { GRADE_PASSED, GRADE_FAILED, GRADE_NOT_RUN } grade_outcome;

/* How one item went. A failure has one of its failing cases, with a mistake or a trouble. */
typedef struct grade_finding {
    grade_outcome outcome;
    int32_t earned; /* in hundredths of a point */
    grade_case test;
    grade_verdict verdict;
    trouble trouble;
    buffer share, sentence; /* how many cases were right, and what happened in this one */
    buffer remarks;
    buffer command; /* that shows the case again; see grade_add_commands */
} grade_finding;

typedef struct grade_report {
    const rubric *rubric;                     /* borrowed */
    int32_t score;                            /* in hundredths of a point */
    grade_finding findings[RUBRIC_MAX_ITEMS]; /* by item of the rubric */
    buffer hints;                             /* lines, the likeliest first */
    bool never_answered;
} grade_report;

void grade_run(grade_report *report, grade_subject subject, const rubric *marks);
bool grade_all_passed(const grade_report *report);
bool grade_has_case(const grade_finding *finding);
void grade_report_free(grade_report *report);
/* What went wrong, in a few words that are the same for every solver with that fault. */
const char *grade_fault_name(const grade_finding *finding);

/* ---- timed_program.c ---- */

/* Marks a program. `words` end with NULL, `box` may be NULL, and `timeout` is in seconds. */
void grade_run_program(grade_report *report, const char *const *words, const confinement *box,
                       const rubric *marks, int32_t timeout);

/* ---- output.c ---- */

typedef enum grade_format { GRADE_TEXT, GRADE_TAP, GRADE_GRADESCOPE } grade_format;
extern const char *const grade_format_names[];

void grade_write(buffer *out, const grade_report *report, grade_format format);
/* In place of a report, for a submission that was never run. */
void grade_write_unmarked(buffer *out, span reason, grade_format format);

/* ---- saved_cases.c ---- */

/* How a student runs the solver: as a line of sh, or else by the options for a built-in one. */
typedef struct grade_solver_name {
    const char *line, *options;
} grade_solver_name;

/* Gives each failure a command that shows its case, and that needs no file. */
void grade_add_commands(grade_report *report, grade_solver_name solver);
/* Saves each failure as FOLDER/NAME.map or FOLDER/NAME.requests, and removes those that pass. */
bool grade_save_cases(const grade_report *report, const char *folder, grade_solver_name solver,
                      problem *fault);

#endif
