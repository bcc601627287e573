#include "mark/attempt.h"
#include "mark/scratch.h"
#include "text/glyphs.h"
#include "text/lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_ATTEMPTS = 16 };

/* Leaves the first program that earns points in `chosen`. If none does, that is the first which
 * this machine may have failed, or else the first of all. */
static void choose(attempt *chosen, const student_file_list *programs)
{
    chosen->file = programs->items[0];
    attempt_make(chosen);
    for (size_t i = 1; i < programs->count && i < MOST_ATTEMPTS; i++) {
        attempt next = {chosen->options, chosen->space, programs->items[i]};
        const int32_t score = chosen->report.score;
        if (score > 0 && workspace_compare(chosen->space, chosen->file, next.file) > 0)
            break;
        attempt_make(&next);
        if (score > 0 && next.report.score > 0 && next.report.score != score)
            problem_set(&chosen->blank, NOWHERE, "cannot choose between %.90s and %.90s",
                        chosen->file->shown.data, next.file->shown.data);
        const bool is_better = score == 0 && (next.report.score > 0 ||
                                              (next.blank.cause[0] && !chosen->blank.cause[0]));
        attempt_free(is_better ? chosen : &next);
        *chosen = is_better ? next : *chosen;
    }
}

static void add_fault(mark_row *row, const char *name)
{
    const size_t used = strlen(row->faults);
    if (!strstr(row->faults, name))
        snprintf(row->faults + used, sizeof row->faults - used, "%s%s", used ? "; " : "", name);
}

/* Writes a report that has no properties in it. */
static void explain(buffer *out, const attempt *a, const char *heading, const char *reason)
{
    buffer text = {0};
    buffer_put(&text, heading);
    glyphs_add_clean(&text, span_of(reason));
    buffer_put(&text, ".\n");
    lines_add_quoted(&text, "| ", buffer_span(&a->log));
    grade_write_unmarked(out, buffer_span(&text), a->options->format);
    buffer_free(&text);
}

static void record(mark_row *row, attempt *a, const char *saved, buffer *text)
{
    grade_report *report = &a->report;
    buffer_printf(&a->build, "%s%s", a->build.length > 0 ? " && " : "", a->run.data);
    const grade_solver_name solver = {a->build.data};
    buffer path = {0};
    buffer_printf(&path, "%s/solver", saved);
    row->is_saved = grade_save_cases(report, saved, solver, &row->save_fault);
    if (a->program.length > 0 && !file_is_other_kind(path.data, "^(.ELF|[?]{4})") &&
        folder_make(saved, &row->save_fault) &&
        file_save(path.data, buffer_span(&a->program), &row->save_fault))
        chmod(path.data, S_IRWXU);
    buffer_free(&path);
    grade_add_commands(report, solver);
    grade_write(text, report, a->options->format);

    row->score = report->score;
    for (int32_t i = 0; i < report->rubric->count; i++) {
        row->passed[i] = report->findings[i].outcome == GRADE_PASSED;
        if (report->findings[i].outcome == GRADE_FAILED)
            add_fault(row, grade_fault_name(&report->findings[i]));
    }
    if (!row->faults[0] && !grade_all_passed(report))
        add_fault(row, "runs out of time");
}

static bool names_hurtle(const attempt *a)
{
    static const char signs[] = "hurtle['\", []+solve([^a-z]|$)|(import|from) "
                                "+hurtle([^_a-z]|$)|hurtle\\.h|hurtle_sweep|libhurtle";
    for (size_t i = 0; i < a->space->files.count; i++) {
        const student_file *file = &a->space->files.items[i];
        if ((file == a->file || file->language != LANGUAGE_COUNT) &&
            name_match(signs, buffer_text(&file->text), NULL))
            return true;
    }
    return false;
}

static void write_note(mark_row *row, const attempt *a, const student_file *first)
{
    char *note = row->note;
    if (a->blank.cause[0])
        snprintf(note, MARK_TEXT_SIZE, "%s", a->blank.cause);
    else if (names_hurtle(a))
        snprintf(note, MARK_TEXT_SIZE,
                 "check by hand: its code names hurtle solve or hurtle's library");
    else if (!a->has_run || a->report.never_answered)
        snprintf(note, MARK_TEXT_SIZE, "check by hand: it never answered a move");
    else if (first && workspace_compare(a->space, first, a->file) > 0)
        snprintf(note, MARK_TEXT_SIZE, "check by hand: %.200s came first, and earned nothing",
                 first->shown.data);
}

mark_row submission_mark(const submission *student, const mark_options *options, const char *folder,
                         const char *saved, buffer *text)
{
    workspace space = {folder, options->policy, options->rubric->assignment};
    attempt a = {options, &space};
    student_file_list programs = {0};
    mark_row row = {.is_saved = true};
    if (workspace_read(&space, student, &a.blank)) {
        a.blank = (problem){0}; /* a damaged archive may have been passed over */
        workspace_list_programs(&space, &programs);
    }
    if (programs.count > 0) {
        choose(&a, &programs);
        snprintf(row.file, sizeof row.file, "%s", a.file->shown.data);
        if (a.report.never_answered && !a.blank.cause[0] && names_hurtle(&a))
            problem_set(&a.blank, NOWHERE, "it never answered, and its code names hurtle solve");
        row.fingerprint = workspace_fingerprint(&space, a.file);
    } else if (!a.blank.cause[0]) {
        problem_set(&a.blank, NOWHERE,
                    "no solver was found: apart from tests, there is no program in Python, C, C++, "
                    "Java, JavaScript or Lua, and no script named run");
    }
    row.has_score = !a.blank.cause[0];
    write_note(&row, &a, programs.count > 0 ? programs.items[0] : NULL);
    if (!row.has_score) {
        explain(text, &a, "Not marked: ", row.note);
    } else if (!a.has_run) {
        add_fault(&row, "does not compile");
        explain(text, &a, "The solver does not compile: ", row.file);
    } else {
        record(&row, &a, saved, text);
    }
    if (space.zip_count > 0)
        scratch_remove(folder);
    attempt_free(&a);
    free(programs.items);
    workspace_free(&space);
    return row;
}
