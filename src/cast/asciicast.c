/* Canvases as an asciicast. It uses only cursor moves and colours, which every player has. */
#include "cast/writer.h"

#include "term/ansi.h"
#include "term/sgr.h"

static void start(cast_writer *cast, int32_t width, int32_t height, const char *title)
{
    cast->pen = PLAIN_PEN;
    if (cast->format == CAST_VERSION_2)
        buffer_printf(&cast->text,
                      "{\"version\": 2, \"width\": %d, \"height\": %d, "
                      "\"env\": {\"TERM\": \"xterm-256color\"}, \"title\": ",
                      (int)width, (int)height);
    else
        buffer_printf(&cast->text,
                      "{\"version\": 3, \"term\": {\"cols\": %d, \"rows\": %d, "
                      "\"type\": \"xterm-256color\"}, \"title\": ",
                      (int)width, (int)height);
    buffer_add_json(&cast->text, span_of(title));
    /* Without this, converters cut the pauses that are there for reading. */
    buffer_put(&cast->text, ", \"idle_time_limit\": 86400}\n");
}

static void add_event(cast_writer *cast, int64_t time, char code, span data)
{
    const int64_t stamp = cast->format == CAST_VERSION_2 ? time : time - cast->last_time;
    cast->last_time = time;
    buffer_printf(&cast->text, "[%lld.%06lld, \"%c\", ", (long long)(stamp / 1000000),
                  (long long)(stamp % 1000000), code);
    buffer_add_json(&cast->text, data);
    buffer_put(&cast->text, "]\n");
}

static void add_frame(cast_writer *cast, int64_t time, const canvas *page)
{
    const bool first = !cast->shown.cells;
    buffer out = {0};
    buffer_put(&out, first ? "\033[?25l\033[m\033[H\033[2J" : "");
    for (int32_t row = 0; row < page->height; row++) {
        const cell *before = first ? NULL : canvas_row(&cast->shown, row);
        if (first || memcmp(before, canvas_row(page, row), (size_t)page->width * sizeof(cell)) != 0)
            ansi_add_row(&out, &cast->pen, page, row, before);
    }
    if (out.length > 0) {
        add_event(cast, time, 'o', buffer_span(&out));
        canvas_copy(&cast->shown, page);
    }
    buffer_free(&out);
}

static void add_marker(cast_writer *cast, int64_t time, const char *label)
{
    add_event(cast, time, 'm', span_of(label));
}

static void finish(cast_writer *cast, int64_t time)
{
    buffer out = {0};
    /* A new line would scroll the top row away. After a blank in the terminal's last column, it is
     * the first character of the viewer's shell prompt that begins one. */
    if (cast->shown.cells) {
        const cell *last = &canvas_row(&cast->shown, cast->shown.height - 1)[cast->shown.width - 1];
        buffer_printf(&out, "\033[%d;%dH", (int)cast->shown.height, CANVAS_MAX_COLUMNS);
        sgr_change(&out, &cast->pen, theme_pen(cast->shown.look, last->style), true);
        buffer_put_char(&out, ' ');
    }
    buffer_put(&out, "\033[m\033[?25h");
    add_event(cast, time, 'o', buffer_span(&out));
    buffer_free(&out);
    canvas_free(&cast->shown);
}

const cast_encoder asciicast_encoder = {start, add_frame, add_marker, finish};
