#include "cli/grading.h"

#include "os/files.h"

static exit_status read_rubric(grading *settings, const arguments *args)
{
    const char *path = cli_value(args, "rubric");
    const bool strict = cli_value(args, "strict") != NULL;
    problem fault;
    rubric_default(&settings->rubric, (grade_assignment_id)cli_choice(args, "assignment", 0),
                   strict);
    if (!path)
        return STATUS_OK;
    if (strict || cli_value(args, "assignment"))
        return cli_usage_error(args, "with --rubric, the file chooses the assignment and 'strict'");
    if (!file_read(path, RUBRIC_MAX_BYTES, &settings->rubric_text, &fault) ||
        !rubric_parse(&settings->rubric, buffer_span(&settings->rubric_text), &fault))
        return cli_problem(path, &fault);
    return STATUS_OK;
}

exit_status grading_with(const arguments *args, const char *folder,
                         exit_status (*run)(const arguments *args, const grading *settings))
{
    const char *named = cli_value(args, "save");
    grading settings = {{&settings.rubric, 10, MARK_DEFAULT_MEMORY,
                         (grade_format)cli_choice(args, "format", GRADE_TEXT),
                         cli_value(args, "unconfined") != NULL},
                        .folder = named ? named : folder};
    if (named && named[0] == '\0')
        return cli_usage_error(args, "--save needs the name of a folder");
    exit_status status = read_rubric(&settings, args);
    if (status == STATUS_OK)
        status = cli_number(args, "seed", 0, INT32_MAX, &settings.rubric.seed) &&
                         cli_number(args, "timeout", 1, 3600, &settings.options.timeout) &&
                         cli_number(args, "memory", 0, 1 << 20, &settings.options.memory)
                     ? run(args, &settings)
                     : STATUS_USAGE;
    rubric_free(&settings.rubric);
    buffer_free(&settings.rubric_text);
    return status;
}
