/* The options that `grade`, `mark` and `autograder` share. */
#ifndef CLI_GRADING_H
#define CLI_GRADING_H

#include "cli/cli.h"
#include "mark/mark.h"

// clang-format off
#define OPTION_ASSIGNMENT {"assignment", "NAME", "which assignment (default walls)", grade_assignment_names}
#define OPTIONS_GRADING \
    OPTION_ASSIGNMENT, \
    {"strict", NULL, "add the properties that need the exact rule"}, \
    {"rubric", "FILE", "your own properties, weights and cases; see hurtle-rubric(5)"}, \
    {"seed", "N", "make other cases (default 1)"}, \
    {"timeout", "SECONDS", "the total wait for a solver that hangs (default 10)"}, \
    {"memory", "MIB", "the most that a submission may use (default 1024, or 512 on Gradescope)"}
#define OPTION_UNCONFINED {"unconfined", NULL, "let submissions do whatever you can, to your files too"}
// clang-format on

typedef struct grading {
    mark_options options; /* which point to the rubric here */
    rubric rubric;
    buffer rubric_text;
    const char *folder; /* for what is saved */
} grading;

/* Reads the options, calls `run` unless they are wrong, and frees them. `folder` stands unless
 * --save names another. */
exit_status grading_with(const arguments *args, const char *folder,
                         exit_status (*run)(const arguments *args, const grading *settings));

#endif
