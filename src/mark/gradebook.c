/* Filling in Canvas's gradebook export, or Moodle's grading worksheet. */
#include "mark/sheet.h"
#include "text/glyphs.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define NO_COLUMN SIZE_MAX

static span cell(const gradebook *book, size_t row, size_t column)
{
    return csv_value(&book->table, row, column);
}

static place place_of(const gradebook *book, size_t row)
{
    return (place){row < book->table.rows.count ? book->table.rows.items[row].line : 1, 1};
}

static bool is_word(span text, const char *word)
{
    return text.length == strlen(word) && strncasecmp(text.at, word, text.length) == 0;
}

static size_t column_named(const gradebook *book, const char *name)
{
    for (size_t i = 0; i < book->table.rows.items[book->header].count; i++)
        if (is_word(cell(book, book->header, i), name))
            return i;
    return NO_COLUMN;
}

static span last_digits(span text)
{
    size_t start = text.length;
    while (start > 0 && isdigit((unsigned char)text.at[start - 1]))
        start--;
    return span_after(text, start);
}

/* Canvas heads an assignment "TITLE (NUMBER)". The title of any other column is empty. */
static span title_of(span heading)
{
    if (heading.length == 0 || heading.at[heading.length - 1] != ')')
        return span_of("");
    const span number = last_digits((span){heading.at, heading.length - 1});
    return number.length > 0 && number.at > heading.at && number.at[-1] == '('
               ? span_trim((span){heading.at, (size_t)(number.at - 1 - heading.at)})
               : span_of("");
}

/* A wrong guess would write over another assignment's marks, so only one column may fit. */
static bool read_canvas(gradebook *book, const char *wanted, problem *fault)
{
    buffer all = {0};
    size_t fitting = 0;
    for (size_t i = 0; i < book->table.rows.items[book->header].count; i++) {
        const span heading = cell(book, book->header, i);
        if (title_of(heading).length == 0)
            continue;
        buffer_printf(&all, "%s'%.*s'", all.length > 0 ? ", " : "", SPAN_SHOWN(heading));
        if (!wanted || is_word(heading, wanted) || is_word(title_of(heading), wanted)) {
            book->column = i;
            fitting++;
        }
    }
    if (fitting != 1)
        problem_set(fault, place_of(book, book->header), "%s %s",
                    all.length > 0 ? "give --column one of these assignments:"
                                   : "it has no assignment; publish one, and export it again",
                    buffer_text(&all));
    buffer_free(&all);
    for (size_t row = book->header; row < book->table.rows.count && fitting == 1; row++)
        if (cell(book, row, book->id).length == 0 &&
            span_decimal(cell(book, row, book->column), 100, &book->most))
            return true;
    return fitting == 1 &&
           FAIL(fault, place_of(book, book->header), "the assignment has no Points Possible");
}

/* Moodle translates its headings, but the maximum always follows the grade. */
static bool read_moodle(gradebook *book, const char *wanted, problem *fault)
{
    book->column = column_named(book, wanted ? wanted : "Grade");
    if (book->column == NO_COLUMN)
        return FAIL(fault, place_of(book, book->header), "there is no column named '%.60s'",
                    wanted ? wanted : "Grade");
    const size_t named = column_named(book, "Maximum grade");
    const size_t maximum = named != NO_COLUMN ? named : book->column + 1;
    for (size_t row = book->header + 1; row < book->table.rows.count; row++)
        if (span_decimal(cell(book, row, maximum), 100, &book->most))
            return true;
    return FAIL(fault, place_of(book, book->header),
                "no row has a maximum grade; in Moodle, grade this assignment by points");
}

bool gradebook_read(gradebook *book, span text, const char *column, problem *fault)
{
    *book = (gradebook){.has_order_mark = span_starts(text, "\xef\xbb\xbf")};
    if (!csv_read(&book->table, text, fault))
        return false;
    for (; book->header < book->table.rows.count; book->header++) {
        book->id = column_named(book, "ID");
        book->system = SYSTEM_CANVAS;
        if (book->id != NO_COLUMN && column_named(book, "Section") != NO_COLUMN)
            return read_canvas(book, column, fault);
        book->id = column_named(book, "Identifier");
        book->system = SYSTEM_MOODLE;
        if (book->id != NO_COLUMN || (column && column_named(book, column) != NO_COLUMN)) {
            book->id = book->id == NO_COLUMN ? 0 : book->id;
            book->name = book->id + 1;
            return read_moodle(book, column, fault);
        }
    }
    return FAIL(fault, place_of(book, 0),
                "this is neither Canvas's gradebook export nor Moodle's grading worksheet. For a "
                "worksheet that is not in English, give --column the heading of the grades");
}

/* Moodle writes "Participant 123". Empty in a row that is no student's. */
static span id_in(const gradebook *book, size_t row)
{
    int64_t number = 0;
    const span id = cell(book, row, book->id);
    if (row <= book->header)
        return span_of("");
    if (book->system == SYSTEM_MOODLE)
        return last_digits(id);
    return span_integer(id, 0, INT64_MAX, &number) ? id : span_of("");
}

/* The index of the row's submission, or their count. */
static size_t student_in(const gradebook *book, size_t row, const submission_list *students)
{
    const span id = id_in(book, row);
    size_t k = 0;
    while (k < students->count && (students->items[k].system != book->system ||
                                   !span_is(id, buffer_text(&students->items[k].id))))
        k++;
    return k;
}

bool gradebook_has_any(const gradebook *book, const submission_list *students)
{
    for (size_t row = 0; row < book->table.rows.count; row++)
        if (student_in(book, row, students) < students->count)
            return true;
    return false;
}

static void add_note(buffer *notes, const char *heading, span name, span more)
{
    buffer_put(notes, heading);
    glyphs_add_clean(notes, name);
    buffer_put(notes, more.length > 0 ? ", who had " : "");
    glyphs_add_clean(notes, more);
    buffer_put_char(notes, '\n');
}

/* Leaves `score` empty if the cell is to stay as it is. Canvas's EX means excused. */
static void find_score(buffer *score, buffer *notes, const gradebook *book, size_t row,
                       const mark_row *mark, int64_t total)
{
    const span name = cell(book, row, book->name);
    const span old = cell(book, row, book->column);
    if (!mark->has_score || is_word(old, "EX")) {
        add_note(notes, mark->has_score ? "Excused: " : "No score, so not filled in: ", name, old);
        return;
    }
    const bool is_scaled = book->most > 0 && book->most <= INT32_MAX && total > 0;
    const int64_t points = is_scaled ? (mark->score * book->most + total / 2) / total : mark->score;
    int64_t before = 0;
    buffer_put_decimal(score, (int32_t)points, 100);
    if (old.length > 0 && !(span_decimal(old, 100, &before) && before == points))
        add_note(notes, "Changed: ", name, old);
}

/* Canvas reads commas and semicolons, and Moodle commas. Both want the header first. */
void gradebook_write(buffer *out, buffer *notes, const gradebook *book, const mark_sheet *sheet)
{
    const submission_list *students = &sheet->students;
    const char separator =
        book->system == SYSTEM_CANVAS && book->table.separator == ';' ? ';' : ',';
    bool *is_listed = memory_zeroed(students->count + 1, sizeof *is_listed);
    add_note(notes, "The column that was filled in: ", cell(book, book->header, book->column),
             span_of(""));
    if (book->most > 0 && book->most != rubric_total(sheet->rubric))
        buffer_printf(notes, "Its scores are scaled to be out of %g.\n", (double)book->most / 100);
    buffer_put(out, book->has_order_mark ? "\xef\xbb\xbf" : "");
    for (size_t row = book->header; row < book->table.rows.count; row++) {
        const size_t k = student_in(book, row, students);
        buffer score = {0};
        is_listed[k] = true;
        if (k < students->count)
            find_score(&score, notes, book, row, &sheet->rows[k], rubric_total(sheet->rubric));
        else if (id_in(book, row).length > 0)
            add_note(notes, "Handed in nothing: ", cell(book, row, book->name), span_of(""));
        csv_add_row(out, &book->table, row, separator, book->column, score.data);
        buffer_free(&score);
    }
    for (size_t k = 0; k < students->count; k++)
        if (!is_listed[k])
            add_note(notes, "Not on the list: ", buffer_span(&students->items[k].folder),
                     span_of(""));
    free(is_listed);
}
