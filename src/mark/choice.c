/* Which of a student's files may be the solver, and in what order. See hurtle-mark(1). */
#include "mark/workspace.h"

#include <string.h>
#include <strings.h>

bool student_file_has(const student_file *file, const char *text)
{
    return strstr(buffer_text(&file->text), text) != NULL;
}

bool student_file_is_run_script(const student_file *file)
{
    const char *base = student_file_base(file);
    return strcmp(base, "run") == 0 || strcasecmp(base, "run.sh") == 0;
}

/* The name or a folder has the word test or tests: test_a.py, a.test.js, ATest.java, tests/a.c. */
bool student_file_is_test(const student_file *file)
{
    return name_match("((^|[^A-Za-z])([Tt]est|TEST)|[a-z]Test)s?([^a-z]|$)", file->name.data, NULL);
}

bool student_file_has_main(const student_file *file)
{
    return student_file_has(file, "main(") || student_file_has(file, "main (");
}

static bool has_stem(const student_file *file, const char *stem)
{
    const char *base = student_file_base(file);
    return strncasecmp(base, stem, strlen(stem)) == 0 && base[strlen(stem)] == '.';
}

/* Students also keep scripts that grade or play their solver. */
static bool is_program(const student_file *file)
{
    const char *text = buffer_text(&file->text);
    if (file->language == LANGUAGE_COUNT)
        return student_file_is_run_script(file) &&
               !name_match("(^|\n)[^#\n]*hurtle (grade|[^\n]*--program)", text, NULL);
    return languages[file->language].build
               ? student_file_has_main(file)
               : name_match("map|move|stdin|input|io\\.(read|lines)|(open|Sync)\\(0", text, NULL);
}

/* Every file on a Windows disk seems executable, so its name or its start must say so too. */
static bool is_executable(const student_file *file)
{
    const span text = buffer_span(&file->text);
    return file->is_executable && (!strchr(file->name.data, '.') || span_starts(text, "#!") ||
                                   span_starts(text, "\177ELF"));
}

static bool is_named_for(const student_file *file, grade_assignment_id assignment)
{
    return file->language != LANGUAGE_COUNT &&
           (has_stem(file, "solver") || has_stem(file, grade_assignment_names[assignment]));
}

/* Only the files of the best standing are tried. */
typedef enum standing { NEVER, IF_NO_OTHER, PROGRAM } standing;

static standing standing_of(const workspace *space, const student_file *file)
{
    const bool is_source = file->language != LANGUAGE_COUNT;
    for (int32_t i = 0; is_source && grade_assignment_names[i]; i++)
        if (i != (int32_t)space->assignment && i != GRADE_WALLS &&
            has_stem(file, grade_assignment_names[i]))
            return IF_NO_OTHER;
    if ((student_file_is_starter(file) && !student_file_is_test(file)) ||
        (space->files.count == 1 && (is_source || is_executable(file))))
        return IF_NO_OTHER;
    return is_named_for(file, space->assignment) ||
                   (is_program(file) && !student_file_is_test(file))
               ? PROGRAM
               : NEVER;
}

int32_t student_file_depth(const student_file *file)
{
    int32_t depth = 0;
    for (const char *c = file->name.data; *c; c++)
        depth += *c == '/';
    return depth;
}

/* 2 for `run` and for the assignment's own name, 1 for `solver`. */
static int32_t name_rank(const workspace *space, const student_file *file)
{
    if (strcmp(student_file_base(file), "run") == 0 ||
        (space->assignment != GRADE_WALLS &&
         has_stem(file, grade_assignment_names[space->assignment])))
        return 2;
    return has_stem(file, "solver");
}

int64_t workspace_compare(const workspace *space, const student_file *a, const student_file *b)
{
    const int64_t leads[] = {student_file_is_run_script(a) - student_file_is_run_script(b),
                             a->from->order - b->from->order,
                             name_rank(space, a) - name_rank(space, b),
                             student_file_depth(b) - student_file_depth(a)};
    for (int32_t i = 0; i < COUNT_OF(leads); i++)
        if (leads[i] != 0)
            return leads[i];
    return 0;
}

void workspace_list_programs(const workspace *space, student_file_list *programs)
{
    standing best = IF_NO_OTHER;
    for (size_t i = 0; i < space->files.count; i++) {
        const student_file *file = &space->files.items[i];
        const standing own = standing_of(space, file);
        if (own < best)
            continue;
        programs->count = own > best ? 0 : programs->count;
        best = own;
        LIST_ADD(programs, file); /* NOLINT(bugprone-sizeof-expression): a list of pointers */
        size_t at = programs->count - 1;
        for (; at > 0 && workspace_compare(space, file, programs->items[at - 1]) > 0; at--)
            programs->items[at] = programs->items[at - 1];
        programs->items[at] = file;
    }
}
