#include "edit/document.h"

#include "text/glyphs.h"

#include <stdlib.h>

enum { MOST_BAD_LINES = 100, NEW_WIDTH = 40, NEW_HEIGHT = 18 };

uint8_t document_take_cell(span *row)
{
    const uint8_t first = (uint8_t)row->at[0];
    if (first >= CELL_FOREIGN)
        return glyph_take(row) == 0xa0 ? CELL_FLOOR : CELL_FOREIGN;
    row->at++;
    row->length--;
    return first == ' ' ? CELL_FLOOR : first;
}

/* Eight cells at a time while they are ASCII: this runs over the whole map after each change. */
static void read_row(uint8_t *out, span text)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    const uint64_t tops = ones << 7;
    for (uint64_t eight; text.length >= sizeof eight; out += sizeof eight) {
        memcpy(&eight, text.at, sizeof eight);
        if (eight & tops)
            break;
        const uint64_t spaces = ((tops - (eight ^ ' ' * ones)) & tops) >> 7;
        eight += spaces * (CELL_FLOOR - ' ');
        memcpy(out, &eight, sizeof eight);
        text = (span){text.at + sizeof eight, text.length - sizeof eight};
    }
    while (text.length > 0)
        *out++ = document_take_cell(&text);
}

/* The map's own parser says where the grid begins. It is started again after each bad line. */
static bool read_header(document *doc, lines *reader, problem *fault)
{
    map_free(doc->header);
    doc->header = memory_zeroed(1, sizeof *doc->header);
    problem later;
    for (int32_t bad = 0; !map_read_header(doc->header, reader, bad ? &later : fault); bad++)
        if (bad == MOST_BAD_LINES || !lines_next(reader))
            return false;
    map_fill_defaults(doc->header);
    doc->header->first_line = reader->number + 1;
    return true;
}

static bool find_rows(document *doc, lines reader, problem *fault)
{
    doc->rows.count = 0;
    doc->width = doc->height = 0;
    while (lines_next(&reader)) {
        if (line_is_comment(reader.line) || map_is_field(reader.line))
            continue;
        if (!map_measure_row(&reader, (int32_t)doc->rows.count, &doc->width, &doc->height, fault))
            return false;
        if (doc->rows.count < MAP_MAX_SIDE)
            LIST_ADD(&doc->rows, reader);
    }
    return true;
}

static void read_cells(document *doc)
{
    bool spaces = false;
    bool dots = false;
    free(doc->grid.cells);
    doc->grid = sheet_of((rect){0, 0, doc->width, doc->height});
    for (int32_t row = 0; row < doc->height; row++) {
        const span text = doc->rows.items[row].line;
        spaces = spaces || memchr(text.at, ' ', text.length);
        dots = dots || memchr(text.at, '.', text.length);
        read_row(doc->grid.cells + row * doc->width, text);
    }
    doc->floor = dots && !spaces ? '.' : ' ';
}

static span first_ending(const document *doc)
{
    const char *end = strpbrk(buffer_text(&doc->text), "\r\n");
    return span_of(!end || end[0] == '\n' ? "\n" : end[1] == '\n' ? "\r\n" : "\r");
}

static bool read_text(document *doc, problem *fault)
{
    lines reader;
    if (doc->text.length > MAP_MAX_BYTES)
        return FAIL(fault, NOWHERE, "the map is too large: the limit is %d MiB",
                    MAP_MAX_BYTES >> 20);
    if (!lines_open(&reader, buffer_span(&doc->text), fault) || !read_header(doc, &reader, fault) ||
        !find_rows(doc, reader, fault))
        return false;
    read_cells(doc);
    doc->ending = first_ending(doc);
    return true;
}

static void add_room(document *doc)
{
    const span rest = lines_of(buffer_span(&doc->text)).rest;
    if (rest.length > 0 && !strchr("\r\n", rest.at[rest.length - 1]))
        buffer_add(&doc->text, doc->ending);
    for (int32_t row = 0; row < NEW_HEIGHT; row++) {
        char line[NEW_WIDTH];
        memset(line, '#', sizeof line);
        if (row > 0 && row < NEW_HEIGHT - 1)
            memset(line + 1, ' ', sizeof line - 2);
        if (row == NEW_HEIGHT - 2)
            line[2] = CELL_START;
        buffer_add(&doc->text, (span){line, sizeof line});
        buffer_add(&doc->text, doc->ending);
    }
}

bool document_open(document *doc, span text, problem *fault)
{
    *doc = (document){0};
    buffer_add(&doc->text, text);
    if (!read_text(doc, fault))
        return false;
    if (doc->height > 0)
        return true;
    add_room(doc);
    return read_text(doc, fault);
}

void document_close(document *doc)
{
    buffer_free(&doc->text);
    history_free(&doc->history);
    map_free(doc->header);
    free(doc->rows.items);
    free(doc->grid.cells);
}

static void read_again(document *doc)
{
    read_text(doc, &(problem){0}); /* it has read this same text before */
}

bool document_replace(document *doc, span old, span replacement, problem *fault)
{
    if (span_equal(old, replacement))
        return true;
    history_step step = history_step_of(buffer_span(&doc->text), old, replacement);
    history_swap(&step, &doc->text);
    if (!read_text(doc, fault) ||
        !(doc->height > 0 || FAIL(fault, NOWHERE, "the map would have no grid"))) {
        history_swap(&step, &doc->text);
        buffer_free(&step.other);
        read_again(doc);
        return false;
    }
    step.cursor = doc->cursor;
    step.joined = doc->step_open;
    history_add(&doc->history, step);
    doc->step_open = true;
    doc->revision++;
    return true;
}

bool document_undo(document *doc, bool again)
{
    doc->step_open = false;
    if (!history_travel(&doc->history, again, &doc->text, &doc->cursor))
        return false;
    read_again(doc);
    doc->revision++;
    return true;
}

bool document_cell_at(const document *doc, place where, hurtle_vector *out)
{
    for (int32_t row = 0; row < doc->height; row++) {
        if (doc->rows.items[row].number == where.line) {
            *out = (hurtle_vector){clamp32(where.column - 1, 0, doc->width - 1), row};
            return true;
        }
    }
    return false;
}
