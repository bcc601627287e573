#include "mark/sheet.h"

#include "text/glyphs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void mark_sheet_note_copies(mark_sheet *sheet)
{
    for (size_t k = 0; k < sheet->students.count; k++) {
        mark_row *row = &sheet->rows[k];
        const char *before = row->note[0] ? "; the same code as " : "the same code as ";
        for (size_t i = 0; i < sheet->students.count && row->fingerprint != 0; i++) {
            if (i == k || sheet->rows[i].fingerprint != row->fingerprint)
                continue;
            const size_t used = strlen(row->note);
            snprintf(row->note + used, sizeof row->note - used, "%s%s", before,
                     sheet->students.items[i].name.data);
            before = ", ";
        }
    }
}

static void add_csv_row(buffer *out, const rubric *marks, const submission *student,
                        const mark_row *row)
{
    static const char *const lateness_names[] = {"", "no", "yes"};
    buffer_add_csv(out, buffer_span(&student->name));
    buffer_put_char(out, ',');
    if (row->has_score)
        buffer_printf(out, "%g", rubric_points(row->score));
    buffer_printf(out, ",%g", rubric_points(rubric_total(marks)));
    for (int32_t i = 0; i < marks->count; i++)
        buffer_put(out, !row->has_score ? "," : row->passed[i] ? ",1" : ",0");
    const char *const texts[] = {row->faults, buffer_text(&student->id),
                                 lateness_names[student->late], row->file, row->note};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        buffer_put_char(out, ',');
        buffer_add_csv(out, span_of(texts[i]));
    }
    buffer_put_char(out, '\n');
}

void mark_sheet_write_csv(buffer *out, const mark_sheet *sheet)
{
    buffer_put(out, "submission,score,max_score,");
    for (int32_t i = 0; i < sheet->rubric->count; i++)
        buffer_printf(out, "%s,", sheet->rubric->items[i].name);
    buffer_put(out, "faults,id,late,file,note\n");
    for (size_t k = 0; k < sheet->students.count; k++)
        add_csv_row(out, sheet->rubric, &sheet->students.items[k], &sheet->rows[k]);
}

void mark_sheet_write_line(buffer *out, const mark_sheet *sheet, size_t index)
{
    const mark_row *row = &sheet->rows[index];
    glyphs_add_clean(out, buffer_span(&sheet->students.items[index].name));
    if (row->has_score)
        buffer_printf(out, ": %g of %g%s", rubric_points(row->score),
                      rubric_points(rubric_total(sheet->rubric)), row->faults[0] ? ", " : "");
    else
        buffer_put(out, ": no score");
    buffer_printf(out, "%s%s", row->faults, row->note[0] ? "; " : "");
    glyphs_add_clean(out, span_of(row->note));
}

typedef struct tally {
    span fault;
    int32_t count;
} tally;
typedef LIST(tally) tally_list;

static void count_fault(tally_list *tallies, span fault)
{
    size_t i = 0;
    while (i < tallies->count && (tallies->items[i].fault.length != fault.length ||
                                  memcmp(tallies->items[i].fault.at, fault.at, fault.length) != 0))
        i++;
    if (i == tallies->count)
        LIST_ADD(tallies, (tally){fault, 0});
    tallies->items[i].count++;
}

static int commoner_first(const void *one, const void *other)
{
    const tally *a = one;
    const tally *b = other;
    return a->count != b->count ? b->count - a->count : strcmp(a->fault.at, b->fault.at);
}

static void add_notes(buffer *out, const mark_sheet *sheet)
{
    const char *heading = "Look at these by hand. Those with no score are not in the mean:\n";
    for (size_t k = 0; k < sheet->students.count; k++) {
        if (sheet->rows[k].note[0] == '\0')
            continue;
        buffer_printf(out, "%s      ", heading);
        mark_sheet_write_line(out, sheet, k);
        buffer_put_char(out, '\n');
        heading = "";
    }
}

void mark_sheet_write_summary(buffer *out, const mark_sheet *sheet)
{
    const int32_t most = rubric_total(sheet->rubric);
    tally_list tallies = {0};
    double total = 0;
    size_t marked = 0;
    size_t perfect = 0;
    for (size_t k = 0; k < sheet->students.count; k++) {
        const mark_row *row = &sheet->rows[k];
        marked += row->has_score;
        total += rubric_points(row->score);
        perfect += row->score == most;
        for (span rest = span_of(row->faults), fault; rest.length > 0;) {
            span_split(rest, ';', &fault, &rest);
            count_fault(&tallies, span_trim(fault));
        }
    }
    buffer_printf(out, "%zu marked", marked);
    if (marked > 0)
        buffer_printf(out, ", %zu with full marks; the mean is %.1f of %g", perfect,
                      total / (double)marked, rubric_points(most));
    buffer_put(out, ".\n");
    if (tallies.count > 0) {
        qsort(tallies.items, tallies.count, sizeof *tallies.items, commoner_first);
        buffer_put(out, "The commonest faults:\n");
    }
    for (size_t i = 0; i < tallies.count; i++)
        buffer_printf(out, "%4d  %.*s\n", (int)tallies.items[i].count,
                      SPAN_SHOWN(tallies.items[i].fault));
    free(tallies.items);
    add_notes(out, sheet);
}

void mark_sheet_free(mark_sheet *sheet)
{
    download_free(&sheet->students);
    free(sheet->rows);
}
