/* The languages that have a starter, and how a solver in each is built and run. */
#ifndef GRADE_LANGUAGES_H
#define GRADE_LANGUAGES_H

#include "grade/assignment.h"

typedef enum language_id {
    LANGUAGE_PYTHON,
    LANGUAGE_C,
    LANGUAGE_CPP,
    LANGUAGE_JAVA,
    LANGUAGE_JAVASCRIPT,
    LANGUAGE_LUA,
    LANGUAGE_COUNT
} language_id;

typedef struct language {
    const char *extensions[4]; /* the usual one first, up to a NULL */
    /* Parts of lines of sh. The files go between `build` and `libraries`. Without `build`, the file
     * goes after `run`. */
    const char *build, *libraries, *run;
    const char *comments[7]; /* each start, and then its end, up to a NULL */
    const char *version;     /* a line of sh that prints it */
    int32_t oldest;          /* 100 * major + minor: students' code often fails on an older one */
    const char *search_path; /* the variable that says where modules are, or NULL */
} language;

extern const language languages[LANGUAGE_COUNT];
extern const char *const language_names[];

/* LANGUAGE_COUNT if the file is in none of them. Case makes no difference. */
language_id language_of_file(const char *name);
span language_starter(language_id which, grade_assignment_id assignment);
/* Adds the line of sh that builds the file, if it needs that, and then the one that runs it.
 * `others` is more files to build, each quoted and after a space. Java's line still needs the name
 * of a class. */
void language_add_lines(language_id which, const char *path, const char *others, buffer *build,
                        buffer *run);
/* The name of the first class in Java source whose line starts so, or an empty span. */
span language_class(span text, const char *start);

#endif
