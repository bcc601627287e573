/* Any bytes, as CSV and as a gradebook. Rows that are written back unchanged are the same bytes. */
#include "mark/sheet.h"
#include "target.h"

#include <string.h>

static void require_same_when_written(const csv_table *table, span text)
{
    buffer out = {0};
    buffer_put(&out, span_starts(text, "\xef\xbb\xbf") ? "\xef\xbb\xbf" : "");
    for (size_t row = 0; row < table->rows.count; row++)
        csv_add_row(&out, table, row, table->separator, 0, NULL);
    require(out.length == text.length && memcmp(buffer_text(&out), text.at, out.length) == 0);
    buffer_free(&out);
}

static void fill(const gradebook *book)
{
    rubric marks;
    submission student = {.system = book->system};
    buffer out = {0};
    buffer notes = {0};
    rubric_default(&marks, GRADE_WALLS, false);
    buffer_put(&student.id, book->system == SYSTEM_CANVAS ? "101" : "31");
    gradebook_write(&out, &notes, book,
                    &(mark_sheet){&marks, {&student, 1}, &(mark_row){true, 333}});
    buffer_free(&student.id);
    buffer_free(&out);
    buffer_free(&notes);
    rubric_free(&marks);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const span text = size > 0 ? fuzz_text(data, size) : span_of("");
    csv_table table = {0};
    gradebook book;
    problem fault = {0};
    if (csv_read(&table, text, &fault))
        require_same_when_written(&table, text);
    csv_free(&table);
    if (gradebook_read(&book, text, span_starts(text, "S") ? "Walls" : NULL, &fault))
        fill(&book);
    else
        require(fault.cause[0]);
    csv_free(&book.table);
    return 0;
}
