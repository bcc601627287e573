#include "draw/prompt.h"

#include "text/glyphs.h"

#include <stdio.h>

enum { WIDEST = 68, NARROWEST = 34, HELP_ROWS = 3 };

static size_t after_caret(const prompt *line)
{
    span rest = span_of(line->text + line->caret);
    if (rest.length > 0)
        glyph_take(&rest);
    return (size_t)(rest.at - line->text);
}

static size_t before_caret(const prompt *line)
{
    size_t at = line->caret - (line->caret > 0);
    while (at > 0 && (line->text[at] & 0xc0) == 0x80)
        at--;
    return at;
}

bool prompt_set_text(prompt *line, span text)
{
    if (text.length > PROMPT_BYTES ||
        (line->most_columns > 0 && glyphs_width(text) > line->most_columns))
        return false;
    snprintf(line->text, sizeof line->text, "%.*s", (int)text.length, text.length ? text.at : "");
    line->caret = strlen(line->text);
    return true;
}

void prompt_set_help(prompt *line, const char *help)
{
    snprintf(line->help, sizeof line->help, "%s", help);
}

void prompt_refuse(prompt *line, const char *trouble)
{
    snprintf(line->trouble, sizeof line->trouble, "%s", trouble);
}

/* Replaces some bytes, or the selection, with a character, or with nothing for 0. */
static void type_over(prompt *line, size_t from, size_t to, uint32_t code)
{
    buffer changed = {0};
    buffer_add(&changed, (span){line->text, line->selected ? 0 : from});
    if (code)
        glyph_add(&changed, code);
    const size_t caret = changed.length;
    buffer_put(&changed, line->selected ? "" : line->text + to);
    if (prompt_set_text(line, buffer_span(&changed)))
        line->caret = caret;
    else
        prompt_refuse(line, "That is as long as it can be.");
    buffer_free(&changed);
}

static void edit(prompt *line, const key_event *event)
{
    const uint32_t code = event->code;
    if (code == CODE_LEFT || code == CODE_RIGHT)
        line->caret = code == CODE_LEFT ? before_caret(line) : after_caret(line);
    else if (code == CODE_HOME || key_is_chord(event, 'a'))
        line->caret = 0;
    else if (code == CODE_END || key_is_chord(event, 'e'))
        line->caret = strlen(line->text);
    else if (key_is_chord(event, 'u'))
        type_over(line, 0, strlen(line->text), 0);
    else if (code == CODE_BACKSPACE)
        type_over(line, before_caret(line), line->caret, 0);
    else if (code == CODE_DELETE)
        type_over(line, line->caret, after_caret(line), 0);
    else if (!event->control && event->text < CODE_UP && glyph_width(event->text) >= 0)
        type_over(line, line->caret, line->caret, event->text);
}

prompt_result prompt_hear(prompt *line, const key_event *event)
{
    if (!key_is_typed(event) && event->kind != INPUT_PASTE)
        return PROMPT_OPEN;
    line->trouble[0] = '\0';
    if (event->code == CODE_ENTER)
        return PROMPT_ACCEPTED;
    if (event->code == CODE_ESCAPE || key_is_chord(event, 'g') ||
        (key_is_chord(event, 'd') && !line->text[0]))
        return PROMPT_CANCELLED;
    edit(line, event);
    line->selected = false;
    return PROMPT_OPEN;
}

static rect room_of(const prompt *line, rect window)
{
    const int32_t width = line->most_columns ? max32(line->most_columns + 2, NARROWEST) : WIDEST;
    return widget_panel_room(window, width, (line->question != NULL) + 2 + HELP_ROWS);
}

static const char *keys_of(const prompt *line)
{
    return line->keys ? line->keys : "enter accept|ctrl-g cancel";
}

prompt_result prompt_hear_mouse(const prompt *line, rect window, const key_event *event)
{
    const rect room = room_of(line, window);
    const int32_t hint = widget_key_clicked(rect_row(room, room.height), keys_of(line), 1, event);
    return hint < 0 ? PROMPT_OPEN : hint == 0 ? PROMPT_ACCEPTED : PROMPT_CANCELLED;
}

/* A line that is longer than the field slides, to keep the caret in view. */
static void paint_field(const prompt *line, rect field, canvas *page)
{
    const style plain = line->selected ? (style){INK_ON_BRIGHT, INK_DIM} : ON_FLOOR(INK_TEXT);
    span before = {line->text, line->caret};
    for (int32_t width = glyphs_width(before); width > max32(field.width - 2, 0);)
        width -= abs32(glyph_width(glyph_take(&before)));
    const size_t next = after_caret(line);
    const span under = {line->text + line->caret, next - line->caret};
    canvas_fill(page, field, ' ', ON_FLOOR(INK_TEXT));
    int32_t column = canvas_span(page, field.left, field.top, before, plain);
    column = canvas_span(page, column, field.top, under.length ? under : span_of(" "), HIGHLIGHT);
    widget_left(page, (rect){column, field.top, field.left + field.width - column, 1},
                line->text + next, plain);
}

void prompt_paint(const prompt *line, canvas *page)
{
    const rect room = room_of(line, canvas_window(page));
    const int32_t row = line->question != NULL;
    const bool refused = line->trouble[0] != '\0';
    widget_frame(page, room, line->title);
    if (line->question)
        widget_left(page, room, line->question, BOLD_ON(INK_TEXT, INK_PANEL));
    paint_field(line, rect_row(room, row), page);
    widget_paragraph(page, (rect){room.left, room.top + row + 2, room.width, HELP_ROWS},
                     span_of(refused ? line->trouble : line->help),
                     ON_PANEL(refused ? INK_BAD : INK_DIM));
    widget_keys(page, rect_row(room, room.height), keys_of(line), INK_PANEL, 1);
}
