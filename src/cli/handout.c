#include "lab/handout.h"
#include "cli/cli.h"
#include "lab/course.h"

static exit_status load_lessons(course *lessons, const arguments *args)
{
    problem fault;
    if (args->count == 0)
        course_add_built_in(lessons);
    for (char **name = args->operands; *name; name++) {
        if (!course_names_folder(*name))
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
    exit_status status = load_lessons(&lessons, args);
    if (status == STATUS_OK) {
        buffer page = {0};
        handout_begin(&page, lessons.count == 1 ? lessons.items[0].lesson.title.data
                                                : "Lessons in collision");
        for (size_t i = 0; i < lessons.count; i++)
            handout_add(&page, &lessons.items[i].lesson, cli_value(args, "answers"));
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
    "[LESSON|FOLDER...]",
    "Write lessons, or all of them, as an HTML page to print",
    0,
    INT32_MAX,
    write_handout,
    {OPTION_OUTPUT(handout_page), {"answers", NULL, "include the answers"}}};
