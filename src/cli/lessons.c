#include "cli/cli.h"
#include "lab/course.h"
#include "text/glyphs.h"

#include <stdio.h>

static exit_status print_lesson(const char *name)
{
    const int32_t index = lessons_find(name);
    if (index < 0)
        return cli_error("%s: no such lesson; 'hurtle lessons' lists them", name);
    fputs(lessons_at(index).text.at, stdout);
    return STATUS_OK;
}

static exit_status list_lessons(const arguments *args)
{
    if (args->count > 0 && !course_names_folder(args->operands[0]))
        return print_lesson(args->operands[0]);
    course lessons = {0};
    problem fault;
    exit_status status = STATUS_OK;
    if (args->count == 0)
        course_add_built_in(&lessons);
    else if (!course_add_folder(&lessons, args->operands[0], &fault))
        status = cli_problem(args->operands[0], &fault);
    for (size_t i = 0; i < lessons.count; i++) {
        const course_entry *entry = &lessons.items[i];
        buffer name = {0};
        glyphs_add_clean(&name, buffer_span(&entry->name));
        if (entry->meeting > 0)
            printf("%-16s %2d  %-36s class %d\n", name.data, (int)entry->number,
                   entry->lesson.title.data, (int)entry->meeting);
        else if (entry->loaded)
            printf("%-16s %2d  %s\n", name.data, (int)entry->number, entry->lesson.title.data);
        else
            status = cli_problem(entry->name.data, &entry->fault);
        buffer_free(&name);
    }
    course_free(&lessons);
    return status;
}

const command lessons_command = {
    "lessons", "[LESSON|FOLDER]", "List lessons, or print a built-in one as a file to change", 0,
    1,         list_lessons};
