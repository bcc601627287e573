#include "cli/grading.h"
#include "mark/scratch.h"
#include "os/files.h"
#include "text/glyphs.h"

#include <stdio.h>

static const output_kind zip_or_folder = {"an autograder"};

/* A zip file begins with the name of its first file. */
static exit_status check_place(const char *path)
{
    static const char *const names[] = {"hurtle", "hurtle.tar.gz", "setup.sh", "rubric",
                                        "run_autograder"};
    if (archive_is_named(path))
        return cli_check_output(path, &(output_kind){zip_or_folder.name, "^PK.{28}hurtle"});
    buffer file = {0};
    bool in_use = false;
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        buffer_truncate(&file, 0);
        buffer_printf(&file, "%s/%s", path, names[i]);
        in_use |= file_exists(file.data);
    }
    const bool is_old_one =
        file_exists(file.data) && !file_is_other_kind(file.data, "hurtle grade");
    buffer_free(&file);
    return !in_use || is_old_one
               ? STATUS_OK
               : cli_error("%s: the folder has files that an autograder would replace", path);
}

static exit_status write_autograder(const arguments *args, const grading *settings)
{
    const char *path = cli_value(args, "output") ? cli_value(args, "output") : "autograder.zip";
    buffer options = {0};
    problem fault;
    if (path[0] && check_place(path) != STATUS_OK)
        return STATUS_FAILED;
    if (!cli_value(args, "rubric"))
        buffer_printf(&options, " --assignment %s%s",
                      grade_assignment_names[settings->rubric.assignment],
                      cli_value(args, "strict") ? " --strict" : "");
    buffer_printf(&options, " --seed %d --timeout %d --memory %d", (int)settings->rubric.seed,
                  (int)settings->options.timeout,
                  cli_value(args, "memory") ? (int)settings->options.memory
                                            : GRADESCOPE_DEFAULT_MEMORY);
    const autograder contents = {options.data, buffer_span(&settings->rubric_text),
                                 cli_value(args, "source")};
    const bool written = path[0] ? gradescope_write(&contents, path, &fault)
                                 : FAIL(&fault, NOWHERE, "the name is empty");
    buffer_truncate(&options, 0);
    glyphs_add_clean(&options, span_of(path));
    if (written)
        printf("Wrote %s. In Gradescope, set the autograder's points to %g.\n", options.data,
               rubric_points(rubric_total(&settings->rubric)));
    buffer_free(&options);
    return written ? STATUS_OK : cli_problem(path, &fault);
}

static exit_status run(const arguments *args)
{
    return grading_with(args, NULL, write_autograder);
}

const command autograder_command = {
    "autograder",
    "",
    "Write an autograder for Gradescope",
    0,
    0,
    run,
    {OPTIONS_GRADING,
     {"output", "FILE", "a zip file, or a folder (default autograder.zip)", NULL, 'o',
      &zip_or_folder},
     {"source", "FILE", "build hurtle there from this tar.gz, instead of sending this program"}}};
