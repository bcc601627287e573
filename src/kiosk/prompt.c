#include "kiosk/prompt.h"

#include "draw/widgets.h"
#include "text/glyphs.h"

/* Esc does nothing here, since pasted text may hold any number of them. */
static void on_event(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    prompt_screen *prompt = (prompt_screen *)self;
    player_name *answer = &prompt->answer;
    if (!key_is_typed(event))
        return;
    prompt->trouble = NULL;
    if (event->control) {
        self->done = event->code == 'd' && !answer->text[0];
        if (event->code == 'u')
            *answer = (player_name){{0}};
    } else if (event->code == CODE_BACKSPACE) {
        player_name_erase(answer);
    } else if (event->code == CODE_ENTER) {
        *answer = player_name_of(span_of(answer->text));
        self->done = answer->text[0] != '\0' || !prompt->needs_answer;
        prompt->trouble = self->done ? NULL : "Type a name first.";
    } else if (!player_name_type(answer, event->text)) {
        prompt->trouble = "That is as long as a name can be.";
    }
}

static void paint(const screen *self, canvas *page)
{
    enum { WIDTH = 34, FIELD = PLAYER_NAME_COLUMNS + 2 };
    const prompt_screen *prompt = (const prompt_screen *)self;
    const int32_t gap = page->height >= 14;
    const rect room = widget_panel(page, WIDTH, 5 + 3 * gap, "H U R T L E");
    const rect field = {room.left + (room.width - FIELD) / 2, room.top + 1 + 2 * gap, FIELD, 1};
    widget_centred(page, rect_row(room, gap), prompt->question, BOLD_ON(INK_TEXT, INK_PANEL));
    canvas_fill(page, field, ' ', ON_FLOOR(INK_TEXT));
    const int32_t end = canvas_text(page, field.left + 1, field.top, prompt->answer.text,
                                    BOLD_ON(INK_ACCENT, INK_FLOOR));
    canvas_glyph(page, end, field.top, '_', BOLD_ON(INK_TEXT, INK_FLOOR));

    span rest = span_of(prompt->trouble ? prompt->trouble : prompt->advice);
    for (int32_t row = 0; row < 2; row++) {
        const span line = glyphs_take_line(&rest, room.width);
        canvas_span(page, room.left + (room.width - glyphs_width(line)) / 2,
                    room.top + 3 + 2 * gap + row, line,
                    ON_PANEL(prompt->trouble ? INK_BAD : INK_DIM));
    }
    widget_keys(page, widget_bar(page, page->height - 1), "enter go|ctrl-c leave", INK_PANEL, 0);
}

void prompt_start(prompt_screen *prompt, const char *question, const char *advice)
{
    *prompt = (prompt_screen){{paint, on_event, .wants_text = true}, question, advice};
}
