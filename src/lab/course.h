/* Lessons in order: the built-in ones, or those in a teacher's folder. */
#ifndef LAB_COURSE_H
#define LAB_COURSE_H

#include "lab/lesson.h"

enum { COURSE_MAX_LESSONS = 500 };

typedef struct course_entry {
    buffer name;     /* a built-in lesson's name, or a file's path */
    int32_t number;  /* from 1 */
    int32_t meeting; /* the class that a built-in lesson belongs to, from 1; otherwise 0 */
    bool loaded;     /* otherwise `fault` says why not */
    lesson lesson;
    problem fault;
} course_entry;

typedef LIST(course_entry) course;

const char *course_class_title(int32_t meeting);

/* These add to a course, which starts zeroed. The first goes class by class. */
void course_add_built_in(course *self);
/* The files in it that end in ".lesson", by name. One with a mistake is added, but not loaded. */
bool course_add_folder(course *self, const char *path, problem *fault);
/* A file, or a built-in lesson's name. */
void course_add_lesson(course *self, const char *name);
void course_free(course *self);

/* Whether the name stands for a folder, and not for a built-in lesson. */
bool course_names_folder(const char *name);

#endif
