#include "cli/grading.h"
#include "cli/solver_options.h"
#include "text/shell_word.h"

static exit_status deliver(grade_report *report, const arguments *args, const grading *settings,
                           grade_solver_name solver)
{
    problem fault;
    buffer text = {0};
    if (!grade_save_cases(report, settings->folder, solver, &fault))
        cli_problem(settings->folder, &fault);
    grade_add_commands(report, solver);
    grade_write(&text, report, settings->options.format);
    const bool passed = grade_all_passed(report);
    grade_report_free(report);
    return cli_deliver(args, &text) == STATUS_OK && passed ? STATUS_OK : STATUS_FAILED;
}

static exit_status grade_built_in(const arguments *args, const grading *settings)
{
    game_options choice;
    exit_status status = solver_options_open(args, &choice);
    if (status != STATUS_OK)
        return status;
    hurtle_solver solver = game_options_solver(&choice, choice.solver);
    grade_report report;
    buffer options = {0};
    grade_run(&report, grade_subject_of(&solver), &settings->rubric);
    buffer_printf(&options, "--solver %s", solver.name);
    if (choice.pixel != HURTLE_PIXEL)
        buffer_printf(&options, " --pixel %d", (int)choice.pixel);
    status = deliver(&report, args, settings, (grade_solver_name){.options = options.data});
    buffer_free(&options);
    solver_options_close(&choice);
    return status;
}

static exit_status grade_program(const arguments *args, const grading *settings)
{
    const char *typed = cli_value(args, "program");
    const char *const by_shell[] = {"/bin/sh", "-c", typed, NULL};
    grade_report report;
    grade_run_program(&report, typed ? by_shell : (const char *const *)args->operands, NULL,
                      &settings->rubric, settings->options.timeout);
    if (report.findings[0].trouble == TROUBLE_START)
        buffer_put(
            &report.findings[0].sentence,
            "\nAfter --, give the words that run it, such as python3 solver.py or ./solver.");
    buffer line = {0};
    for (int32_t i = 0; i < args->count; i++) {
        buffer_put(&line, i > 0 ? " " : "");
        shell_word_add(&line, args->operands[i]);
    }
    const exit_status status =
        deliver(&report, args, settings, (grade_solver_name){typed ? typed : line.data});
    buffer_free(&line);
    return status;
}

static exit_status grade_submission(const arguments *args, const grading *settings)
{
    const char *path = cli_value(args, "submission");
    mark_row row;
    buffer text = {0};
    problem fault;
    if (!mark_one_student(&row, path, &settings->options, settings->folder, &text, &fault))
        return cli_problem(path, &fault);
    if (!row.is_saved)
        cli_problem(settings->folder, &row.save_fault);
    if (row.has_score && row.note[0]) /* Gradescope shows this to the staff alone */
        cli_error("%s", row.note);
    const bool passed = row.has_score && !row.faults[0];
    return cli_deliver(args, &text) == STATUS_OK && passed ? STATUS_OK : STATUS_FAILED;
}

static exit_status grade(const arguments *args)
{
    const bool is_built_in = cli_value(args, "solver");
    const bool is_submission = cli_value(args, "submission");
    if (is_built_in + is_submission + (cli_value(args, "program") != NULL) + (args->count > 0) != 1)
        return cli_usage_error(args, "name one solver, as in 'hurtle grade -- python3 solver.py'");
    if (!is_built_in && cli_value(args, "pixel"))
        return cli_usage_error(args, "--pixel goes with --solver");
    if (!is_submission && (cli_value(args, "memory") || cli_value(args, "unconfined")))
        return cli_usage_error(args, "--memory and --unconfined go with --submission");
    return grading_with(args, "hurtle-failures",
                        is_built_in     ? grade_built_in
                        : is_submission ? grade_submission
                                        : grade_program);
}

static const output_kind report_file = {
    "a report", "(^|\n)(# )?Score: [0-9]|^Not marked: |^TAP version|^[{]\n  \"(score|output)\""};

const command grade_command = {
    "grade",
    "-- COMMAND...",
    "Mark a solver, and show where it goes wrong",
    0,
    INT32_MAX,
    grade,
    {OPTIONS_GRADING,
     {"format", "NAME", "how to write the report (default text)", grade_format_names},
     OPTION_OUTPUT(report_file),
     {"save", "DIR", "where failures are saved (default hurtle-failures)"},
     {"submission", "FILE", "find and build the solver in a file, folder or archive, as mark does"},
     OPTION_UNCONFINED,
     {"solver", "NAME", "mark a built-in solver instead", built_in_solver_names},
     {"pixel", "UNITS", "the pixel of probe and dualbox (default 16)"},
     {"program", "COMMAND", "give the command as one line for sh"}}};
