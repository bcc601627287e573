/* Letting a student see a failing case again: by a command alone, or from a file. */
#include "grade/grade.h"
#include "os/files.h"
#include "program/grid_word.h"
#include "text/shell_word.h"

#include <stdio.h>

static void add_box_options(buffer *out, const grade_case *test)
{
    const hurtle_box solid = grade_case_solid(test, false);
    buffer_printf(out, " --box %d,%d,%d,%d --move %d,%d", (int)test->at.on[0], (int)test->at.on[1],
                  (int)test->size.on[0], (int)test->size.on[1], (int)test->move.on[0],
                  (int)test->move.on[1]);
    if (grade_case_has_solid(test))
        buffer_printf(out, " --solid %d,%d,%d,%d", (int)solid.x, (int)solid.y, (int)solid.width,
                      (int)solid.height);
}

/* `subject` is a file's name, a grid or a question about shapes. */
static void add_lab_command(buffer *out, const grade_case *test, const char *subject,
                            grade_solver_name solver)
{
    buffer_put(out, "hurtle lab ");
    shell_path_add(out, subject);
    if (test->grid)
        add_box_options(out, test);
    if (!solver.line && (!test->grid || grade_case_has_solid(test)))
        return;
    buffer_printf(out, " %s", solver.line ? "--program " : solver.options);
    if (solver.line)
        shell_word_add(out, solver.line);
    if (test->parts > 1)
        buffer_printf(out, " --parts %d", (int)test->parts);
}

static void add_requests(buffer *out, const grade_case *test)
{
    const protocol_request request = grade_case_request(test, test->at, test->move);
    if (test->grid)
        protocol_write_map(out, &request.move);
    protocol_write_request(out, &request);
}

void grade_add_commands(grade_report *report, grade_solver_name solver)
{
    for (int32_t i = 0; i < report->rubric->count; i++) {
        grade_finding *finding = &report->findings[i];
        if (!grade_has_case(finding))
            continue;
        buffer word = {0};
        if (finding->test.grid) {
            grid_word_add(&word, finding->test.grid);
        } else {
            buffer_put(&word, SHAPES_PREFIX);
            shapes_write(&word, &finding->test.shapes, ',');
        }
        add_lab_command(&finding->command, &finding->test, word.data, solver);
        buffer_free(&word);
    }
}

static void add_map_file(buffer *out, const grade_finding *finding, const char *name,
                         const char *path, grade_solver_name solver)
{
    const grade_case *test = &finding->test;
    buffer command = {0};
    char title[96];
    snprintf(title, sizeof title, "%s (%s)", name, grade_fault_name(finding));
    add_lab_command(&command, test, path, solver);
    lines_add_quoted(out, "; ", buffer_span(&finding->sentence));
    lines_add_quoted(out, "; ", buffer_span(&command));
    grid_write_as_map(out, test->grid, title, hurtle_cell_of(test->at.on[0]),
                      hurtle_cell_of(test->at.on[1]));
    buffer_free(&command);
}

bool grade_save_cases(const grade_report *report, const char *folder, grade_solver_name solver,
                      problem *fault)
{
    const bool is_map = report->rubric->assignment == GRADE_WALLS;
    bool saved = true;
    for (int32_t i = 0; i < report->rubric->count && saved; i++) {
        const grade_finding *finding = &report->findings[i];
        const char *name = report->rubric->items[i].name;
        buffer path = {0};
        buffer text = {0};
        buffer_printf(&path, "%s/%s.%s", folder, name, is_map ? "map" : "requests");
        if (grade_has_case(finding) && !is_map)
            add_requests(&text, &finding->test);
        else if (grade_has_case(finding))
            add_map_file(&text, finding, name, path.data, solver);
        /* A case left from an earlier attempt would suggest that the property still fails. */
        if (file_is_other_kind(path.data,
                               "\n; hurtle lab |^(map|overlap|out|impact|bounce) [-0-9 .]+\n"))
            saved = text.length == 0 ||
                    FAIL(fault, NOWHERE, "%s exists already, and is not a saved case", path.data);
        else if (text.length == 0)
            remove(buffer_text(&path));
        else
            saved = folder_make(folder, fault) && file_save(path.data, buffer_span(&text), fault);
        buffer_free(&path);
        buffer_free(&text);
    }
    return saved;
}
