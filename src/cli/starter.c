#include "cli/grading.h"
#include "grade/languages.h"
#include "os/files.h"
#include "text/fields.h"
#include "text/glyphs.h"

#include <stdio.h>
#include <string.h>

static void say_what_next(language_id which, grade_assignment_id assignment, const char *path)
{
    buffer build = {0};
    buffer run = {0};
    buffer shown = {0};
    language_add_lines(which, path, "", &build, &run);
    if (which == LANGUAGE_JAVA) {
        buffer_put_char(&run, ' ');
        buffer_add(&run, language_class(language_starter(which, assignment), "class"));
    }
    buffer_put(&build, build.length > 0 ? " && hurtle grade" : "hurtle grade");
    if (assignment != GRADE_WALLS)
        buffer_printf(&build, " --assignment %s", grade_assignment_names[assignment]);
    buffer_printf(&build, " -- %s", run.data);
    buffer_put(&shown, "Wrote ");
    glyphs_add_clean(&shown, span_of(path));
    buffer_put(&shown,
               assignment == GRADE_SHAPES ? ". Write the four functions" : ". Write the function");
    buffer_put(&shown, " at its top, and mark it with:\n  ");
    glyphs_add_clean(&shown, buffer_span(&build));
    puts(shown.data);
    buffer_free(&build);
    buffer_free(&run);
    buffer_free(&shown);
}

static exit_status starter(const arguments *args)
{
    const char *path = cli_value(args, "output") ? cli_value(args, "output") : "-";
    const grade_assignment_id assignment = (grade_assignment_id)cli_choice(args, "assignment", 0);
    const char *typed = args->operands[0];
    int32_t which = LANGUAGE_PYTHON;
    problem fault;
    if (!name_choose(span_of(strcmp(typed, "c++") == 0 ? "cpp" : typed), language_names, "language",
                     &which, NOWHERE, &fault))
        return cli_usage_error(args, "%s", fault.cause);
    const bool is_file = strcmp(path, "-") != 0;
    if (!file_save(path, language_starter((language_id)which, assignment), &fault))
        return cli_problem(path, &fault);
    if (is_file)
        say_what_next((language_id)which, assignment, path);
    return STATUS_OK;
}

static const output_kind starter_file = {"empty", FILE_NO_KIND};

const command starter_command = {"starter",
                                 "python|c|cpp|java|javascript|lua",
                                 "Write a solver for a student to finish",
                                 1,
                                 1,
                                 starter,
                                 {OPTION_ASSIGNMENT, OPTION_OUTPUT(starter_file)}};
