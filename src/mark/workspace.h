/* One student's files, under the names that the student gave them, and the solver among them. */
#ifndef MARK_WORKSPACE_H
#define MARK_WORKSPACE_H

#include "grade/languages.h"
#include "mark/download.h"

typedef struct student_file {
    buffer name;  /* within the workspace, with its folders */
    buffer shown; /* its name as it was handed in */
    buffer text;
    const upload *from;
    int64_t copy_number; /* the 2 of "solver (2).py" */
    bool is_executable;
} student_file;

typedef struct workspace {
    const char *scratch;          /* borrowed: an empty folder for this student alone */
    const confine_policy *policy; /* for unpacking */
    LIST(student_file) files;
    size_t bytes;
    int32_t zip_count;
    bool wants_own_source; /* scripts and unchanged starters are not to be chosen */
} workspace;

/* Reads every upload. Of files with one name, only the latest is kept. */
bool workspace_read(workspace *space, const submission *student, problem *fault);
/* Writes the files under the folder. */
bool workspace_write(const workspace *space, const char *folder, problem *fault);
void workspace_free(workspace *space);

/* The file's name without its folders. */
const char *student_file_base(const student_file *file);

/* ---- choice.c ---- */

bool student_file_is_run_script(const student_file *file);
bool student_file_is_starter(const student_file *file);
/* Whether it is a part of the chosen file's program, to be built with it. */
bool student_file_belongs_with(const student_file *file, const student_file *chosen);
/* The file to run, or NULL with the reason why there is none. */
const student_file *workspace_choose(const workspace *space, grade_assignment_id assignment,
                                     problem *fault);
/* Another file that looks just as much like a solver, or NULL. */
const student_file *workspace_second_choice(const workspace *space, const student_file *chosen,
                                            grade_assignment_id assignment);

#endif
