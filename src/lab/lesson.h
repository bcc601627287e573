/* A lesson: four short texts, a scene, and claims about what it does. See hurtle-lesson(5). */
#ifndef LAB_LESSON_H
#define LAB_LESSON_H

#include "lab/trial.h"

enum { LESSON_FORMAT = 3, LESSON_MAX_BYTES = 64 << 10, LESSON_MAX_CLAIMS = 64 };

typedef enum lesson_part {
    PART_EXPLAIN,
    PART_PREDICT,
    PART_ANSWER,
    PART_TRY,
    PART_COUNT
} lesson_part;
extern const char *const lesson_part_names[];

enum { SHOW_LANES, SHOW_MAGNIFIER, SHOW_BYTES };

typedef struct lesson_claim {
    buffer text;
    place where;
} lesson_claim;

typedef struct lesson {
    /* Free of control characters. A newline ends a paragraph, or a line of code, which begins with
     * a space. */
    buffer title, parts[PART_COUNT];
    buffer try_answer; /* for the handout with answers; may be empty */
    int32_t format;
    map *map;
    lab_plan plan;
    script keys, presses;
    int32_t show;
    int32_t pace; /* ticks a second */
    LIST(lesson_claim) claims;
} lesson;

/* Whether the text, of which the first few kilobytes are enough, is meant as a lesson. */
bool lesson_recognise(span text);
/* On failure there is nothing to free. */
bool lesson_parse(lesson *out, span text, problem *fault);
void lesson_free(lesson *self);
/* Takes a paragraph, or a whole block of code, off the front of a part. */
span lesson_take_block(span *rest);
/* Borrows from the lesson. */
trial_source lesson_scene(const lesson *self);

/* ---- lesson_claims.c ---- */

/* Fails at the first claim that makes no sense. */
bool lesson_read_claims(const lesson *self, problem *fault);
/* Runs the scene for each claim, and fails at the first that is not true. */
bool lesson_check_claims(const lesson *self, problem *fault);

/* ---- lessons.c: the built-in ones, each maps/lessons/NN-NAME.lesson ---- */

typedef struct lesson_entry {
    char name[40];
    span text;
} lesson_entry;

int32_t lessons_count(void);
lesson_entry lessons_at(int32_t index);
/* By name, or by number from 1. The index, or -1. */
int32_t lessons_find(const char *name);
/* Built-in lessons always parse; the caller frees it. */
lesson lessons_load(int32_t index);

#endif
