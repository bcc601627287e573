#include "mark/submission.h"

#include "mark/scratch.h"
#include "mark/workspace.h"
#include "os/child.h"
#include "os/files.h"
#include "text/glyphs.h"
#include "text/lines.h"
#include "text/shell_word.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MARKING "HURTLE_MARKING"

enum {
    BUILD_LIMIT = 60000,  /* ms */
    BUILD_MEMORY = 2048,  /* MiB, at least */
    FILE_LIMIT = 1 << 19, /* blocks of 512 bytes, in any file that a submission writes */
    ROOM = 512,           /* MiB, for all of its files */
    NOT_FOUND = 127       /* sh's exit status for a missing program */
};

typedef struct job {
    const mark_options *options;
    const char *scratch, *saved;
    workspace space;
    const student_file *file; /* the one that is run */
    language_id language;
    buffer home; /* all that it may change */
    confinement box;
    buffer folder;     /* where it is built and run */
    buffer build, run; /* lines of sh, as the student can type them */
    mark_row row;
    buffer *text;
    bool never_answered;
    const mark_row *to_beat; /* if there is one, only a higher score is recorded */
} job;

bool submission_is_running(void)
{
    return getenv(MARKING) || confine_is_inside();
}

static void add_fault(mark_row *row, const char *name)
{
    for (int32_t i = 0; i < row->fault_count; i++)
        if (strcmp(row->faults[i], name) == 0)
            return;
    snprintf(row->faults[row->fault_count++], MARK_FAULT_SIZE, "%s", name);
}

/* Writes a report that has no properties in it. */
static void explain(job *j, const char *heading, const char *reason, span log)
{
    buffer text = {0};
    buffer_put(&text, heading);
    glyphs_add_clean(&text, span_of(reason));
    buffer_put(&text, ".\n");
    lines_add_quoted(&text, "| ", log);
    grade_write_unmarked(j->text, buffer_span(&text), j->options->format);
    buffer_free(&text);
}

static bool leave_blank(job *j, const char *reason, span log)
{
    snprintf(j->row.note, sizeof j->row.note, "%s", reason);
    explain(j, "Not marked: ", reason, log);
    return false;
}

/* The limit is on data, because Java and Node reserve far more addresses than they use. Java sizes
 * its heap by the machine unless it is told. */
static void add_limited(buffer *out, const job *j, int32_t memory, const char *line)
{
    buffer_printf(out, "ulimit -f %d 2>/dev/null; ", FILE_LIMIT);
    if (memory > 0)
        buffer_printf(out, "ulimit -d %d 2>/dev/null; ", (int)memory * 1024);
    if (memory > 0 && (j->language == LANGUAGE_JAVA || j->language == LANGUAGE_COUNT))
        buffer_printf(out, "export JAVA_TOOL_OPTIONS='-Xmx%dm -XX:+UseSerialGC'; ",
                      (int)memory / 2);
    /* Debian and Fedora name the program by its version. */
    if (j->language == LANGUAGE_LUA)
        buffer_put(out, "command -v lua5.4 >/dev/null && lua() { lua5.4 \"$@\"; }; ");
    buffer_put(out, "cd ");
    shell_path_add(out, j->folder.data);
    buffer_printf(out, " && %s", line);
}

static void plan_script(job *j)
{
    const student_file *file = j->file;
    const char *base = student_file_base(file);
    const bool needs_sh = !file->is_executable && !span_starts(buffer_span(&file->text), "#!");
    buffer_put(&j->run, needs_sh ? "sh ./" : "./");
    shell_word_add(&j->run, base);
}

static void plan_source(job *j, bool with_others)
{
    buffer others = {0};
    for (size_t i = 0; i < j->space.files.count && with_others; i++) {
        const student_file *other = &j->space.files.items[i];
        if (student_file_belongs_with(other, j->file)) {
            buffer_put_char(&others, ' ');
            shell_path_add(&others, student_file_base(other));
        }
        if (strstr(other->name.data, "include/") && j->language != LANGUAGE_JAVA &&
            !strstr(buffer_text(&others), " -I"))
            buffer_put(&others, " -Iinclude -I../include");
    }
    buffer_truncate(&j->build, 0);
    buffer_truncate(&j->run, 0);
    language_add_lines(j->language, student_file_base(j->file), buffer_span(&j->file->text),
                       buffer_text(&others), &j->build, &j->run);
    buffer_free(&others);
}

static bool prepare(job *j, const submission *student)
{
    problem fault;
    buffer_printf(&j->home, "%s/home", j->scratch);
    j->box = (confinement){j->options->policy, j->home.data, ROOM};
    buffer_printf(&j->folder, "%s/files/", j->home.data);
    if (!folder_make(j->folder.data, &fault) || !workspace_read(&j->space, student, &fault))
        return leave_blank(j, fault.cause, span_of(""));
    j->file = workspace_choose(&j->space, j->options->rubric->assignment, &fault);
    if (!j->file || !workspace_write(&j->space, j->folder.data, &fault))
        return leave_blank(j, fault.cause, span_of(""));
    scratch_hand_over(&j->box);
    snprintf(j->row.file, sizeof j->row.file, "%s", j->file->shown.data);
    buffer_add(&j->folder, (span){j->file->name.data,
                                  (size_t)(student_file_base(j->file) - j->file->name.data)});
    j->language = language_of_file(j->file->name.data);
    if (j->language == LANGUAGE_COUNT)
        plan_script(j);
    else
        plan_source(j, true);
    return true;
}

static int compile(const job *j, buffer *log)
{
    const int32_t memory = j->options->memory;
    buffer line = {0};
    add_limited(&line, j, memory > 0 ? max32(memory, BUILD_MEMORY) : 0, j->build.data);
    buffer_put(&line, " >&2");
    const int status = child_run_confined(&j->box, line.data, BUILD_LIMIT, log);
    buffer_free(&line);
    return status;
}

/* The other files may be left from earlier uploads, so the solver is also tried without them. */
static bool compiles_alone(job *j)
{
    const size_t length = j->build.length;
    buffer log = {0};
    plan_source(j, false);
    const bool compiles = j->build.length < length && compile(j, &log) == 0;
    buffer_free(&log);
    return compiles;
}

/* Why code that compiled on the student's machine might not compile on this one; or NULL. */
static const char *machine_differs(const buffer *log)
{
    static const char header[] = "it needs a header that is not installed or was not handed in";
    static const char *const signs[][2] = {
        {": No such file or directory", header},
        {"' file not found", header},
        {" does not exist", "it needs a package that is not installed or was not handed in"},
        {"unmappable character", "javac cannot read it, because it is not saved as UTF-8"}};
    for (int32_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(buffer_text(log), signs[i][0]))
            return signs[i][1];
    return NULL;
}

static bool build(job *j)
{
    buffer log = {0};
    const int status = j->build.length > 0 ? compile(j, &log) : 0;
    bool built = status == 0;
    if (status == NOT_FOUND || status < 0) {
        char reason[64];
        snprintf(reason, sizeof reason, "the compiler for %s %s", language_names[j->language],
                 status < 0 ? "did not finish" : "is not installed");
        leave_blank(j, reason, buffer_span(&log));
    } else if (!built) {
        built = compiles_alone(j);
        if (!built && machine_differs(&log))
            leave_blank(j, machine_differs(&log), buffer_span(&log));
        else
            j->row.has_score = !built;
    }
    if (j->row.has_score) {
        j->never_answered = true;
        add_fault(&j->row, "does not compile");
        explain(j, "The solver does not compile: ", j->file->shown.data, buffer_span(&log));
    }
    if (built && (j->language == LANGUAGE_C || j->language == LANGUAGE_CPP))
        child_run("mkdir -p -- \"$2\" && cp -- \"$1/solver\" \"$2\"", j->folder.data, j->saved,
                  BUILD_LIMIT, &log);
    buffer_free(&log);
    return built;
}

/* Why the marker's machine, and not the student's code, may be what failed; or NULL. */
static const char *missing_software(const grade_report *report)
{
    static const char *const signs[] = {"ModuleNotFoundError", "MODULE_NOT_FOUND", "' not found:"};
    const grade_finding *first = &report->findings[0];
    if (report->score > 0 || first->trouble != TROUBLE_CRASH)
        return NULL;
    if (strstr(buffer_text(&first->remarks), SUBMISSION_USES_HURTLE))
        return "it runs hurtle solve, and does not do the work itself";
    if (strstr(buffer_text(&first->sentence), "exit status 127") ||
        strstr(buffer_text(&first->sentence), "exit status 126"))
        return "it needs a program that is not installed, or cannot run on this machine";
    for (int32_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(buffer_text(&first->remarks), signs[i]))
            return "it needs a module that is not installed or was not handed in";
    if (strstr(buffer_text(&first->remarks), "attempted relative import"))
        return "it is part of a Python package, and needs a script named run to start it";
    return NULL;
}

static const char *use_of_hurtle(const job *j)
{
    static const char *const signs[] = {"hurtle solve ", "hurtle solve\n", "hurtle solve\"",
                                        "hurtle solve'", "hurtle.h",       "hurtle_sweep",
                                        "libhurtle"};
    for (size_t i = 0; i < j->space.files.count; i++) {
        const student_file *file = &j->space.files.items[i];
        const bool is_code = file == j->file || language_of_file(file->name.data) != LANGUAGE_COUNT;
        for (int32_t k = 0; k < COUNT_OF(signs) && is_code; k++)
            if (strstr(buffer_text(&file->text), signs[k]))
                return "check by hand: its code names hurtle solve or hurtle's library";
    }
    return NULL;
}

static void record(job *j, grade_report *report)
{
    buffer line = {0};
    buffer_printf(&line, "%s%s%s", buffer_text(&j->build), j->build.length > 0 ? " && " : "",
                  j->run.data);
    const grade_solver_name solver = {line.data};
    j->row.is_saved = grade_save_cases(report, j->saved, solver, &j->row.save_fault);
    grade_add_commands(report, solver);
    grade_write(j->text, report, j->options->format);
    buffer_free(&line);

    j->row.has_score = true;
    j->row.score = report->score;
    j->never_answered = report->never_answered;
    for (int32_t i = 0; i < report->rubric->count; i++) {
        j->row.passed[i] = report->findings[i].outcome == GRADE_PASSED;
        if (report->findings[i].outcome == GRADE_FAILED)
            add_fault(&j->row, grade_fault_name(&report->findings[i]));
    }
    if (j->row.fault_count == 0 && !grade_all_passed(report))
        add_fault(&j->row, "runs out of time");
    snprintf(j->row.note, sizeof j->row.note, "%s",
             report->teacher_note ? report->teacher_note : "");
}

static void run(job *j)
{
    grade_report report;
    buffer line = {0};
    buffer_put(&line, "export PYTHONDONTWRITEBYTECODE=1 " MARKING "=1; ");
    add_limited(&line, j, j->options->memory, j->run.data);
    grade_run_program(&report, (const char *[]){"/bin/sh", "-c", line.data, NULL}, &j->box,
                      j->options->rubric, j->options->timeout);
    report.teacher_note = use_of_hurtle(j);
    if (missing_software(&report))
        leave_blank(j, missing_software(&report), buffer_span(&report.findings[0].remarks));
    else if (!j->to_beat || report.score > j->to_beat->score)
        record(j, &report);
    grade_report_free(&report);
    buffer_free(&line);
}

static void note_second_choice(job *j)
{
    if (j->row.fault_count == 0 || j->row.note[0])
        return;
    const student_file *other =
        workspace_second_choice(&j->space, j->file, j->options->rubric->assignment);
    if (other)
        snprintf(j->row.note, sizeof j->row.note, "check by hand: %.200s may also be a solver",
                 other->shown.data);
}

/* That of the latest upload which holds code, or of the latest of all if nothing was run. */
static lateness lateness_of(const job *j, const submission *student)
{
    const upload *latest = j->file ? j->file->from : &student->uploads.items[0];
    for (size_t i = 0; i < student->uploads.count && !j->file; i++)
        if (student->uploads.items[i].order > latest->order)
            latest = &student->uploads.items[i];
    for (size_t i = 0; i < j->space.files.count && j->file; i++) {
        const student_file *file = &j->space.files.items[i];
        if (language_of_file(file->name.data) != LANGUAGE_COUNT &&
            file->from->order > latest->order)
            latest = file->from;
    }
    return latest->late;
}

/* Returns whether the file that was run may not be the student's work: a script that earned nothing
 * may only run an example, and a starter may have been left beside the solver. */
static bool do_job(job *j, const submission *student)
{
    if (prepare(j, student) && build(j))
        run(j);
    note_second_choice(j);
    if (j->never_answered && !j->row.note[0])
        snprintf(j->row.note, sizeof j->row.note, "check by hand: it never answered a move");
    j->row.late = lateness_of(j, student);
    const bool is_doubtful =
        j->row.has_score && (student_file_is_starter(j->file) ||
                             (student_file_is_run_script(j->file) && j->row.score == 0));
    buffer log = {0};
    child_run("rm -rf \"$1\"", j->scratch, NULL, BUILD_LIMIT, &log);
    buffer_free(&log);
    workspace_free(&j->space);
    buffer_free(&j->home);
    buffer_free(&j->folder);
    buffer_free(&j->build);
    buffer_free(&j->run);
    return is_doubtful;
}

mark_row submission_mark(const submission *student, const mark_options *options, const char *folder,
                         const char *saved, buffer *text)
{
    const size_t start = text->length;
    job first = {options,     folder, saved, {folder, options->policy}, .row.is_saved = true,
                 .text = text};
    if (!do_job(&first, student))
        return first.row;
    buffer other = {0};
    job second = {options,
                  folder,
                  saved,
                  {folder, options->policy, .wants_own_source = true},
                  .row.is_saved = true,
                  .text = &other,
                  .to_beat = &first.row};
    do_job(&second, student);
    const bool is_better = second.row.score > first.row.score;
    if (is_better) {
        buffer_truncate(text, start);
        buffer_add(text, buffer_span(&other));
    }
    if (is_better && !second.row.note[0])
        snprintf(second.row.note, sizeof second.row.note,
                 "check by hand: %.200s was tried first, and scored less", first.row.file);
    buffer_free(&other);
    return is_better ? second.row : first.row;
}
