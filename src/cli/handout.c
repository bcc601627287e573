#include "lab/handout.h"
#include "cli/grading.h"
#include "lab/course.h"
#include "os/files.h"
#include "text/fields.h"

/* `sheets` gets a bit for each assignment that is named. */
static exit_status load(course *lessons, uint32_t *sheets, const arguments *args)
{
    problem fault;
    if (cli_value(args, "assignment"))
        *sheets = 1U << cli_choice(args, "assignment", 0);
    else if (args->count == 0)
        course_add_built_in(lessons);
    for (char **name = args->operands; *name; name++) {
        const int32_t assignment = name_find(span_of(*name), grade_assignment_names);
        if (assignment >= 0 && !file_exists(*name))
            *sheets |= 1U << assignment;
        else if (!course_names_folder(*name))
            course_add_lesson(lessons, *name);
        else if (!course_add_folder(lessons, *name, &fault))
            return cli_problem(*name, &fault);
    }
    for (size_t i = 0; i < lessons->count; i++)
        if (!lessons->items[i].loaded)
            return cli_problem(lessons->items[i].name.data, &lessons->items[i].fault);
    return STATUS_OK;
}

static exit_status write_handout(const arguments *args)
{
    course lessons = {0};
    uint32_t sheets = args->count == 0 ? UINT32_MAX : 0;
    exit_status status = load(&lessons, &sheets, args);
    if (status == STATUS_OK) {
        buffer page = {0};
        handout_begin(&page, lessons.count == 1 ? lessons.items[0].lesson.title.data
                                                : "Lessons in collision");
        for (size_t i = 0; i < lessons.count; i++)
            handout_add(&page, &lessons.items[i].lesson, cli_value(args, "answers"));
        for (grade_assignment_id i = GRADE_WALLS; grade_assignment_names[i]; i++)
            if (sheets >> i & 1)
                grade_add_sheet(&page, i);
        handout_finish(&page);
        status = cli_deliver(args, &page);
    }
    course_free(&lessons);
    return status;
}

static const output_kind handout_page = {
    "a handout", "^<!DOCTYPE html>\n<html>\n<head>\n.*</style>\n</head>\n<body>\n<article>\n<h1>"};

const command handout_command = {
    "handout",
    "[LESSON|FOLDER|ASSIGNMENT...]",
    "Write lessons and assignments as an HTML page to print",
    0,
    INT32_MAX,
    write_handout,
    {OPTION_OUTPUT(handout_page),
     {"answers", NULL, "include the answers"},
     {"assignment", "NAME", "the sheet of this assignment", grade_assignment_names}}};
