/* Sorting what a course system hands over into one submission for each student. */
#ifndef MARK_DOWNLOAD_H
#define MARK_DOWNLOAD_H

#include "os/confine.h"

typedef enum course_system { SYSTEM_OTHER, SYSTEM_CANVAS, SYSTEM_MOODLE } course_system;
typedef enum lateness { LATE_UNKNOWN, LATE_NO, LATE_YES } lateness;

/* A file or a folder that a student handed in. */
typedef struct upload {
    buffer path;
    buffer name;   /* as the student called it */
    int64_t order; /* Canvas's number for the file, which grows with time; otherwise 0 */
} upload;

typedef struct submission {
    buffer name, id;
    course_system system;
    lateness late;
    buffer folder; /* a name for the folder of its report, which no other submission has */
    LIST(upload) uploads;
} submission;

typedef LIST(submission) submission_list;

/* Reads a folder, or an archive by unpacking it under `scratch_path`. Passes over the files and
 * folders in `skipped`, which ends with NULL. */
bool download_read(submission_list *all, const char *path, const char *scratch_path,
                   const confine_policy *policy, const char *const *skipped, problem *fault);
/* Adds a file or a folder as one student's. */
void download_add_one(submission_list *all, const char *path);
void download_free(submission_list *all);

enum { NAME_GROUPS = 6 };
/* Looks for an extended regular expression. The groups, which may be NULL, change only if so. */
bool name_match(const char *pattern, const char *name, span groups[NAME_GROUPS]);
/* Whether tools make a file or folder of this name, so that it is nobody's work. */
bool download_is_generated(const char *name);

#endif
