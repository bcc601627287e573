#include "cli/grading.h"
#include "os/files.h"
#include "os/workers.h"
#include "text/glyphs.h"

#include <stdio.h>

static void show_progress(const mark_sheet *sheet, size_t index, size_t finished)
{
    buffer line = {0};
    mark_sheet_write_line(&line, sheet, index);
    fprintf(stderr, "[%zu/%zu] %s\n", finished, sheet->students.count, line.data);
    buffer_free(&line);
}

static exit_status deliver(const mark_sheet *sheet, const arguments *args, const char *reports)
{
    buffer text = {0};
    mark_sheet_write_csv(&text, sheet);
    exit_status status = cli_deliver(args, &text);
    mark_sheet_write_summary(&text, sheet);
    glyphs_add_clean(&text, span_of(reports));
    fprintf(stderr, "\n%s/NAME/report.txt is each student's report.\n", text.data);
    buffer_free(&text);
    for (size_t i = 0; i < sheet->students.count; i++)
        if (!sheet->rows[i].is_saved)
            status = cli_error("%s/%s: %s", reports, sheet->students.items[i].folder.data,
                               sheet->rows[i].save_fault.cause);
    return status;
}

static exit_status mark_download(const arguments *args, const grading *settings)
{
    const char *csv = cli_value(args, "output");
    mark_class course = {settings->options,         args->operands[0],     settings->folder,
                         csv ? csv : "/dev/stdout", workers_per_machine(), show_progress};
    problem fault;
    if (!cli_number(args, "jobs", 1, WORKERS_MOST, &course.jobs))
        return STATUS_USAGE;
    if (download_is_same(course.download, course.reports))
        return cli_usage_error(args, "--save must name another folder than the one to mark");
    if (file_exists(course.download) && !folder_make(course.reports, &fault))
        return cli_problem(course.reports, &fault);
    mark_sheet sheet;
    const exit_status status = mark_whole_class(&sheet, &course, &fault)
                                   ? deliver(&sheet, args, course.reports)
                                   : cli_problem(course.download, &fault);
    mark_sheet_free(&sheet);
    return status;
}

static exit_status mark(const arguments *args)
{
    return grading_with(args, "hurtle-marks", mark_download);
}

static const output_kind marks_table = {"a table of marks", "^[?\"]*submission\"?[,;]"};

const command mark_command = {"mark",
                              "DIR|ZIP",
                              "Mark a class's solvers, as CSV",
                              1,
                              1,
                              mark,
                              {OPTIONS_GRADING,
                               OPTION_OUTPUT(marks_table),
                               OPTION_UNCONFINED,
                               {"save", "DIR", "where reports are saved (default hurtle-marks)"},
                               {"jobs", "N", "how many to mark at once (default one a core)"}}};
