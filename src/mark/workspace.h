/* One student's files, under the names that the student gave them, and the solver among them. */
#ifndef MARK_WORKSPACE_H
#define MARK_WORKSPACE_H

#include "grade/languages.h"
#include "mark/download.h"

typedef struct student_file {
    buffer name;  /* within the workspace, with its folders */
    buffer shown; /* its name as it was handed in */
    buffer text;
    language_id language;
    const upload *from;
    int64_t copy_number; /* the 2 of "solver (2).py" */
    bool is_executable;
} student_file;

typedef struct workspace {
    const char *scratch;          /* borrowed: an empty folder for this student alone */
    const confine_policy *policy; /* for unpacking */
    grade_assignment_id assignment;
    LIST(student_file) files;
    size_t bytes;
    int32_t entry_count, zip_count;
} workspace;

/* Reads every upload. Of files with one name, only the latest is kept. */
bool workspace_read(workspace *space, const submission *student, problem *fault);
/* Writes the files under the folder. */
bool workspace_write(const workspace *space, const char *folder, problem *fault);
void workspace_free(workspace *space);

/* The file's name without its folders. */
const char *student_file_base(const student_file *file);

/* ---- choice.c ---- */

typedef LIST(const student_file *) student_file_list;

bool student_file_has(const student_file *file, const char *text);
bool student_file_has_main(const student_file *file);
bool student_file_is_run_script(const student_file *file);
bool student_file_is_test(const student_file *file);
int32_t student_file_depth(const student_file *file);
/* The files that may be the solver, the likeliest first. */
void workspace_list_programs(const workspace *space, student_file_list *programs);
/* Above 0 if `a` comes before `b` in that list, and 0 if nothing tells them apart. */
int64_t workspace_compare(const workspace *space, const student_file *a, const student_file *b);

/* ---- fingerprint.c ---- */

bool student_file_is_starter(const student_file *file);
/* Equal for solvers with the same code; 0 for an unchanged starter. */
uint64_t workspace_fingerprint(const workspace *space, const student_file *solver);

#endif
