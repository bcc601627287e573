#include "cli/grading.h"
#include "os/files.h"
#include "os/workers.h"
#include "text/glyphs.h"

#include <stdio.h>
#include <string.h>

/* Which of these -o may write over depends on --gradebook. */
static const output_kind either_table = {"a table"};
static const output_kind marks_table = {"a table of marks", "^[?\"]*submission\"?[,;]"};
static const output_kind gradebook_table = {"a gradebook", GRADEBOOK_PATTERN};
static const output_kind feedback_zip = {"a zip file of reports",
                                         "^PK.{28}[^/]*" MARK_FEEDBACK_NAME};

static void show_progress(const mark_sheet *sheet, size_t index, size_t finished)
{
    buffer line = {0};
    mark_sheet_write_line(&line, sheet, index);
    fprintf(stderr, "[%zu/%zu] %s\n", finished, sheet->students.count, line.data);
    buffer_free(&line);
}

static exit_status deliver(const mark_sheet *sheet, const arguments *args, const mark_class *course)
{
    buffer table = {0};
    buffer notes = {0};
    mark_sheet_write_summary(&notes, sheet);
    if (course->book)
        gradebook_write(&table, &notes, course->book, sheet);
    else
        mark_sheet_write_csv(&table, sheet);
    exit_status status = cli_deliver(args, &table);
    glyphs_add_clean(&notes, span_of(course->reports));
    fprintf(stderr, "\n%s/NAME/report.txt is each student's report.\n", notes.data);
    buffer_free(&notes);
    for (size_t i = 0; i < sheet->students.count; i++)
        if (!sheet->rows[i].is_saved)
            status = cli_error("%s/%s: %s", course->reports, sheet->students.items[i].folder.data,
                               sheet->rows[i].save_fault.cause);
    return status;
}

static exit_status mark_course(const arguments *args, const mark_class *course)
{
    problem fault;
    if (file_exists(course->download) && !folder_make(course->reports, &fault))
        return cli_problem(course->reports, &fault);
    mark_sheet sheet;
    const bool sound = mark_whole_class(&sheet, course, &fault);
    exit_status status = sheet.rows ? deliver(&sheet, args, course) : STATUS_FAILED;
    if (!sound)
        status = cli_problem(sheet.rows ? course->feedback : course->download, &fault);
    mark_sheet_free(&sheet);
    return status;
}

static exit_status mark_download(const arguments *args, const grading *settings)
{
    const char *csv = cli_value(args, "output");
    mark_class course = {settings->options,
                         .download = args->operands[0],
                         .reports = settings->folder,
                         .csv = csv ? csv : "/dev/stdout",
                         .feedback = cli_value(args, "feedback"),
                         .export = cli_value(args, "gradebook"),
                         .jobs = workers_per_machine(),
                         .on_marked = show_progress};
    if (!cli_number(args, "jobs", 1, WORKERS_MOST, &course.jobs))
        return STATUS_USAGE;
    if (file_is_within(course.download, course.reports) &&
        file_is_within(course.reports, course.download))
        return cli_usage_error(args, "--save must name another folder than the one to mark");
    if (cli_value(args, "column") && !course.export)
        return cli_usage_error(args, "--column goes with --gradebook");
    if (course.feedback &&
        (strcmp(course.feedback, course.csv) == 0 || file_is_same(course.feedback, course.csv)))
        return cli_usage_error(args, "--feedback must name another file than the marks");
    if (cli_check_output(course.csv, course.export ? &gradebook_table : &marks_table) != STATUS_OK)
        return STATUS_FAILED;
    if (!course.export)
        return mark_course(args, &course);
    buffer text = {0};
    gradebook book = {0};
    problem fault;
    course.book = &book;
    const exit_status status =
        file_read(course.export, GRADEBOOK_MAX_BYTES, &text, &fault) &&
                gradebook_read(&book, buffer_span(&text), cli_value(args, "column"), &fault)
            ? mark_course(args, &course)
            : cli_problem(course.export, &fault);
    csv_free(&book.table);
    buffer_free(&text);
    return status;
}

static exit_status mark(const arguments *args)
{
    return grading_with(args, "hurtle-marks", mark_download);
}

const command mark_command = {
    "mark",
    "DIR|ZIP",
    "Mark a class's solvers, as CSV",
    1,
    1,
    mark,
    {OPTIONS_GRADING,
     OPTION_OUTPUT(either_table),
     {"gradebook", "FILE", "fill in this export from Canvas, or worksheet from Moodle"},
     {"column", "NAME", "the gradebook's column for this assignment"},
     {"feedback", "FILE", "also write the reports as a zip file to upload",
      .writes = &feedback_zip},
     OPTION_UNCONFINED,
     {"save", "DIR", "where reports are saved (default hurtle-marks)"},
     {"jobs", "N", "how many to mark at once (default one a core)"}}};
