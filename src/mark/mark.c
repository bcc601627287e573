#include "mark/mark.h"

#include "mark/scratch.h"
#include "os/workers.h"
#include "text/glyphs.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

typedef struct marking {
    const mark_class *course;
    mark_sheet *sheet;
    scratch scratch;
    confine_policy policy;
    mark_options options; /* which point to the policy here */
    size_t finished;
} marking;

/* End it whether or not this succeeds. Gradescope runs its autograder as root, perhaps with no
 * Landlock, and run_autograder has closed its folders to other users. */
static bool begin(marking *m, const mark_options *options, const char *path, problem *fault)
{
    m->options = *options;
    m->options.policy = options->is_unconfined ? NULL : &m->policy;
    m->policy.changes_user = options->format == GRADE_GRADESCOPE && geteuid() == 0;
    problem why;
    return scratch_open(&m->scratch, fault) &&
           (options->is_unconfined ||
            confine_policy_find(&m->policy, m->scratch.path, path, &why) ||
            FAIL(fault, NOWHERE,
                 "nothing was marked, because submissions cannot be confined: %.90s. "
                 "See CONFINEMENT in hurtle-mark(1)",
                 why.cause));
}

static void end(marking *m)
{
    scratch_close(&m->scratch);
    confine_policy_free(&m->policy);
}

/* Both systems split the name at each '_', and look for numbers, so the student's part has neither.
 * Canvas also needs the number of a file that the student uploaded; without one this is false. */
static bool add_feedback_name(buffer *out, const submission *student)
{
    int64_t number = 0;
    for (size_t i = 0; i < student->uploads.count; i++)
        number = max64(number, student->uploads.items[i].order);
    const bool is_other = student->system == SYSTEM_OTHER;
    for (span rest = buffer_span(is_other ? &student->folder : &student->name); rest.length > 0;) {
        const uint32_t code = glyph_take(&rest);
        if (is_other || code > 127 || (code != '_' && !isdigit((int)code)))
            glyph_add(out, code);
    }
    if (student->system == SYSTEM_MOODLE)
        buffer_printf(out, "_%s_assignsubmission_file", student->id.data);
    if (student->system == SYSTEM_CANVAS)
        buffer_printf(out, "_%s_%lld", student->id.data, (long long)number);
    buffer_put(out, "_" MARK_FEEDBACK_NAME);
    return student->system != SYSTEM_CANVAS || number > 0;
}

static void mark_in_worker(void *context, size_t index, buffer *result)
{
    const marking *m = context;
    const submission *student = &m->sheet->students.items[index];
    buffer own = {0};
    buffer saved = {0};
    buffer text = {0};
    buffer_printf(&own, "%s/%zu", m->scratch.path, index);
    buffer_printf(&saved, "%s/%s", m->course->reports, student->folder.data);
    mark_row row = submission_mark(student, &m->options, own.data, saved.data, &text);
    row.is_saved &= folder_make(saved.data, &row.save_fault);
    buffer_put(&saved, "/report.txt");
    if (file_is_other_kind(saved.data, "Score: |^Not marked: |^The solver does not compile"))
        row.is_saved = FAIL(&row.save_fault, NOWHERE, "report.txt is there, and is not a report");
    row.is_saved = row.is_saved && file_save(saved.data, buffer_span(&text), &row.save_fault);
    buffer_truncate(&saved, 0);
    buffer_printf(&saved, "%s/", m->scratch.path);
    if (m->course->feedback && add_feedback_name(&saved, student))
        row.is_saved &= file_write(saved.data, buffer_span(&text), &row.save_fault);
    buffer_add(result, (span){(const char *)&row, sizeof row});
    buffer_free(&own);
    buffer_free(&saved);
    buffer_free(&text);
}

static void take_row(void *context, size_t index, span result)
{
    marking *m = context;
    mark_row *row = &m->sheet->rows[index];
    *row = (mark_row){.note = "the process that was marking it failed",
                      .save_fault.cause = "no report was written"};
    if (result.length == sizeof *row)
        memcpy(row, result.at, sizeof *row);
    m->course->on_marked(m->sheet, index, ++m->finished);
}

bool mark_whole_class(mark_sheet *sheet, const mark_class *course, problem *fault)
{
    marking m = {course, sheet};
    const char *const skipped[] = {course->reports, course->csv,
                                   course->feedback ? course->feedback : "", course->export, NULL};
    *sheet = (mark_sheet){course->options.rubric};
    bool sound = begin(&m, &course->options, course->download, fault) &&
                 download_read(&sheet->students, course->download, m.scratch.path, m.options.policy,
                               skipped, fault) &&
                 (!course->book || gradebook_has_any(course->book, &sheet->students) ||
                  FAIL(fault, NOWHERE,
                       "none of these students' IDs is in the gradebook. Take both from one "
                       "assignment, with their names unchanged"));
    if (sound) {
        sheet->rows = memory_zeroed(sheet->students.count, sizeof *sheet->rows);
        workers_run(&(work){&m, mark_in_worker, take_row}, sheet->students.count, course->jobs);
        mark_sheet_note_copies(sheet);
        sound = !course->feedback ||
                archive_pack(m.scratch.path, "*" MARK_FEEDBACK_NAME, course->feedback, fault);
    }
    end(&m);
    return sound;
}

bool mark_one_student(mark_row *row, const char *path, const mark_options *options,
                      const char *saved, buffer *text, problem *fault)
{
    if (!file_exists(path))
        return FAIL(fault, NOWHERE, "no such file or folder");
    marking m = {0};
    const bool sound = begin(&m, options, path, fault);
    if (sound) {
        submission_list one = {0};
        download_add_one(&one, path);
        *row = submission_mark(&one.items[0], &m.options, m.scratch.path, saved, text);
        download_free(&one);
    }
    end(&m);
    return sound;
}
