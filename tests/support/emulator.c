#include "emulator.h"

#include "text/glyphs.h"

#include <stdio.h>

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    emulator *e = context;
    if (property == VTERM_PROP_ALTSCREEN)
        e->alternate = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        e->cursor_visible = value->boolean;
    if (property == VTERM_PROP_MOUSE)
        e->mouse = value->number;
    return 1;
}

static void keep_reply(const char *bytes, size_t length, void *context)
{
    buffer_add(&((emulator *)context)->replies, (span){bytes, length});
}

void emulator_start(emulator *e, int width, int height)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    *e = (emulator){vterm_new(height, width), .width = width, .height = height};
    vterm_set_utf8(e->vterm, 1);
    vterm_output_set_callback(e->vterm, keep_reply, e);
    e->screen = vterm_obtain_screen(e->vterm);
    vterm_screen_set_callbacks(e->screen, &callbacks, e);
    vterm_screen_enable_altscreen(e->screen, 1);
    vterm_screen_reset(e->screen, 1);
}

void emulator_feed(emulator *e, span bytes)
{
    vterm_input_write(e->vterm, bytes.at, bytes.length);
}

void emulator_resize(emulator *e, int width, int height)
{
    e->width = width;
    e->height = height;
    vterm_set_size(e->vterm, height, width);
}

static VTermScreenCell cell_at(const emulator *e, int column, int row)
{
    VTermScreenCell found = {0};
    vterm_screen_get_cell(e->screen, (VTermPos){row, column}, &found);
    return found;
}

const char *emulator_text(emulator *e)
{
    buffer_truncate(&e->text, 0);
    for (int row = 0; row < e->height; row++) {
        for (int column = 0; column < e->width; column++) {
            const VTermScreenCell found = cell_at(e, column, row);
            buffer_put(&e->text, found.chars[0] == 0 ? " " : "");
            for (int i = 0;
                 i < VTERM_MAX_CHARS_PER_CELL && found.chars[i] && found.chars[0] != UINT32_MAX;
                 i++)
                glyph_add(&e->text, found.chars[i]);
        }
        while (e->text.length > 0 && e->text.data[e->text.length - 1] == ' ')
            buffer_truncate(&e->text, e->text.length - 1);
        buffer_put_char(&e->text, '\n');
    }
    return buffer_text(&e->text);
}

static int16_t number_of(const VTermColor *colour)
{
    return (int16_t)(colour->type & VTERM_COLOR_DEFAULT_MASK ? -1 : colour->indexed.idx);
}

pen emulator_pen(const emulator *e, int column, int row)
{
    const VTermScreenCell found = cell_at(e, column, row);
    return (pen){number_of(&found.fg), number_of(&found.bg), found.attrs.bold, found.attrs.reverse};
}

/* Some terminals' descriptions have ncurses swap the colours, in place of reverse video. */
static pen as_seen(pen how)
{
    return how.reverse && how.fore >= 0 && how.back >= 0
               ? (pen){how.back, how.fore, how.bold, false}
               : how;
}

const char *emulator_differs(emulator *e, const canvas *page)
{
    static char difference[160];
    for (int i = 0; i < page->width * page->height; i++) {
        const int column = i % page->width;
        const int row = i / page->width;
        const cell *wanted = &page->cells[i];
        const pen should = as_seen(theme_pen(page->look, wanted->style));
        const pen is = as_seen(emulator_pen(e, column, row));
        const uint32_t found = cell_at(e, column, row).chars[0];
        const bool blank = wanted->glyph == ' ' && !should.reverse;
        if (wanted->glyph == 0 || ((found ? found : ' ') == wanted->glyph &&
                                   is.back == should.back && is.reverse == should.reverse &&
                                   (blank || (is.fore == should.fore && is.bold == should.bold))))
            continue;
        snprintf(difference, sizeof difference,
                 "column %d, row %d: U+%04X in %d on %d, not U+%04X in %d on %d", column, row,
                 found, is.fore, is.back, wanted->glyph, should.fore, should.back);
        return difference;
    }
    return NULL;
}

void emulator_end(emulator *e)
{
    vterm_free(e->vterm);
    buffer_free(&e->replies);
    buffer_free(&e->text);
}

void canvas_add_text(buffer *out, const canvas *page)
{
    for (int32_t row = 0; row < page->height; row++) {
        const cell *cells = canvas_row(page, row);
        int32_t end = page->width;
        while (end > 0 && cells[end - 1].glyph == ' ')
            end--;
        for (int32_t column = 0; column < end; column++)
            cell_add_text(out, &cells[column]);
        buffer_put_char(out, '\n');
    }
}
